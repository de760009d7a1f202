package parse

// The functions that read an expression tell whether it could be assigned to.

func (p *parser) expression() bool {
	target := p.assignment()
	for p.eat(",") {
		p.assignment()
		target = false
	}
	return target
}

// enclosed reads an expression between brackets, where the restrictions of the code around it do not hold.
func (p *parser) enclosed() {
	defer p.leave(p.enter())
	p.noIn, p.consequent = false, false
	p.expression()
}

func (p *parser) assignment() bool {
	defer p.leave(p.enter())
	if p.generator && p.eat("yield") {
		if !p.tok.newline && (p.eat("*") || p.startsExpression()) {
			p.assignment()
		}
		return false
	}
	if p.arrowFunction() {
		return false
	}
	start := p.tok.start
	target := p.binary(0)
	if p.eat("?") {
		outer := p.scope
		p.noIn, p.consequent = false, true
		p.assignment()
		p.scope = outer
		p.expect(":")
		p.assignment()
		return false
	}
	switch op := p.operator(); op {
	case "=", "+=", "-=", "*=", "/=", "%=", "**=", "<<=", ">>=", ">>>=", "&=", "|=", "^=", "&&=", "||=", "??=":
		if !target {
			p.failAt(start, p.prev.end, wordTarget)
		}
		p.skipTo(p.tok.start + len(op))
		p.assignment()
		return false
	}
	return target
}

func (p *parser) startsExpression() bool {
	if p.tok.kind == punctuator {
		return p.isAny("(", "[", "{", "+", "-", "~", "!", "++", "--", "<", "/", "/=", "@")
	}
	return p.tok.kind != eof && !p.isAny("in", "instanceof")
}

const (
	relational     = 8
	exponentiation = 12
)

// precedence tells how tightly the current token binds as a binary operator; 0 if it is none.
func (p *parser) precedence() int {
	switch p.operator() {
	case "??", "||":
		return 2
	case "&&":
		return 3
	case "|":
		return 4
	case "^":
		return 5
	case "&":
		return 6
	case "==", "!=", "===", "!==":
		return 7
	case "<", ">", "<=", ">=", "instanceof":
		return relational
	case "in":
		if !p.noIn {
			return relational
		}
	case "as", "satisfies":
		if !p.tok.newline {
			return relational
		}
	case "<<", ">>", ">>>":
		return 9
	case "+", "-":
		return 10
	case "*", "/", "%":
		return 11
	case "**":
		return exponentiation
	}
	return 0
}

// binary reads operands for as long as the operators between them bind more tightly than floor.
func (p *parser) binary(floor int) bool {
	defer p.leave(p.enter())
	start := p.tok.start
	target := p.unary()
	last := 0 // how tightly an operator must bind to take away the last operand
	for level := p.precedence(); level > floor; level = p.precedence() {
		if p.isAny("as", "satisfies") {
			p.assertion()
			if p.options.RefuseRegrouping && last > 0 && p.precedence() > last {
				p.refuse(start, refuseRegrouping)
			}
			continue
		}
		p.skipTo(p.tok.start + len(p.operator()))
		if last = level; level == exponentiation {
			last-- // it groups from the right
		}
		p.binary(last)
		target = false
	}
	return target
}

// assertion blanks "as T" or "satisfies T".
func (p *parser) assertion() {
	start, keyword := p.prev.end, p.tok.start
	p.next()
	constant := p.is("const")
	p.anyType()
	p.blank(start)
	if !constant && p.continuesLine() && p.precedence() == 0 && !p.is("/=") {
		p.put(keyword, ';')
	}
}

