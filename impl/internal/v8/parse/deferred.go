package parse

import (
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	op "github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// Most functions of a package are never called. Under Goal.Defer, the parser checks each, notes the names that it
// takes from outside, and leaves only a stub in the tree.

// Deferred is a function whose stub stands in a tree. The stub has no parameters, and its body is one call, with an
// argument that reads each name in Free and then one that assigns each in Written.
type Deferred struct {
	// Free may hold more names than the function takes from outside, but never fewer. Written is a part of it.
	Free, Written []unistring.String
	// Length is the function's length property.
	Length int
	// Strict says that the code around it is.
	Strict bool

	head        signature
	resume, end int // the offsets of its parameters, and past its body
	isStrict    bool
}

// Deferrals holds the deferred functions of a text, nested ones too, by the offsets at which they start.
type Deferrals map[int]*Deferred

// MetaName is the variable that import.meta counts as a mention of.
const MetaName = "%meta"

// Mentions of these stand for what a function cannot be compiled apart from.
const (
	anyScope     = "%eval"    // eval or with
	ownFunction  = "%this"    // this, super, new.target or arguments, up to the function that has them
	privateScope = "%private" // a private name, up to the outermost class
)

// shortestDeferred is the size of a body below which a stub saves nothing.
const shortestDeferred = 40

// use is a mention of a name that no scope has claimed yet.
type use struct {
	name    unistring.String
	at      int32
	written bool
}

func (p *parser) use(name unistring.String, at int, written bool) {
	if !p.notesUses {
		return
	}
	switch name {
	case "eval":
		name = anyScope
	case "arguments":
		name = ownFunction
	}
	p.uses = append(p.uses, use{name, int32(at), written}) //nolint:gosec // Parse defers no longer text.
}

// claimUses drops the uses from an index on that pass a test.
func (p *parser) claimUses(from int, claims func(use) bool) {
	if from < len(p.uses) {
		p.uses = p.uses[:from+len(slices.DeleteFunc(p.uses[from:], claims))]
	}
}

// claimInFunction leaves of a function's uses those of outer names, once each.
func (p *parser) claimInFunction(f *callable) {
	p.claimUses(f.scope.uses, func(u use) bool {
		how := f.scope.find(u.name)
		return how == parameter || how != assigned && int(u.at) >= f.bodyStart ||
			u.name == ownFunction && !f.arrow ||
			f.isNamedExpression() && u.name == f.name.Name && !u.written
	})
	if own := p.uses[min(f.scope.uses, len(p.uses)):]; len(own) > 1 {
		slices.SortFunc(own, func(a, b use) int { return strings.Compare(string(a.name), string(b.name)) })
		kept := own[:1]
		for _, u := range own[1:] {
			if last := &kept[len(kept)-1]; last.name == u.name {
				last.written = last.written || u.written
			} else {
				kept = append(kept, u)
			}
		}
		p.uses = p.uses[:f.scope.uses+len(kept)]
	}
}

func (s signature) isNamedExpression() bool { return s.name != nil && !s.mayLackBody }

// deferrableBody reads the body of the current function, and leaves the function. It gives a stub's parts if it can.
func (p *parser) deferrableBody(outer context) (*ast.ParameterList, *ast.BlockStatement, []*ast.VariableDeclaration) {
	f, start := p.function, p.tok.start
	if d := p.tree.Deferred[f.start]; !p.notesUses && d != nil && d != p.only {
		p.context = outer
		p.skipTo(d.end)
		return noParameters, d.stub(), nil
	}
	body := p.functionBody()
	isStrict := p.strict
	variables := p.leaveFunction(outer)
	if !p.notesUses || p.prev.end-start < shortestDeferred || f.constructorOf != nil || p.callsAtOnce() {
		return f.parameters, body, variables
	}
	uses := p.uses[f.scope.uses:]
	d := &Deferred{head: f.signature, resume: f.resume, end: p.prev.end, Strict: outer.strict, isStrict: isStrict}
	d.Free = make([]unistring.String, len(uses))
	for i, u := range uses {
		if u.name == anyScope || u.name == ownFunction || u.name == privateScope || f.isNamedExpression() &&
			u.name == f.name.Name {
			return f.parameters, body, variables
		}
		if d.Free[i] = u.name; u.written {
			d.Written = append(d.Written, u.name)
		}
	}
	for list := f.parameters.List; d.Length < len(list) && list[d.Length].Initializer == nil; {
		d.Length++
	}
	if d.head.name = nil; f.isNamedExpression() {
		d.head.name = new(*f.name)
	}
	p.tree.Deferred[f.start] = d
	p.nodes.used = f.nodes
	return noParameters, d.stub(), nil
}

// dropUnused removes the functions that a module declares and that nothing can reach. V8 does not make those either.
func (p *parser) dropUnused() {
	if !slices.ContainsFunc(p.tree.Body, func(node ast.Statement) bool { return declaredFunction(node) != nil }) {
		return
	}
	mentioned := map[unistring.String]bool{}
	for _, u := range p.uses {
		mentioned[u.name] = true
	}
	for _, e := range p.module.exports {
		mentioned[unistring.NewFromString(e.local)] = true
	}
	if mentioned[anyScope] {
		return
	}
	for i, node := range p.tree.Body {
		if f := declaredFunction(node); f != nil && !mentioned[f.Name.Name] && f.Name.Name != "arguments" &&
			p.scope.find(f.Name.Name) != parameter {
			p.tree.Body[i] = nothing // A string after it is still no directive.
		}
	}
}

var nothing = &ast.EmptyStatement{}

func declaredFunction(node ast.Statement) *ast.FunctionLiteral {
	if declaration, ok := node.(*ast.FunctionDeclaration); ok {
		return declaration.Function
	}
	return nil
}

// Nothing edits an empty list, so stubs share one.
var noParameters = &ast.ParameterList{}

// callsAtOnce tells whether the function that was just read seems to be called on the spot.
func (p *parser) callsAtOnce() bool {
	next := p.tok
	if p.is(")") {
		next = p.peek()
	}
	return next.text == "(" && !next.newline || next.text == "." && p.scan(next.end).text == "call"
}

func (d *Deferred) stub() *ast.BlockStatement {
	body := &ast.BlockStatement{}
	if d.isStrict && !d.Strict {
		body.List = append(body.List, &ast.ExpressionStatement{Expression: &ast.StringLiteral{Literal: `"use strict"`}})
	}
	if len(d.Free) == 0 {
		return body
	}
	null, names := &ast.NullLiteral{}, make([]ast.Identifier, len(d.Free))
	arguments := make([]ast.Expression, len(names), len(names)+len(d.Written))
	for i, name := range d.Free {
		names[i].Name, arguments[i] = name, &names[i]
	}
	for _, name := range d.Written {
		arguments = append(arguments, &ast.AssignExpression{Operator: op.ASSIGN, Left: &ast.Identifier{Name: name},
			Right: null})
	}
	body.List = append(body.List, &ast.ReturnStatement{Argument: &ast.CallExpression{Callee: null,
		ArgumentList: arguments}})
	return body
}

// IsMethod tells whether the function is a method or an accessor.
func (d *Deferred) IsMethod() bool { return d.head.kind != "" }

// Parse reads the function again. The tree holds it as its one expression, with stubs for those functions inside it
// that are among inner, which may be nil. No scope of it has more names than declared.
func (d *Deferred) Parse(src Source, kind Kind, inner Deferrals) (tree *Tree, declared int) {
	p := newParser(src, Goal{Strict: d.Strict})
	p.goal, p.tree.Deferred, p.only = kind, inner, d
	var function ast.Expression
	if p.become(p.scan(d.resume)); d.head.arrow {
		function = p.arrow()
	} else {
		function = p.functionLiteral(d.head)
	}
	p.tree.Body = []ast.Statement{&ast.ExpressionStatement{Expression: function}}
	return p.tree, p.declared
}
