package errors

import (
	"sync"
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"

	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
)

// maxNamesakes bounds what is kept of scripts that share a name, such as those of package vm.
const maxNamesakes = 64

// program is a registered program and, once an error needed it, its tree.
type program struct {
	*lower.Program
	mapped    bool // source maps were on when it was loaded
	sourceURL func() string
	tree      *ast.Program
	base      int
	// Programs make errors in the same few places again and again, and each of these takes a scan to find.
	offsets   map[file.Position]int
	positions map[int]parse.Position
	paths     map[int][]ast.Node
}

// Register makes the text of p available to stack traces. Call it before p runs.
func (e *Errors) Register(p *lower.Program) {
	list := e.programs[p.Name]
	if len(list) > 0 && list[len(list)-1].Program == p {
		return
	}
	if len(list) == maxNamesakes {
		list = list[1:]
	}
	sourceURL := sync.OnceValue(func() string { return lower.MagicComment(p.Text, "sourceURL") })
	e.programs[p.Name] = append(list, &program{Program: p, mapped: e.MapStack != nil, sourceURL: sourceURL})
}

// MappedText gives the text of the last program of a name if that was registered while MapStack was set, or "".
func (e *Errors) MappedText(name string) string {
	if list := e.programs[name]; len(list) > 0 && list[len(list)-1].mapped {
		return list[len(list)-1].Text
	}
	return ""
}

// place is a position in a registered program. The program is nil for native and evaluated code.
type place struct {
	*program
	offset int
	// generated says that the place lies in the wrapper. The offset is then 0.
	generated bool
}

// locate finds a frame's place. A frame knows its program by name only, but the name is the very string that the
// program was compiled with, so its address tells namesakes apart.
func (e *Errors) locate(f *goja.StackFrame) place {
	name := f.SrcName()
	var found *program
	list := e.programs[name]
	for _, p := range list {
		if unsafe.StringData(p.Name) == unsafe.StringData(name) {
			found = p
		}
	}
	if found == nil {
		return place{}
	}
	offset := remember(&found.offsets, f.Position(), func(at file.Position) int {
		return found.Offset(at.Line, at.Column)
	})
	return place{found, max(0, offset), offset < 0}
}

func (p *program) position(offset int) parse.Position {
	return remember(&p.positions, offset, p.Position)
}

func remember[K comparable, V any](cache *map[K]V, key K, compute func(K) V) V {
	value, ok := (*cache)[key]
	if !ok {
		if *cache == nil {
			*cache = map[K]V{}
		}
		value = compute(key)
		(*cache)[key] = value
	}
	return value
}
