// Package chatter knows the lines in which a runtime talks of itself, on which no two correct runtimes need agree.
// It knows only their shape. Whether such a line is the runtime's or the program's is for the probe to observe.
package chatter

import (
	"regexp"
	"slices"
	"strings"
)

// Root is what the staged folder is called in an observation.
const Root = "/case"

// The kinds of line. docs/comparisons.md lists them.
const (
	Frame  = "internal-frames"
	Elided = "elided-frames"
	Hint   = "trace-hint"
	Footer = "version-footer"
)

// internalLocation matches where a frame is when it is not in user code: in Node from 16, in 10 to 14, in 8, in
// deno, and in the engine.
const internalLocation = `(?:node:[^\s()]+|internal/[^\s()]+|` +
	`(?:module|bootstrap_node|vm|fs|events|timers|path|util|assert|url|child_process)\.js:\d+:\d+|` +
	`\[(?:eval|stdin)\]-wrapper:\d+:\d+|ext:[^\s()]+|<anonymous>|native(?::\d+:\d+)?|unknown|index \d+)`

// In each shape, the first group is the line. The second is what follows the last frame of an inspected error, such
// as a brace, and moves up to the line before.
var shapes = []struct {
	kind    string
	pattern *regexp.Regexp
}{
	{Frame, regexp.MustCompile(
		`(?m)\n {4,}(at (?:.* \(` + internalLocation + `\)|(?:async )?` + internalLocation + `))( \{|,|"|)$`)},
	{Elided, regexp.MustCompile(`(?m)\n {4,}(\.\.\. \d+ lines matching cause stack trace \.\.\.)()$`)},
	{Hint, regexp.MustCompile(
		"(?m)^(\\(Use `.* --trace-[a-z]+ \\.\\.\\.` to show where the (?:warning was created|exception was thrown)\\))()\n")},
	{Footer, regexp.MustCompile(`(?m)^\n?((?:Node\.js|Bun) v\d+\.\d+\.\d[\w.+-]*(?: \([\w ]+\))?)()\n`)},
}

// Line is a line that has the shape of chatter. Its Text is without indentation.
type Line struct{ Kind, Text string }

// Find returns the lines of text that Strip would remove.
func Find(text string) (lines []Line) {
	for _, shape := range shapes {
		for _, match := range shape.pattern.FindAllStringSubmatch(text, -1) {
			lines = append(lines, Line{shape.kind, match[1]})
		}
	}
	return lines
}

// Strip removes the chatter from text, except for the lines in own, which is sorted.
func Strip(text string, own []string) string {
	for _, shape := range shapes {
		var kept strings.Builder
		from := 0
		for _, at := range shape.pattern.FindAllStringSubmatchIndex(text, -1) {
			if _, isOwn := slices.BinarySearch(own, text[at[2]:at[3]]); !isOwn {
				kept.WriteString(text[from:at[0]] + text[at[4]:at[5]])
				from = at[1]
			}
		}
		text = kept.String() + text[from:]
	}
	return text
}

var userFrame = regexp.MustCompile(`(?m)^ {1,6}at (?:.*?[ (])?(?:file://)?` + Root + `/(.+?:\d+)(?::\d+)?`)

// UserFrame returns the file and line of the first of the frames that lies inside the case, or "".
func UserFrame(frames string) string {
	if match := userFrame.FindStringSubmatch(frames); match != nil {
		return match[1]
	}
	return ""
}
