package pattern

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/dlclark/regexp2/v2"
)

// set is a character class. What the v flag adds to those becomes groups and lookaheads.
type set struct {
	plain   string   // what a class in brackets can hold
	others  []string // patterns that match one character
	strings []text
}

// text is a member of a set that is not one character.
type text struct {
	pattern string
	length  int // math.MaxInt for a property, which stands for many
}

func group(alternatives ...string) string { return "(?:" + strings.Join(alternatives, "|") + ")" }

// characters gives the pattern for the members that are one character.
func (s set) characters() string {
	if s.others == nil {
		return "[" + s.plain + "]"
	}
	if s.plain == "" {
		return group(s.others...)
	}
	return group(append(slices.Clip(s.others), "["+s.plain+"]")...)
}

// String gives the pattern for the set, which tries the longest member first.
func (s set) String() string {
	if s.strings == nil {
		return s.characters()
	}
	texts := append(slices.Clip(s.strings), text{s.characters(), 1})
	slices.SortStableFunc(texts, func(a, b text) int { return b.length - a.length })
	alternatives := make([]string, len(texts))
	for i, t := range texts {
		alternatives[i] = t.pattern
	}
	return group(alternatives...)
}

func (s *set) add(other set) {
	s.plain += other.plain
	s.others, s.strings = append(s.others, other.others...), append(s.strings, other.strings...)
}

// filter gives the members that are in the other set too, or else those that are not.
func (s set) filter(other set, both bool) set {
	look := map[bool]string{true: "(?=", false: "(?!"}[both]
	result := set{others: []string{look + other.characters() + ")" + s.characters()}}
	properties := slices.ContainsFunc(other.strings, func(t text) bool { return t.length == math.MaxInt })
	for _, t := range s.strings {
		if (properties || t.length == math.MaxInt) && (other.strings != nil || !both) {
			result.strings = append(result.strings, text{look + other.String() + ")" + t.pattern, t.length})
		} else if slices.Contains(other.strings, t) == both {
			result.strings = append(result.strings, t)
		}
	}
	return result
}

// class reads what follows an opening bracket.
func (p *parser) class() set {
	defer p.nested()()
	const badOperation = "Invalid set operation in character class"
	negated := p.take("^")
	var result set
	for count, operator := 0, ""; !p.take("]"); count++ {
		p.require(p.peek() != end, "Unterminated character class")
		if start := p.at; p.sets && count > 0 && p.take("--", "&&") {
			now := string(p.text[start:p.at])
			p.require(count == 1 || now == operator, badOperation)
			p.require(now == "--" || p.peek() != '&', "Invalid character in character class")
			operand, _ := p.operand()
			result, operator = result.filter(operand, now == "&&"), now
			continue
		}
		p.require(operator == "", badOperation)
		member, ranged := p.member()
		if result.add(member); ranged {
			count++ // A range is no operand.
		}
	}
	switch {
	case !negated:
		return result
	case result.strings != nil:
		panic(problem("Negated character class may contain strings"))
	case result.others == nil:
		return set{others: []string{"[^" + result.plain + "]"}}
	}
	return set{plain: `\s\S`}.filter(result, false)
}

// member reads an operand or a range.
func (p *parser) member() (member set, ranged bool) {
	member, first := p.operand()
	if p.peek() != '-' || p.ahead(1) == end || !p.sets && p.ahead(1) == ']' || p.sets && p.ahead(1) == '-' {
		return member, false
	}
	p.at++
	upper, last := p.operand()
	if first == end || last == end {
		p.require(!p.unicode, "Invalid character class")
		member.plain += p.literal('-') + upper.plain
	} else {
		p.require(first <= last, "Range out of order in character class")
		member.plain = ""
		for _, block := range [...][2]rune{{0, 0xD7FF}, {0xD800, 0xDFFF}, {0xE000, math.MaxInt32}} { // See disguise.
			if from, to := max(first, block[0]), min(last, block[1]); from <= to {
				member.plain += p.literal(from) + "-" + p.literal(to)
			}
		}
	}
	return member, true
}

