package runner

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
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
	var seen []*oracle.Observation
	for _, result := range results {
		seen = append(seen, r.Observations[result.Expected].Raw, r.Observations[result.Actual].Raw)
	}
	info := describe(c)
	info.Loaded = loadedBy(c, seen...)
	for _, name := range info.Loaded {
		if r.Sources == nil {
			r.Sources = map[string]string{}
		}
		if _, kept := r.Sources[name]; !kept {
			r.Sources[name] = shownFile(readSource(c.Root, name))
		}
	}
	r.Cases = append(r.Cases, info)
}

// loadedBy names the files of a case's shared root, if it has one, that were seen to load: its own, and then the rest,
// sorted. An observation may be nil.
func loadedBy(c *cases.Case, seen ...*oracle.Observation) []string {
	if c.Root == nil {
		return nil
	}
	entry := path.Join(c.Cwd, c.ID)
	var names []string
	for _, o := range seen {
		if o == nil {
			continue
		}
		names = slices.Concat(names, o.Order, namesOf(o.Cache, func(m oracle.Module) string { return m.Key }))
		if o.Thrown != nil { // A file that does not compile is in neither.
			names = append(names, o.Thrown.Frame[:max(strings.LastIndex(o.Thrown.Frame, ":"), 0)])
		}
	}
	slices.Sort(names)
	names = slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == entry })
	return slices.DeleteFunc(append([]string{entry}, names...), func(name string) bool {
		file, ok := c.Root.File(name)
		return !ok || file.Target != ""
	})
}

// withLoaded returns a case's manifest with the files that it loaded from a shared root, which tell the program's own
// words from a runtime's.
func withLoaded(c *cases.Case, seen ...*oracle.Observation) *cases.Manifest {
	return withFiles(c.Manifest, loadedBy(c, seen...), func(name string) string { return readSource(c.Root, name) })
}

// withFiles returns the manifest with the named files in place of its own, if any are named.
func withFiles(m cases.Manifest, names []string, read func(name string) string) *cases.Manifest {
	if len(names) > 0 {
		m.Files = map[string]string{}
	}
	for _, name := range names {
		m.Files[name] = read(name)
	}
	return &m
}

func readSource(root *cases.Root, name string) string {
	file, _ := root.File(name)
	data, err := file.Read()
	if err != nil {
		return fmt.Sprintf("(not shown: %v)", err)
	}
	return string(data)
}

func shownFile(text string) string {
	if len(text) > maxShownFile || !utf8.ValidString(text) {
		return fmt.Sprintf("(%d bytes, not shown)", len(text))
	}
	return text
}
