package binding

import (
	"reflect"
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
)

// MatchLanguage gives the realm the language built-ins of its release: it adds those that goja lacks, and removes
// those that came later. The additions are compiled on first use. Call it once, before user code runs.
func MatchLanguage(r *realm.Realm) {
	global := r.VM.GlobalObject()
	shim := func(name string) goja.Value { return r.Require("internal/shims").Get(name) }
	classes := []string{"WeakRef", "FinalizationRegistry"}
	if r.Release.Has(release.Disposal) {
		classes = append(classes, "SuppressedError", "DisposableStack", "AsyncDisposableStack")
	}
	for _, name := range classes {
		settle := func(value goja.Value) goja.Value {
			_ = defineHidden(global, name, value) // A frozen global keeps the getter.
			return value
		}
		get := r.VM.ToValue(func(goja.FunctionCall) goja.Value { return settle(shim(name)) })
		set := r.VM.ToValue(func(call goja.FunctionCall) goja.Value { return settle(call.Argument(0)) })
		r.Throw(global.DefineAccessorProperty(name, get, set, goja.FLAG_TRUE, goja.FLAG_FALSE))
	}
	fromAsync := r.VM.ToValue(func(call goja.FunctionCall) goja.Value {
		return r.Call(shim("fromAsync"), call.This, call.Argument(0), call.Argument(1), call.Argument(2))
	}).(*goja.Object)
	for key, value := range map[string]any{"name": "fromAsync", "length": 1} {
		r.Throw(fromAsync.DefineDataProperty(key, r.Value(value), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	}
	r.Throw(defineHidden(global.Get("Array").(*goja.Object), "fromAsync", fromAsync))
	addDisposalSymbols(r)
	addResizable(r)
	removeLaterBuiltins(r)
}

func defineHidden(object *goja.Object, name string, value goja.Value) error {
	return object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE)
}

// addDisposalSymbols defines Symbol.dispose and Symbol.asyncDispose, which Node supplied before V8 did.
func addDisposalSymbols(r *realm.Realm) {
	class := r.VM.Get("Symbol").(*goja.Object)
	for _, name := range [...]string{"dispose", "asyncDispose"} {
		var symbol goja.Value = goja.NewSymbol("Symbol." + name)
		if !r.Release.Has(release.Disposal) {
			symbol = r.Call(class.Get("for"), "nodejs."+name)
		}
		r.Throw(class.DefineDataProperty(name, symbol, goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE))
	}
}

// addResizable says of every ArrayBuffer that it has a fixed length, which in goja it has.
func addResizable(r *realm.Realm) {
	get := r.VM.ToValue(func(call goja.FunctionCall) goja.Value {
		if call.This.ExportType() != reflect.TypeFor[goja.ArrayBuffer]() {
			const message = "Method ArrayBuffer.prototype.resizable called on incompatible receiver %s"
			panic(r.VM.NewTypeError(message, call.This))
		}
		return r.VM.ToValue(false)
	})
	prototype := r.VM.Get("ArrayBuffer").(*goja.Object).Get("prototype").(*goja.Object)
	r.Throw(prototype.DefineAccessorProperty("resizable", get, nil, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// removeLaterBuiltins lets scripts that test for a feature take the path that they take in Node.
func removeLaterBuiltins(r *realm.Realm) {
	for _, group := range [...]struct {
		since *release.Behaviour
		paths string
	}{
		{nil, "GoError"},
		{release.Builtins2024, "Array.fromAsync Iterator Map.groupBy Object.groupBy Promise.withResolvers " +
			"JSON.rawJSON JSON.isRawJSON Set.prototype.difference Set.prototype.intersection " +
			"Set.prototype.isDisjointFrom Set.prototype.isSubsetOf Set.prototype.isSupersetOf " +
			"Set.prototype.symmetricDifference Set.prototype.union"},
		{release.Builtins2025, "Error.isError Float16Array Math.f16round Promise.try RegExp.escape"},
		{release.Builtins2026, "Map.prototype.getOrInsert Map.prototype.getOrInsertComputed " +
			"WeakMap.prototype.getOrInsert WeakMap.prototype.getOrInsertComputed"},
	} {
		if group.since != nil && r.Release.Has(group.since) {
			continue
		}
		for path := range strings.FieldsSeq(group.paths) {
			owner, names := r.VM.GlobalObject(), strings.Split(path, ".")
			for _, name := range names[:len(names)-1] {
				owner = owner.Get(name).(*goja.Object)
			}
			r.Throw(owner.Delete(names[len(names)-1]))
		}
	}
}
