package lower

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// walker visits every node of a tree once, and applies the patches of patch.go, chain.go and lower.go in place.
type walker struct {
	*unit
	scope
	imported map[unistring.String]bool
	// importCalls collects the offset of each import().
	importCalls []int
	// suspensions counts the awaits and yields visited so far.
	suspensions int
	// withDepth counts the with statements around the node, any of which could hide Helpers.
	withDepth int
}

// scope describes the function around a node.
type scope struct {
	awaits awaitMode
	// topLevel is set in a module, outside any function but arrows.
	topLevel bool
	// variables is its list of var declarations.
	variables *[]*ast.VariableDeclaration
}

type awaitMode uint8

const (
	nativeAwait awaitMode = iota
	topLevelAwait
	generatorAwait // in an async generator
	forbiddenAwait // in a field's initialiser
)

// patch patches a script or a function body.
func (u *unit) patch() *walker {
	w := &walker{unit: u}
	w.block(&u.tree.Body)
	if u.body != nil {
		u.body.Source = u.prefix[len("("):] + "\n" + u.Text + "\n}"
	}
	return w
}

// statements visits a list, and returns the statements that have to run before it.
func (w *walker) statements(list []ast.Statement) (prologue []ast.Statement) {
	for i := range list {
		if declaration, ok := list[i].(*ast.FunctionDeclaration); ok && isAsyncGenerator(declaration.Function) {
			prologue = append(prologue, run(asyncHelper(nowhere, "mark", identifier(declaration.Function.Name.Name))))
		}
		w.statement(&list[i])
	}
	return prologue
}

func (w *walker) block(list *[]ast.Statement) {
	if prologue := w.statements(*list); prologue != nil {
		*list = slices.Insert(*list, slices.IndexFunc(*list, isNoDirective), prologue...)
	}
}

func isNoDirective(node ast.Statement) bool {
	statement, ok := node.(*ast.ExpressionStatement)
	if ok {
		_, ok = statement.Expression.(*ast.StringLiteral)
	}
	return !ok
}

func (w *walker) statement(slot *ast.Statement) {
	switch n := (*slot).(type) {
	case *ast.ExpressionStatement:
		w.expression(&n.Expression)
	case *ast.ReturnStatement:
		w.expression(&n.Argument)
		w.patchReturn(n)
	case *ast.VariableStatement:
		w.bindings(n.List)
	case *ast.LexicalDeclaration:
		w.bindings(n.List)
	case *ast.FunctionDeclaration:
		w.function(n.Function)
	case *ast.ClassDeclaration:
		w.class(n.Class)
	case *ast.BlockStatement:
		w.block(&n.List)
	case *ast.IfStatement:
		w.expression(&n.Test)
		w.statement(&n.Consequent)
		w.statement(&n.Alternate)
	case *ast.ThrowStatement:
		w.expression(&n.Argument)
	case *ast.TryStatement:
		w.try(n)
	case *ast.SwitchStatement:
		w.expression(&n.Discriminant)
		w.clauses(n)
	case *ast.WithStatement:
		w.expression(&n.Object)
		w.withDepth++
		w.statement(&n.Body)
		w.withDepth--
	default:
		w.loop(slot)
	}
}

// clauses visits the body of a switch. Its functions exist in every clause, so its prologue goes into the test of a
// new first clause, which matches nothing.
func (w *walker) clauses(n *ast.SwitchStatement) {
	var first []ast.Expression
	for _, clause := range n.Body {
		w.expression(&clause.Test)
		for _, statement := range w.statements(clause.Consequent) {
			first = append(first, statement.(*ast.ExpressionStatement).Expression)
		}
	}
	if first == nil {
		return
	}
	n.Body = slices.Insert(n.Body, 0, &ast.CaseStatement{Case: nowhere, Test: list(first...)})
	if n.Default >= 0 {
		n.Default++
	}
}

// loop visits a loop or a labelled statement.
func (w *walker) loop(outer *ast.Statement) {
	slot := outer
	for label, ok := (*slot).(*ast.LabelledStatement); ok; label, ok = (*slot).(*ast.LabelledStatement) {
		w.checkName(label.Label)
		slot = &label.Statement
	}
	switch n := (*slot).(type) {
	case *ast.WhileStatement:
		w.expression(&n.Test)
		w.statement(&n.Body)
	case *ast.DoWhileStatement:
		w.statement(&n.Body)
		w.expression(&n.Test)
	case *ast.ForStatement:
		switch init := n.Initializer.(type) {
		case *ast.ForLoopInitializerExpression:
			w.expression(&init.Expression)
		case *ast.ForLoopInitializerVarDeclList:
			w.bindings(init.List)
		case *ast.ForLoopInitializerLexicalDecl:
			w.bindings(init.LexicalDeclaration.List)
		}
		w.expression(&n.Test)
		w.expression(&n.Update)
		w.statement(&n.Body)
	case *ast.ForInStatement:
		w.iteration(n.Into, &n.Source, &n.Body)
	case *ast.ForOfStatement:
		w.iteration(n.Into, &n.Source, &n.Body)
		if n.Await && w.awaits != nativeAwait {
			w.lowerForAwait(n, slot, outer)
		}
	default:
		if slot != outer {
			w.statement(slot)
		}
	}
}

