package builtins

import (
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// errorsBinding offers the engine's stacks and wording to the built-in modules.
func errorsBinding(r *realm.Realm) realm.Exports {
	e := r.Engine.Errors
	return realm.Exports{
		"isError":      v8.IsError,
		"coded":        e.Coded,
		"arrow":        e.Arrow,
		"decorate":     e.Decorate,
		"prepend":      e.Prepend,
		"magicComment": v8.MagicComment,
		"origin":       e.Origin,
		"thrownAt":     e.ThrownAt,
		"callSites":    e.CallSites,
	}
}
