package oracle_test

import (
	"context"
	"os"
	"strings"
	"sync"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/oracle"
)

type files = map[string]string

func script(source string) cases.Manifest { return cases.Manifest{Files: files{"index.js": source}} }

func open(request string, options oracle.Options) *oracle.Runtime {
	GinkgoHelper()
	node, err := oracle.OpenNode(context.Background(), request, options)
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(node.Close)
	return node
}

func openLocal() *oracle.Runtime {
	_, binary := testenv.InstalledNode()
	return open(binary, oracle.Options{})
}

func openContainer() *oracle.Runtime {
	testenv.Engine()
	version, _ := testenv.InstalledNode()
	return open(version, oracle.Options{Kind: oracle.Container})
}

func try(runtime *oracle.Runtime, manifest cases.Manifest) (*oracle.Observation, error) {
	GinkgoHelper()
	c, err := cases.New("test", manifest)
	Expect(err).NotTo(HaveOccurred())
	return runtime.Observe(context.Background(), c)
}

func observe(runtime *oracle.Runtime, manifest cases.Manifest) *oracle.Observation {
	GinkgoHelper()
	o, err := try(runtime, manifest)
	Expect(err).NotTo(HaveOccurred())
	return o
}

// machineRevealing prints everything of the machine that a case can come across by accident.
var machineRevealing = script(`
	console.log(module.paths, require('module').globalPaths, process.execPath, [__filename, __dirname], process.env);
	console.log(__dirname.split('/'), btoa(__filename), require('path').dirname(process.execPath));
	process.emitWarning('careful');
	require('absent');`)

var _ = DescribeTableSubtree("running a case", Ordered, ContinueOnFailure, func(start func() *oracle.Runtime) {
	var node *oracle.Runtime
	BeforeAll(func() { node = start() })

	It("passes on arguments, environment, input, working folder and symlinks", func() {
		o := observe(node, cases.Manifest{
			Args: []string{"../link.js", "${CASE}/x"}, Env: files{"A": "a=${CASE}"}, Stdin: "é", Cwd: "sub",
			Symlinks: files{"link.js": "ça va.js"},
			Files: files{"sub/": "", "ça va.js": `
				const input = require('fs').readFileSync(0, 'utf8');
				console.log(__filename, process.argv[2], process.env.A, input, process.cwd());`},
		})
		Expect(o.Stdout).To(Equal("/case/ça va.js /case/x a=/case é /case/sub\n"))
	})

	It("keeps the host's environment out", func() {
		GinkgoT().Setenv("SECRET", "1")
		o := observe(node, script(`console.log(Object.keys(process.env).filter((name) => name[0] !== '_').join())`))
		Expect(o.Stdout).To(Equal("GONODE_VERSION,HOME,PATH,TMPDIR\n"))
	})

	It("obeys the modes of files, even under root", func() {
		o := observe(node, script(`const fs = require('fs'); fs.writeFileSync('a', '', { mode: 0 }); fs.readFileSync('a')`))
		Expect(o.Stderr).To(ContainSubstring("EACCES"))
	})

	It("stages afresh for the traced run", func() {
		o := observe(node, script(`require('fs').writeFileSync('new', '', { flag: 'wx' })`))
		Expect(o.Order).To(Equal([]string{"index.js"}))
	})

	DescribeTable("gives a verdict on a program that",
		func(source, timeout string, want oracle.Observation) {
			manifest := script(source)
			manifest.Timeout = timeout
			o := observe(node, manifest)
			Expect([]any{o.Exit, o.Signal, o.Limit}).To(Equal([]any{want.Exit, want.Signal, want.Limit}))
			Expect(len(o.Stdout)).To(BeNumerically("<=", 16<<10))
			Expect(o.Cache).To(BeNil())
		},
		Entry("loops for ever", `process.on('SIGTERM', () => {}); for (;;);`, "300ms", oracle.Observation{Limit: "time"}),
		Entry("floods its output", `for (;;) console.log('x'.repeat(1e5))`, "1m", oracle.Observation{Limit: "output"}),
		Entry("eats memory", `for (const all = []; ;) all.push(Buffer.alloc(1e8, 1))`, "2m",
			oracle.Observation{Limit: "memory"}),
		Entry("kills itself", `process.kill(process.pid, 'SIGKILL')`, "", oracle.Observation{Signal: "SIGKILL"}),
		Entry("kills its group", `process.kill(0, 'SIGTERM'); for (;;);`, "", oracle.Observation{Signal: "SIGTERM"}),
		Entry("exits without a word", `process.reallyExit(143)`, "", oracle.Observation{Exit: 143}),
	)

	It("keeps bytes that are not UTF-8 apart", func() {
		o := observe(node, script(`process.stdout.write(Buffer.from([0xc3, 0xa9, 0xff, 0xfe]))`))
		Expect(o.Stdout).To(Equal("é<0xFF><0xFE>"))
	})

	It("captures all that a program wrote just before it exited", func() {
		o := observe(node, script(`process.stdout.write('x'.repeat(1 << 20)); process.exit()`))
		Expect(strings.Count(o.Stdout, "x")).To(Equal(1 << 20))
	})

	It("ends a detached child with its case", func() {
		pid := observe(node, script(`
			const child = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 6e4)'],
				{ detached: true, stdio: 'ignore', env: {} });
			child.unref();
			console.log(String(child.pid));`)).Stdout
		if node.Kind == oracle.Local {
			Eventually(testenv.Running).WithArguments(pid).Should(BeFalse())
		} else {
			Expect(observe(node, script("process.kill("+pid+", 0)")).Stderr).To(ContainSubstring("ESRCH"))
		}
	})
},
	Entry("on this machine", openLocal),
	Entry("in a container", openContainer),
)

