package lower

import (
	"strings"
	"unicode/utf8"
)

const (
	// importStandIn takes the place of the keyword in import() and import.meta.
	importStandIn = "$mport"
	// statementStandIn takes the place of an import or export statement. It is as long as those keywords and is
	// itself a statement that starts with a keyword, so goja inserts semicolons as it would for the original, and the
	// tree shows whether it stood at the top level.
	statementStandIn = "if(0);"
	// defaultStandIn names what "export default" leaves anonymous, until the tree renames it.
	defaultStandIn = "$d"
)

// mayImport reports whether text could hold import() or import.meta. Most scripts do not, and need no scan.
func mayImport(text string) bool {
	for {
		_, rest, found := strings.Cut(text, "import")
		if text = strings.TrimLeft(rest, " \t\r\n\v\f"); !found || text == "" {
			return false
		}
		if c := text[0]; c == '(' || c == '.' || c == '/' || c >= utf8.RuneSelf {
			return true
		}
	}
}

// blank overwrites the uses of import and export that goja cannot parse.
func (u *unit) blank() {
	d := &declarations{scanner: scan(u.Text, 0), unit: u}
	if u.kind == KindModule {
		u.module = d
	}
	for d.kind != endToken {
		if u.module != nil && d.atHTMLComment() {
			u.fail(d.lexeme, "HTML comments are not allowed in modules")
		}
		if d.kind != wordToken || d.text != "import" && d.text != "export" {
			d.next()
			continue
		}
		keyword := d.lexeme
		d.next()
		switch {
		case keyword.text == "import" && (d.text == "(" || d.text == "."):
			u.overwrite(keyword.start, keyword.end(), importStandIn)
		case u.module == nil || keyword.depth > 0:
			// A property name, or an error that goja will find.
		case keyword.text == "import":
			d.importStatement(keyword)
		default:
			d.exportStatement(keyword)
		}
	}
}

func (s *scanner) atHTMLComment() bool {
	rest := s.src[s.start:]
	return s.kind == punctToken && (strings.HasPrefix(rest, "<!--") || s.newline && strings.HasPrefix(rest, "-->"))
}
