// Package document writes the short reports of bisect, reduce, fuzz and package, once, for the terminal, Markdown
// and HTML. All that it is given stays text in each.
package document

import (
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"regexp"
	"strings"
	"text/tabwriter"

	"github.com/nodediff/nodediff/internal/outdir"
	"github.com/nodediff/nodediff/internal/phrase"
)

// The files that Write makes.
const (
	PageFile    = "index.html"
	SummaryFile = "summary.md"
)

//go:embed style.css
var style string

// Document is a report, built from top to bottom.
type Document struct {
	title                string
	text, markdown, page strings.Builder
	folded               string // The text up to Fold.
}

// New returns a document that holds only its title.
func New(format string, args ...any) *Document {
	d := &Document{title: fmt.Sprintf(format, args...)}
	d.Heading(1, "%s", d.title)
	return d
}

// Heading begins a section. Level 1 is the title's.
func (d *Document) Heading(level int, format string, args ...any) {
	text := line(fmt.Sprintf(format, args...))
	fmt.Fprintf(&d.text, "%s\n\n", text)
	fmt.Fprintf(&d.markdown, "%s %s\n\n", strings.Repeat("#", level), escape(text))
	fmt.Fprintf(&d.page, "<h%d>%s</h%[1]d>\n", level, html.EscapeString(text))
}

// Say adds a paragraph.
func (d *Document) Say(format string, args ...any) {
	text := line(fmt.Sprintf(format, args...))
	fmt.Fprintf(&d.text, "%s\n\n", text)
	fmt.Fprintf(&d.markdown, "%s\n\n", escape(text))
	fmt.Fprintf(&d.page, "<p>%s</p>\n", html.EscapeString(text))
}

// Code adds lines that are shown as they are. The language, which may be empty, must be a plain word.
func (d *Document) Code(language, text string) {
	text = phrase.Printable(strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n"))
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	fmt.Fprintf(&d.text, "    %s\n\n", strings.ReplaceAll(text, "\n", "\n    "))
	fmt.Fprintf(&d.markdown, "%s%s\n%s\n%[1]s\n\n", fence, language, text)
	fmt.Fprintf(&d.page, "<pre>\n%s</pre>\n", html.EscapeString(text))
}

// Table adds a table, whose first row is its head.
func (d *Document) Table(rows [][]string) {
	columns := tabwriter.NewWriter(&d.text, 0, 0, 2, ' ', 0)
	d.page.WriteString("<table>\n")
	for i, row := range rows {
		tag := "td"
		if i == 0 {
			tag = "th"
		}
		d.page.WriteString("<tr>")
		for _, cell := range row {
			fmt.Fprintf(columns, "\t%s", line(cell))
			fmt.Fprintf(&d.markdown, "| %s ", phrase.TableCell(escape(line(cell))))
			fmt.Fprintf(&d.page, "<%s>%s</%[1]s>", tag, html.EscapeString(line(cell)))
		}
		fmt.Fprintln(columns)
		d.markdown.WriteString("|\n")
		d.page.WriteString("</tr>\n")
		if i == 0 {
			d.markdown.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	columns.Flush()
	d.text.WriteString("\n")
	d.markdown.WriteString("\n")
	d.page.WriteString("</table>\n")
}

// Fold keeps the rest of the document off the terminal.
func (d *Document) Fold() { d.folded = d.text.String() }

// String returns the document for a terminal.
func (d *Document) String() string {
	return strings.TrimSuffix(cmp.Or(d.folded, d.text.String()), "\n")
}

// Prepare creates dir, and fails if Write would refuse it.
func Prepare(dir string) error { return outdir.Prepare(dir, PageFile, SummaryFile) }

// Write puts the page and the summary into dir. It replaces only files that nodediff wrote.
func (d *Document) Write(dir string) error {
	return outdir.Write(dir, map[string][]byte{
		SummaryFile: fmt.Appendf(nil, "%s\n%s", outdir.Mark, d.markdown.String()),
		PageFile: fmt.Appendf(nil, "<!doctype html>\n%s\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"+
			"<meta name=\"viewport\" content=\"width=device-width\">\n<title>%s</title>\n<style>\n%s</style>\n%s",
			outdir.Mark, html.EscapeString(d.title), style, d.page.String()),
	})
}

// active matches a word that Markdown or GitHub could take for markup, a link, a mention or a reference.
var active = regexp.MustCompile(`\S*([^\w\s.,:;()'"/-]|_|://|www\.)\S*|^(-|\d+[.)])(\s|$)`)

func line(text string) string { return phrase.Printable(strings.Join(strings.Fields(text), " ")) }

// escape puts active words into code spans.
func escape(text string) string { return active.ReplaceAllStringFunc(text, phrase.CodeSpan) }
