package text_test

import (
	"encoding/base64"
	"math/rand/v2"
	"testing"
	"unicode/utf16"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/builtins/text"
)

func TestText(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "text")
}

func units(s string) []uint16 { return utf16.Encode([]rune(s)) }

var _ = DescribeTable("Quote",
	func(in []uint16, want string) { Expect(text.Quote(in)).To(Equal(want)) },
	Entry("prefers single quotes", units(`a"b`), `'a"b'`),
	Entry("turns to double quotes around a single one", units(`it's`), `"it's"`),
	Entry("turns to backticks around both", units(`'"`), "`'\"`"),
	Entry("avoids backticks around a placeholder", units(`'"${`), `'\'"${'`),
	Entry("spells out control characters", units("\n\v\x7f\u009f\\"), `'\n\x0B\x7F\x9F\\'`),
	Entry("keeps a surrogate pair and spells out a lone half", append(units("😀"), 0xd83d), `'😀\ud83d'`),
)

var _ = DescribeTable("IsPlainKey",
	func(key string, want bool) { Expect(text.IsPlainKey(key)).To(Equal(want)) },
	Entry("accepts letters, digits and underscores", "_aZ9", true),
	Entry("refuses a leading digit", "9a", false),
	Entry("refuses a dollar sign", "$a", false),
	Entry("refuses letters beyond ASCII", "é", false),
	Entry("refuses the empty name", "", false),
)

var _ = DescribeTable("Width",
	func(s string, want int) { Expect(text.Width(s)).To(Equal(want)) },
	Entry("gives two columns to ideographs and emoji", "a古😀", 5),
	Entry("gives none to combining marks and joiners", "x\u0301\u200d", 1),
	Entry("gives none to colours", "\x1b[1;31ma\x1b[0m", 1),
	Entry("gives none to the address of a link", "\x1b]8;;https://example.com\x07ab\x1b]8;;\x1b\\", 2),
)

var _ = Describe("Graphemes", func() {
	It("keeps marks, flags and CRLF together, and counts UTF-16 units", func() {
		Expect(text.Graphemes("ae\u0301🇫🇷\r\n")).To(Equal([]int{1, 2, 4, 2}))
	})
})

var _ = DescribeTable("decoding leniently",
	func(decode func(string) []byte, in, want string) { Expect(string(decode(in))).To(Equal(want)) },
	Entry("Base64 takes both alphabets", text.Base64, "-_+/", "\xfb\xff\xbf"),
	Entry("Base64 skips what is in neither", text.Base64, "Y W\nJ!j", "abc"),
	Entry("Base64 stops at padding", text.Base64, "YQ==YQ==", "a"),
	Entry("Base64 drops a lone last digit", text.Base64, "YWJjZ", "abc"),
	Entry("Hex stops at the first bad pair", text.Hex, "616zz62", "a"),
	Entry("Unescape leaves broken escapes alone", text.Unescape, "%41%zz%4", "A%zz%4"),
	Entry("Unescape reads an escape at the very end", text.Unescape, "a%41", "aA"),
)

var _ = Describe("encodings", func() {
	It("replaces each maximal ill-formed part of UTF-8 once", func() {
		Expect(text.UTF8([]byte("\xe2\x82A\xff\xf0\x9f"))).To(Equal("\ufffdA\ufffd\ufffd"))
	})

	It("returns any bytes unchanged from a round trip", func() {
		random := rand.NewChaCha8([32]byte{})
		for size := 0; size < 200; size += 2 {
			b := make([]byte, size)
			Expect(random.Read(b)).To(Equal(size))
			Expect(text.Narrow(text.Widen(b, 0xff))).To(Equal(b))
			Expect(text.ToUTF16LE(text.FromUTF16LE(b))).To(Equal(b))
			Expect(text.Base64(base64.URLEncoding.EncodeToString(b))).To(Equal(b))
		}
	})
})

var _ = DescribeTable("CharsetName",
	func(label, want string) { Expect(text.CharsetName(label)).To(Equal(want)) },
	Entry("ignores case and surrounding space", " UTF8 ", "utf-8"),
	Entry("follows aliases", "latin1", "windows-1252"),
	Entry("refuses the labels of the replacement encoding", "iso-2022-kr", ""),
	Entry("refuses an unknown label", "klingon", ""),
)

var _ = DescribeTable("DecodeCharset",
	func(name, in string, last bool, want text.Decoded) {
		Expect(text.DecodeCharset(name, []byte(in), last)).To(Equal(want))
	},
	Entry("stops before a cut-off character", "utf-8", "a\xe2\x82", false, text.Decoded{Text: "a", Used: 1}),
	Entry("replaces it at the end", "utf-8", "a\xe2\x82", true, text.Decoded{Text: "a\ufffd", Used: 3, Lossy: true}),
	Entry("finds no loss in a real U+FFFD", "utf-16le", "\xfd\xff", true, text.Decoded{Text: "\ufffd", Used: 2}),
	Entry("reads legacy charsets", "shift_jis", "\x82\xa0", true, text.Decoded{Text: "あ", Used: 2}),
)
