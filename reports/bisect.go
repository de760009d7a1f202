package reports

import (
	"fmt"
	"strings"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/internal/tools/bisect"
)

// NewBisection words a bisection. It ends with each change: the releases on either side, their diff and the flags.
func NewBisection(b *bisect.Result) *Document {
	d := newDocument(fmt.Sprintln("bisect", b.Case, b.Old, b.New, b.Parts),
		"Bisecting %s from Node %s to %s", b.Case, b.Old, b.New)
	d.say("Following: %s.", phrase.Join(b.Parts, ", "))
	if len(b.Missing) > 0 {
		d.say("Releases in the range that could not be had: %s.", strings.Join(b.Missing, ", "))
	}
	for _, line := range b.Lines {
		if line.After == "" {
			d.say("Node %s: still the old behaviour in %s.", line.Major, line.Before)
		} else if line.Before == "" {
			d.say("Node %s: already changed in %s.", line.Major, line.After)
		}
	}
	for _, line := range b.Lines {
		if line.Change != nil {
			d.bisectedChange(b, line)
		}
	}
	return d
}

func (d *Document) bisectedChange(b *bisect.Result, line bisect.Line) {
	change := line.Change
	d.heading(2, "Node %s: the last release before is %s, the first after is %s", line.Major, line.Before, line.After)
	if len(change.Skipped) > 0 {
		d.say("The change may have come in a release between them that was not run: %s.", strings.Join(change.Skipped, ", "))
	}
	var diff strings.Builder
	for _, part := range change.Differs {
		diff.WriteString(unifiedDiff(fmt.Sprint(part, " on ", line.Before), fmt.Sprint(part, " on ", line.After),
			change.Before.Text(part), change.After.Text(part)))
	}
	d.code("diff", diff.String())
	if len(change.Again) > 0 {
		d.say("Node %s differs from this again, in %s. To find that change, bisect with --good %s --bad %[1]s.",
			b.New, phrase.Join(change.Again, ", "), line.After)
	}
	if len(change.Flags) == 0 {
		d.say("No --no-experimental-* flag brings the old behaviour back in %s.", line.After)
	} else {
		d.say("%s brings the old behaviour back in %s.", strings.Join(change.Flags, " or "), line.After)
	}
}
