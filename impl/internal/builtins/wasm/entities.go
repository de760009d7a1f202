package wasm

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/dop251/goja"
	"github.com/tetratelabs/wazero/api"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
)

// entity is a memory, table or global: an export of its owner.
type entity struct {
	owner   *instance
	name    string
	kind    api.ExternType
	element api.ValueType // of a table
	holder  *instance     // exports it as heldName, and for a table the functions of askTable
	writers []*instance   // those whose functions a table may hold
}

// holder makes the holder of an entity on first use.
func (s *store) holder(e *entity) *instance {
	if e.holder == nil {
		described := "\x00\x00" // limits that fit any size
		switch e.kind {
		case api.ExternTypeTable:
			described = string([]byte{e.element}) + described
		case api.ExternTypeGlobal:
			global := e.owner.ExportedGlobal(e.name)
			_, mutable := global.(api.MutableGlobal)
			described = globalType(global.Type(), mutable)
		}
		var a assembly
		a.add(importSection, sized(hostName), sized(e.name), string([]byte{e.kind}), described)
		e.holder = s.hold(e, &a, e.owner.from.fail)
	}
	return e.holder
}

// hold completes and runs a module that imports or defines the entity.
func (s *store) hold(e *entity, a *assembly, fail goja.Value) *instance {
	a.add(exportSection, sized(heldName), string([]byte{e.kind, 0}))
	if ref, i32 := string([]byte{e.element}), "\x7f"; e.kind == api.ExternTypeTable {
		a.export("size", signature{"", i32}, "\xfc\x10\x00")
		a.export("grow", signature{ref + i32, i32}, "\x20\x00\x20\x01\xfc\x0f\x00")
		a.export("get", signature{i32, ref}, "\x20\x00\x25\x00")
		a.export("set", signature{i32 + ref, ""}, "\x20\x00\x20\x01\x26\x00")
	}
	return s.assemble(a, e.owner, fail)
}

// assemble runs a module of ours, whose imports come from one instance.
func (s *store) assemble(a *assembly, source *instance, fail goja.Value) *instance {
	m := s.compile(a.encode(), fail)
	m.outline = &outline{}
	return s.instantiate(&instance{from: m}, func(string) api.Module { return source.Module }, fail)
}

func (s *store) define(e *entity, section int, entry string, fail goja.Value) *entity {
	var a assembly
	a.add(section, entry)
	e.holder = s.hold(e, &a, fail)
	e.owner, e.name = e.holder, heldName
	return e
}

// limits takes a negative maximum for none.
func limits(initial, maximum int) string {
	if maximum < 0 {
		return "\x00" + leb(initial)
	}
	return "\x01" + leb(initial) + leb(maximum)
}

// memory is an experimental.LinearMemory. Its ArrayBuffer shares its bytes, and is detached when it grows.
type memory struct {
	bytes   []byte
	maximum uint64
	buffer  *goja.ArrayBuffer
}

func (m *memory) Reallocate(size uint64) []byte {
	m.detach()
	if size > uint64(cap(m.bytes)) {
		m.bytes = append(make([]byte, 0, min(max(size, 2*uint64(len(m.bytes))), m.maximum)), m.bytes...)
	}
	m.bytes = m.bytes[:size]
	return m.bytes
}

func (m *memory) Free() {}

func (m *memory) detach() {
	if m.buffer != nil {
		m.buffer.Detach()
		m.buffer = nil
	}
}

func (s *store) newMemory(initial, maximum int, fail goja.Value) *entity {
	return s.define(&entity{kind: api.ExternTypeMemory}, memorySection, limits(initial, maximum), fail)
}

func (s *store) buffer(e *entity) goja.ArrayBuffer {
	m := e.owner.memory
	if m.buffer == nil || m.buffer.Detached() {
		m.buffer = new(s.VM.NewArrayBuffer(slices.Clip(m.bytes)))
	}
	return *m.buffer
}

// growMemory gives the former number of pages, or -1.
func (s *store) growMemory(e *entity, pages uint32) int {
	before, ok := e.owner.ExportedMemory(e.name).Grow(pages)
	if !ok {
		return -1
	}
	e.owner.memory.detach()
	return int(before)
}

func globalType(t api.ValueType, mutable bool) string {
	if mutable {
		return string([]byte{t, 1})
	}
	return string([]byte{t, 0})
}

func (s *store) newGlobal(t api.ValueType, mutable bool, value, fail goja.Value) (*entity, error) {
	bits, constant := s.toWasm(t, value), string([]byte{0xd0, t}) // ref.null
	switch t {
	case api.ValueTypeI32:
		constant = "\x41" + signedLEB(int64(int32(bits)))
	case api.ValueTypeI64:
		constant = "\x42" + signedLEB(int64(bits))
	case api.ValueTypeF32:
		constant = "\x43" + string(binary.LittleEndian.AppendUint32(nil, uint32(bits&math.MaxUint32)))
	case api.ValueTypeF64:
		constant = "\x44" + string(binary.LittleEndian.AppendUint64(nil, bits))
	default:
		if !mutable && bits != 0 {
			return nil, nodeerr.New("ERR_GONODE_UNSUPPORTED", "An immutable WebAssembly global that holds a reference")
		}
	}
	e := s.define(&entity{kind: api.ExternTypeGlobal}, globalSection, globalType(t, mutable)+constant+"\x0b", fail)
	if mutable {
		e.owner.ExportedGlobal(e.name).(api.MutableGlobal).Set(bits)
	}
	return e, nil
}

func (s *store) getGlobal(e *entity) goja.Value {
	global := e.owner.ExportedGlobal(e.name)
	return s.toJS(global.Type(), global.Get(), e.owner)
}

// setGlobal reports whether the global is mutable.
func (s *store) setGlobal(e *entity, value goja.Value) bool {
	global, ok := e.owner.ExportedGlobal(e.name).(api.MutableGlobal)
	if ok {
		global.Set(s.toWasm(global.Type(), value))
	}
	return ok
}

func (s *store) newTable(element api.ValueType, maximum int, fail goja.Value) *entity {
	e := &entity{kind: api.ExternTypeTable, element: element}
	return s.define(e, tableSection, string([]byte{element})+limits(0, maximum), fail)
}

// askTable answers holdsFunctions(), size(), grow(value, count), get(index) or set(index, value).
func (s *store) askTable(e *entity, operation string, args ...goja.Value) goja.Value {
	if operation == "holdsFunctions" {
		return s.VM.ToValue(e.element == funcref)
	}
	f := s.holder(e).function(operation)
	f.keeps = e
	return s.callIn(f, goja.FunctionCall{Arguments: args})
}
