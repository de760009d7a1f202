package bisect

import (
	"fmt"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/runner"
	"github.com/nodediff/nodediff/runner/internal/document"
)

// gaps names the releases that must exist between those listed, as Node skips no numbers. Patches after the last
// listed one of a minor leave no such trace.
func gaps(releases []string) (missing []string) {
	span := func(format string, from, to int) {
		if from == to {
			missing = append(missing, fmt.Sprintf(format, from))
		} else if from < to {
			missing = append(missing, fmt.Sprintf(format, from)+" to "+fmt.Sprintf(format, to))
		}
	}
	var previous [3]int
	for i, release := range releases {
		var v [3]int
		_, _ = fmt.Sscanf(release, "%d.%d.%d", &v[0], &v[1], &v[2]) // These are exact versions.
		if i > 0 {
			if v[0] != previous[0] {
				span("%d.x", previous[0]+1, v[0]-1)
				previous[1] = -1
			}
			if v[1] != previous[1] {
				span(fmt.Sprint(v[0], ".%d.x"), previous[1]+1, v[1]-1)
				previous[2] = -1
			}
			span(fmt.Sprint(v[0], ".", v[1], ".%d"), previous[2]+1, v[2]-1)
		}
		previous = v
	}
	return missing
}

// Report words the result. It ends with each change: the releases on either side, their diff and the flags.
func (r *Result) Report() *document.Document {
	doc := document.New("Bisecting %s from Node %s to %s", r.search.Case.ID, r.Old, r.New)
	doc.Say("Following: %s.", phrase.Join(r.Parts, ", "))
	if len(r.Missing) > 0 {
		doc.Say("Releases in the range that could not be had: %s.", strings.Join(r.Missing, ", "))
	}
	var changes []Line
	for _, line := range r.Lines {
		switch {
		case line.After == "":
			doc.Say("Node %s: still the old behaviour in %s.", line.Major, line.Before)
		case line.Before == "":
			doc.Say("Node %s: already changed in %s.", line.Major, line.After)
		default:
			changes = append(changes, line)
		}
	}
	for _, line := range changes {
		r.reportChange(doc, line)
	}
	return doc
}

func (r *Result) reportChange(doc *document.Document, line Line) {
	doc.Heading(2, "Node %s: the last release before is %s, the first after is %s", line.Major, line.Before, line.After)
	if between := gaps([]string{line.Before, line.After}); len(between) > 0 {
		doc.Say("The change may have come in a release between them that was not run: %s.", strings.Join(between, ", "))
	}
	before, after := r.outcomes[line.Before], r.outcomes[line.After]
	var diff strings.Builder
	for _, part := range r.differences(before, after) {
		diff.WriteString(udiff.Unified(fmt.Sprint(part, " on ", line.Before), fmt.Sprint(part, " on ", line.After),
			runner.Normalise(before).Text(part), runner.Normalise(after).Text(part)))
	}
	doc.Code("diff", diff.String())
	if again := r.differences(after, r.outcomes[r.New]); len(again) > 0 {
		doc.Say("Node %s differs from this again, in %s. To find that change, bisect with --good %s --bad %[1]s.",
			r.New, phrase.Join(again, ", "), line.After)
	}
	if len(line.Flags) == 0 {
		doc.Say("No --no-experimental-* flag brings the old behaviour back in %s.", line.After)
	} else {
		doc.Say("%s brings the old behaviour back in %s.", strings.Join(line.Flags, " or "), line.After)
	}
}
