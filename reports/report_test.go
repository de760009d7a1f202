package reports_test

import (
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"golang.org/x/sync/errgroup"

	"github.com/nodediff/nodediff/internal/runtest"
	"github.com/nodediff/nodediff/reports"
	"github.com/nodediff/nodediff/reports/internal/history"
	"github.com/nodediff/nodediff/runner"
)

func TestReports(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "reports")
}

const (
	v22, v24 = "22.22.3", "24.16.0"
	// markup would take effect in HTML, Markdown, XML, a shell or a URL if it were not kept as text.
	markup = "</script><img src=x onerror=\"document.title='run'\"> `x` *y* @z ]]> $(a) &b=#c%"
)

var on = runtest.On

// written writes a report to a new folder and returns the folder.
func written(report *reports.Report) string {
	GinkgoHelper()
	dir := GinkgoT().TempDir()
	Expect(report.Write(dir)).To(Succeed())
	return dir
}

func fileOf(report *reports.Report, name string) string {
	GinkgoHelper()
	data, err := os.ReadFile(filepath.Join(written(report), name))
	Expect(err).NotTo(HaveOccurred())
	return string(data)
}

// largeRun has every tenth case differ on each of ten versions.
func largeRun(day, cases int, padding string) *runner.Run {
	var cells []runtest.Cell
	for i := range cases {
		for major := 8; major <= 26; major += 2 {
			node := fmt.Sprint(padding, "case ", i, major > 8+i%40)
			cell := on(fmt.Sprint(major, ".0.0"), fmt.Sprintf("area%d/case-%04d%s", i%8, i, padding), node, node)
			if i%10 == day {
				cell.Subject = runtest.Prints(padding + "wrong")
			}
			cells = append(cells, cell)
		}
	}
	return runtest.Run(day, cells...)
}

func BenchmarkWrite5000CasesOn10Versions(b *testing.B) {
	run := largeRun(1, 5000, "")
	for b.Loop() {
		if err := reports.New(run).Write(b.TempDir()); err != nil {
			b.Fatal(err)
		}
	}
}

