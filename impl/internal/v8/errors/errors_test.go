package errors_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/dop251/goja"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8"
	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

func TestErrors(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "errors")
}

// realm is an engine whose scripts are all called "a.js".
type realm struct {
	*v8.Engine
	vm *goja.Runtime
}

func newRealm() realm {
	vm := goja.New()
	return realm{v8.New(vm, release.Default()), vm}
}

func (r realm) run(text string) (goja.Value, error) {
	GinkgoHelper()
	program, err := lower.Script(parse.Source{Name: "a.js", Text: text})
	Expect(err).NotTo(HaveOccurred())
	return r.Run(program)
}

func (r realm) value(text string) string {
	GinkgoHelper()
	value, err := r.run(text)
	Expect(err).NotTo(HaveOccurred())
	return value.String()
}

func (r realm) thrown(text string) goja.Value {
	GinkgoHelper()
	_, err := r.run(text)
	thrown, ok := errors.AsType[*goja.Exception](err)
	Expect(ok).To(BeTrue())
	return thrown.Value()
}

func (r realm) stack(text string) string {
	GinkgoHelper()
	return r.thrown(text).(*goja.Object).Get("stack").String()
}

var _ = Describe("an error that goja raises", func() {
	DescribeTable("gets V8's words and column",
		func(text, want string) { Expect(newRealm().stack(text)).To(Equal(want)) },
		Entry("when it reads from null", "const a = null; a.b",
			"TypeError: Cannot read properties of null (reading 'b')\n    at a.js:1:19"),
		Entry("when it calls a method of undefined", "let a; a.b()",
			"TypeError: Cannot read properties of undefined (reading 'b')\n    at a.js:1:10"),
		Entry("when it writes to undefined", "let a; a.b = 1",
			"TypeError: Cannot set properties of undefined (setting 'b')\n    at a.js:1:12"),
		Entry("when wide space stands before the operator", "let a; (a.b)\u00a0/* ) */= 1",
			"TypeError: Cannot set properties of undefined (setting 'b')\n    at a.js:1:21"),
		Entry("when it calls a missing method", "const a = {}; a.b(1)",
			"TypeError: a.b is not a function\n    at a.js:1:17"),
		Entry("when it reads a variable too early", "a; let a",
			"ReferenceError: Cannot access 'a' before initialization\n    at a.js:1:1"),
		Entry("when it stands after an empty case", "switch (1) { case 0: case 1: [].b() }",
			"TypeError: [].b is not a function\n    at a.js:1:33"),
	)

	It("is worded from its own script when a later one has the same name", func() {
		r := newRealm()
		r.value("function first() { first.absent() }")
		Expect(r.stack("\nfirst()")).To(Equal(
			"TypeError: first.absent is not a function\n    at first (a.js:1:26)\n    at a.js:2:1"))
	})
})

var _ = DescribeTable("an error that a script makes",
	func(text, want string) { Expect(newRealm().value(text)).To(Equal(want)) },
	Entry("keeps a message that happens to be goja's",
		"try { throw new TypeError('Malformed URI') } catch (e) { e.message }", "Malformed URI"),
	Entry("shares its class with goja's own errors",
		"try { null.a } catch (e) { e.constructor === TypeError && e instanceof Error }", "true"),
	Entry("has no frame for a constructor called without new", "Error('a').stack", "Error: a\n    at a.js:1:1"),
	Entry("does not run a subclass's getters before it is built",
		"class E extends Error { #n = 'N'; get name() { return this.#n } }; new E('a').stack",
		"N: a\n    at a.js:1:68"),
	Entry("drops the frames above a function that was renamed",
		"function f() { const o = {}; Error.captureStackTrace(o, f); return o.stack }\n"+
			"Object.defineProperty(f, 'name', { value: 'g' }); f()", "Error\n    at a.js:2:51"),
	Entry("shows nothing of where its stack is kept",
		"const o = {}; Error.captureStackTrace(o); `${Reflect.ownKeys(o)} ${Reflect.ownKeys(Error('a'))}`",
		"stack stack,message"),
	Entry("may be a revoked proxy",
		"const p = Proxy.revocable({}, {}); p.revoke(); try { throw p.proxy } catch (e) { e === p.proxy }", "true"),
	Entry("may be read inside prepareStackTrace",
		"Error.prepareStackTrace = (e) => `<${e.stack}>`; new Error('a').stack", "<Error: a\n    at a.js:1:50>"),
)

