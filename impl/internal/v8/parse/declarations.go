package parse

// declaration reads a declaration, if one begins here.
func (p *parser) declaration() (left residue, found bool) {
	switch {
	case p.startsFunction():
		return p.functionDeclaration(true), true
	case p.startsClass():
		p.class(true)
	case p.is("enum") || p.is("const") && p.peek().text == "enum":
		p.enum()
	case p.startsVariables():
		if p.variables(); !p.atStatementEnd() {
			p.fail(wordSemicolon)
		}
		p.eat(";")
	case p.isAny("type", "interface", "namespace", "module", "global", "declare"):
		return p.typeDeclaration()
	default:
		return code, false
	}
	return code, true
}

func (p *parser) startsClass() bool {
	if p.is("abstract") {
		after := p.peek()
		return after.text == "class" && !after.newline
	}
	return p.isAny("class", "@")
}

func (p *parser) functionDeclaration(named bool) residue {
	f := p.functionHead(named)
	if !p.is("{") && p.atStatementEnd() {
		p.eat(";")
		return valueType
	}
	p.body(f)
	return code
}

func (p *parser) enum() {
	start := p.tok.start
	p.eat("const")
	p.next()
	p.name()
	p.expect("{")
	p.list("}", func() {
		p.propertyKey()
		p.initializer()
	})
	p.refuse(start, refuseEnum)
}

// typeDeclaration reads a declaration whose keyword is an ordinary name elsewhere, if this is one.
func (p *parser) typeDeclaration() (left residue, found bool) {
	after := p.peek()
	switch {
	case after.newline:
		return code, false
	case p.is("declare") && after.kind == word:
		return p.ambientDeclaration()
	case p.is("global") && after.text == "{", p.is("module") && after.kind == quoted:
		return p.namespace(), true
	case !after.isIdentifier() || p.is("global"):
		return code, false
	case p.eat("type"):
		p.next()
		p.typeParameters()
		if !p.eat("=") {
			p.unexpected("=")
		}
		p.anyType()
		p.semicolon()
	case p.eat("interface"):
		p.next()
		p.typeParameters()
		if p.eat("extends") {
			p.typeReferences()
		}
		p.objectType()
	default:
		return p.namespace(), true
	}
	return pureType, true
}

func (p *parser) ambientDeclaration() (left residue, found bool) {
	saved := p.state
	defer p.leave(p.enter())
	p.next()
	p.ambient = true
	if left, found = p.declaration(); !found {
		p.tok, p.prev = saved.tok, saved.prev
	}
	return max(left, valueType), found
}

// namespace reads a namespace, a module or "global". One that holds values is refused, unless it is ambient.
func (p *parser) namespace() residue {
	start, keyword := p.tok.start, p.tok.text
	if p.next(); p.tok.kind == quoted {
		if p.next(); !p.is("{") {
			p.semicolon()
			return pureType
		}
	} else if keyword != "global" {
		for p.name(); p.eat("."); {
			p.name()
		}
		if keyword == "module" {
			p.refuse(start, refuseModule)
		}
	}
	earlier, left := p.refusal, pureType
	p.expect("{")
	for !p.isAny("}", "") {
		if p.is("import") {
			left = code // even of a type
		}
		left = min(left, p.statement(true))
	}
	p.expect("}")
	if left == pureType {
		return pureType
	}
	if !p.ambient {
		p.refusal = earlier
		p.refuse(start, refuseNamespace)
	}
	return valueType
}

// importDeclaration reads from the keyword "import"; the statement began at start.
func (p *parser) importDeclaration(start int) residue {
	p.next()
	if p.tok.kind == quoted {
		p.specifier()
		return code
	}
	left := code
	if p.isAny("type", "defer", "source") && p.isPhase() {
		if p.next(); p.prev.text == "type" {
			left = pureType
		}
	}
	if p.tok.kind == word {
		if p.next(); p.eat("=") {
			p.suffixes(p.primary(), true)
			p.semicolon()
			if left == code {
				p.refuse(start, refuseImportEquals)
			}
			return left
		}
		if !p.is("from") {
			p.expect(",")
		}
	}
	if p.isAny("*", "{") {
		p.names()
	}
	p.expect("from")
	p.specifier()
	return left
}

// isPhase tells whether the word after "import" qualifies the import, and is not the name of a default one.
func (p *parser) isPhase() bool {
	after := p.peek()
	if after.text == "from" {
		return p.scan(after.end).kind != quoted
	}
	return after.text != "," && after.text != "="
}

// names reads "* as name" or a list in braces, and blanks the names that are marked as types.
func (p *parser) names() {
	if p.eat("*") {
		if p.eat("as") {
			p.next()
		}
		return
	}
	p.expect("{")
	for !p.eat("}") {
		// One word is a name and three are a renaming, so an even number begins with the keyword "type".
		first, words := p.tok, 0
		for ; p.tok.kind == word || p.tok.kind == quoted; words++ {
			if words > 0 && !p.is("as") && p.prev.text != "as" && p.prev.text != "type" {
				break
			}
			p.next()
		}
		if words == 0 {
			p.fail(wordIdentifier)
		}
		if !p.is("}") {
			p.expect(",")
		}
		if first.text == "type" && words%2 == 0 {
			p.blank(first.start)
		}
	}
}

// specifier reads a module's name and attributes, to the end of the statement.
func (p *parser) specifier() {
	if p.tok.kind != quoted {
		p.unexpected(wantString)
	}
	p.next()
	if p.is("with") || p.onLine("assert") {
		p.next()
		p.expect("{")
		p.list("}", p.property)
	}
	p.semicolon()
}

func (p *parser) exportDeclaration() residue {
	start, left := p.tok.start, code
	p.next()
	switch {
	case p.eat("default"):
		return p.exportDefault()
	case p.is("import"):
		return p.importDeclaration(start)
	case p.eat("="):
		p.expression()
		p.semicolon()
		p.refuse(start, refuseExportEquals)
		return code
	case p.eat("as"):
		// Node leaves "export as namespace" in.
		p.expect("namespace")
		p.name()
		p.semicolon()
		return code
	case p.is("type") && (p.peek().text == "{" || p.peek().text == "*"):
		p.next()
		left = pureType
	default:
		if left, found := p.declaration(); found {
			return left
		}
	}
	if p.names(); p.eat("from") {
		p.specifier()
	} else {
		p.semicolon()
	}
	return left
}

func (p *parser) exportDefault() residue {
	switch {
	case p.startsFunction():
		return p.functionDeclaration(false)
	case p.startsClass():
		p.class(false)
		return code
	case p.isAny("interface", "enum"):
		if left, found := p.declaration(); found {
			return left
		}
	}
	p.assignment()
	p.semicolon()
	return code
}
