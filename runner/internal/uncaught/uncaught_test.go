package uncaught_test

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner/internal/uncaught"
)

const footer = "\nNode.js v24.16.0\n"

type value = oracle.Thrown

var _ = DescribeTable("splitting stderr reads",
	func(stderr, written string, thrown *value) {
		gotWritten, gotThrown := uncaught.Split(stderr)
		Expect(gotThrown).To(Equal(thrown))
		Expect(gotWritten).To(Equal(written))
	},
	Entry("a coded error with a message of several lines",
		"mine\nnode:internal/x:9\n  throw err;\n  ^\n\nError: No 'a'\n- /case/b.js\n    at f (node:internal/x:1:2)\n"+
			"    at g (/case/b.js:3:4) {\n  code: 'NOT_FOUND'\n}\n"+footer,
		"mine\n", &value{Name: "Error", Code: "NOT_FOUND", Message: "No 'a'\n- /case/b.js", Frame: "b.js:3"}),
	Entry("a code in the headline", "file:///case/a.mjs:1\nx\n^\n\nTypeError [ERR_X]: m\n    at file:///case/a.mjs:1:1\n",
		"", &value{Name: "TypeError", Code: "ERR_X", Message: "m", Frame: "a.mjs:1"}),
	Entry("the error's own frame and code, not its cause's",
		"/case/a.js:1\nx\n^\n\nError: m\n    at f (node:fs:1:2) {\n  [cause]: Error: c\n      at /case/c.js:1:1 {\n"+
			"    code: 'C'\n  }\n}\n"+footer,
		"", &value{Name: "Error", Message: "m"}),
	Entry("the place of a syntax error from its excerpt",
		"/case/a.js:7\nf(\n  \n\nSyntaxError: End\n    at f (node:x:1:2)\n",
		"", &value{Name: "SyntaxError", Message: "End", Frame: "a.js:7"}),
	Entry("an error without a stack", "/case/a.js:1\nx\n^\n\n[Error: m] { code: 'X' }\n"+footer,
		"", &value{Name: "Error", Code: "X", Message: "m"}),
	Entry("a thrown string", "\n/case/a.js:1\nthrow 'a: b'\n^\na: b\n"+footer, "", &value{Message: "a: b"}),
	Entry("an unfinished line as the program's own", "half/case/a.js:1\nx\n^\n\nError: m\n"+footer,
		"half", &value{Name: "Error", Message: "m"}),
	Entry("an error that was printed earlier as the program's own",
		"Error: one\n    at /case/a.js:1:1\n/case/a.js:2\nx\n^\n\nError: two\n    at /case/a.js:2:1\n"+footer,
		"Error: one\n    at /case/a.js:1:1\n", &value{Name: "Error", Message: "two", Frame: "a.js:2"}),
	Entry("past two excerpts and a parser's remark",
		"mine\nnode:x:1\ny\n^\n/case/a.ts:2\na\nb\n^\nExpected c\n\nSyntaxError: m\n    at f (node:x:1:2)\n"+footer,
		"mine\n", &value{Name: "SyntaxError", Message: "m", Frame: "a.ts:2"}),
	Entry("a bare stack trace", "mine\nRangeError: m\n    at f (/case/a.js:2:1)\n",
		"mine\n", &value{Name: "RangeError", Message: "m", Frame: "a.js:2"}),
	Entry("no error in a warning with an excerpt", "Warning: At file:///case/a.mjs:1\nawait x\n^\n\n",
		"Warning: At file:///case/a.mjs:1\nawait x\n^\n\n", nil),
	Entry("no error in a program's last words", "Error: m\n    at /case/a.js:1:1\nbye\n",
		"Error: m\n    at /case/a.js:1:1\nbye\n", nil),
	Entry("bun's layout",
		"mine\n1 | x\n    ^\nerror: m\n code: \"X\"\n\n      at /case/a.js:1:5\n\nBun v1.5.0 (Linux x64)\n",
		"mine\n", &value{Name: "Error", Code: "X", Message: "m", Frame: "a.js:1"}),
	Entry("deno's layout", "mine\nerror: Uncaught (in promise) TypeError: m\nx\n^\n    at file:///case/a.js:1:1\n",
		"mine\n", &value{Name: "TypeError", Message: "m", Frame: "a.js:1"}),
)
