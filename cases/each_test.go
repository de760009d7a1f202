package cases_test

import (
	"os"
	"path/filepath"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/testenv"
)

var _ = Describe("Each", func() {
	project := func(tree files) string {
		return testenv.Write(filepath.Join(GinkgoT().TempDir(), "mon [projet] é"), tree)
	}
	each := func(dir, glob string, leaveOut ...string) []*cases.Case {
		GinkgoHelper()
		all, err := cases.Each(dir, glob, leaveOut...)
		Expect(err).NotTo(HaveOccurred())
		return all
	}

	It("makes a case of each file that matches, but for those of installed packages, in one root", func() {
		dir := project(files{
			"a.test.js": "", "t/é b.test.js": "", "t/helper.js": "", "node_modules/p/c.test.js": "", ".git/HEAD": "",
			"out/index.html": "", "baseline.json": "",
		})
		all := each(dir, "./**/*.test.js", dir+"/out")
		Expect(all).To(HaveExactElements(HaveField("ID", "a.test.js"), HaveField("Args", []string{"./t/é b.test.js"})))
		Expect(all[0].Root).To(BeIdenticalTo(all[1].Root))
		Expect(all[0].Root.Names()).To(And(
			ContainElements("t/helper.js", "node_modules/p/c.test.js"), Not(ContainElement(MatchRegexp(`git|out|baseline`)))))
		Expect(each(dir, "node_modules/p/*.js")).To(HaveLen(1))
	})

	It("takes a test's first lines of flags and variables, before the settings of the folder", func() {
		c := each(project(files{
			"case.json": `{"args": ["--test"], "env": {"TZ": "UTC"}}`,
			"a.js":      "\ufeff// Flags: --a  --b=1\r\n// Env: A=1 B=x=y\r\n`\n// Flags: --quoted\n`",
		}), "*.js")[0]
		Expect(c.Args).To(Equal([]string{"--a", "--b=1", "--test", "./a.js"}))
		Expect(c.Env).To(Equal(files{"A": "1", "B": "x=y", "TZ": "UTC", "TEST_SERIAL_ID": "0"}))
	})

	It("gives a member of a pnpm workspace its store and its siblings, and no other member", func() {
		dir := project(files{
			"pnpm-workspace.yaml": "", "a/t.js": "", "a/node_modules/.keep": "", "b/index.js": "", "c/index.js": "",
			"node_modules/.pnpm/p@1/node_modules/p/index.js": "",
		})
		Expect(os.Symlink("../../b", dir+"/a/node_modules/b")).To(Succeed())
		Expect(os.Symlink(dir+"/node_modules/.pnpm/p@1/node_modules/p", dir+"/a/node_modules/p")).To(Succeed())
		c := each(dir+"/a", "*.js")[0]
		Expect(c).To(And(HaveField("ID", "t.js"), HaveField("Cwd", "a")))
		Expect(c.Root.Names()).To(And(ContainElement("b/index.js"), Not(ContainElement("c/index.js"))))
		link, _ := c.Root.File("a/node_modules/p")
		Expect(link.Target).To(Equal("../../node_modules/.pnpm/p@1/node_modules/p"))
	})

	It("changes a case's hash with any file of the root", func() {
		hash := func(helper string) string { return each(project(files{"a.js": "", "h": helper}), "*.js")[0].Hash() }
		Expect(hash("1")).To(And(Equal(hash("1")), Not(Equal(hash("2")))))
	})

	DescribeTable("names the cause for",
		func(settings, under, glob, cause string) {
			dir := project(files{"a.js": "", "case.json": settings})
			Expect(cases.Each(dir+under, glob)).Error().To(MatchError(ContainSubstring(cause)))
		},
		Entry("a glob that matches nothing", "{}", "", "*.mjs", `"*.mjs" matches no file`),
		Entry("a glob that is none", "{}", "", "{a", "not a glob"),
		Entry("a file in place of the folder", "{}", "/a.js", "*", "not a folder"),
		Entry("a setting that cannot be shared", `{"files": {}}`, "", "*.js", "files"),
	)
})
