package chatter_test

import (
	"os"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/chatter"
)

var _ = DescribeTable("the rule",
	func(text, want string) { Expect(chatter.Strip(text, nil)).To(Equal(want)) },
	Entry("internal-frames drops the frames of every Node and keeps the user's",
		"E\n    at f (node:fs:1:2)\n    at /case/a.js:1:1\n    at g (internal/x.js:1:2)\n    at h (module.js:1:2)\n"+
			"    at Array.map (<anonymous>)\n    at [eval]-wrapper:6:24\n    at async node:internal/y:1:2\n",
		"E\n    at /case/a.js:1:1\n"),
	Entry("internal-frames keeps the brace that follows a frame",
		"E\n    at f (node:fs:1:2)\n    at g (node:fs:3:4) {\n  code: 1\n}\n", "E {\n  code: 1\n}\n"),
	Entry("internal-frames keeps a user's file that is named like one of Node's",
		"E\n    at f (/case/internal/module.js:1:2)\n", "E\n    at f (/case/internal/module.js:1:2)\n"),
	Entry("elided-frames drops the count", "E\n    ... 5 lines matching cause stack trace ...\n", "E\n"),
	Entry("trace-hint drops the hint, which names the executable",
		"W\n(Use `gonode --trace-warnings ...` to show where the warning was created)\nX\n", "W\nX\n"),
	Entry("version-footer drops the footer", "E\n\nNode.js v24.16.0\n", "E\n"),
	Entry("version-footer keeps a sentence that starts like it", "Node.js v1.2.3 is fine\n", "Node.js v1.2.3 is fine\n"),
)

var _ = It("keeps the lines that are the program's own", func() {
	Expect(chatter.Strip("E\n    at a (node:x:1:1)\n    at b (node:x:1:1)\n", []string{"at b (node:x:1:1)"})).To(
		Equal("E\n    at b (node:x:1:1)\n"))
})

var _ = It("documents every rule", func() {
	page, err := os.ReadFile("../../docs/comparisons.md")
	Expect(err).NotTo(HaveOccurred())
	for _, kind := range []string{chatter.Frame, chatter.Elided, chatter.Hint, chatter.Footer} {
		Expect(string(page)).To(ContainSubstring("| `" + kind + "` |"))
	}
})
