// Package triage explains results: it groups a run's differences by cause, finds where Node itself changed, and says
// what moved between two runs and why. Verdicts are package runner's, and layout is left to package reports.
package triage

import (
	"slices"

	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// Table is a run laid out by case and version.
type Table struct {
	Run *runner.Run
	// Columns is sorted by version.
	Columns []runner.Column
	Rows    []Row

	causes map[*runner.Result][]Cause // Found once, as each format asks and a long output is slow to read.
}

// Row is one case.
type Row struct {
	runner.CaseInfo
	// Cells has an entry for each column. It is nil if the case was not run there.
	Cells []*runner.Result
}

// NewTable lays a run out. Cases and versions that only its results name are added.
func NewTable(run *runner.Run) *Table {
	t := &Table{Run: run, Columns: slices.Clone(run.Columns), causes: map[*runner.Result][]Cause{}}
	for _, r := range run.Results {
		if t.column(r.Node) < 0 {
			t.Columns = append(t.Columns, runner.Column{Request: r.Node, Node: r.Node, Oracle: r.Oracle})
		}
	}
	slices.SortFunc(t.Columns, func(a, b runner.Column) int { return oracle.CompareVersions(a.Node, b.Node) })
	rows := map[string]Row{}
	add := func(c runner.CaseInfo) Row {
		if _, ok := rows[c.ID]; !ok {
			rows[c.ID] = Row{c, make([]*runner.Result, len(t.Columns))}
			t.Rows = append(t.Rows, rows[c.ID])
		}
		return rows[c.ID]
	}
	for _, c := range run.Cases {
		add(c)
	}
	for i, r := range run.Results {
		row := add(runner.CaseInfo{ID: r.Case})
		if lostWithShard := len(run.MissingShards) > 0 && row.Hash == ""; !lostWithShard {
			row.Cells[t.column(r.Node)] = &run.Results[i]
			t.causes[&run.Results[i]] = t.diagnose(&r)
		}
	}
	return t
}

func (t *Table) column(node string) int {
	return slices.IndexFunc(t.Columns, func(c runner.Column) bool { return c.Node == node })
}

// Judged reports whether a cell has a verdict on the runtimes: its case was run, and nothing went wrong in doing so.
func Judged(r *runner.Result) bool { return r != nil && r.Verdict != runner.Error }

// Span is a stretch of neighbouring columns on which Node did the same.
type Span struct {
	First int `json:"first"`
	Last  int `json:"last"`
	// Differs says how the span differs from the one before it.
	Differs []runner.Comparison `json:"differs,omitempty"`
}

// Spans folds a row's equal neighbours. It passes over columns where Node was not observed, or was flaky.
func (t *Table) Spans(row Row) (spans []Span) {
	var before *oracle.Observation
	for i, r := range row.Cells {
		if r == nil || r.Expected == "" || r.Flaky == runner.SideNode || r.Flaky == runner.SideBoth {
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
func Moved(before, after *oracle.Observation) []runner.Comparison {
	switch {
	case before == nil, after == nil, before == after, before.Limit != "" && before.Limit == after.Limit:
		return nil
	case after.Disturbed: // Compare leaves the trace out only if its first argument lacks one.
		return runner.Compare(after, before).Differs
	}
	return runner.Compare(before, after).Differs
}
