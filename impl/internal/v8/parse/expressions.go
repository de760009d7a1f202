package parse

import (
	"github.com/dop251/goja/ast"
	op "github.com/dop251/goja/token"
)

const invalidPrefix = "Invalid left-hand side expression in prefix operation"

func (p *parser) expression() ast.Expression {
	first := p.assignment()
	if !p.is(",") {
		return first
	}
	sequence := []ast.Expression{first}
	for p.eat(",") {
		sequence = append(sequence, p.assignment())
	}
	return &ast.SequenceExpression{Sequence: sequence}
}

// enclosed reads what stands between brackets, where the restrictions of the code around it do not hold.
func (p *parser) enclosed(read func() ast.Expression) ast.Expression {
	noIn, consequent := p.noIn, p.consequent
	p.noIn, p.consequent = false, false
	node := read()
	p.noIn, p.consequent = noIn, consequent
	return node
}

func (p *parser) assignment() ast.Expression {
	if p.standsAlone() {
		return p.primary()
	}
	p.descend()
	node := p.evidentFunction()
	if node == nil {
		first := p.tok
		node = p.afterOperand(first, p.binary(0))
	}
	p.ascend()
	return node
}

// standsAlone tells whether the current token is evidently a whole expression, as most arguments and elements are.
func (p *parser) standsAlone() bool {
	return classes[p.at(p.tok.end)]&closes != 0 && (p.tok.kind == quoted || p.tok.kind == number ||
		p.tok.plain && !p.is("yield") && !p.is("await") && !IsReserved(p.tok.text))
}

// evidentFunction reads a yield, or an arrow function that is known to be one. Otherwise it gives nil.
func (p *parser) evidentFunction() ast.Expression {
	switch {
	case p.generator && p.is("yield"):
		return p.yield()
	case p.typed:
		return p.typedArrow()
	case p.startsPlainArrow() || p.known("arrow") || p.is("async") && p.startsAsyncArrow():
		return p.arrow()
	}
	return nil
}

// afterOperand reads what makes an assignment, a condition or an arrow function of the expression just read.
func (p *parser) afterOperand(first token, left ast.Expression) ast.Expression {
	switch text := p.operator(); text {
	case "?":
		p.next()
		noIn, consequent := p.noIn, p.consequent
		p.noIn, p.consequent = false, true
		node := &ast.ConditionalExpression{Test: left, Consequent: p.assignment()}
		p.noIn, p.consequent = noIn, consequent
		p.expect(":")
		node.Alternate = p.assignment()
		return node
	case "=>":
		if !p.typed {
			return p.arrowAgain(first, left)
		}
	case "=", "+=", "-=", "*=", "/=", "%=", "**=", "<<=", ">>=", ">>>=", "&=", "|=", "^=", "&&=", "||=", "??=":
		target := p.target(first, left, "Invalid left-hand side in assignment")
		node := p.nodes.assignments.add(ast.AssignExpression{Operator: op.ASSIGN, Left: target})
		if text != "=" {
			node.Operator, _ = binaryOperator(text[:len(text)-1])
		}
		_, isName := left.(*ast.Identifier)
		node.ParenthesizedLeft = isName && first.text == "("
		p.skipTo(p.tok.start + len(text))
		node.Right = p.assignment()
		return node
	}
	return left
}

func (p *parser) yield() ast.Expression {
	if p.inParameters {
		p.early(p.tok.span, "Yield expression not allowed in formal parameter")
	}
	node := &ast.YieldExpression{Yield: p.take()}
	if !p.tok.newline {
		if node.Delegate = p.eat("*"); node.Delegate || startsExpression(p.tok) {
			node.Argument = p.assignment()
		}
	}
	return node
}

func startsExpression(t token) bool {
	switch t.text {
	case "(", "[", "{", "+", "-", "~", "!", "++", "--", "<", "/", "/=", "@":
		return true
	}
	return t.kind != eof && t.kind != punctuator && t.text != "in" && t.text != "instanceof"
}

// How tightly operators bind.
const (
	logicalOr = 1 + iota
	logicalAnd
	bitwiseOr
	bitwiseXor
	bitwiseAnd
	equality
	relational
	shift
	additive
	multiplicative
	exponentiation
)

type infix struct {
	text  string
	token op.Token
	level int
}

