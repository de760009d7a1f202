package realm

import (
	"reflect"

	"github.com/dop251/goja"
)

// convertsResults reports whether a function gives something that Value converts in its own way.
func convertsResults(fn reflect.Type) bool {
	for out := range fn.Outs() {
		switch out {
		case reflect.TypeFor[error](), reflect.TypeFor[Exports](), reflect.TypeFor[[]string](),
			reflect.TypeFor[[]any](), reflect.TypeFor[any]():
			return true
		}
	}
	return false
}

// function lets JavaScript call fn. As in goja, a missing argument is the zero value and a surplus one is ignored.
func (r *Realm) function(fn reflect.Value) func(goja.FunctionCall) goja.Value {
	kind := fn.Type()
	return func(call goja.FunctionCall) goja.Value {
		count := kind.NumIn()
		if kind.IsVariadic() {
			count = max(count-1, len(call.Arguments))
		}
		in := make([]reflect.Value, count)
		for i := range in {
			parameter := kind.In(min(i, kind.NumIn()-1))
			if kind.IsVariadic() && i >= kind.NumIn()-1 {
				parameter = parameter.Elem()
			}
			target := reflect.New(parameter)
			if in[i] = target.Elem(); i >= len(call.Arguments) {
				continue
			}
			if err := r.VM.ExportTo(call.Arguments[i], target.Interface()); err != nil {
				panic(r.VM.NewTypeError("could not convert function call parameter %d: %v", i, err))
			}
		}
		return r.result(fn.Call(in))
	}
}

// result throws a function's error, or gives its other results: none as undefined, and several as an array.
func (r *Realm) result(out []reflect.Value) goja.Value {
	var results []any
	for _, value := range out {
		if value.Type() != reflect.TypeFor[error]() {
			results = append(results, value.Interface())
		} else if !value.IsNil() {
			r.Throw(value.Interface().(error))
		}
	}
	switch len(results) {
	case 0:
		return goja.Undefined()
	case 1:
		return r.Value(results[0])
	}
	return r.Value(results)
}
