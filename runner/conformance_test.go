package runner_test

import (
	"os"
	"path"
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
		baseline, err := runner.ParseBaseline(cases.BaselineFile, cases.EmbeddedBaseline())
		Expect(err).NotTo(HaveOccurred())
		matrix = runner.Matrix{
			Nodes: openNodes(oracle.Recorded, pinned.Modelled()...), Subject: openSubject(oracle.Gonode), Baseline: baseline,
		}
	})

	for _, c := range suite() {
		It(c.ID, Label("case", path.Dir(c.ID)), func() {
			matrix.Cases = []*cases.Case{c}
			if result := run(matrix); result.ExitCode() != 0 {
				var details strings.Builder
				reports.NewTerminal(&details).Details(result)
				Fail(details.String())
			}
		})
	}
})

var _ = It("observes the load order and cache of at least 95% of the cases", func() {
	disturbed := map[string]bool{}
	for _, c := range suite() {
		recording, err := oracle.ReadRecording(c)
		Expect(err).NotTo(HaveOccurred(), c.ID)
		for _, o := range recording {
			if o.Disturbed {
				disturbed[c.ID] = true
			}
		}
	}
	Expect(len(disturbed)).To(BeNumerically("<=", len(suite())/20), "%v", disturbed)
})
