package main_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/runner"
)

var mixed = files{
	"cases/a/same/index.js":  "echo same",
	"cases/a/other/index.js": "echo $RUNTIME",
	"cases/b/line/index.js":  "echo $GONODE_VERSION",
}

var _ = Describe("run", func() {
	It("says what differs and which oracle and version it used, in plain lines", func() {
		p := newProject(mixed)
		out := p.exits(1, "run --node 22,24,24.16.0 --out out")
		Expect(out).To(HavePrefix("new     a/other on 22.22.3, 24.16.0: stdout\ngonode 1.0.0 against Node: 3 cases"))
		Expect(out).To(ContainSubstring("Node 24.16.0 (local): 2 match, 1 new\n"))
		Expect(out).To(ContainSubstring("no container engine answers"))
		Expect(out).NotTo(ContainSubstring("\x1b"))
		Expect(p.runFile("out").Results).To(HaveLen(6))
		Expect(p.read("out/index.html")).NotTo(BeEmpty())
	})

	It("lets only the chosen comparisons decide", func() {
		p := newProject(mixed)
		p.exits(0, "run --node 24 --filter other --compare exit,order --out out")
		Expect(p.runFile("out").Results).To(ConsistOf(And(
			HaveField("Verdict", runner.Match), HaveField("Ignored", ConsistOf(runner.CompareStdout)))))
	})

	It("compares the versions that gonode does not model with their neighbours, and fails on none", func() {
		p := newProject(mixed)
		out := p.exits(0, "run cases/b --node 16,18,24 --out out")
		Expect(out).To(ContainSubstring("Node 16.20.2 (local) against Node 18.20.5: 0 match, 1 differ"))
		Expect(p.runFile("out").Results).To(HaveExactElements(
			HaveField("Status", runner.History), HaveField("Status", runner.History), HaveField("Verdict", runner.Match)))
	})

	It("runs a version that has two neighbours no more often than one that has one", func() {
		log := filepath.Join(GinkgoT().TempDir(), "log")
		p := newProject(files{"cases/x/index.js": "echo $VERSION | tee -a " + log})
		Expect(p.exits(1, "run --node 16,18,24")).To(ContainSubstring("against Node 24.16.0: 0 match, 1 differ"))
		starts, err := os.ReadFile(log)
		Expect(err).NotTo(HaveOccurred())
		// Each is run plain and traced, and then once more to confirm the difference.
		Expect(strings.Count(string(starts), "18.20.5")).To(Equal(4))
		Expect(strings.Count(string(starts), "16.20.2")).To(Equal(4))
	})

	It("takes another Node, or a command line with a relative path, as the subject", func() {
		p := newProject(files{"cases/x/index.js": "echo $VERSION"})
		Expect(p.exits(1, "show x --node 24 --subject node@22")).To(ContainSubstring("-24.16.0\n    +22.22.3"))
		p.write(files{"my node.sh": "echo 24.16.0"})
		p.exits(0, `run --node 24 --subject "sh 'my node.sh'"`)
	})

	DescribeTable("names the side that disagrees with itself",
		func(runtime, side string, status int) {
			p := newProject(files{"cases/x/index.js": `[ $RUNTIME != ` + runtime + ` ] || echo $$ >&2`})
			p.exits(status, "run --node 24 --out out")
			Expect(p.runFile("out").Results).To(ConsistOf(And(HaveField("Verdict", runner.Flaky), HaveField("Flaky", side))))
		},
		Entry("and fails if it is the subject", "gonode", runner.SideSubject, 1),
		Entry("and passes if it is Node", "node", runner.SideNode, 0),
	)

	It("uses the built-in cases in an empty folder", func() {
		out := newProject(nil).exits(1, "run --oracle recorded --node 24 --filter '^cjs/cycle-partial-exports$'")
		Expect(out).To(ContainSubstring("Node 24.16.0 (recorded): 0 match, 1 new"))
	})

	It("uses colour on a terminal, unless NO_COLOR is set", func() {
		if exec.Command("script", "-qec", "true", os.DevNull).Run() != nil {
			Skip("needs util-linux's script for a terminal")
		}
		p := newProject(mixed)
		const onTerminal, red = "script -qec '$nodediff run --node 24' /dev/null", "\x1b[31m"
		Expect(finish(p.start(onTerminal), 1)).To(ContainSubstring(red + "new "))
		Expect(finish(p.start("NO_COLOR=1 "+onTerminal), 1)).To(And(ContainSubstring("new "), Not(ContainSubstring(red))))
	})

	It("keeps a case's control characters away from the terminal", func() {
		p := newProject(files{"cases/x/index.js": `printf '\033[2J%s\n' $RUNTIME`})
		Expect(p.exits(1, "show cases/x --node 24")).To(ContainSubstring(`+\x1b[2Jgonode`))
	})
})

