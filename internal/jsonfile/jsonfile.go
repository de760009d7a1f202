// Package jsonfile reads JSON as people save it, with errors that name the place, and writes it atomically.
package jsonfile

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/google/renameio/v2"
)

// Decode fills v from data, ignoring keys that v lacks. name appears in errors.
func Decode(name string, data []byte, v any) error { return decode(name, data, v, false) }

// DecodeStrict is Decode for files that people edit: a key that v lacks is an error.
func DecodeStrict(name string, data []byte, v any) error { return decode(name, data, v, true) }

func decode(name string, data []byte, v any, strict bool) error {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if !utf8.Valid(data) {
		return fmt.Errorf("%s: not UTF-8 text: save it as UTF-8", name)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if strict {
		decoder.DisallowUnknownFields()
	}
	err := decoder.Decode(v)
	var offset int
	var problem string
	if err != nil {
		offset, problem = explain(err, data)
	} else if rest := bytes.TrimSpace(data[decoder.InputOffset():]); len(rest) > 0 {
		offset, problem = bytes.LastIndex(data, rest), "unexpected text after the JSON value"
	} else {
		return nil
	}
	before := data[:offset]
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return fmt.Errorf("%s:%d:%d: %s", name, bytes.Count(before, []byte("\n"))+1, column, problem)
}

// explain locates a decoding error in data and words it for the file's author.
func explain(err error, data []byte) (offset int, problem string) {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = int(syntax.Offset) - 1
		before := bytes.TrimRight(data[:offset], " \t\r\n")
		if bytes.HasSuffix(before, []byte(",")) && (data[offset] == '}' || data[offset] == ']') {
			return len(before) - 1, "trailing comma: remove it"
		}
		return offset, syntax.Error()
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted := strings.NewReplacer("slice", "array", "map", "object", "struct", "object", "int", "number").
			Replace(mismatch.Type.Kind().String())
		return int(mismatch.Offset) - 1, fmt.Sprintf("%q: found %s, expected %s", mismatch.Field, mismatch.Value, wanted)
	}
	if key, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		if place := regexp.MustCompile(regexp.QuoteMeta(key) + `\s*:`).FindIndex(data); place != nil {
			offset = place[0]
		}
		return offset, "unknown key " + key + ": check its spelling"
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return len(data), "the file is truncated or empty"
	}
	return 0, err.Error()
}

// Encode returns v as indented JSON that ends in a newline.
func Encode(v any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(v)
	return out.Bytes(), err
}

// Write replaces the file at path with v. If it fails, the old file is untouched.
func Write(path string, v any) error {
	data, err := Encode(v)
	if err == nil {
		err = renameio.WriteFile(path, data, 0o644, renameio.WithTempDir(filepath.Dir(path)))
	}
	if err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	return nil
}

// Digest returns 16 hexadecimal digits that identify plain data.
func Digest(values ...any) string {
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode(values); err != nil {
		panic(err) // Only channels, functions and cycles fail to encode.
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
