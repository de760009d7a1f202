package builtins

import (
	"math"
	"reflect"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// goja has no public way to tell most kinds of object apart, or to look into an iterator without using it up, so
// this file reads its private fields. It never writes one, and text_test.go fails if goja renames any.

func typesBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"kindOf":           unary(r, func(value goja.Value) string { return kindOf(r, value) }),
		"proxyDetails":     unary(r, func(value goja.Value) any { return proxyDetails(r, value) }),
		"isDetached":       func(buffer goja.ArrayBuffer) bool { return buffer.Detached() },
		"isSloppyFunction": isSloppyFunction,
		"previewIterator":  previewIterator,
		"promiseDetails":   promiseDetails,
	}
}

func innards(object *goja.Object) reflect.Value {
	return reflect.ValueOf(object).Elem().FieldByName("self").Elem().Elem()
}

// kindOf names the internal slots of a value, whatever its prototype claims. It gives "" for a primitive.
func kindOf(r *realm.Realm, value goja.Value) string {
	object, ok := value.(*goja.Object)
	if !ok {
		return ""
	}
	switch inside := innards(object); inside.Type().Name() {
	case "proxyObject":
		switch {
		case r.Engine.IsNamespace(object):
			return "Module"
		case object == r.ProcessEnv:
			return "Object"
		}
		return "Proxy"
	case "primitiveValueObject":
		return boxKind(privateValue(inside, "pValue"))
	case "asyncFuncObject", "asyncMethodFuncObject", "asyncArrowFuncObject":
		return "AsyncFunction"
	case "generatorFuncObject", "generatorMethodFuncObject":
		return "GeneratorFunction"
	case "arrayBufferObject":
		return "ArrayBuffer"
	case "dataViewObject":
		return "DataView"
	case "generatorObject":
		return "Generator"
	case "mapObject":
		return "Map"
	case "mapIterObject":
		return "MapIterator"
	case "Promise":
		return "Promise"
	case "setObject":
		return "Set"
	case "setIterObject":
		return "SetIterator"
	case "typedArrayObject":
		return "TypedArray"
	case "weakMapObject":
		return "WeakMap"
	case "weakSetObject":
		return "WeakSet"
	}
	switch class := object.ClassName(); class {
	case "Arguments", "Array", "Date", "Error", "Function", "RegExp", "String":
		return class
	}
	return "Object"
}

func boxKind(primitive goja.Value) string {
	if _, ok := primitive.(*goja.Symbol); ok {
		return "Symbol"
	}
	switch {
	case goja.IsBigInt(primitive):
		return "BigInt"
	case goja.IsNumber(primitive):
		return "Number"
	}
	return "Boolean"
}

func privateValue(holder reflect.Value, name string) goja.Value {
	return *(*goja.Value)(holder.FieldByName(name).Addr().UnsafePointer())
}

func isSloppyFunction(fn *goja.Object) bool {
	inside := innards(fn)
	return inside.Type().Name() == "funcObject" && !inside.FieldByName("strict").Bool()
}

// proxyDetails gives a proxy's target and handler, which are null once it is revoked, or undefined for other values.
func proxyDetails(r *realm.Realm, value goja.Value) any {
	object, ok := value.(*goja.Object)
	if !ok || object.ExportType() != reflect.TypeFor[goja.Proxy]() || kindOf(r, object) != "Proxy" {
		return goja.Undefined()
	}
	proxy, _ := object.Export().(goja.Proxy)
	if proxy.Target() == nil {
		return []any{nil, nil}
	}
	return []any{proxy.Target(), proxy.Handler()}
}

func promiseDetails(promise *goja.Promise) realm.Exports {
	states := map[goja.PromiseState]string{
		goja.PromiseStatePending: "pending", goja.PromiseStateFulfilled: "fulfilled", goja.PromiseStateRejected: "rejected",
	}
	return realm.Exports{"state": states[promise.State()], "value": promise.Result()}
}

// previewIterator lists what a Map's or Set's iterator has yet to yield, up to an optional limit.
func previewIterator(iterator *goja.Object, limit goja.Value) realm.Exports {
	const keys, entries = 0, 2 // goja's iterationKind
	most := math.Inf(1)
	if limit != nil && goja.IsNumber(limit) {
		most = limit.ToFloat()
	}
	inside := innards(iterator)
	kind, ofSet := inside.FieldByName("kind").Int(), inside.Type().Name() == "setIterObject"
	items := []any{}
	entry := nextEntry(inside.FieldByName("iter").Elem())
	for ; entry.IsValid() && float64(len(items)) < most; entry = entry.FieldByName("iterNext").Elem() {
		key, value := privateValue(entry, "key"), privateValue(entry, "value")
		if ofSet || kind == keys {
			value = key
		}
		if kind == entries {
			items = append(items, []any{key, value})
		} else {
			items = append(items, value)
		}
	}
	return realm.Exports{"items": items, "paired": kind == entries}
}

// nextEntry finds the entry after a cursor. It gives the zero Value at the end.
func nextEntry(cursor reflect.Value) reflect.Value {
	if !cursor.IsValid() || cursor.FieldByName("m").IsNil() {
		return reflect.Value{}
	}
	last := cursor.FieldByName("cur").Elem()
	for last.IsValid() && last.FieldByName("key").IsNil() { // deleted since it was visited
		last = last.FieldByName("iterPrev").Elem()
	}
	if last.IsValid() {
		return last.FieldByName("iterNext").Elem()
	}
	return cursor.FieldByName("m").Elem().FieldByName("iterFirst").Elem()
}