var _ = Describe("record", func() {
	It("records a new case once for equal versions, skips it while it is fresh, and notices an edit", func() {
		p := newProject(nil)
		p.exits(0, "new a/b")
		p.write(files{"cases/a/b/index.js": "echo one"})
		Expect(p.exits(2, "run --node 24 --oracle recorded")).
			To(ContainSubstring("no recording: run `nodediff record cases/a/b`"))
		Expect(p.exits(0, "record --node 24")).To(ContainSubstring("Recorded 1 of 1 case from Node 24.16.0 (local)"))
		Expect(p.exits(0, "record --node 24")).To(ContainSubstring("Recorded 0 of 1"))
		p.exits(0, "record --node 22")
		Expect(p.read("cases/a/b/recorded.json")).To(MatchRegexp(`"node": \[\s*"22.22.3",\s*"24.16.0"\s*\]`))
		p.exits(0, "run --node 22,24 --oracle recorded")

		p.write(files{"cases/a/b/index.js": "echo two"})
		Expect(p.exits(2, "run --node 24 --oracle recorded --out out")).To(ContainSubstring("stale"))
		Expect(p.runFile("out").Results).To(ConsistOf(HaveField("Verdict", runner.Error)))
	})

	It("quotes a folder in the commands that it suggests", func() {
		p := newProject(nil)
		const command = "`nodediff record 'cases/a/mon cas é'`"
		Expect(p.exits(0, "new 'a/mon cas é'")).To(ContainSubstring(command))
		Expect(p.exits(2, "run --node 24 --oracle recorded")).To(ContainSubstring(command))
	})

	It("finds a recording that real Node does not bear out", func() {
		p := newProject(files{"cases/x/index.js": "echo one"})
		p.exits(0, "record --node 24")
		p.exits(0, "run --node 24 --check-recordings")
		finish(p.start("sed s/one/two/ cases/x/recorded.json > r && mv r cases/x/recorded.json"), 0)
		Expect(p.exits(2, "run --node 24 --check-recordings")).To(ContainSubstring("differs from the recording in [stdout]"))
		p.exits(0, "record --node 24 --force")
		p.exits(0, "run --node 24 --check-recordings")
	})

	It("calls Node flaky if it departs from a recording only once", func() {
		once := "'" + GinkgoT().TempDir() + "/once'"
		p := newProject(files{"cases/x/index.js": "[ $RUNTIME = node ] && rm " + once + " 2>&- && echo odd; exit 0"})
		p.exits(0, "record --node 24")
		finish(p.start("touch "+once), 0)
		p.exits(0, "run --node 24 --check-recordings --out out")
		Expect(p.runFile("out").Results).To(ConsistOf(HaveField("Flaky", runner.SideNode)))
	})

	DescribeTable("refuses, while recording the others,",
		func(source, message string) {
			p := newProject(files{
				"cases/bad/index.js": source, "cases/bad/case.json": `{"timeout": "2s"}`, "cases/ok/index.js": "",
			})
			Expect(p.exits(2, "record --node 24")).To(ContainSubstring(message))
			Expect(filepath.Glob(p.dir + "/cases/*/recorded.json")).To(ConsistOf(HaveSuffix("/ok/recorded.json")))
		},
		Entry("a case that always fails", "exit 3", `tag it "fails"`),
		Entry("a case that is not deterministic", "echo $$", "make the case deterministic"),
		Entry("a case that hangs", "sleep 60", "time limit"),
	)
})

