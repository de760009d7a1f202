package gonode

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8"
)

// decoder converts one JavaScript value to Go, inside a JavaScript frame.
type decoder struct {
	*Runtime
	job   *job           // for the Values that it makes
	path  []*goja.Object // the objects that it is inside
	count int
}

// decode stores value in target, which can be set.
func (r *Runtime) decode(value goja.Value, target reflect.Value, j *job) (err error) {
	if _, isObject := value.(*goja.Object); !isObject && isScalar(target.Type()) {
		return decodeScalar(value, target)
	}
	r.guard("an unmarshaler", func() { err = (&decoder{Runtime: r, job: j}).decode(value, target) })
	return err
}

func (d *decoder) decode(value goja.Value, target reflect.Value) error {
	if d.count++; d.count > mostValues {
		return errTooBig
	}
	if d.count%1024 == 0 && d.ended() && d.current() != nil {
		return ErrEnded // The call that wanted this has been stopped.
	}
	value = orUndefined(value)
	object, isObject := value.(*goja.Object)
	switch t := target.Type(); {
	case t == valueType:
		target.Set(reflect.ValueOf(Value{d.Runtime, value, d.job}))
		return nil
	case ofGoja(t):
		return d.realm.VM.ExportTo(value, target.Addr().Interface())
	case isAbsent(value):
		target.SetZero()
		return nil
	case isObject && d.fromGo(object, target):
		return nil
	case t.Kind() == reflect.Pointer:
		if target.IsNil() {
			target.Set(reflect.New(t.Elem()))
		}
		return d.decode(value, target.Elem())
	case t.Kind() == reflect.Interface:
		return d.anything(value, target)
	case t.Kind() == reflect.Func && isFunction(value):
		target.Set(Value{d.Runtime, value, d.job}.asFunc(t))
		return nil
	}
	if done, err := d.special(value, target); done {
		return err
	}
	if !isObject {
		return decodeScalar(value, target)
	}
	return d.object(object, target)
}

// fromGo stores the Go value that object is a handle of, or that goja has wrapped, if that fits target.
func (d *decoder) fromGo(object *goja.Object, target reflect.Value) bool {
	var held reflect.Value
	if h := handleOf(object); h != nil {
		held = h.value()
		if held.CanAddr() && held.Kind() == reflect.Struct {
			held = held.Addr()
		} else if target.Kind() == reflect.Pointer && held.CanAddr() {
			held = held.Addr()
		} else {
			return false
		}
	} else if t := object.ExportType(); t != nil && t.Kind() == reflect.Pointer && !ofGoja(t) && t.Elem() != bigIntType {
		held = reflect.ValueOf(object.Export())
	} else {
		return false
	}
	switch {
	case held.Type().AssignableTo(target.Type()):
		target.Set(held)
	case held.Type().Elem() == target.Type():
		target.Set(held.Elem())
	default:
		return false
	}
	return true
}

// special converts to the types that do not go by their kind.
func (d *decoder) special(value goja.Value, target reflect.Value) (done bool, _ error) {
	object, isObject := value.(*goja.Object)
	switch pointer := target.Addr().Interface().(type) {
	case *time.Time:
		if isObject && object.ExportType() == timeType {
			moment, valid := object.Export().(time.Time)
			if *pointer = moment.UTC(); !valid {
				return true, errors.New("cannot convert an invalid Date to time.Time")
			}
			return true, nil
		}
		if !goja.IsString(value) {
			return true, unfit(value, target)
		}
		return true, pointer.UnmarshalText([]byte(value.String()))
	case *big.Int:
		whole := wholeNumber(value)
		if whole == nil {
			return true, unfit(value, target)
		}
		pointer.Set(whole)
		return true, nil
	case *json.Number:
		if !goja.IsNumber(value) && !goja.IsBigInt(value) || goja.IsNaN(value) || goja.IsInfinity(value) {
			return true, unfit(value, target)
		}
		*pointer = json.Number(value.String())
		return true, nil
	case json.Unmarshaler:
		text := d.realm.Call(d.realm.Primordial("JSONStringify"), value)
		if !goja.IsString(text) {
			return true, unfit(value, target)
		}
		return true, pointer.UnmarshalJSON([]byte(text.String()))
	case encoding.TextUnmarshaler:
		if goja.IsString(value) {
			return true, pointer.UnmarshalText([]byte(value.String()))
		}
		if !isObject {
			return true, unfit(value, target)
		}
	}
	return false, nil
}

