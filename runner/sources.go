package runner

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nodediff/nodediff/cases"
)

// maxShownFile is the size above which a case's file is left out of a run file.
const maxShownFile = 64 << 10

func describe(c *cases.Case) CaseInfo {
	info := CaseInfo{ID: c.ID, Hash: c.Hash(), Dir: c.Dir, Manifest: c.Manifest}
	info.Files = maps.Clone(c.Files)
	for name, text := range c.Files {
		info.Files[name] = shownFile(text)
	}
	return info
}

// addCase takes, of a shared root, only the files that the case's results show as loaded.
func (r *Run) addCase(c *cases.Case, results []Result) {
	info := describe(c)
	if c.Root != nil {
		for _, name := range r.loadedBy(path.Join(c.Cwd, c.ID), results) {
			if r.keepSource(c.Root, name) {
				info.Loaded = append(info.Loaded, name)
			}
		}
	}
	r.Cases = append(r.Cases, info)
}

// loadedBy returns the entry, and then, sorted, whatever else either side loaded.
func (r *Run) loadedBy(entry string, results []Result) []string {
	names := map[string]bool{}
	for _, result := range results {
		for _, key := range []string{result.Expected, result.Actual} {
			o := r.Observations[key].Raw
			if o == nil {
				continue
			}
			for _, name := range o.Order {
				names[name] = true
			}
			for _, module := range o.Cache {
				names[module.Key] = true
			}
			if o.Thrown != nil { // A file that does not compile is in neither.
				names[o.Thrown.Frame[:max(strings.LastIndex(o.Thrown.Frame, ":"), 0)]] = true
			}
		}
	}
	delete(names, entry)
	return append([]string{entry}, slices.Sorted(maps.Keys(names))...)
}

// keepSource adds a file of a root to the run, and reports whether there is one of that name.
func (r *Run) keepSource(root *cases.Root, name string) bool {
	file, ok := root.File(name)
	if _, kept := r.Sources[name]; kept || !ok || file.Target != "" {
		return kept
	}
	data, err := file.Read()
	if err != nil {
		data = fmt.Appendf(nil, "(not shown: %v)", err)
	}
	if r.Sources == nil {
		r.Sources = map[string]string{}
	}
	r.Sources[name] = shownFile(string(data))
	return true
}

func shownFile(text string) string {
	if len(text) > maxShownFile || !utf8.ValidString(text) {
		return fmt.Sprintf("(%d bytes, not shown)", len(text))
	}
	return text
}
