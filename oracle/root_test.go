package oracle_test

import (
	"context"
	"os"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/oracle"
)

var _ = DescribeTable("A shared root is staged once, apart from the user's folder, and is traced",
	func(ctx context.Context, open func() *oracle.Runtime) {
		node, dir := open(), testenv.Write(GinkgoT().TempDir(), files{
			"a.js": `require('fs').writeFileSync('left', 'by a')`, "large.bin": strings.Repeat("x", 5<<20), "lib/l.js": "",
			"b.js": `require('./link/l'); console.log(__filename, require('fs').readFileSync('left', 'utf8'))`,
		})
		Expect(os.Symlink("lib", dir+"/link")).To(Succeed())
		all, err := cases.Each(dir, "*.js")
		Expect(err).NotTo(HaveOccurred())
		Expect(node.Observe(ctx, all[0])).To(HaveField("Exit", 0))
		Expect(node.Observe(ctx, all[1])).To(And(
			HaveField("Stdout", "/case/b.js by a\n"), HaveField("Order", []string{"b.js", "lib/l.js"})))
		Expect(dir + "/left").NotTo(BeAnExistingFile())
	},
	Entry("on this machine", openLocal),
	Entry("in a container", openContainer),
)

var _ = It("leaves a file of a shared root unmarked, however its name is spelt", func(ctx context.Context) {
	root := cases.NewRoot()
	root.Put("a.js", []byte(`require('./b')`))
	root.Put("b.js", nil)
	c := &cases.Case{Root: root, Manifest: cases.Manifest{Args: []string{"a.js"}, Unmarked: []string{"./b.js"}}}
	Expect(openLocal().Observe(ctx, c)).To(HaveField("Order", []string{"a.js"}))
})
