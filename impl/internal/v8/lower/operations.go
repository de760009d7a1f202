package lower

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// operation lowers the nodes that need no scope of their own.
func (w *walker) operation(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.CallExpression:
		return w.call(n)
	case *ast.BinaryExpression:
		return w.binary(n)
	case *ast.AssignExpression:
		return w.assign(n)
	case *ast.UnaryExpression:
		return w.unary(n)
	case *ast.Binding:
		edit(w.visit, &n.Target)
		w.named(n.Target, &n.Initializer)
	case *ast.PropertyShort:
		w.named(&n.Name, &n.Initializer)
	case *ast.ForIntoExpression:
		w.assignable(&n.Expression, "Invalid left-hand side in for-loop")
	case *ast.OptionalChain:
		return w.optionalChain(n, nil)
	case *ast.TemplateLiteral:
		w.callee(&n.Tag)
		editAll(w.visit, n.Expressions)
	case *ast.NumberLiteral:
		if _, isBig := n.Value.(*big.Int); isBig {
			return detached(n) // goja would fold what must throw, or takes for ever.
		}
	case *ast.RegExpLiteral:
		if w.withDepth == 0 { // goja lacks two flags, and would compile it at once.
			return helper(n.Idx, "regexp",
				stringLiteral(unistring.NewFromString(n.Pattern)), stringLiteral(unistring.NewFromString(n.Flags)))
		}
	case *ast.ThisExpression:
		if w.topLevel && w.kind == parse.Eval {
			return call(n.Idx, &ast.Identifier{Name: thisName, Idx: n.Idx})
		}
	case *ast.MetaProperty:
		if n.Meta.Name == "import" {
			return call(n.Idx, &ast.Identifier{Name: metaParameter, Idx: n.Idx})
		}
		return w.newTarget(n)
	case *ast.AwaitExpression:
		w.visit.Children(n)
		return w.await(n)
	case *ast.YieldExpression:
		w.visit.Children(n)
		w.yield(n)
	default:
		w.visit.Children(n)
	}
	return node
}

func (w *walker) call(n *ast.CallExpression) ast.Expression {
	if chain, ok := n.Callee.(*ast.OptionalChain); ok && objectOf(chain.Expression) == nil {
		n.Callee = detached(chain)
	} else if ok && skipsUnevenly(chain.Expression, slices.ContainsFunc(n.ArgumentList, isSpread)) {
		return w.callOfChain(n, chain)
	}
	w.callee(&n.Callee)
	editAll(w.visit, n.ArgumentList)
	id, ok := n.Callee.(*ast.Identifier)
	switch {
	case !ok:
	case parse.IsImport(id):
		n.Callee = helper(id.Idx, "importer", w.referrer(), &ast.BooleanLiteral{Value: id.Name != "import"})
	case id.Name == "eval" && len(n.ArgumentList) == 1 && !isSpread(n.ArgumentList[0]) && w.withDepth == 0:
		n.ArgumentList[0] = helper(id.Idx, "code", n.ArgumentList[0], id, &ast.BooleanLiteral{Value: w.strict})
		return helper(id.Idx, "evaluated", n)
	}
	return n
}

func (w *walker) referrer() ast.Expression {
	return stringLiteral(unistring.NewFromString(cmp.Or(w.Referrer, w.Name)))
}

// callee visits what is called. An import is a property of the object in the module's with statement, which a
// plain call would pass as "this".
func (w *walker) callee(slot *ast.Expression) {
	if optional, ok := (*slot).(*ast.Optional); ok {
		slot = &optional.Expression
		if chain, ok := (*slot).(*ast.OptionalChain); ok {
			*slot = chain.Expression // goja crashes on "(a?.b)?.()", which means the same without the parentheses.
		}
	}
	w.visit.expressions(slot)
	if id, ok := (*slot).(*ast.Identifier); ok && w.imported[id.Name] {
		*slot = detached(id)
	}
}

// longestRun bounds the operators that goja sees in a row. For each of them it walks all those before.
const longestRun = 64

func (w *walker) binary(n *ast.BinaryExpression) ast.Expression {
	for link, run := n, 1; link != nil && run <= longestRun; run++ {
		left, _ := link.Left.(*ast.BinaryExpression)
		if left != nil && run == longestRun {
			link.Left = &ast.SequenceExpression{Sequence: []ast.Expression{&ast.NullLiteral{Idx: link.Right.Idx0()}, left}}
		}
		link = left
	}
	w.visit.Children(n)
	switch n.Operator {
	case token.EXPONENT:
		if w.withDepth == 0 {
			return helper(n.Right.Idx0(), "pow", n.Left, n.Right)
		}
	case token.IN, token.INSTANCEOF:
		n.Right = detached(n.Right) // goja would fold constants to an error in its own words.
	}
	return n
}

// assignable visits what is assigned to. V8 evaluates a call there, and then throws.
func (w *walker) assignable(slot *ast.Expression, message unistring.String) {
	_, isCall := (*slot).(*ast.CallExpression)
	if w.visit.expressions(slot); isCall {
		*slot = member(helper((*slot).Idx0(), "unassignable", stringLiteral(message), *slot), "")
	}
}

func (w *walker) assign(n *ast.AssignExpression) ast.Expression {
	if w.assignable(&n.Left, "Invalid left-hand side in assignment"); n.ParenthesizedLeft {
		w.named(nil, &n.Right)
	} else {
		w.named(n.Left, &n.Right)
	}
	if n.Operator != token.EXPONENT || w.withDepth > 0 || strings.HasPrefix(w.Name, "node:") { // The helper uses it.
		return n
	}
	power := func() ast.Expression {
		return assignment(n.Left, helper(n.Right.Idx0(), "pow", w.readAgain(n.Left), n.Right))
	}
	if objectOf(n.Left) == nil {
		return power()
	}
	return w.withTemporaries(power)
}

// readAgain gives an expression that reads what target, evaluated just before, refers to.
func (w *walker) readAgain(target ast.Expression) ast.Expression {
	keep := func(slot *ast.Expression) ast.Expression {
		if _, ok := (*slot).(*ast.SuperExpression); ok {
			return *slot
		}
		return w.keepReceiver(slot)
	}
	switch n := target.(type) {
	case *ast.DotExpression:
		return &ast.DotExpression{Left: keep(&n.Left), Identifier: n.Identifier}
	case *ast.PrivateDotExpression:
		return &ast.PrivateDotExpression{Left: keep(&n.Left), Identifier: n.Identifier}
	case *ast.BracketExpression:
		return &ast.BracketExpression{Left: keep(&n.Left), Member: keep(&n.Member), LeftBracket: n.LeftBracket}
	}
	return target
}

func (w *walker) unary(n *ast.UnaryExpression) ast.Expression {
	switch chain, isChain := n.Operand.(*ast.OptionalChain); {
	case isChain && n.Operator == token.DELETE:
		return w.optionalChain(chain, n)
	case n.Operator == token.DELETE:
		w.visit.Children(n)
		if index, ok := n.Operand.(*ast.BracketExpression); ok && w.local && w.withDepth == 0 {
			index.Member = helper(index.LeftBracket, "shed", w.keepReceiver(&index.Left), index.Member)
		}
	case n.Operator != token.INCREMENT && n.Operator != token.DECREMENT:
		w.visit.Children(n)
	case n.Postfix:
		w.assignable(&n.Operand, "Invalid left-hand side expression in postfix operation")
	default:
		w.assignable(&n.Operand, "Invalid left-hand side expression in prefix operation")
	}
	return n
}
