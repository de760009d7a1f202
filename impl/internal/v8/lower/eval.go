package lower

import (
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

const thisName = "%this"

// undeclared is a lowered script that no longer declares its variables and functions, so that assigning them reaches
// whatever has their names.
type undeclared struct {
	variables, functions      []unistring.String
	directives, hoisted, rest []ast.Statement
}

func (w *walker) undeclared() (u undeclared) {
	w.script()
	for _, declaration := range w.tree.DeclarationList {
		parse.DeclaredNames(declaration, func(id *ast.Identifier) { u.variables = append(u.variables, id.Name) })
	}
	w.tree.DeclarationList = nil
	u.directives, _, _ = splitDirectives(w.tree.Body)
	for _, statement := range w.tree.Body {
		if n, ok := statement.(*ast.FunctionDeclaration); ok {
			u.functions = append(u.functions, n.Function.Name.Name)
			u.hoisted = append(u.hoisted, initialise(n.Function.Name, n.Function))
			n.Function.Name = nil
		} else {
			u.rest = append(u.rest, statement)
		}
	}
	return u
}

// Eval compiles the code of an eval, in two parts. goja's own eval has to run the stub first, which declares the
// variables where they belong and gives an arrow function that returns "this". The program's first call, of the helper
// "adopt", must then put it in the scope of that arrow, and "adopted" must give the arrow.
//
// Code that needs more from that scope than names gets no program, and goja runs its text as it is.
func Eval(src parse.Source, strict bool) (stub string, program *Program, err error) {
	goal := parse.Goal{Kind: parse.Eval, Strict: strict}
	program, err = compile(src, goal, func(w *walker) {
		u := w.undeclared()
		var text strings.Builder
		if w.strict {
			text.WriteString(`"use strict";`)
		}
		for _, name := range u.variables {
			text.WriteString("var " + name.String() + ";")
		}
		for _, name := range u.functions {
			text.WriteString("function " + name.String() + "() {}")
		}
		// The mention of eval keeps the variables of strict code within reach of their names.
		stub = text.String() + "(never) => never ? eval() : this"
		// The block's scope lies within the adopted one, so that has to come first.
		adopt := helper(nowhere, "adopt")
		this := []ast.Statement{declare(token.CONST, identifier(thisName), helper(nowhere, "adopted"))}
		w.tree.Body = append(slices.Clip(u.directives), quietly(adopt), block(slices.Concat(this, u.hoisted, u.rest)...))
	})
	if err != nil {
		_, err = parse.Parse(src, goal)
		return src.Text, nil, err
	}
	return stub, program, nil
}
