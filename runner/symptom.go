package runner

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/oracle"
)

// Severity is how much a difference matters to a program that works on Node. Lower is worse.
type Severity int

// The severities.
const (
	Fatal     Severity = iota // The subject hangs, crashes or throws where Node carries on.
	Behaviour                 // It gives another error, output, exit status or load order.
	Minor                     // Only stderr, a cache, or an error's class, place or properties differ.
	Cosmetic                  // It gives the same codes and values in its own wording or print format.
)

func (s Severity) String() string { return [...]string{"fatal", "behaviour", "minor", "cosmetic"}[s] }

// MarshalText makes a severity its name in JSON.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a severity's name.
func (s *Severity) UnmarshalText(name []byte) error {
	for *s = Fatal; *s <= Cosmetic; *s++ {
		if s.String() == string(name) {
			return nil
		}
	}
	return fmt.Errorf("unknown severity %q", name)
}

// Symptom is the name of a difference, the same in every command. Its title leaves out what is particular to a case,
// as far as that can be told.
type Symptom struct {
	Severity Severity `json:"severity"`
	Title    string   `json:"title"`
	// In is the comparison that shows it. Where one program ended and the other went on, that is exit.
	In Comparison `json:"in,omitempty"`
	// Gist is set if the title quotes two lines. It holds the terms that only one of them has.
	Gist string `json:"-"`

	flag string // The option of Node that the subject refuses.
}

var (
	// Unsteady is the symptom of a subject that does something else each time.
	Unsteady = Symptom{Severity: Minor, Title: "Disagrees with itself when run again"}
	wording  = Symptom{Severity: Cosmetic, Title: "Wording or print format only"}
)

func (s Symptom) cosmetic() bool { return s.Severity == Cosmetic }

func symptomf(severity Severity, format string, args ...any) Symptom {
	return Symptom{Severity: severity, Title: fmt.Sprintf(format, args...)}
}

// Diagnose names the differences between what Node and a subject did with a case, the worst and earliest first. It
// looks at the given comparisons, or with none at all of them, and is nil if they match. A difference that follows
// from another, as lost output follows from a crash, is left out.
func Diagnose(c *cases.Manifest, node, subject *oracle.Observation, parts []Comparison) []Symptom {
	differs := slices.DeleteFunc(Compare(node, subject).Differs, func(part Comparison) bool {
		return len(parts) > 0 && !slices.Contains(parts, part) && node.Limit == "" && subject.Limit == ""
	})
	if len(differs) == 0 {
		return nil
	}
	return newDiagnosis(c, node, subject).symptoms(differs)
}

// diagnosis is one difference on its way to its symptoms. Each entry of the table of comparisons names its own.
type diagnosis struct {
	node, subject *Outcome
	source        source
	flags         []string
	// derailed is set if one program stopped where the other went on.
	derailed bool
}

func newDiagnosis(c *cases.Manifest, node, subject *oracle.Observation) *diagnosis {
	d := &diagnosis{flags: c.Flags()}
	d.node, d.subject = Align(node, subject)
	d.source = source(strings.Join(slices.Concat(slices.Collect(maps.Values(c.Files)), c.Args, []string{c.Stdin}), "\n"))
	return d
}

func (d *diagnosis) symptoms(differs []Comparison) (found []Symptom) {
	ending, derailed := d.ending()
	if ending.In = CompareExit; d.node.Limit != "" || d.subject.Limit != "" || ending.flag != "" {
		return []Symptom{ending}
	}
	d.derailed = derailed
	traced := false
	for _, c := range comparisons {
		// Another error or output means that the program took another path, which other files then lie on.
		strayed := derailed || traced || slices.ContainsFunc(found, func(s Symptom) bool {
			return s.Severity == Behaviour && s.Title != reordered.Title
		})
		if !slices.Contains(differs, c.name) || c.name.Traced() && strayed || derailed && c.name != CompareStdout {
			continue
		}
		named := c.symptoms(d)
		for i := range named {
			named[i].In = c.name
		}
		if c.name.Traced() && named[0].Severity == Behaviour {
			found, traced = slices.DeleteFunc(found, func(s Symptom) bool { return s.Title == reordered.Title }), true
		}
		found = append(found, named...)
	}
	if derailed {
		found = append(found, ending)
	}
	slices.SortStableFunc(found, func(a, b Symptom) int { return int(a.Severity - b.Severity) })
	return found
}

// onlyWording returns those of the differing comparisons that differ in wording or print format alone.
func (d *diagnosis) onlyWording(differs []Comparison) []Comparison {
	return slices.DeleteFunc(slices.Clone(differs), func(part Comparison) bool {
		return slices.ContainsFunc(part.entry().symptoms(d), func(s Symptom) bool { return !s.cosmetic() })
	})
}

