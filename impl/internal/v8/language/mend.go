package language

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// traps stands in for the handler of a proxy. goja lends the apply and construct traps an array whose items lie on
// its stack, where the next call overwrites them. And it follows a cycle of prototypes through a proxy without end.
type traps struct {
	goja.DynamicObject // goja only reads a handler.
	*realm
	handler *goja.Object
}

// sprung is the trap that goja has just asked for, and is about to call through the realm's function for that.
type sprung struct {
	name    string
	trap    peek.Native
	handler *goja.Object
}

func (t *traps) Get(name string) goja.Value {
	t.descend()
	found := t.handler.Get(name)
	if t.sprung = (sprung{name, callable(found), t.handler}); t.sprung.trap == nil {
		return cmp.Or(found, goja.Undefined())
	}
	return t.callTrap
}

func (r *realm) spring(call goja.FunctionCall) goja.Value {
	if list := slices.Index([]string{"", "construct", "apply"}, r.sprung.name); list > 0 {
		own := r.vm.NewArray()
		peek.SetItems(own, slices.Clone(peek.Items(call.Arguments[list])))
		call.Arguments[list] = own
	}
	call.This = r.sprung.handler
	return r.sprung.trap(call)
}

// ProxyHandler gives the handler that a script made a proxy with.
func ProxyHandler(proxy goja.Proxy) goja.Value {
	if handler := proxy.Handler(); handler != nil && handler.ExportType() == reflect.TypeFor[*traps]() {
		return handler.Export().(*traps).handler
	}
	return proxy.Handler()
}

func (r *realm) installProxy(class *goja.Object) {
	r.callTrap = r.vm.ToValue(r.spring)
	guarded := func(args []goja.Value) []goja.Value {
		if len(args) > 1 {
			if handler, ok := args[1].(*goja.Object); ok {
				return []goja.Value{args[0], r.vm.NewDynamicObject(&traps{realm: r, handler: handler})}
			}
		}
		return args
	}
	MendNew(class, func(args []goja.Value, newTarget *goja.Object, construct peek.Constructor) *goja.Object {
		return construct(guarded(args), newTarget)
	})
	MendAt(class, "revocable", func(call goja.FunctionCall, revocable peek.Native) goja.Value {
		return revocable(goja.FunctionCall{Arguments: guarded(call.Arguments)})
	})
}

// installInstanceOf serves proxies: to goja, none is a class that instanceof can test against.
func (r *realm) installInstanceOf() {
	hasInstance := prototypeOf(r.global.Get("Function").(*goja.Object)).GetSymbol(goja.SymHasInstance)
	Mend(hasInstance, func(call goja.FunctionCall, original peek.Native) goja.Value {
		if peek.Kind(call.This) != "Proxy" || callable(call.This) == nil {
			return original(call)
		}
		prototype := get(call.This, "prototype")
		for link, _ := call.Argument(0).(*goja.Object); link != nil; {
			if link = link.Prototype(); goja.Value(link) == prototype {
				return r.vm.ToValue(true)
			}
		}
		return r.vm.ToValue(false)
	})
}

// installBuffers says of every ArrayBuffer that it has a fixed length, and refuses to make one that has not.
func (r *realm) installBuffers(class *goja.Object) {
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
		r.getter(prototypeOf(class), name, func(call goja.FunctionCall) goja.Value {
			if call.This.ExportType() != reflect.TypeFor[goja.ArrayBuffer]() {
				r.incompatible("ArrayBuffer.prototype."+name, call.This)
			}
			return r.vm.ToValue(read(call.This.Export().(goja.ArrayBuffer)))
		})
	}
}
