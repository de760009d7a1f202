package gonode

import (
	"fmt"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// Error is something that a script threw, or the reason of a rejected promise. For a value that is no Error object,
// only Message is set.
type Error struct {
	Name    string // such as "TypeError"
	Code    string // such as "ERR_MODULE_NOT_FOUND"; empty if there is none
	Message string
	Stack   string // in V8's format

	cause error
}

func (e *Error) Error() string {
	switch {
	case e.Name == "":
		return e.Message
	case e.Code == "":
		return e.Name + ": " + e.Message
	}
	return fmt.Sprintf("%s [%s]: %s", e.Name, e.Code, e.Message)
}

// Unwrap gives the error of the Go function that started the exception, or nil.
func (e *Error) Unwrap() error { return e.cause }

// ExitError says that the program ended with an exit status, through process.exit, process.exitCode or a signal that
// it sent to itself.
type ExitError struct{ Code int }

func (e *ExitError) Error() string { return fmt.Sprintf("gonode: exit status %d", e.Code) }

// describe must be called inside a JavaScript frame.
func (r *Runtime) describe(thrown goja.Value) *Error {
	facts := r.node.Enter(realm.Embedded("describe"), thrown).(*goja.Object)
	text := func(name string) string { return facts.Get(name).String() }
	cause, _ := facts.Get("cause").Export().(error)
	return &Error{Name: text("name"), Code: text("code"), Message: text("message"), Stack: text("stack"), cause: cause}
}
