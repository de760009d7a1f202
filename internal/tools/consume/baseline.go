package consume

import (
	"cmp"
	"maps"
	"slices"

	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/runner"
)

// anyLine stands in a baseline for the line of Node of a use that has none.
const anyLine = "*"

// inBaseline returns where a use stands in a baseline: entry points take the place of cases, and Node is a subject.
func (u Use) inBaseline() (subject, id, line string) {
	return cmp.Or(u.Subject, "node"), u.Entry, cmp.Or(pinned.Major(u.Node), anyLine)
}

// Excuse gives the findings a baseline's reasons. A finding that is accepted for only some uses is split.
func (s *Survey) Excuse(b *runner.Baseline) {
	failing, rest := []Finding{}, []Finding{}
	for _, f := range s.Findings {
		byReason := map[string][]Use{}
		for _, use := range f.Uses {
			var reason string
			if subject, id, line := use.inBaseline(); f.Kind.Hurts() {
				reason = b.Reason(subject, id, line, f.Fingerprint)
			}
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

// Accept adds the findings that hurt users to a baseline. Those that are there already keep their reasons.
func (s *Survey) Accept(b *runner.Baseline, reason string) {
	for _, f := range s.Findings {
		for _, use := range f.Uses {
			if subject, id, line := use.inBaseline(); f.Kind.Hurts() && b.Reason(subject, id, line, f.Fingerprint) == "" {
				b.Add(subject, id, line, f.Fingerprint, reason)
			}
		}
	}
}
