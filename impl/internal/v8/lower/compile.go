// Package lower turns a syntax tree into one that goja compiles, and runs as V8 would run the original: it rewrites
// modules, async generators and "using", and what goja gets wrong. The text is never touched, so positions and the
// source of functions are the original's.
//
// Nothing here touches a runtime: any goroutine may compile, and runtimes of one release may share a Program.
package lower

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// Helpers names the global lexical binding through which lowered code calls the engine. Like every name that this
// package makes up, no source can spell it.
const Helpers = peek.Helpers

// OwnName is what the engine's own JavaScript is called.
const OwnName = "node:internal/engine"

// Program is a compiled Source. It is immutable.
type Program struct {
	parse.Source
	parse.Goal
	// Code gives the completion value of a script, or the function of a function body. See Module for a module.
	Code *goja.Program
	// Module is nil for other kinds.
	Module *parse.ModuleInfo
}

// Tree parses the program again, for callers that word an error after the code at its position. The tree is not
// lowered. It is nil if the text does not parse.
func (p *Program) Tree() *ast.Program {
	tree, err := parse.Parse(p.Source, p.Goal)
	if err != nil {
		return nil
	}
	return tree.Program
}

// Prelude compiles the first script of a runtime: a function that takes the object for Helpers.
func Prelude() (*goja.Program, error) {
	return goja.CompileAST(&ast.Program{
		Body: []ast.Statement{declare(token.LET, identifier(Helpers), nil), run(setter(Helpers))},
		File: file.NewFile("", "", 1),
	}, true)
}

// Script compiles a classic script. Here and below, a failure is a *parse.Error.
func Script(src parse.Source) (*Program, error) {
	return compile(src, parse.Goal{Kind: parse.Script}, (*walker).script)
}

// Function compiles src as the body of a function with the given parameters.
func Function(src parse.Source, params []string) (*Program, error) {
	program, err := compile(src, parse.Goal{Kind: parse.Function, Parameters: params}, (*walker).script)
	if failure, ok := errors.AsType[*parse.Error](err); ok && !failure.ModuleSyntax &&
		(strings.Contains(src.Text, "await") || strings.HasSuffix(failure.Message, "has already been declared")) {
		_, asModule := parse.Parse(src, parse.Goal{Kind: parse.Module})
		failure.ModuleSyntax = asModule == nil
	}
	return program, err
}

// CommonJS compiles src as the function of a CommonJS module.
func CommonJS(src parse.Source) (*Program, error) {
	return Function(src, []string{"exports", "require", "module", "__filename", "__dirname"})
}

// Constructed compiles what a function constructor makes of its arguments: one function in parentheses, whose
// parameters are to end at an offset.
func Constructed(src parse.Source, closing int) (*Program, error) {
	return compile(src, parse.Goal{Kind: parse.Script}, func(w *walker) {
		statement := w.tree.Body[0].(*ast.ExpressionStatement)
		switch function, ok := statement.Expression.(*ast.FunctionLiteral); {
		case !ok || len(w.tree.Body) > 1:
			panic(src.ErrorAt(0, 1, "Single function literal required"))
		case parse.Offset(function.ParameterList.Closing) < closing:
			panic(src.ErrorAt(closing, closing+1, "Arg string terminates parameters early"))
		case parse.Offset(function.ParameterList.Closing) > closing:
			panic(src.ErrorAt(closing, closing+1, "Unexpected end of arg string"))
		default: // It has the name, but no binding of it.
			name := function.Name.Name
			function.Name, statement.Expression = nil, member(&ast.ObjectLiteral{Value: []ast.Property{
				&ast.PropertyKeyed{Key: stringLiteral(name), Kind: ast.PropertyKindValue, Value: function},
			}}, name)
		}
		w.script()
	})
}

// compile parses src, has lower rewrite the tree, and gives that to goja.
func compile(src parse.Source, goal parse.Goal, lower func(*walker)) (program *Program, err error) {
	defer recoverAs(src, &err)
	deferring := goal
	deferring.Defer = src.Late && peek.Check() == nil
	tree, err := parse.Parse(src, deferring)
	if err != nil {
		return nil, err
	}
	defer tree.Release()
	if goal.Kind == parse.Function {
		tree.Wrapper.Source = "function (" + strings.Join(goal.Parameters, ", ") + ") {\n" + src.Text + "\n}"
	}
	w := &walker{Source: src, tree: tree, kind: goal.Kind, scope: scope{strict: goal.Strict, topLevel: true}}
	w.visit = w.lower
	lower(w)
	code, err := generate(src, tree.Program, goal.Strict)
	if err != nil {
		return nil, err
	}
	u := &unit{Source: src, kind: goal.Kind, file: tree.File, imported: w.imported, deferred: tree.Deferred}
	if len(u.deferred) > 0 && u.link(code, u.deferred, nil, 0) != nil {
		src.Late = false
		return compile(src, goal, lower)
	}
	return &Program{Source: src, Goal: goal, Code: code, Module: tree.Module}, nil
}

func generate(src parse.Source, tree *ast.Program, strict bool) (*goja.Program, error) {
	code, err := goja.CompileAST(tree, strict)
	if refused, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok {
		return nil, src.ErrorAt(refused.Offset, 0, refused.Message)
	}
	if !strings.HasPrefix(src.Name, "node:") && peek.Check() == nil { // An image holds only goja's instructions.
		peek.Amend(code)
	}
	return code, err
}

// recoverAs turns a panic into an error, one of goja's too: no text may take the process down.
func recoverAs(src parse.Source, err *error) {
	switch cause := recover().(type) {
	case nil:
	case *parse.Error:
		*err = cause
	default:
		*err = src.ErrorAt(0, 0, fmt.Sprint("internal error while compiling: ", cause))
	}
}
