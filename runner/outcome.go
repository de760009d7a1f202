package runner

import (
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/chatter"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner/internal/uncaught"
)

// Uncaught is the value that ended a program.
type Uncaught = oracle.Thrown

// Outcome is an observation in the form that is compared. Its streams lack the runtime's frames and footer, and stderr
// lacks the report of the uncaught error.
type Outcome struct {
	oracle.Observation
	Error *Uncaught `json:"error,omitempty"`
	// Parsed is set if Error was read out of the report, for lack of the value itself.
	Parsed bool `json:"parsed,omitempty"`
}

// Normalise returns the outcome of an observation.
func Normalise(o *oracle.Observation) *Outcome {
	outcome := &Outcome{Observation: *o}
	outcome.Thrown, outcome.Written = nil, ""
	switch {
	case o.Thrown != nil:
		thrown := *o.Thrown
		thrown.Message, thrown.Details = chatter.Strip(thrown.Message, o.Own), chatter.Strip(thrown.Details, o.Own)
		outcome.Stderr, outcome.Error = o.Written, &thrown
	case o.Signal != "" && o.Probe > 0:
		outcome.Stderr = o.Written
	case o.Exit != 0:
		var more string
		more, outcome.Error = uncaught.Split(strings.TrimPrefix(o.Stderr, o.Written))
		outcome.Stderr, outcome.Parsed = o.Written+more, outcome.Error != nil
	}
	outcome.Stdout, outcome.Stderr = chatter.Strip(o.Stdout, o.Own), chatter.Strip(outcome.Stderr, o.Own)
	return outcome
}

// Align returns two outcomes as they are compared: made from what is known of both, so that knowing more of one side is
// never the difference.
func Align(node, subject *oracle.Observation) (want, got *Outcome) {
	a, b := *node, *subject
	a.Own = slices.Sorted(slices.Values(slices.Concat(a.Own, b.Own)))
	b.Own = a.Own
	want, got = Normalise(&a), Normalise(&b)
	// Where Node is known to have thrown nothing, a report can only be in what the subject wrote besides.
	if got.Parsed && want.Error == nil && strings.HasPrefix(b.Stderr, a.Written) {
		b.Written = a.Written
		got = Normalise(&b)
	} else if want.Parsed || got.Parsed {
		a.Thrown, a.Written, b.Thrown, b.Written = nil, "", nil, ""
		want, got = Normalise(&a), Normalise(&b)
	}
	if want.Error != nil && got.Error != nil && (want.Error.Frame == "" || got.Error.Frame == "") {
		want.Error.Frame, got.Error.Frame = "", "" // The runtime's own frames can use up a stack.
	}
	if a.Probe > 0 && b.Probe > 0 && !slices.Equal(a.Literal, b.Literal) {
		tellLiteral(want, got)
	}
	return want, got
}

// tellLiteral parts the texts that read alike only because one side printed a stand-in, such as oracle.Root, where the
// other printed what it stands for.
func tellLiteral(want, got *Outcome) {
	note := func(text string, literal []string) string {
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			if _, found := slices.BinarySearch(literal, line); found {
				lines[i] += " (literally)"
			}
		}
		return strings.Join(lines, "\n")
	}
	pairs := [][2]*string{{&want.Stdout, &got.Stdout}, {&want.Stderr, &got.Stderr}}
	if a, b := want.Error, got.Error; a != nil && b != nil && !want.Parsed && !got.Parsed {
		pairs = append(pairs, [2]*string{&a.Message, &b.Message}, [2]*string{&a.Details, &b.Details})
	}
	for _, texts := range pairs {
		if a, b := texts[0], texts[1]; *a == *b {
			*a, *b = note(*a, want.Literal), note(*b, got.Literal)
		}
	}
}
