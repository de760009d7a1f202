package ahead_test

import (
	"strconv"
	"sync/atomic"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/ahead"
	"github.com/nodediff/nodediff/impl/internal/v8"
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

var _ = Describe("programs", func() {
	var compiled atomic.Int32
	BeforeEach(func() { compiled.Store(0) })

	// over gives a loader's programs where every file holds the same text.
	over := func(text string, cache *ahead.Cache) *ahead.Programs {
		programs := &ahead.Programs{
			Options: ahead.Options{Cache: cache, Compiling: func(int) { compiled.Add(1) }},
			Read:    func(string) (string, error) { return text, nil },
			Compile: v8.CompileCommonJS,
		}
		DeferCleanup(programs.Close)
		return programs
	}

	It("compile a queued file once", func() {
		programs := over("1", nil)
		programs.Queue("a")
		Expect(programs.Get("a", "1")).To(HaveField("Text", "1"))
		Expect(compiled.Load()).To(BeEquivalentTo(1))
	})

	It("compile again a file that has changed since it was queued", func() {
		programs := over("1", nil)
		programs.Queue("a")
		Expect(programs.Get("a", "2")).To(HaveField("Text", "2"))
	})

	It("report the error of a queued file when it is asked for", func() {
		programs := over("(", nil)
		programs.Queue("a")
		Expect(programs.Get("a", "(")).Error().To(MatchError("Unexpected end of input"))
	})

	It("stay in a cache while they are used or recent, and otherwise leave when it is full", func() {
		var cache ahead.Cache
		load := func(names ...string) int32 {
			cache.Join(1)
			before := compiled.Load()
			for _, name := range names {
				Expect(over("", &cache).Get(name, "1")).To(HaveField("Name", name))
			}
			return compiled.Load() - before
		}
		Expect(load("hot", "a", "b")).To(BeEquivalentTo(3))
		Expect(load("hot", "a", "b")).To(BeZero())
		for i := range 5 {
			Expect(load("hot", strconv.Itoa(i))).To(BeEquivalentTo(1))
		}
		Expect(load("a", "b")).To(BeEquivalentTo(2))
	})

	It("take from a cache what has the same name and text, and nothing else", func() {
		var cache ahead.Cache
		first, err := over("", &cache).Get("a", "1")
		Expect(err).NotTo(HaveOccurred())
		Expect(over("", &cache).Get("a", "1")).To(BeIdenticalTo(first))
		Expect(over("", &cache).Get("b", "1")).To(HaveField("Name", "b"))
		Expect(over("", &cache).Get("a", "2")).To(HaveField("Text", "2"))
		Expect(compiled.Load()).To(BeEquivalentTo(3))
	})
})
