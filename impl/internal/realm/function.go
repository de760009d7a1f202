package realm

import (
	"cmp"
	"reflect"
	"strconv"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8"
)

// isNative reports whether a function takes its arguments as goja passes them.
func isNative(fn reflect.Type) bool {
	return fn.NumIn() > 0 &&
		(fn.In(0) == reflect.TypeFor[goja.FunctionCall]() || fn.In(0) == reflect.TypeFor[goja.ConstructorCall]())
}

// function lets JavaScript call fn. As in goja, a missing argument is the zero value and a surplus one is ignored.
func (r *Realm) function(fn reflect.Value) v8.Native {
	switch fn := fn.Interface().(type) { // The loaders call these kinds most, and reflection costs more than their work.
	case func(string) string:
		return func(call goja.FunctionCall) goja.Value { return r.VM.ToValue(fn(text(call.Argument(0)))) }
	case func(string) bool:
		return func(call goja.FunctionCall) goja.Value { return r.VM.ToValue(fn(text(call.Argument(0)))) }
	}
	kind := fn.Type()
	return func(call goja.FunctionCall) goja.Value {
		count := kind.NumIn()
		if kind.IsVariadic() {
			count = max(count-1, len(call.Arguments))
		}
		in := make([]reflect.Value, 0, 8)
		for i := range count {
			parameter := kind.In(min(i, kind.NumIn()-1))
			if kind.IsVariadic() && i >= kind.NumIn()-1 {
				parameter = parameter.Elem()
			}
			target := reflect.New(parameter)
			if in = append(in, target.Elem()); i >= len(call.Arguments) {
				continue
			}
			if err := r.export(call.Arguments[i], target); err != nil {
				panic(r.VM.NewTypeError("could not convert function call parameter %d: %v", i, err))
			}
		}
		return r.result(fn.Call(in))
	}
}

func text(value goja.Value) string {
	if goja.IsUndefined(value) || goja.IsNull(value) {
		return ""
	}
	return value.String()
}

func isList(kind reflect.Type) bool {
	return kind.Kind() == reflect.Slice && kind.Elem().Kind() != reflect.Uint8
}

// export reads an array by index. goja would use its iterator, which a script may have replaced.
func (r *Realm) export(value goja.Value, target reflect.Value) error {
	if target, ok := target.Interface().(*string); ok {
		*target = text(value)
		return nil
	}
	array, ok := value.(*goja.Object)
	if !ok || !isList(target.Type().Elem()) || array.ClassName() != "Array" {
		return r.VM.ExportTo(value, target.Interface())
	}
	length := int(array.Get("length").ToInteger())
	target.Elem().Set(reflect.MakeSlice(target.Type().Elem(), length, length))
	for i := range length {
		if err := r.export(cmp.Or(array.Get(strconv.Itoa(i)), goja.Undefined()), target.Elem().Index(i).Addr()); err != nil {
			return err
		}
	}
	return nil
}

// result throws a function's error, or gives its other results: none as undefined, and several as an array.
func (r *Realm) result(out []reflect.Value) goja.Value {
	results := make([]any, 0, 2)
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
	return array(r, results)
}
