package lower

import (
	"strconv"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// A module's body and an async generator both become plain generators that yield what they await. An async
// generator's own yields are wrapped by the engine's "emit" helper, to tell them apart. Its function is then marked,
// as soon as it exists, with the prototypes whose next, throw and return drive it. It stays the function that the
// program wrote, so "this", "super", "arguments" and its parameters need no patch.

func isAsyncGenerator(n *ast.FunctionLiteral) bool { return n.Async && n.Generator }

// nameMarked passes to a call of the "mark" helper the name that its anonymous function would have been given.
func nameMarked(mark, target ast.Expression) {
	var name unistring.String
	switch target := target.(type) {
	case *ast.Identifier:
		name = target.Name
	case *ast.StringLiteral:
		name = target.Value
	}
	n := mark.(*ast.CallExpression)
	n.ArgumentList = append(n.ArgumentList, stringLiteral(name))
}

// markMethods builds the class elements that mark a class's async generator methods. A private method can only be
// reached through an object that has it, so a hidden field marks that.
func markMethods(methods []*ast.MethodDefinition) []ast.ClassElement {
	this := &ast.ThisExpression{Idx: nowhere}
	elements := []ast.ClassElement{&ast.ClassStaticBlock{Static: nowhere, Block: block(
		run(asyncHelper(nowhere, "markMethods", this)),
		run(asyncHelper(nowhere, "markMethods", member(this, "prototype"))),
	)}}
	for i, method := range methods {
		if name, ok := method.Key.(*ast.PrivateIdentifier); ok {
			elements = append(elements, &ast.FieldDefinition{
				Idx:         nowhere,
				Key:         &ast.PrivateIdentifier{Identifier: *identifier(unistring.String("%" + strconv.Itoa(i)))},
				Initializer: asyncHelper(nowhere, "mark", &ast.PrivateDotExpression{Left: this, Identifier: *name}),
				Static:      method.Static,
			})
		}
	}
	return elements
}

func (w *walker) lowerAwait(n *ast.AwaitExpression) ast.Expression {
	switch w.awaits {
	case nativeAwait:
		return n
	case forbiddenAwait:
		w.fail(w.tokenAt(n.Await), "Unexpected reserved word")
	}
	return w.suspend(n.Await, n.Argument, false)
}

// suspend builds a yield of one value to await, or of all that a helper's generator awaits.
func (w *walker) suspend(at file.Idx, operand ast.Expression, delegate bool) ast.Expression {
	if w.awaits == topLevelAwait {
		w.module.HasTLA = true
		operand = call(at, &ast.Identifier{Name: awaitParameter, Idx: at}, operand, numberLiteral(w.offset(at)))
	}
	return &ast.YieldExpression{Yield: at, Argument: operand, Delegate: delegate}
}

func (w *walker) lowerYield(n *ast.YieldExpression) {
	switch {
	case n.Delegate && n.Argument == nil: // goja's parser lets this pass.
		star := scan(w.Text, w.tokenAt(n.Yield).end())
		panic(w.unexpected(star.peek()))
	case w.awaits != generatorAwait:
	case n.Delegate:
		n.Argument = asyncHelper(n.Yield, "delegate", n.Argument)
	default:
		n.Argument = asyncHelper(n.Yield, "emit", &ast.YieldExpression{Yield: n.Yield, Argument: n.Argument})
	}
}

// lowerForAwait replaces a loop, which is in slot, and whose labels start at outer:
//
//	{ const i = iterate(SOURCE);
//	  try { LABELS: while (yield* i.step()) { TARGET = i.value; BODY } }
//	  catch (error) { yield* i.abort(error) } finally { yield* i.close() } }
func (w *walker) lowerForAwait(n *ast.ForOfStatement, slot, outer *ast.Statement) {
	const iteration, thrown = "%iteration", "%error"
	at := n.Source.Idx0()
	field := func(name unistring.String) ast.Expression {
		return member(&ast.Identifier{Name: iteration, Idx: at}, name)
	}
	await := func(method unistring.String, args ...ast.Expression) ast.Expression {
		return w.suspend(at, call(at, field(method), args...), true)
	}
	*slot = &ast.WhileStatement{While: n.For, Test: await("step"), Body: block(assign(n.Into, field("value")), n.Body)}
	*outer = block(
		declare(token.CONST, identifier(iteration), asyncHelper(at, "iterate", n.Source)),
		&ast.TryStatement{
			Try:  n.For,
			Body: block(*outer),
			Catch: &ast.CatchStatement{
				Catch: n.For, Parameter: identifier(thrown), Body: block(run(await("abort", identifier(thrown)))),
			},
			Finally: block(run(await("close"))),
		},
	)
}

// assign builds the statement that gives a loop's variable its value.
func assign(into ast.ForInto, value ast.Expression) ast.Statement {
	switch into := into.(type) {
	case *ast.ForDeclaration:
		if into.IsConst {
			return declare(token.CONST, into.Target, value)
		}
		return declare(token.LET, into.Target, value)
	case *ast.ForIntoVar:
		list := []*ast.Binding{{Target: into.Binding.Target, Initializer: value}}
		return &ast.VariableStatement{Var: nowhere, List: list}
	default:
		return run(assignment(into.(*ast.ForIntoExpression).Expression, value))
	}
}
