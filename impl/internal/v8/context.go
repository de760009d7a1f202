package v8

import (
	"github.com/dop251/goja"

	v8err "github.com/nodediff/nodediff/impl/internal/v8/errors"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// NewContext prepares vm as a further context: one with its own built-ins and globals, whose values mix freely with
// this engine's. If it keeps its promise jobs, only its own RunJobs runs them. Call it inside Enter.
func (e *Engine) NewContext(vm *goja.Runtime, keepsJobs bool) *Engine {
	context := &Engine{vm: vm, release: e.release, home: e.home, machine: e.machine.NewContext(vm, keepsJobs)}
	context.Errors = e.Errors.NewContext(vm, context.machine)
	context.install(goja.Undefined())
	return context
}

// Declaring reports whether a script of the context is creating its global variables and functions.
func (e *Engine) Declaring() bool { return e.machine.Declaring }

// Intercept makes a proxy the context's global object, and gives it. With a nil sandbox it only passes everything on
// to the original one. Otherwise names are looked for in the sandbox first, and handler has the remaining traps.
// These get an empty target each time, on which they may define whatever their answer has to agree with.
func (e *Engine) Intercept(sandbox, handler *goja.Object) *goja.Object {
	original, traps, target := e.vm.GlobalObject(), e.vm.CreateObject(nil), e.vm.GlobalObject()
	native := func(owner *goja.Object, name string) Native { return owner.Get(name).Export().(Native) }
	trap := func(name string, body Native) {
		peek.Raise(traps.Set(name, func(call goja.FunctionCall) goja.Value { return e.machine.AtHome(body, call) }))
	}
	class := e.vm.Get("Reflect").(*goja.Object)
	has, get := native(class, "has"), native(class, "get")
	var global *goja.Object
	if sandbox == nil {
		trap("has", has)
		trap("get", get)
		trap("set", native(class, "set"))
	} else {
		target = e.vm.CreateObject(nil)
		empty := *e.vm.CreateObject(nil)
		on := func(object *goja.Object, call goja.FunctionCall) goja.FunctionCall {
			return goja.FunctionCall{Arguments: []goja.Value{object, call.Argument(1)}}
		}
		trap("has", func(call goja.FunctionCall) goja.Value {
			*target = empty
			return e.vm.ToValue(has(on(sandbox, call)).ToBoolean() || has(on(original, call)).ToBoolean())
		})
		trap("get", func(call goja.FunctionCall) (value goja.Value) {
			holder := original
			if has(on(sandbox, call)).ToBoolean() {
				holder = sandbox
			}
			if value, *target = get(on(holder, call)), empty; value == goja.Value(sandbox) {
				return global
			}
			return value
		})
		for _, name := range handler.Keys() {
			body := native(handler, name)
			trap(name, func(call goja.FunctionCall) goja.Value {
				*target = *e.vm.CreateObject(nil)
				return body(call)
			})
		}
	}
	global = peek.Must(e.vm.New(e.vm.Get("Proxy"), target, traps))
	v8err.Disguise(global, "Object")
	peek.Raise(original.Set("globalThis", global))
	e.vm.SetGlobalObject(global)
	return global
}

// Rescope has a compiled function look for its free names where another function does.
var Rescope = peek.Rescope

// What goja's own functions do, but for the objects of any context.
var (
	ToValue  = peek.ToValue
	NewArray = peek.NewArray
)
