package parse

import (
	"strings"
	"unicode/utf16"

	"github.com/nodediff/nodediff/impl/internal/release"
)

// Source is a text to compile.
type Source struct {
	// Name is the path or URL that stack traces show.
	Name string
	Text string
	// Referrer is what the text's import() calls are relative to. If it is empty, Name is.
	Referrer string
	// LineOffset is added to every reported line, and ColumnOffset to the columns of the first.
	LineOffset, ColumnOffset int
	// Release decides on the syntax that not all releases have. The zero value has none of it.
	Release release.Release
	// Late lets functions wait for their first call to be compiled. No script can tell.
	Late bool
}

// Position is a place in a Source.
type Position struct {
	// Offset counts bytes from the start of the text.
	Offset int
	// Line and Column start at 1 and include the Source's offsets. Columns count UTF-16 units, as V8's do.
	Line, Column int
}

// Position describes a byte offset of the text.
func (s Source) Position(offset int) Position {
	offset = max(0, min(offset, len(s.Text)))
	line, column := 1, 1+s.ColumnOffset
	for i, r := range s.Text[:offset] {
		if EndsLine(s.Text, i, r) {
			line, column = line+1, 1
		} else {
			column += utf16.RuneLen(r)
		}
	}
	return Position{Offset: offset, Line: line + s.LineOffset, Column: column}
}

// TokenFrom gives the start of the first token at or after an offset that lies between two.
func (s Source) TokenFrom(offset int) int {
	start, _ := (&parser{source: s.Text}).skipTrivia(offset, false, false)
	return start
}

// EndsLine reports whether r, found at text[i], is the last character of a line.
func EndsLine(text string, i int, r rune) bool {
	return r == '\n' || r == '\u2028' || r == '\u2029' || r == '\r' && !strings.HasPrefix(text[i+1:], "\n")
}

// Error is a syntax error.
type Error struct {
	Source Source
	// Message has V8's words, without "SyntaxError: ".
	Message string
	// Position is where the offending code starts.
	Position
	// End is the offset just past that code, or 0 if it is not known.
	End int
	// ModuleSyntax reports that the text, compiled as a script or function, failed on what only an ES module may
	// hold: an import or export statement or import.meta, or else top-level await or a declaration that clashes
	// with a parameter, in a text that does compile as a module.
	ModuleSyntax bool
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// ErrorAt makes the error for the code between two offsets.
func (s Source) ErrorAt(start, end int, message string) *Error {
	return &Error{Source: s, Message: message, Position: s.Position(start), End: end}
}

// MagicComment gives the value of the last comment of the form "//# key=value", or "".
func MagicComment(text, key string) (value string) {
	marker := " " + key + "="
	if !strings.Contains(text, marker) {
		return ""
	}
	// Only what lies between tokens counts, because a string or template may hold the same characters.
	eachToken(text, func(p *parser) {
		for line := range strings.Lines(text[p.prev.end:p.tok.start]) {
			lead, rest, found := strings.Cut(strings.TrimSpace(line), marker)
			if fields := strings.Fields(rest); found && (lead == "//#" || lead == "//@") && len(fields) == 1 {
				value = fields[0]
			}
		}
	})
	return value
}
