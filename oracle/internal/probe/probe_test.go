package probe_test

import (
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/oracle/internal/probe"
)

// In each entry, § shows where the marker belongs.
var _ = DescribeTable("the marker goes",
	func(name, marked string) {
		marker := `;typeof __nd=="function"&&__nd("` + name + `",typeof arguments);`
		source := strings.Replace(marked, "§", "", 1)
		Expect(probe.Mark(name, source)).To(HavePrefix(strings.Replace(marked, "§", marker, 1)))
		Expect(probe.Unmark(probe.Mark(name, source))).To(Equal(source))
	},
	Entry("first", "a.js", "§// note\nrun();"),
	Entry("into an empty file", "a.mjs", "§"),
	Entry("into TypeScript", "a.mts", "§let a: number;"),
	Entry("after a BOM and a shebang", "a.cjs", "\uFEFF#!/bin/node\r\n§run();"),
	Entry("after every directive", "a.js", "/* c */ 'use strict'; // d\n\"use other\";§\nrun();"),
	Entry("after a directive without a semicolon", "a.js", "'use strict'§ // c\nrun()"),
	Entry("after a directive that ends the file", "a.js", "'use strict'§"),
	Entry("after a directive that an increment follows", "a.js", "'use strict'§\n++a"),
	Entry("before a string that the next line continues", "a.js", "§'use strict'\n.length"),
	Entry("before a string that is called as a tag", "a.js", "§'a'\n`b`"),
	Entry("before an unterminated string", "a.js", "§'oops\n"),
	Entry("nowhere in a file that is only a shebang", "a.js", "#!/bin/node"),
	Entry("nowhere in JSON", "a.json", "{}"),
)

var _ = DescribeTable("the end is marked",
	func(name, source string, marked bool) {
		Expect(strings.HasSuffix(probe.Mark(name, source), ",1);")).To(Equal(marked))
	},
	Entry("after a last line that is a comment", "a.mjs", "run() // why", true),
	Entry("in a file whose syntax the parser does not know", "a.mts", "let a: number;", true),
	Entry("not in CommonJS", "a.cjs", "run();", false),
	Entry("not where that would complete the file", "a.js", "if (a)", false),
	Entry("not where that would move its syntax error", "a.js", "function f() {", false),
)

var _ = Describe("reading the log", func() {
	It("keeps the first instance's lines, even amid the program's own, and its last dump", func() {
		log := probe.Read(`@@nodediff 1 {"start":{"execPath":"/node"}}
unfinished@@nodediff 1 {"file":"a.js"}
@@nodediff 2 {"file":"worker.js"}
@@nodediff 1 {"json":"/b.json"}
@@nodediff 1 {"cache":[{"key":"early"}]}
@@nodediff 1 {"cache":[]}
`)
		Expect(log).To(And(HaveField("Start.ExecPath", "/node"), HaveField("Order", []string{"a.js", "/b.json"}),
			HaveField("Cache", BeEquivalentTo("[]")), HaveField("Stderr", "unfinished")))
	})

	It("does not take a missing dump for an empty cache", func() {
		Expect(probe.Read(`@@nodediff 1 {"file":"a.js"}`).Cache).To(BeNil())
	})
})
