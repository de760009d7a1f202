package errors

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja/ast"
)

// This file words the failures of reading, writing, destructuring and iterating.

var yieldsNull = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(null\b|JSON\.parse\(.null.\)|.*\.(match|exec|getPrototypeOf)\(.*\)$)`)
})

// nothing infers whether an expression was null or undefined, which goja's messages do not tell apart.
// It follows a parameter to the argument of the call.
func (f *fault) nothing(expr ast.Expression) string {
	at := f.place
	for i := 1; expr != nil && i < len(f.frames); i++ {
		caller, position := f.errors.locate(&f.frames[i]), at.parameter(expr)
		call := caller.call()
		if position < 0 || call == nil {
			break
		}
		if at, expr = caller, nil; position < len(call.ArgumentList) {
			expr = call.ArgumentList[position]
		}
	}
	if expr != nil && yieldsNull().MatchString(at.origin(expr)) {
		return "null"
	}
	return "undefined"
}

// parameter gives the position of a name or pattern among the parameters of the function at the place, or -1.
func (p place) parameter(expr ast.Expression) int {
	name, _ := expr.(*ast.Identifier)
	return slices.IndexFunc(parametersOf(p.path()), func(b *ast.Binding) bool {
		return b.Target == expr || name != nil && spell(b.Target) == name.Name.String()
	})
}

// parametersOf lists the parameters of the innermost function of a path.
func parametersOf(path []ast.Node) []*ast.Binding {
	if fn, ok := nearest[*ast.FunctionLiteral](path); ok {
		return fn.ParameterList.List
	}
	if fn, ok := nearest[*ast.ArrowFunctionLiteral](path); ok {
		return fn.ParameterList.List
	}
	return nil
}

// accessed gives the object of the property access at the place.
func (f *fault) accessed() ast.Expression {
	for _, node := range f.code() {
		if expr, ok := node.(ast.Expression); ok {
			if object, _ := member(expr); object != nil && f.end(object) <= f.offset {
				return object
			}
		}
	}
	return nil
}

func (f *fault) read() string {
	return "Cannot read properties of " + f.nothing(f.accessed()) + " (reading '" + f.detail + "')"
}

// readMethod moves on to the method's name, since goja reports the place of whatever it evaluated before.
func (f *fault) readMethod() string {
	if f.program != nil {
		method := regexp.MustCompile(`\.\s*(` + regexp.QuoteMeta(f.detail) + `)\s*\(`)
		if at := method.FindStringSubmatchIndex(f.Text[f.offset:]); at != nil {
			f.offset += at[2]
			f.culprit = f.offset
		}
	}
	return f.read()
}

// assigned gives the target of the assignment at the place, and moves the error to the operator, as V8 does.
func (f *fault) assigned() ast.Expression {
	n, ok := nearest[*ast.AssignExpression](f.code())
	if !ok {
		return nil
	}
	// goja reports a plain name's assignment at the last thing that it evaluated on the right.
	if f.offset >= f.end(n.Left) && !strings.HasPrefix(f.detail, spell(n.Left)) && f.detail != "" {
		return nil
	}
	rest := f.Text[f.end(n.Left):]
	f.culprit = len(f.Text) - len(strings.TrimLeft(rest, " \t\r\n)"))
	return n.Left
}

func (f *fault) assigning() string {
	f.assigned()
	return ""
}

// readOnly tells a property that has only a getter by finding that getter in the file.
func (f *fault) readOnly() string {
	object, _ := member(f.assigned())
	if object == nil ||
		!strings.Contains(f.Text, "get "+f.detail+"(") && !strings.Contains(f.origin(object), " get: ") {
		return ""
	}
	class := cmp.Or(f.className(object), "Object")
	return "Cannot set property " + f.detail + " of #<" + class + "> which has only a getter"
}

// key names the property of a member expression.
func (f *fault) key(target ast.Expression) string {
	if index, ok := target.(*ast.BracketExpression); ok {
		text := f.origin(index.Member)
		if len(text) > 1 && strings.Contains("'\"`", text[:1]) {
			text, _, _ = strings.Cut(text[1:], text[:1])
		}
		return text
	}
	_, name := member(target)
	return name
}

// takeIterables names the built-ins whose first argument is iterated.
const takeIterables = "all allSettled any from race"

