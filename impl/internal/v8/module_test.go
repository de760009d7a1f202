package v8_test

import (
	"fmt"

	"github.com/dop251/goja"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/v8"
)

var _ = DescribeTable("a module graph",
	func(f files, logged string) { Expect(newHost(f).run()).To(Equal(logged)) },

	Entry("keeps imports live and read-only", files{
		"main": `import {n, add} from 'a'; add(); log(n); try { n = 5 } catch (e) { log(e.message) }`,
		"a":    `export let n = 1; export function add() { n++ }`,
	}, "2 Assignment to constant variable."),
	Entry("hoists functions across a cycle, and leaves let uninitialised", files{
		"main": `import 'a'; export function f() { return import.meta.url } export let late`,
		"a":    `import {f, late} from 'main'; log(f()); try { late } catch (e) { log(e.name) }`,
	}, "main ReferenceError"),
	Entry("calls an import with no this", files{
		"main": "import f from 'a'; log(f(), f?.(), f``)",
		"a":    `export default function () { return typeof this }`,
	}, "undefined undefined undefined"),
	Entry("names anonymous defaults and keeps their source", files{
		"main": `import a from 'a'; import b from 'b'; import c from 'c'; log(a.name, a, b.name, b, c.name)`,
		"a":    "export\ndefault async function * ( ) { import('x') } (log)('next')",
		"b":    `export default class extends Object { import() {} }`,
		"c":    `export default () => {}`,
	}, "next default async function * ( ) { import('x') } default class extends Object { import() {} } default"),
	Entry("exports patterns, string names and namespaces", files{
		"main": `import {"a b" as x, r, ns} from 'a'; log(x, r, ns.z)`,
		"a":    `export const {q: [r = 2], ...s} = {q: []}; export {r as "a b"}; export * as ns from 'b'`,
		"b":    `export var z = 3`,
	}, "2 2 3"),
	Entry("has no this and no arguments", files{
		"main": `log(typeof this, typeof arguments); try { (() => arguments)() } catch (e) { log(e.message) }`,
	}, "undefined undefined arguments is not defined"),
	Entry("leaves an ambiguous name out of a namespace", files{
		"main": `import * as ns from 'both'; log(Object.keys(ns))`,
		"both": `export * from 'a'; export * from 'b'; export * from 'c'`,
		"a":    `export let x, y; export default 1`, "b": `export let x`, "c": `export {y} from 'a'`,
	}, "y"),
	Entry("refuses to import an ambiguous name", files{
		"main": `import {x} from 'both'`, "both": `export * from 'a'; export * from 'b'`,
		"a": `export let x`, "b": `export let x`,
	}, "SyntaxError: The requested module 'both' contains conflicting star exports for name 'x'"),
	Entry("refuses a missing name before anything runs", files{
		"main": `import {x} from 'a'`, "a": `log('ran')`,
	}, "SyntaxError: The requested module 'a' does not provide an export named 'x'"),
	Entry("refuses a circular re-export", files{
		"main": `export {x} from 'main'`,
	}, "SyntaxError: Detected cycle while resolving name 'x' in 'main'"),
	Entry("gives a namespace that cannot be changed", files{
		"main": `import * as ns from 'main'; export let b = 1, a;
			log(Reflect.set(ns, 'b', 2), Reflect.deleteProperty(ns, 'b'), Reflect.defineProperty(ns, 'b', {value: 1}),
				Object.isSealed(ns), Object.getPrototypeOf(ns), JSON.stringify(ns), Object.keys(ns))`,
	}, `false false true true null {"b":1} a,b`),
	Entry("runs siblings while a module awaits", files{
		"main": `import 'a'; import 'b'; log('main')`, "a": `log('a1'); await 0; log('a2')`, "b": `log('b')`,
	}, "a1 b a2 main"),
	Entry("closes the iterator of a labelled top-level for await", files{
		"main": `async function* g() { try { yield 1; yield 2; yield 3 } finally { await 0; log('closed') } }
			outer: for await (var x of g()) { for await (const y of [x]) { if (y == 1) continue outer; break outer } }
			log(x)`,
	}, "closed 2"),
	Entry("throws the same error again without running twice", files{
		"main": `const fail = () => import('a').catch((e) => e); log(await fail() === await fail())`,
		"a":    `log('once'); await 0; throw new Error`,
	}, "once true"),
)

