package lower_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

func asModule(text string) (*lower.Program, error) {
	return lower.Module(parse.Source{Text: text, Release: release.Default()})
}

func asCommonJS(text string) (*lower.Program, error) {
	return lower.Function(parse.Source{Text: text}, []string{"exports", "require"})
}

func failureOf(_ *lower.Program, err error) *parse.Error {
	GinkgoHelper()
	var failure *parse.Error
	Expect(errors.As(err, &failure)).To(BeTrue(), "expected a syntax error, got %v", err)
	return failure
}

var _ = DescribeTable("a module is refused",
	func(text, message, blamed string) {
		failure := failureOf(asModule(text))
		Expect(failure.Message).To(Equal(message))
		Expect(text[failure.Offset:]).To(Equal(blamed))
	},
	Entry("for exporting a name twice", "let a; export {a}; export * as a from 'b'",
		"Duplicate export of 'a'", "a from 'b'"),
	Entry("for exporting what it lacks", "export {a}", "Export 'a' is not defined in module", "a}"),
	Entry("for declaring an import again", "import a from 'a'; { var a }",
		"Identifier 'a' has already been declared", "a }"),
	Entry("for two functions of one name", "function f() {} function f() {}",
		"Identifier 'f' has already been declared", "f() {}"),
	Entry("for importing a reserved word", "import {if} from 'a'", "Unexpected reserved word", "if} from 'a'"),
	Entry("for an import in a block", "{ import a from 'a' }", "Unexpected identifier 'a'", "a from 'a' }"),
	Entry("for a conditional export", "if (1) export {}", "Unexpected token 'export'", "export {}"),
	Entry("for an export with no semicolon before it", "f() export {}", "Unexpected token 'export'", "export {}"),
	Entry("for an else after an export", "export {}; else ;", "Unexpected token 'else'", "else ;"),
	Entry("for a list after export default", "export default (1, 2), b", "Unexpected token ','", ", b"),
	Entry("for a repeated attribute", "import 'a' with {k: '', 'k': ''}",
		"Import attribute has duplicate key 'k'", "'k': ''}"),
	Entry("for half a surrogate pair in a name", `export * as "\ud800" from 'a'`,
		"Invalid module export name: contains unpaired surrogate", `"\ud800" from 'a'`),
	Entry("for return", "return", "Illegal return statement", "return"),
	Entry("for new.target in an arrow", "() => new.target", "new.target expression is not allowed here", "target"),
	Entry("for await as a name", "function f(await) {}", "Unexpected reserved word", "await) {}"),
	Entry("for await in a field", "class A { x = await 1 }", "Unexpected reserved word", "await 1 }"),
	Entry("for assigning to import.meta", "[import.meta] = []", "Invalid destructuring assignment target",
		"import.meta] = []"),
	Entry("for new import()", "new import('a')", "Cannot use new with import", "import('a')"),
	Entry("for yield* with no operand", "async function* f() { yield* }", "Unexpected token '}'", "}"),
	Entry("for an HTML comment", "a\n--> b", "HTML comments are not allowed in modules", "--> b"),
)

var _ = DescribeTable("a module's requests",
	func(text string, specifiers ...string) {
		program, err := asModule(text)
		Expect(err).NotTo(HaveOccurred())
		var found []string
		for _, request := range program.Module.Requests {
			found = append(found, request.Specifier)
		}
		Expect(found).To(Equal(specifiers))
	},
	Entry("are distinct and in order", `export * from 'b'; import 'a'; import x from "b"`, "b", "a"),
	Entry("differ by attributes", `import 'a'; import 'a' with {type: 'json'}`, "a", "a"),
	Entry("are decoded", `import '\x61é'`, "aé"),
	Entry("skip comments, strings and templates", "/* import 'x' */ `${{a: `import 'y'`}}import 'z'`\nimport 'a'", "a"),
	Entry("skip regular expressions", "if (1) /import'x'[/]/.test(''); {} /'/; import 'a'", "a"),
	Entry("follow divisions", "(1) / 2; ({}) / 2; a.if / 2; a++ / 2; 1. / 2; import 'a' // /", "a"),
	Entry("follow a hashbang", "#!/bin/sh '\r\nimport 'a'", "a"),
	Entry("follow a byte order mark", "\ufeffimport\u00a0'a'", "a"),
	Entry("follow deep nesting", strings.Repeat("`${[", 50)+strings.Repeat("]}`", 50)+"; import 'a'", "a"),
)

