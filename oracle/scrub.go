package oracle

import (
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/nodediff/nodediff/oracle/internal/job"
)

var pidPrefix = regexp.MustCompile(`\(node:\d+\)`)

// scrubber takes the machine out of a runtime's output.
type scrubber struct {
	paths *strings.Replacer
}

func newScrubber(layout job.Layout, executables ...string) scrubber {
	pairs := []string{layout.Case, Root}
	for dir, up := path.Dir(layout.Case), Root+"/.."; dir != "/"; dir, up = path.Dir(dir), up+"/.." {
		// A folder such as /tmp is only known to be meant as an ancestor when a module is looked up in it.
		pairs = append(pairs, dir+"/node_modules", up+"/node_modules")
		if len(dir) >= len(layout.Top) {
			pairs = append(pairs, dir, up)
		}
	}
	for _, executable := range executables {
		if path.IsAbs(executable) {
			globalFolder := path.Join(executable, "../../lib/node")
			pairs = append(pairs, executable, "<execPath>",
				globalFolder+"_modules", "<prefix>/lib/node_modules", globalFolder, "<prefix>/lib/node")
		}
	}
	return scrubber{strings.NewReplacer(pairs...)}
}

func (s scrubber) text(output []byte) string {
	return pidPrefix.ReplaceAllString(s.paths.Replace(escapeInvalid(output)), "(node:PID)")
}

func (s scrubber) file(name string) string {
	name = s.paths.Replace(name)
	return strings.TrimPrefix(name, Root+"/")
}

func (s scrubber) files(names []string) (scrubbed []string) {
	for _, name := range names {
		scrubbed = append(scrubbed, s.file(name))
	}
	return scrubbed
}

// cache reads the probe's dump. It is nil if there is none.
func (s scrubber) cache(dump json.RawMessage) (cache []Module) {
	if json.Unmarshal(dump, &cache) != nil {
		return nil
	}
	for i, m := range cache {
		cache[i] = Module{s.file(m.Key), s.file(m.ID), m.Loaded, s.file(m.Parent), s.files(m.Children)}
	}
	return cache
}

func (s scrubber) observation(out *job.Output) *Observation {
	o := &Observation{Stdout: s.text(out.Stdout), Stderr: s.text(out.Stderr), Limit: out.Limit}
	if out.Limit == "" {
		o.Exit, o.Signal = out.Exit, out.Signal
	}
	return o
}

// escapeInvalid spells out bytes that are not UTF-8. JSON would turn them all into the same character.
func escapeInvalid(data []byte) string {
	var text strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			fmt.Fprintf(&text, "<0x%02X>", data[0])
		} else {
			text.Write(data[:size])
		}
		data = data[size:]
	}
	return text.String()
}
