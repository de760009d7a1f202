package runner

import (
	"regexp"
	"slices"
	"strings"
)

// This file tells a runtime's own choices in printed text, its layout of values and its wording of errors, from the
// values themselves. Only text is there to go by, so every doubt counts as a difference in value.

// printed is one printed line, or several that hold one value or one error.
type printed struct {
	text string
	// bare is the text less its layout, and words is bare split at the spaces outside brackets.
	bare  string
	words []string
}

var (
	// Runtimes label a namespace, a collection's size, a hole in an array and a cycle in their own ways.
	labels = regexp.MustCompile(`\[(Module): null prototype\]|(Map|Set|Array)\(\d+\)|<?(?:1 )?(empty item)\b>?|` +
		`<?(\d+)(?: x)? empty items>?|<ref \*\d+> |(\[Circular) \*\d+|(\[Function) \(anonymous\)`)
	// Of a stack, only the file and line of the top frame are not a matter of style.
	frames = regexp.MustCompile(`\n +at (?:.*\()?(?:file://)?(\S+:\d+):\d+\)?(?:\n +at .*:\d+:\d+\)?)*`)
	// trailer matches the lines with which Node goes on after an error's message.
	trailer = regexp.MustCompile(`^(?:Require stack:|- /|Did you mean |Instead |\s+at .*:\d+:\d+)`)
	// A piece of a value is a string, a separator with the space around it, or any other character.
	piece = regexp.MustCompile(`^(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|` + "`[^`\n]*`" +
		`|,?\s*[\]}]|\s*(?:[,:]|=>)\s*|[\[{]\s*|\w+(?:'\w+)?|(?s:.))`)
	unescaped = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\"`, `"`)
)

// splitPrinted cuts a stream into lines, and joins those that go on with a value or an error to the line before.
func splitPrinted(stream string) (lines []printed) {
	start, end, depth := 0, 0, 0
	for line := range strings.Lines(stream) {
		continues := depth > 0 && strings.ContainsRune(" ]}", rune(line[0])) || trailer.MatchString(line)
		if end > start && !continues {
			lines, start, depth = append(lines, readPrinted(stream[start:end])), end, 0
		}
		end += len(line)
		depth += strings.Count(line, "[") + strings.Count(line, "{") - strings.Count(line, "]") - strings.Count(line, "}")
	}
	if end > start {
		lines = append(lines, readPrinted(stream[start:end]))
	}
	return lines
}

// readPrinted takes the layout out of what stands in brackets. Text outside them is the program's, and stays.
func readPrinted(text string) printed {
	p := printed{text: strings.TrimSuffix(text, "\n")}
	rest := labels.ReplaceAllString(frames.ReplaceAllString(p.text, " at:$1"), "$1$2$3$4$5$6")
	var bare strings.Builder
	for depth, start := 0, 0; rest != ""; {
		next := rest[:1]
		if depth > 0 || next == "[" || next == "{" {
			next = piece.FindString(rest)
		}
		rest = rest[len(next):]
		switch trimmed := strings.TrimSpace(next); {
		case len(next) > 1 && strings.ContainsRune("'\"`", rune(next[0])):
			bare.WriteString("'" + unescaped.Replace(next[1:len(next)-1]) + "'")
		case trimmed == "[" || trimmed == "{":
			depth++
			bare.WriteString(trimmed)
		case depth > 0 && strings.ContainsAny(next, "]}"):
			depth--
			bare.WriteString(next[len(next)-1:])
		case depth > 0 && trimmed != "":
			bare.WriteString(strings.Replace(trimmed, "=>", ":", 1))
		default:
			bare.WriteString(next)
		}
		if depth == 0 && strings.TrimSpace(next) == "" || rest == "" {
			if word := strings.TrimSpace(bare.String()[start:]); word != "" {
				p.words = append(p.words, word)
			}
			start = bare.Len()
		}
	}
	p.bare = bare.String()
	return p
}

