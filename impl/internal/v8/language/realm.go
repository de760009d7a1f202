package language

import (
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// Mend changes what a built-in function does. The function stays the same object, with its name and length.
func Mend(builtin goja.Value, with func(call goja.FunctionCall, original peek.Native) goja.Value) {
	peek.WrapCall(builtin, func(original peek.Native) peek.Native {
		return func(call goja.FunctionCall) goja.Value { return with(call, original) }
	})
}

// MendNew is Mend for what a built-in class does under new. It gives what that was.
func MendNew(class goja.Value,
	with func([]goja.Value, *goja.Object, peek.Constructor) *goja.Object) (old peek.Constructor) {
	peek.WrapConstruct(class, func(original peek.Constructor) peek.Constructor {
		old = original
		return func(args []goja.Value, newTarget *goja.Object) *goja.Object { return with(args, newTarget, original) }
	})
	return old
}

// With calls fn with the built-in at a path such as "Array.prototype.sort", as soon as goja has made it. So a start
// pays only for what it uses. By then scripts may have changed whatever else they have used.
func With(owner *goja.Object, path string, fn func(*goja.Object)) {
	if path == "" {
		fn(owner)
		return
	}
	name, rest, _ := strings.Cut(path, ".")
	peek.OnFirstUse(owner, name, func() {
		if builtin, exists := owner.Get(name).(*goja.Object); exists { // The release may lack it.
			With(builtin, rest, fn)
		}
	})
}

// MendAt is Mend for the built-in at a path.
func MendAt(owner *goja.Object, path string, with func(goja.FunctionCall, peek.Native) goja.Value) {
	With(owner, path, func(builtin *goja.Object) { Mend(builtin, with) })
}

func (r *realm) mend(path string, with func(goja.FunctionCall, peek.Native) goja.Value) {
	MendAt(r.global, path, with)
}

func prototypeOf(class *goja.Object) *goja.Object { return class.Get("prototype").(*goja.Object) }

func (r *realm) function(name string, length int, body peek.Native) *goja.Object {
	fn := r.vm.ToValue(body).(*goja.Object)
	check(fn.DefineDataProperty("name", r.vm.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	check(fn.DefineDataProperty("length", r.vm.ToValue(length), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	return fn
}

func (r *realm) getter(owner *goja.Object, name string, body peek.Native) {
	check(owner.DefineAccessorProperty(name, r.function("get "+name, 0, body), nil, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// callable gives a way to call a function that lets what it throws pass, or nil for any other value.
func callable(value goja.Value) peek.Native {
	fn, ok := goja.AssertFunction(value)
	if !ok {
		return nil
	}
	if direct, ok := value.Export().(peek.Native); ok { // It is several times faster.
		return direct
	}
	return func(call goja.FunctionCall) goja.Value {
		result, err := fn(call.This, call.Arguments...)
		check(err)
		return result
	}
}

func (r *realm) call(fn goja.Value, args ...goja.Value) goja.Value {
	return callable(fn)(goja.FunctionCall{This: goja.Undefined(), Arguments: args})
}

// get gives undefined for a missing property, and for any of a primitive.
func get(value goja.Value, name string) goja.Value {
	if object, ok := value.(*goja.Object); ok {
		if found := object.Get(name); found != nil {
			return found
		}
	}
	return goja.Undefined()
}

func put(object *goja.Object, name string, value goja.Value) {
	check(object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE))
}

func defineHidden(object *goja.Object, name string, value goja.Value) error {
	return object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE)
}

// text is the specification's ToString.
func (r *realm) text(value goja.Value) goja.String {
	if _, ok := value.(*goja.Object); ok {
		value = value.ToString() // That stops at any primitive.
	}
	switch primitive := value.(type) {
	case goja.String:
		return primitive
	case *goja.Symbol:
		r.throw("TypeError", "Cannot convert a Symbol value to a string")
	}
	return r.vm.ToValue(value.String()).(goja.String)
}

func units(text goja.String) []uint16 {
	all := make([]uint16, text.Length())
	for i := range all {
		all[i] = text.CharAt(i)
	}
	return all
}

func (r *realm) throw(class, message string) { panic(r.NewError(class, message)) }

func (r *realm) incompatible(method string, receiver goja.Value) {
	shown := "#<Object>"
	if _, ok := receiver.(*goja.Object); !ok {
		shown = receiver.String()
	}
	r.throw("TypeError", "Method "+method+" called on incompatible receiver "+shown)
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
