package parse

import (
	"unicode/utf8"

	"github.com/dop251/goja/ast"
)

// This file holds what TypeScript adds to JavaScript's expressions, functions and statements.

// What is left of a statement that is blanked.
var (
	valueType ast.Statement = &ast.EmptyStatement{} // it declares a value: an overload, or "declare"
	pureType  ast.Statement = &ast.EmptyStatement{} // a namespace of these alone is blanked too
)

// afterTypedStatement takes the statement that was just read, with its first token and the one before.
func (p *parser) afterTypedStatement(before, first token, node ast.Statement, at place) {
	if f := p.function; first.text == "super" && p.scope == &f.scope && p.scan(first.end).text == "(" {
		f.afterSuper = p.prev.end
	}
	if node != valueType && node != pureType {
		return
	}
	p.blank(first.start)
	switch joins := before.kind != eof && p.continuesLine(); {
	case at > labelled || joins && before.text != ";":
		p.put(first.start, ';')
	case joins: // The statements on either side must not become one.
		p.put(before.start, ';')
	}
}

// continuesLine tells whether the current token begins a line, and would join an expression on the line before.
func (p *parser) continuesLine() bool {
	return p.tok.newline && (p.isAny("(", "[", "+", "-", "/", "/=") || p.tok.kind == template)
}

// decorators reads decorators, which stay in the output.
func (p *parser) decorators() {
	for p.typed && p.eat("@") {
		p.descend()
		for p.primary(); p.eat("."); {
			p.name()
		}
		if p.typeArguments(); p.is("(") {
			p.arguments()
		}
		p.ascend()
	}
}

// assertion blanks "as T" or "satisfies T" after operands that began at start. An operator that binds more tightly
// than last would take the last of them away.
func (p *parser) assertion(start, last int) {
	end, keyword := p.prev.end, p.tok.start
	p.next()
	constant := p.is("const")
	p.anyType()
	p.edits = append(p.edits, edit{span: p.since(end)})
	_, level := p.precedence()
	switch {
	case !constant && p.continuesLine() && level == 0 && !p.is("/="):
		p.put(keyword, ';')
	case last > 0 && level > last && p.options.Transform:
		p.insert(start, "(")
		p.insert(end, ")")
	case last > 0 && level > last && p.options.RefuseRegrouping:
		p.refuse(p.since(start), refuseRegrouping)
	}
}

// angleAssertion reads <T>value. It becomes parentheses, since the value may be an object after an arrow.
func (p *parser) angleAssertion() ast.Expression {
	start := p.tok.start
	p.typeArguments()
	p.put(start, '(')
	p.descend()
	node := p.unary()
	p.ascend()
	p.insert(p.prev.end, ")")
	p.refuse(p.since(start), refuseAssertion)
	return node
}

// instantiation reads type arguments, and tells from what follows whether they were comparisons instead.
func (p *parser) instantiation() bool {
	p.typeArguments()
	switch {
	case p.is("(") || p.tok.isTemplate():
		return true
	case p.isAny("<", ">", "+", "-") || p.tok.start == p.prev.end && p.isAny("=", "==", "==="):
		return false
	}
	_, level := p.precedence()
	return p.tok.newline || level > 0 || !startsExpression(p.tok)
}

// thisParameter blanks one, with its comma, if it stands here.
func (p *parser) thisParameter() bool {
	start := p.tok.start
	if !p.eat("this") {
		return false
	}
	p.annotation()
	if p.blank(start); p.is(",") {
		p.edits[len(p.edits)-1].end = p.tok.end
	}
	return true
}

// parameterModifiers reads what stands before a parameter, and tells whether that makes it a property too.
func (p *parser) parameterModifiers() (isField bool) {
	for p.decorators(); p.isAny("public", "protected", "private", "readonly", "override") && startsBinding(p.peek()); {
		isField = p.erase(p.tok.text)
	}
	return isField
}

