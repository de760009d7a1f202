package realm

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Value converts a Go value. Unlike goja's ToValue, it makes plain objects of Exports and real arrays of []string
// and []any, also where a function returns them, and a function's error is thrown through Throw.
func (r *Realm) Value(value any) goja.Value {
	switch v := value.(type) {
	case goja.Value:
		return v8.ToValue(r.VM, v)
	case string, bool, int:
		return r.VM.ToValue(v)
	case Exports:
		object := r.VM.NewObject()
		for _, name := range slices.Sorted(maps.Keys(v)) {
			r.Define(object, name, v[name])
		}
		return object
	case []string:
		return array(r, v)
	case []any:
		return array(r, v)
	}
	if fn := reflect.ValueOf(value); fn.Kind() == reflect.Func && !isNative(fn.Type()) {
		return r.VM.ToValue(r.function(fn))
	}
	return v8.ToValue(r.VM, value)
}

func array[T any](r *Realm, items []T) goja.Value {
	values := make([]any, len(items))
	for i, item := range items {
		values[i] = r.Value(item)
	}
	return v8.NewArray(r.VM, values...)
}

// Define gives object an ordinary own property, whatever setters its prototypes have.
func (r *Realm) Define(object *goja.Object, name string, value any) {
	r.Throw(object.DefineDataProperty(name, r.Value(value), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE))
}

// Call calls a JavaScript function from inside a JavaScript frame, and lets what it throws pass.
func (r *Realm) Call(fn goja.Value, args ...any) goja.Value {
	callable, ok := goja.AssertFunction(fn)
	if !ok {
		panic(r.VM.NewTypeError("%v is not a function", fn))
	}
	values := make([]goja.Value, len(args))
	for i, arg := range args {
		values[i] = r.Value(arg)
	}
	result, err := callable(goja.Undefined(), values...)
	v8.KeepRoom(r.VM)
	r.Throw(err)
	return result
}

// Throw throws err into the running script, unless it is nil.
func (r *Realm) Throw(err error) {
	switch err.(type) { //nolint:errorlint // goja recognises only the unwrapped types
	case nil:
	case *goja.Exception, *goja.InterruptedError, *goja.StackOverflowError:
		panic(err)
	default:
		panic(r.Error(err))
	}
}

// Error makes the JavaScript value for err.
func (r *Realm) Error(err error) goja.Value {
	if thrown, ok := errors.AsType[*goja.Exception](err); ok {
		return thrown.Value()
	}
	if bad, ok := errors.AsType[*v8.SyntaxError](err); ok {
		return r.Engine.Errors.Syntax(bad)
	}
	e, ok := errors.AsType[*nodeerr.Error](err)
	if !ok {
		return r.VM.NewGoError(err)
	}
	object, failed := r.VM.New(r.Primordial(string(e.Class)), r.VM.ToValue(e.Message))
	r.Throw(failed)
	if !e.Bare && strings.HasPrefix(e.Code, "ERR_") {
		r.Engine.Errors.Coded(object)
		r.Throw(object.SetPrototype(r.codedPrototype(e.Class, object.Prototype())))
	}
	if e.Code != "" && !slices.ContainsFunc(e.Props, func(p nodeerr.Prop) bool { return p.Name == "code" }) {
		r.Define(object, "code", e.Code)
	}
	for _, prop := range e.Props {
		if cause, ok := prop.Value.(error); ok {
			prop.Value = r.Error(cause)
		}
		r.Define(object, prop.Name, prop.Value)
	}
	return object
}

// codedPrototype stands between an error and its class, to put the code into what toString gives.
func (r *Realm) codedPrototype(class nodeerr.Class, parent *goja.Object) *goja.Object {
	if r.codedPrototypes == nil {
		r.codedPrototypes = map[nodeerr.Class]*goja.Object{}
	}
	if r.codedPrototypes[class] == nil {
		toString := r.VM.ToValue(func(call goja.FunctionCall) goja.Value {
			self := call.This.ToObject(r.VM)
			return r.VM.ToValue(fmt.Sprintf("%v [%v]: %v", self.Get("name"), self.Get("code"), self.Get("message")))
		})
		prototype := r.VM.CreateObject(parent)
		r.Throw(prototype.DefineDataProperty("toString", toString, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
		r.codedPrototypes[class] = prototype
	}
	return r.codedPrototypes[class]
}
