package lower

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja/unistring"
)

// declarations reads a module's import and export statements, and overwrites them.
type declarations struct {
	scanner
	ModuleInfo
	unit       *unit
	last       lexeme // the token before the current one, within a statement
	statements []statement
	bindings   []binding
	locals     []localExport
	requests   map[string]int
}

// statement is an import or export statement that has been overwritten.
type statement struct {
	keyword lexeme
	// declares is set if a declaration follows the stand-in, and defaultAt if that is the default export.
	declares  bool
	defaultAt lexeme
	// anonymousAt is where the original function, class or expression starts, if it got defaultStandIn for a name.
	anonymousAt int
}

// binding is a name that an import declares.
type binding struct {
	name string
	at   lexeme
}

// localExport is an export of one of the module's own bindings.
type localExport struct {
	local, name string
	at          lexeme
}

// take consumes the current token.
func (d *declarations) take() lexeme {
	d.last = d.lexeme
	d.next()
	return d.last
}

func (d *declarations) accept(text string) bool {
	if d.text != text {
		return false
	}
	d.take()
	return true
}

func (d *declarations) expect(text string) {
	if d.accept(text) {
		return
	}
	if d.kind == wordToken && d.decode(d.lexeme).String() == text {
		d.unit.fail(d.lexeme, "'"+text+"' must not contain escaped characters")
	}
	panic(d.unit.unexpected(d.lexeme))
}

// finish ends a statement that leaves no code behind.
func (d *declarations) finish(keyword lexeme) {
	if !d.accept(";") && !d.newline && d.kind != endToken {
		panic(d.unit.unexpected(d.lexeme))
	}
	d.unit.overwrite(keyword.start, d.last.end(), statementStandIn)
	d.statements = append(d.statements, statement{keyword: keyword})
}

// list reads comma-separated items in braces.
func (d *declarations) list(item func()) {
	d.expect("{")
	for !d.accept("}") {
		item()
		if d.text != "}" {
			d.expect(",")
		}
	}
}

// decode gives the value of a string or a word.
func (d *declarations) decode(t lexeme) unistring.String {
	value, ok := decodeToken(t)
	if !ok {
		d.unit.fail(t, "Invalid or unexpected token")
	}
	return value
}

// literal reads a string.
func (d *declarations) literal() string {
	if d.kind != stringToken {
		panic(d.unit.unexpected(d.lexeme))
	}
	return d.decode(d.take()).String()
}

// name reads the name of an export or an attribute, which is a word or a string.
func (d *declarations) name() string {
	if d.kind != wordToken && d.kind != stringToken {
		panic(d.unit.unexpected(d.lexeme))
	}
	value := d.decode(d.take())
	if !isWellFormed(value) {
		d.unit.fail(d.last, "Invalid module export name: contains unpaired surrogate")
	}
	return value.String()
}

// bind declares the name that was just read as an imported binding.
func (d *declarations) bind(name string) string {
	switch {
	case d.last.kind != wordToken || isReserved(name):
		d.unit.fail(d.last, "Unexpected reserved word")
	case name == "eval" || name == "arguments":
		d.unit.fail(d.last, "Unexpected eval or arguments in strict mode")
	}
	d.bindings = append(d.bindings, binding{name, d.last})
	return name
}

func (d *declarations) importStatement(keyword lexeme) {
	first := len(d.Imports)
	if d.kind != stringToken {
		d.importClause()
		d.expect("from")
	}
	request := d.request()
	for i := range d.Imports[first:] {
		d.Imports[first+i].Request = request
	}
	d.finish(keyword)
}

func (d *declarations) importClause() {
	if d.kind == wordToken {
		local := d.bind(d.name())
		d.Imports = append(d.Imports, Import{Local: local, Reference: d.reference("default", d.last)})
		if !d.accept(",") {
			return
		}
	}
	if d.accept("*") {
		d.expect("as")
		d.Imports = append(d.Imports, Import{Local: d.bind(d.name()), Namespace: true})
		return
	}
	d.list(func() {
		name := d.name()
		local, first := name, d.last
		if d.accept("as") {
			local = d.name()
		}
		d.Imports = append(d.Imports, Import{Local: d.bind(local), Reference: d.reference(name, first)})
	})
}

func (d *declarations) reference(name string, at lexeme) Reference {
	return Reference{Name: name, Offset: at.start, End: at.end()}
}

