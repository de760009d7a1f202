package ahead_test

import (
	"strconv"
	"sync/atomic"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/ahead"
)

func TestAhead(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "ahead")
}

var _ = Describe("a pool", func() {
	It("runs each key's task once, and hands its result out once", func() {
		var pool ahead.Pool[int]
		defer pool.Close()
		var runs atomic.Int32
		for i := range 200 {
			pool.Add(strconv.Itoa(i%100), func() int { runs.Add(1); return i + 1 })
		}
		for i := range 100 {
			Expect(pool.Take(strconv.Itoa(i))).To(Equal(i + 1))
			Expect(pool.Take(strconv.Itoa(i))).To(BeZero())
		}
		Expect(runs.Load()).To(BeEquivalentTo(100))
	})

	It("takes no work once it is closed", func() {
		var pool ahead.Pool[int]
		pool.Close()
		pool.Add("late", func() int { return 1 })
		Expect(pool.Take("late")).To(BeZero())
	})
})
