package triage_test

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/reports/internal/runtest"
	"github.com/nodediff/nodediff/reports/internal/triage"
	"github.com/nodediff/nodediff/runner"
)

func changes(before, after *runner.Run) []triage.Change {
	return triage.Compare(triage.NewTable(before), triage.NewTable(after)).Changes
}

func is(kind triage.Kind, blame triage.Blame) OmegaMatcher {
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
		nil, is(triage.Regression, triage.BlameSubject)),
	Entry("is Node's regression though the subject is new too", on(v24, "a", "1", "1"), on("24.17.0", "a", "2", "1"),
		func(r *runner.Run) { r.Subject.Digest = "rebuilt" }, is(triage.Regression, triage.BlameNode)),
	Entry("is Node's if the same subject follows it to another line", on(v24, "a", "1", "1"),
		on("26.0.0", "a", "2", "3"), nil, is(triage.Regression, triage.BlameNode)),
	Entry("is both sides' if both moved", on(v24, "a", "1", "1"), on("24.17.0", "a", "2", "3"), nil,
		is(triage.Regression, triage.BlameBoth)),
	Entry("is the case's if that was edited", on(v24, "a", "1", "1"), on(v24, "a", "2", "3"),
		func(r *runner.Run) { r.Cases[0].Hash = "edited" }, is(triage.Regression, triage.BlameCase)),
	Entry("is a fix if it matches now", on(v24, "a", "1", "2"), on(v24, "a", "1", "1"), nil,
		is(triage.Fix, triage.BlameSubject)),
	Entry("is a change if it differs in another way", on(v24, "a", "1", "2"), on(v24, "a", "1", "3"), nil,
		is(triage.Changed, triage.BlameSubject)),
	Entry("is a regression if the subject became flaky", on(v24, "a", "1", "1"), on(v24, "a", "1", "2"),
		func(r *runner.Run) { r.Results[0].Verdict, r.Results[0].Flaky = runner.Flaky, runner.SideSubject },
		is(triage.Regression, triage.BlameFlake)),
	Entry("is no regression if Node became flaky", on(v24, "a", "1", "1"), on(v24, "a", "2", "1"),
		func(r *runner.Run) { r.Results[0].Verdict, r.Results[0].Flaky = runner.Flaky, runner.SideNode },
		is(triage.Changed, triage.BlameFlake)),
	Entry("is missing, not fixed, if its shard was lost", on(v24, "a", "1", "2"), on(v24, "a", "1", "1"),
		func(r *runner.Run) { runtest.LoseShard(r, "a") }, is(triage.Missing, "")),
	Entry("is no fix if its comparison no longer counts", on(v24, "a", "1", "2"), on(v24, "a", "1", "1"),
		func(r *runner.Run) { r.Compare = []runner.Comparison{runner.CompareExit} }, BeEmpty()),
	Entry("is an addition and a removal if the case was renamed", on(v24, "a", "1", "1"), on(v24, "b", "1", "2"), nil,
		HaveExactElements(HaveField("Kind", triage.Added), HaveField("Kind", triage.Removed))),
)

var _ = Describe("Compare", func() {
	It("compares a line's first newer release with the pinned one, and folds equal changes", func() {
		before := runtest.Run(1, on("22.0.0", "a", "1", "1"), on(v24, "a", "1", "1"))
		after := runtest.Run(2, on("22.0.0", "a", "1", "2"), on(v24, "a", "1", "2"), on("24.17.0", "a", "3", "1"))
		Expect(changes(before, after)).To(HaveExactElements(
			And(HaveField("Blame", triage.BlameSubject), HaveField("Nodes", []string{"22.0.0", v24})),
			And(HaveField("Blame", triage.BlameNode), HaveField("Nodes", []string{"24.17.0"})),
		))
	})

	It("needs no more of a run than its results", func() {
		bare := func(verdict runner.Verdict) *runner.Run {
			return &runner.Run{Results: []runner.Result{{Case: "a", Node: v24, Verdict: verdict}}}
		}
		Expect(changes(bare(runner.Match), bare(runner.Differs))).To(is(triage.Regression, triage.BlameUnknown))
	})
})
