package gonode_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/dop251/goja"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/gonode"
)

type tenantKey struct{}

const sleeper = "const sleep = (ms) => new Promise((done) => setTimeout(done, ms));"

var _ = Describe("the event loop", func() {
	It("gets its turn from calls that return at once", func() {
		next := eval(hosting(nil), "let n = 0; () => { setImmediate(() => n++); return n }")
		for i := range 100 {
			Expect(as[int](must(next.Call(ctx, "")))).To(Equal(i))
		}
	})

	It("runs ticks, jobs and immediates in Node's order", func() {
		node := hosting(nil)
		eval(node, `const seen = []; setImmediate(() => seen.push('immediate'));
			Promise.resolve().then(() => { seen.push('job'); process.nextTick(() => seen.push('late tick')) });
			process.nextTick(() => seen.push('tick'))`)
		Expect(as[[]string](eval(node, "seen"))).To(Equal([]string{"tick", "job", "late tick", "immediate"}))
	})

	It("fires timers that have come due", func() {
		fired := eval(hosting(nil), "let fired = false; setTimeout(() => fired = true, 5); () => fired")
		Eventually(func() bool { return as[bool](must(fired.Call(ctx, ""))) }).Should(BeTrue())
	})

	It("has written to a stream by the time that a call returns", func() {
		log := filepath.Join(GinkgoT().TempDir(), "log")
		node := start(gonode.Options{AllowWrites: true, Args: []string{log}})
		write := eval(node, "const out = require('fs').createWriteStream(process.argv[2]); (line) => { out.write(line) }")
		for range 50 {
			must(write.Call(ctx, "", "line\n"))
		}
		node.Close()
		Expect(os.ReadFile(log)).To(BeEquivalentTo(strings.Repeat("line\n", 50)))
	})

	It("lets a call return though work never ends", func() {
		node := hosting(nil)
		eval(node, "(function a() { setImmediate(a) })(); (function b() { require('fs').stat('/', b) })()")
		Expect(node.Wait(within(10 * time.Millisecond))).To(MatchError(context.DeadlineExceeded))
	})

	It("is drained by Wait, which keeps the runtime", func() {
		node := hosting(nil)
		eval(node, "let n = 0; process.on('exit', () => n = -1); setTimeout(() => setTimeout(() => n++, 5), 5); n")
		Expect(node.Wait(ctx)).To(Succeed())
		Expect(as[int](eval(node, "n"))).To(Equal(1))
	})

	Describe("with a timer that an earlier call left to throw", func() {
		var node *gonode.Runtime
		BeforeEach(func() {
			node = hosting(nil)
			eval(node, sleeper+"let armed = false; void setInterval(() => { if (armed) throw new Error('late') }, 1)")
			Expect(node.Err()).To(Succeed())
			time.Sleep(2 * time.Millisecond)
		})
		AfterEach(func() {
			Expect(thrown(node.Err())).To(MatchError("Error: late"))
			Expect(node.Eval(ctx, "1")).Error().To(exactly(gonode.ErrEnded))
		})

		It("gives a call the answer that it has", func() {
			Expect(as[int](eval(node, "armed = true; 6 * 7"))).To(Equal(42))
		})

		It("tells a call that is waiting that the program has ended", func() {
			_, err := node.Eval(ctx, "armed = true; sleep(1e9)")
			Expect(err).To(MatchError(gonode.ErrEnded))
			Expect(errors.As(err, new(*gonode.Error))).To(BeFalse())
		})

		It("gives Wait the error", func() {
			// Keys gives the loop no turn.
			Expect(eval(node, "new Proxy({}, { ownKeys: () => (armed = true, []) })").Keys(ctx)).To(BeEmpty())
			Expect(node.Wait(ctx)).To(MatchError("Error: late"))
		})
	})

	DescribeTable("fails the call whose own work ends the program",
		func(source, message string) {
			node := hosting(nil)
			Expect(node.Eval(ctx, source)).Error().To(MatchError(message))
			Expect(node.Err()).To(MatchError(message))
		},
		Entry("an immediate", "void setImmediate(() => { throw new Error('own') })", "Error: own"),
		Entry("a rejection", "void Promise.reject(new Error('own'))", "Error: own"),
		Entry("an exit", "process.exit(0)", "gonode: exit status 0"),
	)

	It("survives a stack overflow after an await", func() {
		node := hosting(nil)
		Expect(node.Eval(ctx, "const deep = () => deep() + 1; (async () => { await null; deep() })()")).Error().
			To(MatchError("RangeError: Maximum call stack size exceeded"))
		Expect(as[int](eval(node, "1"))).To(Equal(1))
	})
})

