package wire

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"
)

// Writer collects values. Its delegate has:
//
//	error(message)             what to throw for a value that cannot be written
//	transferId(buffer)         the id of an ArrayBuffer that travels beside the bytes, or undefined
//	sharedId(buffer)           the id of a SharedArrayBuffer, or undefined for any other buffer
//	writeHost(object)          writes a member of internal/thread/hosts
//	viewsAreHosts              whether typed arrays and DataViews go to writeHost too
type Writer struct {
	coder
	hosts *goja.Object
	ids   map[*goja.Object]uint64
	out   []byte
}

// Take gives the bytes so far, and starts again with none.
func (w *Writer) Take() []byte {
	out := w.out
	w.out = nil
	return out
}

func (w *Writer) header()         { w.tagged(tagVersion, version) }
func (w *Writer) tag(tag byte)    { w.out = append(w.out, tag) }
func (w *Writer) varint(n uint64) { w.out = binary.AppendUvarint(w.out, n) }
func (w *Writer) double(f float64) {
	w.out = binary.LittleEndian.AppendUint64(w.out, math.Float64bits(f))
}

func (w *Writer) tagged(tag byte, numbers ...int64) {
	w.tag(tag)
	for _, n := range numbers {
		w.varint(uint64(n))
	}
}

func (w *Writer) write(value goja.Value) {
	switch v := value.(type) {
	case *goja.Object:
		w.object(v)
	case goja.String:
		w.text(v)
	case *goja.Symbol:
		w.refuse("Symbol(" + v.String() + ")")
	default:
		w.primitive(cmp.Or(value, goja.Undefined()))
	}
}

func (w *Writer) primitive(value goja.Value) {
	switch {
	case goja.IsNumber(value):
		w.number(value.ToFloat())
	case goja.IsBigInt(value):
		w.tag(tagBigInt)
		w.bigInt(value)
	case goja.IsUndefined(value):
		w.tag(tagUndefined)
	case goja.IsNull(value):
		w.tag(tagNull)
	case value.ToBoolean():
		w.tag(tagTrue)
	default:
		w.tag(tagFalse)
	}
}

func (w *Writer) number(f float64) {
	if whole := int32(f); math.Float64bits(float64(whole)) == math.Float64bits(f) {
		w.out = binary.AppendVarint(append(w.out, tagInt), int64(whole))
	} else {
		w.tag(tagDouble)
		w.double(f)
	}
}

func (w *Writer) bigInt(value goja.Value) {
	n := value.Export().(*big.Int)
	digits := n.FillBytes(make([]byte, (n.BitLen()+63)/64*8))
	slices.Reverse(digits)
	w.varint(uint64(len(digits)<<1 - min(n.Sign(), 0)))
	w.out = append(w.out, digits...)
}

func (w *Writer) text(s goja.String) {
	start, length := len(w.out), s.Length()
	w.tagged(tagLatin1, int64(length))
	for i := range length {
		unit := s.CharAt(i)
		if unit > math.MaxUint8 {
			w.out = w.out[:start]
			w.wideText(s)
			return
		}
		w.out = append(w.out, byte(unit))
	}
}

// wideText starts its units at an even position.
func (w *Writer) wideText(s goja.String) {
	head := binary.AppendUvarint([]byte{tagUTF16}, uint64(2*s.Length()))
	if (len(w.out)+len(head))%2 == 1 {
		w.tag(tagPadding)
	}
	w.out = append(w.out, head...)
	for i := range s.Length() {
		w.out = binary.LittleEndian.AppendUint16(w.out, s.CharAt(i))
	}
}

func (w *Writer) fail(message string)       { panic(w.ask("error", w.Value(message))) }
func (w *Writer) refuse(description string) { w.fail(description + " could not be cloned.") }

