package lower

import (
	"errors"
	"strconv"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"

	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// errIrregular says that code has to be compiled again, without stubs.
var errIrregular = errors.New("a function's variables are out of reach")

// unit is what the deferred functions of one text need to be compiled.
type unit struct {
	parse.Source
	kind     parse.Kind
	file     *file.File
	imported map[unistring.String]bool
	deferred parse.Deferrals
}

// link turns the stubs in a program into functions that wait. The rest is as in peek.Linker.
func (u *unit) link(code *goja.Program, stubs parse.Deferrals, outer []peek.Slot, first int) error {
	linker := peek.Linker{Outer: outer, First: first, StubAt: func(offset int) (peek.Stub, bool) {
		d := stubs[offset]
		if d == nil {
			return peek.Stub{}, false
		}
		return peek.Stub{Reads: len(d.Free), Writes: len(d.Written), Length: d.Length,
			Compile: func(slots []peek.Slot) (*goja.Program, error) {
				code, err := u.compile(d, slots, u.deferred)
				if errors.Is(err, errIrregular) {
					return u.compile(d, slots, nil)
				}
				return code, err
			}}, true
	}}
	if !linker.Link(code) {
		return errIrregular
	}
	return nil
}

// madeUpInScope is more than the names that goja and this package add to one scope, beside the numbered ones.
const madeUpInScope = 6

// compile compiles a deferred function inside one that has its outer variables as parameters, after enough unused
// ones that the index of a variable tells which kind it is.
func (u *unit) compile(d *parse.Deferred, slots []peek.Slot, stubs parse.Deferrals) (code *goja.Program, err error) {
	defer recoverAs(u.Source, &err)
	tree, declared := d.Parse(u.Source, u.kind, stubs)
	defer tree.Release()
	w := &walker{Source: u.Source, tree: tree, kind: u.kind, imported: u.imported, scope: scope{strict: d.Strict}}
	w.visit = w.lower
	function := tree.Body[0].(*ast.ExpressionStatement).Expression
	switch n, _ := function.(*ast.FunctionLiteral); {
	case n == nil:
		w.visit(function)
	case d.IsMethod():
		w.function(n, nil)
		function = &ast.ObjectLiteral{Value: []ast.Property{
			&ast.PropertyKeyed{Key: stringLiteral(""), Kind: ast.PropertyKindMethod, Value: n},
		}}
	default:
		w.function(n, &newTarget{})
	}
	first := declared + w.names + madeUpInScope
	var names []unistring.String
	var outer []peek.Slot
	for i, slot := range slots {
		if !slot.Fixed {
			continue
		}
		for len(names) < first {
			names = append(names, unistring.String("%unused"+strconv.Itoa(len(names))))
		}
		names, outer = append(names, d.Free[i]), append(outer, slot)
	}
	around := getter(function)
	around.ParameterList = parameters(names...)
	whole := &ast.Program{Body: []ast.Statement{run(around)}, File: u.file}
	if code, err = generate(u.Source, whole, d.Strict); err != nil {
		return nil, err
	}
	code = peek.Made(peek.Made(code))
	return code, u.link(code, stubs, outer, first)
}
