package errors

import (
	"cmp"
	"iter"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// This file describes values as V8 does in messages and stacks: without running any of a script's code.

// chain lists an object and its prototypes, up to the first Proxy.
func chain(obj *goja.Object) iter.Seq[*goja.Object] {
	return func(yield func(*goja.Object) bool) {
		for obj != nil && peek.Kind(obj) != "Proxy" && yield(obj) {
			obj = obj.Prototype()
		}
	}
}

// own gives the descriptor of an own property, or nil.
func (e *Errors) own(obj *goja.Object, key goja.Value) *goja.Object {
	descriptor, _ := e.describe(goja.FunctionCall{Arguments: []goja.Value{obj, key}}).(*goja.Object)
	if descriptor != nil {
		_ = descriptor.SetPrototype(nil) // It is new.
	}
	return descriptor
}

// property gives the descriptor of an own or inherited property, or nil.
func (e *Errors) property(obj *goja.Object, key goja.Value) *goja.Object {
	for holder := range chain(obj) {
		if descriptor := e.own(holder, key); descriptor != nil {
			return descriptor
		}
	}
	return nil
}

// ownData gives the value of an own property, which is nil for an accessor, and reports whether there is one.
func (e *Errors) ownData(obj *goja.Object, key any) (goja.Value, bool) {
	if name, ok := key.(string); ok && peek.Data(obj, name) != nil { // It is much quicker than a descriptor.
		return peek.Data(obj, name), true
	} else if descriptor := e.own(obj, e.vm.ToValue(key)); descriptor != nil {
		return descriptor.Get("value"), true
	}
	return nil, false
}

// data gives the value of an own or inherited data property, or nil.
func (e *Errors) data(obj *goja.Object, key any) goja.Value {
	for holder := range chain(obj) {
		if value, ok := e.ownData(holder, key); ok {
			return value
		}
	}
	return nil
}

// text gives a data property that is a string, or "".
func (e *Errors) text(v goja.Value, key any) string {
	obj, _ := v.(*goja.Object)
	if value := e.data(obj, key); value != nil && goja.IsString(value) {
		return value.String()
	}
	return ""
}

// className gives the name of an object's constructor, or else its tag.
func (e *Errors) className(obj *goja.Object) string {
	if peek.Kind(obj) == "Proxy" {
		return cmp.Or(DisguiseOf(obj), "Proxy")
	}
	for holder := range chain(obj.Prototype()) {
		class, _ := e.ownData(holder, "constructor")
		if name := e.text(class, "name"); name != "" && name != "Object" {
			return name
		}
	}
	return cmp.Or(e.text(obj, goja.SymToStringTag), "Object")
}

// Disguise says that a Proxy stands for what V8 has as another kind of object: a "Module" namespace, or an "Object".
func Disguise(proxy *goja.Object, kind string) { peek.SetNote(proxy, kind) }

// DisguiseOf gives the kind that Disguise was given for v, or "".
func DisguiseOf(v goja.Value) string { return peek.Note[string](v) }

// IsNamespace reports whether v is the namespace of a module, of which V8 speaks in other words.
func IsNamespace(v goja.Value) bool { return DisguiseOf(v) == "Module" }

// show writes a value.
func (e *Errors) show(v goja.Value) string {
	const longest, head, tail = 128, 111, 2
	obj, ok := v.(*goja.Object)
	switch symbol, _ := v.(*goja.Symbol); {
	case symbol != nil:
		return "Symbol(" + symbol.String() + ")"
	case !ok:
		return v.String()
	case peek.Kind(obj) == "Proxy":
		return e.show(peek.ToValue(e.vm, obj.Export().(goja.Proxy).Target()))
	case isFunction(obj):
		source := []rune(e.source(goja.FunctionCall{This: obj}).String())
		if len(source) > longest {
			return string(source[:head]) + "...<omitted>..." + string(source[len(source)-tail:])
		}
		return string(source)
	case IsError(obj) && e.text(obj, "message") != "":
		return e.text(obj, "name") + ": " + e.text(obj, "message")
	case IsError(obj):
		return e.text(obj, "name")
	}
	if name := e.text(e.data(obj, "constructor"), "name"); name != "" && e.data(obj, "toString") == e.objectText {
		return "#<" + name + ">"
	}
	return "[object " + cmp.Or(e.text(obj, goja.SymToStringTag), obj.ClassName()) + "]"
}

// typed writes the type of a value, and the value too where that is short.
func (e *Errors) typed(v goja.Value) string {
	switch kind := typeOf(v); {
	case kind == "string":
		return `string "` + v.String() + `"`
	case kind == "number" || kind == "boolean" || goja.IsNull(v):
		return kind + " " + v.String()
	default:
		return kind
	}
}

func typeOf(v goja.Value) string {
	switch _, symbol := v.(*goja.Symbol); {
	case isFunction(v):
		return "function"
	case isObject(v) || goja.IsNull(v):
		return "object"
	case goja.IsUndefined(v):
		return "undefined"
	case goja.IsString(v):
		return "string"
	case goja.IsNumber(v):
		return "number"
	case goja.IsBigInt(v):
		return "bigint"
	case symbol:
		return "symbol"
	}
	return "boolean"
}

func isObject(v goja.Value) bool {
	_, ok := v.(*goja.Object)
	return ok
}

func isNothing(v goja.Value) bool { return goja.IsUndefined(v) || goja.IsNull(v) }
