package wire

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/release"
)

// Reader gives back what a Writer, or V8, wrote. It throws for any other bytes. Its delegate has:
//
//	buffer(id)                 the ArrayBuffer or SharedArrayBuffer that travelled beside the bytes
//	readHost()                 reads what writeHost wrote
type Reader struct {
	coder
	data    []byte
	at      int
	version uint64
	objects []*goja.Object // by id; nil while one is being read that cannot hold itself
	reading string         // the raw read under way, for its failure to name
}

// NewReader reads data, which it does not change.
func NewReader(r *realm.Realm, data []byte, delegate *goja.Object) *Reader {
	return &Reader{coder: coder{Realm: r, delegate: delegate}, data: data, version: version}
}

func (d *Reader) need(holds bool) {
	switch {
	case holds:
	case d.reading != "":
		d.Throw(nodeerr.New("/raw-read", d.reading))
	default:
		d.Throw(nodeerr.New("/bad-clone", ""))
	}
}

func (d *Reader) header() uint64 {
	if d.version, d.reading = 0, ""; d.at+1 < len(d.data) && d.data[d.at] == tagVersion {
		d.at++
		d.version = d.varint()
	}
	if d.version < oldestVersion || d.version > version {
		d.Throw(nodeerr.New("/bad-clone", " due to invalid or unsupported version"))
	}
	return d.version
}

func (d *Reader) take(length uint64) []byte {
	d.need(length <= uint64(len(d.data)-d.at))
	d.at += int(length)
	return d.data[d.at-int(length) : d.at]
}

func (d *Reader) varint() uint64 {
	n, size := binary.Uvarint(d.data[d.at:])
	d.need(size > 0)
	d.at += size
	return n
}

func (d *Reader) double() float64 { return math.Float64frombits(binary.LittleEndian.Uint64(d.take(8))) }

// next takes the next tag if it is the given one.
func (d *Reader) next(tag byte) bool {
	at := d.at
	for at < len(d.data) && d.data[at] == tagPadding {
		at++
	}
	if at == len(d.data) || d.data[at] != tag {
		return false
	}
	d.at = at + 1
	return true
}

func (d *Reader) read() goja.Value {
	tag := d.take(1)[0]
	for ; tag == tagPadding || tag == tagCount; tag = d.take(1)[0] {
		if tag == tagCount {
			d.varint()
		}
	}
	if value := d.primitive(tag); value != nil {
		return value
	}
	defer d.descend()()
	object := d.object(tag)
	if tag != tagObject && tag != tagHost && d.KindOf(object) == "ArrayBuffer" && d.next(tagView) {
		return d.keep(d.view(object))
	}
	return object
}

// primitive gives nil for the tag of an object.
func (d *Reader) primitive(tag byte) goja.Value {
	switch tag {
	case tagUndefined:
		return goja.Undefined()
	case tagNull:
		return goja.Null()
	case tagTrue, tagFalse:
		return d.VM.ToValue(tag == tagTrue)
	case tagInt:
		n := uint32(d.varint())
		return d.VM.ToValue(int32(n>>1) ^ -int32(n&1))
	case tagUint:
		return d.VM.ToValue(uint32(d.varint()))
	case tagDouble:
		return d.VM.ToValue(d.double())
	case tagBigInt:
		head := d.varint()
		digits := bytes.Clone(d.take(head >> 1))
		slices.Reverse(digits)
		n := new(big.Int).SetBytes(digits)
		if head&1 == 1 {
			n.Neg(n)
		}
		return d.VM.ToValue(n)
	case tagUTF8, tagLatin1, tagUTF16:
		return d.text(tag, d.take(d.varint()))
	}
	return nil
}

func (d *Reader) text(tag byte, data []byte) goja.Value {
	var units []uint16
	switch {
	case tag == tagUTF16:
		d.need(len(data)%2 == 0)
		for pair := range slices.Chunk(data, 2) {
			units = append(units, binary.LittleEndian.Uint16(pair))
		}
	case tag == tagLatin1 && slices.ContainsFunc(data, func(b byte) bool { return b > math.MaxInt8 }):
		for _, b := range data {
			units = append(units, uint16(b))
		}
	default:
		return d.VM.ToValue(string(data))
	}
	return goja.StringFromUTF16(units)
}

func (d *Reader) string() goja.Value {
	text, ok := d.read().(goja.String)
	d.need(ok)
	return text
}

func (d *Reader) keep(value goja.Value) *goja.Object {
	object, ok := value.(*goja.Object)
	d.need(ok)
	d.objects = append(d.objects, object)
	return object
}

