package gonode

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// field is a struct's field as encoding/json sees it.
type field struct {
	name                        string
	index                       []int
	tagged                      bool
	omitEmpty, omitZero, quoted bool
}

var fieldLists sync.Map // by reflect.Type

// fieldsOf lists the fields of a struct, in order. Of those that share a name, the one that is embedded least deeply
// counts, or else the one with a tag, or else none.
func fieldsOf(t reflect.Type) []field {
	if known, ok := fieldLists.Load(t); ok {
		return known.([]field)
	}
	all := collectFields(t, nil, nil)
	fields := slices.DeleteFunc(slices.Clone(all), func(f field) bool {
		return slices.ContainsFunc(all, func(rival field) bool {
			return rival.name == f.name && !slices.Equal(rival.index, f.index) &&
				(len(rival.index) < len(f.index) || len(rival.index) == len(f.index) && (rival.tagged || !f.tagged))
		})
	})
	fieldLists.Store(t, fields)
	return fields
}

func collectFields(t reflect.Type, index []int, outer []reflect.Type) (fields []field) {
	if slices.Contains(outer, t) {
		return nil
	}
	for f := range t.Fields() {
		tag, inner := f.Tag.Get("json"), f.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		parts, path := strings.Split(tag, ","), slices.Concat(index, f.Index)
		has := func(option string) bool { return slices.Contains(parts[1:], option) }
		switch {
		case tag == "-":
		case f.Anonymous && parts[0] == "" && inner.Kind() == reflect.Struct && inner != timeType && inner != valueType:
			fields = append(fields, collectFields(inner, path, append(outer, t))...)
		case f.IsExported():
			name, kind := parts[0], inner.Kind()
			if name == "" {
				name = f.Name
			}
			quoted := has("string") && (kind <= reflect.Float64 || kind == reflect.String)
			fields = append(fields, field{name, path, parts[0] != "", has("omitempty"), has("omitzero"), quoted})
		}
	}
	return fields
}

// omits reports whether a field's tag leaves this value out.
func (f field) omits(v reflect.Value) bool {
	if f.omitZero {
		zeroer, ok := v.Interface().(interface{ IsZero() bool })
		if v.IsZero() || ok && zeroer.IsZero() {
			return true
		}
	}
	switch v.Kind() {
	case reflect.Array, reflect.Map, reflect.Slice:
		return f.omitEmpty && v.Len() == 0
	}
	return f.omitEmpty && v.Kind() != reflect.Struct && v.IsZero()
}

// reach gives the field of a struct that can be set, and makes the embedded structs on the way to it.
func (f field) reach(v reflect.Value) (reflect.Value, error) {
	for _, i := range f.index {
		if v.Kind() == reflect.Pointer {
			if v.IsNil() && !v.CanSet() {
				return v, fmt.Errorf("cannot make the embedded %v, which is not exported", v.Type())
			} else if v.IsNil() {
				v.Set(reflect.New(v.Type().Elem()))
			}
			v = v.Elem()
		}
		v = v.Field(i)
	}
	return v, nil
}

// keyText gives the property name for a map's key.
func keyText(key reflect.Value) (string, error) {
	switch marshaler, ok := key.Interface().(encoding.TextMarshaler); {
	case key.Kind() == reflect.String:
		return key.String(), nil
	case ok:
		text, err := marshaler.MarshalText()
		return string(text), err
	case key.CanInt():
		return fmt.Sprint(key.Int()), nil
	case key.CanUint():
		return fmt.Sprint(key.Uint()), nil
	}
	return "", fmt.Errorf("cannot convert a map with keys of type %v", key.Type())
}

// keyOf is the reverse of keyText.
func keyOf(text string, t reflect.Type) (reflect.Value, error) {
	key := reflect.New(t)
	var err error
	switch unmarshaler, ok := key.Interface().(encoding.TextUnmarshaler); {
	case ok:
		err = unmarshaler.UnmarshalText([]byte(text))
	case t.Kind() == reflect.String:
		key.Elem().SetString(text)
	case !key.Elem().CanInt() && !key.Elem().CanUint() || text == "null" ||
		json.Unmarshal([]byte(text), key.Interface()) != nil:
		err = fmt.Errorf("cannot convert the key %q to %v", text, t)
	}
	return key.Elem(), err
}
