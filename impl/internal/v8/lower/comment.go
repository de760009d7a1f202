package lower

import "strings"

// MagicComment gives the value of the last comment of the form "//# key=value", or "".
func MagicComment(text, key string) (value string) {
	marker := " " + key + "="
	if !strings.Contains(text, marker) {
		return ""
	}
	// Only what lies between tokens counts, because a string or template may hold the same characters.
	for s, from := scan(text, 0), 0; ; s.next() {
		for line := range strings.Lines(text[from:s.start]) {
			lead, rest, found := strings.Cut(strings.TrimSpace(line), marker)
			if fields := strings.Fields(rest); found && (lead == "//#" || lead == "//@") && len(fields) == 1 {
				value = fields[0]
			}
		}
		if from = s.end(); s.kind == endToken {
			return value
		}
	}
}
