package gonode_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"go.uber.org/goleak"

	"github.com/nodediff/nodediff/impl/gonode"
)

func TestGonode(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "gonode")
}

func tree(namesAndTexts ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		files[namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return files
}

func start(opts gonode.Options) *gonode.Runtime {
	GinkgoHelper()
	node, err := gonode.New(opts)
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(node.Close)
	return node
}

// output runs source to a clean end, and gives what it printed.
func output(opts gonode.Options, source string) string {
	GinkgoHelper()
	var out strings.Builder
	opts.Stdout = &out
	Expect(start(opts).RunSource(context.Background(), source)).To(Succeed())
	return strings.TrimSpace(out.String())
}

type cancelOnWrite func()

func (cancel cancelOnWrite) Write(data []byte) (int, error) {
	cancel()
	return len(data), nil
}

func thrown(err error) *gonode.Error {
	GinkgoHelper()
	typed, ok := errors.AsType[*gonode.Error](err)
	Expect(ok).To(BeTrue(), "not a *gonode.Error: %v", err)
	return typed
}

// hosting starts a runtime in which the global host has the given members.
func hosting(exports gonode.Exports) *gonode.Runtime {
	GinkgoHelper()
	node := start(gonode.Options{Modules: map[string]gonode.Exports{"host": exports}})
	eval(node, "globalThis.host = require('host')")
	return node
}

func eval(node *gonode.Runtime, source string) gonode.Value {
	GinkgoHelper()
	value, err := node.Eval(ctx, source)
	Expect(err).NotTo(HaveOccurred())
	return value
}

func as[T any](value gonode.Value) (decoded T) {
	GinkgoHelper()
	Expect(value.Decode(ctx, &decoded)).To(Succeed())
	return decoded
}

func within(limit time.Duration) context.Context {
	limited, cancel := context.WithTimeout(ctx, limit)
	DeferCleanup(cancel)
	return limited
}

var _ = BeforeEach(func() {
	before := goleak.IgnoreCurrent()
	DeferCleanup(func() {
		Expect(goleak.Find(before, goleak.IgnoreAnyFunction("github.com/onsi/ginkgo/v2/internal.(*Suite).runNode"),
			goleak.IgnoreAnyFunction("github.com/dlclark/regexp2/v2.runClock"))).To(Succeed())
	})
})

var _ = Describe("a runtime", func() {
	DescribeTable("takes from its options",
		func(opts gonode.Options, source, want string) { Expect(output(opts, source)).To(Equal(want)) },
		Entry("nothing of the host's environment", gonode.Options{}, "console.log(process.env)", "{}"),
		Entry("the environment", gonode.Options{Env: []string{"A=1"}}, "console.log(process.env.A)", "1"),
		Entry("the arguments", gonode.Options{Args: []string{"-x", "y"}}, "console.log(process.argv.slice(1))",
			"[ '-x', 'y' ]"),
		Entry("the release", gonode.Options{Release: "20"}, "console.log(process.version.slice(0, 4))", "v20."),
		Entry("the working folder", gonode.Options{FS: tree("a/b", ""), Dir: "a"}, "console.log(process.cwd())", "/a"),
		Entry("standard input", gonode.Options{Stdin: strings.NewReader("in")}, "process.stdin.pipe(process.stdout)", "in"),
		Entry("Node's flags", gonode.Options{FS: tree("p.js", "x = 1"), Flags: []string{"-r", "./p"}}, "console.log(x)", "1"),
		Entry("the built-ins as globals, as node -e has them", gonode.Options{}, "console.log(fs.existsSync('.'))", "true"),
		Entry("linked bindings", gonode.Options{Bindings: map[string]gonode.Exports{"b": {"n": 2}}},
			"console.log(process._linkedBinding('b'))", "{ n: 2 }"),
	)

	DescribeTable("refuses to start with",
		func(opts gonode.Options, cause string) {
			Expect(gonode.New(opts)).Error().To(MatchError(ContainSubstring(cause)))
		},
		Entry("an unknown release", gonode.Options{Release: "19"}, `"19"`),
		Entry("a missing folder", gonode.Options{FS: tree(), Dir: "/absent"}, "/absent"),
		Entry("an unknown flag", gonode.Options{Flags: []string{"--nonsense"}}, "--nonsense"),
		Entry("a script among the flags", gonode.Options{Flags: []string{"a.js"}}, "a.js"),
	)

	DescribeTable("is stopped by its context",
		func(source string) {
			running, cancel := context.WithCancel(ctx)
			defer cancel()
			stdin, feed := io.Pipe()
			defer func() { Expect(feed.Close()).To(Succeed()) }()
			const prelude = "globalThis.cancel = () => process._rawDebug('');"
			node := start(gonode.Options{Stdin: stdin, Stderr: cancelOnWrite(cancel)})
			Expect(node.RunSource(running, prelude+source)).To(MatchError(context.Canceled))
			Expect(node.RunSource(ctx, "")).To(MatchError(gonode.ErrEnded))
		},
		Entry("in an endless loop that catches", "for (;;) try { cancel(); for (;;); } catch {}"),
		Entry("in endless microtasks", "cancel(); (function again() { queueMicrotask(again); })()"),
		Entry("in endless ticks", "cancel(); (function again() { process.nextTick(again); })()"),
		Entry("while it waits for a timer", "setTimeout(() => {}, 1e9); setImmediate(cancel)"),
		Entry("while it waits for input", "process.stdin.resume(); setImmediate(cancel)"),
		Entry("in an imported module", `import('data:text/javascript,cancel(); for (;;);')`),
		Entry("while a hook loops", `require('module').register(
			'data:text/javascript,export function resolve() { process._rawDebug(""); for (;;); }'); import('x')`),
	)

	DescribeTable("ends only itself on",
		func(source string, code int) {
			Expect(start(gonode.Options{}).RunSource(ctx, source)).To(Equal(&gonode.ExitError{Code: code}))
		},
		Entry("process.exit", "process.exit(3)", 3),
		Entry("process.exitCode", "process.exitCode = 4", 4),
		Entry("a signal to its own pid", "process.kill(process.pid, 'SIGKILL')", 137),
	)

	It("changes only its own working folder", func() {
		before, dir := must(os.Getwd()), must(filepath.EvalSymlinks(GinkgoT().TempDir()))
		Expect(output(gonode.Options{Args: []string{dir}}, "process.chdir(process.argv[1]); console.log(process.cwd())")).
			To(Equal(dir))
		Expect(os.Getwd()).To(Equal(before))
	})

	It("keeps a script with an fs.FS from the host's files and from child processes", func() {
		secret := filepath.Join(GinkgoT().TempDir(), "secret.js")
		Expect(os.WriteFile(secret, []byte("module.exports = 1"), 0o600)).To(Succeed())
		const attempts = `const file = process.argv[1], fs = require('fs'), child_process = require('child_process');
			for (const attempt of [() => require(file), () => fs.readFileSync(file), () => fs.writeFileSync(file, ''),
				() => child_process.execSync('exit 0', { cwd: '/' })]) {
				try { attempt(); console.log('reached'); } catch { console.log('refused'); }
			}`
		confined := gonode.Options{FS: tree(), Args: []string{secret}}
		Expect(strings.Fields(output(confined, attempts))).To(HaveExactElements("refused", "refused", "refused", "refused"))
		open := gonode.Options{Args: []string{secret}, AllowWrites: true, AllowChildProcesses: true}
		Expect(strings.Fields(output(open, attempts))).To(HaveExactElements("reached", "reached", "reached", "reached"))
	})

	It("opens the folders of an FS, and nothing else as one", func() {
		Expect(output(gonode.Options{FS: tree("lib/a.js", "")}, `
			const dir = fs.opendirSync('lib');
			try { fs.opendirSync('lib/a.js'); } catch ({ code }) { console.log(dir.readSync().name, dir.readSync(), code); }`,
		)).To(Equal("a.js null ENOTDIR"))
	})

	It("reports an uncaught exception with its name, code and stack, and prints nothing", func() {
		var stderr strings.Builder
		files := tree("main.js", "\nsetTimeout(() => { throw Object.assign(new RangeError('far'), { code: 'E_FAR' }); });")
		err := thrown(start(gonode.Options{FS: files, Stderr: &stderr}).Run(ctx, "main.js"))
		Expect(err).To(MatchError("RangeError [E_FAR]: far"))
		Expect(err.Stack).To(ContainSubstring("/main.js:2:40"))
		Expect(stderr.String()).To(BeEmpty())
	})

	Describe("calling exports", func() {
		var node *gonode.Runtime
		var lib gonode.Value
		errFromGo := errors.New("from Go")

		BeforeEach(func() {
			node = start(gonode.Options{
				Modules: map[string]gonode.Exports{"go": {"fail": func() error { return errFromGo }}},
				FS: tree("lib.mjs", `export { fail } from 'go';
					setInterval(() => {}, 1).unref();
					export const later = (n) => new Promise((done) => setTimeout(done, 1, n * 2));
					export const reject = async () => { throw 'text'; };
					export const never = () => new Promise(() => {});
					export const deep = () => deep() + 1;
					export const apply = (fn, value) => fn(value);`),
			})
			lib = must(node.Import(ctx, "./lib.mjs"))
		})

		It("awaits a promise, and passes values and Go functions back in", func() {
			doubled := must(lib.Call(ctx, "later", 21))
			var text string
			Expect(must(lib.Call(ctx, "apply", fmt.Sprint, doubled)).Decode(ctx, &text)).To(Succeed())
			Expect(text).To(Equal("42"))
		})

		DescribeTable("fails, and stays usable, on",
			func(name string, want OmegaMatcher) {
				Expect(lib.Call(ctx, name)).Error().To(want)
				Expect(lib.Call(ctx, "later", 1)).Error().NotTo(HaveOccurred())
			},
			Entry("a rejection", "reject", MatchError("text")),
			Entry("a Go function's error", "fail", MatchError(errFromGo)),
			Entry("a promise that nothing settles", "never", MatchError(gonode.ErrUnsettled)),
			Entry("runaway recursion", "deep", MatchError("RangeError: Maximum call stack size exceeded")),
			Entry("a missing export", "absent", MatchError("TypeError: absent is not a function")),
		)

		It("refuses a value of another runtime", func() {
			foreign := must(start(gonode.Options{}).Require(ctx, "path"))
			Expect(lib.Call(ctx, "later", foreign)).Error().To(MatchError(ContainSubstring("another Runtime")))
		})
	})

	DescribeTable("rejects, and does not throw, where a missing function would give a promise",
		func(call string) {
			Expect(output(gonode.Options{}, call+".catch((error) => console.log(error.code))")).
				To(Equal("ERR_GONODE_UNSUPPORTED"))
		},
		Entry("statfs", "require('fs/promises').statfs('/')"),
		Entry("blob", "require('stream/consumers').blob([])"),
	)

	It("shares nothing with others that run at once", func() {
		files := tree("count.cjs", "Array.prototype.seen = ([].seen ?? 0) + 1; process.env.N += '!';",
			"main.mjs", "import './count.cjs'; import u from 'util'; console.log(u.inspect([[].seen, process.env.N]));")
		outputs, errs := make([]strings.Builder, 8), make([]error, 8)
		var all sync.WaitGroup
		for i := range outputs {
			node := start(gonode.Options{FS: files, Env: []string{fmt.Sprint("N=", i)}, Stdout: &outputs[i]})
			all.Go(func() { errs[i] = node.Run(ctx, "main.mjs") })
		}
		all.Wait()
		Expect(errors.Join(errs...)).To(Succeed())
		for i := range outputs {
			Expect(outputs[i].String()).To(Equal(fmt.Sprintf("[ 1, '%d!' ]\n", i)))
		}
	})

	It("loads a chain of imports 2,000 modules deep", func() {
		files := tree("2000.mjs", "console.log('bottom')")
		for i := range 2000 {
			files[fmt.Sprintf("%d.mjs", i)] = &fstest.MapFile{Data: fmt.Appendf(nil, "import './%d.mjs';", i+1)}
		}
		Expect(output(gonode.Options{FS: files}, "import './0.mjs'")).To(Equal("bottom"))
	})
})
