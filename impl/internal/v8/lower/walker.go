package lower

import (
	"slices"
	"strconv"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// walker lowers one tree, in one pass.
type walker struct {
	parse.Source
	tree     *parse.Tree
	kind     parse.Kind
	visit    Visitor // lower
	imported map[unistring.String]bool
	names    int // counts the names made up so far
	// withDepth counts the with statements around the node, any of which could hide Helpers. What goja does nearly
	// right is left to it there.
	withDepth int
	scope
}

// scope describes the function around a node.
type scope struct {
	awaits   awaitMode
	strict   bool
	topLevel bool       // outside any function but arrows
	target   *newTarget // of the nearest function that is no arrow; nil where it is always undefined
	// variables is its list of var declarations, and nil where there is none to add to, as among parameters.
	variables *[]*ast.VariableDeclaration
	local     bool // those are not global
	// setters must be declared before the current statement of its body.
	setters []ast.Statement
}

type awaitMode uint8

const (
	nativeAwait awaitMode = iota
	topLevelAwait
	generatorAwait // in an async generator
)

// thrown names the parameter of a generated catch clause.
const thrown = "%error"

func (w *walker) newName() unistring.String {
	w.names++
	return unistring.String("%" + strconv.Itoa(w.names))
}

// declareVariable declares a name in the function that is being visited.
func (w *walker) declareVariable(name unistring.String) {
	*w.variables = append(*w.variables, &ast.VariableDeclaration{List: []*ast.Binding{{Target: identifier(name)}}})
}

// temporary gives a new variable. Call it inside withTemporaries.
func (w *walker) temporary() *ast.Identifier {
	name := w.newName()
	w.declareVariable(name)
	return identifier(name)
}

// withTemporaries builds an expression. Where no function can hold variables for it, nothing can await or yield
// either, and an arrow does.
func (w *walker) withTemporaries(build func() ast.Expression) ast.Expression {
	if w.local {
		return build()
	}
	outer, arrow := w.scope, getter(nil)
	w.variables = &arrow.DeclarationList
	arrow.Body, w.scope = &ast.ExpressionBody{Expression: build()}, outer
	return call(nowhere, arrow)
}

func (w *walker) script() {
	w.variables = &w.tree.DeclarationList
	w.body(&w.tree.Body, nil)
}

// lower handles what has a scope or a list of statements, and leaves the rest to operation.
func (w *walker) lower(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.Identifier:
		if w.topLevel && n.Name == "arguments" && w.kind == parse.Module {
			n.Name = unboundArguments
		}
	case *ast.StringLiteral:
	case *ast.FunctionDeclaration:
		w.function(n.Function, &newTarget{})
	case *ast.FunctionLiteral:
		marks := isAsyncGenerator(n)
		if w.function(n, &newTarget{}); marks {
			return asyncHelper(n.Function, "mark", n)
		}
	case *ast.ArrowFunctionLiteral:
		w.arrow(n)
	case *ast.ClassLiteral:
		w.class(n)
	case *ast.ObjectLiteral:
		return w.object(n)
	case *ast.BlockStatement:
		prologue := w.statements(&n.List, false)
		n.List = w.disposing(n.List, prologue)
	case *ast.SwitchStatement:
		w.clauses(n)
	case *ast.CatchStatement:
		// goja takes the parameter and the body for one scope, in which no two functions may share a name.
		if w.visit.Children(n); slices.ContainsFunc(n.Body.List, isFunction) {
			n.Body = block(n.Body)
		}
	case *ast.WithStatement:
		if w.visit.expressions(&n.Object); w.withDepth == 0 { // RegExp is mended at its first use, so that comes now.
			n.Object = &ast.SequenceExpression{Sequence: []ast.Expression{helper(n.With, "regexp"), n.Object}}
		}
		w.withDepth++
		edit(w.visit, &n.Body)
		w.withDepth--
	case *ast.LabelledStatement:
		return w.loop(n.Statement, n)
	case *ast.ForStatement, *ast.ForOfStatement:
		return w.loop(node.(ast.Statement), nil)
	case *ast.ReturnStatement:
		if w.visit.Children(n); w.awaits == generatorAwait && n.Argument != nil {
			n.Argument = &ast.YieldExpression{Yield: n.Return, Argument: n.Argument}
		}
	default:
		return w.operation(node)
	}
	return node
}

func isFunction(node ast.Statement) bool {
	_, ok := node.(*ast.FunctionDeclaration)
	return ok
}

// splitDirectives also tells whether they make the code strict.
func splitDirectives(list []ast.Statement) (directives, rest []ast.Statement, strict bool) {
	for i, node := range list {
		text := parse.Directive(node)
		if text == "" {
			return list[:i:i], list[i:], strict
		}
		strict = strict || text[1:len(text)-1] == "use strict"
	}
	return list, nil, strict
}

