// Package engine runs the programs of package syntax on one goja runtime, and supplies what their patched code
// calls: import(), async generators and ECMAScript's module records. Finding and loading modules is left to others.
package engine

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/syntax"
)

// Engine extends one runtime. Only the runtime's goroutine may use it.
type Engine struct {
	// Import serves import(). The referrer is the Source.Name of the calling code, the specifier is a string, and
	// options holds the import attributes. It returns a promise of the namespace.
	Import func(referrer string, specifier, options goja.Value) goja.Value

	vm *goja.Runtime
}

// New prepares vm, on which nothing may have run yet.
func New(vm *goja.Runtime, _ release.Release) *Engine {
	vm.SetParserOptions(parser.WithDisableSourceMaps)
	return &Engine{vm: vm}
}

// Run gives the completion value of a script, or the function that a function body was compiled to.
func (e *Engine) Run(p *syntax.Program) (goja.Value, error) {
	return e.vm.RunProgram(p.Code)
}
