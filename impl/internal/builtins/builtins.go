// Package builtins holds the built-in modules that are no part of the pipeline, with the Go primitives on which they
// are written, and knows which ids Node makes public.
package builtins

import (
	"embed"

	"github.com/nodediff/nodediff/impl/internal/builtins/intl"
	"github.com/nodediff/nodediff/impl/internal/builtins/wasm"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

// Scripts holds the modules, each at js/ID.js.
//
//go:embed all:js
var Scripts embed.FS

// Bindings lists the package's bindings.
func Bindings() realm.Table {
	return realm.Table{
		"constants":  constantsBinding,
		"crypto":     cryptoBinding,
		"encodings":  encodingsBinding,
		"errors":     errorsBinding,
		"fs":         fsBinding,
		"intl":       intl.Binding,
		"os":         osBinding,
		"source_map": sourceMapBinding,
		"spawn":      spawnBinding,
		"strings":    stringsBinding,
		"tty":        ttyBinding,
		"types":      typesBinding,
		"url":        urlBinding,
		"util":       utilBinding,
		"vm":         vmBinding,
		"wasm":       wasm.Binding,
	}
}
