package gonode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime/debug"
	"syscall"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

var (
	// ErrEnded is the error of a call to a Runtime whose program has ended. Runtime.Err says why it has.
	ErrEnded = errors.New("gonode: the program has ended")
	// ErrUnsettled is the error of a call that waits for a promise which nothing is left to settle.
	ErrUnsettled = errors.New("gonode: the event loop ran out of work before the promise settled")

	errClosed    = fmt.Errorf("%w: the Runtime was closed", ErrEnded)
	errRunaway   = fmt.Errorf("%w: a cancelled call went on for over %d callbacks", ErrEnded, mostLeftovers)
	errZeroValue = errors.New("gonode: the zero Value belongs to no Runtime")
)

// Error is something that a script threw, or the reason of a rejected promise. For a value that is no Error object,
// only Message and Value are set.
//
// A Go function may return one. If it came from the same Runtime, the script gets the very value that was thrown;
// otherwise it gets an error of that Name, Code and Message.
type Error struct {
	Name    string // such as "TypeError"
	Code    string // such as "ERR_MODULE_NOT_FOUND"; empty if there is none
	Message string
	Stack   string // in V8's format
	// Value is what was thrown, with all its properties.
	Value Value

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

// Unwrap gives the error of the Go function that started the exception, or else the error's cause property as an
// *Error, or nil.
func (e *Error) Unwrap() error { return e.cause }

// ExitError says that the program ended with an exit status, through process.exit, process.exitCode or a signal that
// it sent to itself.
type ExitError struct{ Code int }

func (e *ExitError) Error() string { return fmt.Sprintf("gonode: exit status %d", e.Code) }

// PanicError is a panic in Go code that a script called. The script sees an exception, which unwraps to this.
type PanicError struct {
	Value any    // what recover gave
	Stack string // of the goroutine

	where string
}

func newPanicError(where string, value any) *PanicError {
	return &PanicError{Value: value, Stack: string(debug.Stack()), where: where}
}

func (e *PanicError) Error() string { return fmt.Sprintf("panic in %s: %v", e.where, e.Value) }

// Unwrap gives Value, if that is an error.
func (e *PanicError) Unwrap() error {
	err, _ := e.Value.(error)
	return err
}

// causeKey is the property in which an error keeps the Go error that it stands for, in a box that shows nothing.
var causeKey = goja.NewSymbol("gonode.cause")

type causeBox struct{ err error }

// mostCauses bounds a chain of causes, which may be a circle.
const mostCauses = 16

// describe must be called inside a JavaScript frame.
func (r *Runtime) describe(thrown goja.Value) *Error { return r.describeChain(thrown, mostCauses) }

func (r *Runtime) describeChain(thrown goja.Value, causes int) *Error {
	e := &Error{Message: "a value that cannot be shown", Value: Value{runtime: r, value: thrown}}
	// If a getter throws, what was read so far stands.
	_ = r.realm.VM.Try(func() {
		if !r.isError(thrown) {
			e.Message = r.script("format", thrown).String()
			return
		}
		object := thrown.(*goja.Object)
		text := func(name string) string {
			if value := object.Get(name); !isAbsent(value) {
				return value.String()
			}
			return ""
		}
		e.Name, e.Code, e.Message = text("name"), text("code"), text("message")
		e.Stack = text("stack")
		if e.cause = goCause(object); e.cause == nil && causes > 0 {
			if cause := object.Get("cause"); !isAbsent(cause) {
				e.cause = r.describeChain(cause, causes-1)
			}
		}
	})
	return e
}

func (r *Runtime) isError(value goja.Value) bool {
	return v8.IsError(value) || r.realm.VM.InstanceOf(value, r.realm.Primordial("Error").(*goja.Object))
}

func isAbsent(value goja.Value) bool {
	return value == nil || goja.IsUndefined(value) || goja.IsNull(value)
}

// goCause gives the Go error that an error stands for, whether this package threw it or goja did.
func goCause(object *goja.Object) error {
	if box, ok := object.GetSymbol(causeKey).(*goja.Object); ok && box.ExportType() == causeBoxType {
		return box.Export().(*causeBox).err
	}
	if value, ok := object.Get("value").(*goja.Object); ok && implements(value.ExportType(), errorType) {
		return value.Export().(error)
	}
	return nil
}

// throw throws a Go function's error, unless it is nil.
func (r *Runtime) throw(err error) {
	switch err.(type) { //nolint:errorlint // goja recognises only the unwrapped types
	case nil:
	case *goja.Exception, *goja.InterruptedError:
		panic(err)
	default:
		panic(r.errorValue(err))
	}
}

// errorValue gives what a script sees of a Go error.
func (r *Runtime) errorValue(err error) goja.Value {
	spec := &nodeerr.Error{Class: nodeerr.Plain, Code: codeOf(err), Message: err.Error(), Bare: true}
	name := ""
	if own, ok := err.(*Error); ok { //nolint:errorlint // A wrapper has words of the host's to keep.
		if own.Value.runtime == r {
			return own.Value.value
		}
		spec.Code, spec.Message = own.Code, own.Message
		switch class := nodeerr.Class(cmp.Or(own.Name, "Error")); class {
		case nodeerr.Plain, nodeerr.TypeError, nodeerr.RangeError, nodeerr.SyntaxError, nodeerr.URIError:
			spec.Class = class
		default:
			name = own.Name
		}
	}
	object := r.realm.Error(spec).(*goja.Object)
	if name != "" {
		r.realm.Define(object, "name", name)
	}
	box := r.realm.VM.ToValue(&causeBox{err})
	r.realm.Throw(object.DefineDataPropertySymbol(causeKey, box, goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE))
	return object
}

// codeOf gives the code property for a Go error.
func codeOf(err error) string {
	var coded interface{ Code() string }
	var own *Error
	var panicked *PanicError
	var errno syscall.Errno
	switch {
	case errors.As(err, &panicked):
		return "ERR_GO_PANIC"
	case errors.As(err, &coded):
		return coded.Code()
	case errors.As(err, &own) && own.Code != "":
		return own.Code
	case errors.As(err, &errno):
		return unix.ErrnoName(errno)
	case errors.Is(err, fs.ErrNotExist):
		return "ENOENT"
	case errors.Is(err, fs.ErrExist):
		return "EEXIST"
	case errors.Is(err, fs.ErrPermission):
		return "EACCES"
	case errors.Is(err, context.DeadlineExceeded):
		return "ETIMEDOUT"
	case errors.Is(err, context.Canceled):
		return "ABORT_ERR"
	}
	return "ERR_GO_ERROR"
}