// shapeOf gives the Go type that holds a value in an any.
func (d *decoder) shapeOf(value goja.Value) reflect.Type {
	object, isObject := value.(*goja.Object)
	switch _, isSymbol := value.(*goja.Symbol); {
	case isSymbol || isFunction(value):
		return valueType
	case goja.IsNumber(value):
		return reflect.TypeFor[float64]()
	case !isObject || object.ExportType() == timeType:
		return value.ExportType()
	case bytesOf(object) != nil:
		return bytesType
	case d.isList(object):
		return reflect.TypeFor[[]any]()
	case d.isError(object):
		return errorType
	case isRecord(object) || v8.KindOf(object) == "Map":
		return reflect.TypeFor[map[string]any]()
	}
	return valueType
}

// anything stores a value in an interface.
func (d *decoder) anything(value goja.Value, target reflect.Value) error {
	shape := d.shapeOf(value)
	if object, ok := value.(*goja.Object); ok && shape.Kind() == reflect.Map {
		if value = d.toJSON(object); isAbsent(value) {
			target.SetZero()
			return nil
		}
		shape = d.shapeOf(value)
	}
	if shape == errorType || target.Type() == errorType {
		if !reflect.TypeFor[*Error]().AssignableTo(target.Type()) {
			return unfit(value, target)
		}
		target.Set(reflect.ValueOf(d.describe(value)))
		return nil
	}
	if !shape.AssignableTo(target.Type()) {
		return unfit(value, target)
	}
	held := reflect.New(shape).Elem()
	var err error
	if object, ok := value.(*goja.Object); ok && shape.Kind() == reflect.Map {
		err = d.inside(object, held)
	} else {
		err = d.decode(value, held)
	}
	target.Set(held)
	return err
}

// bytesOf gives the memory of a Uint8Array or an ArrayBuffer, or nil for anything else.
func bytesOf(object *goja.Object) []byte {
	var data []byte
	switch object.ExportType() {
	case bytesType:
		data = object.Export().([]byte)
	case reflect.TypeFor[goja.ArrayBuffer]():
		data = object.Export().(goja.ArrayBuffer).Bytes()
	default:
		return nil
	}
	if data == nil {
		return []byte{}
	}
	return data
}

func (d *decoder) isList(object *goja.Object) bool {
	kind := v8.KindOf(object)
	return kind == "Set" || kind == "TypedArray" || object.ClassName() == "Array" ||
		kind == "Proxy" && d.realm.Call(d.realm.Primordial("ArrayIsArray"), object).ToBoolean()
}

// isRecord reports whether an object's properties are all that it holds.
func isRecord(object *goja.Object) bool {
	kind := v8.KindOf(object)
	return kind == "Object" || kind == "Proxy" || kind == "" && object.ClassName() == "Object"
}

// toJSON gives what stands for an object in JSON.
func (d *decoder) toJSON(object *goja.Object) goja.Value {
	method, ok := goja.AssertFunction(object.Get("toJSON"))
	if !ok {
		return object
	}
	result, err := method(object)
	d.realm.Throw(err)
	return result
}

func (d *decoder) object(object *goja.Object, target reflect.Value) error {
	if data := bytesOf(object); data != nil {
		if isBytes(target.Type()) {
			target.SetBytes(bytes.Clone(data))
			return nil
		}
		return d.inside(object, target)
	}
	switch target.Kind() {
	case reflect.Struct, reflect.Map, reflect.Slice, reflect.Array:
		if standIn, ok := d.toJSON(object).(*goja.Object); ok {
			object = standIn
		}
		return d.inside(object, target)
	}
	if standIn := d.toJSON(object); !isAbsent(standIn) {
		if _, isObject := standIn.(*goja.Object); !isObject {
			return d.decode(standIn, target)
		}
	}
	return unfit(object, target)
}

