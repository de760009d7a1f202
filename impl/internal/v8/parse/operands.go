package parse

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
)

func (p *parser) primary() ast.Expression {
	switch p.tok.kind {
	case word:
		return p.wordOperand()
	case number, quoted:
		return p.literal()
	case template, templateOpen:
		return p.template(nil)
	}
	switch p.tok.text {
	case "(":
		return p.parenthesised()
	case "[", "{":
		if p.known("pattern") {
			return p.pattern(assigned)
		} else if p.is("{") {
			return p.object()
		}
		node := &ast.ArrayLiteral{LeftBracket: p.take()}
		node.RightBracket = p.list("]", func() {
			if p.is(",") {
				node.Value = append(node.Value, nil)
			} else {
				node.Value = push(&p.nodes.expressionLists, node.Value, p.spreadable())
			}
		})
		return node
	case "/", "/=":
		return p.regexp()
	case "@":
		return p.class(expression)
	}
	p.fail(wordExpression)
	return nil
}

// wordOperand reads an operand that begins with a word.
func (p *parser) wordOperand() ast.Expression {
	switch text := p.tok.text; text {
	case "this":
		p.use(ownFunction, p.tok.start, false)
		return &ast.ThisExpression{Idx: p.take()}
	case "null":
		return &ast.NullLiteral{Idx: p.take(), Literal: text}
	case "true", "false":
		return &ast.BooleanLiteral{Idx: p.take(), Literal: text, Value: text == "true"}
	case "function", "async":
		if p.startsFunction() {
			return p.functionLiteral(p.functionHead(expression))
		}
	case "class":
		return p.class(expression)
	case "new":
		return p.construction()
	case "import":
		return p.importOperand()
	case "super":
		p.use(ownFunction, p.tok.start, false)
		node := &ast.SuperExpression{Idx: p.take()}
		if (!p.is("(") || !p.superCall) && (!p.is(".") && !p.is("[") || !p.superProperty) {
			p.early(p.prev.span, unexpectedSuper)
		}
		return node
	}
	if p.lenient && IsReserved(p.tok.text) {
		p.fail(wordExpression)
	}
	node := p.reference(p.tok)
	p.next()
	return node
}

// metaProperty reads the rest of new.target or import.meta.
func (p *parser) metaProperty(keyword token, name string) ast.Expression {
	if p.tok.kind == word && !p.is(name) && p.nameOf(p.tok).String() == name {
		p.early(span{keyword.start, p.tok.end}, "'%s.%s' must not contain escaped characters", keyword.text, name)
	} else if !p.is(name) && !p.lenient {
		p.expect(name)
	}
	at := Index(keyword.start)
	return &ast.MetaProperty{Idx: at, Meta: synthetic(keyword.text, at), Property: synthetic(name, Index(p.name().start))}
}

func (p *parser) construction() ast.Expression {
	keyword := p.tok
	if p.next(); p.eat(".") {
		node := p.metaProperty(keyword, "target")
		if p.use(ownFunction, keyword.start, false); !p.newTarget {
			p.early(p.prev.span, "new.target expression is not allowed here")
		}
		return node
	}
	if after := p.peek(); p.is("import") && (after.text == "(" || p.scan(after.end).text == "source") {
		p.early(p.tok.span, "Cannot use new with import")
	} else if p.is("super") && after.text == "(" {
		p.early(p.tok.span, unexpectedSuper)
	}
	p.descend()
	node := &ast.NewExpression{New: Index(keyword.start), Callee: p.suffixes(p.primary(), false)}
	if p.ascend(); p.is("(") {
		node.LeftParenthesis, node.ArgumentList, node.RightParenthesis = p.arguments()
	}
	return node
}

func (p *parser) importOperand() ast.Expression {
	keyword, callee := p.tok, "import"
	switch p.next(); {
	case !p.eat("."):
		if !p.is("(") && p.goal != Module {
			p.early(keyword.span, importOutsideModule)
		}
	case p.isSourcePhase():
		callee += "." + p.name().text
	default:
		node := p.metaProperty(keyword, "meta")
		if p.use(MetaName, keyword.start, false); p.goal != Module {
			p.early(p.prev.span, metaOutsideModule)
		}
		return node
	}
	node := &ast.CallExpression{Callee: synthetic(callee, Index(keyword.start)), LeftParenthesis: p.expect("(")}
	if p.is(")") {
		p.early(p.prev.span, "import() requires a specifier")
	}
	node.RightParenthesis = p.list(")", func() {
		if len(node.ArgumentList) == 2 {
			p.expect(")")
		}
		node.ArgumentList = append(node.ArgumentList, p.assignment())
	})
	return node
}

