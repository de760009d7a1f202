// Package binding holds the Go primitives on which the built-in modules of package lib are written.
package binding

import "github.com/nodediff/nodediff/impl/internal/realm"

// Tables lists the bindings, by topic.
func Tables() []realm.Table {
	return []realm.Table{engineBindings(), systemBindings(), textBindings(), typescriptBindings()}
}
