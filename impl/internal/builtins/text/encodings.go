package text

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// UTF8 decodes b, with one U+FFFD for each maximal ill-formed part.
func UTF8(b []byte) string {
	if !utf8.Valid(b) {
		b, _ = unicode.UTF8.NewDecoder().Bytes(b) // it replaces, and never fails
	}
	return string(b)
}

// Hex decodes pairs of digits up to the first that is not one.
func Hex(s string) []byte {
	b, _ := hex.DecodeString(s) // it returns what came before the error
	return b
}

// Base64 decodes as leniently as Buffer does: both alphabets count, other characters are skipped, and padding ends
// the data.
func Base64(s string) []byte {
	s, _, _ = strings.Cut(s, "=")
	digits := strings.Map(func(r rune) rune {
		switch {
		case r == '-':
			return '+'
		case r == '_':
			return '/'
		case r == '+', r == '/', '0' <= r && r <= '9', 'a' <= r|0x20 && r|0x20 <= 'z':
			return r
		}
		return -1
	}, s)
	b, _ := base64.RawStdEncoding.DecodeString(digits) // only a last, lone digit can fail, and it holds no byte
	return b
}

// Narrow keeps the low byte of each unit, which is how Buffer writes both "latin1" and "ascii".
func Narrow(units []uint16) []byte {
	b := make([]byte, len(units))
	for i, unit := range units {
		b[i] = byte(unit)
	}
	return b
}

// Widen makes a unit of the bits of each byte that mask keeps.
func Widen(b []byte, mask byte) []uint16 {
	units := make([]uint16, len(b))
	for i, c := range b {
		units[i] = uint16(c & mask)
	}
	return units
}

// ToUTF16LE stores units as they are, lone surrogates too.
func ToUTF16LE(units []uint16) []byte {
	b := make([]byte, 0, 2*len(units))
	for _, unit := range units {
		b = binary.LittleEndian.AppendUint16(b, unit)
	}
	return b
}

// FromUTF16LE undoes ToUTF16LE, and drops an odd last byte.
func FromUTF16LE(b []byte) []uint16 {
	units := make([]uint16, len(b)/2)
	for i := range units {
		units[i] = binary.LittleEndian.Uint16(b[2*i:])
	}
	return units
}

// Unescape turns each valid %XX of s into its byte, and leaves any other percent sign alone.
func Unescape(s string) []byte {
	b := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		if s[i] == '%' && i+2 < len(s) {
			if pair := Hex(s[i+1 : i+3]); len(pair) == 1 {
				b = append(b, pair[0])
				i += 2
				continue
			}
		}
		b = append(b, s[i])
	}
	return b
}

// CharsetName gives the Encoding Standard's name for a label, or "" if TextDecoder does not accept the label.
func CharsetName(label string) string {
	charset, err := htmlindex.Get(label)
	if err != nil {
		return ""
	}
	if name, _ := htmlindex.Name(charset); name != "replacement" {
		return name
	}
	return ""
}

// Decoded is the result of DecodeCharset.
type Decoded struct {
	Text  string
	Used  int  // how many bytes Text stands for; the rest begin a character
	Lossy bool // whether anything was ill-formed
}

// DecodeCharset decodes b from a charset that CharsetName knows. Unless last, it stops before a cut-off character.
func DecodeCharset(name string, b []byte, last bool) (Decoded, error) {
	charset, err := htmlindex.Get(name)
	if err != nil {
		return Decoded{}, err
	}
	out := make([]byte, len(b)*utf8.UTFMax+utf8.UTFMax)
	written, used, err := charset.NewDecoder().Transform(out, b, last)
	if err != nil && !errors.Is(err, transform.ErrShortSrc) {
		return Decoded{}, err
	}
	out = out[:written]
	lossy := bytes.Contains(out, []byte("\ufffd"))
	if lossy {
		// The input may have spelled U+FFFD out.
		again, _ := charset.NewEncoder().Bytes(out)
		lossy = !bytes.Equal(again, b[:used])
	}
	return Decoded{string(out), used, lossy}, nil
}
