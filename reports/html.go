package reports

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/nodediff/nodediff/reports/internal/history"
	"github.com/nodediff/nodediff/runner"
)

// pageIndex is what the page parses when it opens: enough for every list, and no output.
type pageIndex struct {
	Title       string              `json:"title"`
	Subject     string              `json:"subject"`
	Started     time.Time           `json:"started"`
	Verdict     verdict             `json:"verdict"`
	Columns     []runner.Column     `json:"columns"`
	Comparisons []runner.Comparison `json:"comparisons"`
	Cases       []pageCase          `json:"cases"`
	Findings    []finding           `json:"findings"`
	Causes      []runner.Cause      `json:"causes"`
	Changes     []pageChanges       `json:"changes,omitempty"`
	Runs        []history.Run       `json:"runs,omitempty"`
}

type pageChanges struct {
	Kind    runner.ChangeKind `json:"kind"`
	Heading string            `json:"heading"`
	Items   []runner.Change   `json:"items"`
}

type pageCase struct {
	ID       string    `json:"id"`
	Title    string    `json:"title,omitempty"`
	Tags     []string  `json:"tags,omitempty"`
	Features []string  `json:"features,omitempty"`
	Changed  time.Time `json:"changed,omitzero"`
	// Cause counts from 1. It is 0 if the case does not differ.
	Cause   int           `json:"cause,omitempty"`
	Symptom string        `json:"symptom,omitempty"`
	Cells   []pageCell    `json:"cells"`
	Spans   []runner.Span `json:"spans,omitempty"`
}

type pageCell struct {
	Label      string              `json:"label"`
	Verdict    runner.Verdict      `json:"verdict,omitempty"`
	Differs    []runner.Comparison `json:"differs,omitempty"`
	Unobserved []runner.Comparison `json:"unobserved,omitempty"`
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
		if err := json.NewEncoder(&details).Encode(r.casePage(row)); err != nil {
			return nil, err
		}
	}
	if err := json.NewEncoder(&details).Encode(r.table.Run.Sources); err != nil {
		return nil, err
	}
	body, err := fill("page.html", map[string]any{
		"Title": data.Title, "Headline": data.Verdict.Headline, "Index": &index, "Details": &details,
	})
	if err != nil {
		return nil, err
	}
	script := asset("parts.js", "diff.js", "case.js", "lists.js", "causes.js", "overview.js", "main.js")
	return shell{Mark: runMark, Title: data.Title, Body: body, Script: script}.render()
}

func (r *Report) pageIndex(past history.Subject) pageIndex {
	run := r.table.Run
	index := pageIndex{
		Title: subjectName(run.Subject) + " against Node", Subject: cmp.Or(run.Subject.Name, "the subject"),
		Started: run.Started, Verdict: r.verdict(), Findings: r.findings(), Runs: past.Runs,
		Causes:  slices.Clone(r.table.Causes),
		Columns: append([]runner.Column{}, r.table.Columns...), Cases: []pageCase{}, Comparisons: runner.Comparisons(),
	}
	for i, cause := range index.Causes {
		index.Causes[i].Title = printable(cause.Title)
	}
	for _, row := range r.table.Rows {
		c := pageCase{ID: row.ID, Title: row.Title, Tags: row.Tags, Features: row.Features}
		c.Changed, c.Cause = past.Cases[row.ID].Changed, r.table.CauseOf(row.ID)+1
		for _, result := range row.Cells {
			cell := pageCell{Label: cellLabel(result)}
			if result != nil {
				cell.Verdict, cell.Differs, cell.Unobserved = result.Verdict, result.Differs, result.Unobserved
			}
			if symptoms := r.table.Symptoms(result); symptoms != nil {
				c.Symptom = printable(symptoms[0].Title)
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