func (w *walker) iteration(into ast.ForInto, source *ast.Expression, body *ast.Statement) {
	switch into := into.(type) {
	case *ast.ForIntoVar:
		w.bindings([]*ast.Binding{into.Binding})
	case *ast.ForDeclaration:
		w.pattern(into.Target)
	case *ast.ForIntoExpression:
		w.target(&into.Expression, "Invalid left-hand side in for-loop")
	}
	w.expression(source)
	w.statement(body)
}

func (w *walker) try(n *ast.TryStatement) {
	w.block(&n.Body.List)
	if n.Catch != nil {
		w.pattern(n.Catch.Parameter)
		w.block(&n.Catch.Body.List)
	}
	if n.Finally != nil {
		w.block(&n.Finally.List)
	}
}

func (w *walker) bindings(list []*ast.Binding) {
	for _, entry := range list {
		w.pattern(entry.Target)
		w.initializer(entry.Target, &entry.Initializer)
	}
}

// initializer visits a value that takes its name from its target if it is an anonymous function.
func (w *walker) initializer(target ast.Expression, value *ast.Expression) {
	function, _ := (*value).(*ast.FunctionLiteral)
	w.expression(value)
	if function != nil && *value != ast.Expression(function) && function.Name == nil {
		nameMarked(*value, target)
	}
}

// pattern visits the target of a binding, or an element of a destructuring pattern.
func (w *walker) pattern(target ast.Expression) {
	switch n := target.(type) {
	case *ast.Identifier:
		w.checkName(n)
	case *ast.ArrayPattern:
		for i := range n.Elements {
			w.target(&n.Elements[i], invalidElement)
		}
		w.target(&n.Rest, invalidElement)
	case *ast.ObjectPattern:
		for _, property := range n.Properties {
			if keyed, ok := property.(*ast.PropertyKeyed); ok {
				w.key(&keyed.Key, keyed.Computed)
				w.target(&keyed.Value, invalidElement)
			} else {
				w.property(property)
			}
		}
		w.target(&n.Rest, invalidElement)
	}
}

const invalidElement = "Invalid destructuring assignment target"

// target visits what is assigned to. The message is for import.meta, which goja took for a property.
func (w *walker) target(slot *ast.Expression, message string) {
	switch n := (*slot).(type) {
	case *ast.Identifier, ast.Pattern:
		w.pattern(n)
		return
	case *ast.DotExpression:
		if w.isImport(n.Left) && w.kind == KindModule {
			panic(w.errorAt(w.offset(n.Idx0()), w.offset(n.Idx1()), message))
		}
	case *ast.CallExpression:
		if w.isImport(n.Callee) {
			panic(w.errorAt(w.offset(n.Idx0()), w.offset(n.Idx1()), message))
		}
	}
	w.expression(slot)
}

func (w *walker) expressions(list []ast.Expression) {
	for i := range list {
		w.expression(&list[i])
	}
}

// expression visits the common kinds of expression, and leaves the others to rareExpression.
func (w *walker) expression(slot *ast.Expression) {
	switch n := (*slot).(type) {
	case nil, *ast.StringLiteral, *ast.NumberLiteral, *ast.ThisExpression:
	case *ast.Identifier:
		w.reference(n)
	case *ast.DotExpression:
		if w.isImport(n.Left) {
			*slot = w.importMeta(n)
		} else {
			w.expression(&n.Left)
		}
	case *ast.CallExpression:
		w.call(n)
	case *ast.BinaryExpression:
		w.expression(&n.Left)
		w.expression(&n.Right)
	case *ast.AssignExpression:
		w.target(&n.Left, "Invalid left-hand side in assignment")
		w.initializer(n.Left, &n.Right)
	case *ast.BracketExpression:
		w.expression(&n.Left)
		w.expression(&n.Member)
	case *ast.UnaryExpression:
		w.unary(n, slot)
	case *ast.ConditionalExpression:
		w.expression(&n.Test)
		w.expression(&n.Consequent)
		w.expression(&n.Alternate)
	case *ast.ArrayLiteral:
		w.expressions(n.Value)
	case *ast.ObjectLiteral:
		w.object(n, slot)
	case *ast.FunctionLiteral:
		if isAsyncGenerator(n) {
			*slot = asyncHelper(n.Function, "mark", n)
		}
		w.function(n)
	case *ast.ArrowFunctionLiteral:
		w.arrow(n)
	default:
		w.rareExpression(slot)
	}
}

