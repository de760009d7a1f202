package outdir_test

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/outdir"
)

func TestOutdir(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "outdir")
}

var _ = Describe("Write", func() {
	var dir string
	BeforeEach(func() { dir = GinkgoT().TempDir() })
	put := func(name, text string) {
		Expect(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)).To(Succeed())
	}
	read := func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(dir, name)) }
	fresh := []byte(outdir.Mark + "new")

	DescribeTable("replaces a file of its own, and leaves the others",
		func(old string) {
			put("report", old)
			put("notes.txt", "mine")
			Expect(outdir.Write(dir, map[string][]byte{"report": fresh})).To(Succeed())
			Expect(read("report")).To(Equal(fresh))
			Expect(read("notes.txt")).To(BeEquivalentTo("mine"))
			Expect(os.ReadDir(dir)).To(HaveLen(2))
		},
		Entry("a marked page", "<!doctype html>\n"+outdir.Mark),
		Entry("a truncated run file", "{\n  \"format\": 1,\n  \"sta"),
		Entry("a run file saved with a BOM and CRLF", "\uFEFF{\r\n  \"format\": 1}"),
		Entry("an empty file", ""),
	)

	It("changes nothing if one name is taken by somebody else's file", func() {
		put("a.md", outdir.Mark+"old")
		put("index.html", "<h1>My site</h1>")
		Expect(outdir.Write(dir, map[string][]byte{"a.md": fresh, "index.html": fresh})).
			To(MatchError(ContainSubstring("index.html was not written by nodediff")))
		Expect(read("a.md")).To(HaveSuffix("old"))
		Expect(read("index.html")).To(BeEquivalentTo("<h1>My site</h1>"))
	})

	It("changes nothing, and leaves nothing behind, if a later file cannot be written", func() {
		put("a.md", outdir.Mark+"old")
		Expect(outdir.Write(dir, map[string][]byte{"a.md": fresh, "no/folder": fresh})).NotTo(Succeed())
		Expect(read("a.md")).To(HaveSuffix("old"))
		Expect(os.ReadDir(dir)).To(HaveLen(1))
	})

	It("lets a reader of the old file finish it", func() {
		put("a.md", outdir.Mark+"old")
		Expect(os.Link(filepath.Join(dir, "a.md"), filepath.Join(dir, "held"))).To(Succeed())
		Expect(outdir.Write(dir, map[string][]byte{"a.md": fresh})).To(Succeed())
		Expect(read("held")).To(HaveSuffix("old"))
	})

	It("names --out if the folder is a file", func() {
		put("file", "")
		Expect(outdir.Write(filepath.Join(dir, "file"), nil)).To(MatchError(HavePrefix("--out: ")))
	})
})
