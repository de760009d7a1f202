package lower

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// ModuleInfo is what a module imports and exports.
//
// A module's Code evaluates to a function of three arguments: an object with an accessor for each of Imports, a
// function that gives import.meta, and a function that is told the operand and offset of each top-level await and
// returns the operand. Its result is a generator function. The generator's first step creates the module's bindings
// and yields a getter for each of Locals. The following steps run the module, and yield what it awaits.
type ModuleInfo struct {
	// Requests lists the distinct modules that it needs, in the order of the text.
	Requests []Request
	Imports  []Import
	// Locals lists the module's own bindings that it exports, each under one or more names.
	Locals   [][]string
	Indirect []IndirectExport
	// Stars holds the index in Requests of each "export * from".
	Stars []int
	// HasTLA reports a top-level await.
	HasTLA bool
	// Assertion is the error to raise, in releases that have dropped the keyword, if an import says "assert".
	Assertion *Error
}

// Request names a module in an import or export statement.
type Request struct {
	Specifier string
	// Attributes is sorted by key.
	Attributes []Attribute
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

// The parameters of a module's outer function. No source can spell them.
const (
	importsParameter = "%imports"
	metaParameter    = "%meta"
	awaitParameter   = "%await"
)

// Module compiles an ES module. A failure is an *Error.
func Module(src Source) (*Program, error) {
	return compile(src, wrapper{KindModule, "(async function () {'use strict';", "\n})"})
}

// patchModule turns the parsed wrapper into the function that ModuleInfo describes.
func (u *unit) patchModule() *ModuleInfo {
	d, body := u.module, u.body.Body
	body.List = d.dropStandIns(body.List)
	getters := d.resolveExports(d.declared(body.List))

	w := walker{unit: u, scope: scope{awaits: topLevelAwait, topLevel: true, variables: &u.body.DeclarationList}}
	w.imported = make(map[unistring.String]bool, len(d.Imports))
	for _, entry := range d.Imports {
		w.imported[unistring.NewFromString(entry.Local)] = true
	}
	// Async generators are marked before the first yield, since a module in a cycle may call them before this one runs.
	prologue := append(w.statements(body.List), run(&ast.YieldExpression{Yield: nowhere, Argument: getters}))
	body.List = slices.Insert(body.List, 1, prologue...)
	u.body.Async, u.body.Generator = false, true

	inner := returns(u.body)
	if len(d.Imports) > 0 {
		inner = &ast.WithStatement{With: nowhere, Object: identifier(importsParameter), Body: inner}
	}
	u.tree.Body[0] = run(&ast.FunctionLiteral{
		Function:      nowhere,
		ParameterList: parameters(importsParameter, metaParameter, awaitParameter),
		Body:          block(inner),
	})
	info := d.ModuleInfo
	return &info
}

// dropStandIns removes the stand-ins from the top-level statements, and records what their declarations export.
func (d *declarations) dropStandIns(list []ast.Statement) []ast.Statement {
	pending, kept := d.statements, list[:0]
	for i, node := range list {
		standIn, ok := node.(*ast.IfStatement)
		if !ok || len(pending) == 0 || d.unit.offset(standIn.If) != pending[0].keyword.start {
			kept = append(kept, node)
			continue
		}
		if standIn.Alternate != nil {
			s := scan(d.src, pending[0].keyword.start)
			for s.text != "else" && s.kind != endToken {
				s.next()
			}
			panic(d.unit.unexpected(s.lexeme))
		}
		if pending[0].declares {
			d.exportDeclaration(pending[0], list[i+1])
		}
		pending = pending[1:]
	}
	if len(pending) > 0 {
		panic(d.unit.misplaced(scan(d.src, pending[0].keyword.start)))
	}
	return kept
}

func (d *declarations) exportDeclaration(st statement, node ast.Statement) {
	if _, ok := node.(*ast.ExpressionStatement); ok { // "export let" with no binding
		panic(d.unit.unexpected(st.keyword))
	}
	if st.anonymousAt > 0 {
		d.nameDefault(st, node)
	}
	declaredNames(node, func(id *ast.Identifier) {
		entry := localExport{id.Name.String(), "default", st.defaultAt}
		if st.defaultAt.text == "" {
			entry.name, entry.at = entry.local, d.unit.tokenAt(id.Idx)
		}
		d.locals = append(d.locals, entry)
	})
}

// nameDefault renames defaultStandIn, which also gives an anonymous function or class its name, and moves the
// start of such a declaration back to where the original text has it.
func (d *declarations) nameDefault(st statement, node ast.Statement) {
	start := d.unit.index(st.anonymousAt)
	switch node := node.(type) {
	case *ast.FunctionDeclaration:
		f := node.Function
		f.Function, f.Source = start, f.Source[start-f.Function:]
	case *ast.ClassDeclaration:
		c := node.Class
		c.Class, c.Source = start, c.Source[start-c.Class:]
	case *ast.LexicalDeclaration:
		if len(node.List) > 1 {
			s := scan(d.src, st.anonymousAt)
			for s.kind != endToken && (s.text != "," || s.depth > 0) {
				s.next()
			}
			panic(d.unit.unexpected(s.lexeme))
		}
	}
	declaredNames(node, func(id *ast.Identifier) { id.Name, id.Idx = "default", d.unit.index(st.defaultAt.start) })
}

// declaredNames visits the names that a statement itself declares.
func declaredNames(node ast.Statement, visit func(*ast.Identifier)) {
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
	}
	for _, entry := range list {
		boundNames(entry.Target, visit)
	}
}

