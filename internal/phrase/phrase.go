// Package phrase makes the pieces that every report is worded from, and keeps users' text from taking effect in a
// terminal or in Markdown. Layout is left to the reports.
package phrase

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Count words a number of things whose plural ends in "s".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Join is strings.Join for any type of string.
func Join[S ~string](words []S, separator string) string {
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = string(word)
	}
	return strings.Join(plain, separator)
}

var (
	invisible = regexp.MustCompile(`[^\n\t\PC]`)
	backticks = regexp.MustCompile("`+")
)

// Printable spells out the characters that could take over a terminal, or hide in a diff. Line breaks and tabs stay.
func Printable(text string) string {
	return invisible.ReplaceAllStringFunc(text, func(c string) string { return strings.Trim(strconv.Quote(c), `"`) })
}

// CodeSpan returns one line of text as a Markdown code span, in which no markup, link or mention takes effect.
func CodeSpan(line string) string {
	fence := "`"
	for _, run := range backticks.FindAllString(line, -1) {
		fence = max(fence, run+"`")
	}
	if fence != "`" || strings.TrimSpace(line) == "" {
		line = " " + line + " "
	}
	return fence + line + fence
}

// TableCell keeps Markdown inside one cell. A table is split at each bar before its code spans are read.
func TableCell(markdown string) string { return strings.ReplaceAll(markdown, "|", `\|`) }

// Clip shortens text to at most limit characters and an ellipsis.
func Clip(text string, limit int) string {
	for at := range text {
		if limit--; limit < 0 {
			return text[:at] + "…"
		}
	}
	return text
}
