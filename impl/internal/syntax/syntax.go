// Package syntax turns JavaScript source into programs that goja can run.
//
// goja parses neither modules nor import(), and compiles no async generator. The package overwrites the missing
// syntax in place, so that every offset stays the original's, parses the result inside a wrapper, and patches the
// tree before goja compiles it. Running the programs is left to package engine.
//
// Nothing here touches a runtime: any goroutine may compile, and runtimes may share a Program.
package syntax

import (
	"strings"
	"unicode/utf16"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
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
		if endsLine(s.Text, i, r) {
			line, column = line+1, 1
		} else {
			column += utf16.RuneLen(r)
		}
	}
	return Position{Offset: offset, Line: line + s.LineOffset, Column: column}
}

// endsLine reports whether r, found at text[i], is the last character of a line.
func endsLine(text string, i int, r rune) bool {
	return r == '\n' || r == '\u2028' || r == '\u2029' || r == '\r' && !strings.HasPrefix(text[i+1:], "\n")
}

// Kind says what a Source was compiled as.
type Kind int

// The kinds of program.
const (
	KindScript Kind = iota
	KindFunction
	KindModule
)

// Program is a compiled Source. It is immutable.
type Program struct {
	Source
	Kind Kind
	// Code is what engine runs.
	Code *goja.Program
	// Module is nil unless Kind is KindModule.
	Module *ModuleInfo

	wrapper wrapper
}

// Offset converts the line and byte column of one of goja's stack frames to an offset in Text.
// It returns -1 for a place in the wrapper.
func (p *Program) Offset(line, column int) int {
	start := -len(p.wrapper.prefix)
	for i, r := range p.Text {
		if line <= 1 {
			break
		}
		if endsLine(p.Text, i, r) {
			start, line = i+len(string(r)), line-1
		}
	}
	if offset := start + column - 1; line == 1 && offset >= 0 && offset <= len(p.Text) {
		return offset
	}
	return -1
}

// Locate converts the position of one of goja's stack frames to the place in the original text.
func (p *Program) Locate(at file.Position) Position {
	return p.Position(p.Offset(at.Line, at.Column))
}

// Tree parses the program again, for callers that word an error after the code at its position. The tree includes
// the wrapper and has no patches. Subtracting base from one of its indexes gives an offset in Text.
func (p *Program) Tree() (tree *ast.Program, base int) {
	u := &unit{Source: p.Source, wrapper: p.wrapper}
	u.parse()
	return u.tree, len(p.wrapper.prefix) + 1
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