func boundNames(target ast.Expression, visit func(*ast.Identifier)) {
	switch target := target.(type) {
	case *ast.Identifier:
		visit(target)
	case *ast.AssignExpression:
		boundNames(target.Left, visit)
	case *ast.PropertyShort:
		visit(&target.Name)
	case *ast.PropertyKeyed:
		boundNames(target.Value, visit)
	case *ast.ArrayPattern:
		for _, element := range target.Elements {
			boundNames(element, visit)
		}
		boundNames(target.Rest, visit)
	case *ast.ObjectPattern:
		for _, property := range target.Properties {
			boundNames(property, visit)
		}
		boundNames(target.Rest, visit)
	}
}

// declared maps the module's top-level names to their offsets. It finds the clashes that goja, which sees a
// function body without imports, would allow.
func (d *declarations) declared(list []ast.Statement) map[string]int {
	names := make(map[string]int, len(list)+len(d.bindings))
	declare := func(name string, offset int) {
		if earlier, taken := names[name]; taken {
			if name == "default" {
				name = ".default"
			}
			d.unit.fail(scan(d.src, max(earlier, offset)).lexeme, "Identifier '"+name+"' has already been declared")
		}
		names[name] = offset
	}
	for _, variables := range d.unit.body.DeclarationList {
		for _, entry := range variables.List {
			boundNames(entry.Target, func(id *ast.Identifier) { names[id.Name.String()] = d.unit.offset(id.Idx) })
		}
	}
	for _, entry := range d.bindings {
		declare(entry.name, entry.at.start)
	}
	for _, node := range list {
		if _, isVar := node.(*ast.VariableStatement); !isVar {
			declaredNames(node, func(id *ast.Identifier) { declare(id.Name.String(), d.unit.offset(id.Idx)) })
		}
	}
	return names
}

// resolveExports sorts the exports into Locals and Indirect, and builds the array of getters for Locals.
func (d *declarations) resolveExports(declared map[string]int) *ast.ArrayLiteral {
	d.checkExportNames()
	imports := make(map[string]Import, len(d.Imports))
	for _, entry := range d.Imports {
		imports[entry.Local] = entry
	}
	getters := &ast.ArrayLiteral{LeftBracket: nowhere, RightBracket: nowhere}
	slots := make(map[string]int, len(d.locals))
	for _, entry := range d.locals {
		from, imported := imports[entry.local]
		if imported && !from.Namespace {
			d.Indirect = append(d.Indirect, IndirectExport{entry.name, from.Reference})
			continue
		}
		if _, ok := declared[entry.local]; !ok && !imported {
			d.unit.fail(entry.at, "Export '"+entry.local+"' is not defined in module")
		}
		slot, seen := slots[entry.local]
		if !seen {
			slot = len(d.Locals)
			slots[entry.local] = slot
			d.Locals = append(d.Locals, nil)
			getters.Value = append(getters.Value, getter(identifier(unistring.NewFromString(entry.local))))
		}
		d.Locals[slot] = append(d.Locals[slot], entry.name)
	}
	return getters
}

func (d *declarations) checkExportNames() {
	seen := make(map[string]lexeme, len(d.locals)+len(d.Indirect))
	check := func(name string, at lexeme) {
		if other, taken := seen[name]; taken {
			if other.start > at.start {
				at = other
			}
			d.unit.fail(at, "Duplicate export of '"+name+"'")
		}
		seen[name] = at
	}
	for _, entry := range d.locals {
		check(entry.name, entry.at)
	}
	for _, entry := range d.Indirect {
		check(entry.Name, lexeme{start: entry.From.Offset, text: d.src[entry.From.Offset:entry.From.End]})
	}
}
