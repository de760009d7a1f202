package main

import (
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
)

var requests = flag.Int("requests", 5000, "how many requests the load spec makes")

func TestService(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "service")
}

const clients = 8

// serve starts the service on a loopback port of its own, and gives a function that asks it for a quote.
func serve(plugin fs.FS) func(query string) (status int, body string) {
	s := newService(plugin, 4, time.Minute)
	DeferCleanup(s.pool.close)
	server := httptest.NewServer(s)
	DeferCleanup(server.Close)
	server.Client().Transport.(*http.Transport).MaxIdleConnsPerHost = clients
	return func(query string) (int, string) {
		response, err := server.Client().Get(server.URL + "/quote?" + query)
		Expect(err).NotTo(HaveOccurred())
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		Expect(err).NotTo(HaveOccurred())
		return response.StatusCode, string(body)
	}
}

// faults are the items for which testdata/faulty.mjs goes wrong, with what the client then gets.
var faults = []struct {
	query  string
	status int
	text   string
}{
	{"item=throw", 500, "TypeError"},
	{"item=spin&timeout=5ms", 504, "too long"},
	{"item=overflow", 500, "Maximum call stack"},
	{"item=reject", 500, "rejected"},
	{"item=hang&timeout=5ms", 504, "too long"},
	{"item=late-overflow", 500, "Maximum call stack"},
	{"item=uncaught", 500, "from a timer"},
}

func heap() uint64 {
	var memory runtime.MemStats
	for range 3 { // Weak maps let go in steps.
		runtime.GC()
	}
	runtime.ReadMemStats(&memory)
	return memory.HeapAlloc
}

var _ = Describe("the service", func() {
	DescribeTable("answers",
		func(query string, status int, text string) {
			got, body := serve(files)(query)
			Expect(body).To(Equal(text + "\n"))
			Expect(got).To(Equal(status))
		},
		Entry("an order", "item=tea&count=3", 200, `{"item":"tea","total_cents":1050}`),
		Entry("the plugin's refusal", "item=tea&count=0", 400, "RangeError: the count must be at least 1"),
		Entry("the Go function's refusal", "item=soup&count=1", 404, `no item is called "soup"`),
	)

	It("gives no wrong answer and does not grow, while one request in a hundred goes wrong", func() {
		faulty, err := os.ReadFile("testdata/faulty.mjs")
		Expect(err).NotTo(HaveOccurred())
		sound, err := files.ReadFile("plugin/index.mjs")
		Expect(err).NotTo(HaveOccurred())
		ask := serve(fstest.MapFS{"plugin/index.mjs": {Data: faulty}, "plugin/sound.mjs": {Data: sound}})
		check := func(n int) {
			if n%100 != 50 {
				_, body := ask(fmt.Sprint("item=cake&count=", n))
				Expect(body).To(Equal(fmt.Sprintf(`{"item":"cake","total_cents":%d}`+"\n", 515*n)))
				return
			}
			fault := faults[n/100%len(faults)]
			status, body := ask(fault.query + "&count=1")
			Expect(body).To(ContainSubstring(fault.text))
			Expect(status).To(Equal(fault.status))
		}
		const parts = 5
		var sizes []uint64
		for part, each := 0, *requests/parts; part < parts; part++ {
			var made atomic.Int64
			var all sync.WaitGroup
			for range clients {
				all.Go(func() {
					defer GinkgoRecover()
					for n := int(made.Add(1)); n <= each; n = int(made.Add(1)) {
						check(part*each + n)
					}
				})
			}
			all.Wait()
			sizes = append(sizes, heap())
			AddReportEntry("live heap", fmt.Sprintf("%.1f MB after %d requests", float64(sizes[part])/1e6, (part+1)*each))
		}
		// A runtime that has overflowed keeps a larger call stack, so the heap is not quite steady.
		Expect(sizes[1:]).To(HaveEach(BeNumerically("<", sizes[0]+8<<20)))
	})
})
