package lower

import (
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// This file lowers scripts whose variables are not where goja would put them.

const (
	scopeName      = "%scope"
	contextName    = "%context"
	completionName = "%completion"
	thisName       = "%this"
)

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
			u.functions, u.hoisted = append(u.functions, n.Function.Name.Name), append(u.hoisted, initialise(n.Function.Name, n.Function))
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

// Scoped compiles p again so that its globals are the properties of an object, since a runtime has only one global
// object. Running the result gives a function of that object, which returns a function of the context. Calling that
// one, with the context's global as this, runs p and returns what p would have.
//
// The context has these methods:
//
//	declare(strict, variables, lexicals)  comes first; each lexical is [name, get, set]
//	receiver(value)                       gives what this stands for
//	indirect(value)                       gives what eval stands for where it is not called directly
//	probe(name), probed(value)            go before and after "typeof name"; the second returns its argument
func Scoped(p *Program) (*Program, error) {
	return compile(p.Source, p.Goal, func(w *walker) {
		Visitor(redirectGlobals).Children(w.tree.Program)
		u := w.undeclared()
		var variables, lexicals []ast.Expression
		for _, name := range slices.Concat(u.variables, u.functions) {
			variables = append(variables, stringLiteral(name))
		}
		for _, statement := range u.rest {
			if _, isVariable := statement.(*ast.VariableStatement); !isVariable {
				parse.DeclaredNames(statement, func(id *ast.Identifier) {
					lexicals = append(lexicals, list(stringLiteral(id.Name), getter(id), setter(id.Name)))
				})
			}
		}
		editAll(keepCompletion, u.rest)
		body := slices.Concat(u.directives, []ast.Statement{
			declare(token.LET, identifier(completionName), nil),
			run(askContext("declare", &ast.BooleanLiteral{Value: w.strict}, list(variables...), list(lexicals...))),
		}, u.hoisted, u.rest, []ast.Statement{returns(identifier(completionName))})
		w.tree.Body = enclosedBy(&ast.FunctionLiteral{ParameterList: parameters(contextName), Body: block(body...)}, true, scopeName)
	})
}

func askContext(method unistring.String, args ...ast.Expression) ast.Expression {
	return call(nowhere, member(identifier(contextName), method), args...)
}

// keepCompletion makes the statements that give a script its value store it.
func keepCompletion(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.ExpressionStatement:
		return run(assignment(identifier(completionName), detached(n.Expression)))
	case *ast.TryStatement:
		edit(keepCompletion, &n.Body)
		edit(keepCompletion, &n.Catch)
	case ast.Expression:
	default:
		Visitor(keepCompletion).Children(node)
	}
	return node
}

// redirectGlobals patches what a with statement cannot redirect, or redirects wrongly.
func redirectGlobals(node ast.Node) ast.Node {
	Visitor(redirectGlobals).Children(node)
	// The real eval would run in the main context, if it were read as a value.
	reads := Visitor(func(read ast.Node) ast.Node {
		if id, ok := read.(*ast.Identifier); ok && id.Name == "eval" {
			return askContext("indirect", id)
		}
		return read
	})
	switch n := node.(type) {
	case *ast.ThisExpression:
		return askContext("receiver", n)
	case *ast.UnaryExpression:
		if id, ok := n.Operand.(*ast.Identifier); ok && n.Operator == token.TYPEOF {
			probe := []ast.Expression{askContext("probe", stringLiteral(id.Name)), n}
			return askContext("probed", &ast.SequenceExpression{Sequence: probe})
		}
	case *ast.CallExpression:
		if id, ok := n.Callee.(*ast.Identifier); ok && id.Name != "eval" && !parse.IsImport(id) {
			n.Callee = detached(id)
		}
		editAll(reads, n.ArgumentList)
	case *ast.Binding:
		reads.expressions(&n.Initializer)
	case *ast.AssignExpression:
		reads.expressions(&n.Right)
	case *ast.SequenceExpression, *ast.DotExpression, *ast.Optional, *ast.ReturnStatement, *ast.ExpressionBody,
		*ast.BinaryExpression, *ast.ConditionalExpression, *ast.ArrayLiteral:
		reads.Children(n)
	}
	return node
}
