package v8

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// importer takes a referrer and whether the phase is "source", and gives what stands for the keyword of import().
func (e *Engine) importer(call goja.FunctionCall) goja.Value {
	referrer, serve := call.Argument(0).String(), e.Import
	if call.Argument(1).ToBoolean() {
		serve = e.ImportSource
	}
	return e.vm.ToValue(func(call goja.FunctionCall) (result goja.Value) {
		thrown := e.vm.Try(func() {
			specifier, attributes := e.toString(call.Argument(0)), e.importAttributes(call.Argument(1))
			if serve == nil {
				panic(e.vm.NewTypeError("Not supported"))
			}
			result = serve(referrer, e.vm.ToValue(specifier.String()), attributes)
		})
		if thrown == nil {
			return result
		}
		promise, _, reject := e.vm.NewPromise()
		peek.Settle(e.vm, reject, thrown.Value())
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
		peek.Raise(attributes.Set(key, value))
	}
	return attributes
}

func isAbsent(value goja.Value) bool { return value == nil || goja.IsUndefined(value) }
