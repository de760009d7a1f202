package main_test

import (
	"path/filepath"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gbytes"
)

// printing is a subject that ignores its graph.
const printing = `--subject "sh -c 'echo wrong'"`

var _ = Describe("reduce", func() {
	It("writes a case that still differs and a bug report, and keeps an earlier result", func() {
		p := newProject(files{"x/index.js": "echo a\necho $RUNTIME\necho b\n", "x/unused.txt": "text"})
		Expect(p.exits(0, "reduce x --out out")).To(ContainSubstring("from 2 files, 4 lines to 1 file, 1 line"))
		Expect(p.read("out/x/index.js")).To(Equal("echo $RUNTIME\n"))
		Expect(p.read("out/summary.md")).To(And(ContainSubstring("node index.js"), ContainSubstring("Expected (Node 24")))
		Expect(p.read("x/unused.txt")).To(Equal("text"))
		p.exits(1, "run out/x --node 24")
		Expect(p.exits(0, "reduce x --out out")).To(ContainSubstring("out/x-2"))
	})

	It("keeps its best result on Ctrl-C", func() {
		// The case hangs without its last line, so the reduction cannot end.
		p := newProject(files{
			"x/index.js": "echo $RUNTIME; grep -q [k]eep index.js || sleep 300\n# keep\n", "x/unused.txt": "",
			"x/case.json": `{"timeout": "5m"}`,
		})
		session := p.start("exec $nodediff reduce x --out out")
		Eventually(session.Err).Should(gbytes.Say("attempt"))
		Expect(finish(session.Interrupt(), 2)).To(ContainSubstring("Partial"))
		Expect(filepath.Glob(p.dir + "/out/x/*")).To(HaveLen(2))
	})
})

var _ = Describe("fuzz", func() {
	It("groups like findings, and saves one of them", func() {
		p := newProject(files{"node.sh": "#!/bin/sh\necho \"24.16.0 $0\""})
		out := finish(p.start("chmod +x node.sh; $nodediff fuzz --node ./node.sh --seed 1 --count 3 --reduce 0 --out out "+
			printing), 1)
		Expect(out).To(And(ContainSubstring("seed 1: 1 cause\n"), ContainSubstring("3 of 3 runs")))
		Expect(filepath.Glob(p.dir + "/out/graph-1-*/case.json")).To(HaveLen(1))
	})

	It("exits 0 when the sides agree, and does not count a graph that died at once as deep", func() {
		p := newProject(files{"node.sh": "#!/bin/sh\necho \"24.16.0 $0\""})
		out := finish(p.start("chmod +x node.sh; $nodediff fuzz --node ./node.sh --subject ./node.sh --count 2"), 0)
		Expect(out).To(And(ContainSubstring("0 causes"), ContainSubstring("0 ran deep")))
	})
})

var _ = DescribeTable("a tool exits 2 with the cause",
	func(args, cause string) {
		p := newProject(files{"same/index.js": "echo same", "other/index.js": "echo $RUNTIME"})
		Expect(p.exits(2, args)).To(ContainSubstring(cause))
	},
	Entry("for equal ends", "bisect same --good 22 --bad 22.22.3", "both Node 22.22.3"),
	Entry("for a missing end", "bisect same --good 22", "--good and --bad must each"),
	Entry("for a case with no difference", "reduce same", "no difference"),
	Entry("for a result that would land in its input", "reduce other --out other/small", "inside the case"),
	Entry("for a recording, which cannot run new cases", "fuzz --oracle recorded", "live Node"),
	Entry("for a version that gonode does not model", "fuzz --node 18", "does not model"),
	Entry("for no graphs", "fuzz --count 0", "at least one"),
	Entry("for a folder that is no package", "package same", "no package.json"),
)
