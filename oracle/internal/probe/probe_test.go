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
		marker := `;typeof __nd=="function"&&__nd("` + name + `");`
		Expect(probe.Mark(name, strings.Replace(marked, "§", "", 1))).To(Equal(strings.Replace(marked, "§", marker, 1)))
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

var _ = Describe("reading the log", func() {
	It("keeps the first instance's lines, even amid the program's own, and its last dump", func() {
		log := probe.Read(`@@nodediff 1 {"execPath":"/node"}
unfinished@@nodediff 1 {"file":"a.js"}
@@nodediff 2 {"file":"worker.js"}
@@nodediff 1 {"json":"/b.json"}
@@nodediff 1 {"cache":[{"key":"early"}]}
@@nodediff 1 {"cache":[]}
`)
		Expect(log).To(Equal(probe.Log{ExecPath: "/node", Order: []string{"a.js", "/b.json"}, Cache: []byte("[]")}))
	})

	It("does not take a missing dump for an empty cache", func() {
		Expect(probe.Read(`@@nodediff 1 {"file":"a.js"}`).Cache).To(BeNil())
	})
})
