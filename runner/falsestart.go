package runner

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
)

var (
	// lackingCodes are those of a file that is not there or cannot be run. A shell says the same with its status.
	lackingCodes  = []string{"MODULE_NOT_FOUND", "ERR_MODULE_NOT_FOUND", "ENOENT", "EACCES"}
	lackingStatus = regexp.MustCompile(`(?m)^\.status: 12[67]$`)
	inlineProgram = regexp.MustCompile(`^(?:-e|-p|-pe|--eval|--print)(?:=|$)`)
)

// refuseFalseStart gives error verdicts to a case on which both sides fail as they would on a typo, since they would
// match without having shown anything. A version of Node that gets through, here or in the recording, clears the case.
func refuseFalseStart(c *cases.Case, cells []*cell) {
	gotThrough := func(cell *cell) bool { return cell.expected != nil && falseStart(c, cell.expected) == "" }
	if c.HasTag(cases.TagFails) || slices.ContainsFunc(cells, gotThrough) {
		return
	}
	recording, _ := oracle.ReadRecording(c) // One that is missing or stale proves nothing.
	for _, o := range recording {
		if !o.Failed() {
			return
		}
	}
	for _, cell := range cells {
		if cell.actual != nil && cell.actual.Failed() {
			outcome := Normalise(cell.expected)
			said := strings.TrimSpace(cmp.Or(outcome.Stderr, "exit status "+outcome.Ending()))
			if e := outcome.Error; e != nil {
				said = strings.TrimSpace(cmp.Or(e.Code, e.Name) + ": " + e.Message + "\n" + e.Frame)
			}
			cell.refuse(fmt.Errorf("both sides die %s: fix the case, or tag it %q: %s",
				falseStart(c, cell.expected), cases.TagFails, said))
		}
	}
}

// falseStart says how Node's run of a case failed for a reason of staging, or "" if it did not.
func falseStart(c *cases.Case, o *oracle.Observation) string {
	if !o.Failed() || o.Limit != "" {
		return ""
	}
	e := Normalise(o).Error
	if e != nil && (slices.Contains(lackingCodes, e.Code) || lackingStatus.MatchString(e.Details)) {
		return "on a file that the case lacks or cannot run"
	}
	unmarked := c.Stdin != "" || c.Unmarked != nil || slices.ContainsFunc(c.Args, inlineProgram.MatchString)
	if len(o.Order) == 0 && o.Stdout == "" && !o.Disturbed && o.Untraced == "" && !unmarked {
		return "before the case's code runs"
	}
	return ""
}
