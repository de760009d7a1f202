package parse

import "github.com/dop251/goja/ast"

// role says where a function or class stands.
type role uint8

const (
	expression role = iota
	declaration
	defaultExport // a declaration that needs no name
)

// signature is what stands before a function's parameters.
type signature struct {
	start            int
	name             *ast.Identifier
	kind             ast.PropertyKind // empty unless it is a method
	async, generator bool
	arrow            bool
	constructorOf    *heritage
	mayLackBody      bool // in TypeScript, it could be an overload
}

// callable is a function that is being read. A program, a field's initialiser and a static block count as functions.
type callable struct {
	signature
	scope      scope
	parameters *ast.ParameterList
	repeated   *ast.Identifier // a parameter that has an earlier one's name
	variables  []*ast.VariableDeclaration
	inBlocks   []inBlock
	fields     []field // TypeScript's parameter properties
	resume     int     // the offset of its parameters, or of an arrow's "async"
	bodyStart  int
	nodes      marks // as they were when it began
	afterSuper int   // where those are assigned
}

// enterFunction gives the context to return to.
func (p *parser) enterFunction(head signature) context {
	outer, before := p.context, p.nodes.used
	f := p.nodes.callables.next()
	*f = callable{}
	f.signature, f.resume, f.nodes, f.scope.outer, f.scope.uses = head, p.tok.start, before, p.scope, len(p.uses)
	if !f.arrow {
		p.context = context{
			privates: p.privates, strict: p.strict, ambient: p.ambient, generator: f.generator, newTarget: true,
			superProperty: f.kind != "", superCall: f.constructorOf != nil && f.constructorOf.derived,
		}
	}
	p.function, p.scope, p.async = f, &f.scope, p.async || f.async
	p.labels, p.canReturn, p.canBreak, p.canContinue = nil, true, false, false
	return outer
}

// leaveFunction gives the function's var declarations.
func (p *parser) leaveFunction(outer context) []*ast.VariableDeclaration {
	f := p.function
	p.hoistFromBlocks(f)
	p.claimInFunction(f)
	p.context = outer
	return f.variables
}

func (p *parser) startsFunction() bool {
	if p.is("async") {
		after := p.peek()
		return after.text == "function" && !after.newline
	}
	return p.is("function")
}

// functionHead reads a function from its keywords through its name.
func (p *parser) functionHead(as role) signature {
	f := signature{start: p.tok.start, mayLackBody: as != expression}
	f.async = p.eat("async")
	p.next()
	f.generator = p.eat("*")
	switch {
	case p.tok.kind != word && as == defaultExport:
		f.name = synthetic("default", Index(f.start))
	case p.is("(") && as == declaration && !p.typed:
		p.failAt(p.prev.span, "Function statements require a function name")
	case as != expression:
		f.name = p.identifier()
	case p.tok.kind == word: // The name of an expression belongs to the function itself.
		outer := p.context
		p.async, p.generator, p.noAwait = f.async, f.generator, false
		f.name = p.identifier()
		p.context = outer
	}
	return f
}

func (p *parser) functionDeclaration(as role) ast.Statement {
	head, node := p.functionHead(as), &ast.FunctionDeclaration{}
	p.declareFunction(head, node)
	if node.Function = p.functionLiteral(head); node.Function == nil {
		p.eat(";")
		return valueType
	}
	return node
}

// methodPrefix reads whichever of async, "*", get and set stand before a method's key.
func (p *parser) methodPrefix() signature {
	f := signature{start: p.tok.start, kind: ast.PropertyKindMethod}
	switch p.tok.text {
	case "async":
		after := p.peek()
		f.async = !after.newline && (startsKey(after) || after.text == "*") && p.eat("async")
	case "get", "set":
		if startsKey(p.peek()) {
			f.kind = ast.PropertyKind(p.name().text)
			return f
		}
	}
	f.generator = p.eat("*")
	return f
}

