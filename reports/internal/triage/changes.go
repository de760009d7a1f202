package triage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/runner"
)

// Kind is what became of a result between two runs.
type Kind string

// The kinds of change.
const (
	Regression Kind = "regression" // It matched, and now differs or has a flaky subject.
	Missing    Kind = "missing"    // It was not run, or could not be.
	Changed    Kind = "changed"    // It differs in another way, or began or ceased to be flaky.
	Fix        Kind = "fix"        // It differed, and now matches.
	Added      Kind = "added"      // The old run has no verdict to compare it with.
	Removed    Kind = "removed"    // The new run lacks the case.
)

// Kinds returns all kinds, the most urgent first.
func Kinds() []Kind { return []Kind{Regression, Missing, Changed, Fix, Added, Removed} }

// Blame says whose change moved a result.
type Blame string

// The attributions.
const (
	BlameSubject Blame = "the subject changed"
	BlameNode    Blame = "Node changed"
	BlameBoth    Blame = "the subject and Node changed"
	BlameCase    Blame = "the case changed"
	BlameFlake   Blame = "a rerun disagreed"
	BlameUnknown Blame = "neither side's output changed"
)

// Change is what became of one case on some versions.
type Change struct {
	Kind Kind   `json:"kind"`
	Case string `json:"case"`
	// Blame is empty for a case that is missing, added or removed.
	Blame Blame `json:"blame,omitempty"`
	// Detail is the title of the difference's first cause, or why there is no verdict.
	Detail string `json:"detail,omitempty"`
	// Nodes lists the new run's versions.
	Nodes []string `json:"nodes"`

	severity Severity
}

// Diff is two runs side by side.
type Diff struct {
	Old, New *Table
	// Pairs gives, for each new column, the old one that it is compared with, or -1.
	Pairs []int
	// Changes is sorted by kind, then by severity, then by case.
	Changes []Change

	oldRows map[string]Row
}

// Compare finds and attributes the changes between two runs.
func Compare(before, after *Table) *Diff {
	d := &Diff{Old: before, New: after, oldRows: map[string]Row{}}
	for _, column := range after.Columns {
		d.Pairs = append(d.Pairs, d.predecessor(column))
	}
	for _, row := range before.Rows {
		d.oldRows[row.ID] = row
	}
	kept := map[string]bool{}
	for _, row := range after.Rows {
		kept[row.ID] = true
		d.Changes = append(d.Changes, d.rowChanges(row)...)
	}
	for _, row := range before.Rows {
		if !kept[row.ID] {
			d.Changes = append(d.Changes, Change{Kind: Removed, Case: row.ID, Nodes: []string{}})
		}
	}
	kinds := Kinds()
	slices.SortStableFunc(d.Changes, func(a, b Change) int {
		return cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind), int(a.severity-b.severity))
	})
	return d
}

// predecessor picks the old column that differs least from a new one.
func (d *Diff) predecessor(column runner.Column) int {
	for _, fits := range []func(runner.Column) bool{
		func(old runner.Column) bool { return old.Node == column.Node },
		func(old runner.Column) bool { return old.Request == column.Request },
		func(old runner.Column) bool { return pinned.Major(old.Node) == pinned.Major(column.Node) },
		func(runner.Column) bool { return len(d.Old.Columns) == 1 && len(d.New.Columns) == 1 },
	} {
		for i, old := range slices.Backward(d.Old.Columns) {
			if fits(old) && (old.Against == "") == (column.Against == "") {
				return i
			}
		}
	}
	return -1
}

// Before returns the old run's result for a case and a new column, or nil.
func (d *Diff) Before(id string, column int) *runner.Result {
	if row, ok := d.oldRows[id]; ok && d.Pairs[column] >= 0 {
		return row.Cells[d.Pairs[column]]
	}
	return nil
}

// Of returns the changes of one kind.
func (d *Diff) Of(kind Kind) []Change {
	return slices.DeleteFunc(slices.Clone(d.Changes), func(c Change) bool { return c.Kind != kind })
}

