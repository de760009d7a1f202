package v8err

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/syntax"
)

// fault is an error that goja raised, on its way to V8's words.
type fault struct {
	place
	*trace
	errors *Errors
	// builtin is the native function that raised the error, or "" if the code at the place did.
	builtin string
	// detail is the part of goja's message that a rule's * stands for.
	detail string
}

// rule rewords one of goja's messages. A * in either text stands for the same detail. If there is a function, it
// goes first, and gives "" to leave the matter to the text.
type rule struct {
	goja, v8 string
	word     func(*fault) string
}

var rules = sync.OnceValue(func() []rule {
	const unbound = "Must call super constructor in derived class before "
	return []rule{
		{"Cannot read property '*' of undefined", "", (*fault).read},
		{"Cannot read property '*' of undefined or null", "", (*fault).readMethod},
		{"Cannot convert undefined or null to object", "", (*fault).nullish},
		{"Value is not object coercible", "Cannot convert undefined or null to object", (*fault).destructured},
		{"Object has no member '*'", "* is not a function", (*fault).notCallable},
		{"Value is not an object: *", "* is not a function", (*fault).notObject},
		{"Not a function: *", "* is not a function", (*fault).notCallable},
		{"Value is not callable: *", "* is not a function", (*fault).notCallable},
		{"Value is not a constructor", "", (*fault).notCallable},
		{"object is not iterable", "object is not iterable" + noIterator, (*fault).notIterable},
		{"Cannot access a variable before initialization", "", (*fault).uninitialised},
		{"Class constructor cannot be invoked without 'new'", "", (*fault).classCalled},
		{"Class extends value is not a constructor or null", "", (*fault).badHeritage},
		{"* is not defined", "", (*fault).assigning},
		{"Assignment to constant variable.", "", (*fault).assigning},
		{"Cannot add property *, object is not extensible", "", (*fault).assigning},
		{"Cannot assign to read only property '*'", "Cannot assign to read only property '*' of object '#<Object>'",
			(*fault).assigning},
		{"Receiver is not an object: *", "", (*fault).primitiveTarget},
		{"", "", (*fault).frozenElement},
		{"Invalid count value", "", (*fault).badCount},
		{"Cannot delete property '*' of [object Object]", "Cannot delete property '*' of #<Object>", nil},
		{"Method * incompatible receiver [object Object]", "Method * incompatible receiver #<Object>", nil},
		{"Expecting a function in instanceof check, but got *", "Right-hand side of 'instanceof' is not callable", nil},
		{unbound + "*", unbound + "accessing 'this' or returning from derived constructor", nil},
		{"No initial value", "Reduce of empty array with no initial value", nil},
		{"Could not convert * to primitive", "Cannot convert object to primitive value", nil},
		{"Constructor Promise requires 'new'", "Promise constructor cannot be invoked without 'new'", nil},
		{"Invalid value used as weak map key: *", "Invalid value used as weak map key", nil},
		{"Invalid value used in weak set: *", "Invalid value used in weak set", nil},
		{"toFixed() precision must be *", "toFixed() digits argument must be *", nil},
		{"Cannot convert * to a BigInt", "", (*fault).fraction},
		{"'set' on proxy: trap returned falsish for property '*'", "", (*fault).refused},
		{"'deleteProperty' on proxy: trap returned falsish for property '*'", "", (*fault).refused},
		{"'defineProperty' on proxy: trap returned falsish", "", (*fault).refused},
		{"Malformed URI", "URI malformed", nil},
		{"Promise self-resolution", "Chaining cycle detected for promise #<Promise>", nil},
		{"Illegal generator state", "Generator is already running", nil},
		{"Invalid array or string length", "Invalid string length", nil},
		{"Invalid regular expression*", "", (*fault).unparsed},
		{"SyntaxError: *", "", (*fault).unparsed},
	}
})

const noIterator = " (cannot read property Symbol(Symbol.iterator))"

// reword applies the first rule that fits the message of an error.
func (e *Errors) reword(obj *goja.Object, t *trace) {
	message := textOf(obj, "message")
	i := slices.IndexFunc(rules(), func(r rule) bool {
		before, after, open := strings.Cut(r.goja, "*")
		return message == r.goja || open && strings.HasPrefix(message, before) && strings.HasSuffix(message[len(before):], after)
	})
	if i < 0 {
		return
	}
	r := rules()[i]
	before, after, _ := strings.Cut(r.goja, "*")
	f := &fault{trace: t, errors: e, detail: message[len(before) : len(message)-len(after)]}
	if frames := t.frames; len(frames) > 1 && frames[0].SrcName() == nativeSource {
		f.builtin, f.place = frames[0].FuncName(), e.locate(&frames[1])
	} else if len(frames) > 0 {
		f.place = e.locate(&frames[0])
	}
	worded := ""
	if r.word != nil {
		worded = r.word(f)
	}
	if worded == "" {
		worded = strings.Replace(r.v8, "*", f.detail, 1)
	}
	if worded != "" {
		define(obj, "message", e.vm.ToValue(worded))
	}
}

// code is the path to the place, if the code there raised the error itself.
func (f *fault) code() []ast.Node {
	if f.builtin != "" {
		return nil
	}
	return f.path()
}

