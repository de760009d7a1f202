package lower

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken    tokenKind = iota
	wordToken             // an identifier or keyword
	memberToken           // a word after a dot, or a private name
	stringToken
	valueToken // a number, a regular expression, or a template up to its closing quote
	punctToken // including a template up to "${"
)

type lexeme struct {
	text    string
	start   int
	depth   int // the brackets around the token; a bracket does not count itself
	kind    tokenKind
	newline bool // a line break comes before it
}

func (t lexeme) end() int { return t.start + len(t.text) }

// bracket says what an open bracket belongs to, which decides how the text after its partner reads.
type bracket uint8

const (
	operandBracket   bracket = iota // a slash after it divides
	statementBracket                // a block or the head of a statement: a slash after it starts a regular expression
	templateBracket
)

// scanner splits source into tokens without parsing it. It never fails and never copies, because it runs ahead of
// goja's parser on every module, and leaves malformed text for that parser to report. A copy of a scanner can look
// ahead without disturbing the original.
type scanner struct {
	lexeme
	src  string
	open *nesting
	// operand is set when the token ends an expression, and head when a parenthesis after it starts a condition.
	operand, head bool
	// shallow holds the first levels of nesting, so that a scan allocates next to nothing.
	shallow [64]bracket
}

// nesting is one level beyond scanner.shallow. Levels are immutable, so copies of a scanner can share them.
type nesting struct {
	bracket
	outer *nesting
}

// scan returns a scanner that stands on the first token at or after offset.
func scan(src string, offset int) scanner {
	s := scanner{src: src, lexeme: lexeme{start: offset}}
	if offset == 0 && strings.HasPrefix(src, "#!") {
		s.start = lineEnd(src, 0)
	}
	s.next()
	return s
}

// peek returns the token after the current one.
func (s *scanner) peek() lexeme {
	ahead := *s
	ahead.next()
	return ahead.lexeme
}

func (s *scanner) next() {
	previous := s.text
	if s.kind == punctToken {
		s.enter()
	}
	s.skipSpace()
	end, wasHead := s.start+1, s.head
	s.head = false
	switch c := s.at(s.start); {
	case s.start == len(s.src):
		s.kind, end = endToken, s.start
	case isDigit(c) || c == '.' && isDigit(s.at(end)):
		s.kind, end = valueToken, s.numberEnd()
	case isWordByte(c) || c == '#':
		s.word(previous, wasHead)
		return
	case c == '"' || c == '\'':
		s.kind, end = stringToken, s.stringEnd(c)
	case c == '/' && !s.operand:
		s.kind, end = valueToken, s.regexpEnd()
	case c == '`':
		s.kind, end = s.templateEnd()
	default:
		s.punctuator(previous, wasHead)
		return
	}
	s.text, s.operand = s.src[s.start:end], s.kind != punctToken
}

func (s *scanner) word(previous string, wasHead bool) {
	s.text = s.src[s.start:s.wordEnd(s.start)]
	s.kind, s.operand = wordToken, true
	if previous == "." || previous == "?." || s.text[0] == '#' {
		s.kind = memberToken
		return
	}
	switch s.text {
	case "if", "for", "while", "with":
		s.head = true
	case "await":
		s.head, s.operand = wasHead, false
	case "of":
		s.operand = previous == "" || !isWordByte(previous[0]) && previous != "]" && previous != "}"
	case "case", "default", "delete", "do", "else", "extends", "in", "instanceof", "new", "return", "throw",
		"typeof", "void", "yield":
		s.operand = false
	}
}

func (s *scanner) punctuator(previous string, wasHead bool) {
	rest, size, wasOperand := s.src[s.start:], 1, s.operand
	s.kind, s.operand = punctToken, false
	switch c := rest[0]; c {
	case '(':
		s.head = wasHead
	case '{':
		s.head = wasOperand || startsStatement(previous)
	case ')', ']', '}':
		closed := s.leave()
		s.operand = closed == operandBracket
		if closed == templateBracket {
			var end int
			s.kind, end = s.templateEnd()
			size, s.operand = end-s.start, s.kind != punctToken
		}
	case '+', '-':
		if s.at(s.start+1) == c {
			size, s.operand = 2, wasOperand && !s.newline
		}
	case '=', '.', '?':
		for _, long := range [...]string{"===", "==", "=>", "...", "?."} {
			if strings.HasPrefix(rest, long) {
				size = len(long)
				break
			}
		}
	}
	s.text = rest[:size]
}

// startsStatement reports whether a brace after a token that ends no expression opens a block and not an object.
func startsStatement(previous string) bool {
	switch previous {
	case "", ";", "{", "}", ")", ":", "=>", "do", "else":
		return true
	}
	return false
}

