package parse

import (
	"cmp"
	"fmt"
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
	regexpLiteral
	template     // a template's last piece, up to the closing backtick
	templateOpen // a piece that ends in "${"
	invalid      // its text says what is wrong
)

// span holds two byte offsets.
type span struct{ start, end int }

type token struct {
	kind    kind
	newline bool // a line ends between the previous token and this one
	plain   bool // it is a word of ASCII without escapes
	text    string
	span
}

func (t token) isIdentifier() bool { return t.kind == word && !IsReserved(t.text) }

func (t token) isTemplate() bool { return t.kind == template || t.kind == templateOpen }

func isNewline(r rune) bool { return r == '\n' || r == '\r' || r == '\u2028' || r == '\u2029' }

func isSpace(r rune) bool {
	return r == ' ' || r == '\t' || r == '\v' || r == '\f' || r == '\ufeff' || r > 0x7f && unicode.Is(unicode.Zs, r)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '$' }

// inWord tells whether a word can hold r, at its start or further on.
func inWord(r rune, first bool) bool {
	if r < utf8.RuneSelf {
		return r >= 0 && (isLetter(byte(r)) || !first && isDigit(byte(r)))
	}
	return r != '\u2e2f' && unicode.In(r, unicode.L, unicode.Nl, unicode.Other_ID_Start) ||
		!first && (strings.ContainsRune("\u200c\u200d\u30fb\uff65", r) ||
			unicode.In(r, unicode.Mn, unicode.Mc, unicode.Nd, unicode.Pc, unicode.Other_ID_Continue))
}

// at gives the byte at an offset, or 0 past the end.
func (p *parser) at(i int) byte {
	if i < len(p.source) {
		return p.source[i]
	}
	return 0
}

func (p *parser) token(kind kind, start, end int) token {
	return token{kind: kind, text: p.source[start:end], span: span{start, end}}
}

// invalid makes a token that no grammar takes, with V8's words and TypeScript's.
func (p *parser) invalid(start, end int, javascript, typescript string) token {
	return token{kind: invalid, text: p.either(javascript, typescript), span: span{start, min(end, len(p.source))}}
}

// scan reads the token at or after offset i. What a slash, a closing brace or TypeScript's angle brackets begin
// depends on the grammar, so it reads them as punctuators, and the parser has them read again where need be.
func (p *parser) scan(i int) (t token) {
	p.scanInto(&t, i)
	return t
}

// scanInto is where a parse spends most of its time, so it fills in the commonest tokens by itself.
func (p *parser) scanInto(t *token, i int) {
	text, first, newline := p.source, i == 0, false
	for ; i < len(text) && (text[i] == ' ' || text[i] == '\n'); i++ {
		newline = newline || text[i] == '\n'
	}
	if classes[p.at(i)] == 0 {
		i, newline = p.skipTrivia(i, newline, first)
	}
	c, end := p.at(i), i+1
	switch classes[c] {
	case startsName | inName:
		for end < len(text) && classes[text[end]]&inName != 0 {
			end++
		}
		if next := p.at(end); next < utf8.RuneSelf && next != '\\' {
			t.kind, t.newline, t.plain, t.text, t.start, t.end = word, newline, true, text[i:end], i, end
			return
		}
	case joins:
		if next := p.at(end); next != ' ' && classes[next]&startsName == 0 {
			break
		}
		fallthrough
	case single, single | closes:
		t.kind, t.newline, t.plain, t.text, t.start, t.end = punctuator, newline, false, text[i:end], i, end
		return
	}
	switch {
	case isLetter(c) || c >= utf8.RuneSelf || c == '\\':
		*t = p.scanWord(word, i, i)
	case i == len(text):
		*t = p.token(eof, i, i)
	case isDigit(c) || c == '.' && isDigit(p.at(i+1)):
		*t = p.scanNumber(i)
	case c == '"' || c == '\'':
		*t = p.scanString(i)
	case c == '`':
		*t = p.scanTemplate(i)
	case c == '#':
		*t = p.scanWord(privateName, i, i+1)
	default:
		*t = p.scanPunctuator(i, !p.typed)
	}
	t.newline = newline
}

// What a byte can be.
const (
	inName = 1 << iota
	startsName
	single // a whole token
	joins  // a whole token before a space or a name
	closes // it ends an expression
)

var classes = func() (table [256]uint8) {
	for c := range byte(utf8.RuneSelf) {
		switch {
		case isLetter(c):
			table[c] = startsName | inName
		case isDigit(c):
			table[c] = inName
		case strings.IndexByte(")}];,", c) >= 0:
			table[c] = single | closes
		case strings.IndexByte("({[:~", c) >= 0:
			table[c] = single
		case strings.IndexByte(".=!+*%&|?>", c) >= 0:
			table[c] = joins
		}
	}
	return table
}()

