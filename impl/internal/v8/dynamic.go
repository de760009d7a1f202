package v8

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/lower"
)

// importer takes a referrer and returns the function that stands for the keyword of its import() calls.
func (e *Engine) importer(call goja.FunctionCall) goja.Value {
	referrer := call.Argument(0).String()
	return e.function(func(call goja.FunctionCall) (result goja.Value) {
		thrown := e.vm.Try(func() {
			if _, isSymbol := call.Argument(0).(*goja.Symbol); isSymbol {
				panic(e.vm.NewTypeError("Cannot convert a Symbol value to a string"))
			}
			specifier := call.Argument(0).ToString().ToString()
			attributes := e.importAttributes(call.Argument(1))
			if e.Import == nil {
				panic(e.vm.NewTypeError("Not supported"))
			}
			result = e.Import(referrer, e.vm.ToValue(specifier.String()), attributes)
		})
		if thrown == nil {
			return result
		}
		promise, _, reject := e.vm.NewPromise()
		check(reject(thrown.Value()))
		return e.vm.ToValue(promise)
	})
}

// importAttributes reads the second argument of import().
func (e *Engine) importAttributes(argument goja.Value) *goja.Object {
	attributes := e.vm.CreateObject(nil)
	if goja.IsUndefined(argument) {
		return attributes
	}
	options, ok := argument.(*goja.Object)
	if !ok {
		panic(e.vm.NewTypeError("The second argument to import() must be an object"))
	}
	value := options.Get("with")
	if isAbsent(value) && e.release.Has(release.ImportAssertions) {
		value = options.Get("assert")
	}
	if isAbsent(value) {
		return attributes
	}
	option, noun := "assert", "assertion"
	if e.release.Has(release.ImportAttributeWording) {
		option, noun = "with", "attribute"
	}
	given, ok := value.(*goja.Object)
	if !ok {
		panic(e.vm.NewTypeError("The '%s' option must be an object", option))
	}
	for _, key := range given.Keys() {
		value := given.Get(key)
		if !goja.IsString(value) {
			panic(e.vm.NewTypeError("Import %s value must be a string", noun))
		}
		check(attributes.Set(key, value))
	}
	return attributes
}

func isAbsent(value goja.Value) bool { return value == nil || goja.IsUndefined(value) }

// dynamicCode takes the code argument of a call, its callee and a referrer, and returns the argument to pass.
func (e *Engine) dynamicCode(call goja.FunctionCall) goja.Value {
	code := call.Argument(0)
	callee, ok := call.Argument(1).(*goja.Object)
	if !ok || !goja.IsString(code) {
		return code
	}
	// The constructors of async and generator functions inherit from Function.
	if function := e.intrinsics.Get("Function"); callee.SameAs(e.intrinsics.Get("evaluate")) ||
		callee.SameAs(function) || callee.Prototype() == function {
		text := code.String()
		if rewritten := lower.DynamicCode(text, call.Argument(2).String()); rewritten != text {
			return e.vm.ToValue(rewritten)
		}
	}
	return code
}
