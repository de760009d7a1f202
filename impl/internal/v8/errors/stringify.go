package errors

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// MaxNesting is a little more than V8's stack lets a built-in descend.
const MaxNesting = 8000

// link is a step on the way to an object. The holder is what goja has of it.
type link struct {
	key            goja.Value
	object, holder *goja.Object
}

// descent follows JSON.stringify as its replacer. goja would recurse without end, and does not say where a cycle is.
type descent struct {
	*Errors
	replacer goja.Value // the script's own, if that is a function
	allowed  []string   // the script's own, if that is a list
	path     []link
	size     int // the least that the text will have
}

func (e *Errors) installStringify() {
	peek.OnFirstUse(e.global, "JSON", func() {
		peek.WrapCall(e.global.Get("JSON").(*goja.Object).Get("stringify"), func(original native) native {
			return func(call goja.FunctionCall) goja.Value { return e.stringify(call, original) }
		})
	})
}

func (e *Errors) stringify(call goja.FunctionCall, original native) goja.Value {
	d := &descent{Errors: e}
	if replacer, ok := call.Argument(1).(*goja.Object); ok && isFunction(replacer) {
		d.replacer = replacer
	} else if ok && isArray(replacer) {
		d.allow(replacer)
	} else if !isObject(call.Argument(0)) {
		return original(call)
	}
	gap := call.Argument(2)
	call.Arguments = []goja.Value{call.Argument(0), e.vm.ToValue(d.step), gap}
	wide, ok := gap.(goja.String)
	if !ok || wide.Length() == len(wide.String()) {
		return original(call)
	}
	// goja takes each byte of the gap for a character. A tab stands nowhere else in its text.
	const longestGap = 10
	call.Arguments[2], gap = e.vm.ToValue("\t"), wide.Substring(0, min(longestGap, wide.Length()))
	text := original(call)
	if goja.IsString(text) {
		return e.vm.ToValue(strings.ReplaceAll(text.String(), "\t", gap.String()))
	}
	return text
}

func boxesSymbol(obj *goja.Object) (is bool) {
	if peek.Kind(obj) == "Box" {
		_, is = peek.Unbox(obj).(*goja.Symbol)
	}
	return is
}

func isArray(obj *goja.Object) bool {
	for peek.Kind(obj) == "Proxy" {
		obj = obj.Export().(goja.Proxy).Target()
	}
	return obj != nil && obj.ClassName() == "Array"
}

func (d *descent) allow(list *goja.Object) {
	d.allowed = []string{}
	seen := map[string]bool{}
	for i := range lengthOf(list) {
		key := list.Get(d.vm.ToValue(i).String())
		box, _ := key.(*goja.Object)
		if key != nil && (goja.IsString(key) || goja.IsNumber(key) ||
			box != nil && (box.ClassName() == "String" || box.ClassName() == "Number")) {
			if name := key.String(); !seen[name] {
				seen[name], d.allowed = true, append(d.allowed, name)
			}
		}
	}
}

func (d *descent) step(call goja.FunctionCall) goja.Value {
	value := call.Argument(1)
	if d.replacer != nil {
		value = d.invoke(d.replacer, call.This, call.Arguments...)
	}
	obj, ok := value.(*goja.Object)
	if text, isText := value.(goja.String); isText {
		d.grow(text.Length())
	}
	if !ok || isFunction(obj) {
		return value
	}
	for len(d.path) > 0 && d.path[len(d.path)-1].holder != call.This {
		d.path = d.path[:len(d.path)-1]
	}
	next := link{call.Argument(0), obj, obj}
	if i := slices.IndexFunc(d.path, func(l link) bool { return l.object == obj }); i >= 0 {
		panic(d.New("TypeError", d.describeCycle(append(d.path[i:], next))))
	} else if len(d.path) == MaxNesting {
		panic(d.New("RangeError", Overflow))
	}
	switch class := obj.ClassName(); {
	case class == "Array" && peek.Kind(obj) != "Proxy":
		d.grow(2 * lengthOf(obj))
	case boxesSymbol(obj) && d.allowed == nil: // goja would take it for the symbol.
		next.holder = d.vm.NewDynamicObject(&selection{object: obj, keys: obj.Keys()})
	case d.allowed != nil && !isArray(obj) && class != "String" && class != "RawJSON" &&
		(peek.Kind(obj) != "Box" || boxesSymbol(obj)):
		next.holder = d.vm.NewDynamicObject(&selection{object: obj, keys: d.allowed})
	}
	d.path = append(d.path, next)
	return next.holder
}

func (d *descent) grow(by int) {
	if d.size += by; d.size > peek.MaxStringLength {
		panic(d.New("RangeError", "Invalid string length"))
	}
}

// selection shows goja the allowed keys of an object, in their order. goja takes no list beside a function.
type selection struct {
	goja.DynamicObject
	object *goja.Object
	keys   []string
}

func (s *selection) Keys() []string            { return s.keys }
func (s *selection) Get(key string) goja.Value { return s.object.Get(key) }

func (e *Errors) describeCycle(cycle []link) string {
	of := func(l link) string { return "object with constructor '" + e.className(l.object) + "'" }
	key := func(i int) string {
		if isArray(cycle[i-1].object) {
			return "index " + cycle[i].key.String()
		}
		return "property '" + cycle[i].key.String() + "'"
	}
	text, last := "Converting circular structure to JSON\n    --> starting at "+of(cycle[0]), len(cycle)-1
	for i := 1; i < last; i++ {
		if i <= 2 || i == last-1 {
			text += "\n    |     " + key(i) + " -> " + of(cycle[i])
		} else if i == 3 {
			text += "\n    |     ..."
		}
	}
	return text + "\n    --- " + key(last) + " closes the circle"
}
