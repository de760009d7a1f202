package realm

import (
	"cmp"
	"reflect"
	"strconv"

	"github.com/dop251/goja"
)

// needsConversion reports whether a function takes or gives something that this package converts in its own way.
func needsConversion(fn reflect.Type) bool {
	for in := range fn.Ins() {
		if in == reflect.TypeFor[goja.FunctionCall]() || in == reflect.TypeFor[goja.ConstructorCall]() {
			return false
		}
		if isList(in) && !fn.IsVariadic() {
			return true
		}
	}
	for out := range fn.Outs() {
		switch out {
		case reflect.TypeFor[error](), reflect.TypeFor[Exports](), reflect.TypeFor[[]string](),
			reflect.TypeFor[[]any](), reflect.TypeFor[any](), reflect.TypeFor[goja.Value](), reflect.TypeFor[*goja.Object]():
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
			if err := r.export(call.Arguments[i], target); err != nil {
				panic(r.VM.NewTypeError("could not convert function call parameter %d: %v", i, err))
			}
		}
		return r.result(fn.Call(in))
	}
}

func isList(kind reflect.Type) bool {
	return kind.Kind() == reflect.Slice && kind.Elem().Kind() != reflect.Uint8
}

// export reads an array by index. goja would use its iterator, which a script may have replaced.
func (r *Realm) export(value goja.Value, target reflect.Value) error {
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
