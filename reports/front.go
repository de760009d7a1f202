package reports

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/internal/tools/nightly"
	"github.com/nodediff/nodediff/runner"
)

// Limits that keep a front page quick to read, and its summary within a GitHub issue.
const (
	listedInFront    = 10
	namedInBanner    = 3
	namedInSummary   = 50
	outputsInSummary = 8
	quotedOutput     = 1000
)

// edited is what became of a case whose files changed and whose verdicts did not.
const edited runner.ChangeKind = "edited"

// front is a site's front page on its way. It answers three questions: is the night green, what changed since the
// last, and whose change was it?
type front struct {
	*Report
	*Document
	night   *nightly.Night
	fresh   bool   // The site has no history yet.
	summary string // The Markdown, which ends before the page does if there are many outputs.
	outputs int
}

func (f *front) word(support, fuzz string) {
	changes, releases := f.changes(), f.night.Releases()
	f.banner(changes, releases, support, fuzz)
	f.page.WriteString(`<nav class="row">`)
	f.link("Every case and cause, and the trend", reportFile)
	if support == "0" {
		f.link("The support table", "support/index.html")
	}
	if fuzz == "0" || fuzz == "1" {
		f.link("The fuzzer's report", "fuzz/index.html")
	}
	f.page.WriteString("</nav>")
	for _, blame := range byUrgency(changes) {
		f.heading(2, "%s: %s", f.whose(blame), count(len(casesOf(changes[blame])), "case"))
		var rows [][]any
		for _, c := range changes[blame] {
			if c.Kind == runner.ChangeFix {
				c.Detail = "Last night: " + c.Detail
			}
			rows = append(rows, caseRow(c.Case, string(c.Kind), c.Nodes, c.Detail))
		}
		f.list([]any{"Case", "Since last night", "Node", "Difference"}, rows)
	}
	f.attention()
	f.versions()
	f.fold()
	for _, release := range releases {
		f.release(release)
	}
	for _, old := range f.night.Old {
		for _, s := range old.Departures {
			f.heading(2, "Node %s departs from its recording of %s", old.Node, literal(s.Case))
			f.both(s, "the recording", "Node "+old.Node)
		}
	}
	f.summary = cmp.Or(f.summary, f.Document.markdown.String())
}

// changes returns what became of the cases since last night, by whose change it was. The suite is to blame for a case
// that came, went or was edited, even if its verdict stands.
func (f *front) changes() map[runner.Blame][]runner.Change {
	if f.diff == nil {
		return nil
	}
	changes, had := map[runner.Blame][]runner.Change{}, map[string]bool{}
	for _, row := range f.diff.Old.Rows {
		had[row.ID] = true
	}
	for _, c := range f.diff.Changes {
		if c.Kind == runner.ChangeRemoved || c.Kind == runner.ChangeAdded && !had[c.Case] {
			c.Blame = runner.BlameCase
		}
		if c.Blame != "" {
			changes[c.Blame] = append(changes[c.Blame], c)
		}
	}
	listed := casesOf(changes[runner.BlameCase])
	for _, id := range f.night.Edited() {
		if !listed[id] {
			changes[runner.BlameCase] = append(changes[runner.BlameCase], runner.Change{Kind: edited, Case: id})
		}
	}
	return changes
}

// byUrgency orders the blames by their worst change. A mere edit comes last.
func byUrgency(changes map[runner.Blame][]runner.Change) []runner.Blame {
	kinds := append(runner.ChangeKinds(), edited)
	return slices.SortedFunc(maps.Keys(changes), func(a, b runner.Blame) int {
		return cmp.Or(slices.Index(kinds, changes[a][0].Kind)-slices.Index(kinds, changes[b][0].Kind), cmp.Compare(b, a))
	})
}

func (f *front) whose(blame runner.Blame) string {
	if blame == runner.BlameCase {
		return "The suite changed"
	}
	return strings.Replace(string(blame), "the subject", f.night.Run.Subject.Name, 1)
}

func (f *front) banner(changes map[runner.Blame][]runner.Change, releases []nightly.Release, support, fuzz string) {
	tone, lesser := "good", []string{}
	if fuzz == "1" {
		lesser = append(lesser, "the fuzzer found a difference")
	} else if fuzz != "0" {
		lesser = append(lesser, "the fuzzer did not run to its end")
	}
	if support != "0" {
		lesser = append(lesser, "the support table is missing")
	}
	if f.title = "Green"; f.night.ExitCode() != 0 {
		tone, f.title = "bad", "Red: "+strings.Join(append(f.problems(), lesser...), ", ")
	} else if len(lesser) > 0 {
		tone, f.title = "warn", "Green, but "+strings.Join(lesser, " and ")
	}
	run := f.night.Run
	fmt.Fprintf(&f.page, `<h1>The nightly run</h1><section class="banner %s">`, tone)
	f.heading(2, "%s", f.title)
	switch {
	case f.diff == nil:
		f.say("There is no earlier night to compare with.")
	case len(changes) == 0:
		f.say("No verdict changed since last night.")
	}
	for _, blame := range byUrgency(changes) {
		f.say("%s: %s.", f.whose(blame), tally(changes[blame]))
	}
	for _, r := range releases {
		if r.New {
			f.say("Node %s is new, and %s.", r.Node, effect(r, namedInBanner))
		}
	}
	if f.fresh {
		f.say("The site had no history, so a new one starts tonight.")
	}
	f.page.WriteString(`</section><div class="muted">`)
	f.say("%s against Node: %s, %s. %s", subjectName(run.Subject), count(len(run.Cases), "case"), timestamp(run.Started),
		strings.Join(f.notes(), " "))
	f.page.WriteString("</div>")
}

