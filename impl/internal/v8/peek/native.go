package peek

import "github.com/dop251/goja"

// Raise passes on an error of goja's as a Native does. goja takes it up again as an exception or an interrupt.
func Raise(err error) {
	if err != nil {
		panic(err)
	}
}

// Must is Raise for a call that also gives a value.
func Must[T any](value T, err error) T {
	Raise(err)
	return value
}

// Invoke calls a function without a receiver, and raises what it throws.
func Invoke(function goja.Value, args ...goja.Value) goja.Value {
	callable, _ := goja.AssertFunction(function)
	result, err := callable(goja.Undefined(), args...)
	KeepRoom(objectRuntime.of(pointer(function.(*goja.Object))))
	return Must(result, err)
}
