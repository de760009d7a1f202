package gonode_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"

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
})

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
