package main

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/release"
)

func TestDocgen(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "docgen")
}

var _ = It("has written the committed pages", func() {
	texts, err := pages()
	Expect(err).NotTo(HaveOccurred())
	for name, text := range texts {
		Expect(os.ReadFile(docs+name)).To(BeEquivalentTo(text), "run go generate ./impl/internal/docgen")
	}
})

var _ = Describe("the release table", func() {
	It("names for each row a case that Node's versions were recorded to disagree on", func() {
		var unshown []string
		for _, row := range release.Table() {
			recording, _ := os.ReadFile("../../../cases/" + row.Case + "/recorded.json")
			if strings.Count(string(recording), `"node": [`) < 2 {
				unshown = append(unshown, row.Name+" in "+row.Case)
			}
		}
		Expect(unshown).To(BeEmpty())
	})

	It("has exactly the rows that the code asks about", func() {
		question := regexp.MustCompile(`\b(?:has\('|release\.)([A-Z]\w+)`)
		mechanics := strings.Fields("All Behaviour Default Has InheritedVariable Lookup Parse Release Table")
		asked, tree := map[string]bool{}, os.DirFS("..")
		Expect(fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") {
				return err
			}
			text, err := fs.ReadFile(tree, name)
			for _, match := range question.FindAllSubmatch(text, -1) {
				if name := string(match[1]); !slices.Contains(mechanics, name) {
					asked[name] = true
				}
			}
			return err
		})).To(Succeed())
		var rows []string
		for _, row := range release.Table() {
			rows = append(rows, row.Name)
		}
		Expect(slices.Collect(maps.Keys(asked))).To(ConsistOf(rows))
	})
})
