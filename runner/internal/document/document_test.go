package document_test

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/runner/internal/document"
)

func TestDocument(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Document")
}

var _ = DescribeTable("Hostile text stays text",
	func(file, want, unwanted string) {
		doc, dir := document.New("<script>"), GinkgoT().TempDir()
		doc.Say("@all see\n[x](http://y) and a`b || \x1b[2J")
		doc.Table([][]string{{"head"}, {"a|b <script>"}})
		doc.Code("js", "```\n</pre><script>")
		Expect(doc.Write(dir)).To(Succeed())
		Expect(os.WriteFile(filepath.Join(dir, "terminal"), []byte(doc.String()), 0o644)).To(Succeed())
		text, err := os.ReadFile(filepath.Join(dir, file))
		Expect(err).NotTo(HaveOccurred())
		Expect(string(text)).To(And(ContainSubstring(want), Not(ContainSubstring(unwanted))))
	},
	Entry("in the page", document.PageFile, "&lt;/pre&gt;", "<script>"),
	Entry("in Markdown's prose", document.SummaryFile, "`@all` see `[x](http://y)` and `` a`b `` `||`", "# <script>"),
	Entry("in Markdown's tables", document.SummaryFile, "| `a\\|b` `<script>` |", "a|b"),
	Entry("in Markdown's code", document.SummaryFile, "````js\n```\n", "\n```js"),
	Entry("on a terminal", "terminal", `\x1b[2J`, "\x1b"),
)
