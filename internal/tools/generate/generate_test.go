package generate_test

import (
	"encoding/json"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/tools/generate"
)

func TestGenerate(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Generate")
}

var _ = Describe("Graph", func() {
	It("depends on its seed and number alone", func() {
		hash := func(seed uint64, number int) string {
			c, _, err := generate.Graph(seed, number)
			Expect(err).NotTo(HaveOccurred())
			return c.Hash()
		}
		Expect(hash(1, 7)).To(And(Equal(hash(1, 7)), Not(Equal(hash(2, 7))), Not(Equal(hash(1, 8)))))
	})

	It("makes valid cases that between them use every mechanism", func() {
		var all strings.Builder
		for number := range 300 {
			c, _, err := generate.Graph(1, number)
			Expect(err).NotTo(HaveOccurred())
			for name, text := range c.Files {
				Expect(!strings.HasSuffix(name, ".json") || json.Valid([]byte(text))).To(BeTrue(), text)
				all.WriteString(name + "\n" + text)
			}
			for link := range c.Symlinks {
				all.WriteString("symlink " + link + "\n")
			}
		}
		for _, sign := range []string{
			"await null", "throw new", `"imports"`, `"module-sync"`, "/*", "p0/node_modules/", "symlink node_modules/",
			"delete require.cache", "export * from", "type: 'json'",
		} {
			Expect(strings.Contains(all.String(), sign)).To(BeTrue(), "no graph has %s", sign)
		}
		Expect(strings.Contains(all.String(), "%!")).To(BeFalse(), "a format lacks its argument")
	})
})

var _ = It("lets a graph die before its code runs, and still be judged", func() {
	graph, _, err := generate.Graph(261230, 161)
	Expect(err).NotTo(HaveOccurred())
	Expect(graph.Tags).To(ContainElement("fails"))
})
