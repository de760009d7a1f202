package parse

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja/ast"
	op "github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"github.com/nodediff/nodediff/impl/internal/release"
)

// ModuleInfo is what a module imports and exports.
type ModuleInfo struct {
	// Requests lists the distinct modules that it needs, in the order of the text.
	Requests []Request
	Imports  []Import
	Locals   []LocalExport
	Indirect []IndirectExport
	// Stars holds the index in Requests of each "export * from".
	Stars []int
	// HasTLA reports a top-level await. Package lower sets it.
	HasTLA bool
	// Assertion is the offset of the first "assert" after an import, or 0.
	Assertion int
}

// Request names a module in an import or export statement.
type Request struct {
	Specifier string
	// Attributes is sorted by key.
	Attributes []Attribute
	// Source marks "import source", which binds what the module was compiled to as if that were its default export.
	Source bool
	// Offset and End span the specifier's first occurrence in the text.
	Offset, End int
}

// Attribute is one entry of a "with" clause.
type Attribute struct{ Key, Value string }

// Reference names an export of another module.
type Reference struct {
	// Request is an index in ModuleInfo.Requests.
	Request int
	Name    string
	// Offset and End span the name in the text.
	Offset, End int
}

// Import is a binding that another module provides: its namespace, or else one of its exports.
type Import struct {
	Reference
	Local     string
	Namespace bool
}

// IndirectExport passes on an export of another module.
type IndirectExport struct {
	Name string
	From Reference
}

// LocalExport is one of the module's own bindings, which it exports under one or more names.
type LocalExport struct {
	Local string
	Names []string
}

// moduleTables is a ModuleInfo in the making.
type moduleTables struct {
	ModuleInfo
	requests map[string]int
	exported map[string]bool
	exports  []export // of the module's own names, which may be declared further on
}

type export struct {
	local, name string
	at          span
}

// moduleStatement reads an import or export statement, if one begins here and may.
func (p *parser) moduleStatement(at place) ast.Statement {
	first := p.tok
	if after := p.peek().text; p.is("import") && (after == "(" || after == ".") {
		return nil
	}
	if at != topLevel && p.typed {
		p.fail(wordMisplacedImport)
	} else if at != topLevel || p.goal != Module && !p.lenient {
		return nil
	}
	if p.module.requests == nil {
		p.module.requests, p.module.exported = map[string]int{}, map[string]bool{}
	}
	var node ast.Statement
	if p.next(); first.text == "import" {
		node = p.importDeclaration(first)
	} else {
		node = p.exportDeclaration(first)
	}
	if node == nil {
		return &ast.EmptyStatement{Semicolon: Index(first.start)}
	}
	return node
}

// importDeclaration reads from after "import"; the statement began with first. It gives nil for JavaScript's.
func (p *parser) importDeclaration(first token) (left ast.Statement) {
	m, keyword := &p.module, p.prev
	from := len(m.Imports)
	bind := func(local token, name string, at span) {
		id := p.declare(p.identifierOf(local), lexical)
		m.Imports = append(m.Imports, Import{Local: id.Name.String(), Reference: Reference{0, name, at.start, at.end}})
	}
	phase := ""
	if (p.typed && p.isAny("type", "defer") || p.isSourcePhase()) && p.isPhase() {
		if phase = p.name().text; phase == "type" {
			left = pureType
		}
	}
	if local := p.tok; phase == "source" {
		bind(p.name(), "default", local.span)
		p.expect("from")
	} else if p.tok.kind != quoted {
		more := true
		if local.kind == word {
			bind(p.name(), "default", local.span)
			if p.typed && p.is("=") {
				return p.importEquals(first, keyword, left)
			}
			more = p.eat(",")
		}
		if more && p.eat("*") {
			p.expect("as")
			bind(p.name(), "", span{})
			m.Imports[len(m.Imports)-1].Namespace = true
		} else if more {
			p.specifiers(func(name, local token) {
				if local.kind != word || p.forbids(p.exportName(local)) {
					p.early(local.span, unexpectedReserved)
				}
				bind(local, p.exportName(name), name.span)
			})
		}
		p.expect("from")
	}
	for request := p.request(phase == "source"); from < len(m.Imports); from++ {
		m.Imports[from].Request = request
	}
	return left
}

