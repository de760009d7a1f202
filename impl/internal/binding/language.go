package binding

import (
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
	mendRegExpSource(r)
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

// mendRegExpSource makes source and toString write a slash as V8 does. goja writes escapedSlash.
func mendRegExpSource(r *realm.Realm) {
	prototype := r.VM.Get("RegExp").(*goja.Object).Get("prototype").(*goja.Object)
	mend := func(original goja.Value) goja.Value {
		call := original.Export().(func(goja.FunctionCall) goja.Value)
		mended := r.VM.ToValue(func(c goja.FunctionCall) goja.Value {
			text := call(c)
			if strings.Contains(text.String(), escapedSlash) {
				return r.VM.ToValue(restoreSlashes(text.String()))
			}
			return text
		}).(*goja.Object)
		name := original.(*goja.Object).Get("name")
		r.Throw(mended.DefineDataProperty("name", name, goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
		return mended
	}
	describe := r.VM.Get("Object").(*goja.Object).Get("getOwnPropertyDescriptor")
	source := r.Call(describe, prototype, "source").(*goja.Object).Get("get")
	r.Throw(prototype.DefineAccessorProperty("source", mend(source), nil, goja.FLAG_TRUE, goja.FLAG_FALSE))
	r.Throw(defineHidden(prototype, "toString", mend(prototype.Get("toString"))))
}

const escapedSlash = `\u002f`

// restoreSlashes leaves a slash bare inside a character class, and escapes it elsewhere.
func restoreSlashes(pattern string) string {
	var out strings.Builder
	for inClass := false; pattern != ""; {
		size, text := 1, pattern[:1]
		switch {
		case strings.HasPrefix(pattern, escapedSlash):
			if size, text = len(escapedSlash), `\/`; inClass {
				text = "/"
			}
		case text == `\` && len(pattern) > 1:
			size, text = 2, pattern[:2]
		case text == "[" || text == "]":
			inClass = text == "["
		}
		out.WriteString(text)
		pattern = pattern[size:]
	}
	return out.String()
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
