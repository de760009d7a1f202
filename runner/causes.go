package runner

import (
	"cmp"
	"slices"
)

// Cause is one thing to fix, with the cases that stand under it. Each differing case is under exactly one.
type Cause struct {
	// Feature is the id of the feature that is missing or partly supported. It is empty if the cases only share a
	// symptom. Link leads to it in Node's manual, and Witness is the id of the case that tests it alone.
	Feature string `json:"feature,omitempty"`
	Title   string `json:"title"`
	Link    string `json:"link,omitempty"`
	Witness string `json:"witness,omitempty"`
	// Severity is that of the worst case.
	Severity Severity `json:"severity"`
	// Cases holds ids. It is sorted by size, so the first is the one to debug.
	Cases []string `json:"cases"`
	// Green counts the cases that show nothing else to fix.
	Green int `json:"green"`
}

// rank returns the causes of the subject's differences, those to fix first at the front.
func (t *Table) rank() []Cause {
	rows := slices.Clone(t.Rows)
	slices.SortStableFunc(rows, func(a, b Row) int { return size(a.CaseInfo) - size(b.CaseInfo) })
	causes, at := []Cause{}, map[Symptom]int{}
	for _, row := range rows {
		var all []Symptom
		for _, r := range row.Cells {
			all = append(all, t.Symptoms(r)...)
		}
		if all == nil {
			continue
		}
		worst := slices.MinFunc(all, func(a, b Symptom) int { return int(a.Severity - b.Severity) })
		if _, ok := at[worst]; !ok {
			at[worst], causes = len(causes), append(causes, Cause{Title: worst.Title, Severity: worst.Severity})
		}
		cause := &causes[at[worst]]
		if cause.Cases = append(cause.Cases, row.ID); len(slices.Compact(all)) == 1 {
			cause.Green++
		}
	}
	slices.SortFunc(causes, func(a, b Cause) int {
		return cmp.Or(int(a.Severity-b.Severity), b.Green-a.Green, len(b.Cases)-len(a.Cases), cmp.Compare(a.Title, b.Title))
	})
	return causes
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
