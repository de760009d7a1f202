package peek

import (
	"reflect"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// A note lies among an object's values, under a key that no script can spell and that the object does not list.
// A WeakMap would do, but an entry of goja's costs more than the rest of an error.
const noteKey = "\xffnote"

type note struct {
	goja.Value
	content any
}

// hasValues reports whether an object starts with the struct that has them. Only dynamic ones do not.
var hasValues = byType(func(name string) bool {
	t := typeNamed(name)
	for t != nil && t.Kind() == reflect.Struct && t.Name() != objectValues.owner {
		t = t.Field(0).Type
	}
	return t != nil && t.Kind() == reflect.Struct
})

var isProperty = byType(func(name string) bool { return name == propertyValue.owner })

func valuesOf(v goja.Value) map[unistring.String]goja.Value {
	if object, _ := v.(*goja.Object); object != nil {
		if self := objectSelf.in(pointer(object)); hasValues(*self) {
			return objectValues.of((*words)(pointer(self))[1])
		}
	}
	return nil
}

// Data gives the value of an own data property, or nil, as it does for one that goja has not made yet.
func Data(object *goja.Object, name string) goja.Value {
	value := valuesOf(object)[unistring.NewFromString(name)]
	if value != nil && isProperty(value) {
		return propertyValue.of((*words)(pointer(&value))[1])
	}
	return value
}

// SetNote keeps something with an object, where no script can see it. An object has one note, and a dynamic one none.
func SetNote(object *goja.Object, content any) {
	if values := valuesOf(object); values != nil {
		values[noteKey] = &note{goja.Undefined(), content}
	}
}

// Note gives what SetNote kept with v if that is a T, and else the zero value.
func Note[T any](v goja.Value) (content T) {
	if n, ok := valuesOf(v)[noteKey].(*note); ok {
		content, _ = n.content.(T)
	}
	return content
}
