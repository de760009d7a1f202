package builtins

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

// sourceMapBinding decodes mappings, and connects source maps to stack traces.
func sourceMapBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"mapStacks":  r.Engine.Errors.MapStacks,
		"loadedText": r.Engine.Errors.MappedText,
		// index takes [mappings, line, column] for each section, and gives a function that finds a segment.
		"index": func(sections [][]goja.Value) func(line, column int) any {
			var segments []segment
			for i, s := range sections {
				segments = decodeMappings(segments, s[0].String(), i, int(s[1].ToInteger()), int(s[2].ToInteger()))
			}
			slices.SortStableFunc(segments, func(a, b segment) int { return a.compare(b.line, b.column) })
			return func(line, column int) any {
				i := sort.Search(len(segments), func(i int) bool { return segments[i].compare(line, column) > 0 })
				if i == 0 {
					return nil
				}
				s := segments[i-1]
				return r.Value([]any{s.section, s.line, s.column, s.source, s.sourceLine, s.sourceColumn, s.name})
			}
		},
	}
}

// segment maps a generated position to an original one. The source and name are indexes, or -1 if it has none.
// Existing decoders do not tell which segment they found, which SourceMap's findEntry has to.
type segment struct {
	section, line, column                  int
	source, sourceLine, sourceColumn, name int
}

func (s segment) compare(line, column int) int { return cmp.Or(s.line-line, s.column-column) }

// decodeMappings appends the segments of a section that starts at a line and column.
func decodeMappings(segments []segment, mappings string, section, line, column int) []segment {
	var state [5]int // each field of a segment is relative to its last value
	for text := range strings.SplitSeq(mappings, ";") {
		state[0], column = column, 0
		for fields := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
			count := 0
			for ; fields != "" && count < len(state); count++ {
				var delta int
				delta, fields = decodeVLQ(fields)
				state[count] += delta
			}
			s := segment{section, line, state[0], state[1], state[2], state[3], state[4]}
			if count < 4 {
				s.source = -1
			}
			if count < 5 {
				s.name = -1
			}
			segments = append(segments, s)
		}
		line++
	}
	return segments
}

// decodeVLQ reads one number: base 64 digits of five bits and a continuation bit, with the sign lowest.
func decodeVLQ(text string) (value int, rest string) {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	for shift, more := 0, true; more && text != ""; shift, text = shift+5, text[1:] {
		digit := max(0, strings.IndexByte(digits, text[0]))
		value, more = value|digit&31<<shift, digit&32 != 0
	}
	if value&1 != 0 {
		return -(value >> 1), text
	}
	return value >> 1, text
}
