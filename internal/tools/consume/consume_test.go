package consume

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/internal/tools/publish"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

func TestConsume(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Consume")
}

// made is a package called p: the fields of its package.json, then pairs of a file and its text. A file under
// ../node_modules is installed beside it.
type made []string

func (m made) open() *publish.Package {
	GinkgoHelper()
	dir, files := GinkgoT().TempDir(), map[string]string{"package.json": `{"name": "p", ` + m[0] + "}"}
	for pair := range slices.Chunk(m[1:], 2) {
		files[pair[0]] = pair[1]
	}
	testenv.Write(dir+"/package", files)
	Expect(exec.Command("tar", "-C", dir, "-czf", dir+"/p.tgz", "package").Run()).To(Succeed())
	p, err := publish.Open(context.Background(), dir+"/p.tgz")
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(p.Close)
	return p
}

// node returns a real Node under the given version. As any but 24, it cannot require an ES module.
func node(version string) runner.Node {
	GinkgoHelper()
	command := testenv.Node()
	if version != "24.0.0" {
		command += " --no-experimental-require-module"
	}
	runtime, err := oracle.OpenSubject(context.Background(), command, oracle.Options{})
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(runtime.Close)
	runtime.Version = version
	return runner.Node{Runtime: runtime}
}

// isOld is true in a package on any of those but 24.
const isOld = "!process.features.require_module"

// findings runs a gate, and gives each finding as a line: kind, names, detail, place and uses.
func findings(gate Gate, versions ...string) (status int, lines []string) {
	GinkgoHelper()
	for _, version := range versions {
		gate.Nodes = append(gate.Nodes, node(version+".0.0"))
	}
	survey, err := gate.Run(context.Background())
	Expect(err).NotTo(HaveOccurred())
	for _, f := range survey.Findings {
		var uses []string
		for _, use := range f.Uses {
			line := strings.TrimSuffix(use.Node, ".0.0")
			uses = append(uses, strings.TrimSpace(fmt.Sprint(use.Entry, " ", use.Way, " ", line)))
		}
		lines = append(lines, fmt.Sprintf("%s %v %s @%s:%d <%s>", f.Kind, f.Names, f.Detail, f.File, f.Line,
			strings.Join(uses, ", ")))
	}
	return survey.ExitCode(), lines
}

// expect checks the exit status, and that the first findings match the patterns. No other may fail.
func expect(gate Gate, versions string, wantStatus int, patterns ...string) {
	GinkgoHelper()
	status, lines := findings(gate, strings.Fields(versions)...)
	Expect(len(lines)).To(BeNumerically(">=", len(patterns)), "%q", lines)
	for i, line := range lines {
		if kind, _, _ := strings.Cut(line, " "); i < len(patterns) {
			Expect(line).To(MatchRegexp(strings.ReplaceAll(regexp.QuoteMeta(patterns[i]), "…", ".*")))
		} else {
			Expect(Kind(kind).Hurts()).To(BeFalse(), line)
		}
	}
	Expect(status).To(Equal(wantStatus), "%q", lines)
}

const (
	hasMain = `"main": "i.js"`
	hasBin  = `"bin": {"c": "c.js"}`
	shebang = "#!/usr/bin/env node\n"
)

