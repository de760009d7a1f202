// Package lower turns JavaScript source into programs that goja can run.
//
// goja parses neither modules nor import(), and compiles no async generator. The package overwrites the missing
// syntax in place, so that every offset stays the original's, parses the result inside a wrapper, and patches the
// tree before goja compiles it. Running the programs is left to package engine.
//
// Nothing here touches a runtime: any goroutine may compile, and runtimes may share a Program.
package lower

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// The types of package parse that this one passes on.
type (
	Source   = parse.Source
	Position = parse.Position
	Error    = parse.Error
)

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
		if parse.EndsLine(p.Text, i, r) {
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
