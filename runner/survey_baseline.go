package runner

import (
	"cmp"
	"maps"
	"slices"

	"github.com/nodediff/nodediff/internal/pinned"
)

// anyLine stands in a baseline for the line of Node of a use that has none.
const anyLine = "*"

// inBaseline returns where a use stands in a baseline: entry points take the place of cases, and Node is a subject.
func (u Use) inBaseline() (key baselineKey, line string) {
	return baselineKey{cmp.Or(u.Subject, "node"), u.Entry}, cmp.Or(pinned.Major(u.Node), anyLine)
}

// Excuse gives the survey's findings the baseline's reasons. A finding that is accepted for only some uses is split.
func (b *Baseline) Excuse(s *Survey) {
	failing, rest := []SurveyFinding{}, []SurveyFinding{}
	for _, f := range s.Findings {
		byReason := map[string][]Use{}
		for _, use := range f.Uses {
			reason := b.reason(use, f)
			byReason[reason] = append(byReason[reason], use)
		}
		for _, f.Reason = range slices.Sorted(maps.Keys(byReason)) {
			if f.Uses, f.Fails = byReason[f.Reason], f.Kind.Hurts() && f.Reason == ""; f.Fails {
				failing = append(failing, f)
			} else {
				rest = append(rest, f)
			}
		}
	}
	s.Findings = append(failing, rest...)
}

func (b *Baseline) reason(use Use, f SurveyFinding) string {
	key, line := use.inBaseline()
	for _, a := range b.accepted[key] {
		if f.Kind.Hurts() && a.line == line && (a.fingerprint == f.Fingerprint || a.accept != "") {
			return a.reason
		}
	}
	return ""
}

// Accept adds the survey's findings that hurt users to the baseline. Those that are there already keep their reasons.
func (b *Baseline) Accept(s *Survey, reason string) {
	if b.accepted == nil {
		b.accepted = map[baselineKey][]acceptance{}
	}
	for _, f := range s.Findings {
		for _, use := range f.Uses {
			if key, line := use.inBaseline(); f.Kind.Hurts() && b.reason(use, f) == "" {
				b.accepted[key] = append(b.accepted[key], acceptance{line: line, fingerprint: f.Fingerprint, reason: reason})
			}
		}
	}
}
