// Package language gives a runtime the built-ins of the language as its release has them.
package language

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

//go:embed shims.js
var shimsSource string

var shimsProgram = sync.OnceValues(func() (*lower.Program, error) {
	src := parse.Source{Name: "node:internal/shims", Text: "'use strict';" + shimsSource, Late: true}
	return lower.Function(src, []string{"exports", "module"})
})

// Engine is what the built-ins need of the rest of the engine.
type Engine struct {
	Run      func(*lower.Program) (goja.Value, error)
	NewError func(class, message string) *goja.Object
	// CheckJSON throws if a text is not JSON.
	CheckJSON func(text string)
	Machine   *peek.Machine
}

type realm struct {
	Engine
	vm      *goja.Runtime
	global  *goja.Object // as goja made it: a context puts a proxy in its place
	release release.Release
	shims   *goja.Object
	regexps *regexps

	sprung   sprung
	callTrap goja.Value
	descents int
	walk     walk
}

func (r *realm) shim(name string) goja.Value {
	if r.shims == nil {
		program, err := shimsProgram()
		check(err)
		body, err := r.Run(program)
		check(err)
		module := r.vm.CreateObject(nil)
		r.call(body, r.vm.NewObject(), module)
		r.shims = module.Get("exports").(*goja.Object)
	}
	return r.shims.Get(name)
}

// Match gives the realm the language built-ins of its release: it mends those that goja gets wrong, adds those that it
// lacks, and removes those that came later. What is written in JavaScript is compiled on first use. Call it once,
// before any script keeps a built-in. It adds its own helpers to those of lowered code.
func Match(vm *goja.Runtime, node release.Release, engine Engine, helpers *goja.Object) {
	r := &realm{Engine: engine, vm: vm, global: vm.GlobalObject(), release: node}
	// A script can come by these without their names.
	for name := range strings.FieldsSeq("Array ArrayBuffer BigInt Boolean Function Iterator Number Object String") {
		peek.Use(r.global, name)
	}
	put(helpers, "regexp", vm.ToValue(func(call goja.FunctionCall) goja.Value {
		if r.regexps == nil {
			peek.Use(r.global, "RegExp")
		}
		return r.regexps.create(r.regexps.parse(call.Argument(0), call.Argument(1)))
	}))
	put(helpers, "pow", vm.ToValue(r.power))
	put(helpers, "shed", vm.ToValue(shed))
	With(r.global, "RegExp", r.installRegExp)
	for _, name := range [...]string{"match", "matchAll", "search"} { // These make one of a string.
		With(r.global, "String.prototype."+name, func(*goja.Object) { peek.Use(r.global, "RegExp") })
	}
	With(r.global, "Math", r.installMath)
	With(r.global, "Proxy", r.installProxy)
	With(r.global, "ArrayBuffer", r.installBuffers)
	r.installDefinitions()
	r.mend("JSON.parse", r.parseJSON)
	r.installFunctions()
	r.installSort()
	r.installQueues()
	r.installLimits()
	addShims(r)
	addDisposalSymbols(r)
	removeLaterBuiltins(r)
}

func addShims(r *realm) {
	classes := "WeakRef FinalizationRegistry"
	if r.release.Has(release.Disposal) {
		classes += " SuppressedError DisposableStack AsyncDisposableStack"
	}
	for name := range strings.FieldsSeq(classes) {
		peek.Supply(r.global, name, func() goja.Value { return r.shim(name) })
	}
	fromAsync := r.function("fromAsync", 1, func(call goja.FunctionCall) goja.Value {
		return r.call(r.shim("fromAsync"), call.This, call.Argument(0), call.Argument(1), call.Argument(2))
	})
	check(defineHidden(r.global.Get("Array").(*goja.Object), "fromAsync", fromAsync))
}

// Every context has the same, as of goja's well-known symbols.
var disposalSymbols = [...]goja.Value{goja.NewSymbol("Symbol.dispose"), goja.NewSymbol("Symbol.asyncDispose")}

// addDisposalSymbols defines Symbol.dispose and Symbol.asyncDispose, which Node supplied before V8 did.
func addDisposalSymbols(r *realm) {
	class := r.vm.Get("Symbol").(*goja.Object)
	for i, name := range [...]string{"dispose", "asyncDispose"} {
		symbol := disposalSymbols[i]
		if !r.release.Has(release.Disposal) {
			symbol = r.call(class.Get("for"), r.vm.ToValue("nodejs."+name))
		}
		check(class.DefineDataProperty(name, symbol, goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE))
	}
	if r.release.Has(release.Disposal) {
		dispose := r.function("[Symbol.dispose]", 0, func(call goja.FunctionCall) goja.Value {
			if finish := callable(get(call.This, "return")); finish != nil {
				finish(goja.FunctionCall{This: call.This})
			}
			return goja.Undefined()
		})
		key, prototype := class.Get("dispose").(*goja.Symbol), prototypeOf(r.global.Get("Iterator").(*goja.Object))
		check(prototype.DefineDataPropertySymbol(key, dispose, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	}
}

// removeLaterBuiltins lets scripts that test for a feature take the path that they take in Node.
func removeLaterBuiltins(r *realm) {
	for _, group := range [...]struct {
		since *release.Behaviour
		paths string
	}{
		{nil, "GoError BigInt.prototype.length BigInt.prototype.name Iterator.zip Iterator.zipKeyed Math.sumPrecise"},
		{release.Builtins2026, "Map.prototype.getOrInsert Map.prototype.getOrInsertComputed " +
			"WeakMap.prototype.getOrInsert WeakMap.prototype.getOrInsertComputed Iterator.concat Uint8Array.fromBase64 " +
			"Uint8Array.fromHex Uint8Array.prototype.setFromBase64 Uint8Array.prototype.setFromHex " +
			"Uint8Array.prototype.toBase64 Uint8Array.prototype.toHex"},
		{release.Builtins2025, "Error.isError Float16Array Math.f16round Promise.try RegExp.escape " +
			"DataView.prototype.getFloat16 DataView.prototype.setFloat16"},
		{release.Builtins2024, "Array.fromAsync Iterator Map.groupBy Object.groupBy Promise.withResolvers " +
			"JSON.rawJSON JSON.isRawJSON Set.prototype.difference Set.prototype.intersection " +
			"Set.prototype.isDisjointFrom Set.prototype.isSubsetOf Set.prototype.isSupersetOf " +
			"Set.prototype.symmetricDifference Set.prototype.union ArrayBuffer.prototype.detached " +
			"ArrayBuffer.prototype.transfer ArrayBuffer.prototype.transferToFixedLength"},
	} {
		if group.since != nil && r.release.Has(group.since) {
			continue
		}
		for path := range strings.FieldsSeq(group.paths) {
			dot := strings.LastIndexByte(path, '.')
			With(r.global, path[:max(0, dot)], func(owner *goja.Object) { peek.Withdraw(owner, path[dot+1:]) })
		}
	}
}
