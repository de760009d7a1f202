package runner

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/phrase"
)

const (
	// excerptLength is how much of a line a title quotes.
	excerptLength = 60
	// namedPerStream is after how many symptoms a stream is read no further.
	namedPerStream = 20
)

var (
	reordered = Symptom{Severity: Behaviour, Title: "Prints the same lines in another order"}

	className   = regexp.MustCompile(`^\w*(?:Error|Message)$`)
	warningName = regexp.MustCompile(`\[([A-Z][A-Z0-9_]+)\] \w*Warning|\b(\w*Warning): `)
	term        = regexp.MustCompile(`[^\s,:'"\[\]{}]+`)
)

// stream walks two streams side by side. If one program ended early, that accounts for what only the other printed.
func (d *diagnosis) stream(node, subject string) (found []Symptom) {
	want, got := splitPrinted(node), splitPrinted(subject)
	surplus := map[string]int{} // How much more often Node has a line than the subject, in what is left.
	for _, line := range want {
		surplus[line.bare]++
	}
	for _, line := range got {
		surplus[line.bare]--
	}
	add := func(s Symptom) {
		if !slices.Contains(found, s) {
			found = append(found, s)
		}
	}
	for len(want)+len(got) > 0 && len(found) < namedPerStream && (!d.derailed || len(want) > 0 && len(got) > 0) {
		lost, extra := len(want) > 0 && surplus[want[0].bare] > 0, len(got) > 0 && surplus[got[0].bare] < 0
		switch {
		case lost && extra, len(want) > 0 && len(got) > 0 && want[0].bare == got[0].bare:
			lost, extra = true, true
			if want[0].text != got[0].text {
				add(d.line(want[0], got[0]))
			}
		case lost:
			add(symptomf(Behaviour, "Does not print %s", excerpt(want[0].text)))
		case extra:
			add(symptomf(Behaviour, "Also prints %s", excerpt(got[0].text)))
		default:
			return append(found, reordered)
		}
		if lost {
			surplus[want[0].bare]--
			want = want[1:]
		}
		if extra {
			surplus[got[0].bare]++
			got = got[1:]
		}
	}
	if found == nil && !d.derailed {
		return []Symptom{symptomf(Behaviour, "Differs in the last line break")}
	}
	return found
}

// line names the difference between two lines. Cases print the errors they catch, so codes and names come first.
func (d *diagnosis) line(want, got printed) Symptom {
	if want.bare == got.bare || d.source.reworded(want, got) {
		return wording
	}
	wantKind, gotKind := printedError(want.bare), printedError(got.bare)
	if wantKind != gotKind {
		return codePair(wantKind, gotKind)
	}
	for i := range min(len(want.words), len(got.words)) {
		if a, b := strings.TrimSuffix(want.words[i], ":"), strings.TrimSuffix(got.words[i], ":"); a != b {
			if wantKind != "" && className.MatchString(a) && className.MatchString(b) {
				return misnamed(a, b)
			}
			break
		}
	}
	a, b := fromDivergence(want.text, got.text)
	s := symptomf(Behaviour, "Prints %s where Node prints %s", excerpt(b), excerpt(a))
	s.Gist = unshared(want.bare, got.bare) + " / " + unshared(got.bare, want.bare)
	return s
}

// unshared returns the terms of a line that the other lacks.
func unshared(line, other string) string {
	theirs := map[string]bool{}
	for _, word := range term.FindAllString(other, -1) {
		theirs[word] = true
	}
	return strings.Join(slices.DeleteFunc(term.FindAllString(line, -1), func(w string) bool { return theirs[w] }), " ")
}

// fromDivergence drops as much of two lines' common start as would push their first difference out of an excerpt.
func fromDivergence(a, b string) (string, string) {
	first, second := []rune(unwrap(a)), []rune(unwrap(b))
	isQuote := func(r rune) bool { return r == '"' || r == '\'' }
	same := 0
	for same < min(len(first), len(second)) &&
		(first[same] == second[same] || isQuote(first[same]) && isQuote(second[same])) {
		same++
	}
	if skip := same - excerptLength/2; skip > 0 && max(len(first), len(second)) > excerptLength {
		return "…" + string(first[skip:]), "…" + string(second[skip:])
	}
	return a, b
}

var wrapping = regexp.MustCompile(`\n *`)

// unwrap puts a value on one line. Other spaces stay, as they may be what differs.
func unwrap(text string) string { return wrapping.ReplaceAllString(text, " ") }

func excerpt(text string) string { return "“" + phrase.Clip(unwrap(text), excerptLength) + "”" }

func (d *diagnosis) stdout() []Symptom { return d.stream(d.node.Stdout, d.subject.Stdout) }

// stderr names a warning that only one side gave, and otherwise reads stderr as it would stdout.
func (d *diagnosis) stderr() []Symptom {
	want, got := warnings(d.node.Stderr), warnings(d.subject.Stderr)
	if name, ok := firstAbsent(want, got); ok {
		return []Symptom{symptomf(Minor, "Does not give the warning %s", name)}
	}
	if name, ok := firstAbsent(got, want); ok {
		return []Symptom{symptomf(Minor, "Gives the warning %s, which Node does not", name)}
	}
	found := d.stream(d.node.Stderr, d.subject.Stderr)
	for i, s := range found {
		if s != wording {
			found[i].Severity, found[i].Title = Minor, s.Title+" on stderr"
		}
	}
	return found
}

func warnings(stderr string) (names []string) {
	for _, match := range warningName.FindAllStringSubmatch(stderr, -1) {
		names = append(names, match[1]+match[2])
	}
	return names
}
