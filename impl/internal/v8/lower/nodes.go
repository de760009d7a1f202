package lower

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// nowhere is the index of generated nodes that stand for no code. It lies in the wrapper, if there is one.
const nowhere file.Idx = 1

func identifier(name unistring.String) *ast.Identifier {
	return &ast.Identifier{Name: name, Idx: nowhere}
}

func stringLiteral(value unistring.String) ast.Expression {
	return &ast.StringLiteral{Idx: nowhere, Value: value}
}

func numberLiteral(value int) ast.Expression {
	return &ast.NumberLiteral{Idx: nowhere, Value: int64(value)}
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
	return &ast.ReturnStatement{Return: nowhere, Argument: value}
}

func assignment(target, value ast.Expression) ast.Expression {
	return &ast.AssignExpression{Operator: token.ASSIGN, Left: target, Right: value}
}

func list(items ...ast.Expression) ast.Expression {
	return &ast.ArrayLiteral{LeftBracket: nowhere, RightBracket: nowhere, Value: items}
}

func block(list ...ast.Statement) *ast.BlockStatement {
	return &ast.BlockStatement{LeftBrace: nowhere, List: list, RightBrace: nowhere}
}

func declare(keyword token.Token, target ast.BindingTarget, value ast.Expression) ast.Statement {
	list := []*ast.Binding{{Target: target, Initializer: value}}
	return &ast.LexicalDeclaration{Idx: nowhere, Token: keyword, List: list}
}

func parameters(names ...unistring.String) *ast.ParameterList {
	list := &ast.ParameterList{Opening: nowhere, Closing: nowhere}
	for _, name := range names {
		list.List = append(list.List, &ast.Binding{Target: identifier(name)})
	}
	return list
}

// getter builds "() => value".
func getter(value ast.Expression) ast.Expression {
	return &ast.ArrowFunctionLiteral{
		Start: nowhere, End: nowhere, ParameterList: parameters(), Body: &ast.ExpressionBody{Expression: value},
	}
}
