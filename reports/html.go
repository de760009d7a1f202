package reports

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/reports/internal/history"
	"github.com/nodediff/nodediff/runner"
)

// shownOfStream is how many characters of a stream the page holds. run.json has them all.
const shownOfStream = 100_000

// pageIndex is what the page parses when it opens: enough for every list, and no output.
type pageIndex struct {
	Title    string          `json:"title"`
	Subject  string          `json:"subject"`
	Started  time.Time       `json:"started"`
	Verdict  verdict         `json:"verdict"`
	Columns  []runner.Column `json:"columns"`
	Cases    []pageCase      `json:"cases"`
	Findings []finding       `json:"findings"`
	Causes   []runner.Cause  `json:"causes"`
	Changes  []pageChanges   `json:"changes,omitempty"`
	Runs     []history.Run   `json:"runs,omitempty"`
}

type pageChanges struct {
	Kind    runner.ChangeKind `json:"kind"`
	Heading string            `json:"heading"`
	Items   []runner.Change   `json:"items"`
}

type pageCase struct {
	ID      string        `json:"id"`
	Title   string        `json:"title,omitempty"`
	Tags    []string      `json:"tags,omitempty"`
	Changed time.Time     `json:"changed,omitzero"`
	Cells   []pageCell    `json:"cells"`
	Spans   []runner.Span `json:"spans,omitempty"`
}

type pageCell struct {
	Label      string              `json:"label"`
	Verdict    runner.Verdict      `json:"verdict,omitempty"`
	Differs    []runner.Comparison `json:"differs,omitempty"`
	Unobserved bool                `json:"unobserved,omitempty"`
}

// pageDetail is what the page parses when a case is opened.
type pageDetail struct {
	cases.Manifest
	Results      []pageResult               `json:"results"`
	Observations map[string]pageObservation `json:"observations"`
}

type pageResult struct {
	Expected string              `json:"expected,omitempty"`
	Actual   string              `json:"actual,omitempty"`
	Ignored  []runner.Comparison `json:"ignored,omitempty"`
	Why      string              `json:"why,omitempty"`
	Reason   string              `json:"reason,omitempty"`
	Command  string              `json:"command"`
	Moves    []pageMove          `json:"moves,omitempty"`
}

// pageMove is how one side's output changed since the earlier run of a triage.
type pageMove struct {
	Side    string              `json:"side"`
	Before  string              `json:"before"`
	After   string              `json:"after"`
	Differs []runner.Comparison `json:"differs"`
}

type pageObservation struct {
	Text  map[runner.Comparison]string `json:"text"`
	Error *runner.Uncaught             `json:"error,omitempty"`
	Cache []oracle.Module              `json:"cache,omitempty"`
	// Raw holds the streams that normalising changed.
	Raw map[runner.Comparison]string `json:"raw,omitempty"`
}

// html returns one file that needs no other. Users' text reaches it only as JSON, in which < is escaped, and the
// scripts put it into text nodes.
func (r *Report) html(past history.Subject) ([]byte, error) {
	var index, details bytes.Buffer
	data := r.pageIndex(past)
	if err := json.NewEncoder(&index).Encode(data); err != nil {
		return nil, err
	}
	for _, row := range r.table.Rows {
		if err := json.NewEncoder(&details).Encode(r.pageDetail(row)); err != nil {
			return nil, err
		}
	}
	body, err := fill("page.html", map[string]any{
		"Title": data.Title, "Headline": data.Verdict.Headline, "Index": &index, "Details": &details,
	})
	if err != nil {
		return nil, err
	}
	script := asset("parts.js", "diff.js", "case.js", "lists.js", "overview.js", "main.js")
	return shell{Mark: runMark, Title: data.Title, Body: body, Script: script}.render()
}

