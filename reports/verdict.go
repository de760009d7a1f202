package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/runner"
)

// verdict answers a report's first question: is there anything to do? Every format opens with it.
type verdict struct {
	// Tone is "good", "warn" or "bad".
	Tone     string `json:"tone"`
	Headline string `json:"headline"`
	// Notes are what a reader must know to trust the figures.
	Notes []string `json:"notes,omitempty"`
}

// finding is a case that needs attention, with the versions on which it does so for one reason.
type finding struct {
	Label  string   `json:"label"`
	Case   string   `json:"case"`
	Detail string   `json:"detail,omitempty"`
	Nodes  []string `json:"nodes"`
}

// findings lists what the baseline does not account for, the most urgent first. In a triage it leaves out the
// cases that are listed as regressed or missing.
func (r *Report) findings() []finding {
	urgency := []string{"new", "changed", "differs", "error", "flaky", "missing", "fixed"}
	findings := []finding{}
	listed := map[string]bool{}
	if r.diff != nil {
		listed = casesOf(slices.Concat(r.diff.Of(runner.ChangeRegression), r.diff.Of(runner.ChangeMissing)))
	}
	for _, row := range r.table.Rows {
		first := len(findings)
		for i, cell := range row.Cells {
			label := cellLabel(cell)
			if listed[row.ID] || !slices.Contains(urgency, label) {
				continue
			}
			detail := r.explain(cell)
			at := first + slices.IndexFunc(findings[first:], func(f finding) bool {
				return f.Label == label && f.Detail == detail
			})
			if at < first {
				at, findings = len(findings), append(findings, finding{Label: label, Case: row.ID, Detail: detail})
			}
			findings[at].Nodes = append(findings[at].Nodes, r.table.Columns[i].Node)
		}
	}
	slices.SortStableFunc(findings, func(a, b finding) int {
		return slices.Index(urgency, a.Label) - slices.Index(urgency, b.Label)
	})
	return findings
}

// explain says in a line why a cell is not a plain match.
func (r *Report) explain(cell *runner.Result) string {
	switch causes := r.table.Symptoms(cell); {
	case cell == nil:
		return "The case was not run."
	case cell.Verdict == runner.Skipped:
		return "The baseline says to skip the case."
	case cell.Verdict == runner.Flaky:
		return "A rerun disagreed. Unsteady side: " + cell.Flaky + "."
	case causes != nil:
		return printable(causes[0].Title)
	case cell.Status == runner.Fixed:
		return "It matches now: `nodediff baseline update` drops its entry."
	}
	return cell.Error
}

// countCases counts the cases with a cell that satisfies test.
func (r *Report) countCases(test func(*runner.Result) bool) (n int) {
	for _, row := range r.table.Rows {
		if slices.ContainsFunc(row.Cells, test) {
			n++
		}
	}
	return n
}

func (r *Report) verdict() verdict {
	failing := r.countCases(func(c *runner.Result) bool { return c != nil && c.Fails() })
	unjudged := r.countCases(func(c *runner.Result) bool { return !runner.Judged(c) })
	v := verdict{Tone: "good", Headline: "Nothing new", Notes: r.notes()}
	var problems []string
	if r.diff != nil {
		v.Headline = "No regressions"
		if n := len(casesOf(r.diff.Of(runner.ChangeRegression))); n > 0 {
			problems = append(problems, count(n, "case")+" regressed")
		} else if failing > 0 {
			v.Tone = "warn"
			v.Headline += ", but the baseline does not account for " + count(failing, "case")
		}
	} else {
		flaky := r.countCases(func(c *runner.Result) bool { return c != nil && c.Fails() && c.Verdict == runner.Flaky })
		if differing := r.countCases(differsAnew); differing > 0 {
			problems = append(problems, count(differing, "case")+" with a new difference")
		}
		if flaky > 0 {
			problems = append(problems, count(flaky, "flaky case"))
		}
	}
	if unjudged > 0 {
		problems = append(problems, count(unjudged, "case")+" without a verdict")
	} else if r.table.Run.ExitCode() == 2 {
		problems = append(problems, "the run is incomplete")
	}
	if problems != nil {
		v.Tone, v.Headline = "bad", "Action needed: "+strings.Join(problems, ", ")
	}
	return v
}

func differsAnew(r *runner.Result) bool { return r != nil && r.Fails() && r.Verdict == runner.Differs }

func casesOf(changes []runner.Change) map[string]bool {
	ids := map[string]bool{}
	for _, change := range changes {
		ids[change.Case] = true
	}
	return ids
}

func (r *Report) notes() (notes []string) {
	run := r.table.Run
	for _, index := range run.MissingShards {
		notes = append(notes, fmt.Sprintf("Shard %d is missing: run it and merge again.", index))
	}
	if run.Partial && len(run.MissingShards) == 0 {
		notes = append(notes, "The run was interrupted.")
	}
	if run.Shard != nil {
		notes = append(notes, fmt.Sprintf("This is only shard %d of %d.", run.Shard.Index, run.Shard.Count))
	}
	if n := len(run.Compare); n > 0 && n < len(runner.Comparisons()) {
		notes = append(notes, "Only these comparisons decide verdicts: "+phrase.Join(run.Compare, ", ")+".")
	}
	if run.Lenient {
		notes = append(notes, "The run is lenient: wording and print format decide no verdict.")
	}
	if r.diff != nil {
		notes = append(notes, r.diff.Notes()...)
	}
	return notes
}
