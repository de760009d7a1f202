package language

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// installQueues works on the ends of a plain array directly. goja's shift and unshift move one property at a time,
// and its pop miscounts, so that it can later overlook a hole.
func (r *realm) installQueues() {
	const long = 16 // Shorter arrays are left to goja, which looks for their holes in the prototype.
	r.mend("Array.prototype.shift", func(call goja.FunctionCall, shift peek.Native) (first goja.Value) {
		items := peek.Items(call.This)
		if len(items) < long || items[0] == nil {
			return shift(call)
		}
		first, items[0] = items[0], nil
		peek.SetItems(call.This, items[1:])
		return first
	})
	r.mend("Array.prototype.unshift", func(call goja.FunctionCall, unshift peek.Native) goja.Value {
		items := peek.Items(call.This)
		if len(items) < long {
			return unshift(call)
		}
		items = slices.Insert(items, 0, call.Arguments...)
		peek.SetItems(call.This, items)
		return r.vm.ToValue(len(items))
	})
	r.mend("Array.prototype.pop", func(call goja.FunctionCall, pop peek.Native) (last goja.Value) {
		items := peek.Items(call.This)
		end := len(items) - 1
		if end < 0 || items[end] == nil {
			return pop(call)
		}
		last, items[end] = items[end], nil
		peek.SetItems(call.This, items[:end])
		return last
	})
	class := r.global.Get("Array").(*goja.Object)
	for name, at := range map[string][2]int{ // where the indices are among the arguments
		"copyWithin": {0, 3}, "fill": {1, 3}, "includes": {1, 2}, "indexOf": {1, 2}, "lastIndexOf": {1, 2},
		"slice": {0, 2}, "splice": {0, 2}, "toSpliced": {0, 2}, "with": {0, 1},
	} {
		MendAt(prototypeOf(class), name, func(call goja.FunctionCall, method peek.Native) goja.Value {
			if name == "splice" && peek.Items(call.This) == nil { // It may not be extensible.
				return peek.Warily(method, call)
			}
			for i := at[0]; i < min(at[1], len(call.Arguments)); i++ {
				if _, runsCode := call.Arguments[i].(*goja.Object); runsCode {
					return peek.Warily(method, call)
				}
			}
			return method(call)
		})
	}
	MendNew(class, func(args []goja.Value, newTarget *goja.Object, construct peek.Constructor) *goja.Object {
		return peek.Reserve(construct(args, newTarget))
	})
	Mend(class, func(call goja.FunctionCall, construct peek.Native) goja.Value {
		return peek.Reserve(construct(call).(*goja.Object))
	})
	r.mend("Reflect.deleteProperty", func(call goja.FunctionCall, remove peek.Native) goja.Value {
		shed(call)
		return remove(call)
	})
}

// shed takes an object and the key that is about to be deleted from it, and gives the key.
func shed(call goja.FunctionCall) goja.Value {
	key := call.Argument(1)
	if goja.IsString(key) || goja.IsNumber(key) {
		if name := key.String(); !hasLoss(name) {
			peek.Shed(call.Argument(0), unistring.NewFromString(name))
		}
	}
	return key
}

// installSort keeps sorting stable when a comparator says "equal" with -0, which goja takes for "less". It also sorts
// a copy, as V8 does, since the comparator may look at the array, or change it.
func (r *realm) installSort() {
	stable := func(call goja.FunctionCall, sort peek.Native) goja.Value {
		if compare := callable(call.Argument(0)); compare != nil {
			call.Arguments = []goja.Value{r.vm.ToValue(func(pair goja.FunctionCall) goja.Value {
				if compare(pair).ToNumber().ToFloat() < 0 {
					return r.vm.ToValue(-1)
				}
				return r.vm.ToValue(0) // goja asks only what is less.
			})}
		}
		return sort(call)
	}
	for path := range strings.FieldsSeq("Array.prototype.sort Array.prototype.toSorted Uint8Array.prototype.sort " +
		"Uint8Array.prototype.toSorted") { // All typed arrays inherit the same.
		r.mend(path, stable)
	}
	r.mend("Array.prototype.sort", func(call goja.FunctionCall, sort peek.Native) goja.Value {
		items := peek.Items(call.This)
		if len(items) < 2 || len(call.Arguments) == 0 || slices.Contains(items, nil) {
			return sort(call)
		}
		sorted := r.vm.NewArray()
		peek.SetItems(sorted, slices.Clone(items))
		sort(goja.FunctionCall{This: sorted, Arguments: call.Arguments})
		if now := peek.Items(call.This); len(now) >= len(items) && !slices.Contains(now, nil) {
			copy(now, peek.Items(sorted))
			return call.This
		}
		return r.call(r.shim("assign"), call.This, sorted)
	})
}
