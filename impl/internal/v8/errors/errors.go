// Package errors makes goja's errors read like V8's: their stacks, their wording, and the source excerpt that Node
// prints above an uncaught one.
//
// Each error is complete when it is made. Its stack comes from the calls that are under way, with their functions and
// receivers. The message of one that goja raises comes from the operands of the failing instruction, and where V8
// quotes code, from the syntax tree, which is parsed again on demand. The message of any other is never touched.
package errors

import (
	"weak"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// native is how goja exports a function. Unlike a goja.Callable it throws by panicking, and never runs pending jobs.
type native = peek.Native

// Errors holds the error machinery of one runtime. Only the runtime's goroutine may use it.
type Errors struct {
	vm      *goja.Runtime
	machine *peek.Machine
	release release.Release
	*shared

	classes            map[string]peek.Constructor // as goja has them
	base               *goja.Object                // Error
	global             *goja.Object                // as goja made it: a context puts a proxy in its place
	call, source       native                      // Function.prototype.call and toString
	errorText          native                      // Error.prototype.toString
	describe           native                      // Object.getOwnPropertyDescriptor
	objectText         goja.Value                  // Object.prototype.toString
	getStack, setStack goja.Value
	defaultPrepare     goja.Value
	sitePrototype      *goja.Object
	captureStack       *goja.Object
}

// shared is what the contexts of a runtime have in common.
type shared struct {
	home      *Errors
	programs  programs
	mapStack  goja.Value
	mapped    map[string]string // the texts that source maps apply to, by name
	guard     *goja.Object
	preparing bool

	// The last throw statement that ran, and what it threw.
	thrown   goja.Value
	thrownAt []frame
}

// New installs the machinery in vm, on which no script may have run.
func New(vm *goja.Runtime, machine *peek.Machine, node release.Release) *Errors {
	e := &Errors{vm: vm, machine: machine, release: node, shared: &shared{mapped: map[string]string{}}}
	e.home, e.programs.byFile = e, map[weak.Pointer[file.File]]*program{}
	e.install()
	define(e.base, "prepareStackTrace", e.defaultPrepare)
	return e
}

// NewContext is New for a further context of the runtime.
func (e *Errors) NewContext(vm *goja.Runtime, machine *peek.Machine) *Errors {
	context := &Errors{vm: vm, machine: machine, release: e.release, shared: e.shared}
	context.install()
	return context
}

func (e *Errors) install() {
	vm := e.vm
	e.global = vm.GlobalObject()
	e.base, e.classes = vm.Get("Error").(*goja.Object), map[string]peek.Constructor{}
	e.call, e.source = e.method("Function", "call"), e.method("Function", "toString")
	e.errorText, e.objectText = e.method("Error", "toString"), e.prototype("Object").Get("toString")
	e.describe = vm.Get("Object").(*goja.Object).Get("getOwnPropertyDescriptor").Export().(native)
	e.installConstructors()
	e.installStack()
	e.installAny()
	e.installStringify()
}

// IsError reports whether v was made by an error constructor or by goja.
func IsError(v goja.Value) bool { return peek.Kind(v) == "Error" }

// Syntax makes the SyntaxError for err. As in Node, its stack starts with the offending line, unless the code
// was evaluated.
func (e *Errors) Syntax(err *parse.Error) *goja.Object {
	if err.Message == parse.TooDeep {
		return e.New("RangeError", err.Message)
	}
	obj := e.New("SyntaxError", err.Message)
	t := traceOf(obj)
	t.arrow, t.decorated = excerpt(err.Source, err.Offset, err.End), err.Source.Name != anonymousScript
	return obj
}

// Coded makes the stack of one of Node's own errors show its code: "TypeError [ERR_X]: message".
func (e *Errors) Coded(obj *goja.Object) {
	if t := traceOf(obj); t != nil {
		t.coded = true
	}
}

// New makes an error of one of the built-in classes, with the current stack.
func (e *Errors) New(class, message string) *goja.Object {
	return e.adopt(e.classes[class]([]goja.Value{e.vm.ToValue(message)}, nil))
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
