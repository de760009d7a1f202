package runner

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/oracle"
)

// This file names the differences that only a trace shows. Each function gives at least one symptom.

func (d *diagnosis) order() []Symptom {
	want, got := d.node.Order, d.subject.Order
	s := symptomf(Behaviour, "Evaluates the same files in another order")
	if file, ok := firstAbsent(want, got); ok {
		s = symptomf(Behaviour, "Is not seen to evaluate %s that Node evaluates", fileKind(file))
	} else if file, ok := firstAbsent(got, want); ok {
		s = symptomf(Behaviour, "Evaluates %s that Node does not", fileKind(file))
	} else if len(want) != len(got) {
		s = symptomf(Behaviour, "Evaluates a file more or less often than Node")
	}
	return []Symptom{s}
}

// cache names an entry that only one side has, and then each field that differs in those that both have.
func (d *diagnosis) cache() (found []Symptom) {
	key := func(m oracle.Module) string { return m.Key }
	want, got := namesOf(d.node.Cache, key), namesOf(d.subject.Cache, key)
	if key, ok := firstAbsent(got, want); ok {
		found = append(found, symptomf(Minor, "require.cache holds %s that Node's lacks", fileKind(key)))
	}
	if key, ok := firstAbsent(want, got); ok {
		found = append(found, symptomf(Minor, "require.cache lacks %s that Node's holds", fileKind(key)))
	}
	if found == nil && !slices.Equal(want, got) {
		found = append(found, symptomf(Minor, "require.cache is in another order"))
	}
	theirs := map[string]oracle.Module{}
	for _, m := range d.subject.Cache {
		theirs[m.Key] = m
	}
	sameKeys := len(want) == len(got) && !slices.ContainsFunc(want, func(key string) bool { return theirs[key].Key == "" })
	for _, field := range []struct {
		name    string
		differs func(a, b oracle.Module) bool
	}{
		{"id", func(a, b oracle.Module) bool { return a.ID != b.ID }},
		{"loaded", func(a, b oracle.Module) bool { return a.Loaded != b.Loaded }},
		{"parent", func(a, b oracle.Module) bool { return sameKeys && a.Parent != b.Parent }},
		{"children", func(a, b oracle.Module) bool { return sameKeys && !slices.Equal(a.Children, b.Children) }},
	} {
		if slices.ContainsFunc(d.node.Cache, func(m oracle.Module) bool {
			other, shared := theirs[m.Key]
			return shared && field.differs(m, other)
		}) {
			found = append(found, symptomf(Minor, "module.%s differs", field.name))
		}
	}
	if found == nil {
		return []Symptom{symptomf(Minor, "Only one side shows require.cache at exit")}
	}
	return found
}

func (d *diagnosis) modules() []Symptom {
	url := func(m oracle.Instance) string { return m.URL }
	want, got := namesOf(d.node.Modules, url), namesOf(d.subject.Modules, url)
	s := symptomf(Minor, "Evaluates or finishes an ES module more or less often than Node")
	if url, ok := firstAbsent(want, got); ok {
		s = symptomf(Minor, "The ES module cache lacks %s that Node's holds", fileKind(url))
	} else if url, ok := firstAbsent(got, want); ok {
		s = symptomf(Minor, "The ES module cache holds %s that Node's lacks", fileKind(url))
	} else if !slices.Equal(want, got) {
		s = symptomf(Minor, "ES modules finish in another order")
	}
	return []Symptom{s}
}

func namesOf[T any](items []T, name func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, name(item))
	}
	return names
}

// firstAbsent returns the first of items that other lacks.
func firstAbsent(items, other []string) (string, bool) {
	sorted := slices.Sorted(slices.Values(other))
	for _, item := range items {
		if _, present := slices.BinarySearch(sorted, item); !present {
			return item, true
		}
	}
	return "", false
}

func fileKind(name string) string {
	if at := strings.IndexAny(name, "?#"); at >= 0 {
		name = name[:at]
	}
	return "a " + cmp.Or(path.Ext(name), "suffixless") + " file"
}
