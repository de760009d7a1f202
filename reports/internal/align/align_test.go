package align_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/reports/internal/align"
)

func TestAlign(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "align")
}

var _ = DescribeTable("Edits turn one sequence into the other, and touch little but what changed, given",
	func(length, kinds, changes, block int) {
		random := rand.New(rand.NewPCG(1, 2))
		items := func(n int) (list []string) {
			for range n {
				list = append(list, strconv.Itoa(random.IntN(kinds)))
			}
			return list
		}
		a := items(length)
		b := slices.Clone(a)
		for range changes {
			if at := random.IntN(len(b) - block); random.IntN(2) == 0 {
				b = slices.Insert(b, at, items(block)...)
			} else {
				b = slices.Delete(b, at, at+block)
			}
		}
		cost, edited := 0, slices.Clone(a)
		for _, e := range slices.Backward(align.Edits(a, b)) {
			edited = slices.Replace(edited, e.Start, e.End, b[e.ReplStart:e.ReplEnd]...)
			cost += e.End - e.Start + e.ReplEnd - e.ReplStart
		}
		Expect(slices.Equal(edited, b)).To(BeTrue())
		Expect(cost).To(BeNumerically("<=", changes*block*11/10))
	},
	Entry("no change", 100, 5, 0, 1),
	Entry("one change among 50,000 items", 50_000, 1<<30, 1, 1),
	Entry("a thousand", 50_000, 1<<30, 1000, 1),
	Entry("a thousand among items that all repeat", 50_000, 10, 1000, 1),
	Entry("long blocks", 50_000, 1<<30, 10, 3000),
	Entry("long blocks among items that all repeat", 50_000, 10, 10, 300),
	Entry("little in common", 1000, 50, 3000, 1),
)

func BenchmarkNothingInCommon(b *testing.B) {
	for b.Loop() {
		align.Edits(slices.Repeat([]string{"y"}, 1e6), slices.Repeat([]string{"n"}, 1e6))
	}
}
