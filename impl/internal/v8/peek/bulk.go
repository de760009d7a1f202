package peek

import (
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

var (
	objectExtensible = find[bool]("baseObject", "extensible")
	objectSortedKeys = find[int]("baseObject", "lastSortedPropLen")
	objectIndexKeys  = find[int]("baseObject", "idxPropCount")

	arrayItems     = find[[]goja.Value]("arrayObject", "values")
	arrayLength    = find[uint32]("arrayObject", "length")
	arrayFilled    = find[int]("arrayObject", "objCount")
	arraySpecial   = find[int]("arrayObject", "propValueCount")
	arrayLengthKey = find[struct{}]("arrayObject", "lengthProp")
	isWritable     = find[bool]("valueProperty", "writable")
	propertyValue  = find[goja.Value]("valueProperty", "value")
	propertyGetter = find[*goja.Object]("valueProperty", "getterFunc")
)

// Items gives the items of an array whose properties are all plain, or nil. A hole is nil.
func Items(v goja.Value) []goja.Value {
	kind, self := inside(v)
	if kind != "Array" || arraySpecial.of(self) > 0 || int(arrayLength.of(self)) != len(arrayItems.of(self)) ||
		!objectExtensible.of(self) || !isWritable.of(pointer(arrayLengthKey.in(self))) {
		return nil
	}
	return arrayItems.of(self)
}

// HasOnlyItems reports whether v is an array or typed array with no named property but an array's length.
func HasOnlyItems(v goja.Value) bool {
	kind, self := inside(v)
	return kind == "Array" && len(objectKeys.of(self)) == 1 || kind == "TypedArray" && len(objectKeys.of(self)) == 0
}

// SetItems replaces what Items gave. The two differ only by items that are no holes.
func SetItems(array goja.Value, items []goja.Value) {
	_, self := inside(array)
	*arrayFilled.in(self) += len(items) - len(arrayItems.of(self))
	*arrayItems.in(self), *arrayLength.in(self) = items, uint32(len(items))
}

// Warily keeps goja from its shortcuts for an array during a call. They take the length to be what it was at the start.
func Warily(method Native, call goja.FunctionCall) goja.Value {
	if kind, self := inside(call.This); kind == "Array" {
		*arraySpecial.in(self)++
		defer func() { *arraySpecial.in(self)-- }()
	}
	return method(call)
}

// Reserve gives a new array room for all its items. goja would keep them in a sorted list if one far from the start
// came first, so that filling it from the end took quadratic time.
func Reserve(array *goja.Object) *goja.Object {
	const short, long = 4096, 1 << 24
	if kind, self := inside(array); kind == "Array" && len(arrayItems.of(self)) == 0 {
		if length := arrayLength.of(self); length > short && length <= long {
			*arrayItems.in(self) = make([]goja.Value, length)
		}
	}
	return array
}

// Shed deletes a plain property of a large ordinary object, or else does nothing. goja searches the keys from the
// first and then moves all that follow; this works from the nearer end.
func Shed(v goja.Value, key unistring.String) {
	const large = 64
	kind, self := inside(v)
	if kind != "Object" || len(objectKeys.of(self)) < large {
		return
	}
	keys, value := objectKeys.of(self), objectValues.of(self)[key]
	// goja marks the spare room of keys that a loop is going through.
	borrowed := cap(keys) > len(keys) && keys[:cap(keys)][cap(keys)-1] != ""
	if value == nil || borrowed || isProperty(value) {
		return
	}
	i := 0
	for keys[i] != key && keys[len(keys)-1-i] != key {
		i++
	}
	if keys[i] == key {
		copy(keys[1:], keys[:i])
		keys = keys[1:]
	} else {
		i = len(keys) - 1 - i
		keys = slices.Delete(keys, i, i+1)
	}
	*objectKeys.in(self) = keys
	delete(objectValues.of(self), key)
	for _, count := range [...]*int{objectSortedKeys.in(self), objectIndexKeys.in(self)} {
		if i < *count {
			*count--
		}
	}
}

// Length gives an array's length, or the number in an ordinary object's own, or 0. It runs no script.
func Length(v goja.Value) float64 {
	switch kind, self := inside(v); {
	case kind == "Object" && objectValues.of(self)["length"] != nil && goja.IsNumber(objectValues.of(self)["length"]):
		return objectValues.of(self)["length"].ToFloat()
	case kind == "Array":
		return float64(arrayLength.of(self))
	case kind == "" && self != nil && v.(*goja.Object).ClassName() == "Array":
		return v.(*goja.Object).Get("length").ToFloat()
	}
	return 0
}
