package reports

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// This file is the one place where users' text is kept from taking effect in a terminal or in Markdown.

var (
	invisible = regexp.MustCompile(`[^\n\t\PC]|[^ \PZ]`)
	backticks = regexp.MustCompile("`+")
	// active matches a run of words that Markdown or GitHub could take for markup, a link, a mention or a reference.
	active = regexp.MustCompile(activeWord + `( ` + activeWord + `)*|^(-|\d+[.)])(\s|$)`)
)

const activeWord = `\S*([^\pL\pN\s.,:;()'"“”/?%-]|://|www\.)\S*`

// count words a number of things whose plural ends in "s".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// printable spells out the characters that could take over a terminal, or hide in a diff. Line breaks and tabs stay.
func printable(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !strconv.IsPrint(r) }) {
		return text // Most text, and far quicker to tell.
	}
	return invisible.ReplaceAllStringFunc(text, spell)
}

func spell(text string) string { return strings.Trim(strconv.QuoteToASCII(text), `"`) }

// oneLine is printable for a place that holds no line break. Spaces stay, since they may be what differs.
func oneLine(text string) string {
	return printable(strings.NewReplacer("\r\n", " ", "\n", " ", "\t", `\t`).Replace(text))
}

// fence returns a run of at least the given backticks that text does not hold.
func fence(least, text string) string {
	for _, run := range backticks.FindAllString(text, -1) {
		least = max(least, run+"`")
	}
	return least
}

// code returns text as a Markdown code span, in which no markup, link or mention takes effect.
func code(text string) string {
	text = oneLine(text)
	ticks := fence("`", text)
	if ticks != "`" || text == "" || strings.TrimSpace(text) != text {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

// prose returns text as one line of Markdown, with whatever could be markup in code spans.
func prose(text string) string { return active.ReplaceAllStringFunc(oneLine(text), code) }

// tableCell keeps Markdown inside one cell. A table is split at each bar before its code spans are read.
func tableCell(markdown string) string { return strings.ReplaceAll(markdown, "|", `\|`) }