var _ = It("leaves a container's run of a case alone when the same case ends on this machine", func(ctx SpecContext) {
	here, there := openLocal(), openContainer()
	c, err := cases.New("test", script("setTimeout(() => console.log('done'), 2000)"))
	Expect(err).NotTo(HaveOccurred())
	var first sync.WaitGroup
	defer first.Wait()
	first.Go(func() { _, _ = here.Run(ctx, c) })
	time.Sleep(time.Second)
	Expect(there.Run(ctx, c)).To(HaveField("Stdout", "done\n"))
})

var _ = Describe("tracing", Ordered, ContinueOnFailure, func() {
	var node *oracle.Runtime
	BeforeAll(func() { node = openLocal() })

	DescribeTable("sees the order of evaluation",
		func(manifest cases.Manifest, order string) {
			Expect(strings.Join(observe(node, manifest).Order, " ")).To(Equal(order))
		},
		Entry("across both module systems, JSON and TypeScript", cases.Manifest{Files: files{
			"index.mjs": `import './a.cjs'; import './b.mts';`,
			"a.cjs":     `require('./data.json')`, "data.json": "1", "b.mts": "let b: number;",
		}}, "a.cjs data.json b.mts index.mjs"),
		Entry("from before a preload in NODE_OPTIONS, which the case sees unchanged", cases.Manifest{
			Env:   files{"NODE_OPTIONS": "-r ./pre.js"},
			Files: files{"index.js": `console.log(process.env.NODE_OPTIONS, process.execArgv)`, "pre.js": ""},
		}, "pre.js index.js"),
		Entry("on the main thread only", cases.Manifest{
			Args:  []string{"--no-warnings", "--loader", "./hooks.mjs", "index.mjs"},
			Files: files{"index.mjs": "", "hooks.mjs": ""},
		}, "index.mjs"),
		Entry("when the prototypes are patched", cases.Manifest{Files: files{"a.js": "", "index.js": `
			Object.prototype.toJSON = Array.prototype.map = JSON.stringify = Object.keys.call = () => 0;
			require('./a.js');`}}, "index.js a.js"),
		Entry("without the files that are unmarked", cases.Manifest{
			Unmarked: []string{"a.js"},
			Files:    files{"index.js": `console.log(require('fs').readFileSync('a.js', 'utf8'), require('./a'))`, "a.js": ""},
		}, "index.js"),
	)

	It("sees when JSON is loaded into a large cache", func() {
		o := observe(node, cases.Manifest{Files: files{"a.js": "", "b.js": "", "c.js": "", "data.json": "1", "index.js": `
			for (let i = 0; i < 1000; i++) require.cache[i] = {};
			['./a', './b', './data', './c'].forEach((name) => require(name));`}})
		Expect(o.Order).To(Equal([]string{"index.js", "a.js", "b.js", "data.json", "c.js"}))
	})

	It("dumps the cache after the last exit listener, without the probe", func() {
		o := observe(node, cases.Manifest{Files: files{"index.js": `process.on('exit', () => require('./a'))`, "a.js": ""}})
		Expect(o.Cache).To(Equal([]oracle.Module{
			{Key: "index.js", ID: ".", Loaded: true, Children: []string{"a.js"}},
			{Key: "a.js", ID: "a.js", Loaded: true, Parent: "."},
		}))
	})

	It("reports the untouched output of a case that it disturbs, and no trace", func() {
		Expect(observe(node, script(`console.log(typeof __nd)`))).To(
			Equal(&oracle.Observation{Stdout: "undefined\n", Probe: 2, Disturbed: true}))
	})
})