func (d *Reader) object(tag byte) *goja.Object {
	switch tag {
	case tagSeen:
		id := d.varint()
		d.need(id < uint64(len(d.objects)) && d.objects[id] != nil)
		return d.objects[id]
	case tagObject:
		return d.properties(d.keep(d.VM.NewObject()), endObject)
	case tagDense, tagSparse:
		return d.array(tag)
	case tagMap:
		return d.collection("Map", endMap, func(m *goja.Object) { d.use("MapPrototypeSet", m, d.read(), d.read()) })
	case tagSet:
		return d.collection("Set", endSet, func(s *goja.Object) { d.use("SetPrototypeAdd", s, d.read()) })
	case tagError:
		return d.error()
	case tagHost:
		id := len(d.objects)
		d.objects = append(d.objects, nil)
		host, ok := d.ask("readHost").(*goja.Object)
		d.reading = ""
		d.need(ok)
		d.objects[id] = host
		return host
	}
	return d.keep(d.leaf(tag))
}

// leaf reads an object that holds no other. It gives nil for an unknown tag.
func (d *Reader) leaf(tag byte) goja.Value {
	switch tag {
	case tagTrueBox, tagFalseBox:
		return d.VM.ToValue(tag == tagTrueBox).ToObject(d.VM)
	case tagNumberBox:
		return d.primitive(tagDouble).ToObject(d.VM)
	case tagBigIntBox:
		return d.primitive(tagBigInt).ToObject(d.VM)
	case tagStringBox:
		return d.string().ToObject(d.VM)
	case tagDate:
		return d.construct(d.Primordial("Date"), d.primitive(tagDouble))
	case tagRegExp:
		source, bits, flags := d.string(), d.varint(), ""
		for bit, flag := range regExpFlags {
			if bits>>bit&1 == 1 {
				flags += flag.letter
			}
		}
		return d.construct(d.Primordial("RegExp"), source, d.Value(flags))
	case tagBuffer:
		return d.Value(d.VM.NewArrayBuffer(append([]byte{}, d.take(d.varint())...)))
	case tagTransferred, tagShared:
		return d.ask("buffer", d.primitive(tagUint))
	}
	return nil
}

// properties reads up to the end tag, and checks the count that follows it.
func (d *Reader) properties(object *goja.Object, end byte) *goja.Object {
	var count uint64
	for ; !d.next(end); count++ {
		key := d.read()
		d.need(goja.IsString(key) || goja.IsNumber(key))
		if name, plain := plainKey(key); plain {
			d.Define(object, name, d.read())
		} else {
			descriptor := realm.Exports{"value": d.read(), "writable": true, "enumerable": true, "configurable": true}
			d.use("ObjectDefineProperty", object, key, descriptor)
		}
	}
	d.need(d.varint() == count)
	return object
}

func (d *Reader) array(tag byte) *goja.Object {
	array, length, end := d.keep(d.VM.NewArray()), d.varint(), byte(endSparse)
	d.need(length <= math.MaxUint32)
	if tag == tagDense {
		end = endDense
		for i := range length {
			if !d.next(tagHole) {
				d.Define(array, strconv.FormatUint(i, 10), d.read())
			}
		}
	}
	d.Throw(array.Set("length", length))
	d.properties(array, end)
	d.need(d.varint() == length)
	return array
}

func (d *Reader) collection(class string, end byte, readEntry func(*goja.Object)) *goja.Object {
	collection := d.keep(d.construct(d.Primordial(class)))
	for !d.next(end) {
		readEntry(collection)
	}
	d.varint()
	return collection
}

func (d *Reader) error() *goja.Object {
	class, tag := "Error", d.take(1)[0]
	if special, ok := errorClasses[tag]; ok {
		class, tag = special, d.take(1)[0]
	}
	object := d.keep(d.construct(d.Primordial(class)))
	hide := func(name string, value goja.Value) {
		d.Throw(object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	}
	for hide("stack", goja.Undefined()); tag != errorFinished; tag = d.take(1)[0] {
		switch tag {
		case errorMessage:
			hide("message", d.string())
		case errorStack:
			hide("stack", d.string())
		default:
			d.need(tag == errorCause)
			hide("cause", d.read())
		}
	}
	return object
}

func (d *Reader) view(buffer *goja.Object) *goja.Object {
	class, known := viewClasses[d.take(1)[0]]
	offset, length := d.varint(), d.varint()
	if d.version > oldestVersion {
		d.varint() // flags of resizable buffers
	}
	size := uint64(len(buffer.Export().(goja.ArrayBuffer).Bytes()))
	d.need(known && (class.name != "Float16Array" || d.Release.Has(release.Builtins2025)))
	d.need(offset <= size && length <= size-offset && (offset|length)%class.size == 0)
	return d.construct(d.Primordial(class.name), buffer, d.Value(offset), d.Value(length/class.size))
}
