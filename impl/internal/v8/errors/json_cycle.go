package errors

import (
	"slices"

	"github.com/dop251/goja"
)

// link is a step on the way to an object.
type link struct {
	key    string
	object *goja.Object
}

// describeCycle gives the lines that V8 adds to circularMessage.
func describeCycle(root goja.Value) string {
	cycle := findCycle(nil, "", root, map[*goja.Object]bool{})
	if cycle == nil {
		return ""
	}
	of := func(l link) string {
		class, _ := l.object.Get("constructor").(*goja.Object)
		if class == nil {
			return "object with constructor 'Object'"
		}
		return "object with constructor '" + textOf(class, "name") + "'"
	}
	text, last := "\n    --> starting at "+of(cycle[0]), len(cycle)-1
	for i := 1; i < last; i++ {
		if i <= 2 || i == last-1 {
			text += "\n    |     " + cycle[i].key + " -> " + of(cycle[i])
		} else if i == 3 {
			text += "\n    |     ..."
		}
	}
	return text + "\n    --- " + cycle[last].key + " closes the circle"
}

// findCycle gives the first chain of properties that returns to its first object.
func findCycle(chain []link, key string, v goja.Value, seen map[*goja.Object]bool) []link {
	obj, ok := v.(*goja.Object)
	if !ok || isFunction(obj) || isFunction(obj.Get("toJSON")) {
		return nil
	}
	if i := slices.IndexFunc(chain, func(l link) bool { return l.object == obj }); i >= 0 {
		return append(chain[i:], link{key, obj})
	}
	if seen[obj] {
		return nil
	}
	seen[obj], chain = true, append(chain, link{key, obj})
	for _, name := range obj.Keys() {
		key := "property '" + name + "'"
		if obj.ClassName() == "Array" {
			key = "index " + name
		}
		if cycle := findCycle(chain, key, obj.Get(name), seen); cycle != nil {
			return cycle
		}
	}
	return nil
}
