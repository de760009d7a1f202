package runner

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/phrase"
)

var (
	reordered = Symptom{Behaviour, "Prints the same lines in another order"}

	// Runtimes wrap, pad and quote an inspected value as they like. Spaces between words are the program's.
	padding = regexp.MustCompile(`,?\s*([\]})])|([\[{(,:])[ \t]*(?:\n[ \t]+)?`)
	quotes  = strings.NewReplacer(`"`, `'`, "`", `'`)
	// They also label a namespace, a collection's size and a hole in an array in their own ways.
	labels = regexp.MustCompile(`\[(Module): null prototype\]|(Map|Set|Array)\(\d+\)|<?(\d+)(?: x)? empty items?>?`)
	frames = regexp.MustCompile(`(?m)\n +at .*[^{\n]`)

	errorCode   = regexp.MustCompile(`\b(?:ERR_[A-Z0-9_]+|MODULE_NOT_FOUND|E(?:NO[A-Z]{3,5}|ISDIR|ACCES|LOOP|EXIST))\b`)
	errorName   = regexp.MustCompile(`\b[A-Z][A-Za-z]+Error\b`)
	className   = regexp.MustCompile(`^\w*(?:Error|Message)$`)
	warningName = regexp.MustCompile(`\[([A-Z][A-Z0-9_]+)\] \w*Warning|\b(\w*Warning): `)
)

// bare returns text without what is only layout.
func bare(text string) string {
	text = labels.ReplaceAllString(frames.ReplaceAllString(text, ""), "$1$2$3")
	return padding.ReplaceAllString(quotes.Replace(text), "$1$2")
}

// printed is one printed line, or one value that was wrapped over several.
type printed struct{ text, bare string }

// split cuts a stream into lines, joining those that are indented or close a bracket to the line before.
func split(stream string) (lines []printed) {
	start := 0
	for end := 0; end < len(stream); end++ {
		last := end+1 == len(stream)
		if last || stream[end] == '\n' && !strings.ContainsRune(" ]})", rune(stream[end+1])) {
			text := strings.TrimSuffix(stream[start:end+1], "\n")
			lines, start = append(lines, printed{text, bare(text)}), end+1
		}
	}
	return lines
}

// streamSymptoms compares two streams line by line. If cutShort is set, one program ended early, which already
// accounts for the lines that only the other printed.
func streamSymptoms(node, subject string, cutShort bool) (symptoms []Symptom) {
	want, got := split(node), split(subject)
	common := min(len(want), len(got))
	if cutShort {
		want, got = want[:common], got[:common]
	}
	if a, b := bareLines(want), bareLines(got); !slices.Equal(a, b) {
		slices.Sort(a)
		if slices.Sort(b); slices.Equal(a, b) {
			return []Symptom{reordered}
		}
	}
	for i := range common {
		if want[i].text == got[i].text {
			continue
		}
		symptom := lineSymptom(want[i], got[i])
		if symptoms = append(symptoms, symptom); symptom != cosmetic && len(want) != len(got) {
			return symptoms // From here on the lines no longer pair up.
		}
	}
	switch {
	case len(want) > common:
		symptoms = append(symptoms, symptomf(Behaviour, "Does not print %s", excerpt(want[common].text)))
	case len(got) > common:
		symptoms = append(symptoms, symptomf(Behaviour, "Also prints %s", excerpt(got[common].text)))
	case symptoms == nil && !cutShort: // The final line break is all that is left to differ.
		symptoms = append(symptoms, cosmetic)
	}
	return symptoms
}

func bareLines(lines []printed) (list []string) {
	for _, line := range lines {
		list = append(list, line.bare)
	}
	return list
}

// lineSymptom explains two lines that differ. Cases print the errors they catch, so codes and names come first.
func lineSymptom(want, got printed) Symptom {
	if want.bare == got.bare {
		return cosmetic
	}
	wantKind, gotKind := printedError(want.bare), printedError(got.bare)
	if wantKind != gotKind {
		return codePair(wantKind, gotKind)
	}
	wantLabel, wantMessage, _ := strings.Cut(want.text, wantKind)
	gotLabel, gotMessage, _ := strings.Cut(got.text, gotKind)
	if wantKind != "" && bare(wantLabel) == bare(gotLabel) && isSentence(wantMessage) && isSentence(gotMessage) {
		return cosmetic
	}
	if a, b := firstWords(want.text, got.text); wantKind != "" && className.MatchString(a) && className.MatchString(b) {
		return symptomf(Minor, "Names an error %s where Node names it %s", b, a)
	}
	a, b := fromDivergence(want.text, got.text)
	return symptomf(Behaviour, "Prints %s where Node prints %s", excerpt(b), excerpt(a))
}

// firstWords returns the first pair of words that differ.
func firstWords(a, b string) (string, string) {
	first, second := strings.Fields(a), strings.Fields(b)
	for i := range min(len(first), len(second)) {
		if first[i] != second[i] {
			return first[i], second[i]
		}
	}
	return "", ""
}

func printedError(line string) string {
	return cmp.Or(errorCode.FindString(line), errorName.FindString(line))
}

// isSentence tells an error's message from values that were printed after its code.
func isSentence(text string) bool {
	words := 0
	for word := range strings.FieldsSeq(text) {
		isValue := slices.Contains([]string{"true", "false", "null", "undefined"}, word)
		if !isValue && strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz") == "" {
			words++
		}
	}
	return words >= 2
}

// excerptLength is how much of a line a title quotes.
const excerptLength = 60

// fromDivergence drops as much of two lines' common start as would push their first difference out of an excerpt.
func fromDivergence(a, b string) (string, string) {
	first, second := []rune(oneLine(a)), []rune(oneLine(b))
	same := 0
	for same < min(len(first), len(second)) && first[same] == second[same] {
		same++
	}
	if skip := same - excerptLength/2; skip > 0 && max(len(first), len(second)) > excerptLength {
		return "…" + string(first[skip:]), "…" + string(second[skip:])
	}
	return a, b
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func excerpt(text string) string { return "“" + phrase.Clip(oneLine(text), excerptLength) + "”" }

// stderrSymptoms names a warning that only one side gave, and otherwise reads stderr as it would stdout.
func stderrSymptoms(node, subject string) []Symptom {
	want, got := warnings(node), warnings(subject)
	if name, ok := firstAbsent(want, got); ok {
		return []Symptom{symptomf(Minor, "Does not give the warning %s", name)}
	}
	if name, ok := firstAbsent(got, want); ok {
		return []Symptom{symptomf(Minor, "Gives the warning %s, which Node does not", name)}
	}
	if len(want) > 0 && slices.Equal(want, got) && len(split(node)) == len(split(subject)) {
		return []Symptom{cosmetic}
	}
	symptoms := streamSymptoms(node, subject, false)
	for i, symptom := range symptoms {
		if symptom != cosmetic {
			symptoms[i] = Symptom{Minor, symptom.Title + " on stderr"}
		}
	}
	return symptoms
}

func warnings(stderr string) (names []string) {
	for _, match := range warningName.FindAllStringSubmatch(stderr, -1) {
		names = append(names, match[1]+match[2])
	}
	return names
}
