package runner_test

import (
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/runtest"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

const v24 = "24.16.0"

var prints, throws, on = runtest.Prints, runtest.Throws, runtest.On

type observed = oracle.Observation

func table(cells ...runtest.Cell) *runner.Table { return runner.NewTable(runtest.Run(1, cells...)) }

func describe(causes []runner.Symptom) (list []string) {
	for _, cause := range causes {
		if cause.Severity == runner.Cosmetic {
			list = append(list, "cosmetic")
		} else {
			list = append(list, cause.Severity.String()+": "+cause.Title)
		}
	}
	return list
}

var _ = DescribeTable("The symptoms of a difference",
	func(node, subject observed, want ...string) {
		t := table(runtest.Cell{Case: "a", Version: v24, Node: node, Subject: subject})
		Expect(describe(t.Symptoms(t.Rows[0].Cells[0]))).To(Equal(want))
	},
	Entry("name a hang", prints("a"), observed{Limit: "time"}, "fatal: Is stopped at the time limit"),
	Entry("name a crash", prints("a"), observed{Signal: "SIGSEGV"}, "fatal: Is killed by SIGSEGV"),
	Entry("leave out the names in a throw, and the output that it cost", prints("a"),
		throws("Error [ERR_X]: Can't find 'dep' from /case/index.js"), "fatal: Throws ERR_X: Can't find … from …"),
	Entry("keep the name of what a built-in lacks", prints("a"),
		throws("SyntaxError: No export named 'register' in 'node:module'. Did you mean it?"),
		"fatal: Throws SyntaxError: No export named 'register' in 'node:module'"),
	Entry("name only the exit status if Node refused to start", observed{Exit: 9, Stderr: "bad option\n"}, prints("a"),
		"behaviour: Ends with 0 where Node ends with 9"),
	Entry("name an error's class if its code is right", prints("a: Error ERR_A no"), prints("a: ResolveMessage ERR_A no"),
		"minor: Names an error ResolveMessage where Node names it Error"),
	Entry("take a namespace's label for cosmetic", prints("[Module: null prototype] { a: 1 }"), prints("Module { a: 1 }"),
		"cosmetic"),
	Entry("name a refusal that is no uncaught error", prints("a"), observed{Exit: 1, Stderr: "error: no flag '-p'\n"},
		"fatal: Fails: no flag …"),
	Entry("pair uncaught codes", throws("Error [ERR_A]: a"), throws("Error [ERR_B]: b"),
		"behaviour: Gives ERR_B where Node gives ERR_A"),
	Entry("pair printed codes alike", prints("dep: ERR_A"), prints("dep: ERR_B"),
		"behaviour: Gives ERR_B where Node gives ERR_A"),
	Entry("name an error that is not thrown", throws("Error [ERR_A]: a"), prints("loaded"),
		"behaviour: Gives no error where Node gives ERR_A"),
	Entry("take the wording of a coded error for cosmetic", throws("Error [ERR_A]: a"), throws("Error [ERR_A]: b"),
		"cosmetic"),
	Entry("take the wording of a printed error for cosmetic", prints("ERR_A Cannot find module x"),
		prints("ERR_A No such module as x"), "cosmetic"),
	Entry("do not take values after a code for wording", prints("ERR_A true false true"), prints("ERR_A true true true"),
		"behaviour: Prints “ERR_A true true true” where Node prints “ERR_A true false true”"),
	Entry("do not take the program's own message for wording", throws("Error: 1"), throws("Error: 2"),
		"behaviour: Throws another value or message"),
	Entry("take wrapping and quotes for cosmetic", prints("{ a: [ 'b' ] }"), prints("{\n  a: [ \"b\" ],\n}"), "cosmetic"),
	Entry("look past a cosmetic line", prints("[ 'a' ]\none"), prints("[ \"a\" ]\ntwo"),
		"behaviour: Prints “two” where Node prints “one”", "cosmetic"),
	Entry("quote a long line from near the divergence", prints(strings.Repeat("x", 99)+"1"),
		prints(strings.Repeat("x", 99)+"2"),
		"behaviour: Prints “…"+strings.Repeat("x", 30)+"2” where Node prints “…"+strings.Repeat("x", 30)+"1”"),
	Entry("name a lost line", prints("a\nb"), prints("a"), "behaviour: Does not print “b”"),
	Entry("put reordered lines down to the load order",
		observed{Stdout: "a\nb\n", Order: []string{"a.js", "b.js"}},
		observed{Stdout: "b\na\n", Order: []string{"b.js", "a.js"}},
		"behaviour: Evaluates the same files in another order"),
	Entry("name a missing warning", observed{Stderr: "(node:PID) [DEP0128] DeprecationWarning: x\n"}, observed{},
		"minor: Does not give the warning DEP0128"),
	Entry("name the kind of file that a cache lacks",
		observed{Cache: []oracle.Module{{Key: "a.json"}}}, observed{Cache: []oracle.Module{}},
		"minor: require.cache lacks a .json file that Node's holds"),
	Entry("name the field of a cache entry",
		observed{Cache: []oracle.Module{{Key: "a", Parent: "."}}}, observed{Cache: []oracle.Module{{Key: "a"}}},
		"minor: module.parent differs"),
)

var _ = Describe("Causes", func() {
	It("ranks by severity and then by the cases that could turn green, with cosmetic ones last", func() {
		groups := table(
			on(v24, "quotes-1", "'a'", `"a"`), on(v24, "quotes-2", "'b'", `"b"`), on(v24, "quotes-3", "'c'", `"c"`),
			on(v24, "mixed-1", "ERR_A\n1", "ERR_B\n2"), on(v24, "mixed-2", "ERR_A\n3", "ERR_B\n4"),
			on(v24, "plain", "ERR_C", "ERR_D"),
			runtest.Cell{Case: "hang", Version: v24, Subject: observed{Limit: "time"}},
		).Causes
		Expect(groups).To(HaveExactElements(
			HaveField("Severity", runner.Fatal),
			And(HaveField("Title", ContainSubstring("ERR_C")), HaveField("Green", 1)),
			And(HaveField("Title", ContainSubstring("ERR_A")), HaveField("Green", 0), HaveField("Cases", HaveLen(2))),
			And(HaveField("Severity", runner.Cosmetic), HaveField("Green", 3)),
		))
	})

	It("counts a case once however many versions show the cause, and puts the smallest first", func() {
		run := runtest.Run(1, on("22.0.0", "big", "1", "2"), on(v24, "big", "1", "2"),
			on("22.0.0", "small", "1", "1"), on(v24, "small", "1", "2"))
		run.Cases[0].Files = map[string]string{"index.js": "a long program"}
		Expect(runner.NewTable(run).Causes).To(HaveExactElements(HaveField("Cases", HaveExactElements(
			"small", "big"))))
	})

	It("lists a flaky subject under its difference, but does not expect it to turn green", func() {
		run := runtest.Run(1, on(v24, "a", "ERR_A", "ERR_B"))
		run.Results[0].Verdict, run.Results[0].Flaky = runner.Flaky, runner.SideSubject
		Expect(runner.NewTable(run).Causes).
			To(HaveExactElements(And(HaveField("Title", ContainSubstring("ERR_A")), HaveField("Green", 0))))
	})

	It("looks only at the comparisons that count", func() {
		run := runtest.Run(1, runtest.Cell{Case: "a", Version: v24,
			Node: observed{Stdout: "1", Order: []string{"a.js"}}, Subject: observed{Stdout: "2"}})
		run.Results[0].Differs = []runner.Comparison{runner.CompareOrder}
		Expect(runner.NewTable(run).Causes).To(HaveExactElements(HaveField("Title", ContainSubstring("evaluate"))))
	})
})

var _ = Describe("Spans", func() {
	It("folds equal neighbours in version order, but not equal strangers", func() {
		t := table(on("10.0.0", "a", "x", ""), on("8.0.0", "a", "x", ""), on("12.0.0", "a", "y", ""),
			on("14.0.0", "a", "x", ""))
		stdout := []runner.Comparison{runner.CompareStdout}
		Expect(t.Spans(t.Rows[0])).To(Equal([]runner.Span{
			{First: 0, Last: 1}, {First: 2, Last: 2, Differs: stdout}, {First: 3, Last: 3, Differs: stdout},
		}))
	})
})
