package parse

// annotation blanks a colon and its type, if there are any.
func (p *parser) annotation() bool {
	start := p.tok.start
	if !p.typed || !p.eat(":") {
		return false
	}
	p.anyType()
	p.blank(start)
	return true
}

// typeParameters blanks a declaration's <T extends U = V>, if it has one.
func (p *parser) typeParameters() bool {
	start := p.tok.start
	if !p.typed || !p.eat("<") {
		return false
	}
	p.list(">", func() {
		for p.isAny("const", "in", "out") && p.peek().kind == word && p.peek().text != "extends" {
			p.next()
		}
		p.name()
		if p.eat("extends") {
			p.anyType()
		}
		if p.eat("=") {
			p.anyType()
		}
	})
	p.blank(start)
	return true
}

// typeArguments blanks <T, U>, if it stands here.
func (p *parser) typeArguments() {
	if start := p.tok.start; p.typed && p.eat("<") {
		p.list(">", p.anyType)
		p.blank(start)
	}
}

func (p *parser) anyType() {
	p.descend()
	defer p.ascend()
	p.unconditionalType(true)
	if p.onLine("extends") {
		p.next()
		p.unconditionalType(false)
		p.expect("?")
		p.anyType()
		p.expect(":")
		p.anyType()
	}
}

// unconditionalType reads a function type, a predicate, or a union. Conditional says whether a conditional type
// could begin here, which decides whom the "extends" after "infer T" belongs to.
func (p *parser) unconditionalType(conditional bool) {
	p.descend()
	defer p.ascend()
	if p.is("abstract") && p.peek().text == "new" {
		p.next()
	}
	if p.eat("new") || p.is("<") || p.is("(") && p.startsFunctionType() {
		p.typeParameters()
		p.typeOfParameters()
		p.expect("=>")
		p.anyType()
		return
	}
	if p.is("asserts") {
		if subject := p.peek(); !subject.newline && (subject.isIdentifier() || subject.text == "this") {
			p.next()
		}
	}
	if p.isAny("|", "&") {
		p.next()
	}
	p.operandType(conditional)
	switch {
	case p.onLine("is"):
		p.next()
		p.anyType()
	case p.eat("|") || p.eat("&"):
		for p.operandType(conditional); p.eat("|") || p.eat("&"); {
			p.operandType(conditional)
		}
	}
}

// startsFunctionType tells a parameter list from a parenthesised type.
func (p *parser) startsFunctionType() bool {
	saved := p.state
	defer func() { p.state = saved }()
	return p.try("function type", func() bool {
		p.next()
		if p.isAny(")", "...") {
			return true
		}
		if p.isAny("{", "[") {
			p.skipBrackets()
		} else {
			p.name()
		}
		return p.isAny(":", ",", "?", "=") || p.eat(")") && p.is("=>")
	})
}

// skipBrackets passes over what is either a pattern or an object or tuple type.
func (p *parser) skipBrackets() {
	p.descend()
	defer p.ascend()
	for p.next(); !p.isAny("}", "]", ""); {
		p.skipBracketed()
	}
	p.next()
}

func (p *parser) skipBracketed() {
	switch {
	case p.isAny("{", "["):
		p.skipBrackets()
	case p.tok.kind == templateOpen:
		p.templatePieces(func() {
			p.descend()
			defer p.ascend()
			for !p.isAny("}", "") {
				p.skipBracketed()
			}
		})
	default:
		p.next()
	}
}

func (p *parser) operandType(conditional bool) {
	for p.isAny("keyof", "readonly", "unique") {
		p.next()
	}
	if p.is("infer") && p.peek().kind == word {
		p.next()
		p.next()
		if p.is("extends") {
			p.try("constraint", func() bool {
				p.next()
				p.unconditionalType(false)
				return !conditional || !p.is("?")
			})
		}
		return
	}
	p.primaryType()
	for p.onLine("[") {
		p.next()
		if !p.is("]") {
			p.anyType()
		}
		p.expect("]")
	}
}

func (p *parser) primaryType() {
	switch {
	case p.tok.kind == quoted || p.tok.kind == number:
		p.next()
	case p.tok.isTemplate():
		p.templatePieces(p.anyType)
	case p.is("-") && p.peek().kind == number:
		p.next()
		p.next()
	case p.eat("("):
		p.anyType()
		p.expect(")")
	case p.eat("["):
		p.list("]", p.tupleElement)
	case p.is("{"):
		p.objectType()
	case p.eat("typeof") || p.tok.isIdentifier() || p.is("import"):
		p.typeReference()
	case p.isAny("void", "null", "this", "true", "false", "const"):
		p.next()
	case p.tok.kind == eof:
		p.fail(wordEOF)
	default:
		p.unexpected(wantType)
	}
}

func (p *parser) typeReference() {
	if p.eat("import") {
		p.arguments()
	} else {
		p.name()
	}
	for p.eat(".") {
		p.name()
	}
	if !p.tok.newline && p.operator() != "<=" {
		p.typeArguments()
	}
}

func (p *parser) typeReferences() {
	for p.typeReference(); p.eat(","); {
		p.typeReference()
	}
}

// typeOfParameters reads the parameters of a function type.
func (p *parser) typeOfParameters() {
	outer := p.enterFunction(signature{})
	p.parameters()
	p.checkFields(false)
	p.leaveFunction(outer)
}

func (p *parser) tupleElement() {
	p.eat("...")
	if p.tok.kind == word {
		after := p.peek()
		if after.text == "?" {
			after = p.scan(after.end)
		}
		if after.text == ":" {
			p.skipTo(after.end)
			p.eat("...")
		}
	}
	p.anyType()
	p.eat("?")
}

// objectType reads an object type, a mapped type or the body of an interface.
func (p *parser) objectType() {
	p.expect("{")
	for !p.eat("}") {
		if p.tok.kind == eof {
			p.fail(wordEOF)
		}
		p.typeMember()
		if !p.eat(",") {
			p.semicolon()
		}
	}
}

func (p *parser) typeMember() {
	sign := func() bool { return p.eat("+") || p.eat("-") }
	sign()
	for p.isAny("readonly", "get", "set") && startsKey(p.peek()) {
		p.next()
	}
	if !p.isAny("(", "<") && !p.indexSignature() {
		p.propertyKey(true)
	}
	sign()
	p.eat("?")
	if p.typeParameters() || p.is("(") {
		p.typeOfParameters()
	}
	p.annotation()
}

// indexSignature reads [key: T] or a mapped type's [K in T as U], if one stands here.
func (p *parser) indexSignature() bool {
	if !p.is("[") {
		return false
	}
	key := p.peek()
	if key.kind != word {
		return false
	}
	after := p.scan(key.end)
	if after.text != ":" && after.text != "in" {
		return false
	}
	p.skipTo(after.end)
	p.anyType()
	if p.eat("as") {
		p.anyType()
	}
	p.eat(",")
	p.expect("]")
	return true
}
