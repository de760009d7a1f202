package reports

import (
	"cmp"
	"slices"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// shownOfStream is how many characters the page holds of a text that is not in a diff. run.json has them all.
const shownOfStream = 100_000

// casePage is what the page parses when a case is opened.
type casePage struct {
	cases.Manifest
	// Loaded names files that the page holds once for all cases.
	Loaded []string `json:"loaded,omitempty"`
	// Results has an entry for each column, and Steps one for each change in Node itself.
	Results []pageResult `json:"results"`
	Steps   []string     `json:"steps,omitempty"`
	// Contrasts holds what results, asides and steps refer to, once for all the versions that share it.
	Contrasts map[string]contrast `json:"contrasts"`
}

type pageResult struct {
	Why      string      `json:"why,omitempty"`
	Notes    []string    `json:"notes,omitempty"`
	Command  string      `json:"command"`
	Contrast string      `json:"contrast,omitempty"`
	Asides   []pageAside `json:"asides,omitempty"`
}

// pageAside is how one side differs from itself: on a rerun, or since the earlier run of a triage.
type pageAside struct {
	Heading  string    `json:"heading"`
	Names    [2]string `json:"names"`
	Open     bool      `json:"open,omitempty"`
	Contrast string    `json:"contrast"`
}

// contrast is two outcomes side by side.
type contrast struct {
	Apart []pagePart `json:"apart,omitempty"`
	Same  []pagePart `json:"same,omitempty"`
	// Raw holds the stdout and the stderr of each side, as they were written.
	Raw [][2]string `json:"raw,omitempty"`
}

type pagePart struct {
	Heading string `json:"heading"`
	Text    string `json:"text,omitempty"`
	Diff    *diff  `json:"diff,omitempty"`
	// Trees holds the part of each side, if it is better drawn as a tree.
	Trees [][]oracle.Module `json:"trees,omitempty"`
}

func (r *Report) casePage(row runner.Row) casePage {
	run := r.table.Run
	page := casePage{Manifest: row.Manifest, Loaded: row.Loaded, Contrasts: map[string]contrast{}}
	for i, cell := range row.Cells {
		column := r.table.Columns[i]
		result := pageResult{Why: r.explain(cell), Command: r.table.Run.Command(row.CaseInfo, column)}
		if cell != nil {
			result.Notes = remarks(cell)
			result.Contrast = page.keep(run.Observations[cell.Expected], run.Observations[cell.Actual], cell)
			result.Asides = r.asides(page, row, i)
		}
		page.Results = append(page.Results, result)
	}
	spans := r.table.Spans(row)
	for i := 1; i < len(spans); i++ {
		before, after := row.Cells[spans[i-1].Last], row.Cells[spans[i].First]
		page.Steps = append(page.Steps, page.keep(run.Observations[before.Expected], run.Observations[after.Expected],
			&runner.Result{Differs: spans[i].Differs}))
	}
	return page
}

func (r *Report) asides(page casePage, row runner.Row, column int) (asides []pageAside) {
	run, cell := r.table.Run, row.Cells[column]
	subject := sideName(run, r.table.Columns[column])
	add := func(aside pageAside, first, second runner.Evidence) {
		if moved := runner.Moved(first.Raw, second.Raw); moved != nil {
			aside.Contrast = page.keep(first, second, &runner.Result{Differs: moved})
			asides = append(asides, aside)
		}
	}
	for _, side := range [][3]string{
		{"Node", cell.Expected, cell.ExpectedAgain}, {subject, cell.Actual, cell.ActualAgain},
	} {
		add(pageAside{Heading: "What " + side[0] + " did differently when it was run again", Open: true,
			Names: [2]string{"One run", "The other"}}, run.Observations[side[1]], run.Observations[side[2]])
	}
	if r.diff == nil || cell.Status == runner.History {
		return asides
	}
	if before := r.diff.Before(row.ID, column); before != nil {
		for _, side := range [][3]string{{"Node", before.Expected, cell.Expected}, {subject, before.Actual, cell.Actual}} {
			add(pageAside{Heading: "What " + side[0] + " does differently since the earlier run",
				Names: [2]string{"Before", "Now"}}, r.diff.Old.Run.Observations[side[1]], run.Observations[side[2]])
		}
	}
	return asides
}

// keep adds the contrast of two observations, as a result judges them, and returns its key. There is none if either
// is missing.
func (p casePage) keep(left, right runner.Evidence, result *runner.Result) string {
	if left.Raw == nil || right.Raw == nil {
		return ""
	}
	key := jsonfile.Digest(left.Raw, right.Raw, result.Differs, result.Ignored, result.Unobserved)
	if _, kept := p.Contrasts[key]; kept {
		return key
	}
	var c contrast
	a, b := runner.Align(left.Raw, right.Raw)
	for _, part := range runner.Comparisons() {
		shown := pagePart{Heading: part.Title()}
		if part == runner.CompareCache && len(a.Cache) > 0 && len(b.Cache) > 0 {
			shown.Trees = [][]oracle.Module{a.Cache, b.Cache}
		}
		if apart := standing(result, part); apart != "" {
			shown.Heading, shown.Diff = shown.Heading+": "+apart, newDiff(a.Text(part), b.Text(part))
			c.Apart = append(c.Apart, shown)
		} else if shown.Text = shorten(agreed(result, part, a, b)); shown.Text != "" {
			c.Same = append(c.Same, shown)
		}
	}
	for _, side := range []*oracle.Observation{left.Raw, right.Raw} {
		c.Raw = append(c.Raw, [2]string{shorten(side.Stdout), shorten(side.Stderr)})
	}
	p.Contrasts[key] = c
	return key
}

func shorten(text string) string {
	if short := phrase.Clip(text, shownOfStream); short != text {
		text = short + "\n(cut short here: run.json has the rest)\n"
	}
	return printable(text)
}

// standing says how a comparison differs in a result, or nothing if it does not.
func standing(r *runner.Result, part runner.Comparison) string {
	switch {
	case slices.Contains(r.Differs, part):
		return "differs"
	case slices.Contains(r.Ignored, part):
		return "differs (not counted)"
	case slices.Contains(r.Unsteady, part) && r.Verdict != runner.Flaky:
		return "is unsteady on Node (not counted)"
	}
	return ""
}

// agreed returns the text of a comparison that does not differ, unless it was not made. A stopped program got as far
// as chance let it, so nothing of it agrees.
func agreed(r *runner.Result, part runner.Comparison, node, subject *runner.Outcome) string {
	if slices.Contains(r.Unobserved, part) || node.Limit != "" || subject.Limit != "" ||
		node.Text(part) != subject.Text(part) {
		return ""
	}
	return node.Text(part)
}

// remarks says what a reader must know of a result besides its differences.
func remarks(r *runner.Result) (lines []string) {
	if r.Reason != "" {
		lines = append(lines, "baseline: "+r.Reason)
	}
	for _, part := range r.Unobserved {
		alike := slices.DeleteFunc(slices.Clone(r.Unobserved), func(other runner.Comparison) bool {
			return r.Why[other] != r.Why[part]
		})
		if alike[0] == part {
			lines = append(lines, printable(phrase.Join(alike, ", ")+" unobserved. "+r.Why[part]))
		}
	}
	if r.Parsed {
		lines = append(lines, "The uncaught errors were read from the text of their reports, as one side gave no value.")
	}
	if r.Unsteady != nil {
		lines = append(lines, "A second run gave another "+phrase.Join(r.Unsteady, ", ")+".")
	}
	return lines
}

// sideName names what Node is compared with in a column.
func sideName(run *runner.Run, column runner.Column) string {
	if column.Against != "" {
		return "Node " + column.Against
	}
	return cmp.Or(run.Subject.Name, "the subject")
}
