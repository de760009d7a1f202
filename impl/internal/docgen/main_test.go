package main

import (
	"encoding/json"
	"fmt"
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

// recorded gives what each version did with a case, less the frames and footer that differ in any two versions.
func recorded(name string) map[string]string {
	GinkgoHelper()
	var file struct {
		Observations []struct {
			Node, Stdout, Stderr []string
			Exit                 int
		}
	}
	text, err := os.ReadFile("../../../cases/" + name + "/recorded.json")
	Expect(err).NotTo(HaveOccurred())
	Expect(json.Unmarshal(text, &file)).To(Succeed())
	noise, did := regexp.MustCompile(`^Node\.js v|node:.*:\d+\W*$`), map[string]string{}
	for _, o := range file.Observations {
		lines := slices.DeleteFunc(slices.Concat(o.Stdout, o.Stderr), noise.MatchString)
		for _, version := range o.Node {
			did[version] = fmt.Sprint(lines, o.Exit)
		}
	}
	return did
}

var _ = Describe("the release table", func() {
	It("names for each row a case whose recordings differ wherever the row does", func() {
		var unshown []string
		all := release.All()
		for _, row := range release.Table() {
			did := recorded(row.Case)
			for i, later := range all[1:] {
				if all[i].Has(row) != later.Has(row) && did[all[i].String()] == did[later.String()] {
					unshown = append(unshown, fmt.Sprintf("%s in %s, from %s to %s", row.Name, row.Case, all[i], later))
				}
			}
			if !slices.ContainsFunc(all, func(r release.Release) bool { return r.Has(row) != all[0].Has(row) }) {
				unshown = append(unshown, row.Name+" is the same for every release")
			}
		}
		Expect(unshown).To(BeEmpty())
	})

	It("has exactly the rows that the code asks about", func() {
		question := regexp.MustCompile(`\b(?:has\('|release\.|r\.Has\()([A-Z]\w+)`)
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
