package gonode_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja_nodejs/console"
	"github.com/dop251/goja_nodejs/require"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/gonode"
)

var _ = Describe("the host's disk", func() {
	var dir string
	BeforeEach(func() {
		dir = GinkgoT().TempDir()
		Expect(os.WriteFile(filepath.Join(dir, "file"), []byte("text"), 0o600)).To(Succeed())
		Expect(os.Symlink("/proc/self", filepath.Join(dir, "link"))).To(Succeed())
	})
	outcome := func(opts gonode.Options, attempt string) string {
		opts.Dir = dir
		return output(opts, "try { "+attempt+"; console.log('done') } catch (error) { console.log(error.code) }")
	}

	DescribeTable("is changed only with AllowWrites",
		func(attempt string) {
			Expect(outcome(gonode.Options{}, attempt)).To(Equal("EROFS"))
			Expect(os.ReadFile(filepath.Join(dir, "file"))).To(BeEquivalentTo("text"))
			Expect(outcome(gonode.Options{AllowWrites: true}, attempt)).To(Equal("done"))
		},
		func(attempt string) string { return attempt },
		Entry(nil, "fs.rmSync('file')"),
		Entry(nil, "fs.writeFileSync('file', '')"),
		Entry(nil, "fs.openSync('file', fs.constants.O_TRUNC)"),
		Entry(nil, "fs.mkdirSync('new')"),
		Entry(nil, "fs.fchmodSync(fs.openSync('file'), 0o644)"),
		Entry(nil, "fs.futimesSync(fs.openSync('file'), 1, 1)"),
		Entry(nil, "fs.accessSync('file', fs.constants.W_OK)"),
	)

	It("has children start in the runtime's working folder", func() {
		attempt := "child_process.execSync('test -f file'); child_process.execSync('test -f file', { cwd: '.' })"
		Expect(outcome(gonode.Options{AllowChildProcesses: true}, attempt)).To(Equal("done"))
	})

	It("can be read, and has a null device", func() {
		Expect(outcome(gonode.Options{}, "fs.writeFileSync('/dev/null', fs.readFileSync('file'))")).To(Equal("done"))
	})

	DescribeTable("does not lead to the host's process",
		func(attempt string) {
			if runtime.GOOS != "linux" {
				Skip("there is no /proc")
			}
			Expect(outcome(gonode.Options{}, attempt)).To(Equal("EACCES"))
			Expect(outcome(gonode.Options{AllowWrites: true}, attempt)).To(Equal("EACCES"))
		},
		func(attempt string) string { return attempt },
		Entry(nil, "fs.readFileSync('/proc/self/environ')"),
		Entry(nil, "fs.readFileSync(`/proc/${process.pid}/task/${process.pid}/environ`, 'utf8')"),
		Entry(nil, "fs.readFileSync('link/environ')"),
		Entry(nil, "process.chdir('link'); fs.readFileSync('environ')"),
		Entry(nil, "fs.openSync('/dev/fd/1')"),
		Entry(nil, "require('/proc/self/environ')"),
	)
})

type lines struct{ strings.Builder }

func (l *lines) Log(text string)   { l.WriteString(text) }
func (l *lines) Warn(text string)  { l.Log(text) }
func (l *lines) Error(text string) { l.Log(text) }

var _ = Describe("a host's module", func() {
	const hooks = `data:text/javascript,import { own } from "NAME";
		export async function resolve(specifier, context, next) {
			return next(specifier === "alias" && own() ? "NAME" : specifier, context) }`

	for _, name := range []string{"db", "app:db", "@app/db", "node:zlib", "node:os", "node:test"} {
		DescribeTable("named "+name+" is the same through",
			func(source string) {
				opts := gonode.Options{
					Modules: map[string]gonode.Exports{name: {"own": func() bool { return true }}},
					Args:    []string{strings.ReplaceAll(hooks, "NAME", name)},
				}
				source += ".then((m) => console.log(m.own(), m.own === require('NAME').own))"
				Expect(output(opts, strings.ReplaceAll(source, "NAME", name))).To(Equal("true true"))
			},
			Entry("import", "import('NAME')"),
			Entry("module.register", "require('module').register(process.argv[1]); import('alias')"),
			Entry("module.registerHooks", `require('module').registerHooks({
				resolve: (s, context, next) => next(s === 'alias' ? 'NAME' : s, context),
				load: (url, context, next) => next(url, context) }); require('alias'); import('alias')`),
		)
	}

	It("serves workers, which have the runtime's limits", func() {
		opts := gonode.Options{Dir: GinkgoT().TempDir(), Modules: map[string]gonode.Exports{"host": {
			"apply": gonode.Async(func(fn func(int) int) int { return fn(1) }),
		}}}
		const worker = `require('host').apply((n) => n + 1).then((n) => {
			try { fs.writeFileSync('new', '') } catch (error) { fs.writeSync(1, n + error.code + ' ') } })`
		Expect(output(opts, "for (const _ of 'ab') new worker_threads.Worker(`const fs = require('fs');"+worker+
			"`, { eval: true })")).To(Equal("2EROFS 2EROFS"))
	})

	It("replaces one of Node's for scripts only", func() {
		opts := gonode.Options{Modules: map[string]gonode.Exports{"node:events": {"own": true}}}
		Expect(output(opts, "process.stdout.write(`${require('events').own}`)")).To(Equal("true"))
	})

	DescribeTable("is refused",
		func(name, message string) {
			Expect(gonode.New(gonode.Options{Modules: map[string]gonode.Exports{name: {}, "db": {}}})).Error().
				To(MatchError(ContainSubstring(message)))
		},
		Entry("if it would hide one of Node's unasked", "fs", `call it "node:fs" to replace`),
		Entry("if it is named like a file", "./db", "cannot be empty, a path"),
		Entry("if it is given twice", "node:db", "twice"),
	)

	Describe("written for goja_nodejs", func() {
		var counter require.ModuleLoader = func(_ *goja.Runtime, module *goja.Object) {
			count := 0
			_ = module.Set("exports", func(step *int) int { count += *step; return count })
		}

		It("has state of its own in each runtime, may be a function, and may panic", func() {
			opts := gonode.Options{Loaders: map[string]func(*goja.Runtime, *goja.Object){"count": counter}}
			for range 2 {
				Expect(output(opts, `import count from 'count';
					try { count(null) } catch (error) { console.log(error.code, count(1), count(1)) }`)).To(Equal("ERR_GO_PANIC 1 2"))
			}
		})

		It("may require others", func() {
			var printed lines
			node := start(gonode.Options{
				Loaders: map[string]func(*goja.Runtime, *goja.Object){"log": console.RequireWithPrinter(&printed)},
			})
			must(must(node.Require(ctx, "log")).Call(ctx, "log", "%d!", 1))
			Expect(printed.String()).To(Equal("1!"))
		})

		It("loads from a registry that Do has enabled", func() {
			registry, node := require.NewRegistry(), start(gonode.Options{})
			registry.RegisterNativeModule("count", counter)
			Expect(node.Do(ctx, func(vm *goja.Runtime) error { registry.Enable(vm); return nil })).To(Succeed())
			Expect(as[int](eval(node, "require('count')(2)"))).To(Equal(2))
		})
	})
})
