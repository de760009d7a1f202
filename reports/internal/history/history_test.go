package history_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/internal/runtest"
	"github.com/nodediff/nodediff/reports/internal/history"
	"github.com/nodediff/nodediff/runner"
)

func TestHistory(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "history")
}

func night(day int, printed string) *runner.Run {
	return runtest.Run(day, runtest.On("24.16.0", "a", "1", printed), runtest.On("24.16.0", "steady", "1", "1"))
}

func historyOf(runs ...*runner.Run) history.Subject {
	var file history.File
	for _, run := range runs {
		file.Add(runner.NewTable(run))
	}
	return file.Subjects["toy"]
}

var _ = Describe("A history", func() {
	It("dates a case by its last change, and leaves a steady one undated", func() {
		past := historyOf(night(1, "1"), night(2, "2"), night(3, "3"), night(4, "3"))
		Expect(past.Cases["a"].Changed.Day()).To(Equal(3))
		Expect(past.Cases["steady"].Changed).To(BeZero())
	})

	It("counts a lost shard as missing, and as no change to its cases", func() {
		past := historyOf(night(1, "1"), runtest.LoseShard(night(2, "1"), "a"), night(3, "1"))
		Expect(past.Runs[1]).To(And(HaveField("Match", 1), HaveField("Missing", 1), HaveField("Total", 2)))
		Expect(past.Cases["a"].Changed).To(BeZero())
	})

	It("is the same after a run is entered again", func() {
		Expect(historyOf(night(1, "1"), night(2, "2"), night(1, "1"), night(2, "2"))).
			To(Equal(historyOf(night(1, "1"), night(2, "2"))))
	})

	It("keeps subjects apart", func() {
		other := night(2, "2")
		other.Subject.Name = "other"
		Expect(historyOf(night(1, "1"), other)).To(Equal(historyOf(night(1, "1"))))
	})

	It("keeps the last year of runs", func() {
		var runs []*runner.Run
		for day := range 400 {
			runs = append(runs, night(day, "1"))
		}
		kept := historyOf(runs...).Runs
		Expect(kept).To(HaveLen(366))
		Expect(kept[365].Started).To(Equal(runs[399].Started))
	})

	It("of format 1 opens whole, and takes a new fingerprint alone for no change", func() {
		const path = "testdata/format-1.json"
		file, err := history.Read(path)
		Expect(err).NotTo(HaveOccurred())
		stored, err := os.ReadFile(path)
		Expect(err).NotTo(HaveOccurred())
		read, err := json.Marshal(file)
		Expect(err).NotTo(HaveOccurred())
		read = regexp.MustCompile(`,"former":\[.*?\]`).ReplaceAll(read, nil)
		Expect(read).To(MatchJSON(bytes.Replace(stored, []byte(`"format": 1`), []byte(`"format": 2`), 1)))

		changed := file.Subjects["toy"].Cases["a"].Changed
		add := func(day int, a, steady string) map[string]history.Case {
			file.Add(runner.NewTable(runtest.Run(day, runtest.On("24", "a", "1", a), runtest.On("24", "steady", "1", steady))))
			return file.Subjects["toy"].Cases
		}
		Expect(add(20, "2", "2")).To(And(
			HaveKeyWithValue("a", HaveField("Changed", changed)), HaveKeyWithValue("steady", HaveField("Changed.Day()", 20))))
		Expect(add(21, "3", "2")["a"].Changed.Day()).To(Equal(21))
		Expect(file.Subjects["toy"].Runs).To(HaveLen(4))
	})

	DescribeTable("is refused, with its name and the cause,",
		func(text, cause string) {
			path := filepath.Join(GinkgoT().TempDir(), "history.json")
			Expect(os.WriteFile(path, []byte(text), 0o644)).To(Succeed())
			Expect(history.Read(path)).Error().To(MatchError(And(HavePrefix(path), ContainSubstring(cause))))
		},
		Entry("if it is truncated", `{"format": 1, "sub`, "truncated"),
		Entry("if it is of a newer format", `{"format": 3, "subjects": []}`, "upgrade nodediff"),
		Entry("if it is somebody else's", `{"visits": 3}`, "not written by nodediff"),
		Entry("if it is somebody else's, with a format", `{"format": 1, "visits": 3}`, "not written by nodediff"),
	)
})
