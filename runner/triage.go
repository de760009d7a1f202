package runner

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
)

// ChangeKind is what became of a result between two runs.
type ChangeKind string

// The kinds of change.
const (
	ChangeRegression ChangeKind = "regression" // It matched, and now differs or has a flaky subject.
	ChangeMissing    ChangeKind = "missing"    // It was not run, or could not be.
	ChangeOther      ChangeKind = "changed"    // It differs in another way, or began or ceased to be flaky.
	ChangeFix        ChangeKind = "fix"        // It differed, and now matches.
	ChangeAdded      ChangeKind = "added"      // The old run has no verdict to compare it with.
	ChangeRemoved    ChangeKind = "removed"    // The new run lacks the case, or skips it.
)

// ChangeKinds returns all kinds, the most urgent first.
func ChangeKinds() []ChangeKind {
	return []ChangeKind{ChangeRegression, ChangeMissing, ChangeOther, ChangeFix, ChangeAdded, ChangeRemoved}
}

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
	Kind ChangeKind `json:"kind"`
	Case string     `json:"case"`
	// Blame is empty for a case that is missing, added or removed.
	Blame Blame `json:"blame,omitempty"`
	// Detail is the title of the difference's first symptom, or why there is no verdict.
	Detail string `json:"detail,omitempty"`
	// Nodes lists the new run's versions.
	Nodes []string `json:"nodes"`

	severity Severity
}

// Triage is two runs side by side.
type Triage struct {
	Old, New *Table
	// Pairs gives, for each new column, the old one that it is compared with, or -1.
	Pairs []int
	// Changes is sorted by kind, then by severity, then by case.
	Changes []Change

	oldRows map[string]Row
}

// NewTriage finds and attributes the changes between two runs.
func NewTriage(earlier, later *Run) *Triage {
	before, after := NewTable(earlier), NewTable(later)
	d := &Triage{Old: before, New: after, oldRows: map[string]Row{}}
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
			d.Changes = append(d.Changes, Change{Kind: ChangeRemoved, Case: row.ID, Nodes: []string{}})
		}
	}
	kinds := ChangeKinds()
	slices.SortStableFunc(d.Changes, func(a, b Change) int {
		return cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind), int(a.severity-b.severity))
	})
	return d
}

