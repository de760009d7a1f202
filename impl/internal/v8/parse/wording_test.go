package parse_test

import (
	"errors"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

var _ = DescribeTable("a syntax error has V8's words, and marks what V8 marks,",
	func(text, message, marked string) {
		_, err := parse.Parse(parse.Source{Text: text}, parse.Goal{})
		failure, ok := errors.AsType[*parse.Error](err)
		Expect(ok).To(BeTrue())
		Expect(failure.Message).To(Equal(message))
		Expect(text[failure.Offset:failure.End]).To(Equal(marked))
	},
	Entry("for a stray name", "let one two", "Unexpected identifier 'two'", "two"),
	Entry("for a stray keyword", "if (a) else b", "Unexpected token 'else'", "else"),
	Entry("for an open argument list", "f(g(1), two three)", "missing ) after argument list", "two"),
	Entry("for parameters, which are no arguments", "function f(one two) {}", "Unexpected identifier 'two'", "two"),
	Entry("for await in a plain function", "function f() { await g() }",
		"await is only valid in async functions and the top level bodies of modules", "await"),
	Entry("for a type annotation", "const size: number = 1", "Missing initializer in const declaration", "size"),
	Entry("for an open string", "a = 'open", "Invalid or unexpected token", "'open"),
	Entry("for an open group", "a = /(/", "Invalid regular expression: /(/: Unterminated group", "/(/"),
	Entry("for a text that stops short", "function f() {", "Unexpected end of input", ""),
	Entry("for a line break after throw", "throw\n1", "Illegal newline after throw", "throw"),
)

var _ = DescribeTable("MagicComment",
	func(text, want string) { Expect(parse.MagicComment(text, "sourceURL")).To(Equal(want)) },
	Entry("takes the last comment", "//# sourceURL=a\r\nf(); //@ sourceURL=b \r\n", "b"),
	Entry("ignores a template that looks like one", "`\n//# sourceURL=a\n`", ""),
	Entry("ignores a value with a space", "//# sourceURL=a b", ""),
)
