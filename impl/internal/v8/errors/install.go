package errors

import (
	"runtime"
	"strings"

	"github.com/dop251/goja"
)

const (
	// maxDepth is a little more than V8's default stack holds of small frames.
	maxDepth        = 12000
	overflowMessage = "Maximum call stack size exceeded"
)

// installConstructors replaces each error constructor by one that shares its prototype, so that the errors which
// goja raises stay instances of it. A Proxy would not do: goja refuses one on the right of instanceof.
func (e *Errors) installConstructors() {
	for _, name := range [...]string{
		"Error", "AggregateError", "EvalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError", "URIError",
	} {
		original, prototype := e.vm.Get(name).(*goja.Object), e.prototype(name)
		e.classes[name] = original
		var class *goja.Object
		class = e.function(name, int(original.Get("length").ToInteger()), func(call goja.ConstructorCall) *goja.Object {
			obj := e.construct(original, call.Arguments...)
			t := e.adopt(obj)
			if strings.HasPrefix(textOf(obj, "message"), notAnObject) {
				e.reword(obj, t) // goja compiles a failing test of constants to a call of this constructor.
			}
			if call.NewTarget == nil {
				t.frames = withoutNative(t.frames, name)
			} else if call.NewTarget != class {
				// Only now, because adopting reads the name and message, which a subclass may define as getters.
				_ = obj.SetPrototype(call.This.Prototype())
				t.top = call.NewTarget
			}
			return obj
		})
		_ = class.DefineDataProperty("prototype", prototype, goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE)
		define(prototype, "constructor", class)
		define(e.vm.GlobalObject(), name, class)
		if e.base == nil {
			e.base = class
		} else {
			_ = class.SetPrototype(e.base)
		}
	}
}

// installThen fixes the reasons that reach a rejection handler, as the engine does for those that reach a catch.
func (e *Errors) installThen() {
	then := e.method("Promise", "then")
	define(e.prototype("Promise"), "then", e.function("then", 2, func(call goja.FunctionCall) goja.Value {
		if handler := call.Argument(1); isFunction(handler) {
			call.Arguments = []goja.Value{call.Arguments[0], e.vm.ToValue(func(rejected goja.FunctionCall) goja.Value {
				return e.invoke(handler, goja.Undefined(), e.Fix(rejected.Argument(0)))
			})}
		}
		return then(call)
	}))
}

// Guard returns the function guard(fn, thisArg, ...args), which calls fn. While a call of it made from JavaScript is
// on the stack, runaway recursion throws a RangeError that scripts can catch. Elsewhere it unwinds to Go as a
// *goja.StackOverflowError.
func (e *Errors) Guard() goja.Value { return e.guard }

// installGuard relies on the one moment at which goja runs foreign code during an overflow: to describe the stack,
// it reads the name of every native function on it. The guard's name is a getter, and throws first.
func (e *Errors) installGuard() {
	e.vm.SetMaxCallStackSize(maxDepth)
	e.guard = e.function("", 0, func(call goja.FunctionCall) goja.Value {
		call.This, call.Arguments = call.Argument(0), call.Arguments[min(1, len(call.Arguments)):]
		return e.call(call)
	})
	name := e.vm.ToValue(func(goja.FunctionCall) goja.Value {
		if overflowing() {
			panic(e.newError("RangeError", overflowMessage))
		}
		return e.vm.ToValue("")
	})
	_ = e.guard.DefineAccessorProperty("name", name, nil, goja.FLAG_FALSE, goja.FLAG_FALSE)
}

// overflowing reports whether goja is describing the stack because it has no room for another frame, and not for
// an ordinary error or an interrupt. Only the Go stack tells these apart.
func overflowing() bool {
	var callers [12]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers[:])])
	for {
		frame, more := frames.Next()
		if !more || strings.HasSuffix(frame.Function, ".captureStack") {
			caller, _ := frames.Next()
			return strings.HasSuffix(caller.Function, ".pushCtx")
		}
	}
}