func (p *parser) isSourcePhase() bool {
	return p.is("source") && (p.lenient || p.release.Has(release.SourcePhaseImports))
}

// specifiers reads names in braces, each with the name after its "as" or else with itself. It blanks those of types.
func (p *parser) specifiers(visit func(name, alias token)) {
	read := func() token {
		if p.tok.kind != quoted {
			return p.name()
		}
		p.next()
		return p.prev
	}
	for p.expect("{"); !p.eat("}"); {
		start := p.tok.start
		isType := p.typed && p.marksType() && p.eat("type")
		name := read()
		alias := name
		if p.eat("as") {
			alias = read()
		}
		if visit(name, alias); !p.is("}") {
			p.expect(",")
		}
		if isType {
			p.blank(start)
		}
	}
}

// exportName decodes a word or a string.
func (p *parser) exportName(t token) string {
	if t.kind != quoted {
		return p.nameOf(t).String()
	}
	value := p.stringOf(t).Value
	if !isWellFormed(value) {
		p.early(t.span, "Invalid module export name: contains unpaired surrogate")
	}
	return value.String()
}

func (p *parser) quoted() string {
	if p.tok.kind != quoted {
		p.unexpected(wantString)
	}
	return p.literal().(*ast.StringLiteral).Value.String()
}

// request reads a specifier and its attributes, to the end of the statement, and gives its index in Requests.
func (p *parser) request(source bool) int {
	m, at := &p.module, p.tok.span
	request := Request{Specifier: p.quoted(), Source: source, Offset: at.start, End: at.end}
	asserts := p.onLine("assert") && (p.lenient || p.release.Has(release.ImportAssertions))
	if asserts && m.Assertion == 0 {
		m.Assertion = p.tok.start
	}
	if asserts || p.is("with") {
		p.next()
		request.Attributes = p.attributes()
	}
	p.semicolon()
	key := strconv.FormatBool(source) + request.Specifier
	for _, attribute := range request.Attributes {
		key += "\xff" + attribute.Key + "\xff" + attribute.Value // No decoded text holds this byte.
	}
	if _, seen := m.requests[key]; !seen {
		m.requests[key], m.Requests = len(m.Requests), append(m.Requests, request)
	}
	return m.requests[key]
}

func (p *parser) attributes() (list []Attribute) {
	noun := "assertion"
	if p.release.Has(release.ImportAttributeWording) {
		noun = "attribute"
	}
	p.expect("{")
	p.list("}", func() {
		t := p.tok
		if t.kind != quoted {
			p.name()
		} else {
			p.next()
		}
		key := p.exportName(t)
		at, taken := slices.BinarySearchFunc(list, key, func(a Attribute, key string) int {
			return strings.Compare(a.Key, key)
		})
		if taken {
			p.early(t.span, "Import %s has duplicate key '%s'", noun, key)
		}
		p.expect(":")
		list = slices.Insert(list, at, Attribute{key, p.quoted()})
	})
	return list
}

// claim checks that nothing else is exported under a name.
func (p *parser) claim(e export) export {
	if p.module.exported[e.name] {
		p.early(e.at, "Duplicate export of '%s'", e.name)
	}
	p.module.exported[e.name] = true
	return e
}

func (p *parser) export(local, name string, at span) {
	p.module.exports = append(p.module.exports, p.claim(export{local, name, at}))
}