var _ = Describe("runaway recursion", func() {
	const recurse = "function f() { f() }\n"

	DescribeTable("can be caught",
		func(text string) {
			r := newRealm()
			r.value(recurse + text)
			Expect(r.value("`${seen}`")).To(Equal("RangeError: Maximum call stack size exceeded"))
		},
		Entry("in a script", "try { f() } catch (e) { seen = e }"),
		Entry("after an await", "(async () => { await 0; try { f() } catch (e) { seen = e } })()"),
		Entry("in a reaction", "Promise.resolve().then(f).catch((e) => { seen = e })"),
	)

	It("does not turn an interrupt under the guard into an exception", func() {
		r := newRealm()
		Expect(r.vm.Set("stop", func() { r.vm.Interrupt("stop") })).To(Succeed())
		_, err := r.run("try { stop(); for (;;); } catch {}")
		Expect(err).To(BeAssignableToTypeOf(&goja.InterruptedError{}))
	})
})

var _ = Describe("the arrow", func() {
	DescribeTable("points",
		func(text, want string) {
			r := newRealm()
			Expect(r.Errors.Arrow(r.thrown(text), true)).To(Equal(want))
		},
		Entry("at the throw of a primitive", "1;\r\n\tthrow 1\r\n", "a.js:2\n\tthrow 1\n\t^\n"),
		Entry("past wide characters", "'😀'; nope", "a.js:1\n'😀'; nope\n      ^\n"),
		Entry("into malformed JSON", "JSON.parse('[1 2]')", "<anonymous_script>:1\n[1 2]\n   ^\n"),
	)

	It("heads the stack of a syntax error, and so is not given again", func() {
		r := newRealm()
		_, err := lower.Script(parse.Source{Name: "b.js", Text: "let one two"})
		failure, _ := errors.AsType[*parse.Error](err)
		thrown := r.Errors.Syntax(failure)
		Expect(thrown.Get("stack").String()).
			To(Equal("b.js:1\nlet one two\n        ^^^\n\nSyntaxError: Unexpected identifier 'two'"))
		Expect(r.Errors.Arrow(thrown, true)).To(BeEmpty())
	})
})

var _ = Describe("JSONMessage", func() {
	It("finds a fault in exactly the texts that are not JSON", func() {
		e := newRealm().Errors
		pieces := rapid.SampledFrom(strings.Fields(`{ } [ ] , : " "a" "a": \ \u 0 12 - . e true nul é`))
		texts := rapid.SliceOfN(pieces, 0, 7)
		for seed := range 20000 {
			text := strings.Join(texts.Example(seed), "")
			accepted := e.JSONMessage(text) == ""
			Expect(accepted).To(Equal(json.Valid([]byte(text))), text)
		}
	})
})

func BenchmarkStack(b *testing.B) {
	vm := goja.New()
	const text = "var o = { f: (n) => n ? o.f(n - 1) : new Error('a') }; o.f(10).stack"
	program, _ := lower.Script(parse.Source{Name: "a.js", Text: text})
	e := v8.New(vm, release.Default())
	for b.Loop() {
		if _, err := e.Run(program); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkThrow(b *testing.B) {
	const text = "function f(n) { if (n) f(n - 1); else throw new Error('a') }\n" +
		"for (let i = 0; i < 100; i++) try { f(5) } catch {}"
	program, _ := lower.Script(parse.Source{Name: "a.js", Text: text})
	e := v8.New(goja.New(), release.Default())
	for b.Loop() {
		if _, err := e.Run(program); err != nil {
			b.Fatal(err)
		}
	}
}
