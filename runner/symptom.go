package runner

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/oracle"
)

// Severity is how much a difference matters to a program that works on Node. Lower is worse.
type Severity int

// The severities.
const (
	Fatal     Severity = iota // The subject hangs, crashes or throws where Node carries on.
	Behaviour                 // It gives another error, output, exit status or load order.
	Minor                     // Only stderr, require.cache or the place of an error differs.
	Cosmetic                  // It says the same in its own way.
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

// Symptom is a kind of difference. Its title leaves out what is particular to a case, so that equal symptoms are equal.
type Symptom struct {
	Severity Severity `json:"severity"`
	Title    string   `json:"title"`
}

var cosmetic = Symptom{Cosmetic, "Prints the same values and errors in its own layout or wording"}

func symptomf(severity Severity, format string, args ...any) Symptom {
	return Symptom{severity, fmt.Sprintf(format, args...)}
}

// Symptoms returns why the subject differs in one of the table's cells, the worst and earliest symptom first. A difference
// that follows from another, as lost output follows from a crash, is not a symptom. It is nil unless the subject differs
// from a steady Node.
func (t *Table) Symptoms(r *Result) []Symptom { return t.symptoms[r] }

func (t *Table) diagnose(r *Result) []Symptom {
	if r.Status == History || r.Verdict != Differs && r.Flaky != SideSubject {
		return nil
	}
	node, subject := t.Run.Observations[r.Expected].Normalised, t.Run.Observations[r.Actual].Normalised
	var symptoms []Symptom
	if node != nil && subject != nil {
		symptoms = diagnosis{node, subject, r.Differs}.symptoms()
	}
	if len(symptoms) == 0 {
		return []Symptom{symptomf(Behaviour, "Differs in %s", phrase.Join(r.Differs, " "))}
	}
	if r.Verdict == Flaky {
		symptoms = append(symptoms, Symptom{Minor, "Disagrees with itself when run again"})
	}
	slices.SortStableFunc(symptoms, func(a, b Symptom) int { return int(a.Severity - b.Severity) })
	return symptoms
}

// diagnosis is one difference on its way to its symptoms. Only the comparisons in differs count.
type diagnosis struct {
	node, subject *Outcome
	differs       []Comparison
}

func (d diagnosis) has(part Comparison) bool { return slices.Contains(d.differs, part) }

func (d diagnosis) symptoms() (symptoms []Symptom) {
	switch {
	case d.subject.Limit != "":
		return []Symptom{symptomf(Fatal, "Is stopped at the %s limit", d.subject.Limit)}
	case d.subject.Signal != "" && d.node.Signal == "":
		return []Symptom{symptomf(Fatal, "Is killed by %s", d.subject.Signal)}
	}
	ending, derailed := d.ending()
	if d.has(CompareStdout) {
		symptoms = streamSymptoms(d.node.Stdout, d.subject.Stdout, derailed)
	}
	symptoms = append(symptoms, ending...)
	if derailed {
		return symptoms
	}
	// Another error or output means that the program took another path, which other files then lie on.
	explained := slices.ContainsFunc(symptoms, func(c Symptom) bool { return c.Severity == Behaviour && c != reordered })
	if d.has(CompareOrder) && !explained {
		symptoms = append(slices.DeleteFunc(symptoms, func(c Symptom) bool { return c == reordered }), d.order())
	}
	if d.has(CompareStderr) {
		symptoms = append(symptoms, stderrSymptoms(d.node.Stderr, d.subject.Stderr)...)
	}
	if d.has(CompareCache) && !d.has(CompareOrder) {
		symptoms = append(symptoms, d.cache())
	}
	return symptoms
}

// ending compares how the two programs ended. derailed is set if one stopped where the other went on.
func (d diagnosis) ending() (symptoms []Symptom, derailed bool) {
	want, got := d.node.Error, d.subject.Error
	switch {
	case got != nil && !d.node.Failed():
		return []Symptom{symptomf(Fatal, "Throws %s: %s", errorKind(got), generalise(got.Message))}, true
	case d.subject.Failed() && !d.node.Failed() && d.subject.Stderr != d.node.Stderr:
		message := strings.TrimPrefix(strings.TrimSpace(d.subject.Stderr), "error: ")
		return []Symptom{symptomf(Fatal, "Fails: %s", generalise(message))}, true
	case want != nil && !d.subject.Failed():
		return []Symptom{codePair(errorKind(want), "")}, true
	case d.node.Failed() != d.subject.Failed():
		return []Symptom{d.exit()}, true
	case !d.has(CompareError):
	case want == nil:
		return []Symptom{codePair("exit status "+exitText(d.node), errorKind(got))}, true
	case got == nil:
		return []Symptom{codePair(errorKind(want), "exit status "+exitText(d.subject))}, true
	case errorKind(want) != errorKind(got):
		return []Symptom{codePair(errorKind(want), errorKind(got))}, true
	case want.Frame != got.Frame && want.Frame != "" && got.Frame != "":
		symptoms = append(symptoms, symptomf(Minor, "Reports %s at another line", errorKind(got)))
	case want.Code == "" && (want.Name == "" || want.Name == "Error") && bare(want.Message) != bare(got.Message):
		// The words of a plain throw are the program's own, and so not the runtime's to choose.
		symptoms = append(symptoms, Symptom{Behaviour, "Throws another value or message"})
	default:
		symptoms = append(symptoms, cosmetic)
	}
	if d.has(CompareExit) {
		symptoms = append(symptoms, d.exit())
	}
	return symptoms, false
}

func (d diagnosis) exit() Symptom {
	return symptomf(Behaviour, "Ends with %s where Node ends with %s", exitText(d.subject), exitText(d.node))
}

func exitText(o *Outcome) string { return strings.TrimSpace(o.Text(CompareExit)) }

func errorKind(e *Uncaught) string { return cmp.Or(e.Code, e.Name, "an unnamed error") }

// codePair is the symptom of two errors that differ, whether they were uncaught or were caught and printed.
func codePair(want, got string) Symptom {
	return symptomf(Behaviour, "Gives %s where Node gives %s", cmp.Or(got, "no error"), cmp.Or(want, "no error"))
}

var (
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

func (d diagnosis) order() Symptom {
	if d.subject.Disturbed {
		return Symptom{Minor, "Behaves differently when traced"}
	}
	if file, ok := firstAbsent(d.node.Order, d.subject.Order); ok {
		return symptomf(Behaviour, "Is not seen to evaluate %s that Node evaluates", fileKind(file))
	}
	if file, ok := firstAbsent(d.subject.Order, d.node.Order); ok {
		return symptomf(Behaviour, "Evaluates %s that Node does not", fileKind(file))
	}
	if len(d.node.Order) != len(d.subject.Order) {
		return Symptom{Behaviour, "Evaluates a file more or less often than Node"}
	}
	return Symptom{Behaviour, "Evaluates the same files in another order"}
}

func (d diagnosis) cache() Symptom {
	want, got := d.node.Cache, d.subject.Cache
	if got == nil || want == nil {
		return Symptom{Minor, "Only one side shows require.cache at exit"}
	}
	if key, ok := firstAbsent(keys(got), keys(want)); ok {
		return symptomf(Minor, "require.cache holds %s that Node's lacks", fileKind(key))
	}
	if key, ok := firstAbsent(keys(want), keys(got)); ok {
		return symptomf(Minor, "require.cache lacks %s that Node's holds", fileKind(key))
	}
	if !slices.Equal(keys(want), keys(got)) {
		return Symptom{Minor, "require.cache is in another order"}
	}
	for i, m := range want {
		switch {
		case m.ID != got[i].ID:
			return Symptom{Minor, "module.id differs"}
		case m.Loaded != got[i].Loaded:
			return Symptom{Minor, "module.loaded differs"}
		case m.Parent != got[i].Parent:
			return Symptom{Minor, "module.parent differs"}
		}
	}
	return Symptom{Minor, "module.children differs"}
}

func keys(cache []oracle.Module) (list []string) {
	for _, m := range cache {
		list = append(list, m.Key)
	}
	return list
}

// firstAbsent returns the first of items that other lacks.
func firstAbsent(items, other []string) (string, bool) {
	for _, item := range items {
		if !slices.Contains(other, item) {
			return item, true
		}
	}
	return "", false
}

func fileKind(name string) string {
	name, _, _ = strings.Cut(name, "?")
	return "a " + cmp.Or(path.Ext(name), "suffixless") + " file"
}
