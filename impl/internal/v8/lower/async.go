package lower

import (
	"strconv"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// A module's body and an async generator both become plain generators that yield what they await. An async
// generator's own yields are wrapped by the engine's "emit" helper, to tell them apart. Its function is then marked,
// as soon as it exists, with the prototypes whose next, throw and return drive it. It stays the function that the
// program wrote, so "this", "super", "arguments" and its parameters need no patch.

func isAsyncGenerator(n *ast.FunctionLiteral) bool { return n.Async && n.Generator }

// named visits a value that takes its name from its target if it is an anonymous function. The call of the "mark"
// helper would come between the two, so it is told the name.
func (w *walker) named(target ast.Expression, value *ast.Expression) {
	function, ok := (*value).(*ast.FunctionLiteral)
	anonymous := ok && isAsyncGenerator(function) && function.Name == nil
	if w.visit.expressions(value); !anonymous {
		return
	}
	var name unistring.String
	switch target := target.(type) {
	case *ast.Identifier:
		name = target.Name
	case *ast.StringLiteral:
		name = target.Value
	case *ast.PrivateIdentifier:
		name = unistring.NewFromString("#" + target.Name.String())
	}
	*value = asyncHelper(function.Function, "mark", detached(function), stringLiteral(name))
}

// markMethods builds the class elements that mark a class's async generator methods. A private method can only be
// reached through an object that has it, so a hidden field marks that.
func markMethods(methods []*ast.MethodDefinition) []ast.ClassElement {
	this := &ast.ThisExpression{}
	elements := []ast.ClassElement{&ast.ClassStaticBlock{Block: block(
		run(asyncHelper(nowhere, "markMethods", this)),
		run(asyncHelper(nowhere, "markMethods", member(this, "prototype"))),
	)}}
	for i, method := range methods {
		if name, ok := method.Key.(*ast.PrivateIdentifier); ok {
			elements = append(elements, &ast.FieldDefinition{
				Key:         &ast.PrivateIdentifier{Identifier: *identifier(unistring.String("%" + strconv.Itoa(i)))},
				Initializer: asyncHelper(nowhere, "mark", &ast.PrivateDotExpression{Left: this, Identifier: *name}),
				Static:      method.Static,
			})
		}
	}
	return elements
}

func (w *walker) await(n *ast.AwaitExpression) ast.Expression {
	if w.awaits == nativeAwait {
		return n
	}
	return w.suspend(n.Await, n.Argument, false)
}

// suspend builds a yield of one value to await, or of all that a helper's generator awaits.
func (w *walker) suspend(at file.Idx, operand ast.Expression, delegate bool) ast.Expression {
	if w.awaits == topLevelAwait {
		w.tree.Module.HasTLA = true
		operand = call(at, &ast.Identifier{Name: awaitParameter, Idx: at}, operand, numberLiteral(parse.Offset(at)))
	}
	return &ast.YieldExpression{Yield: at, Argument: operand, Delegate: delegate}
}

func (w *walker) yield(n *ast.YieldExpression) {
	switch {
	case w.awaits != generatorAwait:
	case n.Delegate:
		n.Argument = asyncHelper(n.Yield, "delegate", n.Argument)
	default:
		n.Argument = asyncHelper(n.Yield, "emit", &ast.YieldExpression{Yield: n.Yield, Argument: n.Argument})
	}
}

// forAwait replaces a loop, and the label before it if there is one:
//
//	{ const i = iterate(SOURCE);
//	  try { LABEL: while (yield* i.step()) { TARGET = i.value; BODY } }
//	  catch (error) { yield* i.abort(error) } finally { yield* i.close() } }
func (w *walker) forAwait(n *ast.ForOfStatement, label *ast.LabelledStatement) ast.Statement {
	const iteration = "%iteration"
	at := n.Source.Idx0()
	field := func(name unistring.String) ast.Expression {
		return member(&ast.Identifier{Name: iteration, Idx: at}, name)
	}
	await := func(method unistring.String, args ...ast.Expression) ast.Expression {
		return w.suspend(at, call(at, field(method), args...), true)
	}
	loop := &ast.WhileStatement{While: n.For, Test: await("step"), Body: block(assign(n.Into, field("value")), n.Body)}
	return block(
		declare(token.CONST, identifier(iteration), asyncHelper(at, "iterate", n.Source)),
		&ast.TryStatement{
			Try:  n.For,
			Body: block(labelled(label, loop)),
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
		return initialise(into.Binding.Target, value)
	default:
		return run(assignment(into.(*ast.ForIntoExpression).Expression, value))
	}
}

func labelled(label *ast.LabelledStatement, loop ast.Statement) ast.Statement {
	if label == nil {
		return loop
	}
	label.Statement = loop
	return label
}