// functionLiteral reads a function from its parameters on. It gives nil if there is no body, and may be none.
func (p *parser) functionLiteral(head signature) *ast.FunctionLiteral {
	outer := p.enterFunction(head)
	p.typeParameters()
	list := p.parameters()
	p.checkAccessor(head.kind, list)
	p.annotation()
	p.checkFields(head.constructorOf != nil && p.is("{"))
	if p.typed && head.mayLackBody && !p.is("{") && (head.kind != "" || p.atStatementEnd()) {
		p.leaveFunction(outer)
		return nil
	}
	node := &ast.FunctionLiteral{
		Function: Index(head.start), Name: head.name, Async: head.async, Generator: head.generator,
	}
	node.ParameterList, node.Body, node.DeclarationList = p.deferrableBody(outer)
	node.Source = p.source[head.start:p.prev.end]
	return node
}

func (p *parser) checkAccessor(kind ast.PropertyKind, list *ast.ParameterList) {
	switch at := p.since(Offset(list.Opening)); {
	case kind == ast.PropertyKindGet && (list.List != nil || list.Rest != nil):
		p.early(at, "Getter must not have any formal parameters.")
	case kind == ast.PropertyKindSet && list.List == nil && list.Rest != nil:
		p.early(at, "Setter function argument must not be a rest parameter")
	case kind == ast.PropertyKindSet && (len(list.List) != 1 || list.Rest != nil):
		p.early(at, "Setter must have exactly one formal parameter.")
	}
}

// parameters reads those of the function that was just entered.
func (p *parser) parameters() *ast.ParameterList {
	list := p.nodes.parameters.add(ast.ParameterList{Opening: p.expect("(")})
	p.function.parameters, p.inParameters = list, true
	list.Closing = p.list(")", func() { p.parameter(list) })
	p.inParameters, p.function.bodyStart = false, Offset(list.Closing)
	return list
}

func (p *parser) parameter(list *ast.ParameterList) {
	if p.typed && p.thisParameter() {
		return
	}
	isField := p.typed && p.parameterModifiers()
	p.declared++
	first := p.tok
	isRest := p.eat("...")
	node := p.nodes.bindings.add(ast.Binding{Target: p.binding(parameter)})
	p.erase("?")
	p.annotation()
	if node.Initializer = p.initializer(); isField {
		p.function.fields = append(p.function.fields, field{first.text, p.since(first.start)})
	}
	switch {
	case !isRest:
		list.List = push(&p.nodes.bindingLists, list.List, node)
	case node.Initializer != nil:
		p.early(p.since(first.start), "Rest parameter may not have a default initializer")
	case p.is(","):
		p.early(p.since(first.start), "Rest parameter must be last formal parameter")
	default:
		list.Rest = node.Target
	}
}

func isSimple(list *ast.ParameterList) bool {
	for _, entry := range list.List {
		if _, isName := entry.Target.(*ast.Identifier); !isName || entry.Initializer != nil {
			return false
		}
	}
	return list.Rest == nil
}

func (p *parser) functionBody() *ast.BlockStatement {
	if p.ambient {
		p.fail(wordAmbientBody)
	}
	p.noIn, p.consequent = false, false
	node := p.nodes.blocks.add(ast.BlockStatement{LeftBrace: p.expect("{")})
	p.function.afterSuper = p.prev.end
	node.List, node.RightBrace = p.functionStatements(listed), p.expect("}")
	p.assignFields()
	return node
}

// functionStatements reads the directives, checks what came before them in the mode that they set, and reads the rest.
func (p *parser) functionStatements(at place) (list []ast.Statement) {
	f, first := p.function, p.tok
	for p.tok.kind == quoted {
		t := p.tok
		node := p.statement(at)
		if list = append(list, node); Directive(node) == "" {
			break
		}
		if Directive(node)[1:len(t.text)-1] != "use strict" {
			continue
		}
		if f.parameters != nil && !isSimple(f.parameters) {
			p.early(t.span, "Illegal 'use strict' directive in function with non-simple parameter list")
		}
		if !p.strict {
			p.strict = true
			p.stringOf(first)
			p.checkStrictNames(f)
		}
	}
	p.checkParameters(f)
	return p.statements(at, list)
}

