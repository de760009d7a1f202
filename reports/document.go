package reports

import (
	"cmp"
	"fmt"
	"html"
	"net/url"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/nodediff/nodediff/internal/jsonfile"
)

// Document is the report of a tool, such as bisect: it is worded once, from top to bottom, for the terminal, Markdown
// and HTML. All that it is given stays text in each.
type Document struct {
	title, mark                         string
	text, markdown, page, style, script strings.Builder
	brief                               string // The text up to fold.
	attached                            map[string][]byte
}

// literal is an argument of heading or say that is set as code, exactly as it is.
type literal string

// newDocument returns a document that holds only its title. It replaces no report but one of the same topic.
func newDocument(topic, format string, args ...any) *Document {
	d := &Document{attached: map[string][]byte{}}
	d.mark = anyMark + ", which replaces this file only with the same report (" + jsonfile.Digest(topic) + "). -->"
	d.title, _, _ = sentence(format, args)
	d.heading(1, format, args...)
	return d
}

// sentence formats one line for a terminal, for Markdown and for HTML.
func sentence(format string, args []any) (text, markdown, page string) {
	const edge = "\x00" // No argument holds one after oneLine.
	safe := make([]any, len(args))
	for i, arg := range args {
		switch safe[i] = arg; arg := arg.(type) {
		case literal:
			safe[i] = edge + oneLine(string(arg)) + edge
		case string:
			safe[i] = oneLine(arg)
		}
	}
	for i, piece := range strings.Split(fmt.Sprintf(format, safe...), edge) {
		piece = oneLine(piece)
		if text += piece; i%2 == 0 {
			markdown, page = markdown+prose(piece), page+html.EscapeString(piece)
		} else {
			markdown, page = markdown+code(piece), page+"<code>"+html.EscapeString(piece)+"</code>"
		}
	}
	return text, strings.TrimSpace(markdown), page
}

func (d *Document) add(text, markdown, page string) {
	d.text.WriteString(text + "\n\n")
	d.markdown.WriteString(markdown + "\n\n")
	d.page.WriteString(page + "\n")
}

// heading begins a section. Level 1 is the title's.
func (d *Document) heading(level int, format string, args ...any) {
	text, markdown, page := sentence(format, args)
	d.add(text, strings.Repeat("#", level)+" "+markdown, fmt.Sprintf("<h%d>%s</h%[1]d>", level, page))
}

// say adds a paragraph.
func (d *Document) say(format string, args ...any) {
	text, markdown, page := sentence(format, args)
	d.add(text, markdown, "<p>"+page+"</p>")
}

// anchor is a link to an https address, to a #target, or else to a path relative to the document.
type anchor struct{ text, target string }

// place is an anchor to a part of a page.
type place struct {
	anchor
	fragment url.Values
}

// inline returns a string, a literal or an anchor for a terminal, for Markdown and for HTML.
func inline(value any) (text, markdown, page string) {
	var fragment string
	if p, ok := value.(place); ok {
		value, fragment = p.anchor, "#"+p.fragment.Encode()
	}
	a, ok := value.(anchor)
	if !ok {
		return sentence("%v", []any{value})
	}
	address, err := url.Parse(a.target)
	if err != nil || address.Scheme != "https" && !strings.HasPrefix(a.target, "#") {
		address = &url.URL{Path: "./" + filepath.ToSlash(a.target)}
	}
	href := strings.NewReplacer("(", "%28", ")", "%29", " ", "%20").Replace(address.String()) + fragment
	text, markdown, page = inline(a.text)
	return text, "[" + markdown + "](" + href + ")", `<a href="` + html.EscapeString(href) + `">` + page + "</a>"
}

// target marks the place that an anchor to "#name" leads to. The name must be a plain word.
func (d *Document) target(name string) {
	mark := `<a id="` + name + `"></a>` + "\n\n"
	d.markdown.WriteString(mark)
	d.page.WriteString(mark)
}

// link adds a paragraph that is an anchor.
func (d *Document) link(text, target string) {
	text, markdown, page := inline(anchor{text, target})
	d.add(text+": "+oneLine(target), markdown, "<p>"+page+"</p>")
}

// code adds lines that are shown as they are. The language, which may be empty, must be a plain word.
func (d *Document) code(language, text string) {
	text = printable(strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n"))
	ticks := fence("```", text)
	d.add("    "+strings.ReplaceAll(text, "\n", "\n    "), ticks+language+"\n"+text+"\n"+ticks,
		"<pre>\n"+html.EscapeString(text)+"</pre>")
}

// table adds a table, whose first row is its head.
func (d *Document) table(rows [][]string) { addTable(d, rows) }

// addTable is table for cells that may also be literals and anchors.
func addTable[Cell any](d *Document, rows [][]Cell) {
	var text, markdown, page strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for i, row := range rows {
		tag := "td"
		if i == 0 {
			tag = "th"
		}
		page.WriteString("<tr>")
		for _, cell := range row {
			plain, marked, tagged := inline(cell)
			fmt.Fprintf(columns, "\t%s", plain)
			fmt.Fprintf(&markdown, "| %s ", tableCell(marked))
			fmt.Fprintf(&page, "<%s>%s</%[1]s>", tag, tagged)
		}
		fmt.Fprintln(columns)
		markdown.WriteString("|\n")
		page.WriteString("</tr>\n")
		if i == 0 {
			markdown.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	columns.Flush()
	d.add(strings.TrimSuffix(text.String(), "\n"), strings.TrimSuffix(markdown.String(), "\n"),
		`<div class="scroll" tabindex="0"><table>`+page.String()+"</table></div>")
}

// fold keeps the rest of the document out of its brief form.
func (d *Document) fold() { d.brief = d.text.String() }

// attach adds a file that is written beside the page.
func (d *Document) attach(name string, data []byte) { d.attached[name] = data }

// String returns the document for a terminal.
func (d *Document) String() string { return strings.TrimSuffix(d.text.String(), "\n") }

// Brief is String without the details that only the files need hold.
func (d *Document) Brief() string { return strings.TrimSuffix(cmp.Or(d.brief, d.text.String()), "\n") }
