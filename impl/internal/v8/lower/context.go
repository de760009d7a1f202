package lower

import (
	"reflect"
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// Names that no source can spell.
const (
	scopeName      = "%scope"
	contextName    = "%context"
	completionName = "%completion"
)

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
func Scoped(p *Program) (scoped *Program, err error) {
	u := &unit{Source: p.Source, wrapper: p.wrapper}
	err = u.attempt(func() {
		u.parse()
		u.patch()
		redirectGlobals(reflect.ValueOf(u.tree.Body))
		body := &ast.FunctionLiteral{Function: nowhere, ParameterList: parameters(contextName)}
		body.Body = scopedBody(u.tree)
		u.tree.DeclarationList = nil
		u.tree.Body = []ast.Statement{run(&ast.FunctionLiteral{
			Function: nowhere, ParameterList: parameters(scopeName),
			Body: block(&ast.WithStatement{With: nowhere, Object: identifier(scopeName), Body: returns(body)}),
		})}
		copied := *p
		copied.Code, scoped = u.generate(), &copied
	})
	return scoped, err
}

// detached keeps a function from taking a name, and a callee from taking a receiver.
func detached(value ast.Expression) ast.Expression {
	return &ast.SequenceExpression{Sequence: []ast.Expression{numberLiteral(0), value}}
}

func askContext(method unistring.String, args ...ast.Expression) ast.Expression {
	return call(nowhere, member(identifier(contextName), method), args...)
}

// scopedBody turns a script into a function body. The function declares none of the script's variables and
// functions, so that assigning them reaches the scope object.
func scopedBody(script *ast.Program) *ast.BlockStatement {
	var variables, lexicals []ast.Expression
	var directives, hoisted, rest []ast.Statement
	variable := func(name unistring.String) { variables = append(variables, stringLiteral(name)) }
	lexical := func(name unistring.String) {
		setter := getter(assignment(identifier(name), identifier("%value"))).(*ast.ArrowFunctionLiteral)
		setter.ParameterList = parameters("%value")
		lexicals = append(lexicals, list(stringLiteral(name), getter(identifier(name)), setter))
	}
	for _, declaration := range script.DeclarationList {
		eachName(declaration.List, variable)
	}
	strict := 0
	for i, statement := range script.Body {
		switch n := statement.(type) {
		case *ast.FunctionDeclaration:
			name := n.Function.Name
			variable(name.Name)
			n.Function.Name, hoisted = nil, append(hoisted, run(assignment(name, n.Function)))
			continue
		case *ast.ClassDeclaration:
			lexical(n.Class.Name.Name)
		case *ast.LexicalDeclaration:
			eachName(n.List, lexical)
		case *ast.ExpressionStatement:
			if i == len(directives) && !isNoDirective(n) {
				directives = append(directives, run(n.Expression))
				if text := n.Expression.(*ast.StringLiteral).Literal; text[1:len(text)-1] == "use strict" {
					strict = 1
				}
			}
		}
		rest = append(rest, statement)
	}
	keepCompletion(reflect.ValueOf(rest))
	prologue := []ast.Statement{
		declare(token.LET, identifier(completionName), nil),
		run(askContext("declare", numberLiteral(strict), list(variables...), list(lexicals...))),
	}
	return block(append(slices.Concat(directives, prologue, hoisted, rest), returns(identifier(completionName)))...)
}

// eachName calls fn for each name that the bindings declare.
func eachName(bindings []*ast.Binding, fn func(unistring.String)) {
	for _, binding := range bindings {
		boundNames(binding.Target, func(id *ast.Identifier) { fn(id.Name) })
	}
}

// eachChild calls fn with each element of a slice and each field of a node. Contexts are rare enough for reflection.
func eachChild(v reflect.Value, fn func(reflect.Value)) {
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		eachChild(v.Elem(), fn)
	case reflect.Slice:
		for i := range v.Len() {
			fn(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			// A DeclarationList repeats nodes of the body.
			if field := v.Type().Field(i); field.IsExported() && field.Name != "DeclarationList" {
				fn(v.Field(i))
			}
		}
	}
}

// keepCompletion makes the statements that give a script its value store it.
func keepCompletion(v reflect.Value) {
	switch n := v.Interface().(type) {
	case *ast.ExpressionStatement:
		n.Expression = assignment(identifier(completionName), detached(n.Expression))
	case *ast.TryStatement:
		keepCompletion(reflect.ValueOf(n.Body))
		keepCompletion(reflect.ValueOf(n.Catch))
	case ast.Expression:
	default:
		eachChild(v, keepCompletion)
	}
}

// redirectGlobals patches what a with statement cannot redirect, or redirects wrongly.
func redirectGlobals(v reflect.Value) {
	eachChild(v, redirectGlobals)
	switch n := v.Interface().(type) {
	case *ast.ThisExpression:
		v.Set(reflect.ValueOf(askContext("receiver", n)))
	case *ast.UnaryExpression:
		if id, ok := n.Operand.(*ast.Identifier); ok && n.Operator == token.TYPEOF {
			probe := []ast.Expression{askContext("probe", stringLiteral(id.Name)), n}
			v.Set(reflect.ValueOf(askContext("probed", &ast.SequenceExpression{Sequence: probe})))
		}
	case *ast.CallExpression:
		if id, ok := n.Callee.(*ast.Identifier); ok && id.Name != "eval" {
			n.Callee = detached(id)
		}
		for i, argument := range n.ArgumentList {
			// patchCode's generated argument must stay the real function, by which the engine knows it.
			if id, ok := argument.(*ast.Identifier); ok && id.Idx != nowhere {
				redirectEval(&n.ArgumentList[i])
			}
		}
	case *ast.SequenceExpression:
		redirectEval(&n.Sequence[len(n.Sequence)-1])
	case *ast.Binding:
		redirectEval(&n.Initializer)
	case *ast.AssignExpression:
		redirectEval(&n.Right)
	case *ast.DotExpression:
		redirectEval(&n.Left)
	case *ast.Optional:
		redirectEval(&n.Expression)
	case *ast.ReturnStatement:
		redirectEval(&n.Argument)
	}
}

// redirectEval patches eval where the source reads it as a value: the real function would run in the main context.
func redirectEval(read *ast.Expression) {
	if id, ok := (*read).(*ast.Identifier); ok && id.Name == "eval" {
		*read = askContext("indirect", id)
	}
}
