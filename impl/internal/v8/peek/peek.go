// Package peek holds every use of goja's private parts. It finds the fields by name, once, and Check says whether the
// goja that is linked in still has them. Nothing else of the package may be used unless Check gave nil.
package peek

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/dop251/goja"
)

// The module that this package looks into, and the version of it that is tested.
const (
	gojaModule = "github.com/dop251/goja"
	tested     = "v0.0.0-20261203221755-2444fb574d84"
)

// pointer is the address of one of goja's private structs.
type pointer = unsafe.Pointer

// field is a private field. T has its kind and size: pointer stands for any pointer or function, goja.Value for any
// interface, and rows for a slice of a private type.
type field[T any] struct{ *place }

type rows []byte

type place struct {
	owner, name  string
	like         reflect.Type
	offset, step uintptr // step is the size of a slice's element
}

var places []*place

// find declares a field, which Check looks up. Use it only to initialise a variable of the package.
func find[T any](owner, name string) field[T] {
	places = append(places, &place{owner: owner, name: name, like: reflect.TypeFor[T]()})
	return field[T]{places[len(places)-1]}
}

func (f field[T]) in(owner pointer) *T { return (*T)(unsafe.Add(owner, f.offset)) }
func (f field[T]) of(owner pointer) T  { return *f.in(owner) }

// row gives the address of an element of a slice.
func row(f field[rows], owner pointer, i int) pointer {
	return unsafe.Add(pointer(unsafe.SliceData(f.of(owner))), uintptr(i)*f.step)
}

// Check fails if goja has changed anything that this package relies on.
var Check = sync.OnceValue(func() error {
	err := resolve(places)
	if err == nil && !linksTested() {
		err = canary()
	}
	if err != nil {
		return fmt.Errorf("this version of goja does not fit (%w): require %s %s, which is tested", err, gojaModule, tested)
	}
	return nil
})

func linksTested() bool {
	build, ok := debug.ReadBuildInfo()
	return ok && slices.ContainsFunc(build.Deps, func(m *debug.Module) bool {
		return m.Path == gojaModule && m.Version == tested && m.Replace == nil
	})
}

func resolve(places []*place) error {
	err := resolveRoles()
	for _, p := range places {
		if !p.locate(typeNamed(p.owner)) {
			err = errors.Join(err, fmt.Errorf("no field %s.%s of the expected type", p.owner, p.name))
		}
	}
	return err
}

func (p *place) locate(owner reflect.Type) bool {
	if owner == nil || owner.Kind() != reflect.Struct {
		return false
	}
	f, ok := owner.FieldByName(p.name)
	if !ok || len(f.Index) > 1 {
		return false
	}
	kind := f.Type.Kind()
	if p.offset = f.Offset; kind == reflect.Slice {
		p.step = f.Type.Elem().Size()
	}
	switch p.like {
	case reflect.TypeFor[pointer]():
		return kind == reflect.Pointer || kind == reflect.Func
	case reflect.TypeFor[goja.Value](), reflect.TypeFor[rows](), reflect.TypeFor[struct{}]():
		return kind == p.like.Kind()
	}
	return kind == p.like.Kind() && f.Type.ConvertibleTo(p.like)
}

// typesByString searches the linker's table of types. Go keeps it open to other packages (go.dev/issue/67401). The only
// other way to a private type is to have a value of it, and a runtime that makes one of each slows every start.
//
//go:linkname typesByString reflect.typesByString
func typesByString(name string) []pointer

// typeNamed gives one of goja's types, or nil.
func typeNamed(name string) reflect.Type {
	for _, found := range typesByString("*goja." + name) {
		if t := reflect.TypeOf(*(*any)(pointer(&words{found}))).Elem(); t.PkgPath() == gojaModule {
			return t
		}
	}
	return nil
}

// byType remembers what a function makes of the name of a value's type, since reflection is slow to give that.
func byType[T any](derive func(name string) T) func(goja.Value) T {
	var known atomic.Pointer[map[pointer]T]
	known.Store(&map[pointer]T{})
	return func(v goja.Value) T {
		key := (*words)(pointer(&v))[0]
		result, ok := (*known.Load())[key]
		if !ok {
			result = derive(unwrap(v).Type().Name())
			more := maps.Clone(*known.Load())
			more[key] = result
			known.Store(&more)
		}
		return result
	}
}

// unwrap gives the value in an interface field, behind its pointer if it has one.
func unwrap(v goja.Value) reflect.Value { return reflect.Indirect(reflect.ValueOf(v)) }
