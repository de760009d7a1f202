package parse

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"

	"github.com/nodediff/nodediff/impl/internal/v8/pattern"
)

// What escape finds wrong. Sloppy strings may hold the first two.
const (
	octalEscape      = "Octal escape sequences are not allowed in "
	decimalEscape    = `\8 and \9 are not allowed in `
	badUnicodeEscape = "Invalid Unicode escape sequence"
)

func digitValue(c byte) int {
	switch {
	case isDigit(c):
		return int(c - '0')
	case 'a' <= c|0x20 && c|0x20 <= 'f':
		return int(c|0x20-'a') + 10
	}
	return 16
}

// digitRun reads up to most digits from the start of text. A value past the last code point stops growing.
func digitRun(text string, base, most int) (value rune, count int) {
	for ; count < min(most, len(text)) && digitValue(text[count]) < base; count++ {
		value = min(value*rune(base)+rune(digitValue(text[count])), unicode.MaxRune+1)
	}
	return value, count
}

// escape decodes the escape sequence at the start of text. The character is -1 for an escaped line break.
func escape(text string) (r rune, size int, problem string) {
	r, size = utf8.DecodeRuneInString(text[1:])
	switch size++; {
	case strings.HasPrefix(text, "\\\r\n"):
		return -1, 3, ""
	case isNewline(r):
		return -1, size, ""
	case strings.HasPrefix(text, `\u{`):
		if r, size = digitRun(text[3:], 16, len(text)); r > unicode.MaxRune {
			problem = "Undefined Unicode code-point"
		} else if size == 0 || !strings.HasPrefix(text[3+size:], "}") {
			problem = badUnicodeEscape
		}
		return r, min(size+len(`\u{}`), len(text)), problem
	case r == 'u' || r == 'x':
		width, words := 4, badUnicodeEscape
		if r == 'x' {
			width, words = 2, "Invalid hexadecimal escape sequence"
		}
		if r, size = digitRun(text[2:], 16, width); size < width {
			problem = words
		}
		return r, min(2+width, len(text)), problem
	case r == '8' || r == '9':
		return r, size, decimalEscape
	case '0' <= r && r <= '7':
		if r == '0' && (len(text) == 2 || !isDigit(text[2])) {
			return 0, size, ""
		}
		r, size = digitRun(text[1:], 8, 3-int(r-'0')/4) // the value must fit in a byte
		return r, 1 + size, octalEscape
	}
	if i := strings.IndexRune("bfnrtv", r); i >= 0 {
		r = rune("\b\f\n\r\t\v"[i])
	}
	return r, size, ""
}

// cook gives the value of text, which begins at an offset, and tells report of each escape that has a problem.
func cook(text string, offset int, report func(at span, problem string)) unistring.String {
	if strings.IndexByte(text, '\\') < 0 {
		return unistring.NewFromString(text)
	}
	value := make([]rune, 0, len(text))
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		if r == '\\' {
			var problem string
			if r, size, problem = escape(text[i:]); problem != "" {
				report(span{offset + i, offset + i + size}, problem)
			}
		}
		if i += size; r >= 0 {
			value = append(value, r)
		}
	}
	return unistring.NewFromRunes(value)
}

// nameOf decodes a word, or a private name without its "#". The lexer has checked the escapes.
func (p *parser) nameOf(t token) unistring.String {
	if t.plain {
		return unistring.String(t.text)
	}
	return cook(strings.TrimPrefix(t.text, "#"), 0, nil)
}

func (p *parser) stringOf(t token) *ast.StringLiteral {
	node := p.nodes.strings.add(ast.StringLiteral{Idx: Index(t.start), Literal: t.text})
	node.Value = cook(t.text[1:len(t.text)-1], t.start+1, func(at span, problem string) {
		if node.Sloppy = problem == octalEscape || problem == decimalEscape; !node.Sloppy {
			p.early(at, "%s", problem)
		} else if p.strict {
			p.early(at, "%sstrict mode.", problem)
		}
	})
	return node
}