// enter counts the current token if it is an opening bracket.
func (s *scanner) enter() {
	kind := operandBracket
	switch last := s.text[len(s.text)-1]; {
	case last != '(' && last != '[' && last != '{':
		return
	case len(s.text) > 1:
		kind = templateBracket
	case s.head:
		kind = statementBracket
	}
	if s.depth < len(s.shallow) {
		s.shallow[s.depth] = kind
	} else {
		s.open = &nesting{kind, s.open}
	}
	s.depth, s.head = s.depth+1, false
}

// leave pops a bracket. One that was never opened makes the depth -1 for that token.
func (s *scanner) leave() (kind bracket) {
	s.depth--
	switch {
	case s.depth >= len(s.shallow):
		kind, s.open = s.open.bracket, s.open.outer
	case s.depth >= 0:
		kind = s.shallow[s.depth]
	}
	return kind
}

// skipSpace moves start from the current token to the next.
func (s *scanner) skipSpace() {
	i := s.end()
	s.newline, s.depth = false, max(s.depth, 0)
	for size := 1; i < len(s.src) && size > 0; i += size {
		size = 1
		switch c := s.src[i]; {
		case c == ' ' || c == '\t' || c == '\v' || c == '\f':
		case c == '\n' || c == '\r':
			s.newline = true
		case c == '/' && s.at(i+1) == '/':
			size = lineEnd(s.src, i) - i
		case c == '/' && s.at(i+1) == '*':
			body, _, _ := strings.Cut(s.src[i+2:], "*/")
			size = min(len(body)+4, len(s.src)-i)
			s.newline = s.newline || lineEnd(body, 0) < len(body)
		case c >= utf8.RuneSelf:
			size = wideSpace(s.src[i:])
			s.newline = s.newline || lineEnd(s.src[i:i+size], 0) < size
		default:
			size = 0
		}
	}
	s.start = i
}

// wideSpace gives the size of the white space character beyond ASCII that text starts with, or 0.
func wideSpace(text string) int {
	if r, size := utf8.DecodeRuneInString(text); r == '\ufeff' || unicode.Is(unicode.Z, r) {
		return size
	}
	return 0
}

func lineEnd(src string, i int) int {
	for ; i < len(src); i++ {
		c := src[i]
		if c == '\n' || c == '\r' ||
			c == 0xE2 && (strings.HasPrefix(src[i:], "\u2028") || strings.HasPrefix(src[i:], "\u2029")) {
			break
		}
	}
	return i
}

func (s *scanner) at(i int) byte {
	if i < len(s.src) {
		return s.src[i]
	}
	return 0
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || isDigit(c) || c == '_' || c == '$' || c == '\\' || c >= utf8.RuneSelf
}

// wordEnd finds the end of the word whose first byte is at i.
func (s *scanner) wordEnd(i int) int {
	for i++; isWordByte(s.at(i)); i++ {
		if s.src[i] >= utf8.RuneSelf && wideSpace(s.src[i:]) > 0 {
			break
		}
		if s.src[i] == 'u' && s.src[i-1] == '\\' && s.at(i+1) == '{' {
			digits := strings.TrimLeft(s.src[i+2:], "0123456789abcdefABCDEF")
			i = min(len(s.src)-len(digits), len(s.src)-1)
		}
	}
	return i
}

func (s *scanner) numberEnd() int {
	i := s.wordEnd(s.start)
	if s.at(i) == '.' && strings.Trim(s.src[s.start:i], "0123456789_") == "" {
		return s.wordEnd(i)
	}
	return i
}

// stringEnd finds the end of a string, which is the end of the line if the closing quote is missing.
func (s *scanner) stringEnd(quote byte) int {
	i := s.start + 1
	for ; i < len(s.src) && s.src[i] != '\n'; i++ {
		switch {
		case s.src[i] == quote:
			return i + 1
		case strings.HasPrefix(s.src[i:], "\\\r\n"):
			i += 2
		case s.src[i] == '\\':
			i++
		}
	}
	return min(i, len(s.src))
}

func (s *scanner) regexpEnd() int {
	i, inClass := s.start+1, false
	for ; i < len(s.src) && s.src[i] != '\n'; i++ {
		switch c := s.src[i]; {
		case c == '\\':
			i++
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '/' && !inClass:
			return s.wordEnd(i)
		}
	}
	return min(i, len(s.src))
}

func (s *scanner) templateEnd() (tokenKind, int) {
	for i := s.start + 1; i < len(s.src); i++ {
		switch c := s.src[i]; {
		case c == '\\':
			i++
		case c == '`':
			return valueToken, i + 1
		case c == '$' && s.at(i+1) == '{':
			return punctToken, i + 2
		}
	}
	return valueToken, len(s.src)
}
