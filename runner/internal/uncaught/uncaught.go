// Package uncaught reads an uncaught error back out of a runtime's report. It is a guess from the look of text, and
// so only for observations that lack the thrown value.
package uncaught

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/chatter"
	"github.com/nodediff/nodediff/oracle"
)

var (
	// Node shows where the throw was: a file and line, the source, and carets unless there is nothing to point at.
	place     = regexp.MustCompile(`(?m)^\S.*:\d+$`)
	excerpt   = regexp.MustCompile(`^\n(?:(?:.*\n){1,8}?[ \t]*\^+[ \t]*\n\n?|.*\n[ \t]*\n\n?)`)
	headline  = regexp.MustCompile(`(?s)^([\w$.]+(?: \[[\w$]*[a-z][\w$]*\])?)(?: \[([^\]\s]+)\])?(?:: (.*))?$`)
	errorLine = regexp.MustCompile(`(?m)^\[?[\w$]*(?:Error|Exception)(?: \[\w+\])?(?::|$)`)
	frameLine = regexp.MustCompile(`(?m)^ +at .*`)
	footer    = regexp.MustCompile(`(?m)^\n?(?:Node\.js|Bun) v\d+\.\d+\.\d+.*\n`)
	stackless = regexp.MustCompile(`(?s)^\[(.*?)\](?: \{.*\})?$`)
	codeField = regexp.MustCompile(`(?m)(?:^ {1,2}|\] \{ )code: ['"](.*?)['"]`)
	// A plain stack trace runs to the end of the stream.
	plainTrace = regexp.MustCompile(`(?s)\n +at [^\n]*[^{\n]\n*$`)
)

// Split separates what a failed program wrote to stderr from the report of its uncaught error, if there is one.
func Split(stderr string) (written string, thrown *oracle.Thrown) {
	for _, dialect := range []func(string) (string, *oracle.Thrown){splitBun, splitNode, splitDeno} {
		if written, thrown = dialect(stderr); thrown != nil {
			return written, thrown
		}
	}
	return stderr, nil
}

// splitNode reads Node's report, and the plain stack trace that simpler runtimes print instead.
func splitNode(stderr string) (string, *oracle.Thrown) {
	text := stderr
	footers := footer.FindAllStringIndex(stderr, -1)
	signed := len(footers) > 0 && footers[len(footers)-1][1] == len(stderr)
	if signed {
		text = stderr[:footers[len(footers)-1][0]]
	}
	if written, location, report := cutExcerpt(text); report != "" {
		thrown := parse(report)
		// A syntax error in the entry has no frame of its own.
		if _, file, ok := strings.Cut(location, oracle.Root+"/"); ok && thrown.Name == "SyntaxError" {
			thrown.Frame = cmp.Or(thrown.Frame, file)
		}
		return written, thrown
	}
	if starts := errorLine.FindAllStringIndex(text, -1); starts != nil && (signed || plainTrace.MatchString(text)) {
		start := starts[len(starts)-1][0]
		return text[:start], parse(text[start:])
	}
	return stderr, nil
}

// cutExcerpt cuts text around the source excerpt that opens the final report. The report is empty if there is none.
func cutExcerpt(text string) (written, location, report string) {
	written, location, report = cutLastExcerpt(text)
	// An error that brings an excerpt of its own may follow one of the place where it was thrown.
	for report != "" {
		before, _, rest := cutLastExcerpt(written + "\x00")
		if rest != "\x00" {
			break
		}
		written = before
	}
	return written, location, report
}

func cutLastExcerpt(text string) (written, location, report string) {
	for _, at := range slices.Backward(place.FindAllStringIndex(text, -1)) {
		written, location = text[:at[0]], text[at[0]:at[1]]
		source := excerpt.FindString(text[at[1]:])
		report = text[at[1]+len(source):]
		if source == "" || strings.TrimSpace(report) == "" || strings.HasPrefix(location, "Warning: ") ||
			errorLine.MatchString(location) {
			continue
		}
		for _, start := range []string{"file://" + oracle.Root + "/", oracle.Root + "/", "node:"} {
			if unfinished, _, ok := strings.Cut(location, start); ok {
				written += unfinished // A line that the program left unfinished is its own.
				break
			}
		}
		if written == "\n" || strings.HasSuffix(written, "\n\n") { // Node puts a blank line before some reports.
			written = written[:len(written)-1]
		}
		return written, location, report
	}
	return text, "", ""
}

// parse reads an error as util.inspect prints it: a headline, frames, and then properties.
func parse(report string) *oracle.Thrown {
	head, rest := report, ""
	if at := frameLine.FindStringIndex(report); at != nil {
		head, rest = report[:at[0]], report[at[0]:]
	}
	head = strings.Trim(chatter.Strip(head, nil), "\n")
	isError := rest != ""
	if at := errorLine.FindStringIndex(head); at != nil && isError && !headline.MatchString(head) {
		head = head[at[0]:] // What comes before is a parser's remark on the excerpt.
	}
	if match := stackless.FindStringSubmatch(head); match != nil && errorLine.MatchString(head) && !isError {
		head, rest, isError = match[1], head, true
	}
	thrown := &oracle.Thrown{Message: head, Code: group(codeField, rest)}
	if match := headline.FindStringSubmatch(head); match != nil && (isError || errorLine.MatchString(head)) {
		thrown.Name, thrown.Code, thrown.Message = match[1], cmp.Or(thrown.Code, match[2]), match[3]
	}
	ownFrames, _, _ := strings.Cut(rest, " {\n") // A cause, among the properties, has frames of its own.
	thrown.Frame = chatter.UserFrame(ownFrames)
	return thrown
}

// group returns the first group of the first match, or "".
func group(pattern *regexp.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}
