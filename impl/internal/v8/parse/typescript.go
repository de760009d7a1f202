// Package parse turns TypeScript into JavaScript by overwriting its types with white space, as Node's
// module.stripTypeScriptTypes does. Every remaining token keeps its line and column, so no source map is needed.
//
// The parser builds no tree. It checks the grammar and a few early errors, and leaves the others to whatever
// parses the result.
package parse

import (
	"strings"
	"unicode/utf8"
)

// Options holds what differs between Node's releases.
type Options struct {
	// RefuseRegrouping refuses an assertion without which operators would group differently: a + b as T * c.
	RefuseRegrouping bool
}

// Strip returns source without its types or a byte order mark. A failure is an *StripError.
func Strip(source string, options Options) (string, error) {
	p := &parser{source: source, options: options, failed: map[guess]bool{}}
	if err := p.catch(p.program); err != nil {
		return "", err
	}
	if p.refusal != nil {
		return "", p.refusal
	}
	return strings.TrimPrefix(apply(source, p.edits), "\ufeff"), nil
}

// edit blanks source[start:end] or, if put is set, writes that byte over the character at start.
type edit struct {
	start, end int
	put        byte
}

// blanks gives, for each length in UTF-8, white space that is as long in both UTF-8 and UTF-16.
var blanks = [...]string{1: " ", 2: "\u00a0", 3: "\u2002", 4: " \ufeff"}

func apply(source string, edits []edit) string {
	out := []byte(source)
	for _, e := range edits {
		for i := e.start; i < e.end; {
			r, size := utf8.DecodeRuneInString(source[i:])
			if !isSpace(r) && !isNewline(r) {
				copy(out[i:], blanks[size])
			}
			i += size
		}
	}
	// Punctuation goes in last, since it may stand inside a later blank.
	for _, e := range edits {
		if e.put != 0 {
			_, size := utf8.DecodeRuneInString(source[e.start:])
			copy(out[e.start:e.start+size], string(e.put)+"   ")
		}
	}
	return string(out)
}

// StripError says why a source could not be stripped.
type StripError struct {
	Message string
	// Unsupported marks valid TypeScript that would need code generated for it, such as an enum.
	Unsupported bool
	// Start and End are byte offsets in the source.
	Start, End int
}

func (e *StripError) Error() string { return e.Message }

// Excerpt gives the error's line number, and its lines of source, marked, with one more on either side.
func (e *StripError) Excerpt(source string) (line int, text string) {
	expand := strings.NewReplacer("\t", "    ", "\r", "").Replace
	first := strings.Count(source[:e.Start], "\n")
	last := first + strings.Count(source[e.Start:e.End], "\n")
	lines := strings.Split(source, "\n")
	var out []string
	for i := max(first-1, 0); i <= last+1 && i < len(lines); i++ {
		margin := ""
		if first != last {
			margin = "    "
			if i == first || i == last {
				margin = "  > "
			}
		}
		out = append(out, margin+expand(lines[i]))
		if i == first && first == last && e.End > e.Start {
			before := source[strings.LastIndexByte(source[:e.Start], '\n')+1 : e.Start]
			out = append(out, strings.Repeat(" ", utf8.RuneCountInString(expand(before)))+
				strings.Repeat("^", utf8.RuneCountInString(expand(source[e.Start:e.End]))))
		}
	}
	return first + 1, strings.TrimRight(strings.Join(out, "\n"), " \n")
}
