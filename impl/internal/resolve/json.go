package resolve

import (
	"encoding/json"
	"slices"
	"strings"
)

// field is one member of a JSON object or array, with its value still as text.
type field struct{ key, raw string }

// member is one decoded member of an object.
type member struct {
	key   string
	value any
}

// object keeps its members in the file's order, which is what gives conditions their priority.
type object []member

// literal is the text of a number or boolean: neither is a valid target, but errors quote them.
type literal string

func (o object) index(key string) int {
	return slices.IndexFunc(o, func(m member) bool { return m.key == key })
}

// decodeTarget decodes valid JSON to a string, []any, object, literal or nil.
func decodeTarget(raw string) any {
	switch raw[0] {
	case '"':
		return unquote(raw)
	case 'n':
		return nil
	case '[':
		items, _ := (&jsonScanner{text: raw}).members(']')
		list := make([]any, len(items))
		for i, item := range items {
			list[i] = decodeTarget(item.raw)
		}
		return list
	case '{':
		fields, _ := scanFields(raw)
		members := make(object, 0, len(fields))
		places := make(map[string]int, len(fields))
		for _, f := range fields {
			// As in JSON.parse, a repeated key keeps its first place and takes its last value.
			key := unquote(`"` + f.key + `"`)
			if i, repeated := places[key]; repeated {
				members[i].value = decodeTarget(f.raw)
			} else {
				places[key] = len(members)
				members = append(members, member{key, decodeTarget(f.raw)})
			}
		}
		return members
	}
	return literal(raw)
}

// unquote gives the value of a JSON string, and "" for anything else.
func unquote(raw string) string {
	if raw[0] == '"' && !strings.Contains(raw, `\`) {
		return raw[1 : len(raw)-1]
	}
	var value string
	if json.Unmarshal([]byte(raw), &value) != nil {
		return ""
	}
	return value
}

// scanFields splits a JSON object into members. It only matches brackets within their values, and leaves escapes
// in their keys. encoding/json cannot stand in: it refuses files that Node accepts.
func scanFields(text string) ([]field, bool) {
	text = strings.Trim(text, jsonSpace)
	if !strings.HasPrefix(text, "{") || !strings.HasSuffix(text, "}") {
		return nil, false
	}
	return (&jsonScanner{text: text}).members('}')
}

const jsonSpace = " \t\r\n"

type jsonScanner struct {
	text string
	pos  int
}

// members reads the object or array at the start of the text, up to its closing bracket.
func (s *jsonScanner) members(closer byte) (fields []field, ok bool) {
	s.pos++
	if s.accept(closer) {
		return nil, true
	}
	for {
		var f field
		if closer == '}' {
			key := s.value()
			if !strings.HasPrefix(key, `"`) || !s.accept(':') {
				return nil, false
			}
			f.key = key[1 : len(key)-1]
		}
		if f.raw = s.value(); f.raw == "" {
			return nil, false
		}
		if fields = append(fields, f); !s.accept(',') {
			return fields, s.accept(closer)
		}
	}
}

func (s *jsonScanner) skipSpace() {
	for s.pos < len(s.text) && strings.IndexByte(jsonSpace, s.text[s.pos]) >= 0 {
		s.pos++
	}
}

func (s *jsonScanner) accept(c byte) bool {
	s.skipSpace()
	if s.pos == len(s.text) || s.text[s.pos] != c {
		return false
	}
	s.pos++
	return true
}

// value skips one value and returns its text, which is empty if it is missing or cut short.
func (s *jsonScanner) value() string {
	s.skipSpace()
	start, depth := s.pos, 0
	for ; s.pos < len(s.text); s.pos++ {
		switch c := s.text[s.pos]; {
		case c == '{' || c == '[':
			depth++
			continue
		case c == '"':
			if !s.skipString() {
				return ""
			}
		case depth > 0 && (c == '}' || c == ']'):
			depth--
		case depth == 0 && strings.IndexByte(",:}]"+jsonSpace, c) >= 0:
			return s.text[start:s.pos]
		default:
			continue
		}
		if depth == 0 {
			s.pos++
			return s.text[start:s.pos]
		}
	}
	return ""
}

// skipString moves from an opening quote to its closing one.
func (s *jsonScanner) skipString() bool {
	for s.pos++; s.pos < len(s.text) && s.text[s.pos] >= ' '; s.pos++ {
		switch s.text[s.pos] {
		case '"':
			return true
		case '\\':
			s.pos++
		}
	}
	s.pos = len(s.text)
	return false
}
