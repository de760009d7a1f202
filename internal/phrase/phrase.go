// Package phrase holds the pieces of wording that symptoms, errors and reports share.
package phrase

import "strings"

// Join is strings.Join for any type of string.
func Join[S ~string](words []S, separator string) string {
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = string(word)
	}
	return strings.Join(plain, separator)
}

// Clip shortens text to at most limit characters and an ellipsis.
func Clip(text string, limit int) string {
	for at := range text {
		if limit--; limit < 0 {
			return text[:at] + "…"
		}
	}
	return text
}
