package reports

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/internal/tools/reduce"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// NewReduction words a reduction as a bug report that can be filed as it is.
func NewReduction(r *reduce.Reduction) *Document {
	d := newDocument("reduce "+r.Folder, "%s: %s", subjectName(r.Subject), r.Shown.Symptom.Title)
	d.bugReport(r, 2)
	return d
}

// Attempt says that a reduction has reached a smaller case, after running so many.
func (t *Terminal) Attempt(smaller *cases.Case, tried int) {
	t.Say("  attempt %d: %s", tried, caseSize(smaller))
}

func caseSize(c *cases.Case) string {
	lines := 0
	for _, text := range c.Files {
		for range strings.Lines(text) {
			lines++
		}
	}
	return count(len(c.Files), "file") + ", " + count(lines, "line")
}

// bugReport adds the versions, the steps, and each side's command and output, under headings of the given level.
func (d *Document) bugReport(r *reduce.Reduction, level int) {
	subject, c := subjectName(r.Subject), r.Shown.Case
	d.say("%s against Node %s, on %s/%s.", subject, r.Version, runtime.GOOS, runtime.GOARCH)
	if r.Partial {
		d.say("Partial: the reduction was stopped early, and this is its best result so far.")
	}
	d.heading(level, "Steps")
	d.say("In an empty folder:")
	d.code("sh", staging(c))
	if r.Hidden != nil {
		d.say("The difference is in %s, which the program does not print: nodediff's trace shows it.",
			phrase.Join(r.Hidden, ", "))
	}
	parts := slices.Concat(r.Visible, r.Hidden)
	expected, actual := runner.Align(r.Shown.Node, r.Shown.Subject)
	d.heading(level, "Expected (Node %s)", r.Version)
	d.code("sh", calling(c, r.NodeCall))
	d.code("", outputs(expected, parts))
	d.heading(level, "Actual (%s)", subject)
	d.code("sh", calling(c, r.SubjectCall))
	d.code("", outputs(actual, parts))
	d.say("In the output, %s stands for the folder. Reduced by nodediff from %s to %s.",
		literal(oracle.Root), caseSize(r.From), caseSize(r.Smallest))
	if r.Folder != "" {
		d.say("The case is in %s, and %s runs it.", literal(r.Folder), literal(r.Command))
	}
}

func outputs(o *runner.Outcome, parts []runner.Comparison) string {
	var text strings.Builder
	for _, part := range parts {
		body := strings.TrimSuffix(cmp.Or(o.Text(part), "(none)"), "\n")
		fmt.Fprintf(&text, "%s:\n  %s\n", part, strings.ReplaceAll(body, "\n", "\n  "))
	}
	return text.String()
}
