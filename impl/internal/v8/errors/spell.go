package errors

import (
	"strings"

	"github.com/dop251/goja/ast"
)

// spell writes an expression as V8 does in a message.
func spell(expr ast.Expression) string {
	switch n := expr.(type) {
	case *ast.Identifier:
		return n.Name.String()
	case *ast.ThisExpression:
		return "this"
	case *ast.NullLiteral:
		return "null"
	case *ast.BooleanLiteral:
		return n.Literal
	case *ast.NumberLiteral:
		return n.Literal
	case *ast.RegExpLiteral:
		return n.Literal
	case *ast.StringLiteral:
		return `"` + n.Value.String() + `"`
	case *ast.ArrayLiteral:
		return "[" + spellAll(n.Value, ",") + "]"
	case *ast.ObjectLiteral:
		return "{" + strings.Repeat("(intermediate value)", len(n.Value)) + "}"
	case *ast.SequenceExpression:
		return "(" + spellAll(n.Sequence, " , ") + ")"
	case *ast.BinaryExpression:
		return "(" + spell(n.Left) + " " + n.Operator.String() + " " + spell(n.Right) + ")"
	case *ast.UnaryExpression:
		operator := n.Operator.String()
		if isIdentifier(operator) {
			operator += " "
		}
		return "(" + operator + spell(n.Operand) + ")"
	case *ast.ConditionalExpression:
		return strings.Repeat("(intermediate value)", 3)
	case *ast.CallExpression:
		return spell(n.Callee) + "(...)"
	case *ast.Optional:
		return spell(n.Expression)
	case *ast.OptionalChain:
		return spell(n.Expression)
	}
	return spellMember(expr)
}

func spellMember(expr ast.Expression) string {
	object, name := member(expr)
	if object == nil {
		return "(intermediate value)"
	}
	dot, bracket := ".", "["
	if _, optional := object.(*ast.Optional); optional {
		dot, bracket = "?.", "?.["
	}
	if index, ok := expr.(*ast.BracketExpression); ok && name == "" {
		return spell(object) + bracket + spell(index.Member) + "]"
	}
	return spell(object) + dot + name
}

func spellAll(list []ast.Expression, separator string) string {
	texts := make([]string, len(list))
	for i, expr := range list {
		texts[i] = spell(expr)
	}
	return strings.Join(texts, separator)
}

// member splits a.b into a and "b". For a plain name the object is nil.
func member(expr ast.Expression) (object ast.Expression, name string) {
	switch n := expr.(type) {
	case *ast.Identifier:
		return nil, n.Name.String()
	case *ast.DotExpression:
		return n.Left, n.Identifier.Name.String()
	case *ast.PrivateDotExpression:
		return n.Left, "#" + n.Identifier.Name.String()
	case *ast.BracketExpression:
		if key, ok := n.Member.(*ast.StringLiteral); ok {
			return n.Left, key.Value.String()
		}
		return n.Left, ""
	case *ast.Optional:
		return member(n.Expression)
	case *ast.OptionalChain:
		return member(n.Expression)
	}
	return nil, ""
}
