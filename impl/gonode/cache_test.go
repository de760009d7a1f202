package gonode_test

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/gonode"
)

var _ = Describe("a cache", func() {
	It("leaves runtimes that use it at once their own state and their own stack traces", func() {
		files := tree(
			"count.cjs", "let n = 0; exports.next = () => ++n + /(b)/g.exec('ab').index + String.raw`\\n`;",
			"main.mjs", "import { next } from './count.cjs';\nconsole.log(next(), new Error().stack.split('\\n')[1]);",
		)
		var cache gonode.Cache
		var runtimes sync.WaitGroup
		for range 8 {
			runtimes.Go(func() {
				defer GinkgoRecover()
				Expect(output(gonode.Options{FS: files, Cache: &cache}, "import('./main.mjs')")).
					To(Equal(`2\n     at file:///main.mjs:2:21`))
			})
		}
		runtimes.Wait()
	})

	It("gives way to a file that has changed", func() {
		var cache gonode.Cache
		for _, number := range []string{"1", "2"} {
			files := tree("a.js", "console.log("+number+")")
			Expect(output(gonode.Options{FS: files, Cache: &cache}, "require('./a')")).To(Equal(number))
		}
	})

	It("stays small while runtimes come and go with files of their own", func() {
		cache := &gonode.Cache{Limit: 50_000}
		text := strings.Repeat("exports.f = (list) => list.filter((n) => n > 1).map((n) => n * 2 + 1);\n", 370)
		Expect(growth(10, 40, func(i int) {
			name := fmt.Sprintf("%d.js", i)
			node := must(gonode.New(gonode.Options{FS: tree(name, text), Cache: cache}))
			defer node.Close()
			must(node.Require(ctx, "./"+name))
		})).To(BeNumerically("<", 2<<20)) // Keeping them all takes 15 MB.
		runtime.KeepAlive(cache)
	})
})

// growth gives the bytes of heap that some rounds keep, after some to warm up.
func growth(warmUp, rounds int, round func(i int)) int64 {
	var sizes [2]int64
	for phase, bounds := range [][2]int{{0, warmUp}, {warmUp, warmUp + rounds}} {
		for i := bounds[0]; i < bounds[1]; i++ {
			round(i)
		}
		var memory runtime.MemStats
		for range 3 { // Weak maps let go in steps.
			runtime.GC()
		}
		runtime.ReadMemStats(&memory)
		sizes[phase] = int64(memory.HeapAlloc)
	}
	return sizes[1] - sizes[0]
}

var _ = DescribeTable("a long-lived runtime does not grow with",
	func(rounds int, source string) {
		node := hosting(gonode.Exports{
			"collect": runtime.GC, // Texts leave at the first script after a collection.
			"later":   gonode.Async(func() {}),
			"user":    func() *user { return &user{Name: strings.Repeat("x", 100)} },
		})
		fn := eval(node, source)
		live := within(time.Hour)
		Expect(growth(rounds/4, rounds, func(i int) { must(fn.Call(live, "", i)) })).To(BeNumerically("<", 2<<20))
	},
	Entry("immediates", 10_000, "let n = 0; () => { setImmediate(() => n++); return n }"),
	Entry("Async functions", 5000, "() => host.later()"),
	Entry("handles", 10_000, "() => host.user().name"),
	Entry("scripts of node:vm", 400, `(i) => { if (i % 25 === 0) host.collect();
		require('vm').runInThisContext('//' + 'x'.repeat(20000), { filename: 'f' + i }) }`),
)

// BenchmarkRequire times a new runtime that loads one module of 3,000 small functions.
func BenchmarkRequire(b *testing.B) {
	var text strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&text, "exports.pick%d = (list) => list.filter((n) => n > %[1]d).map((n) => n * 2 + 1);\n", i)
	}
	files := tree("index.js", text.String())
	for _, cache := range []*gonode.Cache{nil, {}} {
		b.Run(fmt.Sprint("cache=", cache != nil), func(b *testing.B) {
			for b.Loop() {
				node := must(gonode.New(gonode.Options{FS: files, Cache: cache}))
				must(node.Require(context.Background(), "./index.js"))
				node.Close()
			}
		})
	}
}