// rowChanges folds the versions on which a case changed in the same way.
func (d *Diff) rowChanges(row Row) (changes []Change) {
	for i, column := range d.New.Columns {
		change := d.cellChange(row, i)
		if change.Kind == "" {
			continue
		}
		at := slices.IndexFunc(changes, func(c Change) bool {
			return c.Kind == change.Kind && c.Blame == change.Blame && c.Detail == change.Detail
		})
		if at < 0 {
			at, changes = len(changes), append(changes, change)
		}
		changes[at].Nodes = append(changes[at].Nodes, column.Node)
	}
	return changes
}

func (d *Diff) cellChange(row Row, column int) Change {
	before, after := d.Before(row.ID, column), row.Cells[column]
	change := Change{Case: row.ID}
	switch {
	case after == nil:
		return Change{Kind: Missing, Case: row.ID, Detail: "The case was not run."}
	case after.Verdict == runner.Error:
		return Change{Kind: Missing, Case: row.ID, Detail: after.Error}
	case after.Status == runner.History, d.Pairs[column] < 0:
		return change
	case !Judged(before):
		change.Kind = Added
	default:
		if change.Kind = d.kind(before, after); change.Kind == "" {
			return change
		}
		change.Blame = d.blame(row, before, after)
	}
	causes := d.New.Causes(after)
	if change.Kind == Fix {
		causes = d.Old.Causes(before)
	}
	if change.severity = Cosmetic + 1; len(causes) > 0 {
		change.severity, change.Detail = causes[0].Severity, causes[0].Title
	}
	return change
}

func (d *Diff) kind(before, after *runner.Result) Kind {
	was, is := d.state(before), d.state(after)
	switch {
	case was == is:
		return ""
	case was == string(runner.Match) && after.Flaky != runner.SideNode:
		return Regression
	case is == string(runner.Match) && before.Verdict == runner.Differs:
		return Fix
	}
	return Changed
}

// state is equal for results that stand the same, going by the comparisons that count in both runs or in neither.
func (d *Diff) state(r *runner.Result) string {
	words := strings.Fields(r.Fingerprint)
	for _, part := range r.Differs {
		words = append(words, string(part))
	}
	if r.Verdict != runner.Differs || len(words) == 0 {
		return string(r.Verdict)
	}
	words = slices.DeleteFunc(words, func(word string) bool {
		name, _, _ := strings.Cut(word, ":")
		part := runner.Comparison(name)
		return counts(d.Old.Run, part) != counts(d.New.Run, part)
	})
	return cmp.Or(strings.Join(words, " "), string(runner.Match))
}

func counts(run *runner.Run, part runner.Comparison) bool {
	return len(run.Compare) == 0 || slices.Contains(run.Compare, part)
}

// blame goes by what each side did, not by what is new: on a night with a new subject and a new Node, most results
// are moved by only one of them.
func (d *Diff) blame(row Row, before, after *runner.Result) Blame {
	old, now := d.Old.Run, d.New.Run
	rebuilt := old.Subject.Name != now.Subject.Name || old.Subject.Version != now.Subject.Version ||
		old.Subject.Digest != now.Subject.Digest
	node := Moved(old.Observations[before.Expected].Raw, now.Observations[after.Expected].Raw) != nil
	subject := Moved(old.Observations[before.Actual].Raw, now.Observations[after.Actual].Raw) != nil
	switch {
	case d.oldRows[row.ID].Hash != row.Hash:
		return BlameCase
	case before.Verdict == runner.Flaky || after.Verdict == runner.Flaky:
		return BlameFlake
	case !rebuilt && pinned.Major(before.Node) != pinned.Major(after.Node):
		return BlameNode // The subject is told which line to behave as, so it may move with Node.
	case node && subject:
		return BlameBoth
	case node:
		return BlameNode
	case subject:
		return BlameSubject
	}
	return BlameUnknown
}