func (w *Writer) object(object *goja.Object) {
	if id, seen := w.ids[object]; seen {
		w.tagged(tagSeen, int64(id))
		return
	}
	defer w.descend()()
	kind := w.KindOf(object)
	isView := kind == "TypedArray" || kind == "DataView"
	isHost := isView && w.delegate.Get("viewsAreHosts").ToBoolean() ||
		(kind == "Object" || kind == "Error") && w.use("WeakMapPrototypeHas", w.hosts, object).ToBoolean()
	if isView && !isHost {
		w.write(w.slot(object, kind, "Buffer"))
	}
	w.ids[object] = uint64(len(w.ids))
	switch {
	case isHost:
		w.tag(tagHost)
		w.ask("writeHost", object)
	case isView:
		w.view(object, kind)
	case kind == "Object" && !strings.HasSuffix(object.ClassName(), "Iterator"):
		w.tag(tagObject)
		w.tagged(endObject, w.properties(object, w.keys(object)))
	default:
		w.exotic(object, kind)
	}
}

func (w *Writer) exotic(object *goja.Object, kind string) {
	switch kind {
	case "Array":
		w.array(object)
	case "ArrayBuffer":
		w.buffer(object)
	case "Map", "Set":
		w.collection(object, kind)
	case "Error":
		w.error(object)
	case "Date":
		w.tag(tagDate)
		w.double(w.use("DatePrototypeGetTime", object).ToFloat())
	case "RegExp":
		w.tag(tagRegExp)
		w.write(w.slot(object, kind, "Source"))
		var bits uint64
		for bit, flag := range regExpFlags {
			if flag.getter != "" && w.slot(object, kind, flag.getter).ToBoolean() {
				bits |= 1 << bit
			}
		}
		w.varint(bits)
	case "BigInt", "Boolean", "Number", "String":
		w.box(w.use(kind+"PrototypeValueOf", object), kind)
	default:
		w.refuse(w.describe(object, kind))
	}
}

func (w *Writer) describe(object *goja.Object, kind string) string {
	if kind == "Proxy" {
		if object = object.Export().(goja.Proxy).Target(); object == nil {
			return "null"
		}
		kind = w.KindOf(object)
	} else if kind == "Object" || kind == "Module" || kind == "Symbol" || kind == "Generator" ||
		strings.HasSuffix(kind, "Iterator") {
		return w.use("ObjectPrototypeToString", object).String()
	}
	switch _, callable := goja.AssertFunction(object); {
	case callable:
		return w.use("FunctionPrototypeToString", object).String()
	case kind == "Array":
		return "[object Array]"
	case kind == "Arguments":
		return "#<Object>"
	}
	return "#<" + kind + ">"
}

func (w *Writer) box(primitive goja.Value, kind string) {
	switch {
	case kind == "BigInt":
		w.tag(tagBigIntBox)
		w.bigInt(primitive)
	case kind == "Number":
		w.tag(tagNumberBox)
		w.double(primitive.ToFloat())
	case kind == "String":
		w.tag(tagStringBox)
		w.write(primitive)
	case primitive.ToBoolean():
		w.tag(tagTrueBox)
	default:
		w.tag(tagFalseBox)
	}
}

func (w *Writer) keys(object *goja.Object) []goja.Value {
	list := w.use("ObjectKeys", object).(*goja.Object)
	keys := make([]goja.Value, list.Get("length").ToInteger())
	for i := range keys {
		keys[i] = list.Get(strconv.Itoa(i))
	}
	return keys
}

// properties leaves out those that a getter deletes on the way, and gives the count of the others.
func (w *Writer) properties(object *goja.Object, keys []goja.Value) (count int64) {
	for _, key := range keys {
		var value goja.Value
		name, plain := plainKey(key)
		if plain {
			value = object.Get(name)
		} else {
			value = w.use("ReflectGet", object, key)
		}
		if value == nil {
			continue
		}
		if index, ok := asIndex(name); ok {
			w.number(float64(index))
		} else {
			w.write(key)
		}
		w.write(value)
		count++
	}
	return count
}

