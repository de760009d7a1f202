package errors

import (
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

const (
	// maxDepth is a little more than V8's default stack holds of small frames.
	maxDepth = 12000
	// Overflow is the message of the RangeError for runaway recursion.
	Overflow = parse.TooDeep
)

// installConstructors gives V8's stack to the errors that scripts make, and V8's words too to those that goja raises.
func (e *Errors) installConstructors() {
	for name := range strings.FieldsSeq("Error AggregateError EvalError GoError RangeError ReferenceError SyntaxError " +
		"TypeError URIError") {
		class := e.vm.Get(name).(*goja.Object)
		peek.WrapConstruct(class, func(construct peek.Constructor) peek.Constructor {
			e.classes[name] = construct
			return func(args []goja.Value, newTarget *goja.Object) *goja.Object {
				return e.adopt(construct(args, newTarget), newTarget, class)
			}
		})
		peek.WrapCall(class, func(native) native {
			return func(call goja.FunctionCall) goja.Value { return e.adopt(e.classes[name](call.Arguments, nil), class) }
		})
	}
	e.machine.OnRaise(func(class, message string) *goja.Object {
		f := &fault{Errors: e, Step: e.machine.Step(), class: class}
		return e.New(class, f.word(message))
	})
}

// installAny completes the error of Promise.any, the one that goja makes without a constructor. It hands goja a
// stand-in for Promise, whose promises see their reason first.
func (e *Errors) installAny() {
	promise := e.vm.Get("Promise").(*goja.Object)
	peek.WrapCall(promise.Get("any"), func(original native) native {
		return func(call goja.FunctionCall) goja.Value {
			if resolve := e.data(promise, "resolve"); call.This == promise && isFunction(resolve) {
				call.This = e.standIn(promise, resolve)
			}
			return original(call)
		}
	})
}

func (e *Errors) standIn(promise *goja.Object, resolve goja.Value) *goja.Object {
	class := e.vm.ToValue(func(call goja.ConstructorCall) *goja.Object {
		result, _ := e.vm.New(promise, e.vm.ToValue(func(settle goja.FunctionCall) goja.Value { // It catches all.
			reject := settle.Argument(1)
			return e.invoke(call.Argument(0), nil, settle.Argument(0), e.vm.ToValue(func(call goja.FunctionCall) goja.Value {
				if obj, ok := call.Argument(0).(*goja.Object); ok && IsError(obj) && traceOf(obj) == nil {
					define(e.adopt(obj), "message", e.vm.ToValue("All promises were rejected"))
				}
				return e.invoke(reject, nil, call.Argument(0))
			}))
		}))
		return result
	}).(*goja.Object)
	define(class, "resolve", e.vm.ToValue(func(call goja.FunctionCall) goja.Value {
		return e.invoke(resolve, promise, call.Arguments...)
	}))
	return class
}

// Guard makes a function that calls body. While a call of it made from JavaScript is on the stack, runaway recursion
// throws a RangeError that scripts can catch, and the place of each throw is known.
//
// To describe the stack, goja reads the name of every native function on it. That is the one moment at which it runs
// foreign code during an overflow or a throw, so the guard's name is a getter.
func (e *Errors) Guard(body func()) goja.Value {
	e.vm.SetMaxCallStackSize(maxDepth)
	e.guard = e.function("", 0, func(goja.FunctionCall) goja.Value {
		body()
		return nil
	})
	name := e.vm.ToValue(func(goja.FunctionCall) goja.Value {
		if e.machine.Overflowing() {
			overflow := e.New("RangeError", Overflow)
			_ = overflow.SetPrototype(e.machine.ErrorPrototype("RangeError")) // It is new.
			panic(overflow)
		}
		e.noteThrow()
		return e.vm.ToValue("")
	})
	_ = e.guard.DefineAccessorProperty("name", name, nil, goja.FLAG_FALSE, goja.FLAG_FALSE)
	return e.guard
}
