package gonode

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/dop251/goja"
)

// encoder converts one Go value to JavaScript, inside a JavaScript frame.
type encoder struct {
	*Runtime
	depth, count int
}

// encode converts a value of the host's. name is for the value if it is a function.
func (r *Runtime) encode(name string, value any) (result goja.Value, err error) {
	v := reflect.ValueOf(value)
	if v.IsValid() && isScalar(v.Type()) {
		return r.encodeScalar(v)
	}
	r.guard("a marshaler", func() { result, err = (&encoder{Runtime: r}).encode(name, v) })
	return result, err
}

func (r *Runtime) encodeAll(args []any) (values []goja.Value, err error) {
	values = make([]goja.Value, len(args))
	for i, arg := range args {
		if values[i], err = r.encode("", arg); err != nil {
			return nil, fmt.Errorf("gonode: %w", within(err, "argument "+strconv.Itoa(i+1)))
		}
	}
	return values, nil
}

func (e *encoder) encode(name string, v reflect.Value) (goja.Value, error) {
	switch v.Kind() {
	case reflect.Invalid:
		return goja.Null(), nil
	case reflect.Interface:
		return e.encode(name, v.Elem())
	case reflect.Pointer, reflect.Map, reflect.Slice, reflect.Func:
		if v.IsNil() {
			return goja.Null(), nil
		}
	}
	if e.count++; e.count > mostValues {
		return nil, errTooBig
	}
	if e.depth >= mostDepth {
		return nil, errTooDeep
	}
	e.depth++
	defer func() { e.depth-- }()
	if !isScalar(v.Type()) {
		if value, err := e.special(name, v); value != nil || err != nil {
			return value, err
		}
	}
	switch v.Kind() {
	case reflect.Pointer:
		if isLive(v.Type().Elem()) {
			return e.handle(v), nil
		}
		return e.encode(name, v.Elem())
	case reflect.Func:
		return e.function(name, v, false), nil
	case reflect.Slice, reflect.Array:
		return e.list(v)
	case reflect.Map:
		return e.dictionary(v)
	case reflect.Struct:
		return e.record(v)
	}
	return e.encodeScalar(v)
}

// special converts the types that do not go by their kind. For any other, it gives nil and nil.
func (e *encoder) special(name string, v reflect.Value) (goja.Value, error) {
	vm := e.realm.VM
	switch value := v.Interface().(type) {
	case Value:
		if value.runtime != nil && value.runtime != e.Runtime {
			return nil, errNoOwner
		}
		return orUndefined(value.value), nil
	case async:
		fn := reflect.ValueOf(value.fn)
		if fn.Kind() != reflect.Func || fn.IsNil() {
			return nil, fmt.Errorf("Async needs a function, and got %T", value.fn)
		}
		return e.function(name, fn, true), nil
	case time.Time:
		const mostSeconds = 8.64e12
		if math.Abs(float64(value.Unix())) > mostSeconds {
			return nil, fmt.Errorf("the time %v is beyond the range of a Date", value)
		}
		date, err := vm.New(e.realm.Primordial("Date"), vm.ToValue(value.UnixMilli()))
		e.realm.Throw(err)
		return date, nil
	case big.Int:
		return vm.ToValue(&value), nil
	case json.Number:
		return e.number(value)
	case error:
		return e.errorValue(value), nil
	}
	if ofGoja(v.Type()) && v.Kind() != reflect.Func {
		return e.realm.Value(v.Interface()), nil
	}
	if v.Kind() == reflect.Pointer {
		return nil, nil // It is a handle, or else what it points to has its methods.
	}
	if v.CanAddr() {
		v = v.Addr()
	}
	switch value := v.Interface().(type) {
	case json.Marshaler:
		text, err := json.Marshal(value)
		if err != nil {
			return nil, err
		}
		return e.realm.Call(e.realm.Primordial("JSONParse"), string(text)), nil
	case encoding.TextMarshaler:
		text, err := value.MarshalText()
		if err != nil {
			return nil, err
		}
		return e.encodeScalar(reflect.ValueOf(string(text)))
	}
	return nil, nil
}

func (e *encoder) number(text json.Number) (goja.Value, error) {
	if whole, ok := new(big.Int).SetString(string(text), 10); ok && whole.CmpAbs(big.NewInt(maxExact)) > 0 {
		return nil, inexact(text)
	}
	number, err := text.Float64()
	if text == "" {
		err = nil
	}
	return e.realm.VM.ToValue(number), err
}

// isBytes reports whether t is a slice that crosses as a Buffer.
func isBytes(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8 && !marshals(t.Elem())
}

func marshals(t reflect.Type) bool {
	return implements(reflect.PointerTo(t), marshalerType) || implements(reflect.PointerTo(t), textMarshalerType)
}

func (e *encoder) list(v reflect.Value) (goja.Value, error) {
	if isBytes(v.Type()) {
		return e.script("toBuffer", e.realm.VM.NewArrayBuffer(bytes.Clone(v.Bytes()))), nil
	}
	items := make([]any, v.Len())
	for i := range items {
		item, err := e.encode("", v.Index(i))
		if err != nil {
			return nil, at(err, i)
		}
		items[i] = item
	}
	return e.realm.Value(items), nil
}

func (e *encoder) dictionary(v reflect.Value) (goja.Value, error) {
	members := make(map[string]reflect.Value, v.Len())
	for key, member := range v.Seq2() {
		name, err := keyText(key)
		if err != nil {
			return nil, err
		}
		members[name] = member
	}
	object := e.realm.VM.NewObject()
	for _, name := range slices.Sorted(maps.Keys(members)) {
		value, err := e.encode(name, members[name])
		if err == nil && !utf8.ValidString(name) {
			_, err = e.encodeScalar(reflect.ValueOf(name))
		}
		if err != nil {
			return nil, at(err, name)
		}
		e.realm.Define(object, name, value)
	}
	return object, nil
}

func (e *encoder) record(v reflect.Value) (goja.Value, error) {
	object := e.realm.VM.NewObject()
	for _, f := range fieldsOf(v.Type()) {
		member, err := v.FieldByIndexErr(f.index)
		if err != nil || f.omits(member) {
			continue // An embedded pointer is nil.
		}
		value, err := e.field(f, member)
		if err != nil {
			return nil, at(err, f.name)
		}
		e.realm.Define(object, f.name, value)
	}
	return object, nil
}

func (e *encoder) field(f field, member reflect.Value) (goja.Value, error) {
	if !f.quoted || member.Kind() == reflect.Pointer && member.IsNil() {
		return e.encode(f.name, member)
	}
	text, err := json.Marshal(member.Interface())
	return e.realm.VM.ToValue(string(text)), err
}
