package consume_test

import (
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner/internal/consume"
	"github.com/nodediff/nodediff/runner/internal/publish"
)

func TestConsume(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Consume")
}

func read(fields string, tree map[string]string) *publish.Package {
	GinkgoHelper()
	dir := testenv.Write(GinkgoT().TempDir(), map[string]string{"package.json": `{"name": "p", ` + fields + "}"})
	p, err := publish.Read(testenv.Write(dir, tree))
	Expect(err).NotTo(HaveOccurred())
	return p
}

var _ = Describe("A survey", func() {
	It("loads each export both ways, and outlives one that ends the process", func(ctx SpecContext) {
		node, err := oracle.OpenNode(ctx, testenv.Node(), oracle.Options{})
		Expect(err).NotTo(HaveOccurred())
		DeferCleanup(node.Close)
		survey, err := consume.NewSurvey(read(`"exports": {
			".": {"import": "./copy.mjs", "require": "./a.cjs"},
			"./absent": "./absent.js", "./exits": "./exits.js", "./types": {"types": "./a.d.ts"}, "./a.css": "./a.css",
			"./lib/*": "./lib/*.json", "./lib/private/*": null,
			"./wrapped": {"import": "./wrapper.mjs", "require": "./a.cjs"}}`, map[string]string{
			"a.cjs": "exports.A = class {}; setInterval(() => {}, 1e3)", "copy.mjs": "export class A {}",
			"wrapper.mjs": "export { A } from './a.cjs'", "exits.js": "process.exit(3)",
			"lib/data.json": `{"n": 1}`, "lib/private/key.json": "{}",
		}))
		Expect(err).NotTo(HaveOccurred())
		column, err := survey.Run(ctx, node)
		Expect(err).NotTo(HaveOccurred())
		Expect(column.Import).To(HaveExactElements(
			consume.Load{Type: "module", Names: []string{"A: class"}, Instances: "two"},
			HaveField("Error", "ERR_MODULE_NOT_FOUND"),
			consume.Load{Error: "PROCESS_ENDED", Message: "exit status: 3"},
			consume.Load{Type: "module", Names: []string{"default: object"}, Instances: "one"},
			consume.Load{Type: "module", Names: []string{"A: class"}, Instances: "one"},
		))
		Expect(column.Require[3]).To(Equal(consume.Load{Type: "object", Names: []string{"n: number"}}))
	})

	DescribeTable("is clean only if versions agree and nothing fails",
		func(first, second consume.Load, wantClean bool, says string) {
			survey, err := consume.NewSurvey(read(`"main": "a.js"`, nil))
			Expect(err).NotTo(HaveOccurred())
			survey.Columns = []consume.Column{
				{Node: "1.0.0", Require: []consume.Load{first}, Import: []consume.Load{{}}},
				{Node: "2.0.0", Require: []consume.Load{second}, Import: []consume.Load{{}}},
			}
			doc, clean := survey.Report(false)
			Expect(clean).To(Equal(wantClean))
			Expect(doc.String()).To(ContainSubstring(says))
		},
		Entry("as when both load alike", consume.Load{}, consume.Load{}, true, "1.0.0, 2.0.0"),
		Entry("not when a name is gained", consume.Load{}, consume.Load{Names: []string{"a: class"}}, false,
			"require on 2.0.0 gains a: class"),
		Entry("not when both fail alike", consume.Load{Error: "E"}, consume.Load{Error: "E"}, false, "fails: E"),
	)
})

var _ = DescribeTable("The default versions",
	func(engines, want string) {
		releases := strings.Fields("6.0.0 8.1.0 18.1.0 20.18.1 20.19.3 20.19.4 22.9.0 22.11.0 22.12.0 24.16.0")
		Expect(consume.DefaultVersions(read(`"engines": `+engines, nil), releases)).To(Equal(strings.Fields(want)))
	},
	Entry("are the turning points and the pinned releases", "{}",
		"20.18.1 20.19.3 20.20.2 22.11.0 22.12.0 22.22.3 24.16.0 26.10.0"),
	Entry("begin at the floor of engines", `{"node": ">= 22"}`, "22.9.0 22.11.0 22.12.0 22.22.3 24.16.0 26.10.0"),
	Entry("leave out what engines does", `{"node": "^20.19.0 || 24.x"}`, "20.19.3 20.20.2 24.16.0"),
	Entry("go back no further than Node 8", `{"node": ">=0.10 <9"}`, "8.1.0"),
)
