package lower

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// patchRegExp translates a literal with the v flag, which goja lacks, to one with the u flag. It also puts off two
// kinds of literal until they are evaluated: those with the d flag, so that only code which uses one fails, and those
// that are slow to compile.
func (w *walker) patchRegExp(n *ast.RegExpLiteral) ast.Expression {
	if strings.Contains(n.Flags, "v") && !strings.Contains(n.Flags, "u") {
		if pattern, ok := withoutSets(n.Pattern); ok {
			n.Pattern, n.Flags = pattern, strings.Replace(n.Flags, "v", "u", 1)
		}
	}
	if w.withDepth > 0 || !strings.Contains(n.Flags, "d") && !foldsWideClass(n) {
		return n
	}
	return helper(n.Idx, "regexp",
		stringLiteral(unistring.NewFromString(n.Pattern)), stringLiteral(unistring.NewFromString(n.Flags)))
}

// foldsWideClass reports whether a literal may ignore case in a class that spans most of Unicode, such as a dot.
// goja folds each such class one character at a time, which takes as long as compiling thousands of lines of code.
func foldsWideClass(n *ast.RegExpLiteral) bool {
	if !strings.Contains(n.Flags, "i") {
		return false
	}
	for r := (setReader{rest: n.Pattern}); r.rest != ""; {
		if piece := r.piece(); piece == "." || len(piece) > 1 && piece[0] == '\\' && strings.Contains("SWDPu", piece[1:2]) {
			return true
		}
	}
	return false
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

// stringProperty gives the pattern for a property escape that matches strings, or "".
func stringProperty(escape string) string {
	switch escape {
	case `\p{Basic_Emoji}`:
		return basicEmoji
	case `\p{Emoji_Keycap_Sequence}`:
		return keycapEmoji
	case `\p{RGI_Emoji_Modifier_Sequence}`:
		return modifiedEmoji
	case `\p{RGI_Emoji_Flag_Sequence}`:
		return flagEmoji
	case `\p{RGI_Emoji_Tag_Sequence}`:
		return taggedEmoji
	case `\p{RGI_Emoji_ZWJ_Sequence}`:
		return joinedEmoji
	case `\p{RGI_Emoji}`:
		return group(joinedEmoji, taggedEmoji, flagEmoji, keycapEmoji, emojiElement)
	}
	return ""
}

func group(alternatives ...string) string { return "(?:" + strings.Join(alternatives, "|") + ")" }

// maxClassDepth bounds the recursion of withoutSets.
const maxClassDepth = 100

// setReader consumes a pattern that has the v flag.
type setReader struct {
	rest   string
	broken bool
}

// withoutSets rewrites the nested classes, set operations and strings of a pattern as groups and lookaheads.
func withoutSets(pattern string) (translated string, ok bool) {
	r := setReader{rest: pattern}
	var out strings.Builder
	for r.rest != "" {
		piece := r.piece()
		if piece == "[" {
			piece = r.class(0)
		} else if property := stringProperty(piece); property != "" {
			piece = property
		}
		out.WriteString(piece)
	}
	return out.String(), !r.broken
}

func (r *setReader) skip(prefix string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, prefix)
	return found
}

// piece consumes a character, or an escape up to its closing brace if it has one.
func (r *setReader) piece() string {
	_, size := utf8.DecodeRuneInString(r.rest)
	if len(r.rest) > 1 && r.rest[0] == '\\' {
		_, size = utf8.DecodeRuneInString(r.rest[1:])
		if size++; strings.HasPrefix(r.rest[size:], "{") && strings.Contains("pPqu", r.rest[1:size]) {
			size = r.closingBrace()
		}
	}
	piece := r.rest[:size]
	r.rest = r.rest[size:]
	return piece
}

// closingBrace finds the end of an escape such as \p{L} or \q{\u{1F600}}.
func (r *setReader) closingBrace() int {
	for i, depth := 2, 0; i < len(r.rest); i++ {
		switch r.rest[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	r.broken = true
	return len(r.rest)
}

// class translates a class whose opening bracket has been consumed.
func (r *setReader) class(depth int) string {
	negated := r.skip("^")
	result := r.union(depth)
	conditions := ""
	for !r.broken && !r.skip("]") {
		if r.skip("--") {
			conditions += "(?!" + r.union(depth).pattern(false) + ")"
		} else if r.skip("&&") {
			conditions += "(?=" + r.union(depth).pattern(false) + ")"
		}
	}
	if conditions != "" {
		result = union{groups: []string{conditions + result.pattern(false)}}
	}
	return result.pattern(negated)
}

// union is a class without set operations: what a plain class can hold, and the patterns for the rest.
type union struct {
	plain  string
	groups []string
}

func (u union) pattern(negated bool) string {
	switch {
	case u.groups == nil && negated:
		return "[^" + u.plain + "]"
	case u.groups == nil:
		return "[" + u.plain + "]"
	case negated:
		return "(?:(?!" + u.pattern(false) + ")[^])"
	case u.plain == "":
		return group(u.groups...)
	}
	return group(group(u.groups...), "["+u.plain+"]")
}

// union consumes members up to the end of the class or a set operator.
func (r *setReader) union(depth int) (u union) {
	for !strings.HasPrefix(r.rest, "]") && !strings.HasPrefix(r.rest, "--") && !strings.HasPrefix(r.rest, "&&") {
		if r.broken = r.broken || r.rest == "" || depth > maxClassDepth; r.broken {
			break
		}
		switch piece := r.piece(); {
		case piece == "[":
			u.groups = append(u.groups, r.class(depth+1))
		case stringProperty(piece) != "":
			u.groups = append(u.groups, stringProperty(piece))
		case strings.HasPrefix(piece, `\q{`):
			u.groups = append(u.groups, stringsPattern(strings.TrimSuffix(piece[3:], "}")))
		case piece == "-":
			u.plain += piece
		default:
			u.plain += literalPiece(piece)
		}
	}
	return u
}

// stringsPattern translates the contents of \q{...}. The longest string has to be tried first.
func stringsPattern(contents string) string {
	texts := [][]string{nil}
	for r := (setReader{rest: contents}); r.rest != ""; {
		if piece := r.piece(); piece == "|" {
			texts = append(texts, nil)
		} else {
			texts[len(texts)-1] = append(texts[len(texts)-1], literalPiece(piece))
		}
	}
	slices.SortStableFunc(texts, func(a, b []string) int { return len(b) - len(a) })
	alternatives := make([]string, len(texts))
	for i, pieces := range texts {
		alternatives[i] = strings.Join(pieces, "")
	}
	return group(alternatives...)
}

// literalPiece spells punctuation by its code, since the two flags disagree on which must or may be escaped.
func literalPiece(piece string) string {
	if c := piece[len(piece)-1]; len(piece) <= 2 && !isWordByte(c) || c == '$' {
		return `\x` + strconv.FormatInt(0x100+int64(c), 16)[1:]
	}
	return piece
}
