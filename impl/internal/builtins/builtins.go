// Package builtins holds the built-in modules that are no part of the pipeline, with the Go primitives on which they
// are written, and knows which ids Node makes public.
package builtins

import (
	"embed"
	"maps"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// Scripts holds the modules, each at js/ID.js.
//
//go:embed all:js
var Scripts embed.FS

// Bindings lists the package's bindings.
func Bindings() realm.Table {
	table := engineBindings()
	maps.Copy(table, systemBindings())
	maps.Copy(table, textBindings())
	return table
}
