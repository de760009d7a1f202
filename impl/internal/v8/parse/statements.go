package parse

import (
	"github.com/dop251/goja/ast"
	op "github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// place says where a statement stands, which decides what it may declare.
type place uint8

const (
	topLevel place = iota // of the text, or of a namespace
	listed
	inClause // of a switch
	labelled // after a label, in any of the above
	afterIf
	alone // the body of a loop or a with statement
)

// label is one of the labels around a statement.
type label struct {
	outer *label
	name  unistring.String
	body  int // the offset of what it labels
	// loop is the label that stands right before the loop which this one labels, if it labels one.
	loop unistring.String
}

// statements reads up to the end of a block, a clause or the text, and appends to list.
func (p *parser) statements(at place, list []ast.Statement) []ast.Statement {
	for !p.is("}") && p.tok.kind != eof && (at != inClause || !p.is("case") && !p.is("default")) {
		list = push(&p.nodes.statementLists, list, p.statement(at))
	}
	return list
}

// braced reads a block in the current scope.
func (p *parser) braced() *ast.BlockStatement {
	return p.nodes.blocks.add(ast.BlockStatement{
		LeftBrace: p.expect("{"), List: p.statements(listed, nil), RightBrace: p.expect("}"),
	})
}

func (p *parser) block() *ast.BlockStatement {
	p.openScope()
	defer p.closeScope()
	return p.braced()
}

// statement reads a statement, and blanks it if it is only about types.
func (p *parser) statement(at place) ast.Statement {
	p.descend()
	before, first := p.prev, p.tok
	node := p.keywordStatement(at)
	if node == nil {
		node = p.declaration(at)
	}
	if node == nil {
		node = p.expressionStatement(at)
	}
	if p.ascend(); p.typed {
		p.afterTypedStatement(before, first, node, at)
	}
	return node
}

// keywordStatement reads a statement that declares nothing or is an import or export, if one begins here.
func (p *parser) keywordStatement(at place) ast.Statement {
	switch p.decorators(); p.tok.text {
	case "{":
		return p.block()
	case ";":
		return &ast.EmptyStatement{Semicolon: p.take()}
	case "if":
		node := &ast.IfStatement{If: p.take(), Test: p.condition(), Consequent: p.statement(afterIf)}
		if p.eat("else") {
			node.Alternate = p.statement(afterIf)
		}
		return node
	case "while":
		return &ast.WhileStatement{While: p.take(), Test: p.condition(), Body: p.loopBody()}
	case "do":
		node := &ast.DoWhileStatement{Do: p.take(), Body: p.loopBody()}
		p.expect("while")
		node.Test = p.condition()
		node.RightParenthesis = Index(p.prev.start)
		p.eat(";")
		return node
	case "for":
		return p.forStatement()
	case "switch":
		return p.switchStatement()
	case "try":
		return p.tryStatement()
	case "with":
		if p.typed || p.strict {
			p.failAt(p.tok.span, "%s", p.either("Strict mode code may not include a with statement", wordWith))
		}
		p.use(anyScope, p.tok.start, false)
		return &ast.WithStatement{With: p.take(), Object: p.condition(), Body: p.statement(alone)}
	case "return", "throw", "break", "continue", "debugger":
		node := p.jump()
		p.semicolon()
		return node
	case "import", "export":
		return p.moduleStatement(at)
	}
	return nil
}

func (p *parser) expressionStatement(at place) ast.Statement {
	first := p.tok
	node := p.expression()
	switch n := node.(type) {
	case *ast.Identifier:
		if p.is(":") && first.kind == word {
			return p.labelled(first, n, at)
		}
	case *ast.StringLiteral:
		if first.kind != quoted { // It is no directive.
			node = &ast.SequenceExpression{Sequence: []ast.Expression{n}}
		}
	}
	p.semicolon(wordStatementEnd)
	return &ast.ExpressionStatement{Expression: node}
}

func (p *parser) findLabel(name unistring.String) *label {
	l := p.labels
	for l != nil && l.name != name {
		l = l.outer
	}
	return l
}

func (p *parser) labelled(first token, name *ast.Identifier, at place) ast.Statement {
	if p.findLabel(name.Name) != nil {
		p.early(first.span, "Label '%s' has already been declared", name.Name)
	}
	p.dropEdits(first.start)
	node := &ast.LabelledStatement{Label: name, Colon: p.take()}
	p.labels = &label{outer: p.labels, name: name.Name, body: first.start}
	for l := p.labels; l != nil && l.body == first.start; l = l.outer {
		if l.body = p.tok.start; p.isAny("for", "while", "do") {
			l.loop = name.Name
		}
	}
	if at > labelled {
		at = alone
	}
	node.Statement, p.labels = p.statement(max(at, labelled)), p.labels.outer
	if function, ok := node.Statement.(*ast.FunctionDeclaration); ok {
		return function // Nothing can jump to its label.
	}
	return node
}

// jump reads a statement that passes control elsewhere, up to its semicolon.
func (p *parser) jump() ast.Statement {
	keyword := p.tok
	switch at := p.take(); keyword.text {
	case "debugger":
		return &ast.DebuggerStatement{Debugger: at}
	case "throw":
		if p.tok.newline && p.typed {
			p.fail(wordThrowNewline)
		} else if p.tok.newline {
			p.early(keyword.span, "Illegal newline after throw")
		}
		return &ast.ThrowStatement{Throw: at, Argument: p.expression()}
	case "return":
		if !p.canReturn {
			p.failAt(keyword.span, "%s", p.either("Illegal return statement", wordReturn))
		}
		if p.atStatementEnd() {
			return &ast.ReturnStatement{Return: at}
		}
		return &ast.ReturnStatement{Return: at, Argument: p.expression()}
	case "break":
		return p.branch(&ast.BranchStatement{Idx: at, Token: op.BREAK})
	default:
		return p.branch(&ast.BranchStatement{Idx: at, Token: op.CONTINUE})
	}
}

func (p *parser) branch(node *ast.BranchStatement) ast.Statement {
	var target *label
	if !p.atStatementEnd() {
		node.Label = p.identifier()
		target = p.findLabel(node.Label.Name)
	}
	switch continues := node.Token == op.CONTINUE; {
	case continues && !p.canContinue && (node.Label == nil || target != nil):
		p.early(p.prev.span, "Illegal continue statement: no surrounding iteration statement")
	case node.Label == nil && !p.canBreak:
		p.early(p.prev.span, "Illegal break statement")
	case node.Label == nil:
	case target == nil:
		p.early(p.prev.span, "Undefined label '%s'", node.Label.Name)
	case continues && target.loop == "":
		p.early(p.prev.span, "Illegal continue statement: '%s' does not denote an iteration statement", target.name)
	case continues:
		node.Label.Name = target.loop // goja knows a loop by that label alone.
	}
	return node
}

func (p *parser) condition() ast.Expression {
	p.expect("(")
	node := p.expression()
	p.expect(")")
	return node
}

func (p *parser) switchStatement() ast.Statement {
	node := &ast.SwitchStatement{Switch: p.take(), Discriminant: p.condition(), Default: -1}
	outer := p.context
	p.openScope()
	p.canBreak = true
	for p.expect("{"); p.is("case") || p.is("default"); {
		clause := &ast.CaseStatement{Case: p.take()}
		if p.prev.text == "case" {
			p.consequent = true
			clause.Test = p.expression()
			p.consequent = false
		} else if node.Default < 0 {
			node.Default = len(node.Body)
		} else {
			p.early(p.prev.span, "More than one default clause in switch statement")
		}
		p.expect(":")
		clause.Consequent = p.statements(inClause, nil)
		node.Body = append(node.Body, clause)
	}
	p.closeScope()
	node.RightBrace, p.context = p.expect("}"), outer
	return node
}

func (p *parser) tryStatement() ast.Statement {
	node := &ast.TryStatement{Try: p.take(), Body: p.block()}
	if !p.is("catch") && !p.is("finally") {
		p.early(p.prev.span, "Missing catch or finally after try")
		p.fail(wordSemicolon)
	}
	if p.is("catch") {
		node.Catch = &ast.CatchStatement{Catch: p.take()}
		if p.openScope(); p.eat("(") {
			how := lexical
			if p.tok.kind == word {
				how = caught
			}
			node.Catch.Parameter = p.binding(how)
			p.annotation()
			p.expect(")")
		}
		p.scope.uses = len(p.uses) // The body's names do not hide those that the parameter mentions.
		node.Catch.Body = p.braced()
		p.closeScope()
	}
	if p.eat("finally") {
		node.Finally = p.block()
	}
	return node
}

func (p *parser) loopBody() ast.Statement {
	canBreak, canContinue := p.canBreak, p.canContinue
	p.canBreak, p.canContinue = true, true
	node := p.statement(alone)
	p.canBreak, p.canContinue = canBreak, canContinue
	return node
}

func (p *parser) forStatement() ast.Statement {
	node := &ast.ForStatement{For: p.take()}
	awaits := (p.async || p.typed) && p.eat("await")
	p.expect("(")
	p.openScope()
	defer p.closeScope()
	first := p.tok
	var declared *ast.LexicalDeclaration
	var head ast.Expression
	if p.noIn = true; p.startsVariables() {
		declared = p.variables()
	} else if !p.is(";") {
		head = p.expression()
	}
	switch p.noIn = false; {
	case p.is("of") || p.is("in") && !awaits:
		return p.forEach(node, awaits, p.forTarget(first, declared, head, awaits), declared)
	case awaits:
		p.expect("of")
	case head != nil:
		node.Initializer = &ast.ForLoopInitializerExpression{Expression: head}
	case declared != nil && declared.Token == op.VAR:
		node.Initializer = &ast.ForLoopInitializerVarDeclList{List: declared.List}
	case declared != nil:
		node.Initializer = &ast.ForLoopInitializerLexicalDecl{LexicalDeclaration: *declared}
	}
	if p.expect(";"); !p.is(";") {
		node.Test = p.expression()
	}
	if p.expect(";"); !p.is(")") {
		node.Update = p.expression()
	}
	p.expect(")")
	node.Body = p.loopBody()
	return node
}

// forTarget checks what stands before the "in" or "of" of a loop: a declaration, or else an expression.
func (p *parser) forTarget(first token, declared *ast.LexicalDeclaration, head ast.Expression,
	awaits bool) ast.ForInto {
	at, loop := p.since(first.start), "for-"+p.tok.text
	if declared == nil {
		if p.is("of") && first.text == "let" {
			p.early(at, "The left-hand side of a for-of loop may not start with 'let'.")
		} else if p.is("of") && first.text == "async" && p.prev == first && !awaits {
			p.early(at, "The left-hand side of a for-of loop may not be 'async'.")
		}
		return &ast.ForIntoExpression{Expression: p.target(first, head, "Invalid left-hand side in for-loop")}
	}
	if awaits {
		loop = "for-await-of"
	}
	binding := declared.List[0]
	_, isName := binding.Target.(*ast.Identifier)
	switch at.start = Offset(binding.Idx0()); {
	case len(declared.List) > 1:
		p.early(at, "Invalid left-hand side in %s loop: Must have a single binding.", loop)
	case binding.Initializer != nil && (p.strict || p.is("of") || declared.Token != op.VAR || !isName):
		p.early(at, "%s loop variable declaration may not have an initializer.", loop)
	case Disposes(declared) && p.is("in"):
		p.early(at, "Invalid 'using' in for-in loop")
	}
	if declared.Token == op.VAR {
		return &ast.ForIntoVar{Binding: binding}
	}
	return &ast.ForDeclaration{Idx: declared.Idx, IsConst: declared.Token != op.LET, Target: binding.Target}
}

// forEach reads a loop from its "in" or "of".
func (p *parser) forEach(head *ast.ForStatement, awaits bool, into ast.ForInto,
	declared *ast.LexicalDeclaration) ast.Statement {
	if p.eat("in") {
		source := p.expression()
		p.expect(")")
		return &ast.ForInStatement{For: head.For, Into: into, Source: source, Body: p.loopBody()}
	}
	p.next()
	node := &ast.ForOfStatement{For: head.For, Into: into, Source: p.assignment(), Await: awaits}
	p.expect(")")
	node.Body = p.loopBody()
	if declared != nil && Disposes(declared) { // Each round disposes of its value.
		declared.List = []*ast.Binding{{Target: synthetic("%each", declared.Idx), Initializer: declared.List[0].Target}}
		node.Body = p.around(declared, node.Body)
	}
	return node
}

// around makes a block of statements that have just been read.
func (p *parser) around(list ...ast.Statement) *ast.BlockStatement {
	return &ast.BlockStatement{LeftBrace: list[0].Idx0(), List: list, RightBrace: Index(p.prev.end - 1)}
}
