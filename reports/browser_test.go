package reports_test

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/kballard/go-shellquote"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/runtest"
	"github.com/nodediff/nodediff/internal/testenv"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

// patience bounds each step. It is long so that a busy machine fails nothing.
const patience = 2 * time.Minute

type browser struct{ ctx context.Context }

// startBrowser starts Chromium, with no background traffic, until the enclosing container ends.
func startBrowser() browser {
	var path string
	for _, name := range []string{"google-chrome", "chromium", "chromium-browser"} {
		if found, err := exec.LookPath(name); err == nil && path == "" {
			path = found
		}
	}
	if path == "" {
		testenv.Missing("Chromium on PATH")
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.WSURLReadTimeout(patience), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	})
	for _, flag := range []string{
		"disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update",
		"disable-sync",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	DeferCleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	DeferCleanup(stop)
	Expect(chromedp.Do(ctx)).To(Succeed())
	return browser{ctx}
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	GinkgoHelper()
	ctx, stop := context.WithTimeout(b.ctx, patience)
	defer stop()
	Expect(chromedp.Do(ctx, steps...)).To(Succeed())
}

// open loads a report from disk, at a fragment.
func (b browser) open(report *reports.Report, fragment string) {
	GinkgoHelper()
	page := url.URL{Scheme: "file", Path: filepath.Join(written(report), "index.html")}
	b.do(chromedp.Navigate(page.String() + "#" + fragment))
}

// shows waits until the texts of the elements that a selector finds are as wanted.
func (b browser) shows(selector string, want OmegaMatcher) {
	GinkgoHelper()
	script := fmt.Sprintf("[...document.querySelectorAll(%q)].map((e) => e.textContent)", selector)
	Eventually(func() ([]string, error) { return chromedp.Run(b.ctx, chromedp.Evaluate[[]string](script)) }).
		WithTimeout(10 * time.Second).Should(want)
}

// holds waits until an expression is true in the page.
func (b browser) holds(expression string) {
	GinkgoHelper()
	Eventually(func() (bool, error) { return chromedp.Run(b.ctx, chromedp.Evaluate[bool](expression)) }).
		WithTimeout(10*time.Second).Should(BeTrue(), expression)
}

func lines(from, to int) string {
	var text strings.Builder
	for i := from; i < to; i++ {
		fmt.Fprintln(&text, "line", i)
	}
	return text.String()
}

