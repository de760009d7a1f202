package errors

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// fault is an error that goja is about to raise, and the operation that causes it.
type fault struct {
	*Errors
	peek.Step
	class string
	// detail is the part of goja's message that a rule's * stands for.
	detail string
}

// rule rewords one of goja's messages. A * in either text stands for the same detail. If there is a function, it
// goes first, and gives "" to leave the matter to the text.
type rule struct {
	goja, v8 string
	word     func(*fault) string
}

const noIterator = " (cannot read property Symbol(Symbol.iterator))"

var rules = []rule{
	{"object is not iterable", "object is not iterable" + noIterator, (*fault).notIterable},
	{"Cannot convert undefined or null to object", "", (*fault).notIterable},
	{"Value is not object coercible", "Cannot convert undefined or null to object", nil},
	{"Cannot access a variable before initialization", "", (*fault).uninitialised},
	{"Class constructor cannot be invoked without 'new'", "", (*fault).classCalled},
	{"Cannot assign to read only property '*'", "", (*fault).readOnly},
	{"length is not writable", "", (*fault).readOnly},
	{"Receiver is not an object: *", "", (*fault).readOnly},
	{"", "", (*fault).readOnly},
	{"Cannot delete property '*", "", (*fault).undeletable},
	{"'set' on proxy: trap returned falsish for property '*'", "", (*fault).namespaceWrite},
	{"'deleteProperty' on proxy: trap returned falsish for property '*'", "", (*fault).namespaceDelete},
	{"'defineProperty' on proxy: trap returned falsish", "", (*fault).namespaceDefine},
	{"Method *", "", (*fault).incompatible},
	{"Invalid count value", "", func(f *fault) string { return "Invalid count value: " + f.show(f.argument(0)) }},
	{"Cannot convert * to a BigInt", "", (*fault).fraction},
	{"SyntaxError: *", "", func(f *fault) string { return strings.Split(f.detail, " at <eval>:")[0] }},
	{"Expecting a function in instanceof check, but got *", "Right-hand side of 'instanceof' is not callable", nil},
	{"[object Object] is not extensible", "#<Object> is not extensible", nil},
	{"Must call super constructor in derived class before *", "Must call super constructor in derived class before " +
		"accessing 'this' or returning from derived constructor", nil},
	{"Cannot write private member * from an object whose class did not declare it",
		"Cannot write private member * to an object whose class did not declare it", nil},
	{"No initial value", "Reduce of empty array with no initial value", nil},
	{"Could not convert * to primitive", "Cannot convert object to primitive value", nil},
	{"Constructor Promise requires 'new'", "Promise constructor cannot be invoked without 'new'", nil},
	{"Invalid value used as weak map key: *", "Invalid value used as weak map key", nil},
	{"Invalid value used in weak set: *", "Invalid value used in weak set", nil},
	{"toFixed() precision must be *", "toFixed() digits argument must be *", nil},
	{"toPrecision() precision must be *", "toPrecision() argument must be *", nil},
	{"toExponential() precision must be *", "toExponential() argument must be *", nil},
	{"RegExp doesn't have global flag set", "String.prototype.matchAll called with a non-global RegExp argument", nil},
	{"Method Date.prototype.* is called on incompatible receiver", "this is not a Date object.", nil},
	{"Byte length of *", "byte length of *", nil},
	{"Start offset of *", "start offset of *", nil},
	{"Source is too large", "offset is out of bounds", nil},
	{"Index * is out of bounds", "Offset is outside the bounds of the DataView", nil},
	{"Invalid index *", "", (*fault).badIndex},
	{"Value is not an object: *", "", (*fault).notAnObject},
	{"Malformed URI", "URI malformed", nil},
	{"Promise self-resolution", "Chaining cycle detected for promise #<Promise>", nil},
	{"Illegal generator state", "Generator is already running", nil},
	{"Invalid array or string length", "Invalid string length", nil},
}

// word gives V8's message. Where the operands do not show the fault, goja's message says what kind it is.
func (f *fault) word(message string) string {
	if f.class == "GoError" {
		return message
	}
	if f.class == "TypeError" {
		if worded := cmp.Or(f.badOperand(), f.badArgument()); worded != "" {
			return worded
		}
	}
	for _, r := range rules {
		before, after, open := strings.Cut(r.goja, "*")
		rest, starts := strings.CutPrefix(message, before)
		detail, ends := strings.CutSuffix(rest, after)
		if f.detail = detail; !starts || !ends || !open && detail != "" {
			continue
		}
		worded := ""
		if r.word != nil {
			worded = r.word(f)
		}
		return cmp.Or(worded, strings.Replace(r.v8, "*", detail, 1), message)
	}
	return message
}

