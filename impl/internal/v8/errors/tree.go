package errors

import (
	"reflect"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"

	"github.com/nodediff/nodediff/impl/internal/v8/lower"
)

// This file reads off the syntax tree and the text what goja's frames do not hold.

// lookBehind bounds the search for an assignment, so that errors stay cheap in a large bundle.
const lookBehind = 8 << 10

// path lists the nodes around the place, innermost first, without the wrapper's functions.
func (p place) path() []ast.Node {
	if p.program == nil {
		return nil
	}
	return remember(&p.paths, p.offset, p.findPath)
}

func (p *program) findPath(offset int) []ast.Node {
	if p.tree == nil {
		p.tree, p.base = p.Tree()
	}
	var path []ast.Node
	at := file.Idx(offset + p.base)
	for node := childAt(reflect.ValueOf(p.tree.Body), at); node != nil; {
		if !isFunctionNode(node) || p.start(node) >= 0 {
			path = append(path, node)
		}
		node = childAt(reflect.ValueOf(node).Elem(), at)
	}
	slices.Reverse(path)
	return path
}

// childAt finds the first node held by v that covers an index. goja has no visitor, and only one path is walked.
func childAt(v reflect.Value, at file.Idx) ast.Node {
	switch v.Kind() {
	case reflect.Interface:
		return childAt(v.Elem(), at)
	case reflect.Pointer:
		if clause, ok := v.Interface().(*ast.CaseStatement); ok && len(clause.Consequent) == 0 {
			return nil // Its Idx1 would panic.
		}
		if node, ok := v.Interface().(ast.Node); ok && !v.IsNil() && node.Idx0() <= at && at < node.Idx1() {
			return node
		}
	case reflect.Slice:
		for i := range v.Len() {
			if node := childAt(v.Index(i), at); node != nil {
				return node
			}
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if node := childAt(v.Field(i), at); node != nil {
				return node
			}
		}
	}
	return nil
}

func isFunctionNode(node ast.Node) bool {
	switch node.(type) {
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		return true
	}
	return false
}

// functionSource gives the text of the innermost function around the place, or "".
func (p place) functionSource() string {
	path := p.path()
	if fn, ok := nearest[*ast.FunctionLiteral](path); ok {
		return fn.Source
	}
	if fn, ok := nearest[*ast.ArrowFunctionLiteral](path); ok {
		return fn.Source
	}
	return ""
}

func (p *program) start(node ast.Node) int { return int(node.Idx0()) - p.base }
func (p *program) end(node ast.Node) int   { return int(node.Idx1()) - p.base }

// nearest finds the innermost node of a type within the innermost function of a path.
func nearest[T ast.Node](path []ast.Node) (T, bool) {
	for _, node := range path {
		if found, ok := node.(T); ok {
			return found, true
		}
		if isFunctionNode(node) {
			break
		}
	}
	var none T
	return none, false
}

// call gives the call expression whose parenthesis is at the place, or nil.
func (p place) call() *ast.CallExpression {
	if call, ok := nearest[*ast.CallExpression](p.path()); ok && int(call.LeftParenthesis)-p.base == p.offset {
		return call
	}
	return nil
}

// callee gives what the place calls or constructs, or nil if it does neither.
func (p place) callee() (callee ast.Expression, constructs bool) {
	if call := p.call(); call != nil {
		_, super := call.Callee.(*ast.SuperExpression)
		return call.Callee, super
	}
	if n, ok := nearest[*ast.NewExpression](p.path()); ok && p.start(n) == p.offset {
		return n.Callee, true
	}
	return nil, false
}

// reported gives the offset that V8 reports for the place: for a call, the callee's last name unless it is a keyword.
func (p place) reported() int {
	if callee, constructs := p.callee(); callee != nil && !constructs {
		before := strings.TrimRight(p.Text[:p.offset], " \t\r\n")
		_, name := member(callee)
		if name != "" && name[0] != '#' && strings.HasSuffix(before, name) && !lower.IsKeyword(name) {
			return len(before) - len(name)
		}
	}
	return p.offset
}

// member splits a.b into a and "b". For a plain name the object is nil.
func member(expr ast.Expression) (object ast.Expression, name string) {
	switch n := expr.(type) {
	case *ast.Identifier:
		return nil, n.Name.String()
	case *ast.DotExpression:
		return n.Left, n.Identifier.Name.String()
	case *ast.PrivateDotExpression:
		return n.Left, "#" + n.Identifier.Name.String()
	case *ast.BracketExpression:
		if key, ok := n.Member.(*ast.StringLiteral); ok {
			return n.Left, key.Value.String()
		}
		return n.Left, ""
	case *ast.Optional:
		return member(n.Expression)
	case *ast.OptionalChain:
		return member(n.Expression)
	}
	return nil, ""
}

// origin gives the text that starts at the likeliest source of an expression's value: what was last assigned to
// its name earlier in the file, or else the expression itself. goja's errors and frames do not keep values.
func (p *program) origin(expr ast.Expression) string {
	start := max(0, p.start(expr))
	object, name := member(expr)
	for from, end := max(0, start-lookBehind), start; name != ""; {
		i := strings.LastIndex(p.Text[from:end], name)
		if i < 0 {
			break
		}
		end = from + i
		if value, ok := assignedValue(p.Text[from:end], p.Text[end+len(name):], object != nil); ok {
			return value
		}
	}
	return p.Text[start:min(p.end(expr), len(p.Text))]
}

// assignedValue gives what the text around a name assigns to it, as a variable or else as a property.
func assignedValue(before, after string, property bool) (value string, ok bool) {
	lead := strings.TrimRight(before, " \t\r\n")
	dotted := strings.HasSuffix(lead, ".")
	after = strings.TrimLeft(after, " \t")
	if value, ok = strings.CutPrefix(after, "="); ok {
		inWord := identifier(before[max(0, len(before)-1):]) != ""
		ok = dotted == property && !inWord && !strings.HasPrefix(value, "=") && !strings.HasPrefix(value, ">")
	} else if value, ok = strings.CutPrefix(after, ":"); ok {
		ok = property && (strings.HasSuffix(lead, "{") || strings.HasSuffix(lead, ","))
	}
	if end := strings.IndexAny(value, ";\n"); ok && end >= 0 {
		value = value[:end]
	}
	return strings.TrimSpace(value), ok
}
