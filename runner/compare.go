package runner

import (
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/oracle"
)

// Difference is how a subject's outcome stands to Node's.
type Difference struct {
	// Differs is empty if the two match.
	Differs []Comparison
	// Unobserved lists what could not be compared, and Why has the side and the reason for each.
	Unobserved []Comparison
	Why        map[Comparison]string
	// Parsed is set if the uncaught errors were read out of text, because one side gave no value.
	Parsed bool
	// Fingerprint is equal for equal differences. It has one "comparison:hash" word for each entry of Differs.
	Fingerprint string

	unrecorded []Comparison // Those of Unobserved that recording the case again would show.
}

// Compare judges what a subject did against what Node did. A run that was stopped at a limit matches nothing.
func Compare(node, subject *oracle.Observation) (d Difference) {
	want, got := Align(node, subject)
	if want.Limit != "" || got.Limit != "" { // How far a stopped program got is no measure of the rest.
		return Difference{Differs: []Comparison{CompareExit}, Fingerprint: CompareExit.entry().word(want, got)}
	}
	d.Parsed = want.Parsed || got.Parsed
	var words []string
	for _, entry := range comparisons {
		switch {
		case entry.hidden != nil &&
			(d.miss(entry, "Node", entry.hidden(want, got)) || d.miss(entry, "the subject", entry.hidden(got, want))):
		case entry.text(want) != entry.text(got):
			d.Differs, words = append(d.Differs, entry.name), append(words, entry.word(want, got))
		case entry.doubt != nil && want.Error != nil:
			d.miss(entry, "Node", entry.doubt(Normalise(node)))
		}
	}
	d.Fingerprint = strings.Join(words, " ")
	return d
}

// miss notes a comparison as unobserved on one side, if there is a reason, and reports whether there is.
func (d *Difference) miss(entry comparison, side, why string) bool {
	if why == "" {
		return false
	}
	if d.Why == nil {
		d.Why = map[Comparison]string{}
	}
	d.Unobserved, d.Why[entry.name] = append(d.Unobserved, entry.name), side+": "+why
	if why == whyFormat1 {
		d.unrecorded = append(d.unrecorded, entry.name)
	}
	return true
}

// word is the comparison's part of a fingerprint.
func (c comparison) word(node, subject *Outcome) string {
	want, got := c.text(node), c.text(subject)
	if c.essence != nil {
		want, got = c.essence(node, subject)
	}
	return string(c.name) + ":" + jsonfile.Digest(want, got)[:8]
}

// only returns the words of a fingerprint that belong to the given comparisons.
func only(fingerprint string, parts ...Comparison) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(fingerprint), func(word string) bool {
		part, _, _ := strings.Cut(word, ":")
		return !slices.Contains(parts, Comparison(part))
	}), " ")
}

// without returns the parts that are not among those left out.
func without(parts, out []Comparison) []Comparison {
	return slices.DeleteFunc(slices.Clone(parts), func(part Comparison) bool { return slices.Contains(out, part) })
}
