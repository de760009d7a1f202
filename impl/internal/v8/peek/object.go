package peek

import (
	"iter"
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// Each kind of object starts with the struct that it embeds, so the fields of that apply to it too.
var (
	objectSelf   = find[goja.Value]("Object", "self")
	objectValues = find[map[unistring.String]goja.Value]("baseObject", "values")
	objectKeys   = find[[]unistring.String]("baseObject", "propNames")

	nativeCall      = find[Native]("nativeFuncObject", "f")
	nativeConstruct = find[Constructor]("nativeFuncObject", "construct")
	classCall       = find[Native]("templatedFuncObject", "f")
	classConstruct  = find[Constructor]("templatedFuncObject", "construct")
	functionProgram = find[pointer]("baseJsFuncObject", "prg")
	functionStrict  = find[bool]("baseJsFuncObject", "strict")

	errorStack    = find[[]goja.StackFrame]("errorObject", "stack")
	errorHasStack = find[bool]("errorObject", "stackPropAdded")
	boxValue      = find[goja.Value]("primitiveValueObject", "pValue")

	mapIteratorCursor = find[pointer]("mapIterObject", "iter")
	mapIteratorKind   = find[int]("mapIterObject", "kind")
	setIteratorCursor = find[pointer]("setIterObject", "iter")
	setIteratorKind   = find[int]("setIterObject", "kind")
	cursorMap         = find[pointer]("orderedMapIter", "m")
	cursorEntry       = find[pointer]("orderedMapIter", "cur")
	mapFirst          = find[pointer]("orderedMap", "iterFirst")
	entryKey          = find[goja.Value]("mapEntry", "key")
	entryValue        = find[goja.Value]("mapEntry", "value")
	entryPrevious     = find[pointer]("mapEntry", "iterPrev")
	entryNext         = find[pointer]("mapEntry", "iterNext")
)

// kinds names the internal slots of goja's types of object.
var kinds = map[string]string{
	"funcObject": "Function", "methodFuncObject": "Method", "arrowFuncObject": "Arrow", "classFuncObject": "Class",
	"asyncFuncObject": "AsyncFunction", "asyncMethodFuncObject": "AsyncFunction", "asyncArrowFuncObject": "AsyncFunction",
	"generatorFuncObject": "GeneratorFunction", "generatorMethodFuncObject": "GeneratorFunction",
	"nativeFuncObject": "Native", "iteratorNextFunction": "Native", "wrappedFuncObject": "Native",
	"boundFuncObject":   "Bound",
	"arrayBufferObject": "ArrayBuffer", "arrayObject": "Array", "baseObject": "Object", "dataViewObject": "DataView",
	"errorObject": "Error", "generatorObject": "Generator", "mapIterObject": "MapIterator", "mapObject": "Map",
	"primitiveValueObject": "Box", "Promise": "Promise", "proxyObject": "Proxy", "setIterObject": "SetIterator",
	"setObject": "Set", "typedArrayObject": "TypedArray", "weakMapObject": "WeakMap", "weakSetObject": "WeakSet",
}

// Native is the body of a built-in function. It throws by panicking.
type Native = func(goja.FunctionCall) goja.Value

// Constructor is what new calls in place of a Native. A plain new expression passes no newTarget.
type Constructor = func(args []goja.Value, newTarget *goja.Object) *goja.Object

// inside gives the kind of an object and the struct that implements it.
func inside(v goja.Value) (kind string, self pointer) {
	object, ok := v.(*goja.Object)
	if !ok || object == nil {
		return "", nil
	}
	inner := objectSelf.in(pointer(object))
	return kindOf(*inner), (*words)(pointer(inner))[1]
}

var kindOf = byType(func(name string) string { return kinds[name] })

// Kind says what an object is made as, whatever its prototype claims: one of the names in kinds. It gives "" for a
// primitive, and for the objects that ClassName tells apart.
func Kind(v goja.Value) string {
	kind, _ := inside(v)
	return kind
}

// scripted gives the struct of a function that is written in JavaScript, or nil.
func scripted(v goja.Value) pointer {
	switch kind, self := inside(v); kind {
	case "Function", "Method", "Arrow", "Class", "AsyncFunction", "GeneratorFunction":
		return self
	}
	return nil
}

// IsSloppy reports whether v is a function that is written in JavaScript, and not in strict mode.
func IsSloppy(v goja.Value) bool { return scripted(v) != nil && !functionStrict.of(scripted(v)) }

func native(fn goja.Value) (*Native, *Constructor) {
	kind, self := inside(fn)
	if kind == "Native" || kind == "Bound" {
		return nativeCall.in(self), nativeConstruct.in(self)
	}
	if unwrap(objectSelf.of(pointer(fn.(*goja.Object)))).Type().Name() != classCall.owner {
		panic("peek: not a built-in function")
	}
	return classCall.in(self), classConstruct.in(self)
}

// WrapCall replaces what a built-in or bound function does when it is called. It stays the same object.
func WrapCall(fn goja.Value, wrap func(original Native) Native) {
	body, _ := native(fn)
	*body = wrap(*body)
}

// WrapConstruct replaces what a built-in constructor does under new.
func WrapConstruct(fn goja.Value, wrap func(original Constructor) Constructor) {
	_, body := native(fn)
	*body = wrap(*body)
}

// ClaimStack makes the stack of a new error an empty first property. goja would otherwise format its own, and run a
// subclass's getters too early. With forget it drops goja's frames too.
func ClaimStack(err *goja.Object, forget bool) {
	_, self := inside(err)
	*errorHasStack.in(self) = true
	objectValues.of(self)["stack"] = goja.Undefined()
	*objectKeys.in(self) = slices.Insert(objectKeys.of(self), 0, "stack")
	if forget {
		*errorStack.in(self) = nil
	}
}

// Unbox gives the primitive in an object of kind Box.
func Unbox(box *goja.Object) goja.Value {
	_, self := inside(box)
	return boxValue.of(self)
}

// Remaining lists what an iterator of a Map or Set has yet to yield, without using it up. It yields the keys too if
// it is paired.
func Remaining(iterator *goja.Object) (items iter.Seq2[goja.Value, goja.Value], paired bool) {
	const keys, entries = 0, 2 // goja's iterationKind
	kind, self := inside(iterator)
	cursor, yields := mapIteratorCursor, mapIteratorKind
	if kind == "SetIterator" {
		cursor, yields = setIteratorCursor, setIteratorKind
	}
	return func(yield func(key, value goja.Value) bool) {
		for entry := entryAfter(cursor.of(self)); entry != nil; entry = entryNext.of(entry) {
			key, value := entryKey.of(entry), entryValue.of(entry)
			if kind == "SetIterator" || yields.of(self) == keys {
				value = key
			}
			if !yield(key, value) {
				return
			}
		}
	}, yields.of(self) == entries
}

func entryAfter(cursor pointer) pointer {
	if cursor == nil || cursorMap.of(cursor) == nil {
		return nil
	}
	last := cursorEntry.of(cursor)
	for last != nil && entryKey.of(last) == nil { // deleted since it was visited
		last = entryPrevious.of(last)
	}
	if last != nil {
		return entryNext.of(last)
	}
	return mapFirst.of(cursorMap.of(cursor))
}