var _ = DescribeTable("CommonJS that does not compile",
	func(text, message string, moduleSyntax bool) {
		failure := failureOf(asCommonJS(text))
		Expect(failure.Message).To(HavePrefix(message))
		Expect(failure.ModuleSyntax).To(Equal(moduleSyntax))
	},
	Entry("may import", "import a from 'a'", "Cannot use import statement outside a module", true),
	Entry("may export", "export {}", "Unexpected token 'export'", true),
	Entry("may read import.meta", "import.meta", "Cannot use 'import.meta' outside a module", true),
	Entry("may await", "await f()", "await is only valid", true),
	Entry("may declare a parameter", "const require = 1", "Identifier 'require' has already been declared", true),
	Entry("may be no module either", "await f(); with (a) {}", "await is only valid", false),
	Entry("may try to leave its wrapper", "}); (function () {", "Unexpected token '}'", false),
	Entry("may try to extend its wrapper", "}, function () {", "Unexpected token '}'", false),
)

var _ = It("counts columns in UTF-16 units, from the source's offsets", func() {
	src := parse.Source{Text: "a\r\n😀b", LineOffset: 10, ColumnOffset: 5}
	Expect(src.Position(1)).To(Equal(parse.Position{Offset: 1, Line: 11, Column: 7}))
	Expect(src.Position(7)).To(Equal(parse.Position{Offset: 7, Line: 12, Column: 3}))
})

var _ = DescribeTable("DetectExports",
	func(line, text, want string) {
		r, err := release.Parse(line)
		Expect(err).NotTo(HaveOccurred())
		Expect(fmt.Sprint(parse.DetectExports(text, r))).To(Equal(want))
	},
	Entry("finds assignments in any scope", "24",
		`if (0) exports.a = 1; module.exports['b c'] = 2; x.exports.d = 3`, "[a b c] []"),
	Entry("reads a literal until a value is no word", "24",
		`module.exports = {a, 'b': c, ...require('x'), d: 1, e}`, "[a b] [x]"),
	Entry("keeps the last module assigned", "24",
		`module.exports = require('x'); module.exports = require('y')`, "[] [y]"),
	Entry("takes values and plain getters", "24", `Object.defineProperty(exports, 'a', {value: f()});
		Object.defineProperty(exports, 'b', {enumerable: true, get: function () { return x.y }});
		Object.defineProperty(exports, 'c', {get() { return f() }})`, "[a b] []"),
	Entry("withholds an assigned name with a getter in older releases", "22",
		`exports.a = 1; Object.defineProperty(exports, 'a', {get() { return f() }})`, "[] []"),
	Entry("follows TypeScript's export *", "24", `tslib.__exportStar(require('x'), exports)`, "[] [x]"),
	Entry("follows Babel's export *", "24", `var _x = require('x'); Object.keys(_x).forEach(function (k) {
		if (k === 'default' || k === '__esModule') return; if (k in exports && exports[k] === _x[k]) return;
		Object.defineProperty(exports, k, {enumerable: true, get: function () { return _x[k]; }}); });`, "[] [x]"),
	Entry("follows Rollup's export *", "24", `var x = require('x'); Object.keys(x).forEach(function (k) {
		if (k !== 'default' && !Object.prototype.hasOwnProperty.call(exports, k)) exports[k] = x[k]; });`, "[] [x]"),
)

// FuzzCompile holds that any text gives a program or a syntax error inside the text, and that the patches do not panic.
func FuzzCompile(f *testing.F) {
	for _, seed := range []string{
		`import a, {b as c, "d" as e} from 'x' with {type: 'json'}; export * as n from 'y'; export {a as default}`,
		"export default async function* () { yield* await import(`${import.meta.url}`) }",
		`l: for await (const [a = 1] of b) { try { continue l } catch ({message}) { throw eval(message) } }`,
		`export class A extends B { static async* #m() { return /[\q{a|b}--[^\p{L}]]/v } import() {} }`,
		`module.exports = {a, ...require('x')}; Object.defineProperty(exports, 'b', {get() { return c.d }})`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parse.DetectExports(text, release.Default())
		_, _, _ = lower.Eval(parse.Source{Text: text}, false)
		for _, compile := range []func(string) (*lower.Program, error){asModule, asCommonJS} {
			_, err := compile(text)
			if failure, ok := errors.AsType[*parse.Error](err); err != nil &&
				(!ok || failure.Offset > len(text) || strings.HasPrefix(failure.Message, "internal error")) {
				t.Fatalf("%q: %v", text, err)
			}
		}
	})
}

func BenchmarkCompile(b *testing.B) {
	var text strings.Builder
	for i := range 20 {
		fmt.Fprintf(&text, "function f%d(a) { return a.map((x) => x * %[1]d + 1).filter((x) => x %% 2); }\n", i)
	}
	run := func(name string, compile func(string) (*lower.Program, error), text string) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := compile(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("commonjs", asCommonJS, "const a = require('./a').n;\n"+text.String()+"exports.n = a + 1;")
	run("module", asModule, "import {n as a} from './a';\n"+text.String()+"export const n = a + 1;")
}