// typedArrow reads an arrow function, if one begins here. Its head is no expression, so it takes a guess.
func (p *parser) typedArrow() ast.Expression {
	first := p.tok
	if p.is("async") {
		if after := p.peek(); !after.newline && (after.isIdentifier() || after.text == "(" || after.text == "<") {
			first = after
		}
	}
	var node ast.Expression
	var outer context
	var typed bool
	head := func() bool {
		outer, typed = p.arrowHead()
		return p.is("=>")
	}
	switch {
	case first.isIdentifier() && p.scan(first.end).text == "=>" || p.surelyParameters():
		return p.arrow()
	case first.text != "(" && first.text != "<":
		return nil
	}
	saved := p.state
	if !p.try("arrow head", head) {
		return nil
	}
	if !typed || !saved.consequent {
		return p.arrowBody(outer)
	}
	// In a ? (b) : c => d, the colon begins a return type only if another one follows the function.
	if p.state = saved; !p.try("consequent", func() bool { node = p.arrow(); return p.is(":") }) {
		return nil
	}
	return node
}

// surelyParameters recognises "(name:", after which a mistake should be reported as one in a parameter list.
func (p *parser) surelyParameters() bool {
	return p.is("(") && p.peek().isIdentifier() && p.scan(p.peek().end).text == ":"
}

// typedParameters reads an arrow function's, and tells whether a return type followed. JavaScript allows no line
// break before the arrow, nor after async, return, throw or yield, so parentheses move across those that types leave.
func (p *parser) typedParameters() bool {
	before, start := p.prev.text, p.tok.start
	generic := p.typeParameters()
	typesEnd, open := p.prev.end, p.tok.start
	p.parameters()
	p.checkFields(false)
	if async := p.function.async; generic && (async && p.spansLines(start, typesEnd) ||
		(before == "return" || before == "throw" || before == "yield") && p.spansLines(start, open)) {
		p.put(start, '(')
		p.put(open, ' ')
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

func (p *parser) spansLines(start, end int) bool { return lineLength(p.source[start:end]) < end-start }

// typeDeclaration reads a declaration that only TypeScript has, if one begins here.
func (p *parser) typeDeclaration() ast.Statement {
	if !p.isAny("enum", "const", "type", "interface", "namespace", "module", "global", "declare") {
		return nil
	}
	switch after := p.peek(); {
	case p.is("enum") || p.is("const") && after.text == "enum":
		return p.enum()
	case after.newline || p.is("const"):
		return nil
	case p.is("declare") && after.kind == word:
		return p.ambientDeclaration()
	case p.is("global") && after.text == "{", p.is("module") && after.kind == quoted:
		return p.namespace()
	case !after.isIdentifier() || p.is("global"):
		return nil
	case p.eat("type"):
		p.next()
		if p.typeParameters(); !p.eat("=") {
			p.unexpected("=")
		}
		p.anyType()
		p.semicolon()
	case p.eat("interface"):
		p.next()
		if p.typeParameters(); p.eat("extends") {
			p.typeReferences()
		}
		p.objectType()
	default:
		return p.namespace()
	}
	return pureType
}

// ambientDeclaration reads from "declare". What it declares is in no scope of the code around it.
func (p *parser) ambientDeclaration() ast.Statement {
	saved := p.state
	p.next()
	p.descend()
	p.enterFunction(signature{arrow: true})
	p.ambient = true
	node := p.declaration(listed)
	p.depth, p.context = saved.depth, saved.context
	if node == nil {
		p.state = saved
	} else if node != pureType {
		node = valueType
	}
	return node
}

// isPhase tells whether the word after "import" qualifies the import, and is not the name of a default one.
func (p *parser) isPhase() bool {
	after := p.peek()
	if after.text == "from" {
		return p.scan(after.end).kind != quoted
	}
	return after.text != "," && after.text != "="
}

// marksType tells whether a specifier begins with the keyword "type": one word is a name, and three are a renaming.
func (p *parser) marksType() bool {
	words := 0
	for t := p.tok; p.is("type") && words < 4 && (t.kind == word || t.kind == quoted); t = p.scan(t.end) {
		words++
	}
	return words == 2 || words == 4
}
