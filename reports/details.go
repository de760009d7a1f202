package reports

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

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
		if r.Reason != "" {
			t.line("", "  baseline: %s", r.Reason)
		}
		if r.Expected != "" && r.Case == last.Case && r.Expected == last.Expected && r.Actual == last.Actual {
			t.line("", "  as on %s", last.Node)
		} else if r.Expected != "" {
			t.parts(run, r, column)
		}
		last = r
	}
}

func (t *Terminal) parts(run *runner.Run, r runner.Result, column runner.Column) {
	subject := run.Subject.Name
	if column.Against != "" {
		subject = "Node " + column.Against
	}
	for _, part := range runner.Comparisons() {
		want := run.Observations[r.Expected].Normalised.Text(part)
		if !slices.Contains(r.Differs, part) && !slices.Contains(r.Ignored, part) {
			if want != "" {
				t.line(styleBold, "  %s", part)
				t.line("", "     %s", strings.ReplaceAll(strings.TrimSuffix(want, "\n"), "\n", "\n     "))
			}
			continue
		}
		t.line(styleBold, "  %s differs (- Node %s, + %s)", part, r.Node, subject)
		diff := udiff.Unified("", "", want, run.Observations[r.Actual].Normalised.Text(part))
		for i, line := range strings.Split(strings.TrimSuffix(diff, "\n"), "\n") {
			if i > 2 { // After the two file names and the first position.
				t.line(map[byte]string{'-': styleRed, '+': styleGreen}[line[0]], "    %s", line)
			}
		}
	}
}
