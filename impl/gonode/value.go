package gonode

import (
	"cmp"
	"context"
	"fmt"
	"reflect"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Value is a JavaScript value, which belongs to the Runtime that gave it and keeps its object alive. It may be passed
// back to that Runtime, alone or inside other values. The zero Value stands for undefined; calls on it fail.
type Value struct {
	runtime *Runtime
	value   goja.Value
	job     *job // the Async function that was given it, if any
}

// IsUndefined reports whether v is undefined, as a missing property is.
func (v Value) IsUndefined() bool { return v.value == nil || goja.IsUndefined(v.value) }

// IsNull reports whether v is null.
func (v Value) IsNull() bool { return v.value != nil && goja.IsNull(v.value) }

// IsFunction reports whether v is a function or a class.
func (v Value) IsFunction() bool { return isFunction(v.value) }

func isFunction(value goja.Value) bool {
	_, ok := goja.AssertFunction(value)
	return ok
}

// Get reads a property. If it holds a promise, Get runs the event loop until that settles.
func (v Value) Get(ctx context.Context, name string) (Value, error) {
	return v.step(ctx, awaits|reads, func() (goja.Value, error) { return v.property(name), nil })
}

func (v Value) property(name string) goja.Value {
	vm := v.runtime.realm.VM
	if v.IsUndefined() || v.IsNull() {
		panic(vm.NewTypeError("Cannot read properties of %s (reading '%s')", v.value, name))
	}
	return orUndefined(v.value.ToObject(vm).Get(name))
}

func orUndefined(value goja.Value) goja.Value {
	if value == nil {
		return goja.Undefined()
	}
	return value
}

// Set assigns a property, as strict code does.
func (v Value) Set(ctx context.Context, name string, value any) error {
	_, err := v.step(ctx, plain, func() (goja.Value, error) {
		converted, err := v.runtime.encode(name, value)
		if err != nil {
			return nil, fmt.Errorf("gonode: %w", within(err, name))
		}
		return v.runtime.script("set", v.value, name, converted), nil
	})
	return err
}

// Keys lists the names of v's own enumerable properties, as Object.keys does.
func (v Value) Keys(ctx context.Context) (keys []string, err error) {
	_, err = v.step(ctx, reads|still, func() (goja.Value, error) {
		keys = v.value.ToObject(v.runtime.realm.VM).Keys()
		return v.value, nil
	})
	return keys, err
}

// Call calls the method name of v, or v itself if name is empty. If the result is a promise, Call runs the event loop
// until it settles; from inside a Go function too, and other callbacks then run before that function returns.
// An exception or rejection comes back as an *Error, and the Runtime stays usable.
func (v Value) Call(ctx context.Context, name string, args ...any) (Value, error) {
	return v.step(ctx, awaits, func() (goja.Value, error) {
		callee, this := v.value, goja.Undefined()
		if name != "" {
			callee, this = v.property(name), v.value
		}
		fn, ok := goja.AssertFunction(callee)
		if !ok {
			panic(v.runtime.realm.VM.NewTypeError("%s is not a function", cmp.Or(name, "the value")))
		}
		values, err := v.runtime.encodeAll(args)
		if err != nil {
			return nil, err
		}
		result, err := fn(this, values...)
		if err != nil && v8.KindOf(callee) == "Class" {
			panic(v.runtime.realm.VM.NewTypeError("Class constructor %s cannot be invoked without 'new'",
				orUndefined(callee.(*goja.Object).Get("name"))))
		}
		v.runtime.realm.Throw(err)
		return result, nil
	})
}

// New calls v as a constructor.
func (v Value) New(ctx context.Context, args ...any) (Value, error) {
	return v.step(ctx, plain, func() (goja.Value, error) {
		construct, ok := goja.AssertConstructor(v.value)
		if !ok {
			panic(v.runtime.realm.VM.NewTypeError("the value is not a constructor"))
		}
		values, err := v.runtime.encodeAll(args)
		if err != nil {
			return nil, err
		}
		result, err := construct(nil, values...)
		v.runtime.realm.Throw(err)
		return result, nil
	})
}

// Decode stores a copy of v in the Go value that target points to, by the rules in the package comment. After an error,
// target may be partly filled.
//
// A function decodes into any func type, which may take a context first and then works as Call does. Give it a last
// result of type error. Without one, what the function throws passes through the Go function that called it, if a
// script called that, and is otherwise an uncaught exception, which ends the program.
func (v Value) Decode(ctx context.Context, target any) error {
	pointer := reflect.ValueOf(target)
	if pointer.Kind() != reflect.Pointer || pointer.IsNil() {
		return fmt.Errorf("gonode: Decode needs a pointer that is not nil, and got %T", target)
	}
	if _, isObject := v.value.(*goja.Object); !isObject && v.runtime != nil && isScalar(pointer.Type().Elem()) &&
		ctx.Err() == nil && !v.runtime.closed.Load() {
		return v.decodeInto(pointer.Elem()) // No script can run.
	}
	_, err := v.step(ctx, reads|still, func() (goja.Value, error) { return v.value, v.decodeInto(pointer.Elem()) })
	return err
}

func (v Value) decodeInto(target reflect.Value) error {
	if err := v.runtime.decode(v.value, target, v.job); err != nil {
		return fmt.Errorf("gonode: %w", err)
	}
	return nil
}

func (v Value) step(ctx context.Context, how mode, act action) (Value, error) {
	if v.runtime == nil {
		return Value{}, errZeroValue
	}
	return v.runtime.step(ctx, v.job, how, act)
}
