package reports_test

import (
	"net/url"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/runner"
)

var _ = Describe("the support page in Chromium", Ordered, ContinueOnFailure, func() {
	const markup = `</script><img src=x>"`
	const shownRows, focused = "[data-feature]:not([hidden]) th", "document.activeElement.ariaLabel"
	var b browser
	var page string

	printed := func(text string) runner.Shown { return runner.Shown{runner.CompareStdout: text} }
	row := func(id, title string, cells ...runner.SupportCell) runner.SupportRow {
		return runner.SupportRow{
			Feature: &cases.Feature{ID: id, Title: title}, Reference: v24, Expected: printed("wanted"), Cells: cells,
			Program: runner.CaseInfo{ID: "features/" + id, Manifest: cases.Manifest{
				Args: []string{"index.js"}, Files: map[string]string{"index.js": "the source"},
			}},
		}
	}
	open := func(fragment string) {
		b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(page+"#"+fragment))
	}
	BeforeAll(func() {
		yes := runner.SupportCell{Level: runner.LevelYes, Output: printed("wanted")}
		doc, err := reports.NewSupport(&runner.Support{
			Columns: []runner.SupportColumn{
				{Identity: oracle.Identity{Name: "node", Version: v22}}, {Identity: oracle.Identity{Name: "node", Version: v24}},
				{Identity: oracle.Identity{Name: "/opt/mine", Version: markup}, Subject: true},
			},
			Rows: []runner.SupportRow{
				row("a", "`import()` "+markup, yes, yes, runner.SupportCell{Level: runner.LevelNo, Output: printed(markup)}),
				row("b", "Hooks", runner.SupportCell{Level: runner.LevelFlag,
					Flags: []string{"--on"}, Output: printed("wanted")}, yes, yes),
				row("c", "Cycles", yes, yes, runner.SupportCell{
					Level: runner.LevelPartly, Passed: 2, Cases: 3, Output: printed("wanted"),
					Failing: map[string]string{"x/wrong": "Throws"}, Blocked: map[string]string{"x/waits": "b"},
				}),
			},
		})
		Expect(err).NotTo(HaveOccurred())
		path, err := doc.Write(GinkgoT().TempDir())
		Expect(err).NotTo(HaveOccurred())
		b, page = startBrowser(), (&url.URL{Scheme: "file", Path: path}).String()
	})

	It("says each level in words, and keeps users' text as text", func() {
		open("feature=a&column=2")
		b.shows(".support button", ContainElements("✓ yes", "✗ no", "⚑ flag", "◐ 2 of 3"))
		b.shows(".support th code", HaveExactElements("import()"))
		b.shows("dialog .pair pre", ContainElements("wanted", markup))
		b.holds("document.images.length === 0")
	})

	It("opens a witness with its flags, and the cases that differ or are not counted", func() {
		open("feature=b&column=0")
		b.shows("dialog pre", ContainElements("node --on index.js", "the source"))
		open("feature=c&column=2")
		b.shows("dialog li", HaveExactElements("x/wrongThrows", "x/waitsalso needs: Hooks"))
		b.shows("dialog pre", ContainElement(And(HavePrefix("nodediff show features/c"), HaveSuffix("/opt/mine"))))
	})

	It("is one stop for Tab, is walked with the arrows, and returns to the cell that was opened", func() {
		open("")
		b.do(chromedp.Focus(chromedp.CSS("select")), chromedp.KeyEvent(kb.Tab))
		b.holds(focused + " === 'Node 22: yes' && document.querySelectorAll('.support [tabindex=\"0\"]').length === 1")
		b.do(chromedp.KeyEvent(kb.End + kb.ArrowDown + kb.ArrowDown + kb.ArrowDown + kb.Enter))
		b.shows("dialog[open] h2", HaveExactElements("Cycles"))
		b.do(chromedp.KeyEvent(kb.Escape))
		b.holds(focused + " === 'mine: partly (2 of 3 cases)' && !location.hash")
	})

	It("filters by text and by a column's gaps, and keeps that when Back closes a witness", func() {
		open("gaps=2")
		b.shows(shownRows, HaveExactElements(HavePrefix("import()"), "Cycles"))
		b.do(chromedp.Focus(chromedp.CSS("input")), chromedp.KeyEvent("CYC"))
		b.click("[data-feature=c] button")
		b.shows("dialog[open] h2", HaveExactElements("Cycles"))
		b.do(chromedp.Evaluate[chromedp.Void]("history.back()"))
		b.shows("dialog[open]", BeEmpty())
		b.shows(shownRows, HaveExactElements("Cycles"))
	})

	It("has every cell in sight on a phone", func() {
		b.do(chromedp.EmulateViewport(360, 700))
		open("feature=a&column=2")
		b.holds(`[...document.querySelectorAll('.support button, dialog pre')].map((e) => e.getBoundingClientRect())
			.every((box) => box.width > 40 && box.left >= 0 && box.right <= 360)`)
	})
})