// isWellFormed tells whether all surrogates in a string are paired.
func isWellFormed(text unistring.String) bool {
	units := text.AsUtf16()
	return slices.Equal(units, utf16.Encode(utf16.Decode(units)))
}

// literal reads a string or a number.
func (p *parser) literal() ast.Expression {
	var node ast.Expression
	if p.tok.kind == quoted {
		node = p.stringOf(p.tok)
	} else {
		node = p.numberOf(p.tok)
	}
	p.next()
	return node
}

func (p *parser) numberOf(t token) *ast.NumberLiteral {
	node := p.nodes.numbers.add(ast.NumberLiteral{Idx: Index(t.start), Literal: t.text})
	if small, count := digitRun(t.text, 10, len("999999")); count == len(t.text) && (count == 1 || t.text[0] != '0') {
		node.Value = int64(small)
		return node
	}
	text := strings.ReplaceAll(t.text, "_", "")
	if len(text) > 1 && text[0] == '0' && isDigit(text[1]) {
		words := "Octal literals"
		if node.Kind = ast.NumberLiteralLegacyOctal; strings.ContainsAny(text, "89") {
			node.Kind, words, text = ast.NumberLiteralNonOctalDecimal, "Decimals with leading zeros", strings.TrimLeft(text, "0")
		}
		if p.strict {
			p.early(t.span, "%s are not allowed in strict mode.", words)
		}
	}
	if digits, isBig := strings.CutSuffix(text, "n"); isBig {
		node.Value, _ = new(big.Int).SetString(digits, 0)
	} else if small, err := strconv.ParseInt(text, 0, 64); err == nil {
		node.Value = small
	} else if large, ok := new(big.Int).SetString(text, 0); ok {
		node.Value, _ = large.Float64()
	} else {
		node.Value, _ = strconv.ParseFloat(text, 64) // out of range is infinity
	}
	return node
}

// regexp reads the literal that the current slash begins.
func (p *parser) regexp() ast.Expression {
	p.become(p.scanRegExp(p.tok.start))
	text := p.tok.text
	slash := strings.LastIndexByte(text, '/')
	if !p.lenient {
		if message := pattern.Check(text[1:slash], text[slash+1:]); message != "" {
			p.failAt(p.tok.span, "%s", message)
		}
	}
	return &ast.RegExpLiteral{Idx: p.take(), Literal: text, Pattern: text[1:slash], Flags: text[slash+1:]}
}

// template reads a template literal. The tag may be nil.
func (p *parser) template(tag ast.Expression) ast.Expression {
	node := &ast.TemplateLiteral{OpenQuote: Index(p.tok.start), Tag: tag}
	piece := func(t token) {
		raw := strings.TrimSuffix(t.text[1:], "`")
		if t.kind == templateOpen {
			raw = t.text[1 : len(t.text)-len("${")]
		}
		raw = strings.ReplaceAll(strings.ReplaceAll(raw, "\r\n", "\n"), "\r", "\n")
		element := &ast.TemplateElement{Idx: Index(t.start + 1), Literal: raw, Valid: true}
		element.Parsed = cook(raw, t.start+1, func(at span, problem string) {
			if problem == octalEscape || problem == decimalEscape {
				problem += "template strings."
			}
			if element.Valid = false; tag == nil {
				p.early(at, "%s", problem)
			}
		})
		node.Elements = append(node.Elements, element)
	}
	p.templatePieces(func() {
		piece(p.prev)
		node.Expressions = append(node.Expressions, p.enclosed(p.expression))
	})
	piece(p.prev)
	node.CloseQuote = Index(p.prev.end - 1)
	return node
}

// templatePieces reads a template, of types or of expressions.
func (p *parser) templatePieces(substitution func()) {
	for p.tok.kind == templateOpen {
		p.next()
		start := p.tok.start
		if substitution(); !p.is("}") {
			p.early(p.since(start), "Missing } in template expression")
			p.unexpected("`}`")
		}
		p.become(p.scanTemplate(p.tok.start))
	}
	p.next()
}