var operatorsByStart = func() (table [256][]infix) {
	for _, operator := range [...]infix{
		{"??", op.COALESCE, logicalOr}, {"||", op.LOGICAL_OR, logicalOr}, {"&&", op.LOGICAL_AND, logicalAnd},
		{"|", op.OR, bitwiseOr}, {"^", op.EXCLUSIVE_OR, bitwiseXor}, {"&", op.AND, bitwiseAnd},
		{"==", op.EQUAL, equality}, {"!=", op.NOT_EQUAL, equality},
		{"===", op.STRICT_EQUAL, equality}, {"!==", op.STRICT_NOT_EQUAL, equality},
		{"<", op.LESS, relational}, {"<=", op.LESS_OR_EQUAL, relational},
		{">", op.GREATER, relational}, {">=", op.GREATER_OR_EQUAL, relational},
		{"instanceof", op.INSTANCEOF, relational}, {"in", op.IN, relational},
		{"<<", op.SHIFT_LEFT, shift}, {">>", op.SHIFT_RIGHT, shift}, {">>>", op.UNSIGNED_SHIFT_RIGHT, shift},
		{"+", op.PLUS, additive}, {"-", op.MINUS, additive},
		{"*", op.MULTIPLY, multiplicative}, {"/", op.SLASH, multiplicative}, {"%", op.REMAINDER, multiplicative},
		{"**", op.EXPONENT, exponentiation},
	} {
		table[operator.text[0]] = append(table[operator.text[0]], operator)
	}
	return table
}()

func binaryOperator(text string) (op.Token, int) {
	if text != "" {
		for _, found := range operatorsByStart[text[0]] {
			if found.text == text {
				return found.token, found.level
			}
		}
	}
	return 0, 0
}

// precedence tells how tightly the current token binds as a binary operator; 0 if it is none.
func (p *parser) precedence() (op.Token, int) {
	switch p.tok.text {
	case ",", ")", ";", "}", "]", ":", "=": // most tokens after an operand
		return 0, 0
	case "in":
		if p.noIn {
			return 0, 0
		}
	case "as", "satisfies":
		if p.typed && !p.tok.newline {
			return op.KEYWORD, relational
		}
	}
	return binaryOperator(p.operator())
}

// binary reads operands for as long as the operators between them bind more tightly than floor.
func (p *parser) binary(floor int) ast.Expression {
	start := p.tok.start
	var left ast.Expression
	if p.tok.kind == privateName && floor < relational && !p.noIn && p.peek().text == "in" {
		left = p.privateReference()
	} else {
		left = p.unary()
	}
	var previous op.Token
	last := 0 // how tightly an operator must bind to take away the last operand
	for terms := 0; ; terms++ {
		operator, level := p.precedence()
		switch {
		case level <= floor:
			return left
		case operator == op.KEYWORD:
			p.assertion(start, last)
			continue
		case terms == maxTerms:
			p.failAt(p.tok.span, TooDeep)
		case level <= logicalAnd && last > 0 && last <= logicalAnd && (operator == op.COALESCE) != (previous == op.COALESCE):
			p.early(p.tok.span, "%s", p.unexpectedToken(p.tok))
		}
		p.skipTo(p.tok.start + len(p.operator()))
		previous, last = operator, level
		switch operator {
		case op.EXPONENT:
			last-- // it groups from the right
		case op.COALESCE:
			last = logicalAnd // an "&&" after it must come back here, to be refused
		}
		p.descend()
		left = p.nodes.binaries.add(ast.BinaryExpression{Operator: operator, Left: left, Right: p.binary(last),
			Comparison: level == equality || level == relational && operator != op.IN && operator != op.INSTANCEOF})
		p.ascend()
	}
}

var prefixOperators = map[string]op.Token{
	"!": op.NOT, "-": op.MINUS, "+": op.PLUS, "~": op.BITWISE_NOT, "++": op.INCREMENT, "--": op.DECREMENT,
	"typeof": op.TYPEOF, "void": op.VOID, "delete": op.DELETE,
}