// startsPlainArrow tells whether the current token begins "a =>" or "(a, b) =>", which then need not be read twice.
func (p *parser) startsPlainArrow() bool {
	i := p.tok.end
	if p.is("(") {
		for c := p.at(i); classes[c]&inName != 0 || c == ',' || c == ' '; c = p.at(i) {
			i++
		}
		if i++; p.at(i-1) != ')' {
			return false
		}
	} else if p.tok.kind != word {
		return false
	}
	if p.at(i) == ' ' {
		i++
	}
	return p.at(i) == '=' && p.at(i+1) == '>' && !IsReserved(p.tok.text)
}

// skipTrivia stops at a comment that is not allowed or not closed.
func (p *parser) skipTrivia(i int, newline, first bool) (int, bool) {
	for i < len(p.source) {
		if p.source[i] == ' ' {
			i++
			continue
		}
		rest, size := p.source[i:], 1
		switch c := rest[0]; c {
		case '\t', '\v', '\f':
		case '\n', '\r':
			newline = true
		case '/', '<', '-', '#':
			if size = p.commentLength(i, newline || first); size == 0 {
				return i, newline
			}
			newline = newline || rest[1] == '*' && lineLength(rest[:size]) < size
		default:
			if c < utf8.RuneSelf {
				return i, newline
			}
			var r rune
			if r, size = utf8.DecodeRuneInString(rest); !isSpace(r) && !isNewline(r) {
				return i, newline
			}
			newline = newline || isNewline(r)
		}
		i += size
	}
	return i, newline
}

func (p *parser) commentLength(i int, startsLine bool) int {
	switch rest := p.source[i:]; {
	case strings.HasPrefix(rest, "/*"):
		if length := strings.Index(rest[2:], "*/"); length >= 0 {
			return length + len("/**/")
		}
	case strings.HasPrefix(rest, "//") || i == 0 && strings.HasPrefix(rest, "#!"):
		return lineLength(rest)
	case strings.HasPrefix(rest, "<!--") || startsLine && strings.HasPrefix(rest, "-->"):
		if p.goal == Module {
			p.early(span{i, i + len("-->")}, "HTML comments are not allowed in modules")
		}
		return lineLength(rest)
	}
	return 0
}

func lineLength(text string) int {
	for i := range len(text) {
		switch c := text[i]; {
		case c == '\n', c == '\r':
			return i
		case c == "\u2028"[0] && (strings.HasPrefix(text[i:], "\u2028") || strings.HasPrefix(text[i:], "\u2029")):
			return i
		}
	}
	return len(text)
}

// scanPunctuator reads the longest one, except that "<" and ">" stand alone unless joined is set.
func (p *parser) scanPunctuator(start int, joined bool) token {
	c, end := p.source[start], start+1
	accept := func(next byte) bool {
		if p.at(end) != next {
			return false
		}
		end++
		return true
	}
	switch c {
	case '.':
		if p.at(end) == '.' && p.at(end+1) == '.' {
			end += 2
		}
	case '=', '!':
		if (c != '=' || !accept('>')) && accept('=') {
			accept('=')
		}
	case '+', '-':
		_ = accept(c) || accept('=')
	case '*', '&', '|':
		accept(c)
		accept('=')
	case '?':
		_ = accept(c) && (accept('=') || true) || !isDigit(p.at(end+1)) && accept('.')
	case '<', '>':
		if joined {
			_ = accept(c) && c == '>' && accept(c)
			accept('=')
		}
	case '/', '%', '^':
		if c == '/' && accept('*') {
			return p.invalid(start, len(p.source), illegalToken, "Unterminated block comment")
		}
		accept('=')
	default:
		if !p.typed {
			return p.invalid(start, end, illegalToken, "")
		}
	}
	return p.token(punctuator, start, end)
}

// operator gives the current token's text, with the angle brackets and the equals sign that belong to it.
func (p *parser) operator() string {
	if p.typed && (p.is("<") || p.is(">")) {
		return p.scanPunctuator(p.tok.start, true).text
	}
	return p.tok.text
}

// scanWord reads a token whose name begins at first.
func (p *parser) scanWord(kind kind, start, first int) token {
	for i := first; ; {
		for c := p.at(i); isLetter(c) || isDigit(c) && i > first; c = p.at(i) {
			i++
		}
		r, size := rune(p.at(i)), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(p.source[i:])
		} else if r == '\\' {
			var problem string
			if r, size, problem = escape(p.source[i:]); p.at(i+1) != 'u' || problem != "" || !inWord(r, i == first) {
				return p.invalid(i, i+size, cmp.Or(problem, illegalToken), "Invalid unicode escape")
			}
		}
		switch {
		case inWord(r, i == first):
			i += size
		case i == first:
			return p.invalid(start, max(start+size, i), illegalToken, fmt.Sprintf(wordCharacter, r))
		default:
			return p.token(kind, start, i)
		}
	}
}

