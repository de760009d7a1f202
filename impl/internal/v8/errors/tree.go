package errors

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/dop251/goja/ast"

	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// This file finds the node that an instruction was compiled from. goja notes a place for some instructions only.
// The others lie after the place of their last operand, so their node is the nearest of its kind around that.

// path lists the nodes around the place, innermost first, without the wrapper's functions.
func (p place) path() (path []ast.Node) {
	if p.program == nil {
		return nil
	}
	if p.children == nil {
		p.children, p.paths, p.tree = map[ast.Node][]ast.Node{}, map[int][]ast.Node{}, p.Tree()
	}
	// Evaluated code may parse only in its surroundings, and then has no tree.
	if path, known := p.paths[p.offset]; known || p.tree == nil {
		return path
	}
	for node := ast.Node(p.tree); node != nil; node = p.childOf(node) {
		if !isFunctionNode(node) || p.start(node) >= 0 {
			path = append(path, node)
		}
	}
	slices.Reverse(path)
	p.paths[p.offset] = path
	return path
}

func (p place) childOf(node ast.Node) ast.Node {
	list, known := p.children[node]
	if !known {
		lower.Visitor(func(child ast.Node) ast.Node {
			if clause, ok := child.(*ast.CaseStatement); !ok || len(clause.Consequent) > 0 { // goja cannot tell its end.
				list = append(list, child)
			}
			return child
		}).Children(node)
		slices.SortStableFunc(list, func(a, b ast.Node) int { return cmp.Compare(a.Idx0(), b.Idx0()) })
		p.children[node] = list
	}
	i := sort.Search(len(list), func(i int) bool { return p.start(list[i]) > p.offset })
	for _, child := range slices.Backward(list[max(0, i-2):i]) { // A method's key lies inside its function.
		if p.within(child) {
			return child
		}
	}
	return nil
}

func (p *program) start(node ast.Node) int { return parse.Offset(node.Idx0()) }
func (p *program) end(node ast.Node) int   { return parse.Offset(node.Idx1()) }

func (p place) within(node ast.Node) bool {
	return node != nil && p.start(node) <= p.offset && p.offset < p.end(node)
}

func isFunctionNode(node ast.Node) bool {
	switch node.(type) {
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		return true
	}
	return false
}

// enclosingFunction gives the index in the path of the innermost function, or -1.
func (p place) enclosingFunction() int { return slices.IndexFunc(p.path(), isFunctionNode) }

// nearest finds the innermost node of a type that passes a test, if there is one, within the place's function.
func nearest[T ast.Node](p place, test func(T) bool) (found T, ok bool) {
	for _, node := range p.path() {
		if found, ok := node.(T); ok && (test == nil || test(found)) {
			return found, true
		} else if isFunctionNode(node) {
			break
		}
	}
	return found, false
}

// callee gives what a frame calls or constructs, or nil.
func (p place) callee(f peek.Frame) ast.Expression {
	op, _ := f.Op()
	if n, ok := nearest(p, func(n *ast.CallExpression) bool { return parse.Offset(n.LeftParenthesis) == p.offset }); ok &&
		op == peek.Call {
		return n.Callee
	}
	if n, ok := nearest(p, func(n *ast.NewExpression) bool { return p.start(n) == p.offset }); ok && op == peek.Construct {
		return n.Callee
	}
	if n, ok := nearest(p, func(n *ast.TemplateLiteral) bool { return n.Tag != nil }); ok && op == peek.Call {
		return n.Tag
	}
	return nil
}

// source gives the expression that an instruction iterates over or takes apart, and the node that holds it.
func (p place) source(op peek.Op) (source ast.Expression, holder ast.Node) {
	holder, _ = nearest(p, func(node ast.Node) bool {
		var target ast.Expression
		switch n := node.(type) {
		case *ast.SpreadElement:
			source = n.Expression
			return op == peek.Spread || op == peek.SpreadInCall
		case *ast.ForOfStatement:
			source = n.Source
			return op == peek.Iterate && p.within(source)
		case *ast.Binding:
			target, source = n.Target, n.Initializer
		case *ast.AssignExpression:
			target, source = n.Left, n.Right
		}
		_, array := target.(*ast.ArrayPattern)
		_, object := target.(*ast.ObjectPattern)
		return (array && op == peek.Iterate || object && op == peek.Destructure) && p.within(source)
	})
	if holder == nil {
		return nil, nil
	}
	return source, holder
}

// assignment gives the assignment that a frame carries out, or nil.
func (p place) assignment(op peek.Op) *ast.AssignExpression {
	n, _ := nearest(p, func(n *ast.AssignExpression) bool {
		_, variable := n.Left.(*ast.Identifier)
		return variable && op == peek.Assign || !variable && op == peek.Write && p.within(n.Left)
	})
	return n
}

// reported gives the offset that V8 reports for a frame at the place.
func (p place) reported(f peek.Frame) int {
	switch op, name := f.Op(); {
	case f.Async:
		if n, ok := nearest[*ast.AwaitExpression](p, nil); ok {
			return p.start(n)
		}
	case op == peek.Call:
		return p.nameOf(p.callee(f))
	case op == peek.Read:
		// The read of a method has no place of its own.
		if n, ok := nearest(p, func(n *ast.DotExpression) bool { return n.Identifier.Name.String() == name }); ok {
			return parse.Offset(n.Identifier.Idx)
		}
	case op == peek.Write || op == peek.Assign:
		if n := p.assignment(op); n != nil {
			return p.tokenAfter(n.Left)
		}
	case op == peek.In || op == peek.InstanceOf:
		if n, ok := nearest(p, func(n *ast.BinaryExpression) bool {
			return p.start(n) == p.offset && n.Operator.String()[0] == 'i'
		}); ok {
			return p.tokenAfter(n.Left)
		}
	case op == peek.Extend:
		if n, ok := nearest(p, func(n *ast.ClassLiteral) bool { return n.SuperClass != nil }); ok {
			return p.start(n.SuperClass)
		}
	case op == peek.Destructure:
		return max(0, f.NextOffset())
	}
	return p.offset
}

// nameOf gives the last name of a callee if the parenthesis at the place follows it, unless that is a keyword.
func (p place) nameOf(callee ast.Expression) int {
	name, _ := callee.(*ast.Identifier)
	if n, ok := callee.(*ast.DotExpression); ok {
		name = &n.Identifier
	}
	if name == nil || parse.IsReserved(name.Name.String()) || p.TokenFrom(p.end(name)) != p.offset {
		return p.offset
	}
	return p.start(name)
}

// tokenAfter finds the operator that follows an operand.
func (p place) tokenAfter(operand ast.Node) int {
	at := p.TokenFrom(min(p.end(operand), len(p.Text)))
	for strings.HasPrefix(p.Text[at:], ")") {
		at = p.TokenFrom(at + 1)
	}
	return at
}
