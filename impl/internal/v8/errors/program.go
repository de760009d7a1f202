package errors

import (
	"cmp"
	"maps"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
	"weak"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"

	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// program is a text that has run and, once an error needed them, its tree and an index of its lines.
type program struct {
	lower.Program // without its Code, so that goja's program can be collected
	sourceURL     func() string
	evaluated     bool
	madeAt        []frame // for evaluated code, the stack that led to it, if that was seen

	tree     *ast.Program
	children map[ast.Node][]ast.Node
	paths    map[int][]ast.Node // by offset
	marks    []parse.Position
}

// programs holds the programs that can still run or stand in a stack. Names repeat, so goja's file identifies them.
type programs struct {
	byFile  map[weak.Pointer[file.File]]*program
	sweepIn int // in programs, and in kilobytes of their text
}

func (all *programs) add(key *file.File, p lower.Program) *program {
	if all.sweepIn -= 1 + len(p.Text)/1024; all.sweepIn < 0 {
		maps.DeleteFunc(all.byFile, func(key weak.Pointer[file.File], _ *program) bool { return key.Value() == nil })
		all.sweepIn = len(all.byFile) + 64
	}
	p.Code = nil
	added := &program{Program: p}
	added.sourceURL = sync.OnceValue(func() string { return parse.MagicComment(p.Text, "sourceURL") })
	all.byFile[weak.Make(key)] = added
	return added
}

// Register makes the text of p available to stack traces. Call it before p runs.
func (e *Errors) Register(p *lower.Program) {
	if key := peek.FileOf(p.Code); e.programs.byFile[weak.Make(key)] == nil {
		e.programs.add(key, *p)
	}
	if delete(e.mapped, p.Name); e.mapStack != nil {
		e.mapped[p.Name] = p.Text
	}
}

// RegisterEvaluated is Register for the code of eval or of a function constructor, which the running script made.
func (e *Errors) RegisterEvaluated(p *lower.Program) {
	added := e.programs.add(peek.FileOf(p.Code), *p)
	added.evaluated, added.madeAt = true, e.capture(2, nil)
}

// Evaluated describes such code. Its import() calls are relative to what those of the running script are.
func (e *Errors) Evaluated(text string) parse.Source {
	src := parse.Source{Name: anonymousScript, Text: text, Release: e.release}
	for f := range e.machine.Frames() {
		if f.File() != nil && !isEngine(f) {
			caller := e.locate(f)
			if !isBuiltIn(f) {
				src.Referrer = cmp.Or(caller.Referrer, caller.Name)
			}
			break
		}
	}
	return src
}

// MapStacks has mapper give the line of a stack trace for each call site of an array, for source maps. A mapper that
// is no function ends that.
func (e *Errors) MapStacks(mapper goja.Value) {
	if e.mapStack = mapper; !isFunction(mapper) {
		e.mapStack = nil
	}
}

// MappedText gives the text of the last program of a name if that was registered while stacks were mapped, or "".
func (e *Errors) MappedText(name string) string { return e.mapped[name] }

// place is a position in a program. The program is nil for native code.
type place struct {
	*program
	offset int
}

// locate finds the place that goja noted last before a frame's instruction.
func (e *Errors) locate(f peek.Frame) place {
	if f.File() == nil {
		return place{}
	}
	p := e.programs.byFile[weak.Make(f.File())]
	if p == nil {
		p = e.programs.add(f.File(), lower.Program{Source: parse.Source{Name: anonymousScript, Text: f.File().Source()}})
		p.evaluated = true
	}
	return place{p, max(0, f.Offset())}
}

// position gives the line and column of an offset. It starts from a mark nearby, so it is quick in a large file.
func (p *program) position(offset int) parse.Position {
	const stride = 128
	after := func(mark parse.Position, offset int) parse.Position {
		rest := parse.Source{Text: p.Text[mark.Offset:], LineOffset: mark.Line - 1, ColumnOffset: mark.Column - 1}
		at := rest.Position(offset - mark.Offset)
		at.Offset += mark.Offset
		return at
	}
	if p.marks == nil {
		p.marks = []parse.Position{p.Position(0)}
		for next := stride; next < len(p.Text); next++ {
			if utf8.RuneStart(p.Text[next]) {
				p.marks = append(p.marks, after(p.marks[len(p.marks)-1], next))
				next += stride
			}
		}
	}
	i := sort.Search(len(p.marks), func(i int) bool { return p.marks[i].Offset > offset })
	return after(p.marks[max(0, i-1)], offset)
}

// isBuiltIn reports whether a frame runs one of the built-in modules.
func isBuiltIn(f peek.Frame) bool {
	return f.File() != nil && strings.HasPrefix(f.File().Name(), "node:")
}
