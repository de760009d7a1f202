package parse

import (
	"fmt"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// This file holds the TypeScript that cannot be blanked. Each construct is both refused and rewritten in place, and
// Options.Transform says which of the two counts.

// container is an enum or a namespace, over all its declarations. Each becomes a function of the one object.
type container struct {
	name    string
	members map[unistring.String]bool // those that code reads and writes as properties of the object
	body    scope                     // holds what all declarations export
}

// field is a parameter property.
type field struct {
	name string
	span
}

func (p *parser) insert(offset int, format string, args ...any) {
	text := func() string { return fmt.Sprintf(format, args...) }
	p.edits = append(p.edits, edit{span: span{start: offset}, insert: text})
}

// replace blanks a span, and inserts at its start.
func (p *parser) replace(at span, format string, args ...any) {
	p.edits = append(p.edits, edit{span: at})
	p.insert(at.start, format, args...)
}

// qualify makes a name read the property of the enum or namespace that has it, if one turns out to. If the name also
// is a key, the key is put in front.
func (p *parser) qualify(name token, key string) {
	if last := len(p.edits) - 1; !p.options.Transform || last >= 0 && p.edits[last].start == name.start &&
		p.edits[last].end < 0 {
		return
	}
	from, id := p.scope, p.nameOf(name)
	p.edits = append(p.edits, edit{span: span{name.start, -1}, insert: func() string {
		for s := from; s != nil; s = s.outer {
			if c := s.container; c != nil && (c.members[id] || s.find(id) == assigned && c.body.find(id) != assigned) {
				return key + c.name + "."
			} else if s.find(id) != assigned {
				break
			}
		}
		return ""
	}})
}

// enterContainer rewrites the head of an enum or a namespace, from start through its name, and enters its body.
func (p *parser) enterContainer(start int, exported bool) (c *container, outer context) {
	name, holder, value := p.name(), p.scope, "{}"
	if parent := p.scope.container; parent != nil && exported {
		holder, value = &parent.body, parent.name+"."+name.text+" ??= {}"
	}
	if c = holder.containers[name.text]; c == nil {
		c = &container{name: name.text, members: map[unistring.String]bool{}}
		if holder.containers == nil {
			holder.containers = map[string]*container{}
		}
		holder.containers[name.text] = c
	}
	// A class, a function or an earlier part may have declared the name.
	head := ";"
	if id := p.nameOf(name); p.scope.find(id) == assigned {
		if head = "let"; p.scope.outer == nil {
			head = "var"
		}
		head += " " + name.text + " = " + value + ";"
	} else if exported && p.scope.container == nil {
		head = "{};"
	}
	p.replace(p.since(start), "%s (function (%s) ", head, name.text)
	outer = p.enterFunction(signature{})
	p.scope.container, p.canReturn = c, false
	return c, outer
}

// leaveContainer calls the function whose body was just read, and gives what stands for the declaration.
func (p *parser) leaveContainer(c *container, outer context) ast.Statement {
	p.leaveFunction(outer)
	p.insert(p.prev.end, ")(%s);", c.name)
	return &ast.ClassDeclaration{Class: &ast.ClassLiteral{Name: p.declare(synthetic(c.name, Nowhere), lexical)}}
}

func (p *parser) enum() ast.Statement {
	start, exported := p.tok.start, p.prev.text == "export"
	p.eat("const")
	p.next()
	c, outer := p.enterContainer(start, exported)
	p.expect("{")
	// Numbers map back to their names. Each member is one call, and the commas between them stay.
	p.insert(p.prev.end, ` let __enumLast = -1; const __enumMember = (key, value = __enumLast + 1) => {`+
		` if (typeof (%s[key] = __enumLast = value) !== "string") %[1]s[value] = key; }; [`, c.name)
	p.list("}", func() {
		first := p.tok
		if key, _ := p.propertyKey(false); first.kind == word {
			c.members[key.(*ast.StringLiteral).Value] = first.text != c.name
			p.replace(first.span, `__enumMember("%s"`, first.text)
		} else {
			p.insert(first.start, "__enumMember(")
		}
		if p.is("=") {
			p.put(p.tok.start, ',')
		}
		p.initializer()
		p.insert(p.prev.end, ")")
	})
	p.insert(p.prev.start, "]")
	node := p.leaveContainer(c, outer)
	p.refuse(p.since(start), refuseEnum)
	return node
}

// namespace reads a namespace, a module or "global".
func (p *parser) namespace() ast.Statement {
	first, exported, earlier := p.tok, p.prev.text == "export", p.pending
	if first.text != "global" {
		p.next()
	}
	if p.tok.kind == quoted { // It names a module, of which nothing is left.
		if p.peek().text != "{" {
			p.next()
			p.semicolon()
			return pureType
		}
		p.tok.kind, p.tok.text = word, "module"
	}
	node := p.namespaceFromName(first, first.start, exported)
	if node != pureType && !p.ambient && !p.options.Transform {
		if p.pending == nil || p.pending.Message != refuseModule || p.pending.Start != first.start {
			p.pending = earlier
		}
		p.refuse(p.since(first.start), refuseNamespace)
	}
	return node
}

func (p *parser) namespaceFromName(keyword token, start int, exported bool) ast.Statement {
	p.descend()
	defer p.ascend()
	named := p.at(p.tok.start) != '"' && p.at(p.tok.start) != '\''
	c, outer := p.enterContainer(start, exported)
	pure := true
	if dot := p.tok.start; p.eat(".") { // A.B is B, exported from A.
		p.insert(dot, "{")
		pure = p.namespaceFromName(keyword, dot, true) == pureType
		p.insert(p.prev.end, "}")
	} else {
		if keyword.text == "module" && named {
			p.refuse(p.since(keyword.start), refuseModule)
		}
		for p.expect("{"); !p.is("}") && p.tok.kind != eof; {
			imports := p.is("import") // even of a type
			pure = p.statement(topLevel) == pureType && !imports && pure
		}
		p.expect("}")
	}
	if pure {
		p.leaveFunction(outer)
		return pureType
	}
	return p.leaveContainer(c, outer)
}

// exportedDeclaration reads the declaration after "export". In a namespace, that makes properties of its names.
func (p *parser) exportedDeclaration(keyword token) ast.Statement {
	first, c := p.tok, p.scope.container
	node := p.declaration(listed)
	if c == nil || node == nil || node == pureType || node == valueType {
		return node
	}
	p.edits = append(p.edits, edit{span: keyword.span})
	_, isFunction := node.(*ast.FunctionDeclaration)
	_, isClass := node.(*ast.ClassDeclaration)
	if !isFunction && !isClass {
		p.replace(first.span, ";0,")
	}
	DeclaredNames(node, func(id *ast.Identifier) {
		c.body.add(id.Name, lexical)
		if c.members[id.Name] = !isFunction && !isClass; isFunction || isClass {
			p.insert(p.prev.end, " %s.%s = %[2]s;", c.name, id.Name)
		}
	})
	return node
}

// typedExport reads the exports that only TypeScript has.
func (p *parser) typedExport(keyword token) ast.Statement {
	switch {
	case p.eat("import"):
		return p.importDeclaration(keyword)
	case p.eat("as"): // Node leaves "export as namespace" in.
		p.expect("namespace")
		p.name()
		p.semicolon()
	default:
		p.replace(keyword.span, "module.exports")
		p.initializer()
		p.semicolon()
		p.refuse(p.since(keyword.start), refuseExportEquals)
	}
	return nil
}

// importEquals reads "import name = value" from its equals sign. The statement began with first.
func (p *parser) importEquals(first, keyword token, left ast.Statement) ast.Statement {
	name := p.prev.text
	p.replace(keyword.span, "const")
	p.next()
	if c := p.scope.container; c != nil && first != keyword {
		p.edits = append(p.edits, edit{span: first.span})
		p.insert(p.prev.end, " %s.%s =", c.name, name)
	}
	p.suffixes(p.primary(), true)
	if p.semicolon(); left == nil {
		p.refuse(p.since(first.start), refuseImportEquals)
	}
	return left
}

// checkFields takes the parameter properties of the list that was just read.
func (p *parser) checkFields(allowed bool) {
	if fields := p.function.fields; fields != nil && !allowed {
		p.failAt(fields[0].span, wordMisplacedField)
	} else if fields != nil {
		p.refuse(fields[0].span, refuseField)
	}
}

// assignFields declares a constructor's parameter properties as the first fields, and assigns them as soon as it can.
func (p *parser) assignFields() {
	f := p.function
	for _, field := range f.fields {
		p.insert(f.constructorOf.body, " %s;", field.name)
		p.insert(f.afterSuper, "; this.%s = %[1]s;", field.name)
	}
}