func (p *parser) scanNumber(start int) token {
	if next := p.at(start + 1); p.source[start] != '.' && (next == ' ' || classes[next]&single != 0) {
		return p.token(number, start, start+1)
	}
	i, problem := start, ""
	digits := func(base int, required bool) {
		from := i
		for digitValue(p.at(i)) < base || p.at(i) == '_' && i > from {
			i++
		}
		switch run := p.source[from:i]; {
		case run == "" && required:
			problem = illegalToken
		case strings.Contains(run, "__"):
			problem = "Only one underscore is allowed as numeric separator"
		case strings.HasSuffix(run, "_"):
			problem = "Numeric separators are not allowed at the end of numeric literals"
		}
	}
	base, integer := 10, true
	if prefix := strings.IndexByte("box", p.at(i+1)|0x20); p.at(i) == '0' && prefix >= 0 {
		base, i = [...]int{2, 8, 16}[prefix], i+2
	}
	digits(base, base != 10)
	if whole := p.source[start:i]; base == 10 && len(whole) > 1 && whole[0] == '0' {
		if integer = false; !strings.ContainsAny(whole, "89") {
			base = 8
		}
		if strings.Contains(whole, "_") || p.typed && base == 8 {
			return p.invalid(start, i, "Numeric separator can not be used after leading 0.", wordOctal)
		}
	}
	if base == 10 && p.at(i) == '.' {
		i, integer = i+1, false
		digits(10, false)
	}
	if base == 10 && p.at(i)|0x20 == 'e' {
		if i, integer = i+1, false; p.at(i) == '+' || p.at(i) == '-' {
			i++
		}
		digits(10, true)
	}
	if integer && p.at(i) == 'n' {
		i++
	}
	if r, _ := utf8.DecodeRuneInString(p.source[i:]); problem == "" && (inWord(r, true) || isDigit(p.at(i)) || r == '\\') {
		if p.typed {
			return p.invalid(i, p.scanWord(word, i, i).end, "", wordAfterNumber)
		}
		problem = illegalToken
	}
	if problem != "" {
		return p.invalid(start, i, problem, problem)
	}
	return p.token(number, start, i)
}

func (p *parser) scanString(start int) token {
	i, quote := start+1, p.source[start]
	for ; i < len(p.source) && p.source[i] != '\n' && p.source[i] != '\r'; i++ {
		switch p.source[i] {
		case quote:
			return p.token(quoted, start, i+1)
		case '\\':
			if i++; p.at(i) == '\r' && p.at(i+1) == '\n' {
				i++
			}
		}
	}
	return p.invalid(start, i, illegalToken, "Unterminated string constant")
}

// scanTemplate reads one piece of a template, from a backtick or a closing brace.
func (p *parser) scanTemplate(start int) token {
	for i := start + 1; i < len(p.source); i++ {
		switch c := p.source[i]; {
		case c == '`':
			return p.token(template, start, i+1)
		case c == '$' && p.at(i+1) == '{':
			return p.token(templateOpen, start, i+2)
		case c == '\\':
			i++
		}
	}
	if !p.typed {
		start = len(p.source)
	}
	return p.invalid(start, len(p.source), unexpectedEnd, "Unterminated template")
}

func (p *parser) scanRegExp(start int) token {
	inClass, escaped, end := false, false, len(p.source)
	for i, r := range p.source[start+1:] {
		if i += start + 1; isNewline(r) {
			end = i
			break
		}
		switch {
		case escaped || r == '\\':
			escaped = !escaped
		case r == '[' || r == ']':
			inClass = r == '['
		case r == '/' && !inClass:
			flags := strings.TrimLeftFunc(p.source[i+1:], func(r rune) bool { return inWord(r, false) })
			return p.token(regexpLiteral, start, len(p.source)-len(flags))
		}
	}
	if !p.typed {
		end = start + 1
	}
	return p.invalid(start, end, "Invalid regular expression: missing /", "Unterminated regexp literal")
}

// IsReserved tells whether a word can never name a variable.
func IsReserved(text string) bool {
	switch text {
	case "break", "case", "catch", "class", "const", "continue", "debugger", "default", "delete", "do", "else",
		"enum", "export", "extends", "false", "finally", "for", "function", "if", "import", "in", "instanceof", "new",
		"null", "return", "super", "switch", "this", "throw", "true", "try", "typeof", "var", "void", "while", "with":
		return true
	}
	return false
}

func isReservedInStrictMode(text string) bool {
	switch text {
	case "implements", "interface", "let", "package", "private", "protected", "public", "static", "yield":
		return true
	}
	return false
}
