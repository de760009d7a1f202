package oracle

import (
	"fmt"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/nodediff/nodediff/oracle/internal/job"
	"github.com/nodediff/nodediff/oracle/internal/probe"
)

// Root is what the staged folder is called in an observation.
const Root = "/case"

// Observation is what one runtime did with one case. It holds nothing of the machine, and is otherwise raw.
type Observation struct {
	Stdout string `json:"stdout,omitempty"`
	Stderr string `json:"stderr,omitempty"`
	// Exit is the exit status, unless Signal or Limit is set.
	Exit int `json:"exit"`
	// Signal names the signal that ended the process, such as "SIGTERM".
	Signal string `json:"signal,omitempty"`
	// Limit is "time", "output" or "memory" if the process was stopped for passing that limit. The streams are
	// then cut short, and there is no trace.
	Limit string `json:"limit,omitempty"`

	// Disturbed is set if tracing changed the program's stdout or exit status. Order and Cache are then nil.
	Disturbed bool `json:"disturbed,omitempty"`
	// Order lists the case's files in the order in which their evaluation began.
	Order []string `json:"order,omitempty"`
	// Cache is require.cache at exit, in its own order. It is nil, not empty, if the runtime gave no dump.
	Cache []Module `json:"cache,omitzero"`
}

// Module is one entry of require.cache. Paths inside the case are relative to it.
type Module struct {
	Key    string `json:"key"`
	ID     string `json:"id"`
	Loaded bool   `json:"loaded"`
	// Parent and Children hold ids.
	Parent   string   `json:"parent,omitempty"`
	Children []string `json:"children,omitempty"`
}

// Failed reports whether the process ended in any way other than with status 0.
func (o *Observation) Failed() bool { return o.Exit != 0 || o.Signal != "" || o.Limit != "" }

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

func (s scrubber) cache(dump []probe.Module) []Module {
	if dump == nil {
		return nil
	}
	cache := make([]Module, len(dump))
	for i, m := range dump {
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