// request reads a specifier with its attributes, and gives its index in Requests.
func (d *declarations) request() int {
	request := Request{Specifier: d.literal()}
	request.Offset, request.End = d.last.start, d.last.end()
	if d.text == "assert" && !d.newline && d.Assertion == nil {
		d.Assertion = d.unit.unexpected(d.lexeme)
	}
	if d.accept("with") || !d.newline && d.accept("assert") {
		request.Attributes = d.attributes()
	}
	key := request.Specifier
	for _, attribute := range request.Attributes {
		key += "\xff" + attribute.Key + "\xff" + attribute.Value // No decoded text holds this byte.
	}
	index, seen := d.requests[key]
	if !seen {
		if d.requests == nil {
			d.requests = map[string]int{}
		}
		index = len(d.Requests)
		d.requests[key] = index
		d.Requests = append(d.Requests, request)
	}
	return index
}

func (d *declarations) attributes() (list []Attribute) {
	d.list(func() {
		key := d.name()
		at, taken := slices.BinarySearchFunc(list, key, func(a Attribute, key string) int {
			return strings.Compare(a.Key, key)
		})
		if taken {
			d.unit.fail(d.last, "Import attribute has duplicate key '"+key+"'")
		}
		d.expect(":")
		list = slices.Insert(list, at, Attribute{key, d.literal()})
	})
	return list
}

func (d *declarations) exportStatement(keyword lexeme) {
	switch {
	case d.text == "*":
		d.exportStar()
		d.finish(keyword)
	case d.text == "{":
		d.exportList()
		d.finish(keyword)
	case d.text == "default":
		d.exportDefault(keyword)
	case d.text == "var" || d.text == "let" || d.text == "const" || d.atFunctionOrClass():
		d.unit.overwrite(keyword.start, keyword.end(), statementStandIn)
		d.statements = append(d.statements, statement{keyword: keyword, declares: true})
	default:
		panic(d.unit.unexpected(keyword))
	}
}

func (d *declarations) atFunctionOrClass() bool {
	if d.text == "async" {
		next := d.peek()
		return next.text == "function" && !next.newline
	}
	return d.text == "function" || d.text == "class"
}

func (d *declarations) exportStar() {
	d.take()
	if !d.accept("as") {
		d.expect("from")
		d.Stars = append(d.Stars, d.request())
		return
	}
	// As in V8, this is an import of the namespace under a hidden name, and an export of that binding.
	local, name := "%namespace"+strconv.Itoa(len(d.Imports)), d.name()
	d.locals = append(d.locals, localExport{local, name, d.last})
	d.expect("from")
	d.Imports = append(d.Imports, Import{Local: local, Namespace: true, Reference: Reference{Request: d.request()}})
}

func (d *declarations) exportList() {
	var entries []localExport
	var unnamed lexeme // the first entry that cannot name a binding
	d.list(func() {
		local := d.name()
		entry := localExport{local, local, d.last}
		if unnamed.text == "" && (d.last.kind == stringToken || isReserved(local)) {
			unnamed = d.last
		}
		if d.accept("as") {
			entry.name = d.name()
			entry.at.text = d.src[entry.at.start:d.last.end()]
		}
		entries = append(entries, entry)
	})
	switch {
	case d.accept("from"):
		request := d.request()
		for _, entry := range entries {
			from := d.reference(entry.local, entry.at)
			from.Request = request
			d.Indirect = append(d.Indirect, IndirectExport{entry.name, from})
		}
	case unnamed.kind == stringToken:
		d.unit.fail(unnamed, "String literal module export names must be followed by a 'from' clause")
	case unnamed.text != "":
		d.unit.fail(unnamed, "Unexpected reserved word")
	default:
		d.locals = append(d.locals, entries...)
	}
}

func (d *declarations) exportDefault(keyword lexeme) {
	st := statement{keyword: keyword, declares: true, defaultAt: d.take()}
	header, end := "", st.defaultAt.end()
	if start := d.start; d.atFunctionOrClass() {
		for d.accept("async") || d.accept("function") || d.accept("*") || d.accept("class") {
			header += d.last.text + " "
			if d.last.text != "async" && d.text != "*" {
				break
			}
		}
		if d.text == "(" || d.text == "{" || d.text == "extends" {
			header, end, st.anonymousAt = header+defaultStandIn, d.start, start
		} else {
			header = ""
		}
	} else {
		header, st.anonymousAt = "let "+defaultStandIn+"=", start
	}
	d.unit.overwrite(keyword.start, end, statementStandIn+header)
	d.statements = append(d.statements, st)
}
