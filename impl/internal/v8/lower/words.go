package lower

import (
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// decodeToken gives the value of a string or a word, if strict code may hold it. Only goja's parser decodes escapes.
func decodeToken(t lexeme) (unistring.String, bool) {
	if !strings.ContainsFunc(t.text, func(r rune) bool { return r == '\\' || r == '\r' || r >= utf8.RuneSelf }) {
		if t.kind != stringToken {
			return unistring.String(t.text), true
		}
		value, closed := strings.CutSuffix(t.text[1:], t.text[:1])
		return unistring.String(value), closed
	}
	tree, err := parser.ParseFile(nil, "", "({"+t.text+":0})", 0, parser.WithDisableSourceMaps)
	if err != nil {
		return "", false
	}
	property := tree.Body[0].(*ast.ExpressionStatement).Expression.(*ast.ObjectLiteral).Value[0]
	key := property.(*ast.PropertyKeyed).Key.(*ast.StringLiteral)
	return key.Value, !key.Sloppy
}

func isWellFormed(text unistring.String) bool {
	units := text.AsUtf16()
	return slices.Equal(units, utf16.Encode(utf16.Decode(units)))
}

// IsKeyword reports whether no code at all can use a word as an identifier.
func IsKeyword(word string) bool {
	kind, onlyStrict := token.IsKeyword(word)
	return kind != 0 && !onlyStrict && !token.IsUnreservedWord(kind)
}

// isReserved reports whether module code cannot use a word as an identifier.
func isReserved(word string) bool {
	switch word {
	case "await", "implements", "interface", "let", "package", "private", "protected", "public", "static", "yield":
		return true
	}
	return IsKeyword(word)
}