var _ = Describe("the baseline", func() {
	It("follows a difference from new to known, changed and fixed, keeping its reason", func() {
		p := newProject(mixed)
		Expect(p.exits(2, "baseline update --node 22,24")).To(ContainSubstring("a/other needs a reason"))
		Expect(filepath.Join(p.dir, "cases/baseline.json")).NotTo(BeAnExistingFile())
		p.stdin = "\r\nIt has another name.\r\n"
		p.exits(0, "baseline update --node 22,24")
		p.stdin = ""
		accepted := p.read("cases/baseline.json")
		Expect(p.exits(0, "run --node 22,24")).To(ContainSubstring("2 match, 1 known"))
		Expect(p.exits(0, "run cases/a --node 24 --compare stdout")).To(ContainSubstring("1 known"))
		Expect(p.exits(0, "show cases/a/other --node 24")).To(ContainSubstring("baseline: It has another name.\n"))
		p.exits(1, "run --node 24 --subject 'gonode '") // The entry is for one subject.
		p.exits(0, "baseline update --node 24")
		Expect(p.read("cases/baseline.json")).To(Equal(accepted))

		p.write(files{"cases/a/other/index.js": "echo $RUNTIME!"})
		Expect(p.exits(1, "run --node 24 --out out")).To(HavePrefix("changed a/other"))
		p.exits(0, "baseline update out/run.json")
		Expect(p.exits(0, "show a/other --node 24")).To(ContainSubstring("It has another name."))
		p.exits(1, "run --node 22")

		p.write(files{"cases/a/other/index.js": ""})
		Expect(p.exits(0, "run --node 24")).To(HavePrefix("fixed   a/other"))
		p.exits(0, "baseline update --node 24")
		Expect(p.read("cases/baseline.json")).To(And(ContainSubstring(`"22"`), Not(ContainSubstring(`"24"`))))

		Expect(os.RemoveAll(p.dir + "/cases/a/other")).To(Succeed())
		p.exits(0, "baseline update --node 24")
		Expect(p.read("cases/baseline.json")).To(MatchJSON(`{"format": 1, "entries": []}`))
	})

	It("may be any file, with a BOM and CRLF", func() {
		p := newProject(mixed)
		p.exits(0, "baseline update --node 24 --baseline known.json --reason why")
		finish(p.start(`{ printf '\357\273\277'; awk '{ printf "%s\r\n", $0 }' known.json; } > saved.json`), 0)
		p.exits(0, "run --node 24 --baseline saved.json")
		p.exits(1, "run --node 24")
	})

	It("may lie in a new folder, or behind a symlink", func() {
		p := newProject(mixed)
		p.exits(0, "baseline update --node 24 --baseline new/known.json --reason why")
		Expect(os.Symlink("../new/known.json", p.dir+"/cases/baseline.json")).To(Succeed())
		p.exits(0, "baseline update --node 22")
		p.exits(0, "run --node 22,24 --baseline new/known.json")
	})
})

var _ = Describe("merge", func() {
	var p *project
	BeforeEach(func() {
		p = newProject(mixed)
		p.exits(1, "run --node 24,22 --shard 1/2 --out one")
		p.exits(0, "run --node 24,22 --shard 2/2 --out two")
	})

	It("gives what one run gives", func() {
		p.exits(1, "run --node 24,22 --out whole")
		p.exits(1, "merge two/run.json one/run.json --out merged")
		whole, merged := p.runFile("whole"), p.runFile("merged")
		merged.Started, merged.Seconds = whole.Started, whole.Seconds
		Expect(merged).To(Equal(whole))
	})

	It("shows a lost shard as missing", func() {
		Expect(p.exits(2, "merge two/run.json --out merged")).
			To(ContainSubstring("b/line on 24.16.0, 22.22.3: shard 1/2 is missing"))
		Expect(p.runFile("merged")).To(And(HaveField("Partial", true), HaveField("Results", HaveLen(6))))
	})

	DescribeTable("refuses",
		func(script, message string) {
			Eventually(p.start("mkdir -p bad; " + script).Exited).Should(BeClosed())
			Expect(p.exits(2, "merge one/run.json bad/run.json")).
				To(And(ContainSubstring("bad/run.json"), ContainSubstring(message)))
		},
		Entry("a truncated file", "head -c 500 two/run.json > bad/run.json", "truncated"),
		Entry("a newer format", `echo '{"format": 2, "results": 1}' > bad/run.json`, "upgrade nodediff"),
		Entry("other JSON", `echo '{}' > bad/run.json`, "not a run file"),
		Entry("the same shard twice", "cp one/run.json bad", "both shard 1"),
		Entry("a whole run", "$nodediff run --node 24,22 --out bad", "not a shard"),
		Entry("other versions", "$nodediff run --node 24 --shard 2/2 --out bad", "versions of Node differ"),
		Entry("another count", "$nodediff run --node 24,22 --shard 2/3 --out bad", "counts differ"),
		Entry("another subject", "$nodediff run --node 24,22 --shard 2/2 --out bad --subject node", "subjects differ"),
		Entry("an edited case", "echo >> cases/b/line/index.js; $nodediff run --node 24,22 --shard 2/2 --out bad",
			"cases differ"),
	)
})

