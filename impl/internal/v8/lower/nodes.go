package lower

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// nowhere is the index of nodes that stand for no text, and the zero value.
const nowhere = parse.Nowhere

func identifier(name unistring.String) *ast.Identifier {
	return &ast.Identifier{Name: name}
}

func stringLiteral(value unistring.String) ast.Expression {
	return &ast.StringLiteral{Value: value}
}

func numberLiteral(value int) ast.Expression {
	return &ast.NumberLiteral{Value: int64(value)}
}

func member(object ast.Expression, name unistring.String) ast.Expression {
	return &ast.DotExpression{Left: object, Identifier: ast.Identifier{Name: name, Idx: object.Idx0()}}
}

// call builds a call that stack traces show at the given index.
func call(at file.Idx, callee ast.Expression, args ...ast.Expression) *ast.CallExpression {
	return &ast.CallExpression{Callee: callee, LeftParenthesis: at, ArgumentList: args, RightParenthesis: at}
}

// helper builds a call of one of the engine's helpers.
func helper(at file.Idx, name unistring.String, args ...ast.Expression) *ast.CallExpression {
	return call(at, member(&ast.Identifier{Name: Helpers, Idx: at}, name), args...)
}

// asyncHelper builds a call of one of the helpers that the engine loads on first use.
func asyncHelper(at file.Idx, name unistring.String, args ...ast.Expression) *ast.CallExpression {
	return call(at, member(member(&ast.Identifier{Name: Helpers, Idx: at}, "async"), name), args...)
}

func run(expression ast.Expression) ast.Statement {
	return &ast.ExpressionStatement{Expression: expression}
}

func returns(value ast.Expression) ast.Statement {
	return &ast.ReturnStatement{Argument: value}
}

func assignment(target, value ast.Expression) ast.Expression {
	return &ast.AssignExpression{Operator: token.ASSIGN, Left: target, Right: value}
}

func list(items ...ast.Expression) ast.Expression {
	return &ast.ArrayLiteral{Value: items}
}

func block(list ...ast.Statement) *ast.BlockStatement {
	return &ast.BlockStatement{List: list}
}

func declare(keyword token.Token, target ast.BindingTarget, value ast.Expression) ast.Statement {
	list := []*ast.Binding{{Target: target, Initializer: value}}
	return &ast.LexicalDeclaration{Token: keyword, List: list}
}

func parameters(names ...unistring.String) *ast.ParameterList {
	list := &ast.ParameterList{}
	for _, name := range names {
		list.List = append(list.List, &ast.Binding{Target: identifier(name)})
	}
	return list
}

// getter builds "() => value".
func getter(value ast.Expression) *ast.ArrowFunctionLiteral {
	return &ast.ArrowFunctionLiteral{ParameterList: parameters(), Body: &ast.ExpressionBody{Expression: value}}
}

// setter builds "(value) => name = value".
func setter(name unistring.String) ast.Expression {
	arrow := getter(assignment(identifier(name), identifier("%value")))
	arrow.ParameterList = parameters("%value")
	return arrow
}

// detached keeps a function from taking a name, a callee from taking a receiver, and a constant from being folded.
func detached(value ast.Expression) ast.Expression {
	return &ast.SequenceExpression{Sequence: []ast.Expression{&ast.NullLiteral{Idx: value.Idx0()}, value}}
}

func undefined() ast.Expression {
	return &ast.UnaryExpression{Operator: token.VOID, Operand: numberLiteral(0)}
}

// initialise builds "var target = value", which declares nothing by itself and leaves a script's value as it is.
func initialise(target ast.BindingTarget, value ast.Expression) ast.Statement {
	return &ast.VariableStatement{List: []*ast.Binding{{Target: target, Initializer: value}}}
}

// quietly evaluates an expression, and leaves a script's value as it is.
func quietly(value ast.Expression) ast.Statement {
	return initialise(&ast.ObjectPattern{}, list(value))
}

// enclosedBy builds "function (names) { with (names[0]) return inner }".
func enclosedBy(inner *ast.FunctionLiteral, dynamic bool, names ...unistring.String) []ast.Statement {
	body := returns(inner)
	if dynamic {
		body = &ast.WithStatement{Object: identifier(names[0]), Body: body}
	}
	return []ast.Statement{run(&ast.FunctionLiteral{ParameterList: parameters(names...), Body: block(body)})}
}
