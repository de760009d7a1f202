package builtins

import (
	"math"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

func typesBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"kindOf":           unary(r, r.KindOf),
		"hasOnlyItems":     unary(r, v8.HasOnlyItems),
		"proxyDetails":     unary(r, func(value goja.Value) any { return proxyDetails(r, value) }),
		"isDetached":       func(buffer goja.ArrayBuffer) bool { return buffer.Detached() },
		"isSloppyFunction": isSloppyFunction,
		"previewIterator":  previewIterator,
		"promiseDetails":   promiseDetails,
	}
}

func isSloppyFunction(fn *goja.Object) bool { return v8.KindOf(fn) == "Function" && v8.IsSloppy(fn) }

// proxyDetails gives a proxy's target and handler, which are null once it is revoked, or undefined for other values.
func proxyDetails(r *realm.Realm, value goja.Value) any {
	object, ok := value.(*goja.Object)
	if !ok || r.KindOf(object) != "Proxy" {
		return goja.Undefined()
	}
	proxy, _ := object.Export().(goja.Proxy)
	if proxy.Target() == nil {
		return []any{nil, nil}
	}
	return []any{proxy.Target(), v8.ProxyHandler(proxy)}
}

func promiseDetails(promise *goja.Promise) realm.Exports {
	states := map[goja.PromiseState]string{
		goja.PromiseStatePending: "pending", goja.PromiseStateFulfilled: "fulfilled", goja.PromiseStateRejected: "rejected",
	}
	return realm.Exports{"state": states[promise.State()], "value": promise.Result()}
}

// previewIterator lists what a Map's or Set's iterator has yet to yield, up to an optional limit.
func previewIterator(iterator *goja.Object, limit goja.Value) realm.Exports {
	most := math.Inf(1)
	if limit != nil && goja.IsNumber(limit) {
		most = limit.ToFloat()
	}
	remaining, paired := v8.Remaining(iterator)
	items := []any{}
	for key, value := range remaining {
		if float64(len(items)) >= most {
			break
		} else if paired {
			items = append(items, []any{key, value})
		} else {
			items = append(items, value)
		}
	}
	return realm.Exports{"items": items, "paired": paired}
}
