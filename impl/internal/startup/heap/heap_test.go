package heap

import (
	"runtime"
	"runtime/debug"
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

var _ = It("postpones one collection, once a program is large", func() {
	DeferCleanup(debug.SetGCPercent, debug.SetGCPercent(123))
	percent := func() uint64 { return metric("/gc/gogc:percent") }
	compiling := GrowForLargePrograms()

	compiling(large - 1)
	Expect(percent()).To(BeEquivalentTo(123))
	compiling(1)
	Expect(metric("/gc/heap/goal:bytes")).To(BeNumerically("~", room, room/2))
	runtime.GC()
	Eventually(percent, "1m").Should(BeEquivalentTo(123))
	compiling(large)
	Expect(percent()).To(BeEquivalentTo(123))
})
