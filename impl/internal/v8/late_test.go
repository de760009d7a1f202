package v8_test

import (
	"runtime"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// padded makes every body long enough to be deferred.
func padded(text string) parse.Source {
	text = strings.ReplaceAll(text, "{~", "{ /*"+strings.Repeat(" ", 60)+"*/")
	return parse.Source{Name: "a.js", Text: text, Release: release.Default(), Late: true}
}

func resultOf(program *v8.Program) string {
	GinkgoHelper()
	vm := goja.New()
	engine := v8.New(vm, release.Default())
	body, err := engine.Run(program)
	Expect(err).NotTo(HaveOccurred())
	var result goja.Value
	Expect(engine.Enter(func() { result = body.Export().(v8.Native)(goja.FunctionCall{}) })).To(Succeed())
	return result.String()
}

var _ = DescribeTable("a function that is compiled at its first call does what it would have done",
	func(text string) {
		src := padded(text)
		tree, err := parse.Parse(src, parse.Goal{Kind: parse.Function, Defer: true})
		Expect(err).NotTo(HaveOccurred())
		Expect(tree.Deferred).NotTo(BeEmpty())
		late, err := v8.CompileFunction(src, nil)
		Expect(err).NotTo(HaveOccurred())
		src.Late = false
		early, err := v8.CompileFunction(src, nil)
		Expect(err).NotTo(HaveOccurred())
		want := resultOf(early)
		var runtimes sync.WaitGroup
		for range 3 {
			runtimes.Go(func() {
				defer GinkgoRecover()
				Expect(resultOf(late)).To(Equal(want))
			})
		}
		runtimes.Wait()
	},
	Entry("with outer variables", `var a, b = 1; let c = 2; const d = 3
		function f(x) {~ b++; c += d; [a] = [String(a) + x]; a ??= 9; for (c of [c + 1]); return [a, b, c, d] }
		return [f(1), f(2), a, b, c]`),
	Entry("through scopes within and without", `let a = 1, all = []
		for (let i = 0; i < 2; i++) { const b = i * 10; try { throw 5 } catch (e) { all.push(function (p) {~
			let own = 7; { let inner = 8; const g = () => {~ return [a++, b, e, i, p, own++, inner] }; return [g(), g()] } }) } }
		return all.map((f) => f(3)).join('|')`),
	Entry("with a variable that is not there yet", `var v
		function f() {~ try { return [v ||= typeof v, l] } catch (e) { return e.message } }
		const before = f(); let l = 1; return [before, f()]`),
	Entry("assigning a constant",
		`const c = 1; function f() {~ try { c = 2 } catch (e) { return e.message } } return [f(), c]`),
	Entry("assigning an outer function's own name",
		`const f = function g() {~ const h = () => {~ g = 1 }; h(); return typeof g }
		return f()`),
	Entry("beside a variable that eval adds", `var a = 'outer'
		function f() { const g = () => {~ return a }; const before = g(); eval('var a = "inner"'); return [before, g()] }
		return f()`),
	Entry("inside with", `var a = 1, f; with ({ a: 2 }) f = () => {~ return a }; return f()`),
	Entry("with a default that a variable of the body would hide", `let x = 'outer'
		function f(a = x, b = () => x) {~ var x = 'inner'; return [a, b(), x] } return f()`),
	Entry("with its arguments and receiver",
		`function f(a, b) {~ a = 5; return [arguments.length, arguments[0], b, this.n] }
		function g(a) {~ 'use strict'; return [typeof this, arguments.length] }
		return [f.call({ n: 1 }, 1), f.call({ n: 2 }, 1, 2, 3), g(1, 2, 3)]`),
	Entry("in its properties", `function f(a, b, c = 1, d) {~ } const g = async ([a]) => {~ }, o = { set s(v) {~ } }
		return [f.length, f.name, f, g.length, g.name, g, Object.getOwnPropertyDescriptor(o, 's').set.length]`),
	Entry("as a constructor", `function F(a) {~ this.a = [a, new.target === F] } return new F(1).a`),
	Entry("as a generator", `let n = 1; function* g(a = n++) {~ yield a; yield n } const made = g(); return [n, ...made]`),
	Entry("as an async function", `let n = 1; async function f() {~ n++; await 0; n++ } f(); return n`),
	Entry("as a method", `class A { m() {~ return 'a' } static s() {~ return A.name } }
		class B extends A { #p = 1; f = () => {~ return this.#p }
			m() {~ return super.m() + B.s() } get g() {~ return this.#p } }
		const b = new B(); return [b.m(), b.f(), b.g]`),
	Entry("with a class inside", `let a = 1; function f() {~
		class C { #p = a++; static s = a++; constructor() { this.v = [this.#p, a++] } }
			return [new C().v, C.s] } return [f(), a]`),
	Entry("with a function in a block",
		`function g() { return 1 } function f() {~ { function g() { return 2 } } return g() } return f()`),
	Entry("with a template's identity", `const tag = (s) => s; function f() {~ return tag`+"`a`"+` } return f() === f()`),
	Entry("if only eval names it", `function f() {~ return 1 } function g() {~ return eval('f()') } return g()`),
	Entry("if only a default value names it", `function f() {~ return 1 } function g(a = f) {~ var f; return a() }
		return g()`),
	Entry("if nothing names it, before a string", `function f() {~ } 'use strict'
		return (function () { return !this })()`),
	Entry("if it is named arguments", `function arguments() {~ } return typeof arguments`),
	Entry("in a stack",
		`const o = { m() {~ return inner() } }, inner = () => {~ try { o.a.b } catch (e) { return e.stack } }
		return o.m()`),
)

var _ = It("leaves out a function of a module that nothing can reach", func() {
	tree, err := parse.Parse(padded(`function unused() {} function used() {} export function exported() {}
		export default function () {} { let unused; unused } used()`), parse.Goal{Kind: parse.Module, Defer: true})
	Expect(err).NotTo(HaveOccurred())
	var names []string
	for _, node := range tree.Wrapper.Body.List {
		parse.DeclaredNames(node, func(id *ast.Identifier) { names = append(names, id.Name.String()) })
	}
	Expect(names).To(Equal([]string{"used", "exported", "default"}))
})

var _ = DescribeTable("a program that comes from an image does what it would have done",
	func(text string) {
		src := padded(text)
		src.Name = "node:own" // Other code has instructions of ours.
		compiled, err := v8.CompileOwn(src, nil)
		Expect(err).NotTo(HaveOccurred())
		name, image, err := compiled.Image()
		Expect(err).NotTo(HaveOccurred())
		v8.UseSnapshot(fstest.MapFS{name: {Data: image}})
		DeferCleanup(func() { v8.UseSnapshot(nil) })
		// A repeated parameter shows that only other text is compiled.
		Expect(v8.CompileOwn(padded(text+" "), []string{"a", "a"})).Error().To(HaveOccurred())
		Expect(v8.CompileOwn(src, []string{"a", "a"})).NotTo(BeNil())
		thawed, err := v8.CompileOwn(src, nil)
		Expect(err).NotTo(HaveOccurred())
		runtime.GC()
		Expect(resultOf(thawed)).To(Equal(resultOf(compiled)))
	},
	Entry("with literals",
		"'use strict'; return [1 / -0, 1.5, 2n ** 70n, 'é\\u{1f600}', /a+/.exec('baa'), String.raw`\\n`]"),
	Entry("with a generator", `'use strict'; function* g(a) {~ yield a; yield* [2, 3] } return [...g(1)]`),
	Entry("with a class", `'use strict'; class A { #p = 1; static s = 2; m() {~ return this.#p + A.s } }
		return [new A().m(), A.prototype.m]`),
	Entry("in a stack", `'use strict'; function f(o) {~ try { o.a.b } catch (e) { return e.stack } } return f({})`),
)

var _ = It("makes no image of a program that looks up its variables by name", func() {
	program, err := v8.CompileOwn(padded("var a; eval('a')"), nil)
	Expect(err).NotTo(HaveOccurred())
	_, _, err = program.Image()
	Expect(err).To(MatchError(ContainSubstring("holds a map")))
})

var _ = It("raises the early errors of a function that is never called", func() {
	_, err := v8.CompileFunction(padded("function f() {~ let a, a }"), nil)
	Expect(err).To(MatchError("Identifier 'a' has already been declared"))
})
