package runner_test

import (
	"fmt"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/runtest"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

var _ = Describe("Causes without a catalogue", func() {
	It("are ranked by the cases that could turn green, with wording last", func() {
		causes := table(
			on(v24, "quotes-1", "['a']", `["a"]`), on(v24, "quotes-2", "['b']", `["b"]`), on(v24, "wrap", "[ 1 ]", "[1]"),
			on(v24, "mixed-1", "ERR_A\n1", "ERR_B\n2"), on(v24, "mixed-2", "ERR_A\n3", "ERR_B\n4"),
			on(v24, "plain", "ERR_C", "ERR_D"),
			runtest.Cell{Case: "hang", Version: v24, Subject: observed{Limit: "time"}},
		).Causes
		Expect(causes).To(HaveExactElements(
			HaveField("Severity", runner.Fatal),
			And(HaveField("Title", ContainSubstring("ERR_C")), HaveField("Green", 1)),
			And(HaveField("Title", ContainSubstring("ERR_A")), HaveField("Green", 0), HaveField("Cases", HaveLen(2))),
			And(HaveField("Severity", runner.Cosmetic), HaveField("Green", 3)),
		))
	})

	It("count a case once however many versions show the cause, and put the smallest first", func() {
		run := runtest.Run(1, on("22.0.0", "big", "1", "2"), on(v24, "big", "1", "2"),
			on("22.0.0", "small", "1", "1"), on(v24, "small", "1", "2"))
		run.Cases[0].Files = map[string]string{"index.js": "a long program"}
		Expect(runner.NewTable(run).Causes).To(HaveExactElements(HaveField("Cases", HaveExactElements(
			"small", "big"))))
	})

	It("list a flaky subject under its difference, but do not expect it to turn green", func() {
		run := runtest.Run(1, on(v24, "a", "ERR_A", "ERR_B"))
		run.Results[0].Verdict, run.Results[0].Flaky = runner.Flaky, runner.SideSubject
		Expect(runner.NewTable(run).Causes).
			To(HaveExactElements(And(HaveField("Title", ContainSubstring("ERR_A")), HaveField("Green", 0))))
	})

	It("look only at the comparisons that count", func() {
		run := runtest.Run(1, runtest.Cell{Case: "a", Version: v24,
			Node: observed{Stdout: "1", Order: []string{"a.js"}}, Subject: observed{Stdout: "2"}})
		run.Results[0].Differs = []runner.Comparison{runner.CompareOrder}
		Expect(runner.NewTable(run).Causes).To(HaveExactElements(HaveField("Title", ContainSubstring("evaluate"))))
	})
})

var _ = Describe("Causes with a catalogue", func() {
	// The subject lacks hooks, and so chains; it lacks json; and it keeps ES modules in require.cache.
	cached := observed{Cache: []oracle.Module{{Key: "a.mjs"}}}
	clean := observed{Cache: []oracle.Module{}}
	causesOf := func(manifests []cases.Manifest, cells ...runtest.Cell) (lines []string) {
		run := runtest.Run(1, cells...)
		for i := range run.Cases {
			run.Cases[i].Manifest = manifests[i]
		}
		run.Features = cases.Catalogue{
			{ID: "esm", Title: "ES modules"}, {ID: "json", Title: "JSON"}, {ID: "exports", Title: "`exports`"},
			{ID: "cache", Title: "a clean cache", Compare: []string{"cache"}},
			{ID: "hooks", Title: "hooks", Needs: []string{"esm"}}, {ID: "chains", Title: "chains", Needs: []string{"hooks"}},
			{ID: "quiet", Title: "quiet", Flags: []string{"--quiet"}}, {ID: "format", Title: "format", Wording: true},
		}
		for _, f := range run.Features {
			heard := runner.Testimony{Feature: f.ID, Node: v24}
			switch f.ID {
			case "hooks", "chains", "json", "format":
				heard.Symptoms = []runner.Symptom{{Title: "fails", In: runner.CompareStdout}}
			case "cache":
				heard.Symptoms = runner.Diagnose(&cases.Manifest{}, &clean, &cached, nil)
			}
			run.Testimony = append(run.Testimony, heard)
		}
		for _, c := range runner.NewTable(run).Causes {
			lines = append(lines, fmt.Sprint(c.Title, " ", c.Cases, c.Green))
		}
		return lines
	}
	wrong := on(v24, "a", "1", "2")

	DescribeTable("put a case",
		func(features, args []string, cell runtest.Cell, want string) {
			Expect(causesOf([]cases.Manifest{{Features: features, Args: args}}, cell)).To(HaveExactElements(want))
		},
		Entry("under the most basic feature that fails", []string{"chains"}, nil, wrong, "Missing: hooks [a] 1"),
		Entry("under one of two that fail, where it cannot turn green", []string{"hooks", "json"}, nil, wrong,
			"Missing: JSON [a] 0"),
		Entry("under its own feature if none fails", []string{"exports", "esm", "format", "cache"}, nil, wrong,
			"Partly supported: exports [a] 1"),
		Entry("under the feature of a flag that is refused", []string{"hooks"}, []string{"--quiet", "a.js"},
			runtest.Cell{Case: "a", Version: v24, Subject: observed{Exit: 2, Stderr: "unexpected argument '--quiet'\n"}},
			"Partly supported: quiet [a] 0"),
		Entry("under wording, whatever it needs", []string{"hooks"}, nil, on(v24, "a", "['a']", `["a"]`),
			"Wording or print format only [a] 1"),
		Entry("under the witness that shows its minor symptom", []string{"exports"}, nil,
			runtest.Cell{Case: "a", Version: v24, Node: clean, Subject: cached}, "Missing: a clean cache [a] 1"),
		Entry("under its own feature if it got by without one that fails", []string{"exports", "json"}, nil,
			runtest.Cell{Case: "a", Version: v24, Subject: observed{Stderr: "Warning: x\n"}},
			"Partly supported: exports [a] 0"),
		Entry("where it cannot turn green if its print format differs too", []string{"hooks"}, nil,
			on(v24, "a", "1\n['a']", "2\n[\"a\"]"), "Missing: hooks [a] 0"),
	)

	It("expect a fix of a partly supported feature to turn green only the cases of one symptom", func() {
		exports := cases.Manifest{Features: []string{"exports"}}
		Expect(causesOf([]cases.Manifest{exports, exports, exports},
			on(v24, "a", "ERR_A", "ERR_B"), on(v24, "b", "1", "2"), on(v24, "c", "ERR_A", "ERR_B"))).
			To(HaveExactElements("Partly supported: exports [a b c] 2"))
	})

	It("take a minor symptom that three features share for a fault of its own", func() {
		warns := func(id string) runtest.Cell {
			return runtest.Cell{Case: id, Version: v24, Subject: observed{Stderr: "Warning: x\n"}}
		}
		manifests := []cases.Manifest{
			{Features: []string{"esm"}}, {Features: []string{"json"}}, {Features: []string{"exports"}},
		}
		Expect(causesOf(manifests, warns("a"), warns("b"), warns("c"))).
			To(HaveExactElements("Gives the warning Warning, which Node does not [a b c] 3"))
	})
})
