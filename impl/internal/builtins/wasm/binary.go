package wasm

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tetratelabs/wazero/api"
)

const (
	magic   = "\x00asm"
	version = "\x01\x00\x00\x00"
)

// The ids of sections.
const (
	customSection, typeSection, importSection, functionSection, tableSection = 0, 1, 2, 3, 4
	memorySection, globalSection, exportSection, codeSection                 = 5, 6, 7, 10
)

// Bytes of the encoding of types.
const (
	funcType, funcref         = 0x60, 0x70
	nullableRef, nonNullRef   = 0x63, 0x64
	hasMaximum, externTypeTag = 0x01, 0x04
)

// hostName is the module from which a renamed binary imports its functions, each by its position among the imports.
// Any other import comes from a module named by its position, as heldName.
const hostName, heldName = "host", "held"

var kindNames = [...]string{"function", "table", "memory", "global", "tag"}

type signature struct{ params, results string }

func (s signature) encode() string {
	return string(rune(funcType)) + sized(s.params) + sized(s.results)
}

// item is an import or an export.
type item struct {
	module, name string
	kind         api.ExternType
	index        int           // among the module's items of the kind
	signature    signature     // of an imported function
	valueType    api.ValueType // of an imported global
	mutable      bool
}

// outline is what the JavaScript API shows of a binary, and wazero does not.
type outline struct {
	types            []signature
	imports, exports []item
	tables           []api.ValueType
	custom           map[string][]string
	// renamed is the binary for wazero, which links by name alone and would reject a faulty custom section.
	renamed []byte
}

// reader gives zeros from its first failure on.
type reader struct {
	rest string
	err  error
}

func (r *reader) fail(reason string) {
	if r.rest = ""; r.err == nil {
		r.err = errors.New(reason)
	}
}

