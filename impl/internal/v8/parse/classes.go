package parse

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// heritage is what a class's head allows its members.
type heritage struct {
	abstract, derived bool
	body              int // the offset after the opening brace
	constructors      int
}

// privateNames holds what a class declares, and what its code mentions.
type privateNames struct {
	declared  map[unistring.String]privateMember
	mentioned []token
}

type privateMember struct {
	kind   ast.PropertyKind
	static bool
}

func (p *parser) startsClass() bool {
	if p.typed && p.is("abstract") {
		after := p.peek()
		return after.text == "class" && !after.newline
	}
	return p.is("class") || p.is("@")
}

func (p *parser) class(as role) *ast.ClassLiteral {
	outer, uses := p.context, len(p.uses)
	p.descend()
	p.strict, p.noIn, p.consequent = true, false, false
	p.decorators()
	h := &heritage{abstract: p.erase("abstract")}
	node := &ast.ClassLiteral{Class: p.expect("class")}
	if as == declaration || p.tok.isIdentifier() && (!p.typed || !p.is("implements")) {
		node.Name = p.identifier()
		p.checkAssignable(node.Name)
	} else if as == defaultExport {
		node.Name = synthetic("default", node.Class)
	}
	if as != expression {
		p.declare(node.Name, lexical)
	}
	p.typeParameters()
	if h.derived = p.eat("extends"); h.derived {
		node.SuperClass = p.suffixes(p.primary(), true)
		p.typeArguments()
	}
	if start := p.tok.start; p.typed && p.eat("implements") {
		p.typeReferences()
		p.blank(start)
	}
	p.expect("{")
	names := &privateNames{declared: map[unistring.String]privateMember{}}
	for h.body, p.privates = p.prev.end, names; !p.is("}"); {
		if p.eat(";") {
			continue
		}
		if element := p.classElement(h); element != nil {
			node.Body = append(node.Body, element)
		}
	}
	p.ascend()
	if p.context = outer; p.privates == nil {
		p.claimUses(uses, func(u use) bool { return u.name == privateScope })
	}
	for _, t := range names.mentioned {
		if _, ok := names.declared[p.nameOf(t)]; !ok {
			p.mention(t)
		}
	}
	node.RightBrace = p.take()
	node.Source = p.source[Offset(node.Class):p.prev.end]
	return node
}

func (p *parser) privateReference() *ast.PrivateIdentifier {
	p.mention(p.tok)
	p.use(privateScope, p.tok.start, false)
	key, _ := p.propertyKey(true)
	return key.(*ast.PrivateIdentifier)
}

// mention leaves a private name for the class around it to find.
func (p *parser) mention(t token) {
	if p.privates == nil {
		p.early(t.span, "Private field '%s' must be declared in an enclosing class", t.text)
	} else {
		p.privates.mentioned = append(p.privates.mentioned, t)
	}
}

// modifiers is what stood before a member's key.
type modifiers struct {
	static bool
	erased bool // the member exists only as a type
	bare   bool // there were some, and all were blanked
}