var _ = Describe("a cancellation", func() {
	It("that comes as its call ends never reaches the next call", func() {
		var cancel context.CancelFunc
		node := hosting(gonode.Exports{"cancel": func() { cancel() }})
		first, second := eval(node, "() => host.cancel()"), eval(node, "() => { for (let i = 0; i < 500; i++); }")
		for range 300 {
			running, own := context.WithCancel(ctx)
			cancel = own
			_, err := first.Call(running, "")
			Expect(err).To(Or(BeNil(), Equal(context.Canceled)))
			Expect(second.Call(ctx, "")).Error().NotTo(HaveOccurred())
		}
	})

	DescribeTable("of a call that is waiting keeps the runtime",
		func(source string) {
			running, cancel := context.WithCancel(ctx)
			node := hosting(gonode.Exports{
				"cancel": gonode.Async(func() { cancel() }),
				"block":  gonode.Async(func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }),
			})
			eval(node, sleeper+"sleep(1)")
			Expect(node.Eval(running, "host.cancel();"+source)).Error().To(exactly(context.Canceled))
			Expect(as[int](eval(node, "sleep(20).then(() => 1)"))).To(Equal(1))
		},
		Entry("for a timer", "sleep(1e9)"),
		Entry("for Go", "host.block()"),
		Entry("with promises that nothing awaits yet",
			"const f = async () => host.block(); (async () => { const a = f(), b = f(); await a; await b })()"),
	)

	It("lets the script's finally block run, with its own call's context", func() {
		var seen []any
		node := hosting(gonode.Exports{
			"block": gonode.Async(func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }),
			"note":  func(ctx context.Context) { seen = append(seen, ctx.Value(tenantKey{}), ctx.Err()) },
		})
		fn := eval(node, "async () => { try { await host.block() } finally { host.note() } }")
		Expect(fn.Call(context.WithValue(within(200*time.Millisecond), tenantKey{}, "a"), "")).Error().
			To(exactly(context.DeadlineExceeded))
		Expect(node.Wait(context.WithValue(ctx, tenantKey{}, "b"))).To(Succeed())
		Expect(seen).To(Equal([]any{"a", context.DeadlineExceeded}))
	})

	DescribeTable("ends a program that will not stop",
		func(source string, want error) {
			running, cancel := context.WithCancel(ctx)
			node := hosting(gonode.Exports{"cancel": func() { cancel() }})
			eval(node, "new Promise(setImmediate)")
			Expect(node.Eval(running, "host.cancel();"+source)).Error().To(exactly(context.Canceled))
			for i := 0; i < 200 && node.Err() == nil; i++ {
				Expect(as[int](eval(node, "1"))).To(Equal(1))
			}
			Expect(node.Err()).To(MatchError(want))
		},
		Entry("computing", "for (;;);", context.Canceled),
		Entry("computing in WebAssembly", `new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(
			'0061736d01000000010401600000030201000801000a0901070003400c000b0b', 'hex')))`, context.Canceled),
		Entry("scheduling", "(async () => { for (;;) await new Promise(setImmediate) })()", gonode.ErrEnded),
	)

	DescribeTable("frees a script that is blocked",
		func(source string) {
			fifo := filepath.Join(GinkgoT().TempDir(), "fifo")
			Expect(syscall.Mkfifo(fifo, 0o600)).To(Succeed())
			stdin, feed := io.Pipe()
			drain, stdout := io.Pipe()
			node := start(gonode.Options{Stdin: stdin, Stdout: stdout, Args: []string{fifo}})
			eval(node, "const fs = require('fs'); process.stdout")
			Expect(node.Eval(within(50*time.Millisecond), source)).Error().To(exactly(context.DeadlineExceeded))
			Expect(errors.Join(feed.Close(), drain.Close(), must(os.OpenFile(fifo, os.O_RDWR, 0)).Close())).To(Succeed())
		},
		Entry("on output", "console.log('x')"),
		Entry("on output by descriptor", "fs.writeSync(1, 'x')"),
		Entry("on input", "fs.readFileSync(0)"),
		Entry("on a named pipe", "fs.readFileSync(process.argv[2], 'utf8')"),
	)

	It("fails a call that a Go function has kept far too long", func() {
		running, cancel := context.WithCancel(ctx)
		node := hosting(gonode.Exports{"linger": func() { cancel(); time.Sleep(time.Second) }})
		Expect(node.Eval(running, "host.linger()")).Error().To(exactly(context.Canceled))
	})

	It("may be a Close from another goroutine", func() {
		var node *gonode.Runtime
		node = hosting(gonode.Exports{"close": gonode.Async(func() { node.Close() })})
		Expect(node.Eval(ctx, "host.close(); for (;;);")).Error().To(MatchError(gonode.ErrEnded))
		Expect(node.Err()).To(MatchError(ContainSubstring("closed")))
	})
})

