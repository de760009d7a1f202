package reports

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/runner"
)

// Limits that keep a summary within the 65,536 characters of a GitHub issue.
const (
	listedInSummary = 15
	causesInSummary = 10
	quotedInSummary = 200
)

// changeHeadings names the sections of a triage, in Markdown and in HTML.
var changeHeadings = map[runner.ChangeKind]string{
	runner.ChangeRegression: "Regressions",
	runner.ChangeMissing:    "Missing: no verdict in this run",
	runner.ChangeOther:      "Changed: they differ in another way",
	runner.ChangeFix:        "Fixes",
	runner.ChangeAdded:      "Added: no verdict in the earlier run",
	runner.ChangeRemoved:    "Removed",
}

// summary is summary.md on its way. Whatever a case or a subject chose must pass through quote or prose.
type summary struct{ bytes.Buffer }

func (s *summary) printf(format string, args ...any) { fmt.Fprintf(s, format, args...) }

func (r *Report) markdown() []byte {
	var s summary
	v, run := r.verdict(), r.table.Run
	s.printf("%s\n## %s\n\n", runMark, v.Headline)
	s.printf("%s against Node: %s, %s.\n",
		quote(subjectName(run.Subject)), count(len(r.table.Rows), "case"), timestamp(run.Started))
	for _, note := range v.Notes {
		s.printf("\n%s\n", prose(phrase.Clip(note, 2*quotedInSummary)))
	}
	s.totals(r.table)
	if r.diff != nil {
		for _, kind := range runner.ChangeKinds() {
			s.changes(changeHeadings[kind], r.diff.Of(kind))
		}
	}
	s.findings(r.findings())
	s.causes(r.table.Causes)
	return s.Bytes()
}

func (s *summary) totals(table *runner.Table) {
	labels := []string{"match", "fixed", "known", "new", "changed", "differ", "differs", "flaky", "error", "missing"}
	counts := make([]map[string]int, len(table.Columns))
	for i := range table.Columns {
		counts[i] = map[string]int{}
		for _, row := range table.Rows {
			counts[i][cellLabel(row.Cells[i])]++
			if cell := row.Cells[i]; cell != nil && len(cell.Unobserved) > 0 {
				counts[i]["partly unobserved"]++
			}
		}
	}
	labels = slices.DeleteFunc(append(labels, "partly unobserved"), func(label string) bool {
		return label != "match" && !slices.ContainsFunc(counts, func(c map[string]int) bool { return c[label] > 0 })
	})
	s.printf("\n| version | %s |\n|---|%s\n", strings.Join(labels, " | "), strings.Repeat("--:|", len(labels)))
	for i, column := range table.Columns {
		s.printf("| %s |", tableCell(prose(columnTitle(column))))
		for _, label := range labels {
			s.printf(" %d |", counts[i][label])
		}
		s.printf("\n")
	}
}

// list writes a section of total items, of which it shows the first limit.
func (s *summary) list(heading string, total, limit int, item func(i int) string) {
	if total == 0 {
		return
	}
	s.printf("\n### %s\n\n", heading)
	for i := range min(total, limit) {
		s.printf("%d. %s\n", i+1, item(i))
	}
	if total > limit {
		s.printf("\nThe HTML report lists the other %d.\n", total-limit)
	}
}

func (s *summary) changes(heading string, changes []runner.Change) {
	s.list(heading, len(changes), listedInSummary, func(i int) string {
		c := changes[i]
		return caseLine(c.Case, c.Nodes, string(c.Blame), c.Detail)
	})
}

func (s *summary) findings(findings []finding) {
	s.list("Needs attention", len(findings), listedInSummary, func(i int) string {
		f := findings[i]
		return caseLine(f.Case, f.Nodes, f.Label, f.Detail)
	})
}

func caseLine(id string, nodes []string, label, detail string) string {
	line := quote(id)
	if len(nodes) > 0 {
		line += " on " + prose(strings.Join(nodes, ", "))
	}
	if label != "" {
		line += ": **" + label + "**"
	}
	if detail != "" {
		line += ". " + quote(detail)
	}
	return line
}

func (s *summary) causes(all []runner.Cause) {
	list := func(heading string, causes []runner.Cause) {
		s.list(heading, len(causes), causesInSummary, func(i int) string {
			c := causes[i]
			title := quote(c.Title)
			if strings.HasPrefix(c.Link, "https://") {
				_, title, _ = inline(anchor{phrase.Clip(c.Title, quotedInSummary), c.Link})
			}
			return fmt.Sprintf("**%s** %s: %s. Smallest: %s", c.Severity, title, causeFacts(c), quote(c.Cases[0]))
		})
	}
	faults, wording := splitCauses(all)
	list("Causes, those to fix first at the top", faults)
	list("Wording and print format", wording)
}

// quote returns the start of text as a code span.
func quote(text string) string { return code(phrase.Clip(text, quotedInSummary)) }