var _ = Describe("a module record", func() {
	It("evaluates a chain of 2,000 imports", func() {
		f := files{"main": `import {n} from '1'; log(n)`, "2000": `export const n = await 1`}
		for i := 1; i < 2000; i++ {
			f[fmt.Sprint(i)] = fmt.Sprintf(`import {n as m} from '%d'; export const n = m + 1`, i+1)
		}
		Expect(newHost(f).run()).To(Equal("2000"))
	})

	It("tells where an await never ended", func() {
		h := newHost(files{"main": `import 'a'; await 0`, "a": `await 0; await new Promise(() => {})`})
		h.run()
		Expect(h.load("main").Status()).To(Equal(v8.EvaluatingAsync))
		Expect(h.load("main").IsGraphAsync()).To(BeTrue())
		Expect(h.load("main").Stalled()).To(ConsistOf(v8.Stall{Program: h.load("a").Program(), Offset: 9}))
	})

	It("lets the host set a synthetic module's exports in turn, and later", func() {
		h := newHost(files{"main": `import 'a'; import {x} from 'host'; export {x}; log(x)`, "a": `log('a')`})
		h.modules["host"] = h.engine.NewSyntheticModule("host", []string{"x"}, func(m *v8.Module) error {
			m.SetExport("x", h.vm.ToValue(len(h.logged)))
			return nil
		})
		Expect(h.run()).To(Equal("a 1"))
		h.modules["host"].SetExport("x", h.vm.ToValue("later"))
		Expect(h.load("main").Namespace().Get("x").String()).To(Equal("later"))
	})

	It("evaluates synchronously, and has a facade with __esModule", func() {
		h := newHost(files{"a": `export default 1`, "b": `throw 7`})
		Expect(h.instantiate("a").EvaluateSync()).To(BeNil())
		facade := h.load("a").Facade().Namespace()
		Expect(facade.Keys()).To(Equal([]string{"__esModule", "default"}))
		Expect(v8.DisguiseOf(facade)).To(Equal("Module"))
		Expect(v8.DisguiseOf(goja.Null())).To(BeEmpty())
		Expect(h.instantiate("b").EvaluateSync().ToInteger()).To(BeEquivalentTo(7))
		Expect(h.load("b").Status()).To(Equal(v8.Errored))
	})
})

var _ = Describe("Instantiate", func() {
	It("keeps, after a missing export, the earlier modules that do not depend on the faulty one", func() {
		h := newHost(files{
			"main":  `import 'sound'; import 'cycle'; import 'faulty'; import 'later'`,
			"cycle": `import 'back'`, "back": `import 'main'`, "faulty": `import {absent} from 'sound'`,
		})
		Expect(h.load("main").Instantiate()).To(BeAssignableToTypeOf(&v8.LinkError{}))
		var instantiated []string
		for name, module := range h.modules {
			if module.Status() == v8.Linked {
				instantiated = append(instantiated, name)
			}
		}
		Expect(instantiated).To(ConsistOf("sound"))
	})

	It("changes nothing if a module lacks its dependencies", func() {
		h := newHost(files{"main": `import 'sound'; import 'cut'`, "cut": `import 'sound'`})
		main := h.load("main")
		h.load("cut").Link(nil)
		Expect(main.Instantiate()).To(MatchError("the requests of cut are not linked"))
		Expect(h.load("sound").Status()).To(Equal(v8.Unlinked))
	})
})
