package lower

import (
	"slices"
	"strconv"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// optionalChain visits a chain, which is what slot holds or deletes. goja leaves values on its stack when it skips a
// call that has spread arguments or whose callee is a call, and soon crashes. Returning from a function clears them,
// so such a chain runs in an arrow. One that suspends cannot, and is spelled out as a condition.
func (w *walker) optionalChain(n *ast.OptionalChain, slot *ast.Expression) {
	before := w.suspensions
	w.expression(&n.Expression)
	switch {
	case !skipsUnevenly(n.Expression, false):
	case w.suspensions == before:
		*slot = call(n.Idx0(), getter(*slot))
	default:
		skipped := ast.Expression(&ast.UnaryExpression{Operator: token.VOID, Idx: nowhere, Operand: numberLiteral(0)})
		test, taken := w.unchain(&n.Expression), n.Expression
		if deletion, ok := (*slot).(*ast.UnaryExpression); ok {
			deletion.Operand = taken
			skipped, taken = &ast.BooleanLiteral{Idx: nowhere, Value: true}, deletion
		}
		*slot = &ast.ConditionalExpression{Test: test, Consequent: skipped, Alternate: taken}
	}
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

// unguardCallee makes "(a?.b)(...c)" into "a.b(...c)", where goja would skip unevenly. Both throw a TypeError if
// there is no a.
func unguardCallee(n *ast.CallExpression) {
	chain, ok := n.Callee.(*ast.OptionalChain)
	if !ok || !slices.ContainsFunc(n.ArgumentList, isSpread) && !skipsUnevenly(chain.Expression, false) {
		return
	}
	n.Callee = chain.Expression
	for link := &n.Callee; link != nil; {
		switch n := (*link).(type) {
		case *ast.Optional:
			*link = n.Expression
		case *ast.CallExpression:
			link = &n.Callee
		default:
			link = objectOf(n)
		}
	}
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
			Operator: token.EQUAL, Left: assignment(variable, n.Expression), Right: &ast.NullLiteral{Idx: nowhere},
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
	return &ast.BooleanLiteral{Idx: nowhere}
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
		return &ast.ThisExpression{Idx: nowhere}
	}
	variable := w.temporary()
	*object = assignment(variable, *object)
	return variable
}

// temporary declares a variable, which no source can spell, in the function that is being visited.
func (w *walker) temporary() *ast.Identifier {
	variable := identifier(unistring.String("%link" + strconv.Itoa(len(*w.variables))))
	*w.variables = append(*w.variables, &ast.VariableDeclaration{Var: nowhere, List: []*ast.Binding{{Target: variable}}})
	return variable
}
