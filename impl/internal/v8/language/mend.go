package language

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/v8/errors"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// traps stands in for the handler of a proxy. goja lends the apply and construct traps an array whose items lie on
// its stack, where the next call overwrites them. And it follows a cycle of prototypes through a proxy without end.
type traps struct {
	goja.DynamicObject // goja only reads a handler.
	*realm
	handler *goja.Object
	target  goja.Value
}

// sprung is the trap that goja has just asked for, and is about to call through the realm's function for that.
type sprung struct {
	name    string
	trap    peek.Native
	handler *goja.Object
}

func (t *traps) Get(name string) goja.Value {
	if t.descend(); name == "getPrototypeOf" {
		t.climb()
	}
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
	if walk := r.walk; r.sprung.name == "getPrototypeOf" {
		walk.next = r.sprung.trap(call) // It may make walks of its own.
		r.walk = walk
		return walk.next
	}
	return r.sprung.trap(call)
}

// walk follows whatever goes up a chain of prototypes, as instanceof and "for in" do.
type walk struct {
	next    goja.Value
	proxies int
}

// climb counts a proxy if the last one led to it. Like V8, it gives up after many.
func (t *traps) climb() {
	const mostProxies = 100 << 10
	link, _ := t.walk.next.(*goja.Object)
	for link != nil && peek.Kind(link) != "Proxy" {
		link = link.Prototype()
	}
	if link == nil || trapsOf(link.Export().(goja.Proxy)) != t {
		t.walk.proxies = 0
	}
	if t.walk = (walk{t.target, t.walk.proxies + 1}); t.walk.proxies > mostProxies {
		t.walk = walk{}
		t.throw("RangeError", errors.Overflow)
	}
}

func trapsOf(proxy goja.Proxy) *traps {
	if handler := proxy.Handler(); handler != nil && handler.ExportType() == reflect.TypeFor[*traps]() {
		return handler.Export().(*traps)
	}
	return nil
}

// ProxyHandler gives the handler that a script made a proxy with.
func ProxyHandler(proxy goja.Proxy) goja.Value {
	if t := trapsOf(proxy); t != nil {
		return t.handler
	}
	return proxy.Handler()
}

func (r *realm) installProxy(class *goja.Object) {
	r.callTrap = r.vm.ToValue(r.spring)
	guarded := func(args []goja.Value) []goja.Value {
		if len(args) > 1 {
			if handler, ok := args[1].(*goja.Object); ok {
				return []goja.Value{args[0], r.vm.NewDynamicObject(&traps{realm: r, handler: handler, target: args[0]})}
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

func (r *realm) refuse(feature string) {
	refusal := nodeerr.New("ERR_GONODE_UNSUPPORTED", feature)
	thrown := r.NewError(string(refusal.Class), refusal.Message)
	put(thrown, "code", r.vm.ToValue(refusal.Code))
	panic(thrown)
}

// installBuffers says of every ArrayBuffer that it has a fixed length, and refuses to make one that has not.
func (r *realm) installBuffers(class *goja.Object) {
	MendNew(class, func(args []goja.Value, newTarget *goja.Object, construct peek.Constructor) *goja.Object {
		if len(args) > 1 && !goja.IsUndefined(get(args[1], "maxByteLength")) {
			r.refuse("A resizable ArrayBuffer")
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

// installDefinitions lets an item of a typed array be defined without a value. goja would store nil, and panic.
func (r *realm) installDefinitions() {
	complete := func(array *goja.Object, key, descriptor goja.Value) goja.Value {
		fields, ok := descriptor.(*goja.Object)
		if !ok || !goja.IsString(key) || key.String() != key.ToNumber().String() || fields.Get("value") != nil ||
			fields.Get("get") != nil || fields.Get("set") != nil {
			return descriptor
		}
		fields = r.vm.CreateObject(fields)
		put(fields, "value", get(array, key.String()))
		return fields
	}
	defineOne := func(call goja.FunctionCall, define peek.Native) goja.Value {
		if array := call.Argument(0); peek.Kind(array) == "TypedArray" {
			key := call.Argument(1).ToString()
			if goja.IsNumber(key) {
				key = r.vm.ToValue(key.String())
			}
			call.Arguments = []goja.Value{array, key, complete(array.(*goja.Object), key, call.Argument(2))}
		}
		return define(call)
	}
	r.mend("Object.defineProperty", defineOne)
	r.mend("Reflect.defineProperty", defineOne)
	r.mend("Object.defineProperties", func(call goja.FunctionCall, define peek.Native) goja.Value {
		given, ok := call.Argument(1).(*goja.Object)
		if array := call.Argument(0); ok && peek.Kind(array) == "TypedArray" {
			all := r.vm.NewObject()
			for _, key := range given.Keys() {
				put(all, key, complete(array.(*goja.Object), r.vm.ToValue(key), get(given, key)))
			}
			for _, key := range given.Symbols() {
				check(all.SetSymbol(key, given.GetSymbol(key)))
			}
			call.Arguments = []goja.Value{array, all}
		}
		return define(call)
	})
}