var _ = DescribeTable("bad input exits 2, and names the cause:",
	func(args, message string) {
		p := newProject(mixed)
		p.write(files{
			"broken/x/case.json": `{"args": [],}`, "empty/notes": "", "typo.json": `{"format": 1, "entrys": []}`,
			"comma.json": "{\r\n\"format\": 1,\r\n}", "bare.json": `{"entries": []}`, "cases/one/index.js": "",
		})
		Expect(p.exits(2, args)).To(ContainSubstring(message))
	},
	Entry("a malformed case.json", "run broken", "broken/x/case.json:1:12: trailing comma"),
	Entry("a path that is not there", "run absent", "absent is not a folder"),
	Entry("a folder without cases", "run empty", "no case in empty"),
	Entry("a filter that leaves nothing", "run --filter zzz", "no case matches"),
	Entry("a filter that is no expression", "run --filter '('", "--filter: error parsing regexp"),
	Entry("an unknown version", "run --node 24,banana", `unknown Node version "banana"`),
	Entry("a version that gonode does not model", "run --node 18", "does not model Node 18.20.5"),
	Entry("an absent engine", "run --oracle container", "no container engine answers: start one"),
	Entry("an absent subject", "run --subject ./absent", `subject "./absent" not found`),
	Entry("an absent baseline", "run --baseline absent.json", "absent.json"),
	Entry("a misspelt key in a baseline", "run --baseline typo.json", `typo.json:1:15: unknown key "entrys"`),
	Entry("a trailing comma in a baseline", "run --baseline comma.json", "comma.json:2:12: trailing comma"),
	Entry("a baseline without a format", "run --baseline bare.json", `bare.json is not a baseline: it lacks "format"`),
	Entry("a shard that is dealt no case", "run --node 24 --shard 9/9", "No case was run."),
	Entry("an unknown comparison", "run --compare colour", `unknown comparison "colour"`),
	Entry("a shard past the count", "run --shard 3/2", `shard "3/2"`),
	Entry("a file as the output folder", "run --out typo.json", "--out:"),
	Entry("an unknown flag", "run --nod 24", "see `nodediff run --help`"),
	Entry("an unknown subcommand", "node remove", `unknown command "remove"`),
	Entry("an unknown case", "show a/absent", "case a/absent not found"),
	Entry("recording from a recording", "record --oracle recorded", "a live Node 20 is needed"),
	Entry("a new case that exists", "new a/same", "already exists"),
	Entry("a new case inside another", "new one/two", "cases/one is a case"),
	Entry("a new case outside the cases", "new ../x", "is not an id"),
)

var _ = DescribeTable("it describes itself with",
	func(args, pattern string) { Expect(newProject(nil).exits(0, args)).To(MatchRegexp(pattern)) },
	Entry("--version", "--version", `^nodediff version \S+\n$`),
	Entry("--help", "run --help", `Examples:\n  nodediff run`),
	Entry("a completion script", "completion zsh", `#compdef nodediff`),
	Entry("completions for a flag", "__complete run --oracle ''", `^auto\ncontainer\n`),
	Entry("a list of versions", "node list", `20.20.2 +not installed, pinned as 20\n22.22.3 +installed`),
)