// here gives the innermost frame of a script or built-in module, and its place.
func (f *fault) here() (peek.Frame, place) {
	for frame := range f.machine.Frames() {
		if frame.File() != nil {
			return frame, f.locate(frame)
		}
	}
	return peek.Frame{}, place{}
}

func (f *fault) argument(i int) goja.Value { return argument(f.Arguments, i) }

// badOperand words the operations that cannot succeed with the target that they have.
func (f *fault) badOperand() string {
	_, constructs := goja.AssertConstructor(f.Target)
	switch nothing := isNothing(f.Target); {
	case f.Op == peek.Read && nothing:
		return f.unreadable()
	case f.Op == peek.Write && nothing:
		return "Cannot set properties of " + f.show(f.Target) + " (setting '" + f.show(f.Key) + "')"
	case f.Op == peek.Destructure && nothing:
		return f.destructured()
	case f.Op == peek.Call && !isFunction(f.Target):
		return f.spellCallee(f.Target) + " is not a function"
	case f.Op == peek.Construct && !constructs:
		return f.spellCallee(f.Target) + " is not a constructor"
	case f.Op == peek.In && !isObject(f.Target):
		return "Cannot use 'in' operator to search for '" + f.show(f.Key) + "' in " + f.show(f.Target)
	case f.Op == peek.InstanceOf && !isObject(f.Target):
		return "Right-hand side of 'instanceof' is not an object"
	case f.Op == peek.Extend && !constructs:
		return "Class extends value " + f.show(f.Target) + " is not a constructor or null"
	}
	return ""
}

func (f *fault) unreadable() string {
	return "Cannot read properties of " + f.show(f.Target) + " (reading '" + f.show(f.Key) + "')"
}

func (f *fault) spellCallee(value goja.Value) string {
	frame, at := f.here()
	if callee := at.callee(frame); callee != nil {
		return spell(callee)
	}
	return f.typed(value)
}

// spellSource writes what is iterated over or taken apart. The node that holds it is nil unless the tree shows it.
func (f *fault) spellSource() (text string, source ast.Expression, holder ast.Node) {
	switch f.From {
	case peek.FromLiteral:
		if goja.IsString(f.Target) {
			return `"` + f.show(f.Target) + `"`, nil, nil
		}
		return f.show(f.Target), nil, nil
	case peek.FromLoop:
		return ".for", nil, nil
	case peek.FromExpression:
		_, at := f.here()
		if source, holder = at.source(f.Op); source != nil {
			return spell(source), source, holder
		}
	}
	return "", nil, nil
}

func (f *fault) destructured() string {
	if f.Key != nil && (f.HasDefault || f.From == peek.FromPattern) {
		return f.unreadable()
	}
	text, _, _ := f.spellSource()
	text = "'" + cmp.Or(text, f.typed(f.Target)) + "' as it is " + f.show(f.Target) + "."
	if f.Key == nil {
		return "Cannot destructure " + text
	}
	return "Cannot destructure property '" + f.show(f.Key) + "' of " + text
}

func (f *fault) notIterable() string {
	value := f.Target
	if takes := "AggregateError Map Set WeakMap WeakSet all allSettled any from fromEntries groupBy race"; f.calls(takes) {
		value = f.argument(0)
	} else if f.Op != peek.Iterate && f.Op != peek.Spread && f.Op != peek.SpreadInCall {
		return ""
	}
	if obj, _ := value.(*goja.Object); goja.IsString(value) || isFunction(f.data(obj, goja.SymIterator)) {
		return "" // The fault lies deeper, in its iterator.
	}
	text, source, holder := f.spellSource()
	_, loop := holder.(*ast.ForOfStatement)
	_, assigned := holder.(*ast.AssignExpression)
	object, _ := member(source)
	call, _ := source.(*ast.CallExpression)
	switch declared := f.Op == peek.Iterate && !loop; {
	case f.Op == peek.SpreadInCall && !isNothing(value):
		return "Spread syntax requires ...iterable[Symbol.iterator] to be a function"
	case f.Op == peek.SpreadInCall:
		return cmp.Or(text, f.show(value)) + " is not iterable (cannot read property " + f.show(value) + ")"
	case value != f.Target || text == "" || assigned || declared && (object != nil || call != nil && isNothing(value)):
		return f.typed(value) + " is not iterable" + noIterator
	case call != nil:
		return spell(call.Callee) + " is not a function or its return value is not iterable"
	}
	return text + " is not iterable"
}

