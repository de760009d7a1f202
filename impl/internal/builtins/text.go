package builtins

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"unicode/utf8"

	"github.com/dop251/goja"

	"github.com/nodediff/nodediff/impl/internal/builtins/text"
	"github.com/nodediff/nodediff/impl/internal/realm"
)

func stringsBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"escape":       unary(r, func(s goja.Value) string { return text.Escape(unitsOf(s), '\'') }),
		"quote":        unary(r, func(s goja.Value) string { return text.Quote(unitsOf(s)) }),
		"isPlainKey":   unary(r, func(s goja.Value) bool { return text.IsPlainKey(s.String()) }),
		"graphemes":    unary(r, func(s goja.Value) []int { return text.Graphemes(s.String()) }),
		"stripEscapes": unary(r, func(s goja.Value) string { return text.StripEscapes(s.String()) }),
		"width":        unary(r, func(s goja.Value) int { return text.Width(s.String()) }),
		// Go strings cannot hold lone surrogates, so the round trip replaces them.
		"wellFormed": unary(r, goja.Value.String),
	}
}

// encodingsBinding takes bytes as Uint8Arrays, and Buffer's encodings by their canonical names.
func encodingsBinding(r *realm.Realm) realm.Exports {
	return realm.Exports{
		"encode": func(s goja.Value, encoding string) goja.ArrayBuffer {
			return r.VM.NewArrayBuffer(encodeString(s, encoding))
		},
		"decode":      decodeBytes,
		"compare":     bytes.Compare,
		"indexOf":     bytes.Index,
		"lastIndexOf": bytes.LastIndex,
		"isUtf8":      utf8.Valid,
		"charsetName": text.CharsetName,
		"decodeCharset": func(name string, b []byte, last bool) (realm.Exports, error) {
			decoded, err := text.DecodeCharset(name, b, last)
			return realm.Exports{"text": decoded.Text, "used": decoded.Used, "lossy": decoded.Lossy}, err
		},
		"unescape": func(s string) goja.ArrayBuffer { return r.VM.NewArrayBuffer(text.Unescape(s)) },
	}
}

func encodeString(s goja.Value, encoding string) []byte {
	switch encoding {
	case "ascii", "latin1":
		return text.Narrow(unitsOf(s))
	case "base64", "base64url":
		return text.Base64(s.String())
	case "hex":
		return text.Hex(s.String())
	case "utf16le":
		return text.ToUTF16LE(unitsOf(s))
	}
	return []byte(s.String())
}

func decodeBytes(b []byte, encoding string) any {
	switch encoding {
	case "ascii":
		return goja.StringFromUTF16(text.Widen(b, 0x7f))
	case "latin1":
		return goja.StringFromUTF16(text.Widen(b, 0xff))
	case "base64":
		return base64.StdEncoding.EncodeToString(b)
	case "base64url":
		return base64.RawURLEncoding.EncodeToString(b)
	case "hex":
		return hex.EncodeToString(b)
	case "utf16le":
		return goja.StringFromUTF16(text.FromUTF16LE(b))
	}
	return text.UTF8(b)
}
