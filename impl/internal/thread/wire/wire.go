// Package wire writes and reads values in V8's serialisation format, version 15. Structured cloning and v8.serialize
// both use it. What the format leaves to its embedder is asked of a delegate, which is a JavaScript object.
package wire

import (
	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/realm"
)

const (
	version       = 15
	oldestVersion = 13
	// deepest is how far values may nest. V8 runs out of stack sooner.
	deepest = 10_000
)

// The tags that start a value.
const (
	tagVersion, tagPadding, tagCount                    = 0xff, 0, '?'
	tagUndefined, tagNull, tagTrue, tagFalse, tagHole   = '_', '0', 'T', 'F', '-'
	tagInt, tagUint, tagDouble, tagBigInt               = 'I', 'U', 'N', 'Z'
	tagUTF8, tagLatin1, tagUTF16                        = 'S', '"', 'c'
	tagTrueBox, tagFalseBox                             = 'y', 'x'
	tagNumberBox, tagBigIntBox, tagStringBox            = 'n', 'z', 's'
	tagSeen, tagDate, tagRegExp, tagError, tagHost      = '^', 'D', 'R', 'r', '\\'
	tagObject, tagSparse, tagDense, tagMap, tagSet      = 'o', 'a', 'A', ';', '\''
	endObject, endSparse, endDense, endMap, endSet      = '{', '@', '$', ':', ','
	tagBuffer, tagTransferred, tagShared, tagView       = 'B', 't', 'u', 'V'
	errorMessage, errorStack, errorCause, errorFinished = 'm', 's', 'c', '.'
)

// regExpFlags has each flag at the number of its bit. JavaScript has no getter for "l".
var regExpFlags = [...]struct{ letter, getter string }{
	{"g", "Global"}, {"i", "IgnoreCase"}, {"m", "Multiline"}, {"y", "Sticky"}, {"u", "Unicode"}, {"s", "DotAll"},
	{"l", ""}, {"d", "HasIndices"}, {"v", "UnicodeSets"},
}

var errorClasses = map[byte]string{
	'E': "EvalError", 'R': "RangeError", 'F': "ReferenceError", 'S': "SyntaxError", 'T': "TypeError", 'U': "URIError",
}

var viewClasses = map[byte]struct {
	name string
	size uint64
}{
	'b': {"Int8Array", 1}, 'B': {"Uint8Array", 1}, 'C': {"Uint8ClampedArray", 1}, '?': {"DataView", 1},
	'w': {"Int16Array", 2}, 'W': {"Uint16Array", 2}, 'h': {"Float16Array", 2},
	'd': {"Int32Array", 4}, 'D': {"Uint32Array", 4}, 'f': {"Float32Array", 4},
	'F': {"Float64Array", 8}, 'q': {"BigInt64Array", 8}, 'Q': {"BigUint64Array", 8},
}

// Binding offers Writer and Reader to JavaScript.
func Binding(r *realm.Realm) realm.Exports {
	hosts := r.Require("internal/thread/hosts")
	return realm.Exports{
		"writer": func(delegate *goja.Object) *Writer {
			return &Writer{coder: coder{Realm: r, delegate: delegate}, hosts: hosts, ids: map[*goja.Object]uint64{}}
		},
		"writeHeader": (*Writer).header,
		"writeValue":  (*Writer).write,
		"writeVarint": func(w *Writer, high, low uint32) { w.varint(uint64(high)<<32 | uint64(low)) },
		"writeDouble": (*Writer).double,
		"writeBytes":  func(w *Writer, data []byte) { w.out = append(w.out, data...) },
		"take":        func(w *Writer) goja.ArrayBuffer { return r.VM.NewArrayBuffer(w.Take()) },

		"reader":     func(data []byte, delegate *goja.Object) *Reader { return NewReader(r, data, delegate) },
		"readHeader": (*Reader).header,
		"readValue":  func(d *Reader) goja.Value { d.reading = ""; return d.read() },
		"readVarint": func(d *Reader, name string) (high, low uint64) {
			d.reading = name
			n := d.varint()
			return n >> 32, n & (1<<32 - 1)
		},
		"readDouble": func(d *Reader) float64 { d.reading = "ReadDouble"; return d.double() },
		// skip gives the position after the bytes.
		"skip": func(d *Reader, length uint32) int {
			d.reading = "ReadRawBytes"
			d.take(uint64(length))
			return d.at
		},
	}
}

// coder is what Writer and Reader share.
type coder struct {
	*realm.Realm
	delegate *goja.Object
	depth    int
}

// use calls a primordial.
func (c *coder) use(name string, args ...any) goja.Value { return c.Call(c.Primordial(name), args...) }

// ask calls a method of the delegate.
func (c *coder) ask(method string, args ...goja.Value) goja.Value {
	fn, _ := goja.AssertFunction(c.delegate.Get(method))
	answer, err := fn(c.delegate, args...)
	c.Throw(err)
	return answer
}

func (c *coder) construct(class goja.Value, args ...goja.Value) *goja.Object {
	object, err := c.VM.New(class, args...)
	c.Throw(err)
	return object
}

// descend counts a level of nesting until the function that it gives is called.
func (c *coder) descend() func() {
	if c.depth >= deepest {
		panic(c.construct(c.Primordial("RangeError"), c.Value("Maximum call stack size exceeded")))
	}
	c.depth++
	return func() { c.depth-- }
}

// plainKey gives a property's key as Go's string, unless that could lose a lone surrogate.
func plainKey(key goja.Value) (string, bool) {
	text, isString := key.(goja.String)
	name := key.String()
	return name, !isString || text.Length() == len(name)
}
