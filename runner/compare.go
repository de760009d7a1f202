package runner

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner/internal/normalise"
)

// Comparison is one respect in which two runtimes can differ.
type Comparison string

// The six comparisons.
const (
	CompareStdout Comparison = "stdout"
	CompareStderr Comparison = "stderr" // What the program wrote, and warnings.
	CompareExit   Comparison = "exit"
	CompareError  Comparison = "error" // An uncaught error's name, code, message and top user frame.
	CompareOrder  Comparison = "order" // The order in which files were evaluated.
	CompareCache  Comparison = "cache" // require.cache at exit.
)

// Comparisons returns all six, in the order in which they are always listed.
func Comparisons() []Comparison {
	return []Comparison{CompareStdout, CompareStderr, CompareExit, CompareError, CompareOrder, CompareCache}
}

// Uncaught is the error that ended a program: its Name, Code and Message, and as Frame the file and line of the
// first stack frame inside the case. Name is empty if the thrown value is not an Error.
type Uncaught = normalise.Uncaught

// Outcome is an observation in the form that is compared. Its streams are normalised, and stderr lacks the report
// of the uncaught error.
type Outcome struct {
	oracle.Observation
	Error *Uncaught `json:"error,omitempty"`
}

// Normalise returns the outcome of an observation.
func Normalise(o *oracle.Observation) *Outcome {
	outcome := &Outcome{Observation: *o}
	outcome.Stdout = normalise.Text(o.Stdout)
	if o.Exit != 0 {
		outcome.Stderr, outcome.Error = normalise.Split(o.Stderr)
	} else {
		outcome.Stderr = normalise.Text(o.Stderr)
	}
	return outcome
}

// Text returns one part of the outcome as lines for people to read and diff.
func (o *Outcome) Text(part Comparison) string {
	switch part {
	case CompareStdout:
		return o.Stdout
	case CompareStderr:
		return o.Stderr
	case CompareExit:
		return o.exitText() + "\n"
	case CompareError:
		if e := o.Error; e != nil {
			return fmt.Sprintf("name: %s\ncode: %s\nmessage: %s\nat: %s\n", e.Name, e.Code, e.Message, e.Frame)
		}
		return ""
	}
	return strings.Join(o.traceLines(part), "\n") + "\n"
}

func (o *Outcome) exitText() string {
	switch {
	case o.Limit != "":
		return "stopped at the " + o.Limit + " limit"
	case o.Signal != "":
		return "killed by " + o.Signal
	}
	return strconv.Itoa(o.Exit)
}

func (o *Outcome) traceLines(part Comparison) (lines []string) {
	switch {
	case o.Disturbed:
		return []string{"(unobserved: tracing changed the output)"}
	case part == CompareOrder && len(o.Order) == 0:
		return []string{"(nothing observed)"}
	case part == CompareOrder:
		return o.Order
	case o.Cache == nil:
		return []string{"(no dump)"}
	case len(o.Cache) == 0:
		return []string{"(empty)"}
	}
	for _, m := range o.Cache {
		lines = append(lines, fmt.Sprintf("%s: id %q, loaded %t, parent %q, children %q",
			m.Key, m.ID, m.Loaded, m.Parent, m.Children))
	}
	return lines
}

// Difference is how a subject's outcome stands to Node's.
type Difference struct {
	// Differs is empty if the two match.
	Differs []Comparison
	// Unobserved lists what could not be compared, because tracing disturbed Node itself.
	Unobserved []Comparison
	// Fingerprint is equal for equal differences. It has one "comparison:hash" word for each entry of Differs.
	Fingerprint string
}

// Compare judges what a subject did against what Node did. A run that was stopped at a limit matches nothing.
func Compare(node, subject *oracle.Observation) Difference {
	return compare(Normalise(node), Normalise(subject))
}

func compare(node, subject *Outcome) (d Difference) {
	if node.Limit != "" || subject.Limit != "" {
		// How far a stopped program got is chance, so nothing else is worth comparing.
		return Difference{
			Differs:     []Comparison{CompareExit},
			Fingerprint: fingerprint(CompareExit, node.Text(CompareExit), subject.Text(CompareExit)),
		}
	}
	if node.Error != nil && subject.Error != nil && (node.Error.Frame == "" || subject.Error.Frame == "") {
		node, subject = node.withoutFrame(), subject.withoutFrame()
	}
	var words []string
	for _, part := range Comparisons() {
		if node.Disturbed && (part == CompareOrder || part == CompareCache) {
			d.Unobserved = append(d.Unobserved, part)
		} else if want, got := node.Text(part), subject.Text(part); want != got {
			d.Differs, words = append(d.Differs, part), append(words, fingerprint(part, want, got))
		}
	}
	d.Fingerprint = strings.Join(words, " ")
	return d
}

func (o Outcome) withoutFrame() *Outcome {
	thrown := *o.Error
	thrown.Frame = ""
	o.Error = &thrown
	return &o
}

func fingerprint(part Comparison, want, got string) string {
	// Where the entries themselves differ, their order is beside the point, and in bun it is random.
	if part == CompareCache && sortLines(want) != sortLines(got) {
		want, got = sortLines(want), sortLines(got)
	}
	return string(part) + ":" + jsonfile.Digest(want, got)[:8]
}

func sortLines(text string) string { return strings.Join(slices.Sorted(strings.Lines(text)), "") }

// only returns the words of a fingerprint that belong to the given comparisons.
func only(fingerprint string, parts []Comparison) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(fingerprint), func(word string) bool {
		part, _, _ := strings.Cut(word, ":")
		return !slices.Contains(parts, Comparison(part))
	}), " ")
}

// steady reports whether two runs of one runtime did exactly the same.
func steady(first, second *oracle.Observation) bool {
	return reflect.DeepEqual(Normalise(first), Normalise(second))
}
