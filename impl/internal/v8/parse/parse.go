// Package parse holds the one grammar of JavaScript and TypeScript.
//
// For JavaScript it builds goja's syntax tree and raises every early error, in V8's words. For TypeScript it
// overwrites the types with white space, as Node does, and fails in Node's words; the early errors are then left to
// the parse of the result. It also finds what a CommonJS module exports.
package parse

import (
	"math"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	op "github.com/dop251/goja/token"
)

// Kind says what a Source is read as.
type Kind int

// The kinds of text.
const (
	Script Kind = iota
	// Function is the body of a function.
	Function
	Module
	// Eval is a script that may stand in a method: it can mention super, new.target and any private name.
	Eval
)

// Goal is a Kind with what it takes from outside the text.
type Goal struct {
	Kind       Kind
	Parameters []string // of a Function
	Strict     bool
	// Defer leaves stubs in place of most functions. See Deferred.
	Defer bool
}

// Tree is a parsed text. An index in it is the offset in the text plus 1.
//
// A Function or a Module is one statement: a function expression that starts at Nowhere. The syntax that goja has no
// nodes for is told by names and tokens that it never makes:
//
//	import(a)              a call of the identifier "import"
//	import.source(a)       a call of the identifier "import.source"
//	import.meta            a MetaProperty
//	export default a       the declaration of a binding named "default"
//	using, await using     a LexicalDeclaration with the token Using or AwaitUsing
//
// Other import and export syntax leaves only its declarations in the tree.
type Tree struct {
	*ast.Program
	// Wrapper is that function expression, or nil.
	Wrapper *ast.FunctionLiteral
	// Module is nil for other kinds.
	Module *ModuleInfo
	// Hoisted holds the functions, declared in blocks of sloppy code, that also become variables.
	Hoisted map[*ast.FunctionDeclaration]bool
	// Deferred is nil unless the Goal asks for it.
	Deferred Deferrals

	nodes *nodes
}

// The tokens of declarations that dispose of their values.
const (
	Using op.Token = -1 - iota
	AwaitUsing
)

// IsImport tells whether a callee stands for import or import.source.
func IsImport(callee *ast.Identifier) bool {
	return callee.Name == "import" || callee.Name == "import.source"
}

// Nowhere is the index of nodes that stand for no text.
const Nowhere file.Idx = 0

// Index converts an offset in the text to an index of its tree, and Offset does the reverse.
func Index(offset int) file.Idx { return file.Idx(offset + 1) }

// Offset undoes Index.
func Offset(index file.Idx) int { return int(index) - 1 }

// Parse reads JavaScript. A failure is an *Error.
func Parse(src Source, goal Goal) (*Tree, error) {
	p := newParser(src, goal)
	failure := p.catch(p.program)
	if failure == nil {
		failure = p.pending
	}
	if failure != nil {
		err := src.ErrorAt(failure.Start, failure.End, failure.Message)
		err.ModuleSyntax = goal.Kind != Module && isModuleSyntax(failure.Message)
		return nil, err
	}
	p.tree.File = file.NewFile(src.Name, src.Text, 1)
	return p.tree, nil
}

func newParser(src Source, goal Goal) *parser {
	p := &parser{source: src.Text, release: src.Release, goal: goal.Kind, tree: &Tree{Program: &ast.Program{}}}
	p.nodes = spareNodes.Get().(*nodes)
	p.tree.nodes = p.nodes
	if p.notesUses = goal.Defer && len(src.Text) <= math.MaxInt32; p.notesUses {
		p.tree.Deferred = Deferrals{}
	}
	p.strict = goal.Strict || goal.Kind == Module
	p.enterFunction(signature{async: goal.Kind == Module})
	p.canReturn, p.newTarget = goal.Kind == Function, goal.Kind == Function
	if goal.Kind == Eval {
		p.newTarget, p.superProperty, p.superCall, p.privates = true, true, true, &privateNames{}
	}
	parameters := &ast.ParameterList{}
	for _, name := range goal.Parameters {
		parameters.List = append(parameters.List, &ast.Binding{Target: p.declare(synthetic(name, Nowhere), parameter)})
	}
	if goal.Kind == Function || goal.Kind == Module {
		p.tree.Wrapper = &ast.FunctionLiteral{ParameterList: parameters, Async: p.async}
	}
	return p
}

func (p *parser) program() {
	p.next()
	tree, wrapper := p.tree, p.tree.Wrapper
	tree.Body = p.functionStatements(topLevel)
	if p.tok.kind != eof {
		p.fail(wordExpression)
	}
	if p.goal == Module {
		tree.Module = p.resolveExports()
	}
	if p.notesUses && wrapper != nil {
		p.dropUnused()
	}
	tree.DeclarationList = p.leaveFunction(p.context)
	if wrapper != nil {
		wrapper.Body = &ast.BlockStatement{List: tree.Body, RightBrace: Index(len(p.source))}
		wrapper.DeclarationList, tree.DeclarationList = tree.DeclarationList, nil
		tree.Body = []ast.Statement{&ast.ExpressionStatement{Expression: wrapper}}
	}
}

// eachToken reads a script or a module for its tokens alone, and calls visit once with each as the current one.
// After a syntax error it goes on as at the start of a statement.
func eachToken(text string, visit func(p *parser)) {
	p := newParser(Source{Text: text}, Goal{Kind: Function})
	p.lenient, p.async = true, true
	seen := -1
	p.watch = func() {
		if p.tok.start > seen {
			seen = p.tok.start
			visit(p)
		}
	}
	for start := p.context; seen < len(text); p.context, p.depth = start, 0 {
		_ = p.catch(func() {
			p.next()
			p.statements(topLevel, nil)
		})
	}
}
