package reports

import (
	"slices"
	"strings"

	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// Details prints every result in full: what both sides did where they agree, and a diff where they do not.
// A version on which both sides did the same as on the one before is only named.
func (t *Terminal) Details(run *runner.Run) {
	titles := map[string]string{}
	for _, c := range run.Cases {
		titles[c.ID] = c.Title
	}
	var last runner.Result
	for _, r := range run.Results {
		if r.Case != last.Case {
			t.line(styleBold, "%s  %s", r.Case, titles[r.Case])
		}
		column := runner.Column{Node: r.Node, Oracle: r.Oracle} // A run file need not list its columns.
		if at := slices.IndexFunc(run.Columns, func(c runner.Column) bool { return c.Node == r.Node }); at >= 0 {
			column = run.Columns[at]
		}
		t.line(labelStyle(resultLabel(r)), "\n%s: %s%s", columnTitle(column), resultLabel(r), resultDetail(r))
		for _, remark := range remarks(&r) {
			t.Say("  %s", remark)
		}
		if r.Expected != "" && r.Case == last.Case && r.Expected == last.Expected && r.Actual == last.Actual {
			t.Say("  as on %s", last.Node)
		} else if r.Expected != "" && r.Actual != "" {
			t.parts(run, r, column)
			t.rerun("Node", run.Observations[r.Expected].Raw, run.Observations[r.ExpectedAgain].Raw)
			t.rerun(sideName(run, column), run.Observations[r.Actual].Raw, run.Observations[r.ActualAgain].Raw)
		}
		last = r
	}
}

func (t *Terminal) parts(run *runner.Run, r runner.Result, column runner.Column) {
	node, subject := runner.Align(run.Observations[r.Expected].Raw, run.Observations[r.Actual].Raw)
	for _, part := range runner.Comparisons() {
		if apart := standing(&r, part); apart != "" {
			t.line(styleBold, "  %s %s (- Node %s, + %s)", part, apart, r.Node, sideName(run, column))
			t.diff(node.Text(part), subject.Text(part))
		} else if text := agreed(&r, part, node, subject); text != "" {
			t.line(styleBold, "  %s", part)
			t.Say("     %s", strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n     "))
		}
	}
}

// rerun prints how two runs of one side differ.
func (t *Terminal) rerun(side string, first, second *oracle.Observation) {
	for _, part := range runner.Moved(first, second) {
		one, other := runner.Align(first, second)
		t.line(styleBold, "  %s of %s (- one run, + the other)", part, side)
		t.diff(one.Text(part), other.Text(part))
	}
}

func (t *Terminal) diff(left, right string) {
	for _, line := range newDiff(left, right).unified() {
		t.line(map[byte]string{'-': styleRed, '+': styleGreen}[line[0]], "    %s", line)
	}
}