func (f *fault) nullish() string {
	if call := f.call(); call != nil && slices.Contains(strings.Fields(takeIterables), f.builtin) {
		if len(call.ArgumentList) > 0 && f.nothing(call.ArgumentList[0]) == "null" {
			return "object null is not iterable" + noIterator
		}
		return "undefined is not iterable" + noIterator
	}
	if object := f.accessed(); object != nil {
		if n, ok := nearest[*ast.AssignExpression](f.code()); ok && f.offset < f.end(n.Left) {
			return "Cannot set properties of " + f.nothing(object) + " (setting '" + f.key(f.assigned()) + "')"
		}
	}
	return f.notIterable()
}

func (f *fault) primitiveTarget() string {
	target := f.assigned()
	if target == nil {
		return ""
	}
	return "Cannot create property '" + f.key(target) + "' on " + primitiveType(f.detail) + " '" + f.detail + "'"
}

// silent words the errors that goja raises without a message: for Promise.any, and for a write to a frozen array.
func (f *fault) silent() string {
	if f.class == "AggregateError" {
		return "All promises were rejected"
	}
	if target, ok := f.assigned().(*ast.BracketExpression); ok {
		return "Cannot assign to read only property '" + f.key(target) + "' of object '[object Array]'"
	}
	return ""
}

// pattern finds the destructuring at the place. Its source is nil for a parameter.
func (f *fault) pattern() (target, source ast.Expression) {
	for _, node := range f.code() {
		switch n := node.(type) {
		case *ast.Binding:
			return n.Target, n.Initializer
		case *ast.AssignExpression:
			return n.Left, n.Right
		}
		if isFunctionNode(node) {
			break
		}
	}
	for _, binding := range parametersOf(f.code()) {
		if pattern, ok := binding.Target.(ast.Pattern); ok && f.offset <= f.end(pattern) {
			return pattern, nil
		}
	}
	return nil, nil
}

func (f *fault) destructured() string {
	if f.builtin == "setPrototypeOf" {
		return "Object.setPrototypeOf called on null or undefined"
	}
	target, source := f.pattern()
	pattern, ok := target.(*ast.ObjectPattern)
	if !ok {
		return ""
	}
	text, value := spell(source), f.nothing(source)
	if source == nil {
		if text, value = "undefined", f.nothing(target); value == "null" {
			text = "object null"
		}
	}
	if len(pattern.Properties) == 0 {
		return "Cannot destructure '" + text + "' as it is " + value + "."
	}
	first := ast.Node(pattern.Properties[0])
	name := identifier(f.Text[f.start(first):])
	if keyed, ok := first.(*ast.PropertyKeyed); ok {
		first = keyed.Value
	}
	f.culprit = f.start(first)
	return "Cannot destructure property '" + name + "' of '" + text + "' as it is " + value + "."
}

func (f *fault) notIterable() string {
	var source ast.Expression
	for _, node := range f.code() {
		switch n := node.(type) {
		case *ast.ForOfStatement:
			if f.offset < f.start(n.Body) {
				source = n.Source
			}
		case *ast.SpreadElement:
			source = n.Expression
		case *ast.YieldExpression:
			source = n.Argument
		}
		if source != nil || isFunctionNode(node) {
			break
		}
	}
	if source == nil {
		target, from := f.pattern()
		if _, ok := target.(*ast.ArrayPattern); !ok {
			return f.iteratedLiteral()
		}
		if source = from; source == nil {
			return "undefined is not iterable" + noIterator
		}
	}
	if call, ok := source.(*ast.CallExpression); ok {
		return spell(call.Callee) + " is not a function or its return value is not iterable"
	}
	return spell(source) + " is not iterable"
}

var iteratesLiteral = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:\bof\s|\.\.\.|\byield\s*\*|\b(?:var|let|const)\s*\[[^=]*=)\s*(null|true|false|\d+)\b`)
})

// iteratedLiteral looks ahead, since a literal has no place of its own: goja reports whatever it evaluated before.
func (f *fault) iteratedLiteral() string {
	if f.builtin != "" || f.program == nil {
		return ""
	}
	at := iteratesLiteral().FindStringSubmatchIndex(f.Text[f.offset:])
	if at == nil {
		return ""
	}
	f.culprit = f.offset + at[2]
	return f.Text[f.culprit:f.offset+at[3]] + " is not iterable"
}
