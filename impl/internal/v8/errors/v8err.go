// Package errors makes goja's errors read like V8's: their stacks, their wording, and the source excerpt that Node
// prints above an uncaught one.
//
// Errors that scripts construct go through replacements of the global constructors. goja has no hook for the errors
// that it raises itself, so those are mended by Fix when they first reach a script. What goja does not record, such
// as a frame's receiver or the text of a callee, is read off the syntax tree, which is parsed again on demand.
package errors

import (
	"errors"
	"reflect"
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// native is how goja exports a function. Unlike a goja.Callable it throws by panicking, and never runs pending jobs.
type native = func(goja.FunctionCall) goja.Value

// Errors holds the error machinery of one runtime. Only the runtime's goroutine may use it.
type Errors struct {
	// MapStack, if set, gives the line of a stack trace for each call site of an array. Source maps use it.
	MapStack goja.Value
	// Refusal is V8's message for the write that a Proxy which stands for an exotic object has just refused.
	// It replaces goja's, which speaks of traps.
	Refusal string
	// Evaluated is the text last given to eval or Function, which goja does not keep.
	Evaluated string

	vm       *goja.Runtime
	machine  *peek.Machine
	release  release.Release
	programs map[string][]*program

	classes            map[string]*goja.Object // goja's own constructors
	base               *goja.Object            // the Error that scripts see
	call, source       native                  // Function.prototype.call and toString
	errorText          native                  // Error.prototype.toString
	traces             *goja.Object            // a WeakMap from an object to its *trace
	weakGet, weakSet   native
	getStack, setStack goja.Value
	defaultPrepare     goja.Value
	sitePrototype      *goja.Object
	preparing          bool

	// The last throw statement that ran, and what it threw.
	thrown   goja.Value
	thrownAt []goja.StackFrame
}

// New installs the machinery in vm. It replaces the error constructors, Promise.prototype.then, and methods of
// JSON and RegExp, so it must run before anything keeps a reference to those.
func New(vm *goja.Runtime, machine *peek.Machine, node release.Release) *Errors {
	e := &Errors{vm: vm, machine: machine, release: node, programs: map[string][]*program{}, classes: map[string]*goja.Object{}}
	e.call, e.source = e.method("Function", "call"), e.method("Function", "toString")
	e.errorText = e.method("Error", "toString")
	e.weakGet, e.weakSet = e.method("WeakMap", "get"), e.method("WeakMap", "set")
	e.traces, _ = vm.New(vm.Get("WeakMap")) // It takes no argument that could fail.
	e.installConstructors()
	e.installStack()
	e.installThen()
	e.installJSON()
	return e
}

// Fix gives an error that goja raised V8's wording and stack. It returns its argument, and leaves alone any other
// value and any error that it has seen before.
func (e *Errors) Fix(v goja.Value) goja.Value {
	if obj, ok := v.(*goja.Object); ok && IsError(obj) && e.traceOf(obj) == nil {
		e.reword(obj, e.adopt(obj))
	}
	return v
}

// IsError reports whether v was made by an error constructor or by goja.
func IsError(v goja.Value) bool {
	obj, ok := v.(*goja.Object)
	return ok && !isProxy(obj) && obj.ClassName() == "Error" // A revoked proxy throws if asked for its class.
}

func isProxy(obj *goja.Object) bool { return obj.ExportType() == reflect.TypeFor[goja.Proxy]() }

// Thrown gives the fixed value of an exception that reached Go, and a RangeError for a stack overflow.
// For any other error it returns nil.
func (e *Errors) Thrown(err error) goja.Value {
	var overflow *goja.StackOverflowError
	if errors.As(err, &overflow) {
		obj := e.newError("RangeError", overflowMessage)
		e.traceOf(obj).frames = overflow.Stack()
		return obj
	}
	var exception *goja.Exception
	if errors.As(err, &exception) {
		return e.Fix(exception.Value())
	}
	return nil
}

// Syntax makes the SyntaxError for err. As in Node, its stack starts with the offending line.
func (e *Errors) Syntax(err *parse.Error) *goja.Object {
	message := err.Message
	if !e.release.Has(release.ImportAttributeWording) { // Package lower serves every release alike.
		message = strings.Replace(message, "Import attribute has", "Import assertion has", 1)
	}
	obj := e.newError("SyntaxError", message)
	t := e.traceOf(obj)
	t.arrow, t.decorated = excerpt(err.Source, err.Offset, err.End), true
	return obj
}

// Coded makes the stack of one of Node's own errors show its code: "TypeError [ERR_X]: message".
func (e *Errors) Coded(obj *goja.Object) {
	e.Fix(obj)
	if t := e.traceOf(obj); t != nil {
		t.coded = true
	}
}

// newError makes an error of one of the built-in classes, with the current stack.
func (e *Errors) newError(class, message string) *goja.Object {
	obj := e.construct(e.classes[class], e.vm.ToValue(message))
	e.adopt(obj)
	return obj
}

func (e *Errors) construct(class goja.Value, args ...goja.Value) *goja.Object {
	obj, err := e.vm.New(class, args...)
	if err != nil {
		panic(err)
	}
	return obj
}

// invoke calls a script's function without adding a frame to the stack.
func (e *Errors) invoke(fn, this goja.Value, args ...goja.Value) goja.Value {
	return e.call(goja.FunctionCall{This: fn, Arguments: append([]goja.Value{this}, args...)})
}

func (e *Errors) prototype(class string) *goja.Object {
	return e.vm.Get(class).(*goja.Object).Get("prototype").(*goja.Object)
}

func (e *Errors) method(class, name string) native {
	return e.prototype(class).Get(name).Export().(native)
}

// function makes a function that looks built in.
func (e *Errors) function(name string, length int, body any) *goja.Object {
	fn := e.vm.ToValue(body).(*goja.Object)
	_ = fn.DefineDataProperty("name", e.vm.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE)
	_ = fn.DefineDataProperty("length", e.vm.ToValue(length), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE)
	return fn
}

// define sets a property as built-ins have them: writable, configurable and not enumerable.
// Frozen objects stay as they are.
func define(obj *goja.Object, name string, value goja.Value) {
	_ = obj.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE)
}

func isFunction(v goja.Value) bool {
	_, ok := goja.AssertFunction(v)
	return ok
}

// textOf reads a property as a string; a missing one is empty.
func textOf(obj *goja.Object, name string) string {
	if v := obj.Get(name); v != nil && goja.IsString(v) {
		return v.String()
	}
	return ""
}
