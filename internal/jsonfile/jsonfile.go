// Package jsonfile reads JSON as people save it, with errors that name the place, and writes it atomically.
package jsonfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Decode fills v from data, ignoring keys that v lacks. name appears in errors.
func Decode(name string, data []byte, v any) error { return decode(name, data, v, false) }

// DecodeStrict is Decode for files that people edit, of which nothing may go unread: a key that v lacks, that is in
// other letter case or that is given twice is an error.
func DecodeStrict(name string, data []byte, v any) error { return decode(name, data, v, true) }

// RefuseNewer fails if data has a "format" above the one that is known. It comes before decoding, which a newer file
// may fail for no fault of its own.
func RefuseNewer(name string, data []byte, known int) error {
	var head struct{ Format int }
	if Decode(name, data, &head) == nil && head.Format > known {
		return fmt.Errorf("%s has format %d, newer than this nodediff's %d: upgrade nodediff", name, head.Format, known)
	}
	return nil
}

func decode(name string, data []byte, v any, strict bool) error {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if !utf8.Valid(data) {
		return fmt.Errorf("%s: not UTF-8 text: save it as UTF-8", name)
	}
	err := json.Unmarshal(data, v, json.RejectUnknownMembers(strict), json.MatchCaseInsensitiveNames(!strict),
		jsontext.AllowDuplicateNames(!strict), jsontext.AllowInvalidUTF8(true))
	if err == nil {
		return nil
	}
	offset, problem := explain(err, data)
	before := data[:offset]
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return fmt.Errorf("%s:%d:%d: %s", name, bytes.Count(before, []byte("\n"))+1, column, problem)
}

// explain locates a decoding error in data and words it for the file's author.
func explain(err error, data []byte) (offset int64, problem string) {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return int64(len(data)), "the file is truncated or empty"
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		found, size := utf8.DecodeRune(data[syntax.ByteOffset:])
		after := strings.TrimSpace(string(data[syntax.ByteOffset:][size:]))
		switch {
		case errors.Is(err, jsontext.ErrDuplicateName):
			problem = fmt.Sprintf("the key %q is given twice: keep one", syntax.JSONPointer.LastToken())
		case found == ',' && strings.IndexAny(after, "]}") == 0:
			problem = "trailing comma: remove it"
		case found == '/':
			problem = "JSON has no comments: remove it"
		case strings.ContainsRune("“”„‘’'", found):
			problem = fmt.Sprintf(`%c is not a quote in JSON: use a straight "`, found)
		case found == '<' || found == '=' || found == '>':
			problem = "a merge has left its markers: resolve the conflict"
		case jsontext.Value(data[:syntax.ByteOffset]).IsValid():
			problem = "unexpected text after the JSON value"
		default:
			problem = syntax.Err.Error()
		}
		return syntax.ByteOffset, problem
	}
	mismatch, ok := errors.AsType[*json.SemanticError](err)
	switch {
	case !ok:
		return 0, err.Error()
	case errors.Is(err, json.ErrUnknownName):
		return mismatch.ByteOffset, fmt.Sprintf("unknown key %q: check its spelling", mismatch.JSONPointer.LastToken())
	}
	found := map[jsontext.Kind]string{'{': "object", '[': "array", '"': "string", '0': "number", 't': "true", 'f': "false"}
	wanted := strings.NewReplacer("slice", "array", "map", "object", "struct", "object", "int", "whole number",
		"float64", "number").Replace(mismatch.GoType.Kind().String())
	return mismatch.ByteOffset, fmt.Sprintf("%q: found %s, expected %s",
		strings.TrimPrefix(string(mismatch.JSONPointer), "/"), found[mismatch.JSONKind], wanted)
}
