package builtins

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/builtins/text"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

func unitsOf(value goja.Value) []uint16 {
	s, ok := value.(goja.String)
	if !ok {
		return nil
	}
	units := make([]uint16, s.Length())
	for i := range units {
		units[i] = s.CharAt(i)
	}
	return units
}

// unary makes a function of one argument without goja's reflection, which costs more than these functions do.
func unary[T any](r *realm.Realm, fn func(goja.Value) T) func(goja.FunctionCall) goja.Value {
	return func(call goja.FunctionCall) goja.Value { return r.Value(fn(call.Argument(0))) }
}

// systemError is nodeerr.System, but keeps nil.
func systemError(err error, call string, paths ...string) error {
	if err == nil {
		return nil
	}
	for i, path := range paths {
		paths[i] = text.UTF8([]byte(unescapeName(path)))
	}
	return nodeerr.System(err, call, paths...)
}

// shortError is nodeerr.Syscall, but keeps nil.
func shortError(err error, call string) error {
	if err == nil {
		return nil
	}
	return nodeerr.Syscall(err, call)
}

// payload gives the bytes of a string, in UTF-8, or of a Uint8Array, not copied.
func payload(data goja.Value) []byte {
	if _, isObject := data.(*goja.Object); isObject {
		view, _ := data.Export().([]byte)
		return view
	}
	return []byte(data.String())
}
