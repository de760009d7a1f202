// Package module holds ECMAScript's module records: it links and evaluates them, and makes their namespaces.
// Finding and loading modules is left to the loaders.
package module

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/release"
	v8err "github.com/nodediff/nodediff/impl/internal/v8/errors"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// Linker holds the module records of one runtime. Only the runtime's goroutine may use it.
type Linker struct {
	vm           *goja.Runtime
	machine      *peek.Machine
	release      release.Release
	errors       *v8err.Errors
	intrinsics   *goja.Object
	asyncHelpers func() *goja.Object
	readOnly     goja.Value // the setter of every imported binding
	// asyncOrder counts the modules that have gone into asynchronous evaluation.
	asyncOrder int
}

// NewLinker takes what package v8's boot.js returns, and a function that gives what its async.js does.
func NewLinker(vm *goja.Runtime, machine *peek.Machine, r release.Release, errors *v8err.Errors,
	intrinsics *goja.Object, async func() *goja.Object) *Linker {
	e := &Linker{vm: vm, machine: machine, release: r, errors: errors, intrinsics: intrinsics, asyncHelpers: async}
	e.readOnly = vm.ToValue(func(goja.FunctionCall) goja.Value {
		panic(vm.NewTypeError("Assignment to constant variable."))
	})
	return e
}
