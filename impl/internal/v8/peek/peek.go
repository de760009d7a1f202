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
	Tested     = "v0.0.0-20261203221755-2444fb574d84"
)

// samples makes an object of each type that has fields to find, and that no field of a Runtime leads to.
const samples = `[[], Error(), isNaN, function () {}, function* () {}(), Object(1), new Proxy({}, {}),
	new Map().keys(), new Set().keys(), RegExp(), Date]`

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
		err = Canary()
	}
	if err != nil {
		return fmt.Errorf("this version of goja does not fit (%w): require %s %s, which is tested", err, gojaModule, Tested)
	}
	return nil
})

func linksTested() bool {
	build, ok := debug.ReadBuildInfo()
	return ok && slices.ContainsFunc(build.Deps, func(m *debug.Module) bool {
		return m.Path == gojaModule && m.Version == Tested && m.Replace == nil
	})
}

func resolve(places []*place) error {
	types := map[string]reflect.Type{}
	collect(types, reflect.TypeFor[goja.Runtime]())
	collect(types, reflect.TypeFor[goja.Promise]())
	list, err := goja.New().RunString(samples)
	if err != nil {
		return err
	}
	for _, key := range list.(*goja.Object).Keys() {
		collectInside(types, reflect.ValueOf(list.(*goja.Object).Get(key)))
	}
	program, err := goja.Compile("", "("+instructionSamples+")", false)
	if err != nil {
		return err
	}
	sampleInstructions(types, reflect.ValueOf(program))
	err = resolveRoles()
	for _, p := range places {
		if !p.locate(types[p.owner]) {
			err = errors.Join(err, fmt.Errorf("no field %s.%s of the expected type", p.owner, p.name))
		}
	}
	return err
}

func (p *place) locate(owner reflect.Type) bool {
	if owner == nil {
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

// collect notes goja's struct types that t leads to, by name.
func collect(types map[string]reflect.Type, t reflect.Type) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() == reflect.Struct && types[t.Name()] == nil && t.PkgPath() == gojaModule {
		types[t.Name()] = t
		for i := range t.NumField() {
			collect(types, t.Field(i).Type)
		}
	}
}

// collectInside also follows the interfaces among the fields of the struct that v points to.
func collectInside(types map[string]reflect.Type, v reflect.Value) {
	collect(types, v.Type())
	for i := range v.Elem().NumField() {
		if f := v.Elem().Field(i); f.Kind() == reflect.Interface && f.Elem().Kind() == reflect.Pointer {
			collectInside(types, f.Elem())
		}
	}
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
