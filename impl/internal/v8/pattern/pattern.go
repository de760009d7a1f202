// Package pattern reads regular expressions as V8 does, and matches them. The matching is regexp2's, which goja uses
// too. It knows a wider dialect and no v flag, so it is given a translation in which nothing is left to interpret.
package pattern

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/dlclark/regexp2/v2"
)

// FlagLetters are the flags, in the order in which RegExp.prototype.flags gives them.
const FlagLetters = "dgimsuvy"

// backtrackingLimit is in words. V8 too gives up at some depth; regexp2's own limit fails /(a|b)*/ on 30 KB.
const backtrackingLimit = 1 << 25

// Pattern is a valid regular expression. It is compiled when it first matches, and belongs to one goroutine.
type Pattern struct {
	Flags string
	// Names holds the name of each group by its number, or is nil if no group has one.
	Names []string
	// Before2025 is why a V8 without modifiers and repeated group names refuses the pattern, or "".
	Before2025 string

	groups     int
	translated string
	compiled   [2]*regexp2.Regexp // to search, and to match in one place
}

// Has reports whether the pattern has a flag.
func (p *Pattern) Has(flag byte) bool { return strings.IndexByte(p.Flags, flag) >= 0 }

// Unicode reports whether the pattern matches code points, and not UTF-16 code units.
func (p *Pattern) Unicode() bool { return p.Has('u') || p.Has('v') }

// ValidFlags reports whether flags are known, and agree.
func ValidFlags(flags string) bool {
	sorted := sortFlags(flags)
	return len(sorted) == len(flags) && !strings.Contains(sorted, "uv")
}

func sortFlags(flags string) string {
	return string(slices.DeleteFunc([]rune(FlagLetters), func(c rune) bool { return !strings.ContainsRune(flags, c) }))
}

// Message words what Parse found wrong.
func Message(source, flags, problem string) string {
	return fmt.Sprintf("Invalid regular expression: /%s/%s: %s", source, sortFlags(flags), problem)
}

// Check gives the message of a literal's early error, or "".
func Check(source, flags string) string {
	if !ValidFlags(flags) {
		return "Invalid regular expression flags"
	}
	if _, problem := Parse(utf16.Encode([]rune(source)), flags); problem != "" {
		return Message(source, flags, problem)
	}
	return ""
}

// Find gives the start and end of the first match from an offset on, and of its groups, or nil. A group that took no
// part has -1 for both. With sticky, the match must start at that offset.
func (p *Pattern) Find(subject *Subject, from int, sticky bool) (spans []int, err error) {
	compiled, err := p.compile(sticky)
	if err != nil {
		return nil, err
	}
	runes, offsets := subject.units, []int(nil)
	if subject.surrogates && !p.Unicode() {
		runes = subject.disguise()
	} else if subject.surrogates {
		runes, offsets = subject.codePoints()
		at, exact := slices.BinarySearch(offsets, from)
		// V8 steps back from the middle of a pair. goja's loops, which know no v flag, would then never end.
		if from = at; !exact && p.Has('u') {
			from--
		}
	}
	err = compiled.FindRunesMatches(runes, from, func(match regexp2.MatchView) bool {
		if _, _, failed := match.GroupRange(p.groups + 1); failed {
			return false
		}
		spans = make([]int, 0, 2*p.groups+2)
		for group := range p.groups + 1 {
			switch start, length, ok := match.GroupRange(group); {
			case !ok:
				spans = append(spans, -1, -1)
			case offsets != nil:
				spans = append(spans, offsets[start], offsets[start+length])
			default:
				spans = append(spans, start, start+length)
			}
		}
		return false
	})
	return spans, err
}

func (p *Pattern) compile(sticky bool) (_ *regexp2.Regexp, err error) {
	slot := &p.compiled[0]
	if sticky {
		slot = &p.compiled[1]
	}
	if *slot != nil {
		return *slot, nil
	}
	text, options := p.translated, regexp2.ECMAScript
	if sticky {
		text += "|()" // This group matches wherever the pattern does not, which ends the search.
	}
	for flag, option := range map[byte]regexp2.RegexOptions{
		'i': regexp2.IgnoreCase, 'm': regexp2.Multiline, 's': regexp2.Singleline, 'u': regexp2.Unicode, 'v': regexp2.Unicode,
	} {
		if p.Has(flag) {
			options |= option
		}
	}
	*slot, err = regexp2.Compile(text, options, regexp2.OptionMaxBacktrackingStackSize(backtrackingLimit))
	return *slot, err
}

// Subject is a string in the form that matching needs. Keeping it saves converting the string for each match.
type Subject struct {
	units, disguised, points []rune
	offsets                  []int // of each code point, and of the end
	surrogates               bool
}

// Load makes the subject stand for another string.
func (s *Subject) Load(length int, unit func(int) uint16) {
	*s = Subject{units: slices.Grow(s.units[:0], length)[:length]}
	for i := range s.units {
		s.units[i] = rune(unit(i))
		s.surrogates = s.surrogates || utf16.IsSurrogate(s.units[i])
	}
}

// After gives the offset of the character after the one at an offset.
func (s *Subject) After(offset int, unicode bool) int {
	if unicode && offset+1 < len(s.units) && isPair(s.units[offset], s.units[offset+1]) {
		return offset + 2
	}
	return offset + 1
}

func isPair(first, second rune) bool { return utf16.DecodeRune(first, second) > 0xFFFF }

// disguise moves a surrogate to an unassigned plane, for a pattern that works on code units. regexp2 keeps parts of a
// pattern in Go strings, where all surrogates are alike.
func disguise(unit rune) rune {
	if utf16.IsSurrogate(unit) {
		return unit + 0x40000
	}
	return unit
}

func (s *Subject) disguise() []rune {
	for _, unit := range s.units[len(s.disguised):] {
		s.disguised = append(s.disguised, disguise(unit))
	}
	return s.disguised
}

func (s *Subject) codePoints() (points []rune, offsets []int) {
	if s.offsets == nil {
		for i := 0; i < len(s.units); i++ {
			c := s.units[i]
			if s.offsets = append(s.offsets, i); s.After(i, true) > i+1 {
				i++
				c = utf16.DecodeRune(c, s.units[i])
			}
			s.points = append(s.points, c)
		}
		s.offsets = append(s.offsets, len(s.units))
	}
	return s.points, s.offsets
}
