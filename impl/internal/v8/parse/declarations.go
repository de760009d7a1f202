package parse

import (
	"github.com/dop251/goja/ast"
	op "github.com/dop251/goja/token"

	"github.com/nodediff/nodediff/impl/internal/release"
)

// declaration reads a declaration, if one begins here.
func (p *parser) declaration(at place) ast.Statement {
	if p.typed {
		if node := p.typeDeclaration(); node != nil {
			return node
		}
	}
	switch p.tok.text {
	case "function", "async":
		if p.startsFunction() {
			return p.placedFunction(at)
		}
	case "class", "abstract", "@":
		if p.startsClass() && (at < labelled || p.lenient) {
			return &ast.ClassDeclaration{Class: p.class(declaration)}
		} else if p.is("class") {
			p.fail(wordExpression)
		}
	case "var", "let", "const", "using", "await":
		if p.startsVariables() && p.allowsVariables(at) {
			node := p.variables()
			if p.semicolon(wordSemicolon); node.Token == op.VAR {
				return &ast.VariableStatement{Var: node.Idx, List: node.List}
			}
			return node
		}
	}
	return nil
}

// placedFunction reads a function declaration. Sloppy code may have one after a label, or as a branch of an if.
func (p *parser) placedFunction(at place) ast.Statement {
	const onlyInBlocks = " can only be declared at the top level or inside a block."
	switch {
	case at < labelled || p.lenient:
	case p.is("async"):
		p.early(p.tok.span, "Async functions"+onlyInBlocks)
	case p.strict:
		p.early(p.tok.span, "In strict mode code, functions can only be declared at top level or inside a block.")
	case at == alone:
		p.early(p.tok.span, "In non-strict mode code, functions can only be declared at top level, inside a block, "+
			"or as the body of an if statement.")
	case p.peek().text == "*":
		p.early(p.peek().span, "Generators"+onlyInBlocks)
	case at == afterIf:
		p.openScope()
		defer p.closeScope()
		return p.around(p.functionDeclaration(declaration))
	}
	return p.functionDeclaration(declaration)
}

func (p *parser) startsVariables() bool {
	keyword := p.tok
	switch keyword.text {
	case "var", "const":
		return true
	case "let":
		return startsBinding(p.peek())
	case "await":
		if keyword = p.peek(); keyword.newline || !p.async {
			return false
		}
	}
	if keyword.text != "using" || !p.lenient && !p.release.Has(release.Disposal) {
		return false
	}
	name := p.scan(keyword.end)
	// In "for (using of list)", it is a variable.
	return name.isIdentifier() && !name.newline && (name.text != "of" || p.is("await") || p.scan(name.end).text == "=")
}

// allowsVariables tells whether the declaration that seems to begin here is one.
func (p *parser) allowsVariables(at place) bool {
	switch {
	case p.is("var") || p.lenient:
		return true
	case p.is("let") && at >= labelled:
		if after := p.peek(); !after.newline || after.text == "[" {
			p.early(p.tok.span, "Lexical declaration cannot appear in a single-statement context")
		}
	case p.is("using") || p.is("await"):
		return at == listed || at == topLevel && p.tree.Wrapper != nil
	}
	return at < labelled
}

// Disposes tells whether a declaration is one of "using" or "await using".
func Disposes(node *ast.LexicalDeclaration) bool {
	return node.Token == Using || node.Token == AwaitUsing
}

var variableKeywords = map[string]op.Token{
	"var": op.VAR, "let": op.LET, "const": op.CONST, "using": Using, "await": AwaitUsing,
}

// variables reads a declaration of any kind of variable, up to its semicolon.
func (p *parser) variables() *ast.LexicalDeclaration {
	node := p.nodes.declarations.add(ast.LexicalDeclaration{Idx: Index(p.tok.start), Token: variableKeywords[p.tok.text]})
	how := lexical
	if p.eat("await"); node.Token == op.VAR {
		how = variable
	}
	for more := true; more; more = p.is(",") {
		p.next()
		first := p.tok
		if Disposes(node) && first.kind != word {
			p.fail(wordIdentifier)
		}
		binding := p.nodes.bindings.add(ast.Binding{Target: p.binding(how)})
		if p.onLine("!") {
			p.erase("!")
		}
		p.annotation()
		if binding.Initializer = p.initializer(); binding.Initializer == nil && (!p.noIn || !p.is("in") && !p.is("of")) {
			p.checkUninitialised(first, node.Token)
		}
		node.List = push(&p.nodes.bindingLists, node.List, binding)
	}
	if how == variable {
		p.function.variables = append(p.function.variables, &ast.VariableDeclaration{Var: node.Idx, List: node.List})
	}
	return node
}

func (p *parser) checkUninitialised(first token, keyword op.Token) {
	const missing = "Missing initializer in %s declaration"
	switch at := p.since(first.start); {
	case p.typed && keyword == op.CONST && !p.ambient && !p.noIn && (p.atStatementEnd() || p.is(",")):
		p.failAt(at, wordConst)
	case first.kind != word:
		p.early(at, missing, "destructuring")
	case keyword == op.CONST:
		p.early(at, missing, "const")
	case keyword == Using:
		p.early(at, missing, "using")
	case keyword == AwaitUsing:
		p.early(at, missing, "await using")
	}
}