func (r *Report) pageIndex(past history.Subject) pageIndex {
	run := r.table.Run
	index := pageIndex{
		Title: subjectName(run.Subject) + " against Node", Subject: cmp.Or(run.Subject.Name, "the subject"),
		Started: run.Started, Verdict: r.verdict(), Findings: r.findings(), Causes: r.table.Causes, Runs: past.Runs,
		Columns: append([]runner.Column{}, r.table.Columns...), Cases: []pageCase{},
	}
	for _, row := range r.table.Rows {
		c := pageCase{ID: row.ID, Title: row.Title, Tags: row.Tags, Changed: past.Cases[row.ID].Changed}
		for _, result := range row.Cells {
			cell := pageCell{Label: cellLabel(result)}
			if result != nil {
				cell.Verdict, cell.Differs, cell.Unobserved = result.Verdict, result.Differs, len(result.Unobserved) > 0
			}
			c.Cells = append(c.Cells, cell)
		}
		if spans := r.table.Spans(row); len(spans) > 1 {
			c.Spans = spans
		}
		index.Cases = append(index.Cases, c)
	}
	if r.diff != nil {
		for _, kind := range runner.ChangeKinds() {
			index.Changes = append(index.Changes, pageChanges{kind, changeHeadings[kind], r.diff.Of(kind)})
		}
	}
	return index
}

func (r *Report) pageDetail(row runner.Row) pageDetail {
	run := r.table.Run
	detail := pageDetail{Manifest: row.Manifest, Observations: map[string]pageObservation{}}
	for i, cell := range row.Cells {
		result := pageResult{Why: r.explain(cell), Command: r.command(row, r.table.Columns[i])}
		if cell != nil {
			result.Expected, result.Actual = detail.keep(run, cell.Expected), detail.keep(run, cell.Actual)
			result.Ignored, result.Reason = cell.Ignored, cell.Reason
		}
		if cell != nil && r.diff != nil {
			result.Moves = r.moves(&detail, r.diff.Before(row.ID, i), cell)
		}
		detail.Results = append(detail.Results, result)
	}
	return detail
}

func (r *Report) moves(detail *pageDetail, before, after *runner.Result) (moves []pageMove) {
	if before == nil || after.Status == runner.History {
		return nil
	}
	old, now := r.diff.Old.Run, r.table.Run
	for _, move := range []pageMove{
		{Side: "Node", Before: before.Expected, After: after.Expected},
		{Side: now.Subject.Name, Before: before.Actual, After: after.Actual},
	} {
		move.Differs = runner.Moved(old.Observations[move.Before].Raw, now.Observations[move.After].Raw)
		if move.Differs != nil {
			detail.keep(old, move.Before)
			moves = append(moves, move)
		}
	}
	return moves
}

// keep adds one of a run's observations to the detail, and returns its key.
func (d *pageDetail) keep(run *runner.Run, key string) string {
	if _, kept := d.Observations[key]; kept || key == "" {
		return key
	}
	raw, outcome := run.Observations[key].Raw, run.Observations[key].Normalised
	shown := pageObservation{map[runner.Comparison]string{}, outcome.Error, outcome.Cache, map[runner.Comparison]string{}}
	for _, part := range runner.Comparisons() {
		shown.Text[part] = shorten(outcome.Text(part))
	}
	if raw.Stdout != outcome.Stdout {
		shown.Raw[runner.CompareStdout] = shorten(raw.Stdout)
	}
	if raw.Stderr != outcome.Stderr {
		shown.Raw[runner.CompareStderr] = shorten(raw.Stderr)
	}
	d.Observations[key] = shown
	return key
}

func shorten(stream string) string {
	if short := clip(stream, shownOfStream); short != stream {
		return short + "\n(cut short here: run.json has the rest)\n"
	}
	return stream
}

// command returns the shell command that reproduces a cell, from the folder in which the run was made.
func (r *Report) command(row runner.Row, column runner.Column) string {
	target, nodes := cmp.Or(row.Dir, row.ID), column.Node
	if strings.HasPrefix(target, "-") {
		target = "./" + target
	}
	if strings.Contains(column.Request, "/") {
		nodes = column.Request
	}
	if column.Against != "" {
		nodes += "," + column.Against
	}
	words := []string{"nodediff", "show", target, "--node", nodes, "--oracle", string(column.Oracle)}
	if subject := r.table.Run.Subject.Name; !slices.Contains([]string{"", oracle.Gonode}, subject) {
		words = append(words, "--subject", subject)
	}
	return shellquote.Join(words...)
}
