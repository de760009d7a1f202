package bisect_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/tools/bisect"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

func TestBisect(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Bisect")
}

// node is a release whose behaviour is a function of its version and arguments.
type node struct {
	version string
	behave  func(version string, args []string) oracle.Observation
}

func (n node) Close() error { return nil }

func (n node) Observe(_ context.Context, c *cases.Case) (*oracle.Observation, error) {
	if c.Args[0] == "--help" {
		return &oracle.Observation{Stdout: "--no-experimental-other  x\n--no-experimental-feature  y\n"}, nil
	}
	o := n.behave(n.version, c.Args)
	return &o, nil
}

func from(version, first string) bool { return oracle.CompareVersions(version, first) >= 0 }

// backported has a feature from 22.4.0 on, and from 20.3.0 on in that line. Its warning changes earlier.
func backported(version string, args []string) oracle.Observation {
	has := from(version, "22.4.0") || from(version, "20.3.0") && !from(version, "21.0.0")
	return oracle.Observation{
		Stdout: fmt.Sprintln(has && !slices.Contains(args, "--no-experimental-feature")),
		Stderr: fmt.Sprintln(from(version, "22.1.0")),
	}
}

func search(good, bad string, broken ...string) bisect.Search {
	s := bisect.Search{
		Case: &cases.Case{ID: "c", Manifest: cases.Manifest{Args: []string{"index.js"}}},
		Good: good, Bad: bad, Compare: []runner.Comparison{runner.CompareStdout}, Log: io.Discard,
		Open: func(_ context.Context, version string) (bisect.Node, error) {
			if slices.Contains(broken, version) {
				return nil, errors.New("no build")
			}
			return node{version, backported}, nil
		},
	}
	for _, major := range []int{18, 20, 22, 24} {
		for minor := range 8 {
			s.Releases = append(s.Releases, fmt.Sprintf("%d.%d.0", major, minor))
		}
	}
	return s
}

var _ = Describe("A search", func() {
	It("finds the change in each line that has one, and the flag that undoes it", func(ctx SpecContext) {
		result, err := search("18.2.0", "24.3.0").Run(ctx)
		Expect(err).NotTo(HaveOccurred())
		line := func(major, before, after string, change OmegaMatcher) OmegaMatcher {
			return And(HaveField("Major", major), HaveField("Before", before), HaveField("After", after),
				HaveField("Change", change))
		}
		flagged := HaveField("Flags", HaveExactElements("--no-experimental-feature"))
		Expect(result.Lines).To(HaveExactElements(
			line("18", "18.7.0", "", BeNil()),
			line("20", "20.2.0", "20.3.0", flagged),
			line("22", "22.3.0", "22.4.0", flagged),
			line("24", "", "24.0.0", BeNil()),
		))
		Expect(result.Missing).To(Equal([]string{"19.x", "21.x", "23.x"}))
		Expect(reports.NewBisection(result).String()).To(ContainSubstring("-false\n    +true"))
	})

	DescribeTable("names the releases on either side",
		func(ctx SpecContext, s bisect.Search, parts []runner.Comparison, before, after string) {
			s.Compare = parts
			result, err := s.Run(ctx)
			Expect(err).NotTo(HaveOccurred())
			Expect(result.Lines).To(ContainElement(And(HaveField("Before", before), HaveField("After", after))))
		},
		Entry("of the first change of any kind", search("22.0.0", "22.7.0"), nil, "22.0.0", "22.1.0"),
		Entry("with the ends the other way round", search("22.7.0", "22.2.0"), nil, "22.3.0", "22.4.0"),
		Entry("when one cannot be had", search("22.2.0", "22.7.0", "22.4.0"), nil, "22.3.0", "22.5.0"),
		Entry("when the change came with a line", search("20.5.0", "22.0.0"), nil, "20.7.0", "22.0.0"),
	)

	It("says that the change may lie in a release that it could not get", func(ctx SpecContext) {
		result, err := search("22.2.0", "22.7.0", "22.4.0").Run(ctx)
		Expect(err).NotTo(HaveOccurred())
		Expect(reports.NewBisection(result).String()).To(And(
			ContainSubstring("could not be had: 22.4.0"), ContainSubstring("not run: 22.4.x")))
	})

	It("refuses ends that behave alike", func(ctx SpecContext) {
		Expect(search("22.5.0", "24.0.0").Run(ctx)).Error().To(MatchError(ContainSubstring("no change to find")))
	})

	It("refuses a case that is not stable", func(ctx SpecContext) {
		s, runs := search("22.0.0", "22.7.0"), 0
		s.Open = func(_ context.Context, version string) (bisect.Node, error) {
			return node{version, func(string, []string) oracle.Observation {
				runs++
				return oracle.Observation{Stdout: fmt.Sprint(runs)}
			}}, nil
		}
		Expect(s.Run(ctx)).Error().To(MatchError(ContainSubstring("not stable")))
	})
})