func (w *walker) rareExpression(slot *ast.Expression) {
	switch n := (*slot).(type) {
	case *ast.NewExpression:
		w.construct(n)
	case *ast.RegExpLiteral:
		*slot = w.patchRegExp(n)
	case *ast.SequenceExpression:
		w.expressions(n.Sequence)
	case *ast.TemplateLiteral:
		w.callee(&n.Tag)
		w.expressions(n.Expressions)
	case *ast.SpreadElement:
		w.expression(&n.Expression)
	case *ast.OptionalChain:
		w.optionalChain(n, slot)
	case *ast.Optional:
		w.expression(&n.Expression)
	case *ast.PrivateDotExpression:
		w.expression(&n.Left)
	case *ast.ClassLiteral:
		w.class(n)
	case *ast.AwaitExpression:
		w.expression(&n.Argument)
		*slot = w.lowerAwait(n)
		w.suspensions++
	case *ast.YieldExpression:
		w.expression(&n.Argument)
		w.lowerYield(n)
		w.suspensions++
	case *ast.MetaProperty:
		if w.topLevel {
			panic(w.errorAt(w.offset(n.Idx), w.offset(n.Idx1()), "new.target expression is not allowed here"))
		}
	case ast.Pattern:
		w.pattern(n)
	}
}

func (w *walker) unary(n *ast.UnaryExpression, slot *ast.Expression) {
	switch chain, isChain := n.Operand.(*ast.OptionalChain); {
	case isChain && n.Operator == token.DELETE:
		w.optionalChain(chain, slot)
	case n.Operator != token.INCREMENT && n.Operator != token.DECREMENT:
		w.expression(&n.Operand)
	case n.Postfix:
		w.target(&n.Operand, "Invalid left-hand side expression in postfix operation")
	default:
		w.target(&n.Operand, "Invalid left-hand side expression in prefix operation")
	}
}

func (w *walker) object(n *ast.ObjectLiteral, slot *ast.Expression) {
	marks := false
	for _, property := range n.Value {
		marks = w.property(property) || marks
	}
	if marks {
		*slot = asyncHelper(n.LeftBrace, "markMethods", n)
	}
}

// property visits a property, and reports whether its value is an async generator.
func (w *walker) property(property ast.Property) (marks bool) {
	switch n := property.(type) {
	case *ast.PropertyKeyed:
		w.key(&n.Key, n.Computed)
		if function, ok := n.Value.(*ast.FunctionLiteral); ok {
			marks = isAsyncGenerator(function)
			w.function(function)
		} else {
			w.expression(&n.Value)
		}
	case *ast.PropertyShort:
		w.checkName(&n.Name)
		w.initializer(&n.Name, &n.Initializer)
	case *ast.SpreadElement:
		w.expression(&n.Expression)
	}
	return marks
}

func (w *walker) key(slot *ast.Expression, computed bool) {
	if computed {
		w.expression(slot)
	} else if name, ok := (*slot).(*ast.StringLiteral); ok && w.isStandIn(name.Value, name.Idx) {
		name.Value = "import"
	}
}

func (w *walker) parameters(list *ast.ParameterList) {
	w.bindings(list.List)
	w.pattern(list.Rest)
}

func (w *walker) function(n *ast.FunctionLiteral) {
	outer := w.scope
	w.checkName(n.Name)
	w.restore(&n.Source, n.Function)
	w.scope = scope{variables: &n.DeclarationList}
	w.parameters(n.ParameterList)
	if isAsyncGenerator(n) {
		n.Async, w.awaits = false, generatorAwait
	}
	w.block(&n.Body.List)
	w.scope = outer
}

func (w *walker) arrow(n *ast.ArrowFunctionLiteral) {
	outer := w.scope
	w.restore(&n.Source, n.Start)
	w.awaits, w.variables = forbiddenAwait, &n.DeclarationList
	w.parameters(n.ParameterList)
	w.awaits = nativeAwait
	switch body := n.Body.(type) {
	case *ast.BlockStatement:
		w.block(&body.List)
	case *ast.ExpressionBody:
		w.expression(&body.Expression)
	}
	w.scope = outer
}

func (w *walker) class(n *ast.ClassLiteral) {
	outer := w.scope
	w.checkName(n.Name)
	w.restore(&n.Source, n.Class)
	w.expression(&n.SuperClass)
	var generators []*ast.MethodDefinition
	for _, element := range n.Body {
		switch element := element.(type) {
		case *ast.MethodDefinition:
			if isAsyncGenerator(element.Body) {
				generators = append(generators, element)
			}
			w.key(&element.Key, element.Computed)
			w.function(element.Body)
		case *ast.FieldDefinition:
			w.key(&element.Key, element.Computed)
			w.scope = scope{awaits: forbiddenAwait}
			w.initializer(element.Key, &element.Initializer)
		case *ast.ClassStaticBlock:
			w.scope = scope{awaits: forbiddenAwait}
			w.block(&element.Block.List)
		}
		w.scope = outer
	}
	if generators != nil {
		n.Body = append(markMethods(generators), n.Body...)
	}
}

// restore points a function's or class's source, which toString gives, back to the original text.
func (w *walker) restore(source *string, start file.Idx) {
	if offset := w.offset(start); w.blanked != nil && offset >= 0 && offset+len(*source) <= len(w.Text) {
		*source = w.Text[offset : offset+len(*source)]
	}
}
