package parse

// heritage is what a class's head allows its members.
type heritage struct{ abstract, derived bool }

// decorators reads decorators, which stay in the output.
func (p *parser) decorators() {
	defer p.leave(p.enter())
	for p.eat("@") {
		p.primary()
		for p.eat(".") {
			p.name()
		}
		p.typeArguments()
		if p.is("(") {
			p.arguments()
		}
	}
}

func (p *parser) class(named bool) {
	defer p.leave(p.enter())
	p.noIn, p.consequent = false, false
	p.decorators()
	h := heritage{abstract: p.erase("abstract")}
	p.expect("class")
	if named || p.tok.isIdentifier() && !p.is("implements") {
		p.name()
	}
	p.typeParameters()
	if h.derived = p.eat("extends"); h.derived {
		p.suffixes(p.primary(), true)
		p.typeArguments()
	}
	if start := p.tok.start; p.eat("implements") {
		p.typeReferences()
		p.blank(start)
	}
	p.expect("{")
	for !p.eat("}") {
		if !p.eat(";") {
			p.member(h)
		}
	}
}

func (p *parser) typeReferences() {
	for p.typeReference(); p.eat(","); {
		p.typeReference()
	}
}

// modifiers is what stood before a member's key.
type modifiers struct {
	erased bool // the member exists only as a type
	bare   bool // there were some, and all were blanked
}

func (p *parser) modifiers(h heritage) (m modifiers) {
	kept := false
	for p.isAny("public", "protected", "private", "readonly", "override", "declare", "abstract", "static", "accessor") {
		after := p.peek()
		if !startsKey(after) && after.text != "*" && after.text != "{" || after.newline && !p.is("static") {
			break
		}
		switch {
		case p.is("abstract") && !h.abstract:
			p.fail(wordNotAbstract)
		case p.is("override") && !h.derived:
			p.fail(wordOverride)
		}
		m.erased = m.erased || p.isAny("declare", "abstract")
		if p.isAny("static", "accessor") {
			p.next()
			kept = true
		} else {
			p.erase(p.tok.text)
		}
		m.bare = !kept
	}
	return m
}

func (p *parser) member(h heritage) {
	start := p.tok.start
	p.decorators()
	first := p.tok.start
	m := p.modifiers(h)
	if p.is("{") && p.prev.text == "static" {
		p.body(&callable{})
		return
	}
	if p.indexSignature() {
		p.annotation()
		p.semicolon()
		p.blank(start)
		return
	}
	method := p.methodPrefix()
	// Without its modifiers, such a member would continue the field before it.
	if m.bare && first == start && (method.generator || p.isAny("[", "in", "instanceof")) {
		p.put(start, ';')
	}
	key := p.tok.text
	p.propertyKey()
	if !p.erase("?") && p.onLine("!") {
		p.erase("!")
	}
	if p.isAny("(", "<") {
		method.constructor = key == "constructor"
		if p.signature(method); p.is("{") {
			p.body(method)
			return
		}
		m.erased = true
	} else {
		p.field(key)
	}
	p.semicolon()
	if m.erased {
		p.blank(start)
	}
}

func (p *parser) field(key string) {
	colon := p.tok.start
	typed := p.annotation()
	if p.initializer() {
		return
	}
	if !typed && !p.atStatementEnd() {
		p.unexpected(wantMember)
	}
	// Without its type, such a name would modify the next member.
	if typed && (key == "get" || key == "set" || key == "static") {
		p.put(colon, ';')
	}
}
