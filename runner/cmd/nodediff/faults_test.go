package main_test

import (
	"os"
	"os/exec"
	"path/filepath"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/runner"
)

var _ = Describe("faults", func() {
	It("charges a hang or a crash to its own case", func() {
		p := newProject(files{
			"cases/both-hang/index.js": "sleep 60", "cases/both-hang/case.json": `{"timeout": "200ms"}`,
			"cases/crashes/index.js": "[ $RUNTIME = node ] || kill -KILL $$",
			"cases/floods/index.js":  "[ $RUNTIME = node ] || yes",
			"cases/works/index.js":   "",
		})
		p.exits(2, "run --node 24 --compare stdout,exit --out out")
		Expect(p.runFile("out").Results).To(HaveExactElements(
			HaveField("Error", ContainSubstring("time limit")),
			HaveField("Differs", ConsistOf(runner.CompareExit)),
			HaveField("Differs", ConsistOf(runner.CompareExit)),
			HaveField("Verdict", runner.Match),
		))
	})

	Describe("Ctrl-C", func() {
		var p *project
		BeforeEach(func() {
			p = newProject(nil)
			p.write(files{
				"cases/a/index.js": "echo $RUNTIME", "cases/b/case.json": `{"timeout": "5m"}`, "cases/c/index.js": "",
				"cases/b/index.js": "cd '" + p.dir + "'; sleep 300 & echo $! > p && mv p pid; wait",
			})
		})

		// interrupt stops a command during the second case, and expects no process to be left.
		interrupt := func(command string) string {
			GinkgoHelper()
			session := p.start("exec $nodediff " + command + " --node 24 --jobs 1")
			Eventually(p.dir + "/pid").Should(BeAnExistingFile())
			out := finish(session.Interrupt(), 2)
			Eventually(testenv.Running).WithArguments(p.read("pid")).Should(BeFalse())
			return out
		}

		It("gives a report of the results so far, marked partial", func() {
			Expect(interrupt("run --out out")).To(ContainSubstring("Partial"))
			Expect(p.runFile("out")).To(And(HaveField("Partial", true), HaveField("Results", ConsistOf(HaveField("Case", "a")))))
			Expect(p.read("out/summary.md")).To(ContainSubstring("The run was interrupted."))
		})

		It("keeps the recordings that are complete, and writes no other", func() {
			Expect(interrupt("record")).To(ContainSubstring("Recorded 1 of 3"))
			Expect(filepath.Glob(p.dir + "/cases/*/recorded.json")).To(ConsistOf(HaveSuffix("/a/recorded.json")))
		})

		It("leaves the baseline alone", func() {
			Expect(interrupt("baseline update --reason why")).To(ContainSubstring("is unchanged"))
			Expect(p.dir + "/cases/baseline.json").NotTo(BeAnExistingFile())
		})
	})

	It("lets two runs share a folder and a report", func() {
		p := newProject(mixed)
		first, second := p.start("$nodediff run --node 22,24 --out out"), p.start("$nodediff run --node 22,24 --out out")
		finish(first, 1)
		finish(second, 1)
		Expect(p.runFile("out").Results).To(HaveLen(6))
	})

	DescribeTable("keeps what another command wrote during the run, to",
		func(command, file string) {
			p := newProject(nil)
			p.write(files{
				"cases/x/case.json": `{"timeout": "5m"}`,
				"cases/x/index.js": "cd '" + p.dir + "'; echo $RUNTIME\n" +
					"[ $GONODE_VERSION = 24 ] || until [ -e go-on ]; do touch waiting; sleep 0.02; done",
			})
			slow := p.start("exec $nodediff " + command + " --node 22")
			Eventually(p.dir + "/waiting").Should(BeAnExistingFile())
			p.exits(0, command+" --node 24")
			p.write(files{"go-on": ""})
			finish(slow, 0)
			Expect(p.read(file)).To(MatchRegexp(`"22[.\d]*",\s*"24`))
		},
		Entry("a recording", "record", "cases/x/recorded.json"),
		Entry("a baseline", "baseline update --reason why", "cases/baseline.json"),
	)

	It("keeps the host's environment out of the report", func() {
		p := newProject(files{"cases/x/index.js": "env | grep -v ^_="})
		finish(p.start("TOKEN=hunter2 $nodediff run --node 24 --out out"), 1)
		Expect(p.read("out/run.json")).To(And(ContainSubstring("HOME="), Not(ContainSubstring("hunter2"))))
	})

	DescribeTable("keeps the old file when there is no room to write",
		func(args, file string) {
			p := newProject(files{"cases/x/index.js": "echo $RUNTIME; yes | head -n 3000"})
			p.exits(1, "run --node 24 --out out")
			p.exits(0, "record --node 24")
			p.exits(0, "baseline update --node 24 --reason \"$(yes | head -n 10000)\"")
			before := p.read(file)
			// 16 blocks are enough to stage a case and not for these.
			Expect(finish(p.start("ulimit -f 16; $nodediff "+args), 2)).To(ContainSubstring("file too large"))
			Expect(p.read(file)).To(Equal(before))
			Expect(os.ReadDir(filepath.Dir(p.dir + "/" + file))).
				NotTo(ContainElement(HaveField("Name()", HavePrefix("."))))
		},
		Entry("a recording", "record --node 22", "cases/x/recorded.json"),
		Entry("a baseline", "baseline update --node 22", "cases/baseline.json"),
		Entry("a run file", "run --node 22 --out out", "out/run.json"),
	)

	It("does not take output that a full disk lost on both sides for a match", func() {
		p := newProject(files{"cases/x/index.js": "yes | head -n 100000; echo $RUNTIME; true"})
		mount := "mount -t tmpfs -o size=64k none " + p.temp
		if exec.Command("unshare", "-rm", "sh", "-c", mount).Run() != nil {
			Skip("needs a mount namespace")
		}
		out := finish(p.start("unshare -rm sh -c '"+mount+" && $nodediff run --node 24'"), 2)
		Expect(out).To(ContainSubstring("no space left"))
	})
})