// calls reports whether the built-in that runs has one of some names.
func (f *fault) calls(names string) bool {
	return (f.Op == peek.Call || f.Op == peek.Construct) && peek.Kind(f.Target) == "Native" &&
		slices.Contains(strings.Fields(names), f.text(f.Target, "name"))
}

// callsMethodOf reports whether the built-in that runs belongs to a global, or to its prototype.
func (f *fault) callsMethodOf(path ...string) bool {
	owner := f.global
	for _, name := range append(path, f.text(f.Target, "name")) {
		owner, _ = f.data(owner, name).(*goja.Object)
	}
	return owner == f.Target
}

// badArgument words the calls of built-ins that cannot succeed with the arguments that they have.
func (f *fault) badArgument() string {
	if f.Op != peek.Call && f.Op != peek.Construct || peek.Kind(f.Target) != "Native" {
		return ""
	}
	const takeCallbacks = "every filter find findIndex findLast findLastIndex flatMap forEach map reduce reduceRight some"
	name, first := f.text(f.Target, "name"), f.argument(0)
	for _, class := range [...]string{"Array", "String"} {
		if isNothing(f.This) && f.callsMethodOf(class, "prototype") && name != "constructor" {
			return class + ".prototype." + name + " called on null or undefined"
		}
	}
	switch {
	case f.calls(takeCallbacks) && !isFunction(first) && isObject(f.This):
		if f.release.Has(release.CallbackErrorsShowType) || peek.Kind(f.This) == "Map" || peek.Kind(f.This) == "Set" {
			return f.typed(first) + " is not a function"
		}
		return f.show(first) + " is not a function"
	case name == "Promise" && f.Op == peek.Construct && !isFunction(first):
		return "Promise resolver " + f.show(first) + " is not a function"
	case name == "setPrototypeOf" && isNothing(first) && f.callsMethodOf("Object"):
		return "Object.setPrototypeOf called on null or undefined"
	case f.callsMethodOf("Reflect") && !isObject(first) && !f.calls("apply construct"):
		return "Reflect." + name + " called on non-object"
	case !f.callsMethodOf("Function", "prototype"):
	case name == "bind" && !isFunction(f.This):
		return "Bind must be called on a function"
	case name == "call" && !isFunction(f.This):
		return f.spellCallee(f.This) + " is not a function"
	case name == "apply" && !isObject(f.argument(1)) && !isNothing(f.argument(1)):
		return "CreateListFromArrayLike called on non-object"
	}
	return ""
}

// changed gives the value whose property is being written or deleted, or nil if that is not known.
func (f *fault) changed() goja.Value {
	switch {
	case f.Op == peek.Write || f.Op == peek.Delete:
		return f.Target
	case f.Op != peek.Call:
		return nil
	case f.callsMethodOf("Object"):
		return f.argument(0)
	case f.callsMethodOf("Array", "prototype"):
		return f.This
	}
	return nil
}

func (f *fault) readOnly() string {
	target, key := f.changed(), f.vm.ToValue(f.detail)
	if f.Op == peek.Write {
		key = f.Key
	} else if f.detail == "" && f.calls("sort") {
		key = f.vm.ToValue(0)
	} else if f.detail == "" {
		return ""
	}
	if target == nil {
		return ""
	}
	property := f.property(target.ToObject(f.vm), key)
	switch {
	case property == nil && !isObject(target):
		return "Cannot create property '" + f.show(key) + "' on " + typeOf(target) + " '" + f.show(target) + "'"
	case property != nil && property.Get("get") != nil:
		return "Cannot set property " + f.show(key) + " of " + f.show(target) + " which has only a getter"
	}
	return "Cannot assign to read only property '" + f.show(key) + "' of " + typeOf(target) + " '" + f.show(target) + "'"
}

func (f *fault) undeletable() string {
	if key, _, _ := strings.Cut(f.detail, "' of "); f.changed() != nil {
		return "Cannot delete property '" + key + "' of " + f.show(f.changed())
	}
	return ""
}

