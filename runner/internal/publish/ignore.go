package publish

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// The selection here is that of npm 11, which is not git's. Chiefly, a rule is about a path and not about what lies
// under it: "*" and then "!lib" opens the folder, and still publishes nothing in it.

// rule is one line of an ignore file.
type rule struct {
	glob
	publishes bool
	// anywhere is set if the line has no slash but a final one, so that it is about a name at any depth.
	anywhere bool
}

func parseRules(lines ...string) (rules []rule) {
	for _, line := range lines {
		line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
		if line == "" || line[0] == '#' {
			continue
		}
		pattern := strings.TrimLeft(line, "!")
		for _, g := range parseGlobs(strings.TrimLeft(pattern, "/")) {
			anywhere := !strings.Contains(strings.TrimSuffix(pattern, "/"), "/")
			rules = append(rules, rule{g, (len(line)-len(pattern))%2 == 1, anywhere})
		}
	}
	return rules
}

// fits reports whether the rule is about a path. One that publishes is also about the folders on the way to its files.
func (r rule) fits(names []string, isDir bool) bool {
	if r.anywhere {
		names = []string{path.Base(path.Join(names...))}
	}
	return r.matches(names, isDir && r.publishes) || isDir && r.matches(append(slices.Clip(names), ""), false)
}

var (
	// clutter comes before the rules of every folder, which may overrule it.
	clutter = parseRules(".npmignore", ".gitignore", ".git", ".svn", ".hg", "CVS", ".npmrc", ".DS_Store", "._*", ".*.swp",
		"*.orig", "npm-debug.log", "/.lock-wscript", "/.wafpickle-*", "/build/config.gypi", "/archived-packages/**")
	// settled comes after the rules of the package's root.
	settled = parseRules("!/package.json", "!/{readme,copying,license,licence}{,.*[^~$]}",
		"/.git", ".npmrc", "/package-lock.json", "/yarn.lock", "/pnpm-lock.yaml", "/bun.lockb")
)

// selection says which paths of the package in dir npm would pack.
type selection struct {
	dir     string
	folders map[string]folder // Those that have been entered.
	named   []string          // The files that "files" names outright.
}

type folder struct {
	rules []rule
	// passedThrough is set if the folder was entered only because a rule may publish something in it.
	passedThrough bool
}

func newSelection(dir string, m Manifest) *selection {
	s := &selection{dir: dir, folders: map[string]folder{}}
	own := s.readIgnoreFile(".")
	if m.Files != nil { // It overrules the root's ignore file, but not those further down.
		own = s.listedRules(m.Files)
	}
	rules := slices.Concat(clutter, own, settled)
	for _, entry := range m.entryPoints() {
		rules = append(rules, parseRules("!/"+entry)...)
	}
	s.folders["."] = folder{rules: rules}
	return s
}

// listedRules turns "files" into an ignore file. Only a folder that is named without wildcards brings its contents.
func (s *selection) listedRules(files []string) []rule {
	lines := []string{"*"}
	var last []string
	for _, entry := range files {
		if strings.HasPrefix(entry, "./") {
			entry = entry[1:]
		}
		if strings.HasSuffix(entry, "/*") {
			entry += "*"
		}
		switch info, err := os.Lstat(filepath.Join(s.dir, strings.TrimLeft(entry, "!"))); {
		case err != nil:
			lines = append(lines, "!"+entry)
		case info.IsDir():
			lines = append(lines, "!"+entry, "!"+entry+"/**")
		default: // A file's own entry beats any pattern, and its first entry any other.
			last, s.named = slices.Insert(last, 0, "!"+entry), append(s.named, strings.TrimPrefix(entry, "/"))
		}
	}
	return parseRules(append(lines, last...)...)
}

// entryPoints lists what "main", "browser" and "bin" name. As in npm, a "./" before the first two makes them miss.
func (m Manifest) entryPoints() []string {
	commands := []any{m.Bin}
	switch bin := m.Bin.(type) {
	case map[string]any:
		commands = slices.Collect(maps.Values(bin))
	case []any:
		commands = bin
	case nil:
		if dir, ok := object(m.Directories)["bin"].(string); ok {
			commands = []any{dir + "/**"}
		}
	}
	names := texts(commands...)
	for i, name := range names {
		names[i] = path.Clean(name)
	}
	return append(names, texts(m.Main, m.Browser)...)
}

// texts returns the values that are strings, and not empty.
func texts(values ...any) (list []string) {
	for _, value := range values {
		if text, _ := value.(string); text != "" {
			list = append(list, text)
		}
	}
	return list
}

// keeps reports whether a file is published, or a folder entered. It must be asked about a folder before its contents.
func (s *selection) keeps(name string, isDir bool) bool {
	names := strings.Split(name, "/")
	if kept := s.allows(names, isDir); !kept || !isDir {
		return kept
	}
	rules := slices.Concat(clutter, s.readIgnoreFile(name))
	for _, file := range s.named {
		if path.Dir(file) == name && len(names) == 1 { // npm protects none that lies deeper.
			rules = append(rules, parseRules("!"+path.Base(file))...)
		}
	}
	s.folders[name] = folder{rules, !s.allows(names, false) && !s.allows(append(names, ""), false)}
	return true
}

// allows applies the rules of each folder on the way to a path. The last that fits decides, but a folder that is
// passed through cannot bring back what the folders above leave out.
func (s *selection) allows(names []string, isDir bool) bool {
	allowed := true
	for depth := range names {
		folder := s.folders[path.Join(".", path.Join(names[:depth]...))]
		if !allowed && folder.passedThrough {
			continue
		}
		for _, r := range folder.rules {
			if r.publishes != allowed && r.fits(names[depth:], isDir) {
				allowed = r.publishes
			}
		}
	}
	return allowed
}

func (s *selection) readIgnoreFile(dir string) []rule {
	for _, name := range []string{".npmignore", ".gitignore"} {
		if data, err := os.ReadFile(filepath.Join(s.dir, dir, name)); err == nil {
			return parseRules(strings.Split(string(data), "\n")...)
		}
	}
	return nil
}
