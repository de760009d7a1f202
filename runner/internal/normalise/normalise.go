// Package normalise removes from a runtime's output what no two correct runtimes need agree on, and takes an
// uncaught error apart. What belongs to the machine is already gone: package oracle sees to that.
package normalise

import "regexp"

// Rule is one named rewrite. docs/running.md lists them all.
type Rule struct {
	Name    string
	pattern *regexp.Regexp
	with    string
}

// Apply returns text with the rule applied.
func (r Rule) Apply(text string) string { return r.pattern.ReplaceAllString(text, r.with) }

// internalLocation matches where a frame is when it is not in user code: in Node from 16, in 10 to 14, in 8, in
// deno, and in the engine.
const internalLocation = `(?:node:[^\s()]+|internal/[^\s()]+|` +
	`(?:module|bootstrap_node|vm|fs|events|timers|path|util|assert|url|child_process)\.js:\d+:\d+|` +
	`\[(?:eval|stdin)\]-wrapper:\d+:\d+|ext:[^\s()]+|<anonymous>|native(?::\d+:\d+)?|unknown|index \d+)`

// Rules apply to both streams, in this order.
var Rules = []Rule{
	// What follows the last frame of an inspected error, a brace or a comma, moves up to the line before.
	{"internal-frames", regexp.MustCompile(
		`(?m)\n +at (?:.* \(` + internalLocation + `\)|(?:async )?` + internalLocation + `)( \{|,)?$`), "$1"},
	{"elided-frames", regexp.MustCompile(`\n +\.\.\. \d+ lines matching cause stack trace \.\.\.`), ""},
	{"trace-hint", regexp.MustCompile("(?m)^\\(Use `.* --trace-[a-z]+ \\.\\.\\.` to show where .*\\)\n"), ""},
	{"version-footer", footer, ""},
}

var footer = regexp.MustCompile(`(?m)^\n?(?:Node\.js|Bun) v\d+\.\d+\.\d+.*\n`)

// Text applies every rule.
func Text(text string) string {
	for _, rule := range Rules {
		text = rule.Apply(text)
	}
	return text
}
