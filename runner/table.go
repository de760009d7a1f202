package runner

import (
	"slices"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/oracle"
)

// Table is a run laid out by case and version.
type Table struct {
	Run *Run
	// Columns is sorted by version.
	Columns []Column
	Rows    []Row
	// Causes is in rank order, as in the run's file.
	Causes []Cause

	causeOf  map[string]int
	symptoms map[*Result][]Symptom // Found once, as each format asks and a long output is slow to read.
}

// Row is one case.
type Row struct {
	CaseInfo
	// Cells has an entry for each column. It is nil if the case was not run there.
	Cells []*Result
}

// NewTable lays a run out, and explains its differences. Cases and versions that only its results name are added.
func NewTable(run *Run) *Table {
	t := layOut(run)
	t.symptoms, t.causeOf = map[*Result][]Symptom{}, map[string]int{}
	for _, row := range t.Rows {
		for _, r := range row.Cells {
			if subjectDiffers(r) {
				t.symptoms[r] = t.diagnose(row, r)
			}
		}
	}
	t.Causes = t.rank()
	for i, cause := range t.Causes {
		for _, id := range cause.Cases {
			t.causeOf[id] = i + 1
		}
	}
	return t
}

func layOut(run *Run) *Table {
	t := &Table{Run: run, Columns: slices.Clone(run.Columns)}
	for _, r := range run.Results {
		if t.column(r.Node) < 0 {
			t.Columns = append(t.Columns, Column{Request: r.Node, Node: r.Node, Oracle: r.Oracle})
		}
	}
	slices.SortFunc(t.Columns, func(a, b Column) int { return oracle.CompareVersions(a.Node, b.Node) })
	rows := map[string]Row{}
	add := func(c CaseInfo) Row {
		if _, ok := rows[c.ID]; !ok {
			rows[c.ID] = Row{c, make([]*Result, len(t.Columns))}
			t.Rows = append(t.Rows, rows[c.ID])
		}
		return rows[c.ID]
	}
	for _, c := range run.Cases {
		add(c)
	}
	for i, r := range run.Results {
		row := add(CaseInfo{ID: r.Case})
		if lostWithShard := len(run.MissingShards) > 0 && row.Hash == ""; !lostWithShard {
			row.Cells[t.column(r.Node)] = &run.Results[i]
		}
	}
	return t
}

// subjectDiffers reports whether a cell shows the subject differing from a steady Node.
func subjectDiffers(r *Result) bool {
	return r != nil && r.Status != History && (r.Verdict == Differs || r.Verdict == Flaky && r.Flaky == SideSubject)
}

func (t *Table) diagnose(row Row, r *Result) (symptoms []Symptom) {
	node, subject := t.Run.Observations[r.Expected].Raw, t.Run.Observations[r.Actual].Raw
	if node != nil && subject != nil {
		program := withFiles(row.Manifest, row.Loaded, func(name string) string { return t.Run.Sources[name] })
		symptoms = Diagnose(program, node, subject, r.Differs)
	}
	if t.Run.Lenient {
		symptoms = slices.DeleteFunc(symptoms, Symptom.cosmetic)
	}
	switch {
	case r.Verdict == Flaky:
		return append(slices.DeleteFunc(symptoms, Symptom.cosmetic), Unsteady)
	case len(symptoms) == 0: // The run was judged by other rules, or lacks its observations.
		return []Symptom{symptomf(Behaviour, "Differs in %s", phrase.Join(r.Differs, " "))}
	}
	return symptoms
}

// Symptoms returns what Diagnose finds in one of the table's cells. It is nil unless the subject differs from a
// steady Node.
func (t *Table) Symptoms(r *Result) []Symptom { return t.symptoms[r] }

// CauseOf returns the index in Causes of the one that a case stands under, or -1 if the case does not differ.
func (t *Table) CauseOf(id string) int { return t.causeOf[id] - 1 }

func (t *Table) column(node string) int { return columnOf(t.Columns, node) }

// Judged reports whether a cell has a verdict on the runtimes: its case was run, and nothing went wrong in doing so.
func Judged(r *Result) bool { return r != nil && r.Verdict != Error }

// Span is a stretch of neighbouring columns on which Node did the same.
type Span struct {
	First int `json:"first"`
	Last  int `json:"last"`
	// Differs says how the span differs from the one before it.
	Differs []Comparison `json:"differs,omitempty"`
}

// Spans folds a row's equal neighbours. It passes over columns where Node was not observed, or was flaky.
func (t *Table) Spans(row Row) (spans []Span) {
	var before *oracle.Observation
	for i, r := range row.Cells {
		if r == nil || r.Expected == "" || r.Flaky == SideNode || r.Flaky == SideBoth {
			continue
		}
		now := t.Run.Observations[r.Expected].Raw
		if differs := Moved(before, now); before == nil || differs != nil {
			spans = append(spans, Span{First: i, Differs: differs})
		}
		spans[len(spans)-1].Last, before = i, now
	}
	return spans
}

// Moved lists the respects in which two observations of one side differ. Unlike a verdict, it takes two runs that
// were stopped at the same limit for equal. It is nil if either observation is.
func Moved(before, after *oracle.Observation) []Comparison {
	if before == nil || after == nil || before == after || before.Limit != "" && before.Limit == after.Limit {
		return nil
	}
	return Compare(before, after).Differs
}
