package runner_test

import (
	"encoding/json"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
	"github.com/nodediff/nodediff/runner/internal/baselinefile"
)

// suite returns the project's cases. Specs are made from them before any runs, so a broken one can only panic.
var suite = sync.OnceValue(func() []*cases.Case {
	all, err := cases.Embedded(nil)
	if err != nil {
		panic(err)
	}
	return all
})

// Select an area with `go test ./runner -ginkgo.label-filter=esm`.
var _ = Describe("gonode matches the recordings or the baseline", Ordered, ContinueOnFailure, func() {
	var matrix runner.Matrix
	BeforeAll(func() {
		gonode := testenv.Build(GinkgoT().TempDir(), "impl/cmd/gonode")
		GinkgoT().Setenv("PATH", path.Dir(gonode)+":"+os.Getenv("PATH"))
		baseline, err := baselinefile.Find("").Read()
		Expect(err).NotTo(HaveOccurred())
		matrix = runner.Matrix{
			Nodes: openNodes(oracle.Recorded, pinned.Modelled()...), Subject: openSubject(oracle.Gonode), Baseline: baseline,
		}
	})

	areas := map[string][]*cases.Case{}
	for _, c := range suite() {
		areas[path.Dir(c.ID)] = append(areas[path.Dir(c.ID)], c)
	}
	partlyUnobserved := map[string]bool{}
	for _, area := range slices.Sorted(maps.Keys(areas)) {
		It("in "+area, Label("case", area), func() {
			matrix.Cases = areas[area]
			outcome := run(matrix)
			var fixed []string
			for _, result := range outcome.Results {
				if result.Status == runner.Fixed {
					fixed = append(fixed, result.Case+" on "+result.Node)
				}
				if result.Unobserved != nil {
					partlyUnobserved[result.Case] = true
				}
			}
			if outcome.ExitCode() != 0 {
				var summary strings.Builder
				reports.NewTerminal(&summary).Summary(outcome)
				Fail(summary.String())
			}
			Expect(fixed).To(BeEmpty(), "these match now: run `nodediff baseline update`")
		})
	}

	It("with every comparison observed in at least 95% of the cases", Label("case"), func() {
		Expect(len(partlyUnobserved)).To(BeNumerically("<=", len(suite())/20), "%v", partlyUnobserved)
	})
})

var _ = It("has no baseline entry for a case that does not exist", func() {
	var baseline struct{ Entries []struct{ Case string } }
	Expect(json.Unmarshal(cases.EmbeddedBaseline(), &baseline)).To(Succeed())
	for _, entry := range baseline.Entries {
		Expect(suite()).To(ContainElement(HaveField("ID", entry.Case)))
	}
})
