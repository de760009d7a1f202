package reports

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/runner"
)

const supportMethod = "Each feature has a witness, a small program that needs little else. A runtime has the feature " +
	"if the witness does there what it does on the newest Node that has it. A subject is also given the feature's " +
	"other cases, in which codes and values count and wording does not."

// levels holds each level's word, with its symbol and its class in the style sheet.
var levels = map[runner.Level]struct{ word, symbol, tone string }{
	runner.LevelYes:        {"yes", "✓", "good"},
	runner.LevelPartly:     {"partly", "◐", "warn"},
	runner.LevelFlag:       {"behind a flag", "⚑", "quiet"},
	runner.LevelNo:         {"no", "✗", "bad"},
	runner.LevelUnobserved: {"unobserved", "?", "quiet"},
}

// supportPage is what assets/support.html and support.js are given.
type supportPage struct {
	Method  string          `json:"-"`
	Columns []supportColumn `json:"columns"`
	Groups  []*supportGroup `json:"groups"`
	Data    string          `json:"-"`
}

type supportColumn struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Subject bool   `json:"subject"`
}

type supportGroup struct {
	Title string       `json:"title"`
	Rows  []supportRow `json:"rows"`
}

type supportRow struct {
	runner.SupportRow
	HTML  string        `json:"-"` // The title.
	Cells []supportCell `json:"cells"`
}

type supportCell struct {
	runner.SupportCell
	Words   string `json:"words"`
	Short   string `json:"-"`
	Tone    string `json:"tone"`
	Command string `json:"command,omitempty"`
}

// NewSupport words a support table. Its page opens each cell's witness, and support.json is written beside it.
func NewSupport(s *runner.Support) (*Document, error) {
	d := newDocument("support", "Support for Node's module system")
	page := newSupportPage(s)
	data, err := json.Marshal(page) // It escapes "<", so nothing ends the script element.
	if err != nil {
		return nil, err
	}
	page.Data = string(data)
	body, err := fill("support.html", page)
	if err != nil {
		return nil, err
	}
	d.page.WriteString(body)
	d.style.WriteString(asset("support.css"))
	d.script.WriteString(asset("parts.js", "support.js"))
	d.table(supportTotals(s, page.Columns))
	for _, id := range slices.Sorted(maps.Keys(s.Unrecorded)) {
		d.say("%s is not counted: %s", literal(id), s.Unrecorded[id])
	}
	d.fold()

	var plain Document // The page has these tables already.
	plain.say("%s", supportMethod)
	for _, group := range page.Groups {
		plain.heading(2, "%s", group.Title)
		addTable(&plain, group.table(page.Columns))
	}
	d.text.WriteString(plain.text.String())
	d.markdown.WriteString(plain.markdown.String())
	if data, err = jsonfile.Encode(s); err != nil {
		return nil, err
	}
	d.attach("support.json", data)
	return d, nil
}

func newSupportPage(s *runner.Support) *supportPage {
	page := &supportPage{Method: supportMethod}
	for _, c := range s.Columns {
		page.Columns = append(page.Columns, supportColumn{columnName(c, s.Columns), shortVersion(c.Identity), c.Subject})
	}
	for title, rows := range groupBy(s.Rows, func(r runner.SupportRow) string { return cmp.Or(r.Group, "Features") }) {
		group := &supportGroup{Title: title}
		for _, row := range rows {
			group.Rows = append(group.Rows, newSupportRow(row, s.Columns))
		}
		page.Groups = append(page.Groups, group)
	}
	return page
}

// columnName is a Node's major unless another column shares that, or a subject's command line without its folders.
func columnName(c runner.SupportColumn, all []runner.SupportColumn) string {
	short := func(c runner.SupportColumn) string {
		if !c.Subject {
			return "Node " + pinned.Major(c.Version)
		}
		words := strings.Fields(c.Name)
		for i, word := range words {
			words[i] = path.Base(word)
		}
		return strings.Join(words, " ")
	}
	namesake := func(other runner.SupportColumn) bool { return other != c && short(other) == short(c) }
	switch {
	case !slices.ContainsFunc(all, namesake):
		return oneLine(short(c))
	case c.Subject:
		return oneLine(c.Name)
	}
	return "Node " + c.Version
}

func newSupportRow(row runner.SupportRow, columns []runner.SupportColumn) supportRow {
	shown := supportRow{SupportRow: row}
	var pieces []any
	for i, piece := range strings.Split(row.Title, "`") {
		if pieces = append(pieces, piece); i%2 == 1 {
			pieces[i] = literal(piece)
		}
	}
	_, _, shown.HTML = sentence(strings.Repeat("%s", len(pieces)), pieces)
	for i, cell := range row.Cells {
		level := levels[cell.Level]
		c := supportCell{SupportCell: cell, Words: level.word, Short: level.symbol + " " + level.word, Tone: level.tone}
		switch cell.Level {
		case runner.LevelPartly:
			c.Words = fmt.Sprintf("partly (%d of %d cases)", cell.Passed, cell.Cases)
			c.Short = fmt.Sprintf("%s %d of %d", level.symbol, cell.Passed, cell.Cases)
		case runner.LevelFlag:
			c.Short = level.symbol + " flag"
		}
		if columns[i].Subject && cell.Level != runner.LevelFlag {
			node, _, _ := strings.Cut(row.Reference, "--")
			c.Command = shellquote.Join("nodediff", "show", cmp.Or(row.Program.Dir, row.Program.ID), "--node", node,
				"--oracle", "recorded", "--subject", columns[i].Name)
		}
		shown.Cells = append(shown.Cells, c)
	}
	return shown
}

func (g *supportGroup) table(columns []supportColumn) [][]any {
	rows := [][]any{{"Feature"}}
	for _, c := range columns {
		rows[0] = append(rows[0], c.Name)
	}
	for _, row := range g.Rows {
		title := strings.ReplaceAll(row.Title, "`", "")
		line := []any{title}
		if row.Link != "" {
			line[0] = anchor{title, row.Link}
		}
		for _, cell := range row.Cells {
			line = append(line, cell.Words)
		}
		rows = append(rows, line)
	}
	return rows
}

// supportTotals counts each column's features by level.
func supportTotals(s *runner.Support, columns []supportColumn) [][]string {
	counted := []runner.Level{runner.LevelYes, runner.LevelPartly, runner.LevelFlag, runner.LevelNo}
	totals := make([]map[runner.Level]int, len(columns))
	for i := range columns {
		totals[i] = map[runner.Level]int{}
		for _, row := range s.Rows {
			level := row.Cells[i].Level
			if totals[i][level]++; !slices.Contains(counted, level) {
				counted = append(counted, level)
			}
		}
	}
	rows := [][]string{{"Of " + count(len(s.Rows), "feature"), "version"}}
	for _, level := range counted {
		rows[0] = append(rows[0], levels[level].word)
	}
	for i, c := range columns {
		row := []string{c.Name, c.Version}
		for _, level := range counted {
			row = append(row, fmt.Sprint(totals[i][level]))
		}
		rows = append(rows, row)
	}
	return rows
}
