package v8_test

import (
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
)

func logs(script, logged string) {
	h := newHost(files{"a": `export default 'A'`})
	h.script("(async () => {" + script + "})().catch((error) => log(error))")
	Expect(strings.Join(h.logged, " ")).To(Equal(logged))
}

var _ = DescribeTable("import()", logs,
	Entry("works in a script", `log((await import('a')).default)`, "A"),
	Entry("works in direct eval", `const name = 'a'; log((await eval('import(name)')).default)`, "A"),
	Entry("works in indirect eval", `log((await (0, eval)('import("a")')).default)`, "A"),
	Entry("works in Function", `log((await new Function('s', 'return import(s)')('a')).default)`, "A"),
	Entry("leaves the argument of another function called eval", `((eval) => eval('import(1)'))(log)`, "import(1)"),
	Entry("leaves methods and variables alone",
		`const $mport = (x) => x; log({import(x) { return x }}.import($mport(1)))`, "1"),
	Entry("rejects bad options",
		`await import('a', 1)`, "TypeError: The second argument to import() must be an object"),
	Entry("rejects if the specifier throws", `const p = import({toString() { throw 1 }}); log(0); await p`, "0 1"),
)

var _ = DescribeTable("a regular expression that is compiled on first use", logs,
	Entry("is a fresh object each time, with its own source", `
		const make = () => /a./gi; const first = make(); first.test('AB');
		log(first, first.lastIndex, make().lastIndex)`, "/a./gi 2 0"),
	Entry("may have a flag that goja lacks", `log(/b/d.exec('ab').indices)`, "1,2"),
)

var _ = DescribeTable("an optional chain", logs,
	Entry("skips a call with spread arguments",
		`let u; log([1, u?.(...u), u?.a(...u).b, ({}).a?.(...u), delete u?.a(...u).b, 2])`, "1,,,,true,2"),
	Entry("skips a call of a call", `let u; log([1, u?.a()(), u?.()?.(), 2])`, "1,,,2"),
	Entry("throws where a skipped chain is called", `let u; try { (u?.a)(...[log]) } catch (e) { log(e.name) }`,
		"TypeError"),
	Entry("keeps the receiver where it is called", `const o = {v: 1, a() { return this }}; log((o?.a(...[]).a)().v)`, "1"),
	Entry("skips a call of a chain in parentheses", `let u; log([1, (u?.a)?.(), (u?.a)?.(...u), 2])`, "1,,,2"),
	Entry("keeps its receiver when it skips nothing",
		`const o = {a: 1, m(b) { return this.a + b }}; log(o?.m(...[1]), o.m?.(...[2]))`, "2 3"),
)

var _ = DescribeTable("an async generator", logs,
	Entry("queues requests, and awaits what it yields and returns", `
		async function* g() { log(yield Promise.resolve(1)); return Promise.resolve(2) }
		const i = g(); log(JSON.stringify(await Promise.all([i.next(), i.next('in'), i.next()])))`,
		`in [{"value":1,"done":false},{"value":2,"done":true},{"done":true}]`),
	Entry("runs finally, and not catch, on return", `
		const i = (async function* () { try { yield } catch { log('catch') } finally { await 0; log('finally') } })();
		await i.next(); log((await i.return(Promise.resolve(3))).value)`, "finally 3"),
	Entry("passes throw and return through yield*", `
		async function* inner() { try { yield } catch (e) { yield e } finally { log('inner') } }
		async function* outer() { try { yield* inner(); log('not reached') } finally { log('outer') } }
		const i = outer(); await i.next(); log((await i.throw('x')).value, (await i.return('y')).value)`,
		"inner outer x y"),
	Entry("closes a for await loop that it is suspended in", `
		function* inner() { try { yield 1 } finally { log('closed') } }
		for await (const x of (async function* () { for await (const y of inner()) yield y })()) { log(x); break }`,
		"1 closed"),
	Entry("is a method with super, arguments and private names", `
		class A { x() { return 1 } }
		class B extends A { async* #p() { yield 3 } static async* s() { yield 4 }
			async* m() { yield super.x(); yield arguments[0]; yield* this.#p(); yield* B.s(); yield* o.async() } }
		const o = { async* async() { yield 5 } };
		for await (const x of new B().m(2)) log(x)`, "1 2 3 4 5"),
	Entry("has its name, length, source and prototypes", `
		const f = async function* (a, b) {};
		log(f.name, f.length, f, f.constructor.name, f()[Symbol.toStringTag]);
		log(Symbol.iterator in f(), f() instanceof f)`,
		"f 2 async function* (a, b) {} AsyncGeneratorFunction AsyncGenerator false true"),
	Entry("comes from its constructor", `
		log((await (async function* () {}).constructor('a', 'yield await a')(6).next()).value)`, "6"),
)
