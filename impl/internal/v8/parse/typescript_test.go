package parse_test

import (
	"errors"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

func TestTypeScript(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "TypeScript")
}

func failure(source string, options parse.Options) *parse.Failure {
	GinkgoHelper()
	_, err := parse.Strip(source, options)
	var failed *parse.Failure
	Expect(errors.As(err, &failed)).To(BeTrue(), "the source was accepted")
	return failed
}

var _ = Describe("Strip", func() {
	DescribeTable("blanks",
		func(source, want string) { Expect(outcomeOf(source)).To(Equal(outcome{Code: want})) },
		Entry("annotations and markers",
			"let a!: 1; function f(this: A, b?: 1): b is 1 {}",
			"let a    ; function f(         b    )         {}"),
		Entry("type arguments, but not comparisons",
			"f<A<B>>(a); x = a < b > c; x = a<b>>c; x = f<<T>()=>1>(a); a?.<T>()",
			"f      (a); x = a < b > c; x = a<b>>c; x = f          (a); a?.   ()"),
		Entry("a return type after ? only if a second colon follows",
			"a ? (b) : c => d; a ? (b): c => d : e",
			"a ? (b) : c => d; a ? (b)    => d : e"),
		Entry("the names of an import that are types",
			"import {type as, type as as, type B, C} from 'a'; import type from 'b'",
			"import {         type as as,         C} from 'a'; import type from 'b'"),
		Entry("members that exist only as types",
			"abstract class A implements B { abstract x; [k: K]: 1; m(): 1; private m() {} }",
			"         class A              {                                        m() {} }"),
		Entry("a namespace of types", "namespace A { type B = 1 }", strings.Repeat(" ", 26)),
		Entry("an ambient enum", "declare enum A {}", strings.Repeat(" ", 17)),
		Entry("nothing in a regular expression or a template", "x = /a: '/ + `${b!}: c`", "x = /a: '/ + `${b }: c`"),
		Entry("wide characters with blanks as wide", `let a: "é中😀"`, "let a   \u00a0\u2002 \ufeff "),
		Entry("around CRLF, and drops a byte order mark", "\ufefflet a:\r\n1", "let a \r\n "),
		Entry("a statement, keeping its neighbours apart", "a\ntype A = 1\n(b)", "a\n;         \n(b)"),
		Entry("the body of an if, leaving an empty statement", "if (a) type A = 1\nb", "if (a) ;         \nb"),
		Entry("an assertion, keeping the next line apart", "a as B\n(c)", "a ;   \n(c)"),
		Entry("a return type, keeping the parenthesis with the arrow", "(a):\n B => 1", "(a  \n ) => 1"),
		Entry("type parameters, keeping the parenthesis with async", "async <\nT>(a) => 1", "async (\n   a) => 1"),
	)

	DescribeTable("refuses",
		func(source, quoted, message string) {
			err := failure(source, parse.Options{RefuseRegrouping: true})
			Expect(err.Unsupported).To(BeTrue())
			Expect(err.Message).To(ContainSubstring(message))
			Expect(source[err.Start:err.End]).To(Equal(quoted))
		},
		Entry("an enum", "a; enum A { B }", "enum A { B }", "enum is not supported"),
		Entry("a namespace of values, before what is in it", "namespace A { enum B {} }", "namespace A { enum B {} }",
			"namespace declaration"),
		Entry("the module keyword, even when ambient", "declare module A {}", "module A", "`module` keyword"),
		Entry("a parameter property", "class A { constructor(private a: 1) {} }", "a: 1", "parameter property"),
		Entry("import =", "import a = require('a')", "import a = require('a')", "import equals"),
		Entry("export =", "export = a", "export = a", "export assignment"),
		Entry("an angle-bracket assertion", "x = <T>a", "<T>a", "angle-bracket"),
		Entry("an assertion that groups operators", "1 + 2 as T * 3", "1 + 2 as T", "grouping"),
	)

	DescribeTable("rejects",
		func(source, message string) {
			err := failure(source, parse.Options{})
			Expect(err.Unsupported).To(BeFalse())
			Expect(err.Message).To(HavePrefix(message))
		},
		Entry("a missing type, ahead of an earlier refusal", "enum A {}; let a: = 1", "Unexpected token `=`"),
		Entry("a mistake among an arrow's parameters as such", "(a: 1, b: ) => 1", "Unexpected token `)`"),
		Entry("an open string", `"abc`, "Unterminated string constant"),
		Entry("return outside a function", "return", "Return statement is not allowed here"),
		Entry("nesting that would overflow the stack", strings.Repeat("[", 1e6), parse.TooDeep),
	)

	// Each would take 2^60 steps if a failed guess were made again.
	DescribeTable("finishes on deeply nested",
		func(open, middle, closing string) {
			source := "x = " + strings.Repeat(open, 60) + middle + strings.Repeat(closing, 60)
			Expect(outcomeOf(source)).To(Equal(outcome{Code: source}))
		},
		Entry("assignments that look like default values", "(a = ", "1", ")"),
		Entry("calls of async", "async (a = ", "1", ")"),
		Entry("comparisons that look like type arguments", "a < (", "1", ")"),
		Entry("conditions that look like return types", "a ? (b) : c => ", "1", ""),
		Entry("arrows in default values", "a ? (b = ", "1", ") => 1 : 2"),
	)
})

var _ = DescribeTable("An excerpt marks",
	func(source string, line int, want string) {
		gotLine, got := failure(source, parse.Options{}).Excerpt(source)
		Expect(got).To(Equal(want))
		Expect(gotLine).To(Equal(line))
	},
	Entry("part of a line with carets", "a\nb\n\tenum A {}\nc\nd", 3, "b\n    enum A {}\n    ^^^^^^^^^\nc"),
	Entry("several lines in the margin", "enum A {\nB\n}\nc", 1, "  > enum A {\n    B\n  > }\n    c"),
	Entry("nothing at the end of the source", "a +\n", 1, "a +"),
)

// FuzzStrip checks that any input ends in an error within the source, or in text with the same lines and length.
func FuzzStrip(f *testing.F) {
	for _, seed := range []string{
		"abstract class A<T> extends B<T> implements C { @d private static x?: 1 = 2; [k: K]: 1; get m(): 1 {} }",
		"type A<T> = T extends [a?: infer U extends `${1}`] ? { -readonly [K in U as 1]+?: ({a}) => 1 } : 2\n(a)",
		"import a, { type b as c } from 'a' with {}; export default async <\nT>(a = /x/):\né => a! as B ? (b): c => 1 : 2",
		"declare module 'a' { export = a } namespace B.C { enum D {} } for (const a of b) switch (a) { case 1: }",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		code, err := parse.Strip(source, parse.Options{RefuseRegrouping: true})
		if failed := (*parse.Failure)(nil); errors.As(err, &failed) {
			failed.Excerpt(source)
			return
		}
		source = strings.TrimPrefix(source, "\ufeff")
		if len(code) != len(source) || strings.Count(code, "\n") != strings.Count(source, "\n") {
			t.Errorf("%q became %q", source, code)
		}
	})
}
