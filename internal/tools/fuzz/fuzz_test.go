package fuzz

import (
	"fmt"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/tools/reduce"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

func TestFuzz(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Fuzz")
}

var differs = runner.Result{Verdict: runner.Differs, Status: runner.New, Node: "24.16.0"}

// printed is a graph of so many files on which each side printed one line.
func printed(files int, node, subject string) reduce.Finding {
	graph := &cases.Case{Manifest: cases.Manifest{Files: map[string]string{}}}
	for i := range files {
		graph.Files[fmt.Sprintf("m%d.js", i)] = ""
	}
	return reduce.Finding{
		Case: graph, Node: &oracle.Observation{Stdout: node + "\n"}, Subject: &oracle.Observation{Stdout: subject + "\n"},
	}
}

var _ = Describe("A campaign", func() {
	DescribeTable("groups two differences",
		func(first, second [2]string, causes int) {
			c := tally{Campaign: &Campaign{}}
			c.add(differs, printed(4, first[0], first[1]), 4)
			c.add(differs, printed(4, second[0], second[1]), 4)
			Expect(c.Catches).To(HaveLen(causes))
		},
		Entry("together if only the modules and paths differ",
			[2]string{"m1 requires m2: ERR_X /case/lib/m2.js", "m2 starts"},
			[2]string{"index requires m7: ERR_X /case/node_modules/p0/m7.cjs", "m7 starts"}, 1),
		Entry("together if the subject loads what Node refuses, whatever it exports",
			[2]string{"m1 requires m2: ERR_X", "m1 requires m2: default,value m2"},
			[2]string{"m3 requires m4: ERR_X", "m3 requires m4: b0,only_m4 undefined"}, 1),
		Entry("together if the same name is missing from different exports",
			[2]string{"m1 requires m2: __esModule,value m2", "m1 requires m2: value m2"},
			[2]string{"m3 requires m4: __esModule,b0,default m4", "m3 requires m4: b0,default m4"}, 1),
		Entry("apart if the errors differ",
			[2]string{"m1 requires m2: ERR_X", "m1 requires m2: value m2"},
			[2]string{"m1 requires m2: ERR_Y", "m1 requires m2: value m2"}, 2),
		Entry("apart if the sides are exchanged",
			[2]string{"m1 requires m2: ERR_X", "m1 requires m2: value m2"},
			[2]string{"m1 requires m2: value m2", "m1 requires m2: ERR_X"}, 2),
	)

	It("keeps the smallest example of a cause, with its version", func() {
		c := tally{Campaign: &Campaign{}}
		for _, files := range []int{6, 3, 5} {
			result := differs
			result.Node = fmt.Sprint("version for ", files)
			c.add(result, printed(files, "m1 starts", "m1 ends"), files)
		}
		Expect(c.Catches).To(HaveExactElements(And(
			HaveField("Runs", 3), HaveField("Node", "version for 3"), HaveField("Example.Case.Files", HaveLen(3)))))
	})

	It("calls a run deep if Node evaluated half of its modules, not counting repeats or the driver", func() {
		c := tally{Campaign: &Campaign{}}
		for _, order := range [][]string{{"m0.js", "lib/m1.cjs"}, {"index.cjs", "m0.js", "m0.js", "decoy.cjs"}} {
			c.add(runner.Result{Verdict: runner.Match}, reduce.Finding{Node: &oracle.Observation{Order: order}}, 4)
		}
		Expect(c.Campaign).To(Equal(&Campaign{Runs: 2, Deep: 1}))
	})

	DescribeTable("blames the subject only where Node gave an answer",
		func(flaky, nodeSignal, subjectSignal string, unsteady, crashed, causes int) {
			f, result := printed(4, "m1 starts", "m1 ends"), differs
			f.Node.Signal, f.Subject.Signal = nodeSignal, subjectSignal
			if flaky != "" {
				result = runner.Result{Verdict: runner.Flaky, Flaky: flaky}
			}
			c := tally{Campaign: &Campaign{}}
			c.add(result, f, 4)
			Expect([]int{c.Unsteady, c.Crashed, len(c.Catches)}).To(Equal([]int{unsteady, crashed, causes}))
		},
		Entry("not if Node disagrees with itself", runner.SideNode, "", "", 1, 0, 0),
		Entry("not if both do", runner.SideBoth, "", "", 1, 0, 0),
		Entry("not if Node crashes", runner.SideNode, "SIGTRAP", "", 0, 1, 0),
		Entry("but if the subject disagrees with itself", runner.SideSubject, "", "", 0, 0, 1),
		Entry("but if the subject crashes", "", "", "SIGSEGV", 0, 0, 1),
	)
})
