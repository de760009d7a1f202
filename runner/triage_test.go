package runner_test

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/runtest"
	"github.com/nodediff/nodediff/runner"
)

func changes(before, after *runner.Run) []runner.Change {
	return runner.NewTriage(before, after).Changes
}

func is(kind runner.ChangeKind, blame runner.Blame) OmegaMatcher {
	return HaveExactElements(And(HaveField("Kind", kind), HaveField("Blame", blame)))
}

var _ = DescribeTable("What became of a result",
	func(before, after runtest.Cell, edit func(*runner.Run), want OmegaMatcher) {
		later := runtest.Run(2, after)
		if edit != nil {
			edit(later)
		}
		Expect(changes(runtest.Run(1, before), later)).To(want)
	},
	Entry("is nothing if it differs as before", on(v24, "a", "1", "2"), on(v24, "a", "1", "2"), nil, BeEmpty()),
	Entry("is nothing if both sides moved together", on(v24, "a", "1", "1"), on(v24, "a", "2", "2"), nil, BeEmpty()),
	Entry("is the subject's regression though Node is new too", on(v24, "a", "1", "1"), on("24.17.0", "a", "1", "2"),
		nil, is(runner.ChangeRegression, runner.BlameSubject)),
	Entry("is Node's regression though the subject is new too", on(v24, "a", "1", "1"), on("24.17.0", "a", "2", "1"),
		func(r *runner.Run) { r.Subject.Digest = "rebuilt" }, is(runner.ChangeRegression, runner.BlameNode)),
	Entry("is not Node's if another line of it prints the same", on(v24, "a", "1", "1"),
		on("26.0.0", "a", "1", "3"), nil, is(runner.ChangeRegression, runner.BlameSubject)),
	Entry("is not Node's if it moved only where the subject followed", on(v24, "a", "1", "1"),
		runtest.Cell{Case: "a", Version: v24, Node: observed{Stdout: "1\n", Stderr: "new"},
			Subject: observed{Stdout: "2\n", Stderr: "new"}}, nil, is(runner.ChangeRegression, runner.BlameSubject)),
	Entry("is not Node's if it moved only in a comparison that does not count", on(v24, "a", "1", "1"),
		runtest.Cell{Case: "a", Version: v24, Node: observed{Stdout: "1\n", Stderr: "new"}, Subject: prints("2")},
		func(r *runner.Run) { r.Compare = []runner.Comparison{runner.CompareStdout} },
		is(runner.ChangeRegression, runner.BlameSubject)),
	Entry("is both sides' if both moved", on(v24, "a", "1", "1"), on("24.17.0", "a", "2", "3"), nil,
		is(runner.ChangeRegression, runner.BlameBoth)),
	Entry("is the case's if that was edited", on(v24, "a", "1", "1"), on(v24, "a", "2", "3"),
		func(r *runner.Run) { r.Cases[0].Hash = "edited" }, is(runner.ChangeRegression, runner.BlameCase)),
	Entry("is a fix if it matches now", on(v24, "a", "1", "2"), on(v24, "a", "1", "1"), nil,
		is(runner.ChangeFix, runner.BlameSubject)),
	Entry("is a change if it differs in another way", on(v24, "a", "1", "2"), on(v24, "a", "1", "3"), nil,
		is(runner.ChangeOther, runner.BlameSubject)),
	Entry("is a regression if the subject became flaky", on(v24, "a", "1", "1"), on(v24, "a", "1", "2"),
		func(r *runner.Run) { r.Results[0].Verdict, r.Results[0].Flaky = runner.Flaky, runner.SideSubject },
		is(runner.ChangeRegression, runner.BlameFlake)),
	Entry("is no regression if Node became flaky", on(v24, "a", "1", "1"), on(v24, "a", "2", "1"),
		func(r *runner.Run) { r.Results[0].Verdict, r.Results[0].Flaky = runner.Flaky, runner.SideNode },
		is(runner.ChangeOther, runner.BlameFlake)),
	Entry("is missing, not fixed, if its shard was lost", on(v24, "a", "1", "2"), on(v24, "a", "1", "1"),
		func(r *runner.Run) { runtest.LoseShard(r, "a") }, is(runner.ChangeMissing, "")),
	Entry("is no fix if its comparison no longer counts", on(v24, "a", "1", "2"), on(v24, "a", "1", "1"),
		func(r *runner.Run) { r.Compare = []runner.Comparison{runner.CompareExit} }, BeEmpty()),
	Entry("is an addition and a removal if the case was renamed", on(v24, "a", "1", "1"), on(v24, "b", "1", "2"), nil,
		HaveExactElements(HaveField("Kind", runner.ChangeAdded), HaveField("Kind", runner.ChangeRemoved))),
)

var _ = Describe("A triage", func() {
	It("compares a line's first newer release with the pinned one, and folds equal changes", func() {
		before := runtest.Run(1, on("22.0.0", "a", "1", "1"), on(v24, "a", "1", "1"))
		after := runtest.Run(2, on("22.0.0", "a", "1", "2"), on(v24, "a", "1", "2"), on("24.17.0", "a", "3", "1"))
		Expect(changes(before, after)).To(HaveExactElements(
			And(HaveField("Blame", runner.BlameSubject), HaveField("Nodes", []string{"22.0.0", v24})),
			And(HaveField("Blame", runner.BlameNode), HaveField("Nodes", []string{"24.17.0"})),
		))
	})

	It("warns if the runs look swapped", func() {
		first, second := runtest.Run(1, on(v24, "a", "1", "1")), runtest.Run(2, on(v24, "a", "1", "1"))
		Expect(runner.NewTriage(first, second).Notes()).NotTo(ContainElement(ContainSubstring("swapped")))
		Expect(runner.NewTriage(second, first).Notes()).To(ContainElement(ContainSubstring("swapped")))
	})

	It("needs no more of a run than its results", func() {
		bare := func(verdict runner.Verdict) *runner.Run {
			return &runner.Run{Results: []runner.Result{{Case: "a", Node: v24, Verdict: verdict}}}
		}
		Expect(changes(bare(runner.Match), bare(runner.Differs))).To(is(runner.ChangeRegression, runner.BlameUnknown))
	})
})