// namespace gives the target of the module namespace that refuses a change, to itself or to an heir, or nil.
func (f *fault) namespace() *goja.Object {
	obj, _ := f.changed().(*goja.Object)
	for heir := range chain(obj) {
		obj = heir.Prototype()
	}
	if !IsNamespace(obj) {
		return nil
	}
	return obj.Export().(goja.Proxy).Target()
}

func (f *fault) namespaceWrite() string {
	switch exports := f.namespace(); {
	case f.Op == peek.Assign: // Its holder is the global object of a context, as in the next two.
		return "Cannot assign to read only property '" + f.detail + "' of object '[object Object]'"
	case DisguiseOf(f.changed()) == "Object" && f.release.Has(release.ContextWriteRedefines):
		return "Cannot redefine property: " + f.detail
	case DisguiseOf(f.changed()) == "Object":
		return "Cannot assign to read only property '" + f.detail + "' of object '[object global]'"
	case exports == nil:
		return ""
	case f.release.Has(release.NamespaceAssignmentWording):
		return "Cannot assign to property '" + f.detail + "' of [object Module]"
	case exports.Get(f.detail) != nil:
		return "Cannot assign to read only property '" + f.detail + "' of object '[object Module]'"
	}
	return "Cannot add property " + f.detail + ", object is not extensible"
}

func (f *fault) namespaceDelete() string {
	if f.namespace() == nil {
		return ""
	}
	return "Cannot delete property '" + f.detail + "' of [object Module]"
}

func (f *fault) namespaceDefine() string {
	switch exports := f.namespace(); {
	case (exports != nil || DisguiseOf(f.changed()) == "Object") && f.calls("defineProperty"):
		return "Cannot redefine property: " + f.show(f.argument(1))
	case exports != nil && f.calls("freeze"):
		return "Cannot redefine property: " + exports.Keys()[0]
	}
	return ""
}

func (f *fault) incompatible() string {
	if method, _, ok := strings.Cut(f.detail, " called on incompatible receiver"); ok && f.Op == peek.Call &&
		strings.HasSuffix(method, "."+f.text(f.Target, "name")) {
		return "Method " + method + " called on incompatible receiver " + f.show(f.This)
	}
	return ""
}

// uninitialised names the variable. An import is read through a getter that is not in the text, so its caller has it.
func (f *fault) uninitialised() string {
	for frame := range f.machine.Frames() {
		at := f.locate(frame)
		name, ok := nearest(at, func(n *ast.Identifier) bool { return at.start(n) == at.offset })
		if n := at.assignment(peek.Assign); f.Op == peek.Assign && n != nil {
			name, ok = n.Left.(*ast.Identifier)
		}
		if ok && (at.Kind != parse.Module || peek.Kind(frame.Function) != "Arrow" || at.enclosingFunction() >= 0) {
			return "Cannot access '" + name.Name.String() + "' before initialization"
		} else if at.program == nil || at.Kind != parse.Module {
			break
		}
	}
	return ""
}

func (f *fault) classCalled() string {
	for _, v := range append([]goja.Value{f.Target, f.This}, f.Arguments...) {
		if name := f.text(v, "name"); peek.Kind(v) == "Class" && name != "" {
			return "Class constructor " + name + " cannot be invoked without 'new'"
		} else if peek.Kind(v) == "Class" {
			return "Class constructors cannot be invoked without 'new'"
		}
	}
	return ""
}

func (f *fault) fraction() string {
	if f.class != "RangeError" {
		return ""
	}
	return "The number " + f.detail + " cannot be converted to a BigInt because it is not an integer"
}

func (f *fault) badIndex() string {
	switch {
	case f.calls("ArrayBuffer"):
		return "Invalid array buffer length"
	case f.Op == peek.Construct && !isObject(f.argument(0)):
		return "Invalid typed array length: " + f.detail
	case f.calls("with"):
		return "Invalid index : " + f.detail
	}
	return ""
}

func (f *fault) notAnObject() string {
	switch {
	case f.calls("Map WeakMap fromEntries"):
		return "Iterator value " + f.detail + " is not an entry object"
	case f.Op == peek.Iterate || f.Op == peek.Spread:
		return "Result of the Symbol.iterator method is not an object"
	}
	return ""
}
