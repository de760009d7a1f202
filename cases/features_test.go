package cases_test

import (
	"path/filepath"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/testenv"
)

func featureIDs(catalogue cases.Catalogue) (list []string) {
	for _, f := range catalogue {
		list = append(list, f.ID)
	}
	return list
}

var _ = Describe("a suite's catalogue", func() {
	const a, b, c = `{"id": "a", "title": "A", "witness": "w/a", "flags": ["--aa"]}`,
		`{"id": "b", "title": "B", "witness": "w/b", "needs": ["a"], "enable": ["--bb"]}`,
		`{"id": "c", "title": "C", "witness": "w/c", "needs": ["b"]}`
	suite := func(features string) string {
		tree := files{"features.json": "\uFEFF{\r\n\"features\": [" + features + "]}"}
		for dir, id := range map[string]string{"w/a": "a", "w/b": "b", "w/c": "c", "area/x": "a"} {
			tree[dir+"/index.js"], tree[dir+"/case.json"] = "", `{"features": ["`+id+`"]}`
		}
		return testenv.Write(filepath.Join(GinkgoT().TempDir(), "mes cas é"), tree)
	}
	catalogueOf := func(folders ...string) (cases.Catalogue, error) {
		all, err := cases.Load(nil, folders...)
		Expect(err).NotTo(HaveOccurred())
		return cases.CatalogueOf(all)
	}

	It("is found above the folder that was named, with witnesses that lie outside it", func() {
		GinkgoT().Chdir(suite(a+","+b+","+c) + "/area/x")
		catalogue, err := catalogueOf(".")
		Expect(err).NotTo(HaveOccurred())
		Expect(catalogue.Find("c").Case.ID).To(Equal("w/c"))
		Expect(featureIDs(catalogue.Needed("c"))).To(HaveExactElements("a", "b", "c"))
		Expect(featureIDs(catalogue.Needed("b", "unknown"))).To(HaveExactElements("a", "b"))
		Expect(catalogue.OfFlag("--aa=1").ID + catalogue.OfFlag("--bb").ID).To(Equal("ab"))
		Expect(catalogue.OfFlag("--a")).To(BeNil())
	})

	DescribeTable("is nil",
		func(tree files) { Expect(catalogueOf(testenv.Write(GinkgoT().TempDir(), tree))).To(BeNil()) },
		Entry("where there is no file", files{"x/index.js": "", "x/case.json": `{"features": ["esm"]}`}),
		Entry("where no case lists a feature, whatever the file holds", files{"x/index.js": "", "features.json": "[1]"}),
	)

	DescribeTable("is refused",
		func(features, want string) {
			Expect(catalogueOf(suite(features))).Error().To(MatchError(ContainSubstring(want)))
		},
		Entry("if a case lists a feature that it lacks", a+","+b, `case w/c: feature "c" is not in `),
		Entry("if an id is listed twice", a+","+a, "feature a: it is listed twice"),
		Entry("if a feature stands before one that it needs", b+","+a, `feature b: it needs "a", which is not listed`),
		Entry("with no id", `{"title": "A"}`, `feature 1: give it an "id"`),
		Entry("with no title", `{"id": "a"}`, `give it a "title"`),
		Entry("with a misspelt key", `{"id": "a", "need": []}`, `unknown key "need"`),
		Entry("with a link that is no address", `{"id": "a", "title": "A", "link": "javascript:1"}`, "give an http"),
		Entry("if a witness is no case", `{"id": "a", "title": "A", "witness": "../w"}`, `witness "../w" is not a case`),
		Entry("if a witness shows another feature", `{"id": "a", "title": "A", "witness": "w/b"}`, `put "a" first`),
	)

	It("is refused beside another that gives one of its ids another meaning", func() {
		Expect(catalogueOf(suite(a)+"/area", suite(`{"id": "a", "title": "Other", "witness": "w/a"}`)+"/w/a")).Error().
			To(MatchError(ContainSubstring(`another suite has another feature "a"`)))
	})

	It("stands once beside its copy", func() {
		Expect(catalogueOf(suite(a)+"/area", suite(a)+"/w/a")).To(HaveLen(1))
	})
})

var _ = It("lists known features in every one of our cases, and links each feature to Node's manual", func() {
	all, err := cases.Embedded(nil)
	Expect(err).NotTo(HaveOccurred())
	for _, c := range all {
		Expect(c.Features).NotTo(BeEmpty(), `case %s: list its "features", from %s`, c.ID, cases.CatalogueFile)
	}
	Expect(cases.CatalogueOf(all)).To(HaveEach(HaveField("Link", HavePrefix("https://nodejs.org/"))))
})
