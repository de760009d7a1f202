package parse

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"
)

// declared says how a name came into a scope.
type declared uint8

const (
	assigned declared = iota // not at all: the name is the target of an assignment
	variable                 // also in each block that the declaration is hoisted through
	parameter
	caught // the only name of a catch clause, which a variable may share
	lexical
	blockFunction // in sloppy code, which may declare it again
)

// scope is a block, or a function with its parameters.
type scope struct {
	outer *scope
	// Most scopes have few names, and those need no map.
	few   [4]unistring.String
	how   [4]declared
	names map[unistring.String]declared
	uses  int // the index in the parser's uses of the first that lies within
	// container is set for the body of a TypeScript enum or namespace, and containers lists those declared here.
	container  *container
	containers map[string]*container
}

func (s *scope) add(name unistring.String, how declared) {
	if free := slices.Index(s.how[:], assigned); free >= 0 {
		s.few[free], s.how[free] = name, how
		return
	}
	if s.names == nil {
		s.names = make(map[unistring.String]declared, 6*len(s.few))
	}
	s.names[name] = how
}

func (s *scope) find(name unistring.String) declared {
	for i, how := range s.how {
		if how == assigned || s.few[i] == name {
			return how
		}
	}
	return s.names[name]
}

func (p *parser) openScope() { p.scope = p.nodes.scopes.add(scope{outer: p.scope, uses: len(p.uses)}) }

func (p *parser) closeScope() {
	s := p.scope
	if p.scope = s.outer; s.how[0] != assigned {
		p.claimUses(s.uses, func(u use) bool { return s.find(u.name) != assigned })
	}
}

// synthetic makes an identifier that the text does not spell.
func synthetic(name string, at file.Idx) *ast.Identifier {
	return &ast.Identifier{Name: unistring.NewFromString(name), Idx: at}
}

// spanOf gives the place of an identifier.
func (p *parser) spanOf(id *ast.Identifier) span { return p.scan(max(0, Offset(id.Idx))).span }

// declare brings a name into the current scope, or that of the function.
func (p *parser) declare(id *ast.Identifier, how declared) *ast.Identifier {
	if p.checkAssignable(id); how == assigned {
		p.use(id.Name, Offset(id.Idx), true)
		return id
	}
	p.declared++
	if how == lexical && id.Name == "let" {
		p.early(p.spanOf(id), "let is disallowed as a lexically bound name")
	}
	for s := p.scope; ; s = s.outer {
		switch earlier := s.find(id.Name); {
		case earlier == assigned:
			s.add(id.Name, how)
		case how == parameter:
			p.function.repeated = id
		case how == variable && earlier >= lexical, how > variable && (how != blockFunction || earlier != how):
			name := id.Name.String()
			if name == "default" {
				name = ".default"
			}
			p.early(p.spanOf(id), "Identifier '%s' has already been declared", name)
		}
		if how != variable || s == &p.function.scope {
			return id
		}
	}
}

func (p *parser) checkAssignable(id *ast.Identifier) {
	if p.strict && (id.Name == "eval" || id.Name == "arguments") {
		p.early(p.spanOf(id), "Unexpected eval or arguments in strict mode")
	}
}

// inBlock is a function that sloppy code declares in a block.
type inBlock struct {
	declaration *ast.FunctionDeclaration
	scope       *scope
}

// declareFunction declares a function's name, which has just been read.
func (p *parser) declareFunction(f signature, node *ast.FunctionDeclaration) {
	how := lexical
	switch {
	case p.scope == &p.function.scope:
		if p.goal != Module || p.scope.outer != nil {
			how = variable
		}
	case !p.strict && !f.async && !f.generator:
		how = blockFunction
		p.function.inBlocks = append(p.function.inBlocks, inBlock{node, p.scope})
	}
	p.declare(f.name, how)
}

// hoistFromBlocks decides, once all names of a function are known, which of its blocks' functions become variables.
func (p *parser) hoistFromBlocks(f *callable) {
	for _, candidate := range f.inBlocks {
		free := candidate.declaration.Function != nil
		for s := candidate.scope; free && s != &f.scope; s = s.outer {
			how := s.outer.find(candidate.declaration.Function.Name.Name)
			free = how != lexical && how != parameter
		}
		if p.tree.Hoisted == nil {
			p.tree.Hoisted = map[*ast.FunctionDeclaration]bool{}
		}
		p.tree.Hoisted[candidate.declaration] = free
	}
}

// identifier reads a name that a variable or label can have here.
func (p *parser) identifier() *ast.Identifier {
	id := p.identifierOf(p.tok)
	p.next()
	return id
}

func (p *parser) identifierOf(t token) *ast.Identifier {
	name := p.nameOf(t)
	if !p.lenient && (t.kind != word || p.forbids(string(name))) {
		p.failAt(t.span, "%s", p.unexpectedToken(t))
	} else if t.kind != word {
		p.fail(wordIdentifier)
	}
	return p.nodes.names.add(ast.Identifier{Name: name, Idx: Index(t.start)})
}

func (p *parser) forbids(name string) bool {
	return IsReserved(name) || p.strict && isReservedInStrictMode(name) || name == "yield" && p.generator ||
		name == "await" && (p.async || p.noAwait || p.goal == Module)
}

// reference makes the identifier for a word that reads or writes a variable.
func (p *parser) reference(t token) *ast.Identifier {
	id := p.identifierOf(t)
	if p.noArguments && id.Name == "arguments" {
		p.early(t.span, "'arguments' is not allowed in class field initializer or static initialization block")
	}
	p.qualify(t, "")
	p.use(id.Name, t.start, false)
	return id
}

// BoundNames visits the names that the target of a binding declares.
func BoundNames(target ast.Expression, visit func(*ast.Identifier)) {
	switch target := target.(type) {
	case *ast.Identifier:
		visit(target)
	case *ast.Binding:
		BoundNames(target.Target, visit)
	case *ast.AssignExpression:
		BoundNames(target.Left, visit)
	case *ast.PropertyShort:
		visit(&target.Name)
	case *ast.PropertyKeyed:
		BoundNames(target.Value, visit)
	case *ast.ArrayPattern:
		for _, element := range target.Elements {
			BoundNames(element, visit)
		}
		BoundNames(target.Rest, visit)
	case *ast.ObjectPattern:
		for _, property := range target.Properties {
			BoundNames(property, visit)
		}
		BoundNames(target.Rest, visit)
	}
}

// DeclaredNames visits the names that a statement itself declares.
func DeclaredNames(node ast.Node, visit func(*ast.Identifier)) {
	var list []*ast.Binding
	switch node := node.(type) {
	case *ast.FunctionDeclaration:
		visit(node.Function.Name)
	case *ast.ClassDeclaration:
		visit(node.Class.Name)
	case *ast.LexicalDeclaration:
		list = node.List
	case *ast.VariableStatement:
		list = node.List
	case *ast.VariableDeclaration:
		list = node.List
	}
	for _, entry := range list {
		BoundNames(entry, visit)
	}
}
