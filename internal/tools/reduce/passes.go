package reduce

import (
	"encoding/json"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
)

// sweep offers ever shorter runs of items for removal, down to single ones. remove is told what would go and what
// would stay, and reports whether it went.
func sweep[T any](items []T, remove func(gone, kept []T) bool) {
	for size := len(items); size > 0; size = min(size/2, len(items)) {
		// From the end, as later lines depend on earlier ones.
		for end := len(items); end > 0; end -= size {
			start := max(end-size, 0)
			if kept := slices.Concat(items[:start], items[end:]); remove(items[start:end], kept) {
				items = kept
			}
		}
	}
}

// laterEntry starts the program at a file that it loads, which cuts off the chain of modules that leads there.
func (s *search) laterEntry() {
	c, order := s.best.Case, s.best.Node.Order
	at := slices.IndexFunc(c.Args, func(arg string) bool { return len(order) > 0 && path.Join(c.Cwd, arg) == order[0] })
	if at < 0 {
		return
	}
	for _, name := range slices.Backward(order[1:]) {
		if s.try(func(m *cases.Manifest) { m.Args[at], m.Cwd = name, ""; delete(m.Files, order[0]) }) {
			return
		}
	}
}

// files removes files and symlinks: first all scripts that never ran, then any, with the lines that name them.
func (s *search) files() {
	s.try(func(m *cases.Manifest) {
		ran := slices.Concat(s.best.Node.Order, s.best.Subject.Order)
		maps.DeleteFunc(m.Files, func(name, _ string) bool {
			return script.MatchString(name) && !slices.Contains(ran, name)
		})
	})
	names := func() []string {
		return slices.Concat(slices.Sorted(maps.Keys(s.best.Case.Files)), slices.Sorted(maps.Keys(s.best.Case.Symlinks)))
	}
	sweep(names(), func(gone, _ []string) bool {
		return s.try(func(m *cases.Manifest) { deleteFiles(m, gone); deleteMentions(m, gone) })
	})
	for _, name := range names() {
		s.try(func(m *cases.Manifest) { deleteFiles(m, []string{name}) })
	}
}

var (
	script       = regexp.MustCompile(`\.[cm]?[jt]s$`)
	opensBlock   = regexp.MustCompile(`[{[(]\s*$`)
	relativeName = regexp.MustCompile(`['"](\.\.?/[^'"\n]*)['"]`)
)

func deleteFiles(m *cases.Manifest, names []string) {
	for _, name := range names {
		delete(m.Files, name)
		delete(m.Symlinks, name)
	}
}

func deleteMentions(m *cases.Manifest, names []string) {
	gone := map[string]bool{}
	for _, name := range names {
		gone[name], gone[strings.TrimSuffix(name, path.Ext(name))] = true, true
	}
	for name, text := range m.Files {
		if script.MatchString(name) {
			m.Files[name] = strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(text)), func(line string) bool {
				mention := relativeName.FindStringSubmatch(line)
				return mention != nil && gone[path.Join(path.Dir(name), mention[1])]
			}), "")
		}
	}
}

// settings removes arguments, environment variables and standard input.
func (s *search) settings() {
	for width := 1; width <= 2; width++ { // A flag's value goes with it.
		for i := len(s.best.Case.Args) - width; i >= 0; i = min(i-1, len(s.best.Case.Args)-width) {
			s.try(func(m *cases.Manifest) { m.Args = slices.Delete(m.Args, i, i+width) })
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.best.Case.Env)) {
		s.try(func(m *cases.Manifest) { delete(m.Env, name) })
	}
	s.try(func(m *cases.Manifest) { m.Stdin = "" })
}

// contents shrinks each file. Those that run first go first, since their lines keep the other files alive.
func (s *search) contents() {
	done := map[string]bool{}
	for _, name := range slices.Concat(s.best.Node.Order, slices.Sorted(maps.Keys(s.best.Case.Files))) {
		text := s.best.Case.Files[name]
		if done[name] || text == "" {
			continue
		}
		done[name] = true
		replace := func(text string) bool { return s.try(func(m *cases.Manifest) { m.Files[name] = text }) }
		if path.Ext(name) == ".json" && json.Valid([]byte(text)) {
			shrinkJSON(text, replace)
			continue
		}
		keep := func(lines []string) bool { return replace(strings.Join(lines, "")) }
		lines := shrinkBlocks(slices.Collect(strings.Lines(text)), keep)
		sweep(lines, func(_, kept []string) bool { return keep(kept) })
	}
}

// shrinkBlocks removes indented blocks whole, or else the two lines around them, neither of which can go alone.
func shrinkBlocks(lines []string, keep func([]string) bool) []string {
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
	for start := 0; start < len(lines); start++ {
		if !opensBlock.MatchString(lines[start]) {
			continue
		}
		end := start + 1
		for end < len(lines) && (indent(lines[end]) > indent(lines[start]) || strings.TrimSpace(lines[end]) == "") {
			end++
		}
		if end == len(lines) {
			continue
		}
		for _, body := range [][]string{nil, lines[start+1 : end]} {
			if shorter := slices.Concat(lines[:start], body, lines[end+1:]); keep(shorter) {
				lines = shorter
				start--
				break
			}
		}
	}
	return lines
}

// shrinkJSON removes members and elements at any depth. It edits the text, since the order of keys can matter.
func shrinkJSON(text string, replace func(string) bool) {
	for i, spans := 0, members(text); i < len(spans); {
		before, after := text[:spans[i][0]], text[spans[i][1]:]
		if !strings.HasPrefix(strings.TrimSpace(text[spans[i][0]:]), ",") { // The first takes the comma after it.
			if rest, found := strings.CutPrefix(strings.TrimLeft(after, " \t\r\n"), ","); found {
				after = rest
			}
		}
		if replace(before + after) {
			text = before + after
			spans = members(text)
		} else {
			i++
		}
	}
}

// members returns where each member of a valid JSON text begins and ends, with the comma before it, parents first.
func members(text string) (spans [][2]int) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var value func()
	value = func() {
		opening, _ := decoder.Token()
		if _, nested := opening.(json.Delim); !nested {
			return
		}
		for start := int(decoder.InputOffset()); decoder.More(); start = int(decoder.InputOffset()) {
			at := len(spans)
			spans = append(spans, [2]int{start})
			if opening == json.Delim('{') {
				value() // The key.
			}
			value()
			spans[at][1] = int(decoder.InputOffset())
		}
		_, _ = decoder.Token() // The closing bracket.
	}
	value()
	return spans
}
