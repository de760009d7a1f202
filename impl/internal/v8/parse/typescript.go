package parse

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Options says how to turn TypeScript into JavaScript.
type Options struct {
	// RefuseRegrouping refuses an assertion without which operators would group differently: a + b as T * c.
	RefuseRegrouping bool
	// Transform generates code for what cannot be blanked, in place of refusing it. That keeps lines, but not columns.
	Transform bool
}

// Strip returns TypeScript without its types or a byte order mark. Every remaining token keeps its line and column, so
// no source map is needed. An error is a *Failure.
func Strip(source string, options Options) (string, error) {
	p := newParser(Source{Text: source}, Goal{})
	p.typed, p.lenient, p.async, p.options = true, true, true, options
	failure := p.catch(p.program)
	if err := cmp.Or(failure, p.pending); err != nil {
		return "", err
	}
	return strings.TrimPrefix(apply(source, p.edits), "\ufeff"), nil
}

// edit does one of three things: it blanks its span, writes a byte over the character at its start, or inserts there.
type edit struct {
	span
	put byte
	// insert is asked once the whole text has been read.
	insert func() string
}

// blanks gives, for each length in UTF-8, white space that is as long in both UTF-8 and UTF-16.
var blanks = [...]string{1: " ", 2: "\u00a0", 3: "\u2002", 4: " \ufeff"}

func apply(source string, edits []edit) string {
	out := []byte(source)
	for _, e := range edits {
		for i := e.start; i < e.end; {
			r, size := utf8.DecodeRuneInString(source[i:])
			if !isSpace(r) && !isNewline(r) {
				copy(out[i:], blanks[size])
			}
			i += size
		}
	}
	// Punctuation goes in last, since it may stand inside a later blank.
	for _, e := range edits {
		if e.put != 0 {
			_, size := utf8.DecodeRuneInString(source[e.start:])
			copy(out[e.start:e.start+size], string(e.put)+"   ")
		}
	}
	edits = slices.DeleteFunc(edits, func(e edit) bool { return e.insert == nil })
	slices.SortStableFunc(edits, func(a, b edit) int { return a.start - b.start })
	var text strings.Builder
	done := 0
	for _, e := range edits {
		text.Write(out[done:e.start])
		text.WriteString(e.insert())
		done = e.start
	}
	text.Write(out[done:])
	return text.String()
}

// dropEdits takes back the last edits, as far as they lie at or after an offset.
func (p *parser) dropEdits(start int) {
	for len(p.edits) > 0 && p.edits[len(p.edits)-1].start >= start {
		p.edits = p.edits[:len(p.edits)-1]
	}
}

// blank erases what was read since start, which replaces the edits made within it.
func (p *parser) blank(start int) {
	p.dropEdits(start)
	p.edits = append(p.edits, edit{span: p.since(start)})
}

// erase consumes and blanks the current token of TypeScript if it is text.
func (p *parser) erase(text string) bool {
	if !p.typed || !p.eat(text) {
		return false
	}
	p.blank(p.prev.start)
	return true
}

func (p *parser) put(offset int, c byte) {
	p.edits = append(p.edits, edit{span: span{start: offset}, put: c})
}

// refuse notes that a part of the text cannot be blanked.
func (p *parser) refuse(at span, message string) {
	if p.pending == nil && (message == refuseModule || !p.ambient && !p.options.Transform) {
		p.pending = &Failure{Message: message, Unsupported: true, Start: at.start, End: at.end}
	}
}

// Excerpt gives the error's line number, and its lines of source, marked, with one more on either side.
func (e *Failure) Excerpt(source string) (line int, text string) {
	expand := strings.NewReplacer("\t", "    ", "\r", "").Replace
	first := strings.Count(source[:e.Start], "\n")
	last := first + strings.Count(source[e.Start:e.End], "\n")
	lines := strings.Split(source, "\n")
	var out []string
	for i := max(first-1, 0); i <= last+1 && i < len(lines); i++ {
		margin := ""
		if first != last {
			margin = "    "
			if i == first || i == last {
				margin = "  > "
			}
		}
		out = append(out, margin+expand(lines[i]))
		if i == first && first == last && e.End > e.Start {
			before := source[strings.LastIndexByte(source[:e.Start], '\n')+1 : e.Start]
			out = append(out, strings.Repeat(" ", utf8.RuneCountInString(expand(before)))+
				strings.Repeat("^", utf8.RuneCountInString(expand(source[e.Start:e.End]))))
		}
	}
	return first + 1, strings.TrimRight(strings.Join(out, "\n"), " \n")
}
