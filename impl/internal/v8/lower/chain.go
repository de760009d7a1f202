package lower

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// optionalChain takes a chain, or its deletion. goja leaves values on its stack when it skips a call that has spread
// arguments or whose callee is a call, and soon crashes. Such a chain is spelled out as a condition.
func (w *walker) optionalChain(n *ast.OptionalChain, deletion *ast.UnaryExpression) ast.Expression {
	w.visit.Children(n)
	var whole ast.Expression = n
	skipped, taken := undefined(), &whole
	if deletion != nil {
		whole, skipped, taken = deletion, &ast.BooleanLiteral{Value: true}, &deletion.Operand
	}
	if !skipsUnevenly(n.Expression, false) {
		return whole
	}
	return w.withTemporaries(func() ast.Expression {
		test := w.unchain(&n.Expression)
		*taken = n.Expression
		return &ast.ConditionalExpression{Test: test, Consequent: skipped, Alternate: whole}
	})
}

// skipsUnevenly follows a chain from its end, and reports whether it meets a "?." after passing such a call.
func skipsUnevenly(link ast.Expression, passed bool) bool {
	if object := objectOf(link); object != nil {
		return skipsUnevenly(*object, passed)
	}
	switch n := link.(type) {
	case *ast.Optional:
		return passed || skipsUnevenly(n.Expression, false)
	case *ast.CallExpression:
		callee := n.Callee
		if optional, ok := callee.(*ast.Optional); ok {
			callee = optional.Expression
		}
		passed = passed || slices.ContainsFunc(n.ArgumentList, isSpread)
		if inner, ok := callee.(*ast.CallExpression); ok {
			return passed && callee != n.Callee || skipsUnevenly(inner, true)
		}
		return skipsUnevenly(n.Callee, passed)
	}
	return false
}

// callOfChain takes "(a?.b)(...c)", where goja would skip unevenly. Without an a, b is read from an empty object.
func (w *walker) callOfChain(n *ast.CallExpression, chain *ast.OptionalChain) ast.Expression {
	w.visit.Children(chain)
	editAll(w.visit, n.ArgumentList)
	return w.withTemporaries(func() ast.Expression {
		object, skipped := objectOf(chain.Expression), w.temporary()
		test, empty := w.unchain(object), &ast.ObjectLiteral{Value: []ast.Property{
			&ast.PropertyKeyed{Key: stringLiteral("__proto__"), Kind: ast.PropertyKindValue, Value: &ast.NullLiteral{}},
		}}
		*object = &ast.ConditionalExpression{Test: assignment(skipped, test), Consequent: empty, Alternate: *object}
		if index, ok := chain.Expression.(*ast.BracketExpression); ok {
			index.Member = &ast.ConditionalExpression{Test: skipped, Consequent: undefined(), Alternate: index.Member}
		}
		n.Callee = chain.Expression
		return n
	})
}

// unchain replaces what stands before each "?." by a variable. It gives the test that assigns those in turn, and is
// true as soon as one is null or undefined.
func (w *walker) unchain(link *ast.Expression) ast.Expression {
	if object := objectOf(*link); object != nil {
		return w.unchain(object)
	}
	switch n := (*link).(type) {
	case *ast.Optional:
		earlier, variable := w.unchain(&n.Expression), w.temporary()
		*link = variable
		return &ast.BinaryExpression{Operator: token.LOGICAL_OR, Left: earlier, Right: &ast.BinaryExpression{
			Operator: token.EQUAL, Left: assignment(variable, n.Expression), Right: &ast.NullLiteral{},
		}}
	case *ast.CallExpression:
		optional, _ := n.Callee.(*ast.Optional)
		test := w.unchain(&n.Callee)
		if optional != nil && objectOf(optional.Expression) != nil {
			n.Callee = member(n.Callee, "call")
			n.ArgumentList = slices.Insert(n.ArgumentList, 0, w.keepReceiver(objectOf(optional.Expression)))
		}
		return test
	}
	return &ast.BooleanLiteral{}
}

// objectOf gives the place of a in a.b, a.#b or a[b], and otherwise nil.
func objectOf(access ast.Expression) *ast.Expression {
	switch n := access.(type) {
	case *ast.DotExpression:
		return &n.Left
	case *ast.PrivateDotExpression:
		return &n.Left
	case *ast.BracketExpression:
		return &n.Left
	}
	return nil
}

// keepReceiver gives an expression for the "this" of a method that is read from object.
func (w *walker) keepReceiver(object *ast.Expression) ast.Expression {
	if _, ok := (*object).(*ast.SuperExpression); ok {
		return &ast.ThisExpression{}
	}
	variable := w.temporary()
	*object = assignment(variable, *object)
	return variable
}

func isSpread(argument ast.Expression) bool {
	_, ok := argument.(*ast.SpreadElement)
	return ok
}