func (r *reader) take(n int) (taken string) {
	if n > len(r.rest) {
		r.fail("unexpected end of the module")
		return ""
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return (r.take(1) + "\x00")[0] }

func (r *reader) number() int {
	n, size := binary.Uvarint([]byte(r.rest[:min(len(r.rest), binary.MaxVarintLen32)]))
	if size <= 0 {
		r.fail("invalid LEB128 number")
		return 0
	}
	r.take(size)
	return int(n)
}

func (r *reader) name() string {
	name := r.take(r.number())
	if !utf8.ValidString(name) {
		r.fail("a name is no valid UTF-8 string")
	}
	return name
}

func (r *reader) each(read func()) {
	for left := r.number(); left > 0 && r.err == nil; left-- {
		read()
	}
}

// valueType takes a typed reference for the plain one of its family.
func (r *reader) valueType() api.ValueType {
	t := r.byte()
	if t != nullableRef && t != nonNullRef {
		return t
	}
	if r.number() == int(api.ValueTypeExternref) {
		return api.ValueTypeExternref
	}
	return funcref
}

func (r *reader) valueTypes() string {
	var types []byte
	r.each(func() { types = append(types, r.valueType()) })
	return string(types)
}

func (r *reader) limits() {
	flags := r.byte()
	if r.number(); flags&hasMaximum != 0 {
		r.number()
	}
}

func (r *reader) kind() api.ExternType {
	kind := r.byte()
	if int(kind) >= len(kindNames) {
		r.fail(fmt.Sprintf("unknown kind 0x%02x", kind))
	}
	return kind
}

// expect words a faulty header as V8 does.
func (r *reader) expect(what, want string, at int) {
	if len(r.rest) < len(want) {
		r.fail(fmt.Sprintf("expected 4 bytes, fell off end @+%d", at))
	} else if found := r.take(len(want)); found != want {
		r.fail(fmt.Sprintf("expected %s % x, found % x @+%d", what, want, found, at))
	}
}

func readOutline(data string) (*outline, error) {
	o, r := &outline{custom: map[string][]string{}, renamed: []byte(magic + version)}, &reader{rest: data}
	if data == "" {
		r.fail("BufferSource argument is empty")
	}
	r.expect("magic word", magic, 0)
	r.expect("version", version, len(magic))
	for r.rest != "" {
		id, body := r.byte(), r.take(r.number())
		inner := &reader{rest: body}
		switch id {
		case customSection:
			name := inner.name()
			o.custom[name] = append(o.custom[name], inner.rest)
		case typeSection:
			inner.each(func() { o.readType(inner) })
		case importSection:
			body = o.readImports(inner)
		case tableSection:
			inner.each(func() { o.readTable(inner) })
		case exportSection:
			inner.each(func() {
				o.exports = append(o.exports, item{name: inner.name(), kind: inner.kind(), index: inner.number()})
			})
		}
		if inner.err != nil {
			r.fail(inner.err.Error())
		} else if id != customSection {
			o.renamed = append(append(o.renamed, id), sized(body)...)
		}
	}
	return o, r.err
}

func (o *outline) readType(r *reader) {
	if form := r.byte(); form != funcType {
		r.fail(fmt.Sprintf("type form 0x%02x is not supported by gonode, which has no garbage-collected types", form))
	}
	o.types = append(o.types, signature{r.valueTypes(), r.valueTypes()})
}

func (o *outline) readTable(r *reader) {
	o.tables = append(o.tables, r.valueType())
	r.limits()
}

// readImports gives the section with its imports renamed.
func (o *outline) readImports(r *reader) string {
	var entries []string
	var counts [256]int
	r.each(func() {
		entry := item{module: r.name(), name: r.name()}
		described, position := r.rest, strconv.Itoa(len(o.imports))
		names := sized(position) + sized(heldName)
		switch entry.kind = r.kind(); entry.kind {
		case api.ExternTypeFunc:
			names = sized(hostName) + sized(position)
			if i := r.number(); i < len(o.types) {
				entry.signature = o.types[i]
			}
		case api.ExternTypeTable:
			o.readTable(r)
		case api.ExternTypeMemory:
			r.limits()
		case api.ExternTypeGlobal:
			entry.valueType, entry.mutable = r.valueType(), r.byte() != 0
		case externTypeTag:
			r.byte()
			r.number()
		}
		entry.index = counts[entry.kind]
		counts[entry.kind]++
		o.imports, entries = append(o.imports, entry), append(entries, names+described[:len(described)-len(r.rest)])
	})
	return list(entries...) + r.rest
}

func leb(n int) string { return string(binary.AppendUvarint(nil, uint64(n))) }

// signedLEB is not Go's varint, which zigzags.
func signedLEB(n int64) string {
	if n >= -64 && n < 64 {
		return string([]byte{byte(n & 0x7f)})
	}
	return string([]byte{byte(n&0x7f) | 0x80}) + signedLEB(n>>7)
}

func sized(text string) string { return leb(len(text)) + text }

func list(entries ...string) string { return leb(len(entries)) + strings.Join(entries, "") }

// assembly is a small module of our own: the entries of each section.
type assembly [codeSection + 1][]string

func (a *assembly) add(section int, entry ...string) {
	a[section] = append(a[section], strings.Join(entry, ""))
}

// export adds an exported function. The module must import none.
func (a *assembly) export(name string, s signature, code string) {
	a.add(exportSection, sized(name), "\x00", leb(len(a[functionSection])))
	a.add(functionSection, leb(len(a[typeSection])))
	a.add(typeSection, s.encode())
	a.add(codeSection, sized("\x00"+code+"\x0b")) // no locals, the code, end
}

func (a *assembly) encode() []byte {
	encoded := []byte(magic + version)
	for id, entries := range a {
		if len(entries) > 0 {
			encoded = slices.Concat(encoded, []byte{byte(id)}, []byte(sized(list(entries...))))
		}
	}
	return encoded
}
