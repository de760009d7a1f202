// Package text does the string and byte work of the built-in modules, which would be too slow in interpreted
// JavaScript: quoting, terminal width and Buffer's encodings. It knows nothing of goja.
//
// JavaScript strings may hold lone surrogates, so where those matter a string is a slice of UTF-16 units.
package text

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf16"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Quote writes a string literal as util.inspect does, with the first kind of quote that needs no escaping.
func Quote(units []uint16) string {
	quote := '\''
	if slices.Contains(units, '\'') {
		if !slices.Contains(units, '"') {
			quote = '"'
		} else if !slices.Contains(units, '`') && !strings.Contains(string(utf16.Decode(units)), "${") {
			quote = '`'
		}
	}
	return string(quote) + Escape(units, quote) + string(quote)
}

// Escape spells out quote, backslashes, control characters and lone surrogates.
func Escape(units []uint16, quote rune) string {
	const controls, letters = "\b\t\n\f\r", "btnfr"
	var out strings.Builder
	for i := 0; i < len(units); i++ {
		r := rune(units[i])
		if i+1 < len(units) {
			if pair := utf16.DecodeRune(r, rune(units[i+1])); pair != unicode.ReplacementChar {
				r = pair
				i++
			}
		}
		switch {
		case r == quote, r == '\\':
			out.WriteByte('\\')
			out.WriteRune(r)
		case utf16.IsSurrogate(r):
			fmt.Fprintf(&out, `\u%x`, r)
		case !unicode.IsControl(r):
			out.WriteRune(r)
		case strings.ContainsRune(controls, r):
			out.WriteByte('\\')
			out.WriteByte(letters[strings.IndexRune(controls, r)])
		default:
			fmt.Fprintf(&out, `\x%02X`, r)
		}
	}
	return out.String()
}

// IsPlainKey reports whether util.inspect shows a property name without quotes.
func IsPlainKey(key string) bool {
	for i, c := range []byte(key) {
		if c != '_' && (c|0x20 < 'a' || c|0x20 > 'z') && (i == 0 || c < '0' || c > '9') {
			return false
		}
	}
	return key != ""
}

// escapes matches, after ECMA-48, a command string, a control sequence, or a short escape sequence.
var escapes = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\x1b\][^\x07\x1b\x{9c}]*(?:\x07|\x1b\\|\x{9c})` +
		`|(?:\x1b\[|\x{9b})[0-?]*[ -/]*[@-~]` +
		`|\x1b[ -/]*[0-Z^-~]`)
})

// StripEscapes removes a terminal's escape sequences.
func StripEscapes(s string) string {
	if !strings.ContainsAny(s, "\x1b\u009b") {
		return s
	}
	return escapes().ReplaceAllLiteralString(s, "")
}

// Width counts the columns that s takes in a terminal. Escape sequences take none.
func Width(s string) int {
	columns := 0
	for _, r := range norm.NFC.String(StripEscapes(s)) {
		switch kind := width.LookupRune(r).Kind(); {
		case r != '\u00ad' && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Me, unicode.Mn):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

// Graphemes gives the length, in UTF-16 units, of each user-perceived character of s.
func Graphemes(s string) []int {
	var lengths []int
	for clusters := graphemes.FromString(s); clusters.Next(); {
		lengths = append(lengths, len(utf16.Encode([]rune(clusters.Value()))))
	}
	return lengths
}