func (p *parser) unary() ast.Expression {
	first := p.tok
	switch first.text {
	case "!", "-", "+", "~", "++", "--", "typeof", "void", "delete":
		return p.prefixed()
	case "await":
		if (p.async || p.typed) && (!p.lenient || startsExpression(p.peek())) {
			return p.prefixed()
		}
	case "<":
		if p.typed {
			return p.angleAssertion()
		}
	}
	node := p.suffixes(p.primary(), true)
	if !p.onLine("++") && !p.onLine("--") {
		return node
	}
	if !p.typed {
		p.target(first, node, "Invalid left-hand side expression in postfix operation")
	}
	operator := prefixOperators[p.tok.text]
	return &ast.UnaryExpression{Operator: operator, Idx: p.take(), Operand: node, Postfix: true}
}

// prefixed reads a prefix operator and its operand.
func (p *parser) prefixed() ast.Expression {
	keyword := p.tok
	if keyword.text == "await" && !p.async {
		p.failAt(keyword.span, wordAwait)
	} else if keyword.text == "await" && p.inParameters {
		p.early(keyword.span, "Illegal await-expression in formal parameters of async function")
	}
	p.next()
	p.descend()
	first := p.tok
	operator, operand := prefixOperators[keyword.text], p.unary()
	p.ascend()
	switch {
	case p.typed:
	case operator == op.INCREMENT || operator == op.DECREMENT:
		p.target(first, operand, invalidPrefix)
	case p.is("**"):
		p.early(span{keyword.start, p.tok.end}, "Unary operator used immediately before exponentiation expression. "+
			"Parenthesis must be used to disambiguate operator precedence")
	case operator == op.DELETE:
		p.checkDeletable(operand)
	}
	if keyword.text == "await" {
		return &ast.AwaitExpression{Await: Index(keyword.start), Argument: operand}
	}
	return &ast.UnaryExpression{Operator: operator, Idx: Index(keyword.start), Operand: operand}
}

func (p *parser) checkDeletable(operand ast.Expression) {
	switch n := operand.(type) {
	case *ast.Identifier:
		if p.strict {
			p.early(p.prev.span, "Delete of an unqualified identifier in strict mode.")
		}
	case *ast.PrivateDotExpression:
		p.early(p.prev.span, "Private fields can not be deleted")
	case *ast.OptionalChain:
		p.checkDeletable(n.Expression)
	}
}

// suffixes reads what follows an operand: members, tagged templates, "!", type arguments and, if wanted, calls.
func (p *parser) suffixes(node ast.Expression, calls bool) ast.Expression {
	depth, optional := p.depth, false
	for ; ; p.descend() {
		switch {
		case p.eat("."):
			node = p.member(node)
		case p.is("(") && calls:
			call := p.nodes.calls.add(ast.CallExpression{Callee: node})
			call.LeftParenthesis, call.ArgumentList, call.RightParenthesis = p.arguments()
			node = call
		case p.is("["):
			node = &ast.BracketExpression{
				Left: node, LeftBracket: p.take(), Member: p.enclosed(p.expression), RightBracket: p.expect("]"),
			}
		case p.is("?."):
			if !calls {
				p.early(p.tok.span, "Invalid optional chain from new expression")
			}
			p.next()
			p.typeArguments()
			if node, optional = (&ast.Optional{Expression: node}), true; !p.is("(") && !p.is("[") && !p.tok.isTemplate() {
				node = p.member(node)
			}
		case p.tok.isTemplate():
			if optional {
				p.early(p.tok.span, "Invalid tagged template on optional chain")
			}
			node = p.template(node)
		case p.typed && (p.onLine("!") && p.erase("!") || p.is("<") && p.try("type arguments", p.instantiation)):
		default:
			if p.depth = depth; optional {
				return &ast.OptionalChain{Expression: node}
			}
			return node
		}
	}
}

// member reads the name after a dot.
func (p *parser) member(object ast.Expression) ast.Expression {
	if p.tok.kind == privateName {
		if _, ok := object.(*ast.SuperExpression); ok {
			p.early(p.tok.span, "Unexpected private field")
		}
		return &ast.PrivateDotExpression{Left: object, Identifier: *p.privateReference()}
	}
	name := p.name()
	id := ast.Identifier{Name: p.nameOf(name), Idx: Index(name.start)}
	return p.nodes.members.add(ast.DotExpression{Left: object, Identifier: id})
}

// name consumes any word, reserved or not.
func (p *parser) name() token {
	if p.tok.kind != word && (p.tok.kind != privateName || !p.typed) {
		p.fail(wordIdentifier)
	}
	p.next()
	return p.prev
}