var _ = Describe("A report", func() {
	good := func(day int) *runner.Run { return runtest.Run(day, on(v24, "a", "1", "1"), on(v24, "b", "1", "1")) }
	bad := func(day int) *runner.Run { return runtest.Run(day, on(v24, "a", "1", "2"), on(v24, "b", "1", "1")) }
	known := bad(1)
	known.Results[0].Status = runner.Known

	DescribeTable("opens with whether to act, and exits accordingly,",
		func(report *reports.Report, headline string, code int) {
			Expect(fileOf(report, "summary.md")).To(ContainSubstring("\n## " + headline + "\n"))
			Expect(report.ExitCode()).To(Equal(code))
		},
		Entry("when the baseline holds every difference", reports.New(known), "Nothing new", 0),
		Entry("when a difference is new", reports.New(bad(1)), "Action needed: 1 case with a new difference", 1),
		Entry("when a shard is lost", reports.New(runtest.LoseShard(good(1), "a")),
			"Action needed: 1 case without a verdict", 2),
		Entry("when no case ran", reports.New(runtest.Run(1)), "Action needed: the run is incomplete", 2),
		Entry("when a triage finds a regression", reports.NewTriage(good(1), bad(2)), "Action needed: 1 case regressed", 1),
		Entry("when a triage finds a fix", reports.NewTriage(bad(1), good(2)), "No regressions", 0),
		Entry("when last night's regression is still there", reports.NewTriage(bad(1), bad(2)),
			"No regressions, but the baseline does not account for 1 case", 0),
		Entry("when a triage lacks a shard", reports.NewTriage(good(1), runtest.LoseShard(good(2), "b")),
			"Action needed: 1 case without a verdict", 2),
	)

	It("writes a run file that reads back, and a triage beside it leaves that alone", func() {
		dir := written(reports.New(bad(2)))
		Expect(reports.NewTriage(good(1), good(3)).Write(dir)).To(Succeed())
		Expect(runner.ReadRun(filepath.Join(dir, "run.json"))).To(Equal(bad(2)))
	})

	It("keeps every run in the history when several are written at once", func() {
		dir := GinkgoT().TempDir()
		var writers errgroup.Group
		for day := 1; day <= 8; day++ {
			writers.Go(func() error { return reports.New(good(day)).Write(dir) })
		}
		Expect(writers.Wait()).To(Succeed())
		past, err := history.Read(filepath.Join(dir, "history.json"))
		Expect(err).NotTo(HaveOccurred())
		Expect(past.Subjects["toy"].Runs).To(HaveLen(8))
	})

	It("refuses a folder whose history is damaged before anything is run", func() {
		dir := written(reports.New(good(1)))
		Expect(reports.Prepare(dir)).To(Succeed())
		Expect(os.Truncate(filepath.Join(dir, "history.json"), 20)).To(Succeed())
		Expect(reports.Prepare(dir)).To(MatchError(ContainSubstring("history.json")))
	})

	It("keeps a name and its output inside code spans in Markdown", func() {
		text := fileOf(reports.New(runtest.Run(1, on(v24, markup+"\n# x", "1", "@z"))), "summary.md")
		Expect(text).To(ContainSubstring("`` " + markup + " # x ``"))
		Expect(text).To(ContainSubstring("`Prints “@z” where Node prints “1”`"))
	})

	It("names the causes in every format, with wording apart", func() {
		run := runtest.Run(1, on(v24, "a", "1", "2"), on(v24, "b", "1", "2"), on(v24, "c", "[ 'x' ]", `["x"]`))
		const title, facts = "Prints “2” where Node prints “1”", "2 cases; a fix would turn 2 green"
		var terminal strings.Builder
		reports.NewTerminal(&terminal).Summary(run)
		Expect(terminal.String()).To(ContainSubstring("  1. " + title + " (" + facts + ")\n  Set apart: "))
		Expect(fileOf(reports.New(run), "summary.md")).To(MatchRegexp(
			title + "`: " + facts + ". Smallest: `a`\n\n### Wording and print format\n\n1. .*Smallest: `c`"))
		Expect(fileOf(reports.New(run), "junit.xml")).To(ContainSubstring("cause 1: " + title))
	})

	It("cuts JUnit's diff only after it has found the difference", func() {
		many := lines(0, 5000)
		long := strings.ReplaceAll(many, "\n", " ")
		Expect(fileOf(reports.New(runtest.Run(1, on(v24, "a", many+long+"old", many+long+"new"))), "junit.xml")).
			To(MatchRegexp(`@@ 4997 equal lines @@.*equal characters.* 4999 old.* 4999 new`))
	})

	It("fits the Markdown of a large triage into an issue", func() {
		long := strings.Repeat("long ", 100)
		text := fileOf(reports.NewTriage(largeRun(1, 400, long), largeRun(2, 440, long)), "summary.md")
		Expect(text).To(ContainSubstring("The HTML report lists the other"))
		Expect(len(text)).To(BeNumerically("<", 65536))
	})

	It("gives JUnit a failure, a skip or an error for each result that is not a match", func() {
		run := runtest.Run(1, on(v24, markup, "1", "\x1b[0m"+markup), on(v24, "known", "1", "2"),
			on(v24, "lost", "1", "1"), on(v24, "match", "1", "1"))
		run.Results[1].Status, run.Results[1].Reason = runner.Known, "not written yet"
		var parsed struct {
			Failures int `xml:"failures,attr"`
			Cases    []struct {
				Name    string    `xml:"name,attr"`
				Failure string    `xml:"failure"`
				Error   *struct{} `xml:"error"`
				Skipped struct {
					Message string `xml:"message,attr"`
				} `xml:"skipped"`
			} `xml:"testsuite>testcase"`
		}
		Expect(xml.Unmarshal([]byte(fileOf(reports.New(runtest.LoseShard(run, "lost")), "junit.xml")), &parsed)).To(Succeed())
		Expect(parsed.Failures).To(Equal(1))
		Expect(parsed.Cases).To(HaveExactElements(
			And(HaveField("Name", markup), HaveField("Failure", ContainSubstring("-1\n+\\x1b[0m"+markup))),
			HaveField("Skipped.Message", "known: not written yet"),
			HaveField("Error", Not(BeNil())),
			And(HaveField("Failure", ""), HaveField("Error", BeNil()), HaveField("Skipped.Message", "")),
		))
	})
})