var _ = DescribeTable("A package is broken by",
	func(versions string, m made, patterns ...string) {
		expect(Gate{Package: m.open()}, versions, 1, patterns...)
	},
	Entry("a build that is left out, which is told once", "24", made{`"main": "dist/i.js", "types": "dist/i.d.ts",
		"bin": "dist/c.js", "exports": {".": "./dist/i.js", "./icons/*": "./dist/icons/*.js", "./a.css": "./dist/a.css"}`},
		"unpublished [] dist/ @package.json:2 <p require, p import, p/a.css require, p/a.css import, p/icons/* require, "+
			"p/icons/* import, bin:p bin, p types, p main>"),
	Entry("declarations that are not published", "24",
		made{`"exports": {"types": "./i.d.ts", "default": "./i.js"}`, "i.js", ""}, "unpublished [] i.d.ts …<p types>"),
	Entry("a file that only one build of a pattern has", "24", made{
		`"exports": {"./*": {"import": "./m/*.mjs", "require": "./c/*.js"}}`, "m/a.mjs", "", "m/b.mjs", "", "c/a.js", "",
	}, "unpublished [] c/b.js …<p/b require>"),
	Entry("publishing nothing at all", "24", made{`"version": "1.0.0"`, "README.md", ""}, "unpublished [] index.js"),
	Entry("an export that needs another to be loaded first", "24", made{
		`"exports": {".": "./i.js", "./b": "./b.js"}`, "i.js", "globalThis.H = {}", "b.js", "\nH.x",
	}, "load-fails [] ReferenceError: H is not defined @b.js:2 <p/b require 24, p/b import 24>"),
	Entry("a late throw, which is not blamed on a sibling", "24", made{
		`"exports": {"./a": "./a.js", "./b": "./b.js"}`, "a.js", "setTimeout(() => { throw 'late' }, 50)", "b.js", "",
	}, "fails-later [] late …<p/a require 24, p/a import 24>"),
	Entry("a late rejection", "24", made{hasMain, "i.js", "(async () => require('./absent.json'))()"},
		"fails-later …./absent.json' @i.js:1"),
	Entry("ending the process", "24", made{hasMain, "i.js", "console.error('bye');\nprocess.exit(0)"},
		"load-fails …ended with status 0, saying: bye @i.js:2"),
	Entry("one absent file that several ask for, which is told once", "24", made{
		`"exports": {"./a": "./a.js", "./b": "./lib/b.mjs"}`, "a.js", "require('./util')", "lib/b.mjs", "import '../util.js'",
	}, "load-fails …'./util' @a.js:1 <p/a require 24, p/a import 24, p/b require 24, p/b import 24>"),
	Entry("one error that versions word differently, which is told once", "20 24", made{hasMain, "i.js",
		"throw new TypeError('Cannot read ' + (" + isOld + ` ? "property 'x' of null" : "properties of null (reading 'x')"))`,
	}, "load-fails …<p require 20, p require 24, p import 20, p import 24>"),
	Entry("an addon that nothing builds", "24", made{hasMain, "i.js", "require('./a.node')"}, "load-fails …a.node"),
	Entry("a target that Node refuses", "24", made{`"exports": {".": "i.js"}`, "i.js", ""},
		"load-fails …ERR_INVALID_PACKAGE_TARGET…@package.json:1"),
	Entry("TypeScript in place of its build", "24", made{`"exports": {"import": "./i.ts"}`, "i.ts", "export let a: 1"},
		"load-fails …@i.ts:0 <p import 24>"),
	Entry("an await that never ends", "24",
		made{`"exports": {"import": "./i.mjs"}`, "i.mjs", "await new Promise(() => {})"},
		"load-fails …never finished…<p import 24>"),
	Entry("a syntax error in an ES module, with its place", "24",
		made{`"exports": {"import": "./é f.mjs"}`, "é f.mjs", "\n\nexport const = 1"}, "load-fails …SyntaxError…@é f.mjs:3"),
	Entry("a dependency that only another dependency declares", "24", made{
		`"main": "i.mjs", "dependencies": {"a": "1"}`, "i.mjs", "import 'a';\nimport 'b/x.js'",
		"../node_modules/a/package.json", `{"dependencies": {"b": "1"}}`, "../node_modules/a/index.js", "require('b/x')",
		"../node_modules/b/package.json", "{}", "../node_modules/b/x.js", "",
	}, "undeclared [b] …@i.mjs:2 <p require 24, p import 24>"),
	Entry("CommonJS that requires an ES module", "20 24", made{hasMain, "i.js", "require('./e.mjs')", "e.mjs", ""},
		"load-fails …ERR_REQUIRE_ESM…@i.js:1 <p require 20, p import 20>"),
	Entry("a build for require that is an ES module", "20", made{
		`"type": "module", "exports": {"import": "./m.js", "require": "./c.js"}`, "m.js", "", "c.js", "exports.a = 1",
	}, "load-fails …ERR_REQUIRE_ESM…<p require 20>"),
	Entry("one fault in two builds, which is told once", "24",
		made{`"exports": {"import": "./m.mjs", "require": "./c.js"}`, "m.mjs", "Bun", "c.js", "Bun"},
		"Bun is not defined @c.js:1 <p require 24, p import 24>"),
	Entry("two causes on two versions, which stay apart", "20 24",
		made{hasMain, "i.js", "throw new Error(" + isOld + " ? 'old' : 'new')"},
		"Error: old …<p require 20, p import 20>", "Error: new …<p require 24, p import 24>"),
	Entry("a name that a newer Node loses", "20 24", made{
		`"exports": {"module-sync": "./m.mjs", "default": "./c.js"}`, "m.mjs", "export let a", "c.js",
		"exports.a = exports.b = 1",
	}, "names-lost-on-newer-node [b] …<p require 24>", "names-lost-on-newer-node [b default] …<p import 24>"),
	Entry("a command that cannot find its code", "24", made{hasBin, "c.js", shebang + "require('./absent')"},
		"bin-crashes …@c.js:2 <bin:c bin 24>"),
	Entry("a command that prints its failure to load", "24",
		made{hasBin, "c.js", shebang + "import('./absent.js').catch((e) => { console.error(e); process.exit(1) })"},
		"bin-crashes …ERR_MODULE_NOT_FOUND…@c.js:2"),
	Entry("a command whose child cannot link its code", "24", made{hasBin, "m.mjs", "import { a } from 'fs'",
		"c.js", shebang + "require('child_process').fork(__dirname + '/m.mjs').on('exit', process.exit)",
	}, "bin-crashes [] SyntaxError…@m.mjs:1"),
	Entry("a command that throws whatever it is asked", "24", made{hasBin, "c.js", shebang + "null.x"},
		"bin-crashes [] TypeError"),
)

