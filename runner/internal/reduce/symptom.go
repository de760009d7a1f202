package reduce

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
)

// Symptom is the one fact by which a difference is recognised while everything around it is removed: the first line
// at which the gravest differing comparison parts.
type Symptom struct {
	Part runner.Comparison
	// Node and Subject are each a line that its side has more often than the other, or empty if it has none there.
	Node, Subject string
	// Swapped means instead that both sides have both lines, and that each has its own first.
	Swapped bool
	// endsAlike is set if both sides ended in the same way. A crash on one side would imitate a missing line.
	endsAlike bool
}

// gravity orders the comparisons so that a cause comes before its effects.
var gravity = []runner.Comparison{
	runner.CompareError, runner.CompareStdout, runner.CompareExit,
	runner.CompareOrder, runner.CompareStderr, runner.CompareCache,
}

// Diagnose returns the symptom of a difference, and false if there is no difference.
func Diagnose(node, subject *oracle.Observation) (Symptom, bool) {
	differs := runner.Compare(node, subject).Differs
	at := slices.IndexFunc(gravity, func(part runner.Comparison) bool { return slices.Contains(differs, part) })
	if at < 0 {
		return Symptom{}, false
	}
	s := Symptom{Part: gravity[at], endsAlike: endAlike(differs)}
	want, got := s.lines(node), s.lines(subject)
	i := 0
	for i < len(want) && i < len(got) && want[i] == got[i] {
		i++
	}
	surplus := func(own, other []string) string {
		if i < len(own) && count(own, own[i]) > count(other, own[i]) {
			return own[i]
		}
		return ""
	}
	s.Node, s.Subject = surplus(want, got), surplus(got, want)
	if s.Node == "" && s.Subject == "" && i < len(want) && i < len(got) {
		s.Node, s.Subject, s.Swapped = want[i], got[i], true
	}
	return s, true
}

func endAlike(differs []runner.Comparison) bool {
	return !slices.Contains(differs, runner.CompareError) && !slices.Contains(differs, runner.CompareExit)
}

// shownBy reports whether two observations still differ in this way.
func (s Symptom) shownBy(node, subject *oracle.Observation) bool {
	differs := runner.Compare(node, subject).Differs
	if !slices.Contains(differs, s.Part) || s.endsAlike && !endAlike(differs) {
		return false
	}
	want, got := s.lines(node), s.lines(subject)
	if s.Swapped {
		others := func(line string) bool { return line != s.Node && line != s.Subject }
		want, got = slices.DeleteFunc(want, others), slices.DeleteFunc(got, others)
		return count(want, s.Node) == count(got, s.Node) && len(want) == len(got) && !slices.Equal(want, got)
	}
	return (s.Node == "" || count(want, s.Node) > count(got, s.Node)) &&
		(s.Subject == "" || count(got, s.Subject) > count(want, s.Subject))
}

// ruledOutBy reports whether the subject's side alone shows that the symptom is gone, which saves running Node.
func (s Symptom) ruledOutBy(subject *oracle.Observation) bool {
	return s.Subject != "" && !slices.Contains(s.lines(subject), s.Subject)
}

// position matches the line and column after a file's name, which move as lines are removed.
var position = regexp.MustCompile(`(\.[cm]?[jt]s)(:\d+)+`)

// lines returns the part as lines, none of them empty. An error is one line, and its place another.
func (s Symptom) lines(o *oracle.Observation) []string {
	outcome := runner.Normalise(o)
	text := outcome.Text(s.Part)
	if e := outcome.Error; s.Part == runner.CompareError && e == nil {
		text = "no uncaught error"
	} else if s.Part == runner.CompareError {
		text = fmt.Sprintf("%s: %s\nat %s", strings.TrimSpace(e.Name+" "+e.Code), e.Message, e.Frame)
	}
	return strings.FieldsFunc(position.ReplaceAllString(text, "$1"), func(r rune) bool { return r == '\n' })
}

func count(lines []string, line string) (n int) {
	for _, have := range lines {
		if have == line {
			n++
		}
	}
	return n
}

// String words the symptom.
func (s Symptom) String() string {
	switch {
	case s.Swapped:
		return fmt.Sprintf("%s: Node has %q before %q, the subject after", s.Part, s.Node, s.Subject)
	case s.Node == "" && s.Subject == "":
		return fmt.Sprintf("%s: positions or blank lines differ", s.Part)
	case s.Subject == "":
		return fmt.Sprintf("%s: the subject lacks %q", s.Part, s.Node)
	case s.Node == "":
		return fmt.Sprintf("%s: the subject adds %q", s.Part, s.Subject)
	}
	return fmt.Sprintf("%s: Node has %q, the subject %q", s.Part, s.Node, s.Subject)
}
