// Package jsonfile reads JSON as people save it, with errors that name the place, and writes it atomically.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"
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
		if data[offset] == '/' {
			return offset, "JSON has no comments: remove it"
		}
		return offset, syntax.Error()
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted := strings.NewReplacer("slice", "array", "map", "object", "struct", "object", "int", "whole number",
			"float64", "number").Replace(mismatch.Type.Kind().String())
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
