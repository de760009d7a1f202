package parse

import (
	"github.com/dop251/goja/ast"
	op "github.com/dop251/goja/token"
)

const invalidElement = "Invalid destructuring assignment target"

func startsBinding(t token) bool { return t.isIdentifier() || t.text == "[" || t.text == "{" }

// binding reads a name or a pattern, and declares what it holds.
func (p *parser) binding(how declared) ast.BindingTarget {
	switch {
	case p.is("[") || p.is("{"):
		return p.pattern(how)
	case !p.tok.isIdentifier():
		p.unexpected(wantBinding)
	}
	p.qualify(p.tok, "")
	return p.declare(p.identifier(), how)
}

func (p *parser) initializer() ast.Expression {
	if !p.eat("=") {
		return nil
	}
	return p.assignment()
}

// pattern reads a destructuring pattern, of a declaration or of an assignment.
func (p *parser) pattern(how declared) ast.Pattern {
	if p.is("[") {
		node := &ast.ArrayPattern{LeftBracket: p.take()}
		node.RightBracket = p.list("]", func() {
			switch {
			case p.is(","):
				node.Elements = append(node.Elements, nil)
			case p.is("..."):
				node.Rest = p.rest(how, "]")
			default:
				node.Elements = append(node.Elements, p.withDefault(p.element(how)))
			}
		})
		return node
	}
	node := &ast.ObjectPattern{LeftBrace: p.take()}
	node.RightBrace = p.list("}", func() {
		if p.is("...") {
			node.Rest = p.rest(how, "}")
			return
		}
		first := p.tok
		if key, computed := p.propertyKey(false); p.eat(":") {
			value := p.withDefault(p.element(how))
			node.Properties = append(node.Properties,
				&ast.PropertyKeyed{Key: key, Kind: ast.PropertyKindValue, Value: value, Computed: computed})
		} else if first.kind == word && p.isAny(",", "}", "=") {
			name := p.declare(p.shorthand(first), how)
			node.Properties = append(node.Properties, &ast.PropertyShort{Name: *name, Initializer: p.initializer()})
		} else {
			p.early(first.span, invalidElement)
			p.expect(":")
		}
	})
	return node
}

// element reads what a pattern stores one value in.
func (p *parser) element(how declared) ast.Expression {
	first := p.tok
	if how == assigned {
		target := p.target(first, p.binary(0), invalidElement)
		if _, isCall := target.(*ast.CallExpression); isCall {
			p.early(p.since(first.start), invalidElement)
		}
		return target
	}
	target := p.binding(how)
	if p.is(".") || p.is("[") {
		p.early(p.since(first.start), "Illegal property in declaration context")
	}
	return target
}

func (p *parser) withDefault(target ast.Expression) ast.Expression {
	if value := p.initializer(); value != nil {
		return &ast.AssignExpression{Operator: op.ASSIGN, Left: target, Right: value}
	}
	return target
}

// rest reads the last element of a pattern, from its dots.
func (p *parser) rest(how declared, closer string) ast.Expression {
	start := Offset(p.take())
	target := p.element(how)
	_, isPattern := target.(ast.Pattern)
	switch at := p.since(start); {
	case isPattern && closer == "}" && how == assigned:
		p.early(at, "`...` must be followed by an assignable reference in assignment contexts")
	case isPattern && closer == "}":
		p.early(at, "`...` must be followed by an identifier in declaration contexts")
	case p.is("="):
		p.early(at, invalidElement)
	case p.is(","):
		p.early(at, "Rest element must be last element")
	}
	return target
}

// target checks that the expression just read can be assigned to, and reads an array or object again as a pattern.
// V8 lets a call pass, and throws when it is evaluated.
func (p *parser) target(first token, node ast.Expression, message string) ast.Expression {
	switch n := node.(type) {
	case *ast.Identifier:
		return p.declare(n, assigned)
	case *ast.DotExpression, *ast.BracketExpression, *ast.PrivateDotExpression, ast.Pattern:
		return n
	case *ast.CallExpression:
		if callee, _ := n.Callee.(*ast.Identifier); !p.typed && (callee == nil || !IsImport(callee)) &&
			!p.isAny("&&=", "||=", "??=") {
			return n
		}
	case *ast.ArrayLiteral, *ast.ObjectLiteral:
		if p.typed {
			return n
		}
		if first.text != "(" && p.isAny("=", ",", "]", "}", "of", "in") && message != invalidPrefix {
			p.again(first, "pattern")
			return p.pattern(assigned)
		}
	case *ast.OptionalChain, *ast.MetaProperty:
		if p.typed {
			return n
		}
	}
	p.failAt(p.since(first.start), "%s", p.either(message, wordTarget))
	return nil
}
