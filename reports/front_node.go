package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/internal/tools/nightly"
	"github.com/nodediff/nodediff/runner"
)

// This file is the part of the front page that shows where Node itself changed.

// effect words what a release changes, and names the first features.
func effect(r nightly.Release, most int) string {
	if len(r.Features) == 0 {
		return "does as " + r.Earlier + " does"
	}
	var titles []string
	for _, feature := range r.Features[:min(len(r.Features), most)] {
		titles = append(titles, featureTitle(feature))
	}
	if more := len(r.Features) - len(titles); more > 0 {
		titles = append(titles, fmt.Sprint("and ", more, " more"))
	}
	return "differs from " + r.Earlier + " in " + strings.Join(titles, "; ")
}

func featureTitle(f nightly.ShiftedFeature) string {
	if f.Feature == nil {
		return f.Shifts[0].Case
	}
	return strings.ReplaceAll(f.Feature.Title, "`", "")
}

func (f *front) release(r nightly.Release) {
	f.heading(2, "Node %s against %s: %s changed", r.Node, r.Earlier, count(len(r.Features), "feature"))
	if len(r.Features) > namedInBanner {
		f.say("It %s.", effect(r, namedInSummary))
	}
	for _, feature := range r.Features {
		s := feature.Shifts[0]
		f.heading(3, "%s (%s)", featureTitle(feature), count(len(feature.Shifts), "case"))
		text, markdown, page := inline(caseLink(s.Case, r.Node))
		f.add(text, markdown, "<p>"+page+"</p>")
		f.both(s, "Node "+r.Earlier, "Node "+r.Node)
	}
}

// both shows two outcomes side by side: the first part that differs, and the error, which often explains it.
func (f *front) both(s nightly.Shift, before, after string) {
	parts := s.Differs[:1:1]
	if slices.Contains(s.Differs[1:], runner.CompareError) {
		parts = append(parts, runner.CompareError)
	}
	f.page.WriteString(`<div class="pair">`)
	for i, own := range []*runner.Outcome{s.Before, s.After} {
		f.page.WriteString(`<section class="output">`)
		for j, part := range parts {
			if text := own.Text(part); j == 0 || text != "" {
				f.say("%s of %s", string(part), []string{before, after}[i])
				f.code("", cmp.Or(excerpt(text, sameLines(s.Before.Text(part), s.After.Text(part))), "(nothing)"))
			}
		}
		f.page.WriteString("</section>")
	}
	f.page.WriteString("</div>")
	if f.outputs++; f.outputs == outputsInSummary {
		f.summary = f.Document.markdown.String() + "The site shows any others.\n"
	}
}

// sameLines counts the lines that two texts begin with alike.
func sameLines(a, b string) int {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	return strings.Count(a[:same], "\n")
}

// excerpt returns a short text whole, and a long one from a little before a line.
func excerpt(text string, line int) string {
	if skip := line - contextLines; skip > 0 && len(text) > quotedOutput {
		text = "…\n" + strings.SplitAfterN(text, "\n", skip+1)[skip]
	}
	return phrase.Clip(text, quotedOutput)
}
