package runner

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
)

// Cause is one thing to fix, with the cases that stand under it. Each differing case is under exactly one.
type Cause struct {
	// Feature is the id of the feature that is missing or partly supported. It is empty if the cases only share a
	// symptom. Link leads to its documentation, and Witness is the id of the case that tests it alone.
	Feature string `json:"feature,omitempty"`
	Title   string `json:"title"`
	Link    string `json:"link,omitempty"`
	Witness string `json:"witness,omitempty"`
	// Severity is that of the worst case. Only the class of wording and print format is Cosmetic.
	Severity Severity `json:"severity"`
	// Cases holds ids. It is sorted by size, so the first is the one to debug.
	Cases []string `json:"cases"`
	// Green counts the cases that show nothing else to fix, on any version. A feature that is partly supported may have
	// any number of faults, so of its cases only the most that share a symptom count.
	Green int `json:"green"`
}

// widespread is among how many features a minor symptom must show to be taken for a fault of none of them.
const widespread = 3

// lead is the cause of one cell or row.
type lead struct {
	Cause
	// partial is set if the subject has the feature, and alone if nothing is seen that would be left after the fix.
	partial, alone bool
}

// inquiry finds the causes of a table's differences.
type inquiry struct {
	*Table
	testimony map[[2]string]Testimony    // By feature and version.
	spread    map[string]map[string]bool // For each worst symptom's title, the own features of its cases.
}

// rank returns the causes, those whose fix would turn most cases green first, and wording last.
func (t *Table) rank() []Cause {
	q := inquiry{t, map[[2]string]Testimony{}, map[string]map[string]bool{}}
	for _, heard := range t.Run.Testimony {
		q.testimony[[2]string{heard.Feature, heard.Node}] = heard
	}
	rows := slices.DeleteFunc(slices.Clone(t.Rows), func(row Row) bool { return t.differing(row) == nil })
	slices.SortStableFunc(rows, func(a, b Row) int { return size(a.CaseInfo) - size(b.CaseInfo) })
	for _, row := range rows {
		title := t.Symptoms(t.differing(row)[0])[0].Title
		if q.spread[title] == nil {
			q.spread[title] = map[string]bool{}
		}
		q.spread[title][row.OwnFeature()] = true
	}
	causes, at, green := []Cause{}, map[[2]string]int{}, map[[3]string]int{}
	for _, row := range rows {
		found := q.ofRow(row)
		key, fix := [2]string{found.Feature, found.Title}, [3]string{found.Feature, found.Title}
		if found.partial {
			fix[2] = t.Symptoms(t.differing(row)[0])[0].Title
		}
		green[fix] += found.Green
		if i, ok := at[key]; ok {
			c := &causes[i]
			c.Cases, c.Green, c.Severity = append(c.Cases, row.ID), max(c.Green, green[fix]), min(c.Severity, found.Severity)
		} else {
			at[key], causes = len(causes), append(causes, found.Cause)
		}
	}
	slices.SortFunc(causes, func(a, b Cause) int {
		return cmp.Or(int(max(a.Severity, Minor)-max(b.Severity, Minor)), b.Green-a.Green, len(b.Cases)-len(a.Cases),
			int(a.Severity-b.Severity), cmp.Compare(a.Title, b.Title))
	})
	return causes
}

// differing returns the cells of a row in which the subject differs: the worst first, and of equals the newest Node's.
func (t *Table) differing(row Row) (cells []*Result) {
	for _, r := range slices.Backward(row.Cells) {
		if t.Symptoms(r) != nil {
			cells = append(cells, r)
		}
	}
	slices.SortStableFunc(cells, func(a, b *Result) int {
		return int(t.Symptoms(a)[0].Severity - t.Symptoms(b)[0].Severity)
	})
	return cells
}

// ofRow returns the cause of a row's worst cell, holding that case alone.
func (q inquiry) ofRow(row Row) (first lead) {
	for i, r := range q.differing(row) {
		cause := q.ofCell(row, r)
		if i == 0 {
			first = cause
			first.Severity, first.Cases, first.Green = q.Symptoms(r)[0].Severity, []string{row.ID}, 1
		}
		if !cause.alone || cause.Title != first.Title || r.Verdict == Flaky {
			first.Green = 0
		}
	}
	return first
}

// ofCell names the cause of one difference.
func (q inquiry) ofCell(row Row, r *Result) lead {
	symptoms := q.Symptoms(r)
	worst, needed := symptoms[0], suspects(q.Run.Features, &row.Manifest)
	feature := q.culprit(row, r.Node, worst, needed)
	heard := q.heard(feature, r.Node)
	blocked := slices.ContainsFunc(needed, func(other *cases.Feature) bool {
		follows := slices.Contains(q.Run.Features.Needed(other.ID), feature)
		return !follows && !other.Wording && q.heard(other, r.Node).explains(worst)
	})
	// What else the program does wrong is put down to its feature. A lesser symptom must be the witness's too.
	alone := !slices.ContainsFunc(symptoms, func(s Symptom) bool {
		return s.Title != worst.Title && !heard.shows(s) && (feature == nil || s.Severity > Behaviour)
	})
	if feature == nil {
		return lead{Cause: Cause{Title: worst.Title}, alone: alone}
	}
	found := lead{Cause{Feature: feature.ID, Link: feature.Link, Witness: feature.Witness}, false, alone && !blocked}
	switch title := strings.ReplaceAll(feature.Title, "`", ""); {
	case heard.Ahead:
		found.Title = "Supported, though not by Node: " + title
	case heard.explains(worst):
		found.Title = "Missing: " + title
	default:
		found.Title, found.partial = "Partly supported: "+title, true
	}
	return found
}

// culprit returns the feature that a case's worst symptom is put down to, or nil if it stands for itself.
func (q inquiry) culprit(row Row, version string, worst Symptom, needed cases.Catalogue) *cases.Feature {
	first := func(among cases.Catalogue, fits func(*cases.Feature, Testimony) bool) *cases.Feature {
		for _, f := range among {
			if heard := q.heard(f, version); heard.Feature != "" && fits(f, heard) {
				return f
			}
		}
		return nil
	}
	switch {
	case worst.cosmetic():
		return nil
	case worst.flag != "":
		return q.Run.Features.OfFlag(worst.flag)
	case worst.Severity == Minor: // The program took Node's path, so what it needs may be beside the point.
		shown := first(q.Run.Features, func(f *cases.Feature, t Testimony) bool {
			return t.shows(worst) && !f.Wording && (len(f.Compare) > 0 || slices.Contains(needed, f))
		})
		if shown != nil || len(q.spread[worst.Title]) >= widespread {
			return shown
		}
		needed = slices.DeleteFunc(slices.Clone(needed), func(f *cases.Feature) bool {
			return f.ID != row.OwnFeature() && !q.heard(f, version).failsIn(worst.In)
		})
	}
	return cmp.Or(
		first(needed, func(f *cases.Feature, t Testimony) bool { return !f.Wording && t.explains(worst) }),
		first(needed, func(f *cases.Feature, _ Testimony) bool { return !f.Wording && f.ID == row.OwnFeature() }))
}

// heard returns the testimony on a feature, which is the zero value if there is none.
func (q inquiry) heard(f *cases.Feature, version string) Testimony {
	if f == nil {
		return Testimony{}
	}
	return q.testimony[[2]string{f.ID, version}]
}

func size(c CaseInfo) (bytes int) {
	for _, arg := range c.Args {
		bytes += len(arg)
	}
	for name, text := range c.Files {
		bytes += len(name) + len(text)
	}
	return bytes
}