var _ = DescribeTable("A package is not broken by",
	func(versions string, m made, patterns ...string) {
		expect(Gate{Package: m.open()}, versions, 0, patterns...)
	},
	Entry("being ES-only", "20 24", made{`"type": "module", ` + hasMain, "i.js", "export let a"},
		"es-only …<p require 20>"),
	Entry("having only an import condition", "24", made{`"exports": {"import": "./i.mjs"}`, "i.mjs", "export let a"},
		"one-way …<p require 24>"),
	Entry("an optional peer that is absent", "24", made{
		hasMain + `, "peerDependencies": {"@a/b": "*"}, "peerDependenciesMeta": {"@a/b": {"optional": true}}`,
		"i.js", "require('@a/b/c')",
	}, "optional-peer [@a/b]"),
	Entry("asking for an optional peer in its own words", "24", made{
		hasMain + `, "peerDependenciesMeta": {"a-b": {"optional": true}}`, "i.js", "throw new Error('Install a-b.')",
	}, "optional-peer [a-b]"),
	Entry("an adapter that is named for what it needs", "24",
		made{`"exports": {"./vue": "./v.js"}`, "v.js", "require('vue')"}, "optional-peer [vue]"),
	Entry("having only commands, which refuse their arguments", "24", made{
		`"bin": {"a": "a.js", "b": "b.js", "c": "c.sh"}`, "a.js", shebang + "console.error('usage'); process.exit(2)",
		"b.js", shebang + "require('fs').readFileSync(process.argv[2])", "c.sh", "#!/bin/sh\nfi",
	}, "no-main"),
	Entry("a main file that is its command", "24", made{`"exports": {".": "./c.js", "./cli": "./c.js"}, ` + hasBin,
		"c.js", shebang + "console.error('usage'); process.exit(2)"}, "runs-command …<p require 24, p import 24>"),
	Entry("a browser's build in a folder that is left open", "24",
		made{`"exports": {"./dist/*": "./dist/*"}`, "dist/web.js", "window.p = 1"}, "not-for-node"),
	Entry("offering no names, and never ending", "24", made{hasMain, "i.js", "setInterval(() => {}, 100)"}, "no-names"),
	Entry("names that import cannot reach, or a getter that throws", "24",
		made{hasMain, "i.js", "Object.assign(exports, { a: 1 }).__defineGetter__('b', () => process.exit(1))"},
		"unreachable-names [a b]"),
	Entry("a name that a newer Node adds", "20 24",
		made{hasMain, "i.js", "exports.a = 1; if (!" + isOld + ") exports.b = 1"},
		"names-added-on-newer-node [b] …<p require 24>"),
	Entry("working where engines does not promise it", "20", made{hasMain + `, "engines": {"node": ">=22"}`, "i.js", ""},
		"outside-engines …<p  20>"),
	Entry("an addon that installing builds", "24",
		made{hasMain, "i.js", "require('./build/Release/a.node')", "binding.gyp", "{}"}, "unbuilt-addon"),
	Entry("declarations that typesVersions moves", "24",
		made{`"types": "i.d.ts", "typesVersions": {"*": {"*": ["dist/*"]}}`, "dist/i.d.ts", ""}, "no-main"),
	Entry("a warning", "24", made{hasMain, "i.js", "process.emitWarning('soon gone')"}, "warning [] Warning: soon gone"),
	Entry("an error that it handles itself", "24",
		made{hasMain, "i.js", "process.on('uncaughtException', () => {}); setTimeout(() => null.x)"}, "no-names"),
	Entry("sources that only its own condition names", "24",
		made{`"exports": {"p-source": "./src/i.ts", "default": "./i.js"}`, "i.js", ""}, "private-condition [] src/"),
	Entry("JSON, styles, or files that a null hides", "24", made{
		`"exports": {"./*": "./lib/*", "./private/*": null}`,
		"lib/a.json", `{"a": 1}`, "lib/a.css", "a {", "lib/a.d.ts", "a {", "lib/private/b.js", "throw 1",
	}),
)

