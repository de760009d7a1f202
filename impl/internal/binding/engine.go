package binding

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

func engineBindings() realm.Table {
	return realm.Table{"errors": errorsBinding, "source_map": sourceMapBinding, "vm": vmBinding}
}

// errorsBinding offers package v8err to the built-in modules.
func errorsBinding(r *realm.Realm) realm.Exports {
	e := r.Engine.Errors
	return realm.Exports{
		"fix": func(call goja.FunctionCall) goja.Value { return e.Fix(call.Argument(0)) },
		"isError": func(v goja.Value) bool {
			object, ok := v.(*goja.Object)
			return ok && object.ClassName() == "Error"
		},
		"coded":          e.Coded,
		"arrow":          e.Arrow,
		"rejectionArrow": e.RejectionArrow,
		"decorate":       e.Decorate,
		"origin":         e.Origin,
		"thrownAt":       e.ThrownAt,
		"callSites":      e.CallSites,
	}
}