// operand also gives the character, if it is a single one, and otherwise end.
func (p *parser) operand() (operand set, c rune) {
	switch {
	case p.sets && p.take("["):
		return p.class(), end
	case p.sets && p.take(`\q{`):
		return p.texts(), end
	case p.take(`\`):
		if class, ok := p.classEscape("Invalid property name in character class"); ok {
			return class, end
		}
		p.at--
	}
	c = p.classCharacter()
	return set{plain: p.literal(c)}, c
}

func (p *parser) classCharacter() rune {
	c := p.next()
	p.require(c != end, "Unterminated character class")
	if c == '\\' {
		return p.characterEscape(true)
	}
	p.require(!p.sets || !oneOf("()[]{}/-|", c), "Invalid character in character class")
	p.require(!p.sets || c != p.peek() || !oneOf("&!#$%*+,.:;<=>?@^`~", c), "Invalid set operation in character class")
	return c
}

// texts reads what follows \q{.
func (p *parser) texts() (result set) {
	for more := true; more; more = p.next() == '|' {
		var t text
		for ; !oneOf("|}", p.peek()); t.length++ {
			t.pattern += p.literal(p.classCharacter())
		}
		if t.length == 1 {
			result.plain += t.pattern
		} else {
			result.strings = append(result.strings, t)
		}
	}
	return result
}

// classEscape reads what follows a backslash, if that stands for a set.
func (p *parser) classEscape(unknown problem) (class set, ok bool) {
	start := p.at
	if p.unicode && p.take("p", "P") {
		for p.peek() != end && p.next() != '}' { // The condition does the work.
		}
	} else if p.span("dDsSwW", 1) == "" {
		return class, false
	}
	escape := `\` + string(p.text[start:p.at])
	if emoji := emojiProperties[escape]; emoji != "" && p.sets {
		return set{strings: []text{{emoji, math.MaxInt}}}, true
	}
	p.require(escape[1]|32 != 'p' || knownProperty(escape), unknown)
	return set{plain: escape}, true
}

var knownProperties sync.Map

func knownProperty(escape string) bool {
	if _, known := knownProperties.Load(escape); known {
		return true
	}
	_, err := regexp2.Compile(escape, regexp2.ECMAScript|regexp2.Unicode)
	if err == nil {
		knownProperties.Store(escape, nil)
	}
	return err == nil
}

// Unicode lists the recommended emoji sequences one by one. These patterns follow their grammar in UTS #51 instead,
// so they also accept well-formed sequences that are not recommended.
const (
	basicEmoji    = `(?:(?!\p{RI})\p{Emoji_Presentation}|(?![#*0-9]|\p{Emoji_Presentation})\p{Emoji}\u{FE0F})`
	keycapEmoji   = `(?:[#*0-9]\u{FE0F}\u{20E3})`
	modifiedEmoji = `(?:\p{Emoji_Modifier_Base}\p{Emoji_Modifier})`
	flagEmoji     = `(?:\p{RI}\p{RI})`
	taggedEmoji   = `(?:\u{1F3F4}[\u{E0020}-\u{E007E}]+\u{E007F})`
	emojiElement  = `(?:` + modifiedEmoji + `|` + basicEmoji + `)`
	joinedEmoji   = `(?:` + emojiElement + `(?:\u{200D}` + emojiElement + `)+)`
)

var emojiProperties = map[string]string{
	`\p{Basic_Emoji}`: basicEmoji, `\p{Emoji_Keycap_Sequence}`: keycapEmoji, `\p{RGI_Emoji_Flag_Sequence}`: flagEmoji,
	`\p{RGI_Emoji_Modifier_Sequence}`: modifiedEmoji, `\p{RGI_Emoji_Tag_Sequence}`: taggedEmoji,
	`\p{RGI_Emoji_ZWJ_Sequence}`: joinedEmoji,
	`\p{RGI_Emoji}`:              group(joinedEmoji, taggedEmoji, flagEmoji, keycapEmoji, emojiElement),
}
