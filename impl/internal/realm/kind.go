package realm

import (
	"cmp"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8"
)

// KindOf names the internal slots of a value, whatever its prototype claims. It gives "" for a primitive.
func (r *Realm) KindOf(value goja.Value) string {
	object, ok := value.(*goja.Object)
	if !ok {
		return ""
	}
	switch kind := v8.KindOf(object); kind {
	case "Proxy":
		if object == r.ProcessEnv {
			return "Object"
		}
		return cmp.Or(v8.DisguiseOf(object), kind)
	case "Box":
		return boxKind(v8.Unbox(object))
	case "ArrayBuffer", "AsyncFunction", "DataView", "Generator", "GeneratorFunction", "Map", "MapIterator", "Promise",
		"Set", "SetIterator", "TypedArray", "WeakMap", "WeakSet":
		return kind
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
