package runner_test

import (
	"maps"
	"path/filepath"
	"strings"

	"github.com/kballard/go-shellquote"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// Both sides are one real Node. The subject alone has ALT in its environment, so a program decides how it differs.
var _ = Describe("The verdict on two runs of real Node", Ordered, ContinueOnFailure, func() {
	var nodes runner.Nodes
	var node string
	var alt *oracle.Runtime
	BeforeAll(func() {
		node = testenv.Node()
		nodes, alt = openNodes(oracle.Local, node), openSubject(shellquote.Join("env", "ALT=1", node))
	})
	judge := func(subject *oracle.Runtime, m cases.Manifest) runner.Result {
		GinkgoHelper()
		m.Files = maps.Clone(m.Files)
		for name, text := range m.Files {
			m.Files[name] = strings.ReplaceAll(text, "ALT", "process.env.ALT")
		}
		c, err := cases.New("x", m)
		Expect(err).NotTo(HaveOccurred())
		return run(runner.Matrix{Cases: []*cases.Case{c}, Nodes: nodes, Subject: subject}).Results[0]
	}
	program := func(source string) cases.Manifest {
		return cases.Manifest{Tags: []string{cases.TagFails}, Files: files{
			"index.js": source, "bad.js": "a b", "a.mjs": "", "throws.mjs": "if (ALT) throw 1;",
		}}
	}
	untagged := func(source string) cases.Manifest {
		return cases.Manifest{Files: files{"index.js": source, "tool": "echo"}}
	}
	wholeMatch := And(HaveField("Verdict", runner.Match), HaveField("Unobserved", BeEmpty()))

	DescribeTable("is a difference for", func(source, parts string) {
		result := judge(alt, program(source))
		Expect(result.Verdict).To(Equal(runner.Differs))
		Expect(phrase.Join(result.Differs, " ")).To(Equal(parts))
		Expect(result.Parsed).To(BeFalse())
	},
		Entry("what follows a printed error",
			`try { require('./bad') } catch (e) { console.error(e) } console.error(ALT); process.exitCode = 1`, "stderr"),
		Entry("the type of a code", `throw Object.assign(new Error('x'), { code: ALT ? '1' : 1 })`, "error"),
		Entry("a later line of a message", `throw new Error('x\n    at key ' + ALT)`, "error"),
		Entry("a string in place of an Error", `throw ALT ? 'Error: x' : new Error('x')`, "error"),
		Entry("the cause of a cause", `throw new Error('x', { cause: new Error('y', { cause: ALT }) })`, "error"),
		Entry("one of several errors", `throw new AggregateError([new Error('y'), new Error(ALT)], 'x')`, "error"),
		Entry("a property of a rejection", `Promise.reject(Object.assign(new Error('x'), { at: [ALT] }))`, "error"),
		Entry("the line that throws", "if (ALT) throw new Error('x');\nthrow new Error('x');", "error"),
		Entry("a line that only looks like the footer", `console.log('Node.js v1.2.' + (ALT || 0))`, "stdout"),
		Entry("a line that only looks like a frame", `console.log('x\n    at f (node:fs:1:' + (ALT || 0) + ')')`, "stdout"),
		Entry("a stand-in in place of the staged path", `console.log(ALT ? '/case/index.js' : __filename)`, "stdout"),
		Entry("one in place of the executable", `console.error(ALT ? process.execPath : '<execPath>')`, "stderr"),
		Entry("one in place of a byte", `process.stdout.write(ALT ? '<0xFF>' : Buffer.of(255))`, "stdout"),
		Entry("one in a thrown value", `throw Object.assign(new Error('x'), { in: ALT ? '/case' : __dirname })`, "error"),
		Entry("another instance of a module", `import('./a.mjs#' + ALT)`, "modules"),
		Entry("a module that never finishes", `import('./throws.mjs').catch(() => {})`, "modules"),
	)

	DescribeTable("is a match, with all observed, for", func(source string) {
		Expect(judge(alt, program(source))).To(wholeMatch)
	},
		Entry("one error after the same words", `console.error('a'); throw new Error('x', { cause: { n: 1n } })`),
		Entry("an error with a getter, which is not run",
			`throw Object.defineProperty(new Error('x'), 'p', { enumerable: true, get: () => console.log(ALT) })`),
		Entry("an error that a listener handles", `process.on('uncaughtException', () => {}); throw new Error(ALT)`),
		Entry("a printed stack with other frames of the runtime's",
			`const show = () => console.log(new Error('x')); (ALT ? process.nextTick : queueMicrotask)(() => show())`),
		Entry("the staged path cut, split and encoded",
			`console.log(__dirname.slice(0, -8), __dirname.split('/'), btoa(__dirname))`),
		Entry("a stand-in that both print", `console.log('/case', __dirname); throw new Error('/case')`),
		Entry("an abort", `console.error('a'); process.abort()`),
	)

	DescribeTable("is an error that names the cause for", func(m cases.Manifest, cause string) {
		Expect(judge(alt, m)).To(And(HaveField("Verdict", runner.Error), HaveField("Error", ContainSubstring(cause))))
	},
		Entry("a case that can never be judged", untagged(`console.log(Math.random())`), "another stdout on every run"),
		Entry("a misspelt preload",
			cases.Manifest{Args: []string{"-r", "./prelod", "index.js"}, Files: files{"index.js": ""}}, "./prelod"),
		Entry("an entry saved as UTF-16", untagged("\xff\xfe1\x00"), "before the case's code"),
		Entry("a dependency that the case lacks", untagged(`require('left-out')`), "left-out"),
		Entry("a program that is not executable", untagged(`require('child_process').execFileSync('./tool')`), "EACCES"),
	)

	It("excuses only the comparisons in which Node is unsteady", func() {
		Expect(judge(alt, program(`console.log(Math.random()); process.exitCode = ALT`))).To(And(
			HaveField("Verdict", runner.Differs), HaveField("Differs", ConsistOf(runner.CompareExit)),
			HaveField("Unsteady", ConsistOf(runner.CompareStdout))))
	})

	Context("with a subject that", func() {
		// wrapped returns Node behind a shell script, which has a file of its own to preload as $OWN.
		wrapped := func(script, own string) *oracle.Runtime {
			dir := testenv.Write(GinkgoT().TempDir(), files{"own.js": own})
			return openSubject(shellquote.Join("env", "OWN="+filepath.Join(dir, "own.js"), "sh", "-c", script, node))
		}

		It("brings files of its own, leaves those out of the cache", func() {
			Expect(judge(wrapped(`exec "$0" --require "$OWN" "$@"`, ""), program(""))).To(wholeMatch)
		})

		It("changes the entry's id when anything is preloaded, does not blame it for that", func() {
			subject := wrapped(`[ "$1" != --require ] || set -- --require "$OWN" "$@"; exec "$0" "$@"`, `
				const { prototype } = module.constructor, { load } = prototype;
				prototype.load = function (file) { if (this.id === '.') this.id = file; return load.call(this, file); };`)
			Expect(judge(subject, program(`console.log(module.id)`))).To(wholeMatch)
		})

		It("drops the probe, says so and reads its error from text", func() {
			subject := wrapped(`[ "$1" != --require ] || shift 2; exec "$0" "$@"`, "")
			Expect(judge(subject, program(`throw new Error('x')`))).To(And(
				HaveField("Verdict", runner.Match), HaveField("Parsed", true),
				HaveField("Why", HaveKeyWithValue(runner.CompareCache, ContainSubstring("ignores `--require FILE`")))))
		})
	})
})
