package lower

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// The parameters of a module's outer function.
const (
	importsParameter = "%imports"
	metaParameter    = parse.MetaName
	awaitParameter   = "%await"
)

// unboundArguments reads as "arguments" in messages, but being stored as UTF-16 it finds no binding.
const unboundArguments unistring.String = "\xff\xfea\x00r\x00g\x00u\x00m\x00e\x00n\x00t\x00s\x00"

// Module compiles an ES module.
//
// Its Code evaluates to a function of three arguments: an object with an accessor for each of Imports, a function
// that gives import.meta, and a function that is told the operand and offset of each top-level await and returns
// the operand. Its result is a generator function. The generator's first step creates the module's bindings and
// yields a getter for each of Locals. The following steps run the module, and yield what it awaits.
func Module(src parse.Source) (*Program, error) {
	return compile(src, parse.Goal{Kind: parse.Module}, func(w *walker) {
		info, function := w.tree.Module, w.tree.Wrapper
		w.imported = make(map[unistring.String]bool, len(info.Imports))
		for _, entry := range info.Imports {
			w.imported[unistring.NewFromString(entry.Local)] = true
		}
		getters := make([]ast.Expression, len(info.Locals))
		for i, entry := range info.Locals {
			getters[i] = getter(identifier(unistring.NewFromString(entry.Local)))
		}
		w.awaits, w.strict, w.variables, w.local = topLevelAwait, true, &function.DeclarationList, true
		// Async generators are marked before the first yield, since a module in a cycle may call them before this one runs.
		w.body(&function.Body.List, func() []ast.Statement {
			return []ast.Statement{run(&ast.YieldExpression{Argument: list(getters...)})}
		})
		function.Body.List = append([]ast.Statement{run(&ast.StringLiteral{Literal: `"use strict"`})}, function.Body.List...)
		function.Async, function.Generator = false, true
		w.tree.Body = enclosedBy(function, len(info.Imports) > 0, importsParameter, metaParameter, awaitParameter)
	})
}
