package triage

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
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

// Cause is a kind of difference. Its title leaves out what is particular to a case, so that equal causes are equal.
type Cause struct {
	Severity Severity `json:"severity"`
	Title    string   `json:"title"`
}

var cosmetic = Cause{Cosmetic, "Prints the same values and errors in its own layout or wording"}

func causef(severity Severity, format string, args ...any) Cause {
	return Cause{severity, fmt.Sprintf(format, args...)}
}

// Causes returns why the subject differs in one of the table's cells, the worst and earliest cause first. A difference
// that follows from another, as lost output follows from a crash, is not a cause. It is nil unless the subject differs
// from a steady Node.
func (t *Table) Causes(r *runner.Result) []Cause { return t.causes[r] }

func (t *Table) diagnose(r *runner.Result) []Cause {
	if r.Status == runner.History || r.Verdict != runner.Differs && r.Flaky != runner.SideSubject {
		return nil
	}
	node, subject := t.Run.Observations[r.Expected].Normalised, t.Run.Observations[r.Actual].Normalised
	var causes []Cause
	if node != nil && subject != nil {
		causes = diagnosis{node, subject, r.Differs}.causes()
	}
	if len(causes) == 0 {
		return []Cause{causef(Behaviour, "Differs in %s", phrase.Join(r.Differs, " "))}
	}
	if r.Verdict == runner.Flaky {
		causes = append(causes, Cause{Minor, "Disagrees with itself when run again"})
	}
	slices.SortStableFunc(causes, func(a, b Cause) int { return int(a.Severity - b.Severity) })
	return causes
}

// diagnosis is one difference on its way to its causes. Only the comparisons in differs count.
type diagnosis struct {
	node, subject *runner.Outcome
	differs       []runner.Comparison
}

func (d diagnosis) has(part runner.Comparison) bool { return slices.Contains(d.differs, part) }

func (d diagnosis) causes() (causes []Cause) {
	switch {
	case d.subject.Limit != "":
		return []Cause{causef(Fatal, "Is stopped at the %s limit", d.subject.Limit)}
	case d.subject.Signal != "" && d.node.Signal == "":
		return []Cause{causef(Fatal, "Is killed by %s", d.subject.Signal)}
	}
	ending, derailed := d.ending()
	if d.has(runner.CompareStdout) {
		causes = streamCauses(d.node.Stdout, d.subject.Stdout, derailed)
	}
	causes = append(causes, ending...)
	if derailed {
		return causes
	}
	// Another error or output means that the program took another path, which other files then lie on.
	explained := slices.ContainsFunc(causes, func(c Cause) bool { return c.Severity == Behaviour && c != reordered })
	if d.has(runner.CompareOrder) && !explained {
		causes = append(slices.DeleteFunc(causes, func(c Cause) bool { return c == reordered }), d.order())
	}
	if d.has(runner.CompareStderr) {
		causes = append(causes, stderrCauses(d.node.Stderr, d.subject.Stderr)...)
	}
	if d.has(runner.CompareCache) && !d.has(runner.CompareOrder) {
		causes = append(causes, d.cache())
	}
	return causes
}

// ending compares how the two programs ended. derailed is set if one stopped where the other went on.
func (d diagnosis) ending() (causes []Cause, derailed bool) {
	want, got := d.node.Error, d.subject.Error
	switch {
	case got != nil && !d.node.Failed():
		return []Cause{causef(Fatal, "Throws %s: %s", errorKind(got), generalise(got.Message))}, true
	case d.subject.Failed() && !d.node.Failed() && d.subject.Stderr != d.node.Stderr:
		message := strings.TrimPrefix(strings.TrimSpace(d.subject.Stderr), "error: ")
		return []Cause{causef(Fatal, "Fails: %s", generalise(message))}, true
	case want != nil && !d.subject.Failed():
		return []Cause{codePair(errorKind(want), "")}, true
	case d.node.Failed() != d.subject.Failed():
		return []Cause{d.exit()}, true
	case !d.has(runner.CompareError):
	case want == nil:
		return []Cause{codePair("exit status "+exitText(d.node), errorKind(got))}, true
	case got == nil:
		return []Cause{codePair(errorKind(want), "exit status "+exitText(d.subject))}, true
	case errorKind(want) != errorKind(got):
		return []Cause{codePair(errorKind(want), errorKind(got))}, true
	case want.Frame != got.Frame && want.Frame != "" && got.Frame != "":
		causes = append(causes, causef(Minor, "Reports %s at another line", errorKind(got)))
	case want.Code == "" && (want.Name == "" || want.Name == "Error") && bare(want.Message) != bare(got.Message):
		// The words of a plain throw are the program's own, and so not the runtime's to choose.
		causes = append(causes, Cause{Behaviour, "Throws another value or message"})
	default:
		causes = append(causes, cosmetic)
	}
	if d.has(runner.CompareExit) {
		causes = append(causes, d.exit())
	}
	return causes, false
}

func (d diagnosis) exit() Cause {
	return causef(Behaviour, "Ends with %s where Node ends with %s", exitText(d.subject), exitText(d.node))
}

func exitText(o *runner.Outcome) string { return strings.TrimSpace(o.Text(runner.CompareExit)) }

func errorKind(e *runner.Uncaught) string { return cmp.Or(e.Code, e.Name, "an unnamed error") }

// codePair is the cause of two errors that differ, whether they were uncaught or were caught and printed.
func codePair(want, got string) Cause {
	return causef(Behaviour, "Gives %s where Node gives %s", cmp.Or(got, "no error"), cmp.Or(want, "no error"))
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
	return Clip(strings.TrimSpace(sentence), 2*excerptLength)
}

// Clip shortens text to at most limit characters and an ellipsis.
func Clip(text string, limit int) string {
	for at := range text {
		if limit--; limit < 0 {
			return text[:at] + "…"
		}
	}
	return text
}

func (d diagnosis) order() Cause {
	if d.subject.Disturbed {
		return Cause{Minor, "Behaves differently when traced"}
	}
	if file, ok := firstAbsent(d.node.Order, d.subject.Order); ok {
		return causef(Behaviour, "Is not seen to evaluate %s that Node evaluates", fileKind(file))
	}
	if file, ok := firstAbsent(d.subject.Order, d.node.Order); ok {
		return causef(Behaviour, "Evaluates %s that Node does not", fileKind(file))
	}
	if len(d.node.Order) != len(d.subject.Order) {
		return Cause{Behaviour, "Evaluates a file more or less often than Node"}
	}
	return Cause{Behaviour, "Evaluates the same files in another order"}
}

func (d diagnosis) cache() Cause {
	want, got := d.node.Cache, d.subject.Cache
	if got == nil || want == nil {
		return Cause{Minor, "Only one side shows require.cache at exit"}
	}
	if key, ok := firstAbsent(keys(got), keys(want)); ok {
		return causef(Minor, "require.cache holds %s that Node's lacks", fileKind(key))
	}
	if key, ok := firstAbsent(keys(want), keys(got)); ok {
		return causef(Minor, "require.cache lacks %s that Node's holds", fileKind(key))
	}
	if !slices.Equal(keys(want), keys(got)) {
		return Cause{Minor, "require.cache is in another order"}
	}
	for i, m := range want {
		switch {
		case m.ID != got[i].ID:
			return Cause{Minor, "module.id differs"}
		case m.Loaded != got[i].Loaded:
			return Cause{Minor, "module.loaded differs"}
		case m.Parent != got[i].Parent:
			return Cause{Minor, "module.parent differs"}
		}
	}
	return Cause{Minor, "module.children differs"}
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
