package pattern

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/dlclark/regexp2/v2/syntax"
)

const (
	end      = -1 // what peek gives after the last character
	maxDepth = 5000
	digits   = "0123456789"
)

// problem is what the parser panics with: V8's words for a fault.
type problem string

// parser follows the specification's Pattern, with Annex B unless it is in Unicode mode.
type parser struct {
	Pattern
	text          []rune
	at, depth     int
	unicode, sets bool
	out           strings.Builder
	open          []string // the names of the groups that can match together with what comes next
	refers        bool     // whether there was an escape that may refer to a group
	whole         *Pattern // the result of a first reading, if that was needed to know all groups
}

// Parse gives the pattern, or what is wrong with it. The flags must be valid.
func Parse(source []uint16, flags string) (result *Pattern, wrong string) {
	defer func() {
		if thrown := recover(); thrown != nil {
			wrong = string(thrown.(problem))
		}
	}()
	var subject Subject
	subject.Load(len(source), func(i int) uint16 { return source[i] })
	for {
		p := parser{Pattern: Pattern{Flags: sortFlags(flags)}, text: subject.units, whole: result}
		if p.unicode, p.sets = p.Unicode(), p.Has('v'); p.unicode {
			p.text, _ = subject.codePoints()
		}
		p.disjunction()
		p.require(p.peek() == end, "Unmatched ')'")
		read := p.Pattern
		if read.translated, result = p.out.String(), &read; !p.refers || p.whole != nil {
			return result, ""
		}
	}
}

func (p *parser) require(holds bool, otherwise problem) {
	if !holds {
		panic(otherwise)
	}
}

func (p *parser) peek() rune { return p.ahead(0) }

func (p *parser) ahead(n int) rune {
	if p.at+n >= len(p.text) {
		return end
	}
	return p.text[p.at+n]
}

func (p *parser) next() rune {
	c := p.peek()
	p.at = min(p.at+1, len(p.text))
	return c
}

func (p *parser) sees(text string) bool {
	for i, c := range text {
		if p.ahead(i) != c {
			return false
		}
	}
	return true
}

// take consumes the first of the texts that comes next.
func (p *parser) take(texts ...string) bool {
	i := slices.IndexFunc(texts, p.sees)
	if i >= 0 {
		p.at += len(texts[i])
	}
	return i >= 0
}

func oneOf(set string, c rune) bool { return c > 0 && c < 128 && strings.IndexByte(set, byte(c)) >= 0 }

// span consumes up to limit characters of a set.
func (p *parser) span(set string, limit int) string {
	start := p.at
	for p.at-start < limit && oneOf(set, p.peek()) {
		p.at++
	}
	return string(p.text[start:p.at])
}

// number gives -1 if there are no digits, and clips what is too large, as V8 does.
func number(text string, base int) int {
	n, _ := strconv.ParseInt(cmp.Or(text, "-1"), base, 64)
	return int(min(n, math.MaxInt32-1))
}

func (p *parser) nested() (leave func()) {
	p.depth++
	p.require(p.depth < maxDepth, "Regular expression too large")
	return func() { p.depth-- }
}

func (p *parser) disjunction() {
	defer p.nested()()
	var seen []string
	for outer := len(p.open); ; p.out.WriteByte('|') {
		for c := p.peek(); c != end && c != '|' && c != ')'; c = p.peek() {
			p.term()
		}
		if seen, p.open = append(seen, p.open[outer:]...), p.open[:outer]; !p.take("|") {
			p.open = append(p.open, seen...)
			return
		}
	}
}

