package parse

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type kind uint8

const (
	eof kind = iota
	word
	privateName
	punctuator
	number
	quoted
	template     // a template's last piece, up to the closing backtick
	templateOpen // a piece that ends in "${"
)

type token struct {
	kind       kind
	newline    bool // a line ends between the previous token and this one
	text       string
	start, end int
}

func isNewline(r rune) bool { return r == '\n' || r == '\r' || r == '\u2028' || r == '\u2029' }

func isSpace(r rune) bool {
	return r == ' ' || r == '\t' || r == '\v' || r == '\f' || r == '\ufeff' || r > 0x7f && unicode.Is(unicode.Zs, r)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordPart(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || isDigit(byte(r)) || r == '_' || r == '$'
	}
	return r == '\u200c' || r == '\u200d' || unicode.In(r, unicode.L, unicode.Nl, unicode.Mn, unicode.Mc, unicode.Nd,
		unicode.Pc, unicode.Other_ID_Start, unicode.Other_ID_Continue)
}

// scan reads the token at or after offset i. What a slash, a closing brace or a run of angle brackets begins
// depends on the grammar, so it reads them as punctuators, and the parser has them read again where need be.
func (p *parser) scan(i int) token {
	i, newline := p.skipTrivia(i)
	rest := p.source[i:]
	r, size := utf8.DecodeRuneInString(rest)
	kind, end := punctuator, i+size
	switch {
	case rest == "":
		kind = eof
	case isDigit(rest[0]) || r == '.' && len(rest) > 1 && isDigit(rest[1]):
		kind, end = number, p.scanNumber(i)
	case isWordPart(r) || strings.HasPrefix(rest, `\u`):
		kind, end = word, p.scanWord(i)
	case r == '#':
		kind, end = privateName, p.scanWord(i+1)
	case r == '"' || r == '\'':
		kind, end = quoted, p.scanString(i)
	case r == '`':
		kind, end = p.scanTemplate(i)
	case r >= utf8.RuneSelf:
		p.failAt(i, end, wordCharacter, r)
	default:
		end = i + punctuatorLength(rest)
	}
	return token{kind, newline, p.source[i:end], i, end}
}

func (p *parser) skipTrivia(i int) (next int, newline bool) {
	for i < len(p.source) {
		rest := p.source[i:]
		r, size := utf8.DecodeRuneInString(rest)
		switch {
		case isSpace(r):
		case isNewline(r):
			newline = true
		case strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "<!--") || i == 0 && strings.HasPrefix(rest, "#!"):
			if size = strings.IndexFunc(rest, isNewline); size < 0 {
				size = len(rest)
			}
		case strings.HasPrefix(rest, "/*"):
			body, _, closed := strings.Cut(rest[2:], "*/")
			if !closed {
				p.failAt(i, len(p.source), wordUnterminated, "block comment")
			}
			size = len(body) + len("/**/")
			newline = newline || strings.ContainsFunc(body, isNewline)
		default:
			return i, newline
		}
		i += size
	}
	return i, newline
}

var compounds = [...]string{
	"...", "===", "!==", "**=", "&&=", "||=", "??=",
	"=>", "==", "!=", "**", "&&", "||", "??", "?.", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=",
}

func punctuatorLength(rest string) int {
	for _, compound := range &compounds {
		if compound[0] == rest[0] && strings.HasPrefix(rest, compound) {
			if compound == "?." && len(rest) > 2 && isDigit(rest[2]) {
				break
			}
			return len(compound)
		}
	}
	return 1
}

func (p *parser) scanWord(i int) int {
	for i < len(p.source) {
		rest := p.source[i:]
		r, size := utf8.DecodeRuneInString(rest)
		if strings.HasPrefix(rest, `\u{`) {
			size = max(strings.IndexByte(rest, '}')+1, 1)
		} else if !isWordPart(r) && !strings.HasPrefix(rest, `\u`) {
			break
		}
		i += size
	}
	return i
}

func (p *parser) scanNumber(start int) int {
	i := start
	accept := func(set string) bool {
		found := i < len(p.source) && strings.IndexByte(set, p.source[i]) >= 0
		if found {
			i++
		}
		return found
	}
	run := func(set string) { i = len(p.source) - len(strings.TrimLeft(p.source[i:], set)) }
	const digits = "0123456789_"
	zero := accept("0")
	switch {
	case zero && accept("xXoObB"):
		run(digits + "abcdefABCDEF")
	case zero && accept("01234567"):
		p.failAt(start, p.scanWord(i), wordOctal)
	default:
		run(digits)
		if accept(".") {
			run(digits)
		}
		if accept("eE") {
			accept("+-")
			run(digits)
		}
	}
	accept("n")
	if end := p.scanWord(i); end > i {
		p.failAt(i, end, wordAfterNumber)
	}
	return i
}

func (p *parser) scanString(start int) int {
	i := start + 1
	for ; i < len(p.source) && p.source[i] != '\n' && p.source[i] != '\r'; i++ {
		switch {
		case p.source[i] == p.source[start]:
			return i + 1
		case strings.HasPrefix(p.source[i:], "\\\r\n"):
			i += 2
		case p.source[i] == '\\':
			i++
		}
	}
	panic(errorAt(start, min(i, len(p.source)), wordUnterminated, "string constant"))
}

// scanTemplate reads one piece of a template, from a backtick or a closing brace.
func (p *parser) scanTemplate(start int) (kind, int) {
	for i := start + 1; i < len(p.source); i++ {
		switch {
		case p.source[i] == '`':
			return template, i + 1
		case strings.HasPrefix(p.source[i:], "${"):
			return templateOpen, i + 2
		case p.source[i] == '\\':
			i++
		}
	}
	panic(errorAt(start, len(p.source), wordUnterminated, "template"))
}

func (p *parser) scanRegExp(start int) int {
	i, inClass := start+1, false
	for ; i < len(p.source) && p.source[i] != '\n' && p.source[i] != '\r'; i++ {
		switch c := p.source[i]; {
		case c == '/' && !inClass:
			return p.scanWord(i + 1)
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '\\':
			i++
		}
	}
	panic(errorAt(start, min(i, len(p.source)), wordUnterminated, "regexp literal"))
}

// operator gives the current token's text, with the angle brackets and the equals sign that belong to it.
func (p *parser) operator() string {
	if p.is("<") || p.is(">") {
		for _, op := range [...]string{">>>=", ">>>", ">>=", "<<=", ">>", "<<", ">=", "<="} {
			if strings.HasPrefix(p.source[p.tok.start:], op) {
				return op
			}
		}
	}
	return p.tok.text
}

// isReserved tells whether a word can never name a variable.
func isReserved(text string) bool {
	switch text {
	case "break", "case", "catch", "class", "const", "continue", "debugger", "default", "delete", "do", "else",
		"enum", "export", "extends", "false", "finally", "for", "function", "if", "import", "in", "instanceof", "new",
		"null", "return", "super", "switch", "this", "throw", "true", "try", "typeof", "var", "void", "while", "with":
		return true
	}
	return false
}

func (t token) isIdentifier() bool { return t.kind == word && !isReserved(t.text) }
