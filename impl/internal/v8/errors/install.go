package errors

import (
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

// Guard makes a function that calls body. While a call of it made from JavaScript is on the stack, runaway recursion
// throws a RangeError that scripts can catch. Elsewhere it unwinds to Go as a *goja.StackOverflowError.
//
// That relies on the one moment at which goja runs foreign code during an overflow: to describe the stack, it reads
// the name of every native function on it. The guard's name is a getter, and throws first.
func (e *Errors) Guard(body func()) goja.Value {
	e.vm.SetMaxCallStackSize(maxDepth)
	guard := e.function("", 0, func(goja.FunctionCall) goja.Value {
		body()
		return nil
	})
	name := e.vm.ToValue(func(goja.FunctionCall) goja.Value {
		if e.machine.Overflowing() {
			panic(e.newError("RangeError", overflowMessage))
		}
		return e.vm.ToValue("")
	})
	_ = guard.DefineAccessorProperty("name", name, nil, goja.FLAG_FALSE, goja.FLAG_FALSE)
	return guard
}