func (p *parser) modifiers(h *heritage) (m modifiers) {
	kept := false
	for p.is("static") && !m.static ||
		p.typed && p.isAny("public", "protected", "private", "readonly", "override", "declare", "abstract", "accessor") {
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
		m.static, m.erased = m.static || p.is("static"), m.erased || p.isAny("declare", "abstract")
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

// classElement gives nil for one that exists only as a type.
func (p *parser) classElement(h *heritage) ast.ClassElement {
	start := p.tok.start
	p.decorators()
	first := p.tok.start
	m := p.modifiers(h)
	if p.is("{") && m.static {
		return p.staticBlock(start)
	}
	var node ast.ClassElement
	if p.typed && p.indexSignature() {
		p.annotation()
	} else {
		method := p.methodPrefix()
		// Without its modifiers, such a member would continue the field before it.
		if m.bare && first == start && (method.generator || p.isAny("[", "in", "instanceof")) {
			p.put(start, ';')
		}
		node = p.keyedElement(h, start, m.static, method)
	}
	if _, isMethod := node.(*ast.MethodDefinition); isMethod {
		return node
	}
	if p.semicolon(); m.erased || node == nil {
		p.blank(start)
		return nil
	}
	return node
}

// keyedElement reads a method or a field from its key on. It gives nil for an overload.
func (p *parser) keyedElement(h *heritage, start int, static bool, method signature) ast.ClassElement {
	name := p.tok
	key, computed := p.propertyKey(true)
	if !p.erase("?") && p.onLine("!") {
		p.erase("!")
	}
	if !p.is("(") && (!p.typed || !p.is("<")) && method.start == name.start {
		p.checkKey(name, key, computed, privateMember{ast.PropertyKindValue, static})
		return &ast.FieldDefinition{Idx: Index(start), Key: key, Computed: computed, Static: static,
			Initializer: p.fieldValue(name.text)}
	}
	p.checkKey(name, key, computed, privateMember{method.kind, static})
	if !static && isKey(key, computed, "constructor") {
		p.checkConstructor(name, h, method)
		method.constructorOf = h
	}
	method.mayLackBody = true
	body := p.functionLiteral(method)
	if body == nil {
		return nil
	}
	return &ast.MethodDefinition{Idx: Index(start), Key: key, Kind: method.kind, Body: body, Computed: computed,
		Static: static}
}

func (p *parser) checkKey(name token, key ast.Expression, computed bool, m privateMember) {
	private, isPrivate := key.(*ast.PrivateIdentifier)
	switch {
	case m.static && isKey(key, computed, "prototype"):
		p.early(name.span, "Classes may not have a static property named 'prototype'")
	case m.kind == ast.PropertyKindValue && isKey(key, computed, "constructor"),
		isPrivate && private.Name == "constructor":
		p.early(name.span, "Classes may not have a field named 'constructor'")
	case isPrivate:
		earlier, taken := p.privates.declared[private.Name]
		pair := []ast.PropertyKind{earlier.kind, m.kind}
		if taken && (earlier.static != m.static || !slices.Contains(pair, "get") || !slices.Contains(pair, "set")) {
			p.early(name.span, "Identifier '%s' has already been declared", name.text)
		} else if taken {
			m.kind = ast.PropertyKindValue // The pair is complete.
		}
		p.privates.declared[private.Name] = m
	}
}

func (p *parser) checkConstructor(name token, h *heritage, method signature) {
	switch h.constructors++; {
	case method.generator:
		p.early(name.span, "Class constructor may not be a generator")
	case method.async:
		p.early(name.span, "Class constructor may not be an async method")
	case method.kind != ast.PropertyKindMethod:
		p.early(name.span, "Class constructor may not be an accessor")
	case h.constructors > 1:
		p.early(name.span, "A class may only have one constructor")
	}
}

// enterInitializer enters the method that a field's value or a static block amounts to.
func (p *parser) enterInitializer() context {
	outer := p.enterFunction(signature{kind: ast.PropertyKindMethod})
	p.noArguments, p.canReturn = true, false
	return outer
}

func (p *parser) fieldValue(key string) ast.Expression {
	colon := p.tok.start
	typed := p.annotation()
	if p.is("=") {
		defer p.leaveFunction(p.enterInitializer())
		return p.initializer()
	}
	if !typed && !p.atStatementEnd() {
		p.unexpected(wantMember)
	}
	// Without its type, such a name would modify the next member.
	if typed && (key == "get" || key == "set" || key == "static") {
		p.put(colon, ';')
	}
	return nil
}

func (p *parser) staticBlock(start int) ast.ClassElement {
	outer := p.enterInitializer()
	p.noAwait = true
	node := &ast.ClassStaticBlock{Static: Index(start), Block: p.functionBody()}
	node.Source, node.DeclarationList = p.source[Offset(node.Block.LeftBrace):p.prev.end], p.leaveFunction(outer)
	return node
}