var _ = Describe("a Go function", func() {
	It("that panics is an error, and leaves no half-run module", func() {
		node := start(gonode.Options{
			Modules: map[string]gonode.Exports{"host": {"name": func(u *user) string { return u.Name }}},
			FS:      tree("m.js", "exports.half = true; require('host').name(null)"),
		})
		for range 2 {
			_, err := node.Require(ctx, "./m.js")
			Expect(err).To(MatchError(HavePrefix("Error [ERR_GO_PANIC]: panic in name: runtime error: invalid memory")))
			panicked, _ := errors.AsType[*gonode.PanicError](err)
			Expect(panicked.Stack).To(ContainSubstring("calls_test.go"))
		}
	})

	It("that calls back into the script can be an iterator's next and return in for await", func() {
		var step func() (any, error)
		method := func() (any, error) { return step() }
		node := hosting(gonode.Exports{"next": method, "return": method})
		step = as[func() (any, error)](eval(node, "globalThis.steps = 0; () => ({ done: false, value: ++steps })"))
		loop := eval(node, "async () => { for await (const n of { [Symbol.asyncIterator]: () => host }) if (n > 1) break }")
		Expect(loop.Call(ctx, "")).Error().NotTo(HaveOccurred())
		Expect(as[int](eval(node, "steps"))).To(Equal(3))
	})

	It("gets its call's context, and the values of that later", func() {
		var seen []any
		node := hosting(gonode.Exports{"note": func(ctx context.Context, s string) {
			seen = append(seen, s, ctx.Value(tenantKey{}), ctx.Err())
		}})
		first, cancel := context.WithCancel(context.WithValue(ctx, tenantKey{}, "a"))
		must(node.Eval(first, "host.note('now'); let go; void new Promise((f) => go = f).then(() => host.note('later'))"))
		cancel()
		must(node.Eval(context.WithValue(ctx, tenantKey{}, "b"), "go()"))
		Expect(seen).To(Equal([]any{"now", "a", nil, "later", "a", nil}))
	})

	It("takes missing, surplus and variadic arguments, and names one that does not fit", func() {
		node := hosting(gonode.Exports{"f": func(u user, rest ...int) (string, []int) { return u.Name, rest }})
		Expect(as[string](eval(node, "JSON.stringify([host.f(), host.f({ name: 'a' }, 1, 2), host.f.name])"))).
			To(Equal(`[["",[]],["a",[1,2]],"f"]`))
		Expect(node.Eval(ctx, "host.f({ name: 1 })")).Error().To(MatchError(
			"TypeError [ERR_INVALID_ARG_TYPE]: argument 1 of f, field name: cannot convert the number 1 to string"))
	})

	twice := func(ctx context.Context, fn gonode.Value) (gonode.Value, error) {
		once, err := fn.Call(ctx, "", 1)
		if err != nil {
			return once, err
		}
		return fn.Call(ctx, "", once)
	}
	wrappers := map[string]func(any) any{"on the loop": func(fn any) any { return fn }, "Async": gonode.Async}
	for kind, wrap := range wrappers {
		DescribeTable(kind+" calls a script's function",
			func(source string) {
				node := hosting(gonode.Exports{
					"twice": wrap(twice),
					"typed": wrap(func(fn func(int) int) int { return fn(fn(1)) }),
					"inc":   gonode.Async(func(n int) int { return n + 1 }),
				})
				Expect(as[int](eval(node, sleeper+source))).To(Equal(3))
			},
			Entry("as a Value", "host.twice((n) => n + 1)"),
			Entry("as a func", "host.typed((n) => n + 1)"),
			Entry("that waits", "host.twice(async (n) => { await sleep(1); return host.inc(n) })"),
			Entry("that waits, after an await", "sleep(1).then(() => host.twice(async (n) => await n + 1))"),
			Entry("that waits for the next immediate", `new Promise((done) => {
				setImmediate(() => done(host.twice(async (n) => await next + n)));
				const next = new Promise((f) => setImmediate(f, 1)) })`),
			Entry("that throws", "(async () => host.twice(() => { throw 3 }))().catch((e) => e)"),
			Entry("that throws through a func", "(async () => host.typed(() => { throw 3 }))().catch((e) => e)"),
		)
	}

	It("may recurse through the script without harm", func() {
		node := hosting(gonode.Exports{"twice": twice})
		Expect(node.Eval(ctx, "const f = () => host.twice(f); f()")).Error().To(MatchError(HavePrefix("RangeError")))
		Expect(as[int](eval(node, "1"))).To(Equal(1))
	})

	It("cannot Wait for the script that called it", func() {
		var node *gonode.Runtime
		node = hosting(gonode.Exports{"wait": func(ctx context.Context) error { return node.Wait(ctx) }})
		Expect(node.Eval(ctx, "host.wait()")).Error().To(MatchError(ContainSubstring("Wait cannot be called")))
	})
})