func (p *parser) unary() bool {
	defer p.leave(p.enter())
	start := p.tok.start
	switch {
	case p.isAny("!", "-", "+", "~", "++", "--", "typeof", "void", "delete"):
		p.next()
		p.unary()
		return false
	case p.eat("<"):
		p.anyType()
		p.expect(">")
		p.unary()
		p.refuse(start, refuseAssertion)
		return true
	case p.eat("await"):
		if !p.startsExpression() {
			p.suffixes(true, true)
			return true
		}
		if p.function && !p.async {
			p.failAt(start, p.prev.end, wordAwait)
		}
		p.unary()
		return false
	}
	target := p.suffixes(p.primary(), true)
	if p.onLine("++") || p.onLine("--") {
		p.next()
		return false
	}
	return target
}

// suffixes reads what follows an operand: members, tagged templates, "!", type arguments and, if wanted, calls.
func (p *parser) suffixes(target, calls bool) bool {
	for {
		switch {
		case p.eat("."):
			p.name()
			target = true
		case p.eat("?."):
			p.typeArguments()
			if !p.isAny("(", "[") {
				p.name()
			}
		case p.eat("["):
			p.enclosed()
			p.expect("]")
			target = true
		case p.is("(") && calls:
			p.arguments()
			target = false
		case p.tok.kind == template || p.tok.kind == templateOpen:
			p.templateLiteral(p.enclosed)
			target = false
		case p.onLine("!"):
			p.erase("!")
		case p.is("<") && p.try("type arguments", p.instantiation):
		default:
			return target
		}
	}
}

// instantiation reads type arguments, and tells from what follows whether they were comparisons instead.
func (p *parser) instantiation() bool {
	p.typeArguments()
	switch {
	case p.is("(") || p.tok.kind == template || p.tok.kind == templateOpen:
		return true
	case p.isAny("<", ">", "+", "-") || p.tok.start == p.prev.end && p.isAny("=", "==", "==="):
		return false
	}
	return p.tok.newline || p.precedence() > 0 || !p.startsExpression()
}

func (p *parser) arguments() {
	p.expect("(")
	p.list(")", p.element)
}

func (p *parser) element() {
	p.eat("...")
	p.assignment()
}

func (p *parser) primary() bool {
	switch {
	case p.startsFunction():
		p.body(p.functionHead(false))
	case p.tok.isIdentifier() || p.tok.kind == privateName:
		p.next()
		return true
	case p.tok.kind == number || p.tok.kind == quoted || p.isAny("this", "super", "null", "true", "false", "import"):
		p.next()
	case p.tok.kind == template || p.tok.kind == templateOpen:
		p.templateLiteral(p.enclosed)
	case p.isAny("/", "/="):
		p.skipTo(p.scanRegExp(p.tok.start))
	case p.is("("):
		return p.parenthesised()
	case p.eat("["):
		p.list("]", func() {
			if !p.is(",") {
				p.element()
			}
		})
		return true
	case p.eat("{"):
		p.list("}", p.property)
		return true
	case p.isAny("class", "@"):
		p.class(false)
	case p.eat("new"):
		defer p.leave(p.enter())
		if !p.is(".") {
			p.suffixes(p.primary(), false)
		}
	default:
		p.fail(wordExpression)
	}
	return false
}

func (p *parser) parenthesised() (target bool) {
	p.next()
	if p.is(")") {
		p.failAt(p.prev.start, p.tok.end, wordEmptyParentheses)
	}
	p.list(")", func() { target = p.assignment() })
	return target
}

func (p *parser) property() {
	if p.eat("...") {
		p.assignment()
		return
	}
	method := p.methodPrefix()
	shorthand := p.tok.kind == word
	p.propertyKey()
	switch {
	case p.isAny("(", "<"):
		p.signature(method)
		p.body(method)
	case p.eat(":") || shorthand && p.eat("="):
		p.assignment()
	case !shorthand || !p.isAny(",", "}"):
		p.unexpected(wantProperty)
	}
}

func startsKey(t token) bool { return t.kind != eof && t.kind != punctuator || t.text == "[" }

func (p *parser) propertyKey() {
	switch {
	case p.eat("["):
		p.enclosed()
		p.expect("]")
	case startsKey(p.tok):
		p.next()
	default:
		p.unexpected(wantKey)
	}
}
