package thread_test

import (
	"context"
	"os"
	"runtime"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gleak"

	"github.com/nodediff/nodediff/impl/gonode"
)

func TestThread(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "thread")
}

// start gives a runtime that sees only testdata, and checks in the end that closing it leaves no goroutine.
func start(opts gonode.Options) *gonode.Runtime {
	before := gleak.Goroutines()
	opts.FS, opts.Stderr = os.DirFS("testdata"), GinkgoWriter
	r, err := gonode.New(opts)
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(func() {
		r.Close()
		Eventually(gleak.Goroutines, "10s").ShouldNot(gleak.HaveLeaked(before))
	})
	return r
}

// call gives what a function of a file in testdata resolves to.
func call(r *gonode.Runtime, file, name string, args ...any) string {
	GinkgoHelper()
	module, err := r.Require(context.Background(), file)
	Expect(err).NotTo(HaveOccurred())
	result, err := module.Call(context.Background(), name, args...)
	Expect(err).NotTo(HaveOccurred())
	var text string
	Expect(result.Decode(context.Background(), &text)).To(Succeed())
	return text
}

// liveBytes collects several times, because a WeakMap's entries go only after a cleanup has run.
func liveBytes() int64 {
	var stats runtime.MemStats
	for range 4 {
		runtime.GC()
	}
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// `make race` runs these under the race detector.
var _ = DescribeTable("threads that run at once", Label("race"),
	func(scenario, expected string) {
		Expect(call(start(gonode.Options{}), "./together.js", scenario)).To(Equal(expected))
	},
	Entry("lose no atomic update, and exclude each other with a lock", "count", "800,800"),
	Entry("hand a port and a buffer round a ring", "ring", "40,40"),
	Entry("all hear each other's broadcasts", "broadcast", "30,30,30,30"),
	Entry("share the environment, descriptors and working folder", "share", "w0,w1,w2,w3"),
	Entry("each have hooks of their own", "hooks", "0,1,2,3"),
	Entry("can be terminated at any point of their start and work", "terminate", "12"),
)

var _ = Describe("the workers of an embedded runtime", Label("race"), func() {
	It("have its files, environment, modules and limits", func() {
		r := start(gonode.Options{Env: []string{"ONLY=this"}, Modules: map[string]gonode.Exports{"host": {"n": 7}}})
		Expect(call(r, "./embedded.js", "reach")).To(Equal("ONLY,7,ENOENT,EROFS,EACCES,EPERM"))
	})

	It("print to its writer", func() {
		var out strings.Builder
		call(start(gonode.Options{Stdout: &out}), "./embedded.js", "print")
		Expect(strings.Count(out.String(), "line\n")).To(Equal(4 * 2 * 20))
	})

	It("end when it is closed, whatever they and their own workers are doing", func() {
		Expect(call(start(gonode.Options{}), "./embedded.js", "occupy")).To(Equal("busy"))
	})

	It("end with the context of its program", func() {
		ctx, cancel := context.WithCancel(context.Background())
		r := start(gonode.Options{Modules: map[string]gonode.Exports{"host": {"cancel": func() { cancel() }}}})
		running := gleak.Goroutines()
		Expect(r.RunSource(ctx, "require('./embedded.js').occupy().then(require('host').cancel)")).
			To(MatchError(context.Canceled))
		Eventually(gleak.Goroutines, "10s").ShouldNot(gleak.HaveLeaked(running))
	})

	It("end alone if a Go function panics in them", func() {
		r := start(gonode.Options{Modules: map[string]gonode.Exports{"host": {"fail": func() { panic("broken") }}}})
		Expect(call(r, "./embedded.js", "fail")).To(ContainSubstring("broken"))
	})
})

var _ = It("refuses a limit on a worker's heap, which it could not enforce", func() {
	_, err := start(gonode.Options{}).Eval(context.Background(),
		"new (require('worker_threads').Worker)('', { eval: true, resourceLimits: { maxOldGenerationSizeMb: 64 } })")
	Expect(err).To(MatchError(MatchRegexp(`ERR_GONODE_UNSUPPORTED.*maxOldGenerationSizeMb`)))
})

var _ = It("keeps no goroutine and no memory of 1,000 workers that have ended", func() {
	r := start(gonode.Options{})
	call(r, "./together.js", "churn", 20)
	goroutines, before := gleak.Goroutines(), liveBytes()
	Expect(call(r, "./together.js", "churn", 1000)).To(Equal("1000"))
	Eventually(gleak.Goroutines, "10s").ShouldNot(gleak.HaveLeaked(goroutines))
	// One worker's realm is about a megabyte.
	Eventually(liveBytes, "10s").Should(BeNumerically("<", before+500<<10))
	GinkgoWriter.Println("bytes gained:", liveBytes()-before)
})

var _ = It("gives a value or an error for any damage to serialised bytes", func() {
	Expect(call(start(gonode.Options{}), "./damage.js", "run", 3000)).To(Equal("3000 tried, both outcomes seen"))
})

func benchmark(b *testing.B, name string) {
	r, err := gonode.New(gonode.Options{FS: os.DirFS("testdata")})
	if err != nil {
		b.Fatal(err)
	}
	defer r.Close()
	RegisterTestingT(b)
	call(r, "./together.js", name, b.N)
}

func BenchmarkWorker(b *testing.B)    { benchmark(b, "churn") }
func BenchmarkRoundTrip(b *testing.B) { benchmark(b, "echo") }
func BenchmarkChannel(b *testing.B)   { benchmark(b, "channels") }