// ending names how one program stopped where the other went on, or stopped for another reason, if it did.
func (d *diagnosis) ending() (_ Symptom, derailed bool) {
	want, got := d.node.Error, d.subject.Error
	switch flag := d.refusedFlag(); {
	case d.subject.Limit != "":
		return symptomf(Fatal, "Is stopped at the %s limit", d.subject.Limit), true
	case d.subject.Signal != "" && d.node.Signal == "":
		return symptomf(Fatal, "Is killed by %s", d.subject.Signal), true
	case flag != "":
		return Symptom{Severity: Fatal, Title: "Does not take the flag " + flag, flag: flag}, true
	case got != nil && !d.node.Failed():
		return symptomf(Fatal, "Throws %s: %s", errorKind(got), generalise(got.Message)), true
	case d.subject.Failed() && !d.node.Failed() && d.subject.Stderr != d.node.Stderr && d.subject.Stderr != "":
		message := strings.TrimPrefix(strings.TrimSpace(d.subject.Stderr), "error: ")
		return symptomf(Fatal, "Fails: %s", generalise(message)), true
	case want != nil && !d.subject.Failed():
		return codePair(errorKind(want), ""), true
	case d.node.Failed() != d.subject.Failed(), d.node.Limit != "":
		return d.exit()[0], true
	case (want == nil) != (got == nil) || want != nil && errorKind(want) != errorKind(got):
		return d.error()[0], true
	}
	return Symptom{}, false
}

// refusedFlag returns one of the case's flags, if the subject failed before it ran anything, and names that flag.
func (d *diagnosis) refusedFlag() string {
	if o := d.subject; o.Failed() && (o.Error == nil || o.Parsed) && len(o.Order) == 0 && o.Stdout == "" {
		said, _, _ := strings.Cut(o.Stderr+o.Text(CompareError), "\n\n")
		for _, flag := range d.flags {
			if slices.Contains(flagName.FindAllString(said, -1), flag) && !strings.Contains(d.node.Stderr, flag) {
				return flag
			}
		}
	}
	return ""
}

func (d *diagnosis) exit() []Symptom {
	return []Symptom{symptomf(Behaviour, "Ends with %s where Node ends with %s", d.subject.Ending(), d.node.Ending())}
}

func (d *diagnosis) error() (found []Symptom) {
	want, got := d.node.Error, d.subject.Error
	switch {
	case want == nil:
		return []Symptom{codePair("exit status "+d.node.Ending(), errorKind(got))}
	case got == nil:
		return []Symptom{codePair(errorKind(want), "exit status "+d.subject.Ending())}
	case errorKind(want) != errorKind(got):
		return []Symptom{codePair(errorKind(want), errorKind(got))}
	case want.Name != got.Name:
		found = append(found, misnamed(want.Name, got.Name))
	}
	// The words of a plain throw are the program's own, and so not the runtime's to choose.
	plain := want.Code == "" && (want.Name == "" || want.Name == "Error" || d.source.has("new "+want.Name+"("))
	if want.Message != got.Message {
		// A code that the program does not know of shows that the message is the runtime's, however short.
		coded := want.Code != "" && !d.source.has(want.Code) && !sameButQuoted(want.Message, got.Message)
		if coded || !plain && d.source.paraphrase(strings.Fields(want.Message), strings.Fields(got.Message)) {
			found = append(found, wording)
		} else {
			found = append(found, symptomf(Behaviour, "Throws %s with another value or message", errorKind(got)))
		}
	}
	if want.Frame != got.Frame {
		found = append(found, symptomf(Minor, "Reports %s at another line", errorKind(got)))
	}
	if found = append(found, d.properties(want.Details, got.Details)...); found == nil {
		return []Symptom{symptomf(Behaviour, "Throws another value")}
	}
	return found
}

// properties names each of a thrown value's details that differs.
func (d *diagnosis) properties(node, subject string) (found []Symptom) {
	read := func(details string) map[string]string {
		values := map[string]string{}
		for line := range strings.Lines(strings.ReplaceAll(details, "\n  ", " ")) {
			name, value, _ := strings.Cut(line, ": ")
			values[name] = strings.Trim(value, "\"\n") + " " + value[:min(1, len(value))]
		}
		return values
	}
	want, got := read(node), read(subject)
	both := maps.Clone(want)
	maps.Copy(both, got)
	for _, name := range slices.Sorted(maps.Keys(both)) {
		switch a, b := want[name], got[name]; {
		case a == b || len(found) >= namedPerStream:
		case strings.HasSuffix(name, ".message") && d.source.paraphrase(strings.Fields(a), strings.Fields(b)):
			found = append(found, wording)
		default:
			found = append(found, symptomf(Minor, "Throws a value that differs in %s", name))
		}
	}
	return found
}

func errorKind(e *Uncaught) string { return cmp.Or(e.Code, e.Name, "a value that is no error") }

// codePair is the symptom of two errors that differ, whether they were uncaught or were caught and printed.
func codePair(want, got string) Symptom {
	return symptomf(Behaviour, "Gives %s where Node gives %s", cmp.Or(got, "no error"), cmp.Or(want, "no error"))
}

func misnamed(want, got string) Symptom {
	return symptomf(Minor, "Names an error %s where Node names it %s", got, want)
}

var (
	flagName   = regexp.MustCompile(`\B--?\w[\w-]*`)
	particular = regexp.MustCompile(`(?:named |reading )?(?:\B'[^']*'|"[^"]*")|(?:file://)?` + oracle.Root + `\b\S*`)
	// The name of a missing export or property, or of a built-in, tells one fault from another.
	telling = regexp.MustCompile(`^(?:named |reading |.node:)`)
)

// generalise returns a message's first sentence without the case's own names and paths.
func generalise(message string) string {
	line, _, _ := strings.Cut(message, "\n")
	line = particular.ReplaceAllStringFunc(line, func(text string) string {
		if telling.MatchString(text) {
			return text
		}
		return "…"
	})
	sentence, _, _ := strings.Cut(line+" ", ". ")
	return phrase.Clip(strings.TrimSpace(sentence), 2*excerptLength)
}