var _ = DescribeTable("Against the old release",
	func(versions string, old, now made, patterns ...string) {
		expect(Gate{Package: now.open(), Against: old.open()}, versions, min(len(patterns), 1), patterns...)
	},
	Entry("gains are no failure", "24", made{`"exports": "./i.js"`, "i.js", "exports.a = 1"},
		made{`"exports": {".": "./j.js", "./b": "./j.js"}`, "j.js", "exports.a = exports.b = 1"}),
	Entry("a subpath and a command are lost", "24",
		made{`"exports": {"./a": "./i.js", "./s.css": "./s.css"}, ` + hasBin, "i.js", "", "s.css", "", "c.js", ""},
		made{`"exports": {"./a": "./i.js"}`, "i.js", ""}, `lost-subpath [] "exports" …<p/s.css>`,
		`lost-subpath [] "bin" …<bin:c>`),
	Entry("with no exports, a file that is gone is lost", "24", made{hasMain, "i.js", "", "lib/u.js", "", "NOTES.md", ""},
		made{hasMain, "i.js", ""}, "lost-subpath …<p/lib/u.js>"),
	Entry("new exports lose a spelling", "24", made{hasMain, "i.js", ""},
		made{`"exports": {".": "./i.js", "./*": "./*"}`, "i.js", ""}, "lost-subpath …<p/i>"),
	Entry("import no longer sees a name", "24", made{hasMain, "i.js", "exports.a = 1"},
		made{hasMain, "i.js", "Object.assign(exports, { a: 1 })"}, "lost-names [a] …@i.js:0 <p import 24>"),
	Entry("a function has become an object", "24", made{hasMain, "i.js", "module.exports = () => {}"},
		made{hasMain, "i.js", "exports.default = () => {}"}, "lost-call …<p require 24, p import 24>"),
	Entry("require is lost where Node cannot require an ES module", "20 24", made{`"exports": "./i.js"`, "i.js", ""},
		made{`"exports": "./i.mjs"`, "i.mjs", "export default 1"}, "lost-way …only an ES module…<p require 20>"),
	Entry("engines gives up a line", "24", made{hasMain + `, "engines": {"node": "^18.1 || >=20"}`, "i.js", ""},
		made{hasMain + `, "engines": {"node": ">=20"}`, "i.js", ""}, "lost-node …<p  18.1.0>"),
	Entry("one instance has become two", "24", made{`"exports": "./i.js"`, "i.js", "exports.A = class {}"}, made{
		`"exports": {"import": "./i.mjs", "require": "./i.js"}`,
		"i.js", "exports.A = class {}", "i.mjs", "export class A {}; export default { A }",
	}, "lost-instance"),
	Entry("a wrapper keeps one instance", "24", made{`"exports": "./i.js"`, "i.js", "exports.A = class {}"}, made{
		`"exports": {"import": "./i.mjs", "require": "./i.js"}`,
		"i.js", "exports.A = class {}", "i.mjs", "export { A, default } from './i.js'",
	}),
)

var _ = It("A subject's own words for what fails on Node too are no second cause", func() {
	p := made{hasMain, "i.js", "throw new Error(" + isOld + " ? 'in other words' : 'broken')"}.open()
	expect(Gate{Package: p, Subjects: []*oracle.Runtime{node("20.0.0").Runtime}}, "24", 1,
		"Error: broken …<p require 24, p require, p import 24, p import>")
})

var _ = Describe("An old Node that nobody asked for or promised", func() {
	failing := made{hasMain, "i.js", "exports.a = 1; if (" + isOld + ") null.x"}
	It("is only noted", func() {
		expect(Gate{Package: failing.open(), DefaultNodes: true}, "16 24", 0, "unpromised …<p require 16, p import 16>")
	})
	It("is lost if the old release worked on it", func() {
		old := made{hasMain, "i.js", ""}.open()
		expect(Gate{Package: failing.open(), Against: old, DefaultNodes: true}, "16 24", 1, "lost-node …TypeError…@i.js:1")
	})
})

var _ = DescribeTable("The default versions",
	func(engines, want string) {
		releases := strings.Fields("6.0.0 8.1.0 10.22.0 12.22.6 13.1.0 16.1.0 16.2.0 20.18.1 20.19.3 20.19.4 " +
			"20.20.2 22.9.0 22.11.0 22.12.0 24.16.0 24.17.0")
		Expect(DefaultVersions(made{`"engines": ` + engines}.open(), releases)).To(Equal(strings.Fields(want)))
	},
	Entry("are the turning points, and a build that exists of each line with ES modules", "{}",
		"12.22.6 16.2.0 20.18.1 20.19.3 20.20.2 22.11.0 22.12.0 24.16.0"),
	Entry("begin at the floor of engines", `{"node": ">= 22"}`, "22.9.0 22.11.0 22.12.0 24.16.0"),
	Entry("leave out what engines does", `{"node": "^20.19.0 || 24.x"}`, "20.19.3 20.20.2 24.16.0"),
	Entry("go back no further than Node 8", `{"node": ">=0.10 <14"}`, "8.1.0 12.22.6"),
)
