package parse

import (
	"strings"
	"unicode/utf8"
)

// callable is what has been read of a function before its body.
type callable struct {
	async, generator bool
	constructor      bool
	field            *StripError // where the first parameter property stands
}

func (p *parser) startsFunction() bool {
	if p.is("async") {
		after := p.peek()
		return after.text == "function" && !after.newline
	}
	return p.is("function")
}

// functionHead reads a function from its keywords up to its body.
func (p *parser) functionHead(named bool) *callable {
	f := &callable{async: p.eat("async")}
	p.next()
	f.generator = p.eat("*")
	if named || p.tok.kind == word {
		p.name()
	}
	p.signature(f)
	return f
}

// methodPrefix reads whichever of async, "*", get and set stand before a method's key.
func (p *parser) methodPrefix() *callable {
	f := &callable{}
	if p.isAny("async", "get", "set") {
		after := p.peek()
		if p.is("async") {
			f.async = !after.newline && (startsKey(after) || after.text == "*")
		}
		if f.async || !p.is("async") && startsKey(after) {
			p.next()
		}
	}
	f.generator = p.eat("*")
	return f
}

func (p *parser) signature(f *callable) {
	p.typeParameters()
	p.expect("(")
	p.list(")", func() { p.parameter(f) })
	p.annotation()
	if f.field != nil && (!f.constructor || !p.is("{")) {
		panic(f.field)
	}
}

// parameters reads the parameter list of a type or an arrow function.
func (p *parser) parameters() {
	var f callable
	p.expect("(")
	p.list(")", func() { p.parameter(&f) })
	if f.field != nil {
		panic(f.field)
	}
}

func (p *parser) parameter(f *callable) {
	if start := p.tok.start; p.eat("this") {
		p.annotation()
		p.blank(start)
		if p.is(",") {
			p.edits[len(p.edits)-1].end = p.tok.end
		}
		return
	}
	p.decorators()
	field := false
	for p.isAny("public", "protected", "private", "readonly", "override") && startsBinding(p.peek()) {
		p.next()
		field = true
	}
	start := p.tok.start
	p.eat("...")
	p.binding()
	p.erase("?")
	p.annotation()
	p.initializer()
	if field && f.field == nil {
		f.field = errorAt(start, p.prev.end, wordMisplacedField)
		p.refuse(start, refuseField)
	}
}

func startsBinding(t token) bool { return t.isIdentifier() || t.text == "[" || t.text == "{" }

// binding reads a name or a destructuring pattern.
func (p *parser) binding() {
	switch {
	case p.tok.isIdentifier():
		p.next()
	case p.eat("["):
		p.list("]", func() {
			if !p.is(",") {
				p.eat("...")
				p.binding()
				p.initializer()
			}
		})
	case p.eat("{"):
		p.list("}", func() {
			p.eat("...")
			p.propertyKey()
			if p.eat(":") {
				p.binding()
			}
			p.initializer()
		})
	default:
		p.unexpected(wantBinding)
	}
}

func (p *parser) initializer() bool {
	found := p.eat("=")
	if found {
		p.assignment()
	}
	return found
}

func (p *parser) body(f *callable) {
	if p.ambient {
		p.fail(wordAmbientBody)
	}
	defer p.leave(p.enter())
	p.scope = scope{function: true, async: f.async, generator: f.generator}
	p.block()
}

// arrowFunction reads an arrow function, if one begins here.
func (p *parser) arrowFunction() bool {
	first, async := p.tok, false
	if p.is("async") {
		if after := p.peek(); !after.newline && (after.isIdentifier() || after.text == "(" || after.text == "<") {
			first, async = after, true
		}
	}
	typed := false
	head := func() bool {
		typed = p.arrowHead(async)
		return p.is("=>")
	}
	switch {
	case first.isIdentifier():
		// What follows "yield" or "await" may be a regular expression, which must not be scanned as tokens.
		if after, _ := p.skipTrivia(first.end); !strings.HasPrefix(p.source[after:], "=>") {
			return false
		}
		p.skipTo(first.end)
	case first.text != "(" && first.text != "<":
		return false
	case !async && p.surelyParameters():
		head()
	case p.consequent:
		// In a ? (b) : c => d, the colon begins a return type only if another one follows the function.
		saved := p.state
		if !p.try("arrow head", head) {
			return false
		}
		if typed {
			p.state = saved
			return p.try("consequent", func() bool { head(); p.arrowBody(async); return p.is(":") })
		}
	case !p.try("arrow head", head):
		return false
	}
	p.arrowBody(async)
	return true
}

// surelyParameters recognises "(name:", after which a mistake should be reported as one in a parameter list.
func (p *parser) surelyParameters() bool {
	name := p.peek()
	if !p.is("(") || !name.isIdentifier() {
		return false
	}
	after, _ := p.skipTrivia(name.end)
	return strings.HasPrefix(p.source[after:], ":")
}

// arrowHead reads up to the arrow and tells whether there was a return type. JavaScript allows no line break
// before the arrow, nor after async, return, throw or yield, so parentheses move across those that types leave.
func (p *parser) arrowHead(async bool) bool {
	if async {
		p.next()
	}
	before, start := p.prev.text, p.tok.start
	generic := p.typeParameters()
	typesEnd, open := p.prev.end, p.tok.start
	p.parameters()
	if generic {
		restricted := before == "return" || before == "throw" || before == "yield"
		if async && p.spansLines(start, typesEnd) || !async && restricted && p.spansLines(start, open) {
			p.put(start, '(')
			p.put(open, ' ')
		}
	}
	closing := p.prev.start
	typed := p.annotation()
	if typed && p.spansLines(closing, p.prev.end) {
		_, size := utf8.DecodeLastRuneInString(p.source[:p.prev.end])
		p.put(closing, ' ')
		p.put(p.prev.end-size, ')')
	}
	return typed
}

func (p *parser) spansLines(start, end int) bool {
	return strings.ContainsFunc(p.source[start:end], isNewline)
}

func (p *parser) arrowBody(async bool) {
	if p.is("=>") && p.tok.newline {
		p.fail(wordArrowNewline)
	}
	p.expect("=>")
	if p.is("{") {
		p.body(&callable{async: async})
		return
	}
	defer p.leave(p.enter())
	p.function, p.async, p.generator = true, async, false
	p.assignment()
}