func (p *parser) term() {
	p.require(p.quantifier() == "", "Nothing to repeat")
	start := p.at
	switch {
	case p.take("^", "$", `\b`, `\B`):
		p.out.WriteString(string(p.text[start:p.at]))
		return
	case p.take("("):
		if assertion := p.group(); assertion != "" && (p.unicode || strings.Contains(assertion, "<")) {
			p.require(p.quantifier() == "", "Invalid quantifier")
			return
		}
	case p.take("."):
		p.out.WriteByte('.')
	case p.take("["):
		p.out.WriteString(p.class().String())
	case p.take(`\`):
		p.out.WriteString(p.atomEscape())
	default:
		p.require(!p.unicode || !oneOf("{}]", p.peek()), "Lone quantifier brackets")
		p.out.WriteString(p.literal(p.next()))
	}
	quantifier := p.quantifier()
	p.require(quantifier != "" || !p.unicode || p.peek() != '{', "Incomplete quantifier")
	p.out.WriteString(quantifier)
}

func (p *parser) quantifier() string {
	start := p.at
	text := p.span("*+?", 1)
	if text == "" && p.take("{") {
		least := number(p.span(digits, math.MaxInt), 10)
		most := least
		if p.take(",") {
			most = number(p.span(digits, math.MaxInt), 10)
		}
		if least < 0 || !p.take("}") {
			p.at = start
			return ""
		}
		if text = fmt.Sprintf("{%d,}", least); most >= 0 {
			p.require(least <= most, "numbers out of order in {} quantifier")
			text = fmt.Sprintf("{%d,%d}", least, most)
		}
	}
	return text + p.span("?", 1)
}

// group reads what follows an opening parenthesis. For a lookaround, it gives the characters that make it one.
func (p *parser) group() (assertion string) {
	start := p.at
	p.out.WriteByte('(')
	switch {
	case p.take("?=", "?!", "?<=", "?<!"):
		assertion = string(p.text[start:p.at])
		p.out.WriteString(assertion)
	case p.take("?<"):
		p.capture(p.name())
	case p.take("?"):
		p.out.WriteString("?" + p.modifiers() + ":")
	default:
		p.capture("")
	}
	p.disjunction()
	p.require(p.take(")"), "Unterminated group")
	p.out.WriteByte(')')
	return assertion
}

func (p *parser) modifiers() string {
	text := p.span("ims-", math.MaxInt)
	p.require(strings.Count(text, "-") < 2, "Multiple dashes in flag group")
	letters := strings.ReplaceAll(text, "-", "")
	p.require(ValidFlags(letters), "Repeated flag in flag group")
	p.require(p.take(":"), "Invalid group")
	if text != "" {
		p.require(letters != "", "Invalid flag group")
		p.Before2025 = cmp.Or(p.Before2025, "Invalid group")
	}
	return strings.TrimSuffix(text, "-")
}

// capture counts a group. The translation has only numbered ones.
func (p *parser) capture(name string) {
	if p.groups++; name != "" {
		const duplicate = "Duplicate capture group name"
		p.require(!slices.Contains(p.open, name), duplicate)
		if slices.Contains(p.Names, name) {
			p.Before2025 = cmp.Or(p.Before2025, duplicate)
		}
		p.open = append(p.open, name)
		p.Names = append(append(p.Names, make([]string, p.groups-len(p.Names))...), name)
	}
}

// name reads a group's name, and the angle bracket after it.
func (p *parser) name() string {
	var name []rune
	for len(name) == 0 || !p.take(">") {
		c := p.next()
		if c == '\\' && p.take("u") {
			c = p.unicodeEscape(true)
			p.require(c != end, "Invalid Unicode escape")
		} else if isPair(c, p.peek()) {
			c = utf16.DecodeRune(c, p.next())
		}
		valid := syntax.IsECMAIdentifierStartChar(c) || len(name) > 0 && syntax.IsECMAIdentifierChar(c)
		p.require(valid, "Invalid capture group name")
		name = append(name, c)
	}
	return string(name)
}

// named reports whether \k has to be a reference.
func (p *parser) named() bool {
	p.refers = true
	return p.unicode || p.whole != nil && p.whole.Names != nil
}

func (p *parser) atomEscape() string {
	start := p.at
	if oneOf(digits[1:], p.peek()) {
		p.refers = true
		if group := number(p.span(digits, math.MaxInt), 10); p.whole == nil || group <= p.whole.groups {
			return fmt.Sprintf(`(?:\%d)`, group)
		}
		p.require(!p.unicode, "Invalid escape")
		p.at = start
	}
	if p.peek() == 'k' && p.named() {
		p.require(p.take("k<"), "Invalid named reference")
		name, references := p.name(), ""
		for group := 0; p.whole != nil && group < len(p.whole.Names); group++ {
			if p.whole.Names[group] == name {
				references += fmt.Sprintf(`\%d`, group) // All but one of them match nothing.
			}
		}
		p.require(references != "" || p.whole == nil, "Invalid named capture referenced")
		return "(?:" + references + ")"
	}
	if class, ok := p.classEscape("Invalid property name"); ok {
		return class.String()
	}
	return p.literal(p.characterEscape(false))
}

// characterEscape reads what follows a backslash and stands for one character.
func (p *parser) characterEscape(inClass bool) rune {
	start := p.at
	c := p.next()
	p.require(c != end, `\ at end of pattern`)
	switch after := p.peek(); {
	case oneOf("bfnrtv", c) && (inClass || c != 'b'):
		return rune("\b\f\n\r\t\v"[strings.IndexRune("bfnrtv", c)])
	case c == 'c':
		if after|32 >= 'a' && after|32 <= 'z' || inClass && !p.unicode && oneOf(digits+"_", after) {
			return p.next() % 32
		}
		p.require(!p.unicode, "Invalid Unicode escape")
		p.at = start
		return '\\'
	case oneOf(digits[:8], c):
		p.require(!p.unicode || c == '0' && !oneOf(digits, after), "Invalid decimal escape")
		p.at = start
		return rune(number(p.span(digits[:8], 3-int(c-'0')/4), 8))
	case c == 'x':
		if value := p.hex(2); value != end {
			return value
		}
	case c == 'u':
		if value := p.unicodeEscape(p.unicode); value != end {
			return value
		}
		p.require(!p.unicode, "Invalid Unicode escape")
	}
	plain := oneOf(`^$\.*+?()[]{}|/`, c) || inClass && (c == '-' || p.sets && oneOf("&!#%,:;<=>@`~", c))
	p.require(plain || !p.unicode && (c != 'k' || !p.named()), "Invalid escape")
	p.at = start + 1
	return c
}

const hexDigits = digits + "abcdefABCDEF"

func (p *parser) hex(length int) rune {
	if text := p.span(hexDigits, length); len(text) == length {
		return rune(number(text, 16))
	}
	return end
}

// unicodeEscape reads what follows \u.
func (p *parser) unicodeEscape(unicode bool) rune {
	if unicode && p.take("{") {
		if c := number(p.span(hexDigits, math.MaxInt), 16); c <= 0x10FFFF && p.take("}") {
			return rune(c)
		}
		return end
	}
	first := p.hex(4)
	if after := p.at; unicode && p.take(`\u`) {
		if second := p.hex(4); isPair(first, second) {
			return utf16.DecodeRune(first, second)
		}
		p.at = after
	}
	return first
}

// literal spells a character so that it means itself anywhere.
func (p *parser) literal(c rune) string {
	switch {
	case c|32 >= 'a' && c|32 <= 'z':
		return string(c)
	case p.unicode:
		return `\u{` + strconv.FormatInt(int64(c), 16) + "}"
	case utf16.IsSurrogate(c):
		return string(disguise(c))
	}
	return `\u` + strconv.FormatInt(0x10000+int64(c), 16)[1:]
}
