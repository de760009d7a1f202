package oracle

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nodediff/nodediff/internal/chatter"
	"github.com/nodediff/nodediff/oracle/internal/job"
)

var (
	pidPrefix = regexp.MustCompile(`\(node:\d+\)`)
	// standIn matches what a scrubber writes in place of something of the machine.
	standIn = regexp.MustCompile(Root + `\b|<execPath>|<prefix>|\(node:PID\)|<0x[0-9A-F]{2}>`)
)

// scrubber takes the machine out of a runtime's output.
type scrubber struct {
	top string
	// paths puts the stand-ins in place of the machine's paths, and blank puts nothing there.
	paths, blank *strings.Replacer
	// prefix matches where the runtime is installed, and bin the folder of its executable. Either may be nil.
	prefix, bin *regexp.Regexp
	// notPids holds the words that look like pidPrefix and are known to be something else.
	notPids map[string]bool
}

func newScrubber(layout job.Layout, executables ...string) scrubber {
	s := scrubber{top: layout.Top, notPids: map[string]bool{}}
	pairs := []string{layout.Case, Root}
	for dir, up := path.Dir(layout.Case), Root+"/.."; dir != "/"; dir, up = path.Dir(dir), up+"/.." {
		// A folder such as /tmp is only known to be meant as an ancestor when a module is looked up in it.
		pairs = append(pairs, dir+"/node_modules", up+"/node_modules")
		if len(dir) >= len(layout.Top) {
			pairs = append(pairs, dir, up)
		}
	}
	executables = slices.DeleteFunc(executables, func(executable string) bool { return !path.IsAbs(executable) })
	for _, executable := range executables {
		globalFolder := path.Join(executable, "../../lib/node")
		pairs = append(pairs, executable, "<execPath>",
			globalFolder+"_modules", "<prefix>/lib/node_modules", globalFolder, "<prefix>/lib/node")
	}
	if len(executables) > 0 {
		s.bin, s.prefix = s.folder(path.Dir(executables[0])), s.folder(path.Join(executables[0], "../.."))
	}
	s.paths = strings.NewReplacer(pairs...)
	for i := 1; i < len(pairs); i += 2 {
		pairs[i] = ""
	}
	s.blank = strings.NewReplacer(pairs...)
	return s
}

// folder matches a folder's path, or is nil for one that a program may well name for another reason.
func (s scrubber) folder(dir string) *regexp.Regexp {
	if strings.Contains(searchPath, dir) || strings.HasPrefix(s.top, dir) {
		return nil
	}
	return regexp.MustCompile(`\B` + regexp.QuoteMeta(dir) + `\b`)
}

// asInContainer moves the runtime's own folders to where a container has them.
func (s scrubber) asInContainer(text string) string {
	if s.bin != nil {
		text = s.bin.ReplaceAllLiteralString(text, "/usr/local/bin")
	}
	if s.prefix != nil {
		text = s.prefix.ReplaceAllLiteralString(text, "/usr/local")
	}
	return text
}

func (s scrubber) text(output string) string {
	text := s.asInContainer(s.paths.Replace(escapeInvalid(output)))
	return pidPrefix.ReplaceAllStringFunc(text, func(word string) string {
		if s.notPids[word] {
			return word
		}
		return "(node:PID)"
	})
}

// literal returns, scrubbed and sorted, the lines that hold a stand-in before they are scrubbed.
func (s scrubber) literal(outputs ...string) (lines []string) {
	holdsOne := func(text string) bool { return standIn.MatchString(s.asInContainer(s.blank.Replace(text))) }
	for _, output := range outputs {
		if !holdsOne(output) {
			continue
		}
		for line := range strings.SplitSeq(chatter.Strip(output, nil), "\n") {
			if holdsOne(line) {
				lines = append(lines, s.text(line))
			}
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func (s scrubber) file(name string) string {
	return strings.TrimPrefix(s.paths.Replace(name), Root+"/")
}

// isRuntimes reports whether a module is a file that the runtime brings along, as tsx does, and not the case's.
func (s scrubber) isRuntimes(name string) bool {
	if !path.IsAbs(name) || strings.HasPrefix(name, s.top) {
		return false
	}
	_, err := os.Stat(name)
	return err == nil
}

func (s scrubber) files(names []string) (scrubbed []string) {
	for _, name := range names {
		if !s.isRuntimes(name) {
			scrubbed = append(scrubbed, s.file(name))
		}
	}
	return scrubbed
}

// cache reads the probe's dump. It is nil if there is none.
func (s scrubber) cache(dump json.RawMessage) (cache []Module) {
	if json.Unmarshal(dump, &cache) != nil {
		return nil
	}
	cache = slices.DeleteFunc(cache, func(m Module) bool { return s.isRuntimes(m.Key) })
	for i, m := range cache {
		if s.isRuntimes(m.Parent) {
			m.Parent = ""
		}
		cache[i] = Module{s.file(m.Key), s.file(m.ID), m.Loaded, s.file(m.Parent), s.files(m.Children)}
	}
	return cache
}

func (s scrubber) observation(out *job.Output) *Observation {
	o := &Observation{Stdout: s.text(string(out.Stdout)), Stderr: s.text(string(out.Stderr)), Limit: out.Limit}
	if out.Limit == "" {
		o.Exit, o.Signal = out.Exit, out.Signal
	}
	return o
}

// escapeInvalid spells out bytes that are not UTF-8. JSON would turn them all into the same character.
func escapeInvalid(data string) string {
	var text strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRuneInString(data)
		if r == utf8.RuneError && size == 1 {
			fmt.Fprintf(&text, "<0x%02X>", data[0])
		} else {
			text.WriteString(data[:size])
		}
		data = data[size:]
	}
	return text.String()
}