func (b browser) click(selector string) {
	GinkgoHelper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func sampleRun(day int) *runner.Run {
	tree := func(parent string) []oracle.Module {
		return []oracle.Module{{Key: "index.js", ID: "."}, {Key: "a.js", ID: "a.js", Parent: "."},
			{Key: "b.js", ID: "b.js", Parent: parent}}
	}
	run := runtest.Run(day,
		on(v22, "cjs/equal", "1", "1"), on(v24, "cjs/equal", "1", "1"),
		on(v22, "cjs/words", "old", "old"), on(v24, "cjs/words", "the quick fox", "the slow fox"),
		on(v22, "esm/error", "1", "1"), runtest.Cell{Case: "esm/error", Version: v24,
			Node: runtest.Throws("Error [ERR_A]: no"), Subject: runtest.Throws("Error [ERR_B]: no")},
		on(v22, "esm/trace", "1", "1"), runtest.Cell{Case: "esm/trace", Version: v24,
			Node:    oracle.Observation{Order: []string{"index.js", "a.js", "b.js"}, Cache: tree("a.js")},
			Subject: oracle.Observation{Order: []string{"index.js", "b.js", "a.js"}, Cache: tree(".")}})
	run.Cases[2].Tags, run.Cases[1].Title = []string{"fails"}, "Foxes differ."
	run.Cases[3].Features = []string{"cycles"}
	return run
}

var _ = Describe("The page in Chromium", Ordered, ContinueOnFailure, Label("browser"), func() {
	const listed = ".matrix tbody th a"
	var b browser
	sample := reports.New(sampleRun(1))
	BeforeAll(func() { b = startBrowser() })

	DescribeTable("filters by what the URL holds",
		func(filter string, want ...string) {
			b.open(sample, "view=cases&"+filter)
			b.shows(listed, Equal(want))
		},
		Entry("text in a title", "text=FOXES", "cjs/words"),
		Entry("area", "area=esm", "esm/error", "esm/trace"),
		Entry("tag", "tag=fails", "esm/error"),
		Entry("feature", "feature=cycles", "esm/trace"),
		Entry("verdict and version", "verdict=match&node="+v24, "cjs/equal"),
		Entry("comparison", "comparison=cache", "esm/trace"),
	)

	It("can be searched and opened by keyboard, and keeps the filter through Back and a reload", func() {
		b.open(sample, "view=cases")
		b.do(chromedp.KeyEvent("/trace"))
		b.shows(listed, HaveExactElements("esm/trace"))
		b.do(chromedp.Focus(chromedp.CSS(listed)), chromedp.KeyEvent(kb.Enter))
		b.shows("h2", ContainElement("esm/trace"))
		b.do(chromedp.Evaluate[chromedp.Void]("history.back()"))
		b.shows(listed, HaveExactElements("esm/trace"))
		b.do(chromedp.Reload())
		b.shows(listed, HaveExactElements("esm/trace"))
	})

	It("links totals to their cases, and a cause to its smallest case", func() {
		b.open(sample, "")
		b.shows(".totals td a", HaveExactElements("2 / 2", "1 / 2", "2 / 2", "0 / 2", "4 / 4", "1 / 4"))
		b.click(".totals td a")
		b.shows(listed, HaveExactElements("cjs/equal", "cjs/words"))
		b.click("nav a[href*=causes]")
		b.click(".causes li a[href*=error]")
		b.shows(".diff mark", HaveExactElements("ERR_A", "ERR_B"))
	})

	It("links a case to its cause, and the cause to its cases", func() {
		b.open(sample, "case=esm/error")
		b.click("main a[href*=cause]")
		b.shows("h2", HaveExactElements(ContainSubstring("ERR_B")))
		b.shows(listed, HaveExactElements("esm/error"))
	})

	Describe("shows the difference", func() {
		show := func(node, subject string) { b.open(reports.New(runtest.Run(1, on(v24, "a", node, subject))), "case=a") }
		many, long := lines(0, 50_000), strings.ReplaceAll(lines(0, 50_000), "\n", " ")

		DescribeTable("and marks nothing else,",
			func(node, subject string, marks ...string) {
				show(node, subject)
				b.shows("mark", Equal(marks))
				b.holds("document.querySelector('mark').getBoundingClientRect().bottom < innerHeight")
			},
			Entry("past 100,000 characters", many+"old", many+"new", "old", "new"),
			Entry("after a line that was added to thousands", many+"old", "extra\n"+many+"new", "extra", "old", "new"),
			Entry("inside a long line", long+"old "+long, "extra "+long+"new "+long, "old", "extra ", "new"),
			Entry("inside a long word", strings.Repeat("ab", 5000)+"c", strings.Repeat("ab", 5000)+"d", "c", "d"),
			Entry("in a script without spaces", "找不到这个模块的入口文件", "找不到那个模块的入口文件", "这", "那"),
			Entry("in a byte order mark", "{}", "\uFEFF{}", `\ufeff`),
			Entry("in a zero-width space", "a.b", "a.b\u200B", `\u200b`),
			Entry("in how a letter is composed", "caf\u00E9", "cafe\u0301", `caf\u00e9`, `cafe\u0301`),
			Entry("in spaces and line ends", "a b\r", "a\tb", "␣", `\r`, `\t`),
		)

		It("by scrolling to it", func() {
			run := runtest.Run(1, on(v24, "a", "old", "new"))
			run.Cases[0].Title = strings.Repeat("A long title. ", 1000)
			b.open(reports.New(run), "case=a")
			b.holds("scrollY > 0 && document.querySelector('mark').getBoundingClientRect().bottom < innerHeight")
		})

		It("and unfolds 50,000 lines into few elements", func() {
			show(many+"old", many+"new")
			b.click(".fold")
			b.holds(`document.querySelector('.unfolded').textContent.split('\n').length === 50000 - 3`)
			b.holds("document.querySelectorAll('main *').length < 500")
		})

		It("a page at a time if every line differs", func() {
			show(lines(0, 5000), lines(5000, 10_000))
			b.shows("td.right", HaveLen(300))
			b.click(".diff + button")
			b.shows("td.right", HaveLen(600))
		})
	})

	Describe("tells what was observed:", func() {
		of := func(node, subject oracle.Observation) *runner.Run {
			node.Probe, subject.Probe = 2, 2
			return runtest.Run(1, runtest.Cell{Case: "a", Version: v24, Node: node, Subject: subject})
		}
		thrown := func(frame, details string) oracle.Observation {
			o := runtest.Throws("Error: outer")
			o.Thrown = &oracle.Thrown{Name: "Error", Message: "outer", Frame: frame, Details: details}
			return o
		}
		evaluated := func(times int) oracle.Observation {
			return oracle.Observation{Modules: []oracle.Instance{{URL: "a.mjs?x", Evaluated: times, Finished: 1}}}
		}

		It("the ES modules", func() {
			b.open(reports.New(of(evaluated(1), evaluated(2))), "case=a")
			b.shows("h2", ContainElement("ES modules: differs"))
			b.shows("td.right", HaveExactElements("a.mjs?x: evaluated 2, finished 1"))
		})

		It("a thrown value's top frame and cause", func() {
			b.open(reports.New(of(thrown("a.js:1", ".cause.code: 3\n"), thrown("a.js:2", ".cause.code: 4\n"))), "case=a")
			b.shows("td.right", HaveExactElements("at: a.js:2", ".cause.code: 4"))
		})

		It("errors that were read from text, as they were compared", func() {
			b.open(reports.New(of(thrown("index.js:1", ".errno: 3\n"), runtest.Throws("Error: other"))), "case=a")
			b.shows("p", ContainElement(ContainSubstring("read from the text")))
			b.shows("mark", HaveExactElements("outer", "other"))
		})

		It("why a comparison was not made", func() {
			b.open(reports.New(of(evaluated(1), oracle.Observation{Untraced: "no --require"})), "case=a")
			b.shows("p", ContainElement(MatchRegexp(`modules unobserved. the subject: .*no --require`)))
			b.shows("h3", Not(ContainElement("ES modules")))
		})

		It("the rerun of a flaky case", func() {
			run := runtest.Run(1, on(v24, "a", "1", "first"), on(v24, "b", "1", "second"))
			r := &run.Results[0]
			r.Verdict, r.Status, r.Flaky, r.ActualAgain = runner.Flaky, "", runner.SideSubject, run.Results[1].Actual
			r.Unsteady = r.Differs
			b.open(reports.New(run), "case=a")
			b.shows("p", ContainElement("A second run gave another stdout."))
			b.shows("details[open] mark", HaveExactElements("first", "second"))
		})
	})

	It("does not call an edited case unchanged", func() {
		edited := runtest.Run(2, on(v24, "a", "1", "1"))
		edited.Cases[0].Hash = "edited"
		b.open(reports.NewTriage(runtest.Run(1, on(v24, "a", "1", "1")), edited), "case=a")
		b.shows("p", ContainElement(ContainSubstring("Last changed on 2027-01-02")))
	})

	It("goes Back to the same place in a list that was made longer", func() {
		b.open(reports.New(largeRun(1, 250, "")), "view=cases")
		b.click("main button")
		const row = ".matrix tr:nth-child(150) th a"
		b.do(chromedp.Focus(chromedp.CSS(row)))
		place, err := chromedp.Run(b.ctx, chromedp.Evaluate[float64]("scrollY"))
		Expect(place, err).To(BeNumerically(">", 1000))
		b.do(chromedp.KeyEvent(kb.Enter))
		b.holds("scrollY < 1000 && !!document.querySelector('.command')")
		b.do(chromedp.Evaluate[chromedp.Void]("history.back()"))
		b.holds(fmt.Sprintf("scrollY === %v && document.activeElement.matches(%q)", place, row))
	})

	It("marks the words that differ, on the version that differs", func() {
		b.open(sample, "case=cjs/words")
		b.shows("mark", HaveExactElements("quick", "slow"))
		b.click("a[id^=tab-]")
		b.shows("mark", BeEmpty())
	})

	It("marks where the load orders part, and nests the cache", func() {
		b.open(sample, "case=esm/trace")
		b.shows(".note", ContainElement(ContainSubstring("First difference, at line 2")))
		b.shows(".tree ul ul li", HaveExactElements(And(HavePrefix("b.js"), HaveSuffix("parent: a.js"))))
	})

	It("folds equal versions of Node, and shows what changed between the others", func() {
		b.open(reports.New(runtest.Run(1, on("8.0.0", "a", "old", ""), on(v22, "a", "old", ""), on(v24, "a", "new", ""))),
			"view=versions")
		b.shows(".span .badge", HaveExactElements("8.0.0 to "+v22, HaveSuffix(v24)))
		b.click(".span a")
		b.shows("mark", HaveExactElements("old", "new"))
	})

	It("leads a triage with its regressions, and draws the trend", func() {
		b.open(reports.NewTriage(runtest.Run(1, on(v24, "a", "1", "1")), runtest.Run(2, on(v24, "a", "1", "2"))), "")
		b.shows(".banner + #regression .badge", HaveExactElements(HaveSuffix("the subject changed")))
		b.shows(".trend circle", HaveExactElements(HaveSuffix("1 of 1"), HaveSuffix("0 of 1")))
		b.click("#regression a")
		b.shows("p", ContainElement(ContainSubstring("Last changed on 2027-01-02")))
		b.shows("details mark", HaveExactElements("1", "2"))
	})

	It("shows a lost shard as missing", func() {
		b.open(reports.New(runtest.LoseShard(sampleRun(1), "cjs/equal")), "view=cases&text=equal")
		b.shows("td .badge", HaveExactElements(HaveSuffix("missing"), HaveSuffix("missing")))
		b.click("td .badge")
		b.shows("h3", HaveExactElements("The case was not run."))
	})

	It("keeps markup as text in every view, and in the link to its case", func() {
		run := runtest.Run(1, on(v22, markup, "1", "1"), on(v24, markup, "<b>node</b>", markup))
		run.Subject.Name = "</title>" + markup
		c := &run.Cases[0]
		c.Title, c.Tags, c.Source, c.Files = markup, []string{markup}, "javascript:1", map[string]string{markup: markup}
		for _, view := range []string{"overview", "causes", "versions", "cases"} {
			b.open(reports.New(run), "view="+view)
			b.shows("a", ContainElement(markup))
			b.shows("img, b", BeEmpty())
		}
		b.click(listed)
		b.shows("h2", ContainElement(markup))
		b.do(chromedp.Reload())
		b.shows("td.right", HaveExactElements(markup))
		b.shows("img, b, a:not([href^='#'])", BeEmpty())
		b.shows(".command pre", HaveEach(WithTransform(shellquote.Split, ContainElements(markup, run.Subject.Name))))
	})

	It("draws a large run a page at a time", func() {
		b.open(reports.New(largeRun(1, 250, "")), "view=cases")
		b.shows(listed, HaveLen(100))
		b.click("main button")
		b.shows(listed, HaveLen(200))
	})

	It("fits every view on a phone", func() {
		b.do(chromedp.EmulateViewport(360, 700))
		for _, fragment := range []string{
			"", "view=causes", "view=causes&cause=1", "view=cases", "view=versions", "case=esm/trace",
		} {
			b.open(sample, fragment)
			Expect(chromedp.Run(b.ctx, chromedp.Evaluate[int]("document.documentElement.scrollWidth"))).
				To(BeNumerically("<=", 360), fragment)
			b.holds("document.getElementById('about').checkVisibility()")
		}
	})
})
