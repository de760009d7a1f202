package binding

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/syntax"
	"github.com/nodediff/nodediff/impl/internal/v8err"
)

func engineBindings() realm.Table {
	return realm.Table{"errors": errorsBinding, "source_map": sourceMapBinding, "vm": vmBinding}
}

// errorsBinding offers package v8err to the built-in modules.
func errorsBinding(r *realm.Realm) realm.Exports {
	e := r.Engine.Errors
	return realm.Exports{
		"fix":            func(call goja.FunctionCall) goja.Value { return e.Fix(call.Argument(0)) },
		"isError":        v8err.IsError,
		"coded":          e.Coded,
		"arrow":          e.Arrow,
		"rejectionArrow": e.RejectionArrow,
		"decorate":       e.Decorate,
		"prepend":        e.Prepend,
		"magicComment":   syntax.MagicComment,
		"origin":         e.Origin,
		"thrownAt":       e.ThrownAt,
		"callSites":      e.CallSites,
	}
}
