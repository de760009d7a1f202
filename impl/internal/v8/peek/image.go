package peek

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"
)

// An image is the memory of a program, laid out in one block so that another process can use it without compiling:
//
//	words   the first counts them, and the program starts at the second
//	bases   a byte for each word, which says what address must be added to it
//	types   the names of those that the program's interfaces hold
//
// The collector does not look into the block. It need not, because goja never writes to a program.

// The bases. The method tables of the types follow these.
const (
	noBase = iota
	inImage
	inText
	theFile
	theStart
	firstType
)

// cell is the size of a word.
const cell = int(wordSize)

// generatorStart is the one instruction that goja knows by its address.
//
//go:linkname generatorStart github.com/dop251/goja.yieldEmpty
var generatorStart pointer

var (
	methodTables sync.Map // by the names of types
	thawedFiles  sync.Map // which only images point to
)

// Thaw turns an image that Freeze made with the same goja into the program of a file. Both live until the process ends.
func Thaw(image []byte, f *file.File) *goja.Program {
	thawedFiles.Store(f, nil)
	start := pointer(unsafe.SliceData(image))
	memory := unsafe.Slice((*uintptr)(start), *(*int)(start))
	bases, types := image[len(memory)*cell:], image[len(memory)*(cell+1):]
	addresses := []pointer{nil, start, pointer(unsafe.StringData(f.Source())), pointer(f), generatorStart}
	for name := range strings.FieldsSeq(string(types)) {
		addresses = append(addresses, methodTable(name))
	}
	for i := range memory {
		memory[i] += uintptr(addresses[bases[i]])
	}
	return (*goja.Program)(unsafe.Add(start, cell))
}

// methodTable takes a name such as "instruction:*goja.newFunc", and gives the first word of such an interface.
func methodTable(name string) pointer {
	table, known := methodTables.Load(name)
	if !known {
		outer, inner, _ := strings.Cut(name, ":")
		t := typeNamed(inner[strings.IndexByte(inner, '.')+1:])
		if inner[0] == '*' {
			t = reflect.PointerTo(t)
		}
		slot := reflect.New(typeNamed(outer))
		slot.Elem().Set(reflect.Zero(t))
		table = (*words)(slot.UnsafePointer())[0]
		methodTables.Store(name, table)
	}
	return table.(pointer)
}

// Freeze makes the image of a program that has no stubs. It fails for one that holds a map, as a direct eval makes it.
func Freeze(p *goja.Program) (image []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	f := &freezer{file: FileOf(p), placed: map[block]int{}}
	f.place(block{reflect.TypeFor[int](), pointer(new(int)), 1})
	f.place(block{reflect.TypeFor[goja.Program](), pointer(p), 1})
	f.set(0, noBase, len(f.bases))
	image = slices.Concat(f.memory, f.bases, []byte(strings.Join(f.types, " ")))
	if generatorStart == nil || !reflect.DeepEqual(Thaw(slices.Clone(image), f.file), p) {
		panic("the image does not give the program back")
	}
	return image, nil
}

type freezer struct {
	file          *file.File
	memory, bases []byte
	types         []string
	placed        map[block]int
}

// block is some values of one type, side by side.
type block struct {
	of    reflect.Type
	start pointer
	count int
}

func (f *freezer) set(at, base, value int) {
	*(*int)(pointer(&f.memory[at])), f.bases[at/cell] = value, byte(base) //nolint:gosec // typeBase checks it.
}

// place copies a block to the end of the image, once, and gives its offset.
func (f *freezer) place(b block) int {
	size := int(b.of.Size()) //nolint:gosec // No type is that large.
	at, done := f.placed[b]
	if done || size*b.count == 0 {
		return at
	}
	at, f.placed[b] = len(f.memory), len(f.memory)
	f.bases = append(f.bases, make([]byte, (size*b.count+cell-1)/cell)...)
	f.memory = append(f.memory, make([]byte, len(f.bases)*cell-at)...)
	for i := range b.count {
		f.copy(b.of, unsafe.Add(b.start, i*size), at+i*size)
	}
	return at
}

func (f *freezer) copy(t reflect.Type, from pointer, at int) {
	switch v := reflect.NewAt(t, from).Elem(); {
	case t.Kind() == reflect.Struct:
		for field := range t.Fields() {
			f.copy(field.Type, unsafe.Add(from, field.Offset), at+int(field.Offset)) //nolint:gosec // It is small.
		}
	case t.Kind() <= reflect.Float64:
		copy(f.memory[at:], unsafe.Slice((*byte)(from), t.Size()))
	case v.IsZero():
	case t.Kind() == reflect.String:
		if offset := strings.Index(f.file.Source(), v.String()); offset >= 0 {
			f.set(at, inText, offset)
		} else {
			f.set(at, inImage, f.place(block{reflect.TypeFor[byte](), *(*pointer)(from), v.Len()}))
		}
		f.set(at+cell, noBase, v.Len())
	case t.Kind() == reflect.Slice:
		f.set(at, inImage, f.place(block{t.Elem(), v.UnsafePointer(), v.Len()}))
		f.set(at+cell, noBase, v.Len())
		f.set(at+2*cell, noBase, v.Len())
	case t.Kind() == reflect.Interface:
		held := v.Elem().Type()
		if f.set(at, f.typeBase(t.Name()+":"+held.String()), 0); held.Kind() != reflect.Pointer {
			held = reflect.PointerTo(held)
		}
		f.copy(held, unsafe.Add(from, cell), at+cell)
	case t.Kind() != reflect.Pointer:
		panic("the program holds a " + t.String())
	case v.UnsafePointer() == pointer(f.file):
		f.set(at, theFile, 0)
	case v.UnsafePointer() == generatorStart:
		f.set(at, theStart, 0)
	default:
		f.set(at, inImage, f.place(block{t.Elem(), v.UnsafePointer(), 1}))
	}
}

func (f *freezer) typeBase(name string) int {
	if !slices.Contains(f.types, name) {
		f.types = append(f.types, name)
	}
	if firstType+len(f.types) > math.MaxUint8 {
		panic("the program holds too many types")
	}
	return firstType + slices.Index(f.types, name)
}
