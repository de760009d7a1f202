package errors

import "strings"

// unexpected is the problem that V8 reports by quoting the text, and not by position.
const unexpected = "unexpected"

// jsonScanner finds the first fault of a text. Its methods return the problem, or "", and leave at on it.
type jsonScanner struct {
	text string
	at   int
	open []byte // the closing bracket of each open container
}

// take consumes the next byte if it is one of set.
func (s *jsonScanner) take(set string) bool {
	if s.at < len(s.text) && strings.IndexByte(set, s.text[s.at]) >= 0 {
		s.at++
		return true
	}
	return false
}

func (s *jsonScanner) takeAll(set string) bool {
	start := s.at
	s.at = len(s.text) - len(strings.TrimLeft(s.text[start:], set))
	return s.at > start
}

// next is take after white space.
func (s *jsonScanner) next(set string) bool {
	s.takeAll(" \t\r\n")
	return s.take(set)
}

func (s *jsonScanner) document() string {
	for {
		depth := len(s.open)
		if problem := s.value(); problem != "" {
			return problem
		}
		if len(s.open) > depth {
			continue
		}
		for len(s.open) > 0 && s.next(string(s.open[len(s.open)-1:])) {
			s.open = s.open[:len(s.open)-1]
		}
		comma := len(s.open) > 0 && s.next(",")
		switch {
		case len(s.open) == 0:
			if s.next(""); s.at < len(s.text) {
				return "Unexpected non-whitespace character after JSON"
			}
			return ""
		case s.open[len(s.open)-1] == ']':
			if !comma {
				return "Expected ',' or ']' after array element in JSON"
			}
		case !comma:
			return "Expected ',' or '}' after property value in JSON"
		default:
			if problem := s.key("Expected double-quoted property name in JSON"); problem != "" {
				return problem
			}
		}
	}
}

// value scans a scalar or an empty container, or else opens a container up to its first value.
func (s *jsonScanner) value() string {
	switch {
	case s.next("{"):
		if s.next("}") {
			return ""
		}
		s.open = append(s.open, '}')
		return s.key("Expected property name or '}' in JSON")
	case s.take("["):
		if !s.next("]") {
			s.open = append(s.open, ']')
		}
		return ""
	case s.take(`"`):
		return s.quoted()
	}
	for _, word := range [...]string{"true", "false", "null"} {
		if s.take(word[:1]) {
			return s.word(word[1:])
		}
	}
	return s.number()
}

func (s *jsonScanner) key(otherwise string) string {
	if !s.next(`"`) {
		return otherwise
	}
	if problem := s.quoted(); problem != "" || s.next(":") {
		return problem
	}
	return "Expected ':' after property name in JSON"
}

func (s *jsonScanner) word(rest string) string {
	for _, letter := range rest {
		switch probe := *s; {
		case s.take(string(letter)):
		case probe.take(`"`):
			return "Unexpected string in JSON"
		case probe.take("-" + digits):
			return "Unexpected number in JSON"
		default:
			return unexpected
		}
	}
	return ""
}

const digits = "0123456789"

func (s *jsonScanner) number() string {
	negative := s.take("-")
	switch {
	case s.take("0"):
		if probe := *s; probe.take(digits) {
			return "Unexpected number in JSON"
		}
	case s.takeAll(digits):
	case negative:
		return "No number after minus sign in JSON"
	default:
		return unexpected
	}
	if s.take(".") && !s.takeAll(digits) {
		return "Unterminated fractional number in JSON"
	}
	if s.take("eE") {
		if s.take("+-"); !s.takeAll(digits) {
			return "Exponent part is missing a number in JSON"
		}
	}
	return ""
}

func (s *jsonScanner) quoted() string {
	for !s.take(`"`) {
		switch {
		case s.at == len(s.text):
			return "Unterminated string in JSON"
		case s.text[s.at] < ' ':
			return "Bad control character in string literal in JSON"
		case !s.take(`\`):
			s.at++
		case s.take("u"):
			for range 4 {
				if !s.take(digits + "abcdefABCDEF") {
					return "Bad Unicode escape in JSON"
				}
			}
		case s.at == len(s.text) || s.text[s.at:] >= "\u0100":
			return unexpected
		case !s.take(`"\/bfnrt`):
			return "Bad escaped character in JSON"
		}
	}
	return ""
}
