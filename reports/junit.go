package reports

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/runner"
)

// diffInJUnit is how many characters of each comparison's diff a failure holds.
const diffInJUnit = 4000

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Skipped  int    `xml:"skipped,attr"`
	// Seconds is measured only for the whole run. It is written everywhere, since some readers show NaN without it.
	Seconds float64 `xml:"time,attr"`
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Seconds float64       `xml:"time,attr"`
	Failure *junitMessage `xml:"failure"`
	Error   *junitMessage `xml:"error"`
	Skipped *junitMessage `xml:"skipped"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func (c *junitCounts) add(test junitCase) {
	switch c.Tests++; {
	case test.Failure != nil:
		c.Failures++
	case test.Error != nil:
		c.Errors++
	case test.Skipped != nil:
		c.Skipped++
	}
}

func (s junitSuites) encode(mark string) ([]byte, error) {
	body, err := xml.MarshalIndent(s, "", "  ")
	return []byte(xml.Header + mark + "\n" + string(body) + "\n"), err
}

// junit has a suite for each version. A test fails exactly when its result fails the run.
func (r *Report) junit() ([]byte, error) {
	all := junitSuites{junitCounts: junitCounts{Name: subjectName(r.table.Run.Subject), Seconds: r.table.Run.Seconds}}
	for i, column := range r.table.Columns {
		suite := junitSuite{junitCounts: junitCounts{Name: columnTitle(column)}}
		for _, row := range r.table.Rows {
			test := junitCase{Name: row.ID, Class: "Node " + column.Node}
			switch cell := row.Cells[i]; {
			case !runner.Judged(cell):
				test.Error = &junitMessage{Message: r.explain(cell)}
			case cell.Fails():
				text := r.diffs(cell) + r.context(row, cell) + r.table.Run.Command(row.CaseInfo, column)
				test.Failure = &junitMessage{cellLabel(cell) + ": " + r.explain(cell), text}
			case cell.Verdict != runner.Match:
				why := cmp.Or(cell.Reason, r.explain(cell), phrase.Join(cell.Differs, ", "))
				test.Skipped = &junitMessage{Message: cellLabel(cell) + ": " + why}
			}
			suite.add(test)
			all.add(test)
			suite.Cases = append(suite.Cases, test)
		}
		all.Suites = append(all.Suites, suite)
	}
	return all.encode(runMark)
}

// context returns the lines that stand between a failure's diffs and its command.
func (r *Report) context(row runner.Row, cell *runner.Result) (text string) {
	if at := r.table.CauseOf(row.ID); at >= 0 {
		text = fmt.Sprintf("cause %d: %s\n", at+1, r.table.Causes[at].Title)
	}
	for _, remark := range remarks(cell) {
		text += remark + "\n"
	}
	return printable(text)
}

func (r *Report) diffs(cell *runner.Result) string {
	observations := r.table.Run.Observations
	expected, actual := observations[cell.Expected].Raw, observations[cell.Actual].Raw
	if expected == nil || actual == nil {
		return ""
	}
	node, subject := runner.Align(expected, actual)
	var text strings.Builder
	for _, part := range cell.Differs {
		diff := unifiedDiff("Node's "+string(part), "the subject's "+string(part), node.Text(part), subject.Text(part))
		text.WriteString(phrase.Clip(diff, diffInJUnit) + "\n")
	}
	return text.String()
}