func asIndex(name string) (uint64, bool) {
	if name == "" || name[0] > '9' || name[0] == '0' && name != "0" {
		return 0, false
	}
	index, err := strconv.ParseUint(name, 10, 32)
	return index, err == nil && index < math.MaxUint32
}

func (w *Writer) array(array *goja.Object) {
	length, keys := array.Get("length").ToInteger(), w.keys(array)
	if length > int64(len(keys)) || length > 0 && keys[length-1].String() != strconv.FormatInt(length-1, 10) {
		w.tagged(tagSparse, length)
		w.tagged(endSparse, w.properties(array, keys), length)
		return
	}
	w.tagged(tagDense, length)
	for _, key := range keys[:length] {
		if item := array.Get(key.String()); item != nil {
			w.write(item)
		} else {
			w.tag(tagHole)
		}
	}
	w.tagged(endDense, w.properties(array, keys[length:]), length)
}

// collection lists the entries first, since a getter inside one may change the others.
func (w *Writer) collection(object *goja.Object, kind string) {
	var items []goja.Value
	w.use(kind+"PrototypeForEach", object, func(call goja.FunctionCall) goja.Value {
		if kind == "Map" {
			items = append(items, call.Argument(1))
		}
		items = append(items, call.Argument(0))
		return goja.Undefined()
	})
	start, end := byte(tagMap), byte(endMap)
	if kind == "Set" {
		start, end = tagSet, endSet
	}
	w.tag(start)
	for _, item := range items {
		w.write(item)
	}
	w.tagged(end, int64(len(items)))
}

func (w *Writer) error(object *goja.Object) {
	own := func(name string) goja.Value {
		if descriptor, ok := w.use("ObjectGetOwnPropertyDescriptor", object, name).(*goja.Object); ok {
			return descriptor.Get("value")
		}
		return nil
	}
	w.tag(tagError)
	name := cmp.Or(object.Get("name"), goja.Undefined()).String()
	for tag, class := range errorClasses {
		if class == name {
			w.tag(tag)
		}
	}
	if message := own("message"); message != nil {
		w.tag(errorMessage)
		w.write(w.use("StringPrototypeConcat", "", message))
	}
	if stack, ok := object.Get("stack").(goja.String); ok {
		w.tag(errorStack)
		w.text(stack)
	}
	if cause := own("cause"); cause != nil {
		w.tag(errorCause)
		w.write(cause)
	}
	w.tag(errorFinished)
}

func (w *Writer) buffer(object *goja.Object) {
	buffer := object.Export().(goja.ArrayBuffer)
	if id := w.ask("transferId", object); !goja.IsUndefined(id) {
		w.tagged(tagTransferred, id.ToInteger())
	} else if id := w.ask("sharedId", object); !goja.IsUndefined(id) {
		w.tagged(tagShared, id.ToInteger())
	} else if buffer.Detached() {
		w.fail("An ArrayBuffer is detached and could not be cloned.")
	} else {
		w.tagged(tagBuffer, int64(len(buffer.Bytes())))
		w.out = append(w.out, buffer.Bytes()...)
	}
}

// slot reads what an object of a built-in kind holds, whatever a script has done to its properties and prototypes.
func (w *Writer) slot(object *goja.Object, kind, name string) goja.Value {
	return w.use(kind+"PrototypeGet"+name, object)
}

func (w *Writer) view(view *goja.Object, kind string) {
	name := "DataView"
	if tag := w.use("TypedArrayPrototypeGetSymbolToStringTag", view); !goja.IsUndefined(tag) {
		name = tag.String()
	}
	w.tag(tagView)
	for tag, class := range viewClasses {
		if class.name == name {
			w.tagged(tag, w.slot(view, kind, "ByteOffset").ToInteger(), w.slot(view, kind, "ByteLength").ToInteger(), 0)
		}
	}
}