func (p *parser) arguments() (opening file.Idx, list []ast.Expression, closing file.Idx) {
	opening = p.expect("(")
	closing = p.list(")", func() {
		if list = push(&p.nodes.expressionLists, list, p.spreadable()); !p.is(",") && !p.is(")") {
			p.early(p.prev.span, "missing ) after argument list")
		}
	})
	return opening, list, closing
}

func (p *parser) spreadable() ast.Expression {
	if p.eat("...") {
		return &ast.SpreadElement{Expression: p.assignment()}
	}
	return p.assignment()
}

// parenthesised also passes over what only an arrow function's parameters can be, if an arrow follows.
func (p *parser) parenthesised() ast.Expression {
	var items []ast.Expression
	var stray token // the first token that an expression cannot hold
	if p.next(); p.typed && p.is(")") {
		p.failAt(span{p.prev.start, p.tok.end}, wordEmptyParentheses)
	}
	end := 0
	p.list(")", func() {
		if p.is("...") && stray.kind == eof {
			stray = p.tok
		}
		items = push(&p.nodes.expressionLists, items, p.spreadable())
		end = p.tok.start
	})
	if stray.kind == eof && end != p.prev.start {
		stray = p.prev
	}
	if stray.kind != eof && !p.is("=>") {
		p.early(stray.span, "%s", p.unexpectedToken(stray))
	}
	if len(items) == 1 && stray.kind == eof {
		return items[0]
	}
	return &ast.SequenceExpression{Sequence: items}
}

func (p *parser) object() ast.Expression {
	node, prototypes := &ast.ObjectLiteral{LeftBrace: p.take()}, 0
	node.RightBrace = p.list("}", func() {
		first := p.tok
		property := p.property()
		if keyed, ok := property.(*ast.PropertyKeyed); ok && keyed.Kind == ast.PropertyKindValue &&
			isKey(keyed.Key, keyed.Computed, "__proto__") {
			if prototypes++; prototypes > 1 {
				p.unlessPattern(first.span, "Duplicate __proto__ fields are not allowed in object literals")
			}
		}
		node.Value = append(node.Value, property)
	})
	return node
}

func (p *parser) property() ast.Property {
	if p.eat("...") {
		return &ast.SpreadElement{Expression: p.assignment()}
	}
	first := p.tok
	method := p.methodPrefix()
	prefixed := p.tok.start != first.start
	key, computed := p.propertyKey(false)
	switch {
	case p.is("(") || p.typed && p.is("<"):
		return &ast.PropertyKeyed{Key: key, Kind: method.kind, Value: p.functionLiteral(method), Computed: computed}
	case prefixed:
	case p.eat(":"):
		return p.nodes.properties.add(ast.PropertyKeyed{
			Key: key, Kind: ast.PropertyKindValue, Value: p.assignment(), Computed: computed,
		})
	case first.kind == word && p.isAny(",", "}", "="):
		if p.is("=") {
			p.unlessPattern(p.tok.span, "Invalid shorthand property initializer")
		}
		if IsReserved(first.text) {
			p.early(first.span, "%s", p.unexpectedToken(first))
		}
		return &ast.PropertyShort{Name: *p.shorthand(first), Initializer: p.initializer()}
	}
	p.unexpected(wantProperty)
	return nil
}

// shorthand makes the identifier for a key, just read, that also names a variable.
func (p *parser) shorthand(key token) *ast.Identifier {
	p.qualify(key, key.text+": ")
	return p.reference(key)
}

func startsKey(t token) bool { return t.kind != eof && t.kind != punctuator || t.text == "[" }

func (p *parser) propertyKey(inClass bool) (key ast.Expression, computed bool) {
	switch t := p.tok; {
	case t.kind == word:
		return p.nodes.strings.add(ast.StringLiteral{Idx: p.take(), Literal: t.text, Value: p.nameOf(t)}), false
	case t.kind == quoted || t.kind == number:
		return p.literal(), false
	case t.kind == privateName && (inClass || p.typed):
		return &ast.PrivateIdentifier{Identifier: ast.Identifier{Name: p.nameOf(t), Idx: p.take()}}, false
	case !p.eat("["):
		p.unexpected(wantKey)
	}
	key = p.enclosed(p.assignment)
	p.expect("]")
	return key, true
}

// isKey tells whether a key is written as that name or string.
func isKey(key ast.Expression, computed bool, name string) bool {
	literal, ok := key.(*ast.StringLiteral)
	return ok && !computed && string(literal.Value) == name
}