// problems lists why the night is red.
func (f *front) problems() (problems []string) {
	add := func(n int, noun, words string) {
		if n > 0 {
			problems = append(problems, count(n, noun)+" "+words)
		}
	}
	var regressed map[string]bool
	if f.diff != nil {
		regressed = casesOf(f.diff.Of(runner.ChangeRegression))
	}
	add(len(regressed), "case", "regressed")
	add(f.countCases(func(r *runner.Result) bool { return r != nil && r.Fails() && !regressed[r.Case] }),
		"case", "with a difference that the baseline lacks")
	add(f.countCases(func(r *runner.Result) bool { return !runner.Judged(r) }), "case", "without a verdict")
	for _, old := range f.night.Old {
		if old.Err != nil {
			problems = append(problems, "Node "+old.Node+" could not be run")
		} else if len(old.Departures) > 0 {
			problems = append(problems, "Node "+old.Node+" departs from its recordings")
		}
	}
	return problems
}

// tally words how many cases there are of each kind of change, and names a lone one.
func tally(changes []runner.Change) string {
	verbs := map[runner.ChangeKind]string{runner.ChangeRegression: "regressed", runner.ChangeFix: "fixed"}
	var words []string
	for kind, alike := range groupBy(changes, func(c runner.Change) runner.ChangeKind { return c.Kind }) {
		which := alike[0].Case
		if n := len(casesOf(alike)); n > 1 {
			which = count(n, "case")
		}
		words = append(words, which+" "+cmp.Or(verbs[kind], string(kind)))
	}
	return strings.Join(words, ", ")
}

// attention lists what keeps the night red without being news, such as a regression of an earlier night.
func (f *front) attention() {
	var rows [][]any
	for _, c := range f.findings() {
		if c.Label != "missing" && c.Label != "error" {
			rows = append(rows, caseRow(c.Case, c.Label, c.Nodes, c.Detail))
		}
	}
	if rows != nil {
		f.heading(2, "Not as the baseline says")
		f.list([]any{"Case", "Result", "Node", "Difference"}, rows)
	}
}

// versions says what each version ran, and why any case has no verdict on it.
func (f *front) versions() {
	rows := [][]any{{"Node", "Ran", "Result", "Note"}}
	for _, old := range f.night.Old {
		note := ""
		if old.Err != nil {
			note = old.Err.Error()
		}
		result := fmt.Sprint(old.Ran-len(old.Departures), " as recorded")
		rows = append(rows, []any{old.Node, "the witnesses", result, brief(note)})
	}
	for i, column := range f.Report.table.Columns {
		labels, note := map[string]int{}, column.Why
		for _, row := range f.Report.table.Rows {
			cell := row.Cells[i]
			if labels[cellLabel(cell)]++; !runner.Judged(cell) && note == column.Why {
				note = row.ID + ": " + f.explain(cell)
			}
		}
		var results []string
		for _, label := range slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(labels))),
			func(a, b string) int { return labels[b] - labels[a] }) {
			results = append(results, fmt.Sprint(labels[label], " ", label))
		}
		rows = append(rows, []any{column.Node, "every case", strings.Join(results, ", "), brief(note)})
	}
	f.heading(2, "What ran")
	addTable(f.Document, rows)
}

// list adds the first rows of a table, and says where the others are.
func (f *front) list(head []any, rows [][]any) {
	shown := min(len(rows), listedInFront)
	addTable(f.Document, append([][]any{head}, rows[:shown]...))
	if shown < len(rows) {
		f.link(fmt.Sprintf("The report has the other %d", len(rows)-shown), reportFile)
	}
}

func caseRow(id, label string, nodes []string, detail string) []any {
	return []any{caseLink(id, nodes...), label, strings.Join(nodes, ", "), brief(detail)}
}

func brief(text string) string { return phrase.Clip(text, quotedInSummary) }

// caseLink leads to a case in the report, on the first of the versions.
func caseLink(id string, nodes ...string) place {
	return place{anchor{id, reportFile}, url.Values{"case": {id}, "node": nodes[:min(len(nodes), 1)]}}
}
