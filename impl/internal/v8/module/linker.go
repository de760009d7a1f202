// Package module holds ECMAScript's module records: it links and evaluates them, and makes their namespaces.
// Finding and loading modules is left to the loaders.
package module

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/release"
	v8err "github.com/nodediff/nodediff/impl/internal/v8/errors"
	"github.com/nodediff/nodediff/impl/internal/v8/lower"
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
	e.readOnly = e.function(func(goja.FunctionCall) goja.Value {
		panic(vm.NewTypeError("Assignment to constant variable."))
	})
	return e
}

func (e *Linker) run(p *lower.Program) (goja.Value, error) {
	e.errors.Register(p)
	return e.machine.Run(p.Code)
}

// reject passes a reason, which may be of another context, to the function that rejects a promise.
func (e *Linker) reject(reject func(any) error, reason goja.Value) {
	peek.Lend(e.vm, []any{reason}, func() { check(reject(reason)) })
}

func (e *Linker) function(f func(goja.FunctionCall) goja.Value) goja.Value { return e.vm.ToValue(f) }

// call calls a function, and lets what it throws pass through to the JavaScript below.
func (e *Linker) call(function goja.Value, args ...goja.Value) goja.Value {
	callable, _ := goja.AssertFunction(function)
	return must(callable(goja.Undefined(), args...))
}

// check passes on an error of goja's, which goja takes up again as an exception or an interrupt.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