// predecessor picks the old column that differs least from a new one.
func (d *Triage) predecessor(column Column) int {
	for _, fits := range []func(Column) bool{
		func(old Column) bool { return old.Node == column.Node },
		func(old Column) bool { return old.Request == column.Request },
		func(old Column) bool { return pinned.Major(old.Node) == pinned.Major(column.Node) },
		func(Column) bool { return len(d.Old.Columns) == 1 && len(d.New.Columns) == 1 },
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
func (d *Triage) Before(id string, column int) *Result {
	if row, ok := d.oldRows[id]; ok && d.Pairs[column] >= 0 {
		return row.Cells[d.Pairs[column]]
	}
	return nil
}

// Of returns the changes of one kind.
func (d *Triage) Of(kind ChangeKind) []Change {
	return slices.DeleteFunc(slices.Clone(d.Changes), func(c Change) bool { return c.Kind != kind })
}

// rowChanges folds the versions on which a case changed in the same way.
func (d *Triage) rowChanges(row Row) (changes []Change) {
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

func (d *Triage) cellChange(row Row, column int) Change {
	before, after := d.Before(row.ID, column), row.Cells[column]
	change := Change{Case: row.ID}
	switch {
	case after == nil:
		return Change{Kind: ChangeMissing, Case: row.ID, Detail: "The case was not run."}
	case after.Verdict == Error:
		return Change{Kind: ChangeMissing, Case: row.ID, Detail: after.Error}
	case after.Status == History, d.Pairs[column] < 0:
		return change
	case after.Verdict == Skipped:
		if Judged(before) && before.Verdict != Skipped {
			change.Kind, change.Detail = ChangeRemoved, "The baseline skips it: "+after.Reason
		}
		return change
	case !Judged(before) || before.Verdict == Skipped:
		change.Kind = ChangeAdded
	default:
		if change.Kind = d.kind(before, after); change.Kind == "" {
			return change
		}
		change.Blame = d.blame(row, before, after)
	}
	symptoms := d.New.Symptoms(after)
	if change.Kind == ChangeFix {
		symptoms = d.Old.Symptoms(before)
	}
	if change.severity = Cosmetic + 1; len(symptoms) > 0 {
		change.severity, change.Detail = symptoms[0].Severity, symptoms[0].Title
	}
	return change
}

func (d *Triage) kind(before, after *Result) ChangeKind {
	was, is := d.state(before, after), d.state(after, before)
	switch {
	case was == is:
		return ""
	case was == string(Match) && after.Flaky != SideNode:
		return ChangeRegression
	case is == string(Match) && before.Verdict == Differs:
		return ChangeFix
	}
	return ChangeOther
}

// state is equal for two results that stand the same, going by the comparisons on which both were judged.
func (d *Triage) state(r, other *Result) string {
	if r.Verdict != Differs || len(r.Differs) == 0 {
		return string(r.Verdict)
	}
	parts := slices.DeleteFunc(slices.Clone(r.Differs), func(part Comparison) bool { return !d.comparable(part, other) })
	if len(parts) == 0 {
		return string(Match)
	}
	return fmt.Sprint(parts, only(r.Fingerprint, parts...))
}

// comparable reports whether a comparison counts in both runs or in neither, and could have differed in a result.
func (d *Triage) comparable(part Comparison, r *Result) bool {
	return d.Old.Run.counts(part) == d.New.Run.counts(part) && !slices.Contains(r.Unobserved, part) &&
		(d.Old.Run.Lenient == d.New.Run.Lenient || !slices.Contains(r.Ignored, part))
}

// blame goes by what each side did in the comparisons that moved the result, and never by what is new: on a night
// with a new subject and a new Node, most results are moved by only one of them.
func (d *Triage) blame(row Row, before, after *Result) Blame {
	moved := func(was, is string) bool {
		parts := Moved(d.Old.Run.Observations[was].Raw, d.New.Run.Observations[is].Raw)
		return slices.ContainsFunc(parts, func(part Comparison) bool {
			return d.comparable(part, before) && d.comparable(part, after) &&
				only(before.Fingerprint, part) != only(after.Fingerprint, part)
		})
	}
	switch node, subject := moved(before.Expected, after.Expected), moved(before.Actual, after.Actual); {
	case d.oldRows[row.ID].Hash != row.Hash:
		return BlameCase
	case before.Verdict == Flaky || after.Verdict == Flaky:
		return BlameFlake
	case node && subject:
		return BlameBoth
	case node:
		return BlameNode
	case subject:
		return BlameSubject
	}
	return BlameUnknown
}

// ExitCode is 1 if anything regressed; else 2 if the later run lacks a verdict; else 0.
func (d *Triage) ExitCode() int {
	switch {
	case len(d.Of(ChangeRegression)) > 0:
		return 1
	case d.New.Run.ExitCode() == 2:
		return 2
	}
	return 0
}

// Notes says what is not the same about the two runs.
func (d *Triage) Notes() []string {
	before, after := d.Old.Run, d.New.Run
	notes := []string{"Compared with the run of " + before.Started.UTC().Format("2006-01-02 15:04 UTC") + "."}
	if after.Started.Before(before.Started) {
		notes = append(notes, "Warning: OLD began after NEW. If the two are swapped, fixes read as regressions.")
	}
	if was, is := build(before.Subject), build(after.Subject); was != is {
		notes = append(notes, "The subject went from "+was+" to "+is+".")
	}
	for i, column := range d.New.Columns {
		if d.Pairs[i] < 0 {
			notes = append(notes, "Node "+column.Node+" is not compared: the earlier run lacks its line.")
		} else if old := d.Old.Columns[d.Pairs[i]]; old.Node != column.Node {
			notes = append(notes, "Node went from "+old.Node+" to "+column.Node+".")
		}
	}
	for i, column := range d.Old.Columns {
		if !slices.Contains(d.Pairs, i) {
			notes = append(notes, "Node "+column.Node+" is no longer run.")
		}
	}
	if !slices.Equal(before.Compare, after.Compare) {
		notes = append(notes, "The runs were given different comparisons. Only those of both can show a change.")
	}
	if before.Lenient != after.Lenient {
		notes = append(notes, "Only one run was lenient, so wording and print format can show no change.")
	}
	return notes
}

func build(subject oracle.Identity) string {
	name := strings.TrimSpace(subject.Name + " " + subject.Version)
	if subject.Digest == "" {
		return name
	}
	return fmt.Sprintf("%s (build %.8s)", name, subject.Digest)
}
