package gonode

import (
	"context"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/dop251/goja"
)

// The limits of one conversion. They refuse a cycle, a sparse array or a graph that unfolds into too large a tree.
const (
	mostDepth  = 1000
	mostValues = 1 << 24
	// maxExact is the last integer of a run that a float64 holds exactly.
	maxExact = 1 << 53
)

var (
	asyncType         = reflect.TypeFor[async]()
	bigIntType        = reflect.TypeFor[big.Int]()
	bytesType         = reflect.TypeFor[[]byte]()
	causeBoxType      = reflect.TypeFor[*causeBox]()
	contextType       = reflect.TypeFor[context.Context]()
	errorType         = reflect.TypeFor[error]()
	gojaValueType     = reflect.TypeFor[goja.Value]()
	marshalerType     = reflect.TypeFor[json.Marshaler]()
	textMarshalerType = reflect.TypeFor[encoding.TextMarshaler]()
	timeType          = reflect.TypeFor[time.Time]()
	valueType         = reflect.TypeFor[Value]()
)

func implements(t, methods reflect.Type) bool {
	return t != nil && t.NumMethod() > 0 && t.Implements(methods)
}

// ofGoja reports whether t is one of goja's types, or a pointer to one. goja converts those itself.
func ofGoja(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t.PkgPath() == gojaValueType.PkgPath()
}

// isScalar reports whether t is one of Go's own types of truth, number or text.
func isScalar(t reflect.Type) bool {
	return (t.Kind() >= reflect.Bool && t.Kind() <= reflect.Float64 || t.Kind() == reflect.String) && t.PkgPath() == ""
}

// conversionError says where in a value a conversion failed.
type conversionError struct {
	subject string   // such as "argument 1"; may be empty
	path    []string // the innermost step first, each ".name" or "[index]"
	cause   error
}

func (e *conversionError) Error() string {
	const shown = 12
	path := slices.Clone(e.path)
	if slices.Reverse(path); len(path) > shown {
		path = append(path[:shown], "...")
	}
	place := e.subject
	if len(path) > 0 {
		place = strings.TrimPrefix(place+", field "+strings.TrimPrefix(strings.Join(path, ""), "."), ", ")
	}
	return place + ": " + e.cause.Error()
}

func (e *conversionError) Unwrap() error { return e.cause }

func located(err error) *conversionError {
	if e, ok := err.(*conversionError); ok { //nolint:errorlint // One that is wrapped belongs to another conversion.
		return e
	}
	return &conversionError{cause: err}
}

// within says whose conversion failed.
func within(err error, subject string) error {
	e := located(err)
	e.subject = subject
	return e
}

// at adds a step to the front of an error's path: a name, or an index.
func at[Step string | int](err error, step Step) error {
	e, format := located(err), ".%v"
	if _, isIndex := any(step).(int); isIndex {
		format = "[%v]"
	}
	e.path = append(e.path, fmt.Sprintf(format, step))
	return e
}

var (
	errTooDeep = fmt.Errorf("the value contains itself, or is nested more than %d deep", mostDepth)
	errTooBig  = fmt.Errorf("the value has more than %d parts", mostValues)
	errNoOwner = errors.New("the Value belongs to another Runtime")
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
