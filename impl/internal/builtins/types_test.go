package builtins

import (
	"github.com/dop251/goja"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// withTypes evaluates an expression that may call the functions of the types binding, and gives it as JSON.
func withTypes(expression string) string {
	GinkgoHelper()
	vm := goja.New()
	r := &realm.Realm{VM: vm, Engine: v8.New(vm, release.Default())}
	for name, fn := range typesBinding(r) {
		r.Define(vm.GlobalObject(), name, fn)
	}
	value, err := vm.RunString("JSON.stringify(" + expression + ")")
	Expect(err).NotTo(HaveOccurred())
	return value.String()
}

var _ = DescribeTable("kindOf",
	func(expression, want string) {
		Expect(withTypes("kindOf(" + expression + ")")).To(Equal(`"` + want + `"`))
	},
	EntryDescription("calls %s %q"),
	Entry(nil, "1", ""),
	Entry(nil, "Object.create(Map.prototype)", "Object"),
	Entry(nil, "Object.setPrototypeOf(new Map, null)", "Map"),
	Entry(nil, "new Proxy([], {})", "Proxy"),
	Entry(nil, "[]", "Array"),
	Entry(nil, "new Set", "Set"),
	Entry(nil, "new Map().keys()", "MapIterator"),
	Entry(nil, "new Set().keys()", "SetIterator"),
	Entry(nil, "new WeakMap", "WeakMap"),
	Entry(nil, "new WeakSet", "WeakSet"),
	Entry(nil, "Promise.resolve()", "Promise"),
	Entry(nil, "new ArrayBuffer(0)", "ArrayBuffer"),
	Entry(nil, "new DataView(new ArrayBuffer(0))", "DataView"),
	Entry(nil, "new Int8Array", "TypedArray"),
	Entry(nil, "Object(1)", "Number"),
	Entry(nil, "Object(1n)", "BigInt"),
	Entry(nil, "Object(true)", "Boolean"),
	Entry(nil, "Object('')", "String"),
	Entry(nil, "Object(Symbol())", "Symbol"),
	Entry(nil, "class {}", "Function"),
	Entry(nil, "async function() {}", "AsyncFunction"),
	Entry(nil, "async () => {}", "AsyncFunction"),
	Entry(nil, "{ async f() {} }.f", "AsyncFunction"),
	Entry(nil, "function*() {}", "GeneratorFunction"),
	Entry(nil, "{ *f() {} }.f", "GeneratorFunction"),
	Entry(nil, "function*() {}()", "Generator"),
	Entry(nil, "function() { return arguments }()", "Arguments"),
)

var _ = DescribeTable("looking inside objects",
	func(expression, want string) { Expect(withTypes(expression)).To(MatchJSON(want)) },
	Entry("lists entries as pairs", "previewIterator(new Map([[1, 2]]).entries())", `{"items":[[1,2]],"paired":true}`),
	Entry("lists a Map's values", "previewIterator(new Map([[1, 2]]).values()).items", `[2]`),
	Entry("stops at the limit", "previewIterator(new Set([1, 2, 3]).values(), 2).items", `[1,2]`),
	Entry("does not advance the iterator", "(i = new Set([1, 2]).values(), previewIterator(i), [...i])", `[1,2]`),
	Entry("resumes after an entry that was deleted",
		"(s = new Set([1, 2, 3]), i = s.values(), i.next(), i.next(), s.delete(2), previewIterator(i).items)", `[3]`),
	Entry("finds nothing in a finished iterator", "(i = new Set([1]).values(), [...i], previewIterator(i).items)", `[]`),
	Entry("gives a proxy's target and handler", "proxyDetails(new Proxy([1], { a: 2 }))", `[[1],{"a":2}]`),
	Entry("gives nulls for a revoked proxy", "(p = Proxy.revocable({}, {}), p.revoke(), proxyDetails(p.proxy))",
		`[null,null]`),
	Entry("gives a promise's outcome", "promiseDetails(Promise.reject(1))", `{"state":"rejected","value":1}`),
	Entry("tells sloppy functions from strict ones and arrows",
		"[function() {}, function() { 'use strict' }, () => {}].map((f) => isSloppyFunction(f))", `[true,false,false]`),
)