var _ = Describe("a script's function, decoded", func() {
	const source = "async (s) => { if (!s) throw new TypeError('empty'); return s + '!' }"

	It("awaits, reports errors as Call does, and stops at Close", func() {
		node := hosting(nil)
		shout := as[func(context.Context, string) (any, error)](eval(node, source))
		Expect(shout(ctx, "a")).To(Equal("a!"))
		Expect(shout(ctx, "")).Error().To(MatchError("TypeError: empty"))
		Expect(shout(within(0), "a")).Error().To(exactly(context.DeadlineExceeded))
		node.Close()
		Expect(shout(ctx, "a")).Error().To(exactly(gonode.ErrEnded))
	})

	It("with no error result ends the program by a throw, and not the host", func() {
		node := hosting(nil)
		shout := as[func(string) string](eval(node, source))
		Expect(shout("a")).To(Equal("a!"))
		Expect(shout("")).To(BeEmpty())
		Expect(thrown(node.Err())).To(MatchError("TypeError: empty"))
	})
})

var _ = Describe("an Async function", func() {
	It("runs beside others and beside the loop", func() {
		var all sync.WaitGroup
		all.Add(4)
		node := hosting(gonode.Exports{
			"meet":   gonode.Async(func(n int) user { all.Done(); all.Wait(); return user{UserID: n} }),
			"arrive": all.Done,
		})
		Expect(as[[]user](eval(node, "setTimeout(host.arrive, 1); Promise.all([1, 2, 3].map(host.meet))"))).
			To(Equal([]user{{UserID: 1}, {UserID: 2}, {UserID: 3}}))
	})

	DescribeTable("rejects on",
		func(fn any, code string) {
			node := hosting(gonode.Exports{"f": gonode.Async(fn)})
			Expect(as[string](eval(node, "host.f('x').catch((e) => e.code)"))).To(Equal(code))
		},
		Entry("an error", func() error { return quotaError{} }, "E_QUOTA"),
		Entry("a panic", func() { panic("no") }, "ERR_GO_PANIC"),
		Entry("a bad argument", func(int) {}, "ERR_INVALID_ARG_TYPE"),
		Entry("a bad result", func() int64 { return 1 << 60 }, "ERR_INVALID_ARG_TYPE"),
	)

	It("outlives the call that started it, but not the runtime", func() {
		contexts := make(chan context.Context)
		node := hosting(gonode.Exports{"f": gonode.Async(func(ctx context.Context) { contexts <- ctx; <-ctx.Done() })})
		running, cancel := context.WithCancel(context.WithValue(ctx, tenantKey{}, "a"))
		must(node.Eval(running, "void host.f()"))
		cancel()
		own := <-contexts
		Expect(own.Value(tenantKey{})).To(Equal("a"))
		Consistently(own.Done(), "20ms").ShouldNot(BeClosed())
		node.Close()
		Eventually(own.Done()).Should(BeClosed())
	})

	It("keeps a whole program running, and can call the Runtime with its context", func() {
		var node *gonode.Runtime
		var out strings.Builder
		node = start(gonode.Options{Stdout: &out, Modules: map[string]gonode.Exports{"host": {
			"ask": gonode.Async(func(ctx context.Context) (gonode.Value, error) { return node.Eval(ctx, "answer") }),
		}}})
		Expect(node.RunSource(ctx, "answer = 42; require('host').ask().then(console.log)")).To(Succeed())
		Expect(out.String()).To(Equal("42\n"))
	})
})

