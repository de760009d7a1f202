package reports

import (
	"os"
	"path/filepath"

	g "github.com/onsi/ginkgo/v2" // Its Report would clash with ours.
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/runtest"
	"github.com/nodediff/nodediff/internal/testenv"
)

var _ = g.DescribeTable("In a document, hostile text stays text",
	func(file, want, unwanted string) {
		d, dir := newDocument("", "<img>"), g.GinkgoT().TempDir()
		d.say("%s", "@all see\n[x](http://y) and a`b || \x1b[2J")
		d.say("It prints %s.", literal("a  *b* <img>"))
		d.table([][]string{{"head"}, {"a|b <img>"}})
		d.code("js", "```\n</pre><img>")
		d.link("<img>", "javascript:a b(")
		Expect(d.Write(dir)).Error().NotTo(HaveOccurred())
		testenv.Write(dir, map[string]string{"terminal": d.String()})
		Expect(os.ReadFile(filepath.Join(dir, file))).To(And(ContainSubstring(want), Not(ContainSubstring(unwanted))))
	},
	g.Entry("in the page", pageFile, "&lt;/pre&gt;", "<img>"),
	g.Entry("in a link", pageFile, `href="./javascript:a%20b%28"`, `"javascript:`),
	g.Entry("in Markdown's prose", summaryFile, "`@all` see `[x](http://y)` and `` a`b || \\x1b[2J ``", "# <img>"),
	g.Entry("in a literal", summaryFile, "It prints `a  *b* <img>`.", "\x00"),
	g.Entry("in Markdown's tables", summaryFile, "| `a\\|b <img>` |", "a|b"),
	g.Entry("in Markdown's code", summaryFile, "````js\n```\n", "\n```js"),
	g.Entry("on a terminal", "terminal", `\x1b[2J`, "\x1b"),
)

var _ = g.Describe("A report's folder", func() {
	var dir string
	g.BeforeEach(func() { dir = g.GinkgoT().TempDir() })
	put := func(name, text string) { testenv.Write(dir, map[string]string{name: text}) }
	read := func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(dir, name)) }
	run := New(runtest.Run(1, runtest.On("24.16.0", "a", "1", "1")))
	document := func(topic, title string) *Document {
		d := newDocument(topic, "%s", title)
		d.attach("data.json", []byte(title))
		return d
	}

	g.DescribeTable("has a run's files replaced by a run, and the others left",
		func(name, old string) {
			put(name, old)
			put("notes.txt", "mine")
			Expect(run.Write(dir)).To(Succeed())
			Expect(read(name)).NotTo(BeEquivalentTo(old))
			Expect(read("notes.txt")).To(BeEquivalentTo("mine"))
			Expect(os.ReadDir(dir)).To(HaveLen(6))
		},
		g.Entry("a marked page", pageFile, "<!doctype html>\n"+runMark+"\n<html lang=\"en\">\n<head>"),
		g.Entry("a truncated run file", runFile, "{\n  \"format\": 1,\n  \"started\": \"20"),
		g.Entry("a run file saved with a BOM and CRLF", runFile, "\uFEFF{\r\n  \"format\": 1,\r\n  \"started\": 1}"),
		g.Entry("an empty file", summaryFile, ""),
	)

	g.DescribeTable("is left as it is by a run if it holds",
		func(name, text, cause string) {
			put(name, text)
			Expect(Prepare(dir)).To(MatchError(ContainSubstring(name + cause)))
			Expect(run.Write(dir)).To(MatchError(ContainSubstring(name + cause)))
			Expect(read(name)).To(BeEquivalentTo(text))
			Expect(os.ReadDir(dir)).To(HaveLen(1))
		},
		g.Entry("a user's page", pageFile, "<h1>My site</h1>", " was not written by nodediff"),
		g.Entry("a user's JSON with a format", runFile, `{"format": 1, "entries": []}`, " was not written by nodediff"),
		g.Entry("a newer run file", runFile, `{"format": 9, "started": 1}`, " was not written by nodediff, or by a newer"),
		g.Entry("a tool's summary", summaryFile, document("a", "").mark+"\n## x", " is the report of another command"),
		g.Entry("a tool's summary of format 1", summaryFile, runMark+"\n# Bisecting", " is the report of another command"),
	)

	g.It("has a document replace only itself, and numbers it beside any other report", func() {
		Expect(run.Write(dir)).To(Succeed())
		Expect(document("a", "first").Write(dir)).To(HaveSuffix("/index-2.html"))
		Expect(document("b", "other").Write(dir)).To(HaveSuffix("/index-3.html"))
		Expect(document("a", "again").Write(dir)).To(HaveSuffix("/index-2.html"))
		Expect(read("summary.md")).To(ContainSubstring("Nothing new"))
		Expect(read("summary-2.md")).To(ContainSubstring("# again"))
		Expect(read("data-2.json")).To(BeEquivalentTo("again"))
		Expect(read("summary-3.md")).To(ContainSubstring("# other"))
	})

	g.It("keeps a user's files from a document", func() {
		put("data.json", "mine")
		Expect(document("a", "first").Write(dir)).To(HaveSuffix("/index-2.html"))
		Expect(read("data.json")).To(BeEquivalentTo("mine"))
		put(summaryFile, "mine")
		Expect(document("a", "first").Write(dir)).Error().To(MatchError(ContainSubstring("summary.md was not written")))
	})

	g.It("is unchanged, with nothing left behind, if a later file cannot be written", func() {
		put("a.md", "old")
		Expect(replace(dir, map[string][]byte{"a.md": nil, "no/folder": nil})).NotTo(Succeed())
		Expect(read("a.md")).To(BeEquivalentTo("old"))
		Expect(os.ReadDir(dir)).To(HaveLen(1))
	})

	g.It("lets a reader of the old file finish it", func() {
		put("a.md", "old")
		Expect(os.Link(filepath.Join(dir, "a.md"), filepath.Join(dir, "held"))).To(Succeed())
		Expect(replace(dir, map[string][]byte{"a.md": nil})).To(Succeed())
		Expect(read("held")).To(BeEquivalentTo("old"))
	})

	g.It("is named as --out if it is a file", func() {
		put("file", "")
		Expect(Prepare(filepath.Join(dir, "file"))).To(MatchError(HavePrefix("--out: ")))
	})
})
