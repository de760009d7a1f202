package language

import (
	"slices"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

func (r *realm) installFunctions() {
	prototype := prototypeOf(r.global.Get("Function").(*goja.Object))
	Mend(prototype.GetSymbol(goja.SymHasInstance), r.hasInstance)
	r.mend("Object.getOwnPropertyNames", ownKeys)
	r.mend("Reflect.ownKeys", ownKeys)
	peek.OnFirstUse(prototype, "arguments", func() { peek.Use(prototype, "caller") }) // They have one getter.
	peek.OnFirstUse(prototype, "caller", func() { Mend(peek.Getter(prototype, "caller"), r.caller) })
	MendAt(prototype, "toString", func(call goja.FunctionCall, source peek.Native) goja.Value {
		// goja names a bound function, and asks a proxy's target, which may be a proxy or gone.
		if kind := peek.Kind(call.This); kind == "Proxy" || kind == "Bound" {
			if callable(call.This) != nil {
				return r.vm.ToValue("function () { [native code] }")
			}
			call.This = r.vm.NewObject()
		}
		return source(call)
	})
	MendAt(prototype, "bind", func(call goja.FunctionCall, bind peek.Native) goja.Value {
		bound := bind(call)
		if peek.Start(call.This.(*goja.Object)).File() == nil { // It can call itself with no script between.
			Mend(bound, r.descending)
		}
		return bound
	})
}

// hasInstance serves proxies: to goja, none is a class that instanceof can test against.
func (r *realm) hasInstance(call goja.FunctionCall, original peek.Native) goja.Value {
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
}

// ownKeys lists a plain function's prototype right after its length and name. goja adds it on first use.
func ownKeys(call goja.FunctionCall, list peek.Native) goja.Value {
	if peek.Kind(call.Argument(0)) != "Function" {
		return list(call)
	}
	get(call.Argument(0), "prototype")
	result := list(call)
	keys := peek.Items(result)
	after := func(key goja.Value) bool {
		name := key.String()
		return name != "length" && name != "name" && (name == "" || name[0] < '0' || name[0] > '9')
	}
	from := slices.IndexFunc(keys, func(key goja.Value) bool { return key.String() == "prototype" })
	to, key := slices.IndexFunc(keys, after), keys[from]
	copy(keys[to+1:], keys[to:from])
	keys[to] = key
	return result
}

// caller reads "caller" and "arguments" of a function. goja throws for the right ones, and gives nothing for the rest.
func (r *realm) caller(call goja.FunctionCall, original peek.Native) goja.Value {
	original(call)
	running := false
	for frame := range r.Machine.Frames() {
		switch {
		case !running:
			running = goja.Value(frame.Function) == call.This
		case frame.Function == nil:
		case frame.File() == nil && slices.Contains([]string{"call", "apply"}, get(frame.Function, "name").String()):
		case peek.IsSloppy(frame.Function):
			return frame.Function
		default:
			return goja.Null()
		}
		if step := r.Machine.Step(); running && step.Op == peek.Read && step.Key.String() == "arguments" {
			r.refuse("The arguments property of a running function")
		}
	}
	return goja.Null()
}
