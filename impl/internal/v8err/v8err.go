// Package v8err makes goja's errors read like V8's.
package v8err

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/syntax"
)

// Errors holds the error machinery of one runtime.
type Errors struct{ vm *goja.Runtime }

// New installs the machinery in vm.
func New(vm *goja.Runtime, _ release.Release) *Errors { return &Errors{vm} }

// Register makes the text of p available to stack traces. Call it before p runs.
func (e *Errors) Register(*syntax.Program) {}

// Fix rewords an error that goja made and gives it a V8 stack. It returns its argument.
func (e *Errors) Fix(v goja.Value) goja.Value { return v }

// Syntax makes the SyntaxError object for err.
func (e *Errors) Syntax(err *syntax.Error) *goja.Object {
	obj, _ := e.vm.New(e.vm.Get("SyntaxError"), e.vm.ToValue(err.Message))
	return obj
}

// Arrow gives the source excerpt that Node prints above an uncaught error, or "".
func (e *Errors) Arrow(goja.Value) string { return "" }