var yieldsNull = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(null\b|JSON\.parse\(.null.\)|[^,]*\.(match|exec|getPrototypeOf)\(.*\)$)`)
})

// nothing infers whether an expression was null or undefined, which goja's messages do not tell apart.
func (f *fault) nothing(expr ast.Expression) string {
	if expr != nil && yieldsNull().MatchString(f.origin(expr)) {
		return "null"
	}
	return "undefined"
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

func (f *fault) nullish() string {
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

// frozenElement words the error that goja raises, without a message, for a write to a frozen array.
func (f *fault) frozenElement() string {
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
		case *ast.FunctionLiteral:
			return firstPattern(n.ParameterList), nil
		case *ast.ArrowFunctionLiteral:
			return firstPattern(n.ParameterList), nil
		}
	}
	return nil, nil
}

func firstPattern(parameters *ast.ParameterList) ast.Expression {
	for _, binding := range parameters.List {
		if pattern, ok := binding.Target.(ast.Pattern); ok {
			return pattern
		}
	}
	return nil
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
	text, value := "undefined", f.nothing(source)
	if source != nil {
		text = spell(source)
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
			return ""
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

func (f *fault) notCallable() string {
	callee, constructs := f.callee()
	switch {
	case callee == nil:
		return ""
	case f.builtin == "" && constructs:
		return spell(callee) + " is not a constructor"
	case f.builtin == "" || f.builtin == "call" || f.builtin == "apply":
		return spell(callee) + " is not a function"
	}
	return f.argument() + " is not a function"
}

// argument describes the value that a built-in wanted to call.
func (f *fault) argument() string {
	kind := primitiveType(f.detail)
	switch typed := f.errors.release.Has(release.CallbackErrorsShowType); {
	case strings.HasPrefix(f.detail, "[object ") && !typed:
		return "#<Object>"
	case !typed || f.detail == "undefined":
		return f.detail
	case strings.HasPrefix(f.detail, "[object "):
		return "object"
	case f.detail == "null":
		return "object null"
	case kind == "string":
		return `string "` + f.detail + `"`
	}
	return kind + " " + f.detail
}

// primitiveType infers the type of a primitive from its text.
func primitiveType(text string) string {
	switch {
	case text == "true" || text == "false":
		return "boolean"
	case text != "" && strings.Trim(text, "-."+digits) == "":
		return "number"
	}
	return "string"
}

// notObject covers the many operations for which goja has a single message.
func (f *fault) notObject() string {
	callee, constructs := f.callee()
	switch name := spell(callee); {
	case constructs && name == "Promise":
		return "Promise resolver " + f.detail + " is not a function"
	case f.builtin != "" && strings.HasPrefix(name, "Reflect."):
		return name + " called on non-object"
	}
	if n, ok := nearest[*ast.BinaryExpression](f.code()); ok && callee == nil {
		f.culprit = f.end(n.Left) + max(0, strings.Index(f.Text[f.end(n.Left):], n.Operator.String()))
		if n.Operator == token.INSTANCEOF {
			return "Right-hand side of 'instanceof' is not an object"
		}
		return "Cannot use 'in' operator to search for '" + f.key(&ast.BracketExpression{Member: n.Left}) + "' in " + f.detail
	}
	return f.notCallable()
}

func (f *fault) refused() string {
	message := f.errors.Refusal
	f.errors.Refusal = ""
	if f.assigned(); strings.Contains(message, f.detail) {
		return message
	}
	return ""
}

func (f *fault) uninitialised() string {
	// An import is read through generated getters, which have no place in the text.
	for f.generated && len(f.frames) > 1 {
		f.frames = f.frames[1:]
		f.place = f.errors.locate(&f.frames[0])
	}
	if f.program == nil {
		return ""
	}
	name := identifier(f.Text[f.offset:])
	if n, ok := nearest[*ast.AssignExpression](f.code()); ok && f.start(n) == f.offset {
		f.assigned()
	}
	if name == "" {
		return ""
	}
	return "Cannot access '" + name + "' before initialization"
}

func (f *fault) classCalled() string {
	callee, _ := f.callee()
	object, name := member(callee)
	if name == "call" || name == "apply" {
		_, name = member(object)
	}
	return strings.Join(strings.Fields("Class constructor "+name+" cannot be invoked without 'new'"), " ")
}

func (f *fault) badHeritage() string {
	class, ok := nearest[*ast.ClassLiteral](f.code())
	if !ok || class.SuperClass == nil {
		return ""
	}
	f.culprit = f.start(class.SuperClass)
	value := "undefined"
	if origin := f.origin(class.SuperClass); strings.HasPrefix(origin, "{") || strings.HasPrefix(origin, "require(") {
		value = "#<Object>"
	}
	return "Class extends value " + value + " is not a constructor or null"
}

func (f *fault) badCount() string {
	if call, ok := nearest[*ast.CallExpression](f.path()); ok && len(call.ArgumentList) > 0 {
		if count := f.origin(call.ArgumentList[0]); count == "Infinity" || primitiveType(count) == "number" {
			return "Invalid count value: " + count
		}
	}
	return ""
}

func (f *fault) fraction() string {
	if !strings.Contains(f.detail, ".") || primitiveType(f.detail) != "number" {
		return ""
	}
	return "The number " + f.detail + " cannot be converted to a BigInt because it is not an integer"
}

// unparsed words the errors of eval, Function and RegExp, whose text is no longer at hand.
func (f *fault) unparsed() string {
	message, _, _ := strings.Cut(f.detail, " at "+evalSource)
	if strings.HasPrefix(message, " ") || strings.HasPrefix(message, ":") {
		message = "Invalid regular expression" + message
	}
	return syntax.Reword(message)
}
