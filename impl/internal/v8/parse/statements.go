package parse

// residue is what a statement leaves behind.
type residue uint8

const (
	code      residue = iota // JavaScript
	valueType                // nothing, though it declares a value: an overload, or "declare"
	pureType                 // nothing; a namespace of these alone is blanked too
)

func (p *parser) program() {
	p.next()
	for p.tok.kind != eof {
		p.statement(true)
	}
}

func (p *parser) block() {
	p.expect("{")
	for !p.isAny("}", "") {
		p.statement(false)
	}
	p.expect("}")
}

// statement reads a statement and blanks it if it is only about types. Top allows imports and exports.
func (p *parser) statement(top bool) residue {
	defer p.leave(p.enter())
	before, start := p.prev, p.tok.start
	left := p.unblankedStatement(top)
	if left == code {
		return code
	}
	p.blank(start)
	// The statements on either side must not become one.
	if before.kind != eof && p.continuesLine() {
		if before.text == ";" {
			start = before.start
		}
		p.put(start, ';')
	}
	return left
}

// substatement reads the body of an if or a loop, which cannot be left empty.
func (p *parser) substatement() {
	if start := p.tok.start; p.statement(false) != code {
		p.put(start, ';')
	}
}

func (p *parser) unblankedStatement(top bool) residue {
	p.decorators()
	if p.is("export") || p.is("import") && p.peek().text != "(" && p.peek().text != "." {
		if !top {
			p.fail(wordMisplacedImport)
		}
		if p.is("export") {
			return p.exportDeclaration()
		}
		return p.importDeclaration(p.tok.start)
	}
	if left, found := p.declaration(); found {
		return left
	}
	if p.eat(";") || p.compound() || p.jump() {
		return code
	}
	first := p.tok
	p.expression()
	switch {
	case first.isIdentifier() && p.prev.start == first.start && p.eat(":"):
		p.statement(false)
	case p.atStatementEnd():
		p.eat(";")
	default:
		p.fail(wordStatementEnd)
	}
	return code
}

// compound reads a statement that holds others, if one begins here.
func (p *parser) compound() bool {
	switch {
	case p.is("{"):
		p.block()
	case p.eat("if"):
		p.condition()
		p.substatement()
		if p.eat("else") {
			p.substatement()
		}
	case p.eat("while"):
		p.condition()
		p.substatement()
	case p.eat("do"):
		p.substatement()
		p.expect("while")
		p.condition()
		p.eat(";")
	case p.eat("for"):
		p.forHead()
		p.substatement()
	case p.eat("switch"):
		p.condition()
		p.switchBody()
	case p.eat("try"):
		p.tryBlocks()
	case p.is("with"):
		p.fail(wordWith)
	default:
		return false
	}
	return true
}

// jump reads a statement that passes control elsewhere, if one begins here.
func (p *parser) jump() bool {
	switch {
	case p.is("return") && !p.function:
		p.fail(wordReturn)
	case p.eat("throw"):
		if p.tok.newline {
			p.fail(wordThrowNewline)
		}
		p.expression()
	case p.eat("return") || p.eat("break") || p.eat("continue") || p.eat("debugger"):
		if !p.atStatementEnd() {
			p.expression()
		}
	default:
		return false
	}
	p.semicolon()
	return true
}

func (p *parser) condition() {
	p.expect("(")
	p.expression()
	p.expect(")")
}

func (p *parser) forHead() {
	p.eat("await")
	p.expect("(")
	p.noIn = true
	if p.startsVariables() {
		p.variables()
	} else if !p.is(";") {
		p.expression()
	}
	p.noIn = false
	if p.eat("of") || p.eat("in") {
		p.expression()
	} else {
		for range 2 {
			if p.expect(";"); !p.isAny(";", ")") {
				p.expression()
			}
		}
	}
	p.expect(")")
}

func (p *parser) switchBody() {
	p.expect("{")
	for p.isAny("case", "default") {
		if p.next(); p.prev.text == "case" {
			p.consequent = true
			p.expression()
			p.consequent = false
		}
		p.expect(":")
		for !p.isAny("case", "default", "}", "") {
			p.statement(false)
		}
	}
	p.expect("}")
}

func (p *parser) tryBlocks() {
	p.block()
	if !p.isAny("catch", "finally") {
		p.fail(wordSemicolon)
	}
	if p.eat("catch") {
		if p.is("(") {
			p.parameters()
		}
		p.block()
	}
	if p.eat("finally") {
		p.block()
	}
}

func (p *parser) startsVariables() bool {
	switch p.tok.text {
	case "var", "const":
		return true
	case "let":
		return startsBinding(p.peek())
	case "using":
		name := p.peek()
		return name.isIdentifier() && !name.newline && name.text != "of"
	case "await":
		using := p.peek()
		return using.text == "using" && p.scan(using.end).isIdentifier()
	}
	return false
}

func (p *parser) variables() {
	p.eat("await")
	needsValue := p.is("const") && !p.ambient && !p.noIn
	for more := true; more; more = p.is(",") {
		p.next()
		start := p.tok.start
		p.binding()
		if p.onLine("!") {
			p.erase("!")
		}
		p.annotation()
		if !p.initializer() && needsValue && (p.atStatementEnd() || p.is(",")) {
			p.failAt(start, p.prev.end, wordConst)
		}
	}
}