// exportDeclaration reads from after "export". It gives nil if no code is left.
func (p *parser) exportDeclaration(keyword token) (left ast.Statement) {
	switch {
	case p.is("default"):
		return p.exportDefault()
	case p.typed && p.isAny("import", "=", "as"):
		return p.typedExport(keyword)
	case p.typed && p.is("type") && (p.peek().text == "{" || p.peek().text == "*"):
		p.next()
		left = pureType
	case !p.isAny("*", "{", "using", "await"):
		node := p.exportedDeclaration(keyword)
		if node == nil {
			p.early(keyword.span, "%s", p.unexpectedToken(keyword))
			p.expect("{")
		}
		DeclaredNames(node, func(id *ast.Identifier) { p.export(id.Name.String(), id.Name.String(), p.spanOf(id)) })
		return node
	}
	switch m := &p.module; {
	case !p.eat("*"):
		p.exportList()
	case p.eat("as"):
		// As in V8, this is an import of the namespace under a hidden name, and an export of that binding.
		local := "%namespace" + strconv.Itoa(len(m.Imports))
		if p.tok.kind != quoted && p.tok.kind != word {
			p.fail(wordIdentifier)
		}
		p.export(local, p.exportName(p.tok), p.tok.span)
		p.declare(synthetic(local, p.take()), lexical)
		p.expect("from")
		m.Imports = append(m.Imports, Import{Local: local, Namespace: true, Reference: Reference{Request: p.request(false)}})
	default:
		p.expect("from")
		m.Stars = append(m.Stars, p.request(false))
	}
	return left
}

func (p *parser) exportList() {
	var entries []export
	var unnamed token // the first entry that cannot name a binding
	p.specifiers(func(local, name token) {
		entries = append(entries, p.claim(export{p.exportName(local), p.exportName(name), span{local.start, name.end}}))
		if unnamed.kind == eof && (local.kind == quoted || p.forbids(p.exportName(local))) {
			unnamed = local
		}
	})
	if p.eat("from") {
		request := p.request(false)
		for _, e := range entries {
			from := Reference{request, e.local, e.at.start, e.at.end}
			p.module.Indirect = append(p.module.Indirect, IndirectExport{e.name, from})
		}
		return
	}
	switch unnamed.kind {
	case quoted:
		p.early(unnamed.span, "String literal module export names must be followed by a 'from' clause")
	case word:
		p.early(unnamed.span, unexpectedReserved)
	}
	p.semicolon()
	p.module.exports = append(p.module.exports, entries...)
}

func (p *parser) exportDefault() (node ast.Statement) {
	keyword := p.tok
	if p.next(); p.typed && p.isAny("interface", "enum") {
		node = p.typeDeclaration()
	}
	switch {
	case node != nil:
	case p.startsFunction():
		node = p.functionDeclaration(defaultExport)
	case p.startsClass():
		node = &ast.ClassDeclaration{Class: p.class(defaultExport)}
	default:
		name := p.declare(synthetic("default", Index(keyword.start)), lexical)
		node = &ast.LexicalDeclaration{Idx: name.Idx, Token: op.LET, List: []*ast.Binding{{Target: name,
			Initializer: p.assignment()}}}
		p.semicolon()
	}
	DeclaredNames(node, func(id *ast.Identifier) { p.export(id.Name.String(), "default", keyword.span) })
	return node
}

// resolveExports sorts the exports of the module's own names into Locals and Indirect.
func (p *parser) resolveExports() *ModuleInfo {
	m := p.module.ModuleInfo
	imports := make(map[string]Import, len(m.Imports))
	for _, entry := range m.Imports {
		imports[entry.Local] = entry
	}
	slots := make(map[string]int, len(p.module.exports))
	for _, e := range p.module.exports {
		if from, imported := imports[e.local]; imported && !from.Namespace {
			m.Indirect = append(m.Indirect, IndirectExport{e.name, from.Reference})
			continue
		}
		if p.scope.find(unistring.NewFromString(e.local)) == assigned {
			p.early(e.at, "Export '%s' is not defined in module", e.local)
		}
		slot, seen := slots[e.local]
		if !seen {
			slot, slots[e.local] = len(m.Locals), len(m.Locals)
			m.Locals = append(m.Locals, LocalExport{Local: e.local})
		}
		m.Locals[slot].Names = append(m.Locals[slot].Names, e.name)
	}
	return &m
}
