package gonode

import (
	"context"
	"errors"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// Value is a JavaScript value, which belongs to the Runtime that gave it. The zero Value is not usable.
type Value struct {
	runtime *Runtime
	value   goja.Value
}

// ErrUnsettled is the error of a call that waits for a promise which nothing is left to settle.
var ErrUnsettled = errors.New("gonode: the event loop ran out of work before the promise settled")

// Get reads a property. If it holds a promise, Get runs the event loop until that settles.
func (v Value) Get(ctx context.Context, name string) (Value, error) {
	return v.runtime.await(ctx, "get", v.value, name)
}

// Call calls the method name of v, or v itself if name is empty. Arguments are Values of the same Runtime, or Go
// values, which are converted as in Exports. If the result is a promise, Call runs the event loop until it settles.
// An exception or rejection comes back as an *Error, and the Runtime stays usable.
func (v Value) Call(ctx context.Context, name string, args ...any) (Value, error) {
	values := []any{v.value, name}
	for _, arg := range args {
		if own, ok := arg.(Value); ok {
			if own.runtime != v.runtime {
				return Value{}, errors.New("gonode: an argument belongs to another Runtime")
			}
			arg = own.value
		}
		values = append(values, arg)
	}
	return v.runtime.await(ctx, "call", values...)
}

// Decode stores v in the Go value that target points to, as goja's ExportTo does.
func (v Value) Decode(ctx context.Context, target any) error {
	var failure error
	_, err := v.runtime.await(ctx, "call", func() { failure = v.runtime.node.VM.ExportTo(v.value, target) }, "")
	if err != nil {
		return err
	}
	return failure
}

// await calls a function of the embedded built-in, and runs the loop until its outcome is known.
func (r *Runtime) await(ctx context.Context, name string, args ...any) (Value, error) {
	var result Value
	failure, settled := ErrUnsettled, false
	fulfil := func(value goja.Value) { result, failure, settled = Value{r, value}, nil, true }
	reject := func(reason goja.Value) { failure, settled = r.describe(reason), true }
	err := r.during(ctx, func() {
		r.node.Invoke(realm.Embedded("settle"), fulfil, reject, name, args)
		r.node.Loop.Run(func() bool { return settled })
	})
	if err != nil {
		return Value{}, err
	}
	return result, failure
}