var (
	errorCode = regexp.MustCompile(
		`\b(?:ERR_[A-Z0-9_]+|MODULE_NOT_FOUND|E(?:NO[A-Z]{3,5}|ISDIR|ACCES|LOOP|EXIST|INVAL|PERM|BADF))\b`)
	errorName = regexp.MustCompile(`\b(?:[A-Z][A-Za-z]+Error|[A-Za-z]*Warning)\b`)
	// complaint matches a word by which an error's message is known where no name or code stands before it.
	complaint = regexp.MustCompile(`(?i)^(?:cannot|can't|could|unable|invalid|unexpected|unknown|not|no|must)$`)
	plainWord = regexp.MustCompile(`^[A-Za-z']+[.,:]?$`)
	// literal matches a printed value that is no part of a sentence.
	literal = regexp.MustCompile(`^(?s)(?:true|false|null|undefined|NaN|-?\d[\d.]*n?|[A-Z][A-Z0-9]*_\w+|E[A-Z]{3,}|` +
		`\w*Error|at:.*|[\[{].*[\]}]):?$`)
	filePath = regexp.MustCompile(`^(?:file://)?/`)
	// quoted matches what a message says about the matter in hand.
	quoted = regexp.MustCompile(`\B'[^']*'|"[^"]*"|\S*/\S*|\d+|\b(?:true|false|null|undefined)\b`)
)

// printedError returns the code of an error that a line tells of, or else its class.
func printedError(line string) string {
	if code := errorCode.FindString(line); code != "" {
		return code
	}
	return errorName.FindString(line)
}

// source is all the text of a case. What stands in it is the program's own choice of words.
type source string

func (s source) has(text string) bool { return strings.Contains(string(s), text) }

// reworded reports whether two lines tell of the same error, with the same values around it, in other words.
func (s source) reworded(a, b printed) bool {
	aroundA, messageA := s.message(a.words)
	aroundB, messageB := s.message(b.words)
	return slices.Equal(aroundA, aroundB) && s.paraphrase(messageA, messageB)
}

// message finds an error's message in a line, and returns it apart from the words around it.
func (s source) message(words []string) (around, message []string) {
	start := slices.IndexFunc(words, func(word string) bool { return printedError(word) != "" }) + 1
	if start == 0 || start == len(words) {
		if !s.has(".message") || s.has("Error(") || !slices.ContainsFunc(words, complaint.MatchString) {
			return words, nil
		}
		start = slices.IndexFunc(words, func(w string) bool { return complaint.MatchString(w) || w[0] >= 'A' && w[0] <= 'Z' })
	} else if !errorCode.MatchString(strings.Join(words, " ")) && s.has("new "+printedError(words[start-1])+"(") {
		return words, nil
	}
	isValue := func(word string) bool { return literal.MatchString(word) || s.has("'"+word+"'") || s.has(`"`+word+`"`) }
	end := len(words)
	for start+1 < end && (isValue(words[start]) || filePath.MatchString(words[start])) && words[start+1] != "is" {
		start++
	}
	for end > start+1 && isValue(words[end-1]) && words[end-2] != "position" {
		end--
	}
	return slices.Concat(words[:start], []string{""}, words[end:]), words[start:end]
}

// paraphrase reports whether two messages are a runtime's sentences, and differ in more than what they quote.
func (s source) paraphrase(a, b []string) bool {
	first, second := strings.Join(a, " "), strings.Join(b, " ")
	if !isSentence(a) || !isSentence(b) || s.has(first) || s.has(second) {
		return false
	}
	if strings.ReplaceAll(first, `"`, "'") == strings.ReplaceAll(second, `"`, "'") {
		return true
	}
	// A last word that is alone in differing, or is another path, may be a value that was printed after the message.
	lastA, lastB := a[len(a)-1], b[len(b)-1]
	if strings.TrimSuffix(lastA, ".") != strings.TrimSuffix(lastB, ".") &&
		(slices.Equal(a[:len(a)-1], b[:len(b)-1]) || filePath.MatchString(lastA) && filePath.MatchString(lastB)) {
		return false
	}
	return !sameButQuoted(first, second)
}

func sameButQuoted(a, b string) bool {
	return quoted.ReplaceAllString(a, "") == quoted.ReplaceAllString(b, "")
}

func isSentence(words []string) bool {
	plain := 0
	for _, word := range words {
		if plainWord.MatchString(word) && !literal.MatchString(word) {
			plain++
		}
	}
	return plain >= 2
}