// Directive gives the text, with its quotes, of a statement that is only a string, and otherwise "".
func Directive(node ast.Statement) string {
	if statement, ok := node.(*ast.ExpressionStatement); ok {
		if literal, ok := statement.Expression.(*ast.StringLiteral); ok {
			return literal.Literal
		}
	}
	return ""
}

// checkStrictNames checks again the name and parameters of a function that has turned out to be strict.
func (p *parser) checkStrictNames(f *callable) {
	check := func(id *ast.Identifier) {
		if p.checkAssignable(id); isReservedInStrictMode(string(id.Name)) {
			p.early(p.spanOf(id), strictReserved)
		}
	}
	if f.name != nil {
		check(f.name)
	}
	if f.parameters != nil {
		for _, entry := range f.parameters.List {
			BoundNames(entry, check)
		}
	}
}

func (p *parser) checkParameters(f *callable) {
	if f.name != nil {
		p.checkAssignable(f.name)
	}
	if f.repeated != nil && (p.strict || f.arrow || f.kind != "" || f.parameters != nil && !isSimple(f.parameters)) {
		p.early(p.spanOf(f.repeated), "Duplicate parameter name not allowed in this context")
	}
}

// startsAsyncArrow recognises "async name =>".
func (p *parser) startsAsyncArrow() bool {
	name := p.peek()
	return name.isIdentifier() && !name.newline && p.scan(name.end).text == "=>"
}

// arrowAgain reads an arrow function whose parameters were just read as an expression.
func (p *parser) arrowAgain(first token, head ast.Expression) ast.Expression {
	valid := false
	switch head.(type) {
	case *ast.Identifier:
		valid = true
	case *ast.CallExpression:
		valid = first.text == "async" && !p.scan(first.end).newline
	case *ast.SequenceExpression, *ast.AssignExpression, *ast.ArrayLiteral, *ast.ObjectLiteral:
		valid = first.text == "("
	}
	if !valid {
		p.failAt(p.since(first.start), "Malformed arrow function parameter list")
	}
	p.again(first, "arrow")
	return p.arrow()
}

func (p *parser) arrow() ast.Expression {
	outer, _ := p.arrowHead()
	return p.arrowBody(outer)
}

// arrowHead enters an arrow function and reads up to the arrow. It tells whether there was a return type.
func (p *parser) arrowHead() (outer context, typed bool) {
	head := signature{start: p.tok.start, arrow: true}
	head.async = p.is("async") && p.peek().text != "=>" && p.eat("async")
	outer = p.enterFunction(head)
	p.function.resume = head.start
	switch {
	case p.tok.kind == word:
		name := p.nodes.bindings.add(ast.Binding{Target: p.binding(parameter)})
		p.function.parameters = p.nodes.parameters.add(ast.ParameterList{
			Opening: name.Idx0(), List: push(&p.nodes.bindingLists, nil, name), Closing: name.Idx1() - 1,
		})
	case p.typed:
		typed = p.typedParameters()
	default:
		p.parameters()
	}
	return outer, typed
}

func (p *parser) arrowBody(outer context) ast.Expression {
	if p.is("=>") && p.tok.newline {
		p.fail(wordArrowNewline)
	}
	p.expect("=>")
	f := p.function
	p.async, p.generator, p.noAwait, p.inParameters = f.async, false, false, false
	node := ast.ArrowFunctionLiteral{Start: Index(f.start), ParameterList: f.parameters, Async: f.async}
	if p.is("{") {
		node.ParameterList, node.Body, node.DeclarationList = p.deferrableBody(outer)
	} else {
		p.checkParameters(f)
		node.Body = &ast.ExpressionBody{Expression: p.assignment()}
		node.DeclarationList = p.leaveFunction(outer)
	}
	node.End, node.Source = Index(p.prev.end), p.source[f.start:p.prev.end]
	return p.nodes.arrows.add(node)
}
