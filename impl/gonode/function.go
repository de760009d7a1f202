package gonode

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"strconv"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8"
)

// guard runs the host's code, and turns its panic into an exception. goja's own ways to throw and to stop pass.
func (r *Runtime) guard(name string, work func()) {
	var thrown *goja.Exception
	func() {
		r.hosting.Add(1)
		defer func() {
			r.hosting.Add(-1)
			switch cause := recover().(type) {
			case nil:
			case *goja.InterruptedError, *goja.StackOverflowError:
				panic(cause)
			default:
				r.throw(newPanicError(cmp.Or(name, "a Go function"), cause))
			}
		}()
		thrown = r.realm.VM.Try(work)
	}()
	if thrown != nil {
		panic(thrown)
	}
}

// function lets scripts call fn.
func (r *Runtime) function(name string, fn reflect.Value, isAsync bool) goja.Value {
	vm, label := r.realm.VM, cmp.Or(name, "a Go function")
	var object *goja.Object
	switch fn.Interface().(type) {
	case func(goja.ConstructorCall) *goja.Object, func(goja.ConstructorCall, *goja.Runtime) *goja.Object:
		object = vm.ToValue(fn.Interface()).(*goja.Object)
		v8.MendNew(object, func(args []goja.Value, target *goja.Object, construct v8.Constructor) (made *goja.Object) {
			r.guard(label, func() { made = construct(args, target) })
			return made
		})
	case v8.Native, func(goja.FunctionCall, *goja.Runtime) goja.Value:
		object = vm.ToValue(fn.Interface()).(*goja.Object)
	default:
		object = vm.ToValue(func(call goja.FunctionCall) goja.Value {
			if isAsync {
				return r.start(label, fn, call.Arguments)
			}
			return r.results(label, fn.Call(r.arguments(label, fn.Type(), call.Arguments, nil)))
		}).(*goja.Object)
	}
	v8.Mend(object, func(call goja.FunctionCall, original v8.Native) (result goja.Value) {
		r.guard(label, func() { result = original(call) })
		return result
	})
	r.realm.Throw(object.DefineDataProperty("name", vm.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	return object
}

func takesContext(fn reflect.Type) bool { return fn.NumIn() > 0 && fn.In(0) == contextType }

func givesError(fn reflect.Type) bool { return fn.NumOut() > 0 && fn.Out(fn.NumOut()-1) == errorType }

// arguments converts what a script passed to a Go function. j is its job, if it is Async.
func (r *Runtime) arguments(name string, fn reflect.Type, args []goja.Value, j *job) []reflect.Value {
	in, fixed := make([]reflect.Value, 0, fn.NumIn()), fn.NumIn()
	if takesContext(fn) {
		in = append(in, reflect.ValueOf(r.context()))
	}
	if fn.IsVariadic() {
		fixed--
	}
	for i := 0; len(in) < fixed || fn.IsVariadic() && i < len(args); i++ {
		parameter := fn.In(min(len(in), fn.NumIn()-1))
		if len(in) >= fixed {
			parameter = parameter.Elem()
		}
		arg, target := goja.Undefined(), reflect.New(parameter).Elem()
		if i < len(args) {
			arg = args[i]
		}
		if err := r.decode(arg, target, j); err != nil {
			panic(r.mismatch(within(err, "argument "+strconv.Itoa(i+1)+" of "+name)))
		}
		in = append(in, target)
	}
	return in
}

// results throws a Go function's error, or gives its other results: none as undefined, and several as an array.
func (r *Runtime) results(name string, out []reflect.Value) goja.Value {
	if last := len(out) - 1; last >= 0 && out[last].Type() == errorType {
		err, _ := out[last].Interface().(error)
		r.throw(err)
		out = out[:last]
	}
	values := make([]any, len(out))
	for i, result := range out {
		value, err := (&encoder{Runtime: r}).encode("", result)
		if err != nil {
			panic(r.mismatch(within(err, "the result of "+name)))
		}
		if values[i] = value; len(out) == 1 {
			return value
		}
	}
	if len(out) == 0 {
		return goja.Undefined()
	}
	return r.realm.Value(values)
}

// asFunc makes a Go function that calls v.
func (v Value) asFunc(fn reflect.Type) reflect.Value {
	return reflect.MakeFunc(fn, func(in []reflect.Value) []reflect.Value {
		ctx := v.ambient()
		if takesContext(fn) {
			ctx, in = cmp.Or(asContext(in[0]), ctx), in[1:]
		}
		var args []any
		for i, arg := range in {
			if fn.IsVariadic() && i == len(in)-1 {
				for _, item := range arg.Seq2() {
					args = append(args, item.Interface())
				}
			} else {
				args = append(args, arg.Interface())
			}
		}
		out := make([]reflect.Value, fn.NumOut())
		for i := range out {
			out[i] = reflect.New(fn.Out(i)).Elem()
		}
		switch last := len(out) - 1; {
		case !givesError(fn):
			v.lose(v.callInto(ctx, args, out))
		default:
			if err := v.callInto(ctx, args, out[:last]); err != nil {
				out[last].Set(reflect.ValueOf(err))
			}
		}
		return out
	})
}

func asContext(value reflect.Value) context.Context {
	ctx, _ := value.Interface().(context.Context)
	return ctx
}

// ambient gives the context for a call of v that was given none.
func (v Value) ambient() context.Context {
	if v.job != nil && !v.job.over.Load() || v.runtime.hosting.Load() == 0 {
		return context.Background()
	}
	return v.runtime.context()
}

// callInto calls v, and decodes its result: into several as the elements of an array.
func (v Value) callInto(ctx context.Context, args []any, out []reflect.Value) error {
	result, err := v.Call(ctx, "", args...)
	for i := 0; err == nil && i < len(out); i++ {
		part := result
		if len(out) > 1 {
			if part, err = result.Get(ctx, strconv.Itoa(i)); err != nil {
				break
			}
		}
		err = part.Decode(ctx, out[i].Addr().Interface())
	}
	return err
}

// lose deals with the error of a function that has no result for it.
func (v Value) lose(err error) {
	switch r := v.runtime; {
	case err == nil:
	case v.job != nil && !v.job.over.Load():
		v.job.thrown.CompareAndSwap(nil, &err)
		v.job.cancel(err)
	case r.hosting.Load() > 0:
		r.throw(err)
	default:
		r.stop(fmt.Errorf("%w: a func with no error result failed: %w", ErrEnded, err))
		r.release()
	}
}
