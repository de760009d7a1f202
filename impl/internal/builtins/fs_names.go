package builtins

import (
	"strings"
	"unicode/utf8"
)

// A file's name is bytes, and reaches JavaScript as a string. Each byte that is no part of a UTF-8 character travels as
// a NUL, which no name holds, and the Latin-1 character of that value. internal/fs/arguments.js has the other end.

func escapeName(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	var escaped strings.Builder
	for name != "" {
		c, size := utf8.DecodeRuneInString(name)
		if c == utf8.RuneError && size == 1 {
			escaped.WriteByte(0)
			c = rune(name[0])
		}
		escaped.WriteRune(c)
		name = name[size:]
	}
	return escaped.String()
}

func unescapeName(escaped string) string {
	name, rest, found := strings.Cut(escaped, "\x00")
	if !found {
		return name
	}
	c, size := utf8.DecodeRuneInString(rest)
	return name + string([]byte{byte(c)}) + unescapeName(rest[size:])
}