// body lowers the statements of a function or a script. If first is not nil, it gives those to run before them.
func (w *walker) body(list *[]ast.Statement, first func() []ast.Statement) {
	directives, rest, strict := splitDirectives(*list)
	w.strict = w.strict || strict
	prologue := w.statements(&rest, true)
	if first != nil {
		prologue = append(prologue, first()...)
	}
	if rest = w.disposing(rest, prologue); len(directives) > 0 {
		rest = append(directives, rest...)
	}
	*list = rest
}

// statements lowers a list, and gives what has to run before it. Outermost says that it is a function's own.
//
// Sloppy code copies a function that it declares in a block to a variable of the same name, which the block hides.
// So a setter of the variable is declared outside, around the outermost statement.
func (w *walker) statements(list *[]ast.Statement, outermost bool) (prologue []ast.Statement) {
	for i := 0; i < len(*list); i++ {
		node, _ := (*list)[i].(*ast.FunctionDeclaration)
		if node != nil && isAsyncGenerator(node.Function) {
			prologue = append(prologue, quietly(asyncHelper(nowhere, "mark", node.Function.Name)))
		}
		edit(w.visit, &(*list)[i])
		if node != nil && w.tree.Hoisted[node] {
			name, set := node.Function.Name, identifier(w.newName())
			w.declareVariable(name.Name)
			w.setters = append(w.setters, declare(token.CONST, set, setter(name.Name)))
			i++
			*list = slices.Insert(*list, i, quietly(call(nowhere, set, name)))
		} else if outermost && w.setters != nil {
			(*list)[i], w.setters = block(append(w.setters, (*list)[i])...), nil
		}
	}
	return prologue
}

// clauses lowers a switch. Its functions exist in every clause, so its prologue goes into the test of a new first
// clause, which matches nothing.
func (w *walker) clauses(n *ast.SwitchStatement) {
	var first []ast.Expression
	w.visit.expressions(&n.Discriminant)
	for _, clause := range n.Body {
		w.visit.expressions(&clause.Test)
		for _, statement := range w.statements(&clause.Consequent, false) {
			first = append(first, statement.(*ast.VariableStatement).List[0].Initializer)
		}
	}
	if first == nil {
		return
	}
	n.Body = slices.Insert(n.Body, 0, &ast.CaseStatement{Test: list(first...)})
	if n.Default >= 0 {
		n.Default++
	}
}

// loop lowers a for loop, or whatever follows a label. If the loop moves into a block, the label moves with it.
func (w *walker) loop(node ast.Statement, label *ast.LabelledStatement) ast.Statement {
	switch n := node.(type) {
	case *ast.ForOfStatement:
		if w.visit.Children(n); n.Await && w.awaits != nativeAwait {
			return w.forAwait(n, label)
		}
	case *ast.ForStatement:
		w.visit.Children(n)
		if head, ok := n.Initializer.(*ast.ForLoopInitializerLexicalDecl); ok && parse.Disposes(&head.LexicalDeclaration) {
			n.Initializer = nil
			return block(w.disposing([]ast.Statement{&head.LexicalDeclaration, labelled(label, n)}, nil)...)
		}
	default:
		edit(w.visit, &node)
	}
	return labelled(label, node)
}

// disposing joins a lowered list to its prologue. If it holds "using" declarations, the result is:
//
//	const r = resources();
//	try { PROLOGUE; const a = VALUE, {} = r.add(a, isAsync); REST } catch (error) { r.fail(error) }
//	finally { while (r.next()) try { await r.value } catch (error) { r.fail(error) } }
func (w *walker) disposing(statements, prologue []ast.Statement) []ast.Statement {
	var resources *ast.Identifier
	var awaited *ast.LexicalDeclaration
	for _, statement := range statements {
		node, ok := statement.(*ast.LexicalDeclaration)
		if !ok || !parse.Disposes(node) {
			continue
		}
		if resources == nil {
			resources = identifier(w.newName())
		}
		var bindings []*ast.Binding
		for _, entry := range node.List {
			added := call(entry.Idx0(), member(resources, "add"), entry.Target,
				&ast.BooleanLiteral{Value: node.Token == parse.AwaitUsing})
			bindings = append(bindings, entry, &ast.Binding{Target: &ast.ObjectPattern{}, Initializer: added})
		}
		if node.Token == parse.AwaitUsing {
			awaited = node
		}
		node.Token, node.List = token.CONST, bindings
	}
	if statements = slices.Insert(statements, 0, prologue...); resources == nil {
		return statements
	}
	try := func(body ...ast.Statement) *ast.TryStatement {
		fail := run(call(nowhere, member(resources, "fail"), identifier(thrown)))
		return &ast.TryStatement{Body: block(body...), Catch: &ast.CatchStatement{Parameter: identifier(thrown),
			Body: block(fail)}}
	}
	whole, dispose := try(statements...), &ast.WhileStatement{Test: call(nowhere, member(resources, "next")),
		Body: block()}
	if whole.Finally = block(dispose); awaited != nil {
		dispose.Body = try(run(w.await(&ast.AwaitExpression{Await: awaited.Idx, Argument: member(resources, "value")})))
	}
	return []ast.Statement{declare(token.CONST, resources, asyncHelper(nowhere, "resources")), whole}
}