// inside converts the members of an object.
func (d *decoder) inside(object *goja.Object, target reflect.Value) error {
	if len(d.path) >= mostDepth || slices.Contains(d.path, object) {
		return errTooDeep
	}
	d.path = append(d.path, object)
	defer func() { d.path = d.path[:len(d.path)-1] }()
	switch kind, isList := target.Kind(), d.isList(object); {
	case isList && (kind == reflect.Slice || kind == reflect.Array):
		return d.list(object, target)
	case isList || kind != reflect.Map && kind != reflect.Struct:
		return unfit(object, target)
	case v8.KindOf(object) == "Map":
		members := d.realm.VM.CreateObject(nil)
		if err := d.flatten(object, members); err != nil {
			return err
		}
		object = members
	case !isRecord(object) && (kind == reflect.Map || !isFunction(object) && !d.isError(object)):
		return unfit(object, target)
	}
	if target.Kind() == reflect.Map {
		return d.dictionary(object, target)
	}
	return d.record(object, target)
}

// flatten makes properties of a Map's entries.
func (d *decoder) flatten(entries, into *goja.Object) (err error) {
	d.realm.Call(d.realm.Primordial("MapPrototypeForEach"), entries, func(call goja.FunctionCall) goja.Value {
		if key := call.Argument(1); !goja.IsString(key) && !goja.IsNumber(key) || into.Get(key.String()) != nil {
			err = errors.New("cannot convert a Map whose keys are not distinct strings or numbers")
		} else {
			d.realm.Define(into, key.String(), call.Argument(0))
		}
		return goja.Undefined()
	})
	return err
}

func (d *decoder) list(object *goja.Object, target reflect.Value) error {
	if v8.KindOf(object) == "Set" {
		var items []any
		d.realm.Call(d.realm.Primordial("SetPrototypeForEach"), object, func(call goja.FunctionCall) goja.Value {
			items = append(items, call.Argument(0))
			return goja.Undefined()
		})
		object = d.realm.Value(items).(*goja.Object)
	}
	length := int(max(0, orUndefined(object.Get("length")).ToInteger()))
	switch {
	case length > mostValues-d.count:
		return errTooBig
	case target.Kind() == reflect.Slice:
		target.Set(reflect.MakeSlice(target.Type(), length, length))
	case length > target.Len():
		return fmt.Errorf("cannot convert an array of %d to %v", length, target.Type())
	default:
		target.SetZero()
	}
	for i := range length {
		if err := d.decode(object.GetIdx(int64(i)), target.Index(i)); err != nil {
			return at(err, i)
		}
	}
	return nil
}

func (d *decoder) dictionary(object *goja.Object, target reflect.Value) error {
	if target.IsNil() {
		target.Set(reflect.MakeMap(target.Type()))
	}
	for _, name := range object.Keys() {
		value, member := object.Get(name), reflect.New(target.Type().Elem()).Elem()
		key, err := keyOf(name, target.Type().Key())
		switch {
		case value == nil && !utf8.ValidString(name), value == nil && strings.ContainsRune(name, utf8.RuneError):
			err = errors.New("the name has half of a surrogate pair, which UTF-8 cannot hold")
		case err == nil && goja.IsUndefined(orUndefined(value)) && member.Type() != valueType:
			continue
		case err == nil:
			err = d.decode(value, member)
		}
		if err != nil {
			return at(err, name)
		}
		target.SetMapIndex(key, member)
	}
	return nil
}

func (d *decoder) record(object *goja.Object, target reflect.Value) error {
	fields := fieldsOf(target.Type())
	var keys []string
	for _, f := range fields {
		value := object.Get(f.name) // It may be inherited, as the getters of a class are.
		if value == nil {
			if keys == nil {
				keys = object.Keys()
			}
			i := slices.IndexFunc(keys, func(key string) bool {
				return strings.EqualFold(key, f.name) && !slices.ContainsFunc(fields, func(g field) bool { return g.name == key })
			})
			if i < 0 {
				continue
			}
			value = object.Get(keys[i])
		}
		if goja.IsUndefined(orUndefined(value)) {
			continue
		}
		member, err := f.reach(target)
		if err == nil {
			err = d.field(f, value, member)
		}
		if err != nil {
			return at(err, f.name)
		}
	}
	return nil
}

func (d *decoder) field(f field, value goja.Value, member reflect.Value) error {
	if !f.quoted || !goja.IsString(value) {
		return d.decode(value, member)
	}
	if json.Unmarshal([]byte(value.String()), member.Addr().Interface()) != nil {
		return unfit(value, member)
	}
	return nil
}
