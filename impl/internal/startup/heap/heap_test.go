package heap

import (
	"runtime"
	"runtime/metrics"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
)

func TestHeap(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "heap")
}

func metric(name string) uint64 {
	samples := []metrics.Sample{{Name: name}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}

var _ = It("makes room once a program is large, and less of it as the heap grows", func() {
	GinkgoT().Setenv("GOGC", "")
	percent := func() uint64 { return metric("/gc/gogc:percent") }
	compiling := Tune()
	compiling(large - 1)
	Expect(percent()).To(BeEquivalentTo(400))

	compiling(1)
	Expect(metric("/gc/heap/goal:bytes")).To(BeNumerically("~", room, room/2))

	kept := make([]byte, 3*room)
	Eventually(func() uint64 {
		runtime.GC()
		return percent()
	}, "1m").Should(BeEquivalentTo(100))
	runtime.KeepAlive(kept)
})

var _ = It("leaves the collector alone if GOGC is set", func() {
	GinkgoT().Setenv("GOGC", "50")
	Expect(Tune()).To(BeNil())
})