var _ = Describe("staging", func() {
	It("leaves nothing of the machine in an observation, whatever TMPDIR is", func() {
		node := openLocal()
		first := observe(node, machineRevealing)
		Expect(first.Stdout + first.Stderr).NotTo(MatchRegexp(`/tmp|/var|/nodediff|\(node:\d`))
		for _, sub := range []string{"", "/a", "/with space", "/a/deep/folder/that/is/much/too/long/to/stage/in"} {
			root := testenv.ShortTempDir() + sub
			Expect(os.MkdirAll(root, 0o755)).To(Succeed())
			GinkgoT().Setenv("TMPDIR", root)
			Expect(observe(node, machineRevealing)).To(Equal(first), root)
			Expect(os.ReadDir(root)).To(BeEmpty())
		}
	})

	It("gives the same observation in a container", func() {
		Expect(observe(openContainer(), machineRevealing)).To(Equal(observe(openLocal(), machineRevealing)))
	})

	It("takes over the folder of a run that was killed, and lets two runs of one case take turns", func() {
		node := open(testenv.ShellNode(GinkgoT().TempDir()+"/node", "24.0.0"), oracle.Options{})
		spelt := script(`ls; sleep 0.05; echo ${PWD%/_/_/case} | tr / :`)
		top := strings.ReplaceAll(strings.Fields(observe(node, spelt).Stdout)[1], ":", "/")
		testenv.Write(top, files{"_/_/case/left": ""})
		var runs sync.WaitGroup
		for range 3 {
			runs.Go(func() {
				defer GinkgoRecover()
				Expect(observe(node, spelt)).To(And(HaveField("Stdout", HavePrefix("index.js\n:")), HaveField("Disturbed", false)))
			})
		}
		runs.Wait()
		Expect(top).NotTo(BeADirectory())
	})

	It("removes a folder that the case has locked", func() {
		node := open(testenv.ShellNode(GinkgoT().TempDir()+"/node", "24.0.0"), oracle.Options{})
		staged := observe(node, script(`mkdir -p a/b; chmod 0 a; printf %s $PWD | tr / :`)).Stdout
		Expect(staged).To(HaveSuffix(":case"))
		Expect(strings.ReplaceAll(staged, ":", "/")).NotTo(BeADirectory())
	})
})
