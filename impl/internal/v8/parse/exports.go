package parse

import (
	"slices"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/release"
)

// DetectExports finds the names that an ES module can import from a CommonJS module, and the specifiers of the
// modules whose names it passes on. Like Node, it recognises the patterns that cjs-module-lexer documents, wherever
// they stand and without running anything.
func DetectExports(text string, r release.Release) (names, reexports []string) {
	if !strings.Contains(text, "export") {
		return nil, nil
	}
	f := exportFinder{revised: r.Has(release.RevisedExportScan), found: map[string]bool{}, required: map[string]string{}}
	eachToken(text, f.inspect)
	return slices.DeleteFunc(f.names, func(name string) bool { return !f.found[name] }), f.reexports
}

type exportFinder struct {
	depth            int // of brackets
	revised          bool
	names, reexports []string
	// found holds the names seen so far, as false for one that is withheld because its getter may do anything.
	found map[string]bool
	// required maps top-level variables to the specifiers that they were initialised from.
	required map[string]string
}

// inspect looks for a pattern that starts at the current token.
func (f *exportFinder) inspect(p *parser) {
	if p.prev.text == "." && !strings.HasPrefix(p.tok.text, "__export") {
		return
	}
	if p.prev.kind == templateOpen {
		f.depth++
	}
	switch m := (matcher{parser: p, token: p.tok}); m.text {
	case "(", "{":
		f.depth++
	case ")", "}":
		f.depth--
	case "exports", "module":
		f.assignment(&m)
	case "Object":
		if m.match("Object . defineProperty (") {
			f.definition(&m)
		} else if f.depth == 0 && m.copiesExports() && f.required[m.library] != "" {
			f.reexport(f.required[m.library])
		}
	case "__export", "__exportStar":
		if f.depth == 0 && m.match("NAME ( require ( STRING )") {
			f.reexport(m.value)
		}
	case "var", "let", "const":
		if f.depth == 0 && m.match("NAME NAME =") {
			variable := m.value
			if m.match("_interopRequireWildcard ("); m.match("require ( STRING )") {
				f.required[variable] = m.value
			}
		}
	}
}

func (f *exportFinder) export(name string) {
	if _, seen := f.found[name]; !seen {
		f.found[name], f.names = true, append(f.names, name)
	}
}

func (f *exportFinder) reexport(specifier string) {
	if !slices.Contains(f.reexports, specifier) {
		f.reexports = append(f.reexports, specifier)
	}
}

func (f *exportFinder) assignment(m *matcher) {
	whole := m.text == "module"
	switch {
	case !m.exportsObject():
	case m.match(". NAME") || m.match("[ STRING ]"):
		if strings.HasPrefix(m.text, "=") {
			f.export(m.value)
		}
	case whole && strings.HasPrefix(m.text, "="):
		f.reexports = nil
		if m.match("= require ( STRING )") {
			f.reexport(m.value)
		} else if m.match("= {") {
			f.literal(m)
		}
	}
}

// literal reads the properties of an object up to the first whose value is more than a word.
func (f *exportFinder) literal(m *matcher) {
	for {
		switch {
		case m.match("... require ( STRING )"):
			f.reexport(m.value)
		case m.match("... NAME"):
		case m.match("NAME :") || m.match("STRING :"):
			name := m.value
			if f.revised && m.match("require ( STRING )") {
				f.export(name)
				f.reexport(m.value)
				return
			}
			if !m.match("NAME") {
				return
			}
			f.export(name)
			if m.text == "," && m.parser.source[m.start-1] <= ' ' {
				return // DEVIATION: the lexer allows no space before this comma.
			}
		case f.revised && m.match("get NAME ("):
			return
		case m.match("STRING"):
		case m.match("NAME"):
			f.export(m.value)
		}
		if !m.match(",") {
			return
		}
	}
}

// definition reads the arguments of Object.defineProperty.
func (f *exportFinder) definition(m *matcher) {
	if !m.exportsObject() || !m.match(", STRING") {
		return
	}
	name := m.value
	_ = m.match(", { enumerable : true ,") || m.match(", {")
	if m.match("value :") || m.plainGetter() {
		f.export(name)
	} else if !f.revised {
		f.found[name] = false
	}
}

// matcher compares the tokens ahead with patterns.
type matcher struct {
	parser *parser
	token
	// value is the last word or string that a wildcard matched.
	value string
	// key and library are the variables of a loop that copies exports.
	key, library string
}

// match consumes the tokens of a pattern, or nothing. NAME stands for any word and STRING for any string; KEY and
// LIBRARY for those variables; a quoted word for a string with that value; and a token before "?" may be missing.
func (m *matcher) match(pattern string) bool {
	start := *m
	for want := range strings.SplitSeq(pattern, " ") {
		want, optional := strings.CutSuffix(want, "?")
		if m.is(want) {
			m.token = m.parser.scan(m.end)
		} else if !optional {
			*m = start
			return false
		}
	}
	return true
}

func (m *matcher) is(want string) bool {
	switch {
	case want == "KEY":
		return m.text == m.key
	case want == "LIBRARY":
		return m.text == m.library
	case want == "NAME" && m.kind == word:
		m.value = m.text
		return !strings.Contains(m.text, `\`)
	case m.kind == quoted && (want == "STRING" || want[0] == '\''):
		value := m.parser.stringOf(m.token).Value
		m.value = value.String()
		return isWellFormed(value) && (want == "STRING" || want == "'"+m.value+"'")
	}
	return m.text == want
}

func (m *matcher) exportsObject() bool { return m.match("exports") || m.match("module . exports") }

// getterHead matches a descriptor's getter up to the value that it returns.
func (m *matcher) getterHead() bool {
	return m.match("get ( ) { return") || m.match("get : function NAME? ( ) { return")
}

// plainGetter matches the rest of a descriptor whose getter only reads a variable or one of its properties.
func (m *matcher) plainGetter() bool {
	if !m.getterHead() || !m.match("NAME") {
		return false
	}
	_ = m.match(". NAME") || m.match("[ STRING ]")
	return m.match(";? } ,? } )")
}

// copiesExports matches the loops that Babel and Rollup write for "export *".
func (m *matcher) copiesExports() bool {
	if !m.match("Object . keys ( NAME )") {
		return false
	}
	if m.library = m.value; !m.match(". forEach ( function ( NAME ) {") {
		return false
	}
	if m.key = m.value; !m.skipsDefault() {
		return false
	}
	if m.exportsObject() {
		return m.match("[ KEY ] = LIBRARY [ KEY ] ;? } )")
	}
	return m.match("Object . defineProperty (") && m.exportsObject() && m.match(", KEY , { enumerable : true ,") &&
		m.getterHead() && m.match("LIBRARY [ KEY ] ;? } ,? } ) ;? } )")
}

// skipsDefault matches the conditions at the head of such a loop.
func (m *matcher) skipsDefault() bool {
	const hasOwn = "Object . prototype? .? hasOwnProperty . call ( NAME , KEY )"
	if m.match("if ( KEY !== 'default'") {
		_ = m.match("&& ! "+hasOwn) || m.match("&& ! NAME . hasOwnProperty ( KEY )")
		return m.match(")")
	}
	if !m.match("if ( KEY === 'default' || KEY === '__esModule' ) return ;?") {
		return false
	}
	m.match("if ( " + hasOwn + " ) return ;?")
	return !m.match("if ( KEY in") ||
		m.exportsObject() && m.match("&&") && m.exportsObject() && m.match("[ KEY ] === LIBRARY [ KEY ] ) return ;?")
}
