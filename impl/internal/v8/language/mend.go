package language

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// installSort keeps sorting stable when a comparator says "equal" with -0, which goja takes for "less".
func (r *realm) installSort() {
	stable := func(call goja.FunctionCall, sort peek.Native) goja.Value {
		if compare := callable(call.Argument(0)); compare != nil {
			call.Arguments = []goja.Value{r.vm.ToValue(func(pair goja.FunctionCall) goja.Value {
				if compare(pair).ToNumber().ToFloat() < 0 {
					return r.vm.ToValue(-1)
				}
				return r.vm.ToValue(0) // goja asks only what is less.
			})}
		}
		return sort(call)
	}
	for _, prototype := range [...]*goja.Object{r.object("Array.prototype"), r.object("Int8Array.prototype")} {
		Mend(prototype.Get("sort"), stable)
		Mend(prototype.Get("toSorted"), stable)
	}
}

// traps stands in for the handler of a function's proxy. goja lends the apply and construct traps an array whose
// items lie on its stack, where the next call overwrites them.
type traps struct {
	goja.DynamicObject // goja only reads a handler.
	*realm
	handler *goja.Object
}

func (t traps) Get(name string) goja.Value {
	found := t.handler.Get(name)
	trap := callable(found)
	if trap == nil {
		return found
	}
	return t.vm.ToValue(func(call goja.FunctionCall) goja.Value {
		if list := slices.Index([]string{"", "construct", "apply"}, name); list > 0 {
			var items []any
			for lent := call.Arguments[list].(*goja.Object); len(items) < int(lent.Get("length").ToInteger()); {
				items = append(items, lent.Get(strconv.Itoa(len(items))))
			}
			call.Arguments[list] = t.vm.NewArray(items...)
		}
		call.This = t.handler
		return trap(call)
	})
}

// ProxyHandler gives the handler that a script made a proxy with.
func ProxyHandler(proxy goja.Proxy) goja.Value {
	if handler := proxy.Handler(); handler != nil && handler.ExportType() == reflect.TypeFor[traps]() {
		return handler.Export().(traps).handler
	}
	return proxy.Handler()
}

func (r *realm) installProxy() {
	guarded := func(args []goja.Value) []goja.Value {
		if len(args) > 1 && callable(args[0]) != nil {
			if handler, ok := args[1].(*goja.Object); ok {
				return []goja.Value{args[0], r.vm.NewDynamicObject(traps{realm: r, handler: handler})}
			}
		}
		return args
	}
	MendNew(r.object("Proxy"), func(args []goja.Value, newTarget *goja.Object, construct peek.Constructor) *goja.Object {
		return construct(guarded(args), newTarget)
	})
	r.mend("Proxy.revocable", func(call goja.FunctionCall, revocable peek.Native) goja.Value {
		return revocable(goja.FunctionCall{Arguments: guarded(call.Arguments)})
	})
}

// installBuffers says of every ArrayBuffer that it has a fixed length, and refuses to make one that has not.
func (r *realm) installBuffers() {
	class, prototype := r.object("ArrayBuffer"), r.object("ArrayBuffer.prototype")
	MendNew(class, func(args []goja.Value, newTarget *goja.Object, construct peek.Constructor) *goja.Object {
		if len(args) > 1 && !goja.IsUndefined(get(args[1], "maxByteLength")) {
			refusal := nodeerr.New("ERR_GONODE_UNSUPPORTED", "A resizable ArrayBuffer")
			thrown := r.NewError(string(refusal.Class), refusal.Message)
			put(thrown, "code", r.vm.ToValue(refusal.Code))
			panic(thrown)
		}
		return construct(args, newTarget)
	})
	for name, read := range map[string]func(goja.ArrayBuffer) any{
		"maxByteLength": func(buffer goja.ArrayBuffer) any { return len(buffer.Bytes()) },
		"resizable":     func(goja.ArrayBuffer) any { return false },
	} {
		r.getter(prototype, name, func(call goja.FunctionCall) goja.Value {
			if call.This.ExportType() != reflect.TypeFor[goja.ArrayBuffer]() {
				r.incompatible("ArrayBuffer.prototype."+name, call.This)
			}
			return r.vm.ToValue(read(call.This.Export().(goja.ArrayBuffer)))
		})
	}
}
