package runner_test

import (
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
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
	Entry("name a refusal that is no uncaught error", prints("a"), observed{Exit: 1, Stderr: "error: no file 'x'\n"},
		"fatal: Fails: no file …"),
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
		"behaviour: Throws Error with another value or message"),
	Entry("take wrapping and quotes for cosmetic", prints("{ a: [ 'b' ] }"), prints("{\n  a: [ \"b\" ],\n}"), "cosmetic"),
	Entry("look past a cosmetic line", prints("[ 'a' ]\none"), prints("[ \"a\" ]\ntwo"),
		"behaviour: Prints “two” where Node prints “one”", "cosmetic"),
	Entry("quote a long line from near the divergence", prints(strings.Repeat("x", 99)+"1"),
		prints(strings.Repeat("x", 99)+"2"),
		"behaviour: Prints “…"+strings.Repeat("x", 30)+"2” where Node prints “…"+strings.Repeat("x", 30)+"1”"),
	Entry("stay aligned after an extra line", prints("a\n[ 'b' ]\nERR_A"), prints("new\na\n[ \"b\" ]\nERR_B"),
		"behaviour: Also prints “new”", "behaviour: Gives ERR_B where Node gives ERR_A", "cosmetic"),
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

var _ = DescribeTable("Wording and print format",
	func(source, node, subject string, cosmetic bool) {
		want, got := prints(node), prints(subject)
		symptoms := runner.Diagnose(&cases.Manifest{Files: map[string]string{"index.js": source}}, &want, &got, nil)
		isCosmetic := symptoms[0].Severity == runner.Cosmetic
		Expect(isCosmetic).To(Equal(cosmetic), symptoms[0].Title)
	},
	Entry("hold a map's layout", "", "Map(1) { 'a' => 1 } x", "Map(1) {\n  \"a\": 1,\n} x", true),
	Entry("hold an escaped quote", "", `[ "it's" ]`, `[ 'it\'s' ]`, true),
	Entry("hold a require stack", "", "MODULE_NOT_FOUND Cannot find module 'x'\nRequire stack:\n- /case/index.js",
		"MODULE_NOT_FOUND No module named x", true),
	Entry("hold the engine's words", "", "TypeError: Cannot read properties of undefined (reading 'port')",
		"TypeError: undefined is not an object (evaluating 'config.port')", true),
	Entry("hold a message that is printed alone", "console.log(e.message)", "x: Cannot find module 'x'",
		"x: Could not resolve x here", true),
	Entry("do not hold a number for a string", "", "{ a: '1' }", "{ a: 1 }", false),
	Entry("do not hold the spaces in a string", "", "[ 'a, b' ]", "[ 'a,b' ]", false),
	Entry("do not hold the quotes in a string", "", `[ 'say "a"' ]`, `[ "say 'a'" ]`, false),
	Entry("do not hold the program's own quotes and spaces", "", `a: "b"`, `a:'b'`, false),
	Entry("do not hold a numeric code", "", "SyntaxError [12]: The mark is not set",
		"SyntaxError [undefined]: No such mark exists", false),
	Entry("do not hold a file that only one side names", "", "SyntaxError /case/a.json: Unexpected end of input",
		"SyntaxError JSON Parse error", false),
	Entry("do not hold a value after the message", "", "ERR_A It is wrong true", "ERR_A This is bad false", false),
	Entry("do not hold a word after the message", "", "ERR_A It is wrong early", "ERR_A It is wrong late", false),
	Entry("do not hold a property of a printed error", "", "TypeError: It is wrong { errno: 1 }",
		"TypeError: This is bad { errno: 2 }", false),
	Entry("do not hold what a message quotes", "", "ERR_A Cannot find 'a' here", "ERR_A Cannot find 'b' here", false),
	Entry("do not hold the program's own message", "fail('the first one broke')", "ERR_A the first one broke",
		"ERR_A the second one broke", false),
	Entry("do not hold a line that is only indented", "", "ERR_A It is wrong\n  one more", "ERR_A It is wrong\n  two more",
		false),
)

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