var _ = Describe("Do", func() {
	It("reaches goja, and then runs what that queued", func() {
		node := hosting(nil)
		Expect(node.Do(ctx, func(vm *goja.Runtime) error {
			_, err := vm.RunString("Promise.resolve().then(() => globalThis.sep = require('path').sep)")
			return err
		})).To(Succeed())
		Expect(as[string](eval(node, "sep"))).To(Equal("/"))
	})

	DescribeTable("fails, and keeps the runtime, on",
		func(fn func(*goja.Runtime) error, want OmegaMatcher) {
			node := hosting(nil)
			Expect(node.Do(ctx, fn)).To(want)
			Expect(as[int](eval(node, "1"))).To(Equal(1))
		},
		Entry("an error", func(*goja.Runtime) error { return io.EOF }, MatchError(io.EOF)),
		Entry("a panic", func(*goja.Runtime) error { panic(io.EOF) }, MatchError(io.EOF)),
		Entry("an exception", func(vm *goja.Runtime) error { panic(vm.NewTypeError("no")) }, MatchError("TypeError: no")),
		Entry("an overflow", func(vm *goja.Runtime) error {
			_, err := vm.RunString("(function f() { f() })()")
			return err
		}, MatchError("RangeError: Maximum call stack size exceeded")),
	)

	It("is stopped by its context", func() {
		Expect(hosting(nil).Do(within(10*time.Millisecond), func(vm *goja.Runtime) error {
			_, err := vm.RunString("for (;;);")
			return err
		})).To(Equal(context.DeadlineExceeded))
	})

	It("may leave a function that panics, which is an error too", func() {
		node := hosting(nil)
		Expect(node.Do(ctx, func(vm *goja.Runtime) error { return vm.Set("f", func() { panic(io.EOF) }) })).To(Succeed())
		Expect(node.Eval(ctx, "f()")).Error().To(MatchError(io.EOF))
		Expect(node.Err()).To(MatchError(io.EOF))
	})
})

// exactly matches an error that is not even wrapped, so that a host can compare it with ==.
func exactly(err error) OmegaMatcher { return BeIdenticalTo(err) }
