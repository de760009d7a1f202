package publish

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// rule is one line of an ignore file, or one entry of "files".
type rule struct {
	pattern *regexp.Regexp // Matches a path from the package's root. A folder's ends in a slash.
	negated bool
}

var globPart = regexp.MustCompile(`\*\*/|\*\*|\[[^\]]+\]|\{[^{}]*,[^{}]*\}|\\?.`)

func globToRegexp(glob string) string {
	return globPart.ReplaceAllStringFunc(glob, func(part string) string {
		switch {
		case part == "**/":
			return "(.*/)?"
		case part == "**":
			return ".*"
		case part == "*":
			return "[^/]*"
		case part == "?":
			return "[^/]"
		case len(part) > 2 && part[0] == '[':
			return strings.Replace(part, "[!", "[^", 1)
		case len(part) > 2 && part[0] == '{':
			choices := strings.Split(part[1:len(part)-1], ",")
			for i, choice := range choices {
				choices[i] = globToRegexp(choice)
			}
			return "(" + strings.Join(choices, "|") + ")"
		}
		return regexp.QuoteMeta(strings.TrimPrefix(part, `\`))
	})
}

// parseRules reads lines in the syntax of .gitignore that apply under base, which is empty or ends in a slash.
// A rule for a folder also matches all that is in it.
func parseRules(base string, lines []string) (rules []rule) {
	for _, line := range lines {
		glob, negated := strings.CutPrefix(strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")), "!")
		if glob == "" || glob[0] == '#' {
			continue
		}
		glob, foldersOnly := strings.CutSuffix(glob, "/")
		if !strings.Contains(glob, "/") {
			glob = "**/" + glob
		}
		end := "(/|$)"
		if foldersOnly {
			end = "/"
		}
		pattern, err := regexp.Compile("(?i)^" + regexp.QuoteMeta(base) + globToRegexp(path.Clean("/" + glob)[1:]) + end)
		if err == nil { // As in git, a malformed pattern matches nothing.
			rules = append(rules, rule{pattern, negated})
		}
	}
	return rules
}

// matches reports whether the last rule that fits name is a positive one.
func matches(rules []rule, name string) bool {
	for _, r := range slices.Backward(rules) {
		if r.pattern.MatchString(name) {
			return !r.negated
		}
	}
	return false
}

// What npm always publishes, and what it never does.
var (
	alwaysPublished = regexp.MustCompile(`(?i)^(package\.json|(readme|licen[sc]e|copying)(\.[^/]*[^~$/])?)$`)
	neverPublished  = []string{
		".git", ".svn", ".hg", "CVS", ".npmrc", ".npmignore", ".gitignore", ".DS_Store", "._*", ".*.swp", "*.orig",
		"npm-debug.log", "/package-lock.json", "/yarn.lock", "/pnpm-lock.yaml", "/bun.lockb",
	}
)

// publishes returns the test of whether npm would pack a path of the package in dir. It must be asked about each
// folder before the folder's contents.
func (m Manifest) publishes(dir string) func(name string, isDir bool) bool {
	var listed []string
	for _, entry := range m.Files { // These are relative to the root even without a slash.
		glob, negated := strings.CutPrefix(entry, "!")
		if listed = append(listed, "/"+glob); negated {
			listed[len(listed)-1] = entry
		}
	}
	included, never, entries := parseRules("", listed), parseRules("", neverPublished), m.entryFiles()
	var ignored []rule
	if m.Files == nil { // "files" overrules the root's ignore file, but not those further down.
		ignored = readIgnoreFile(dir, "")
	}
	return func(name string, isDir bool) bool {
		if isDir {
			name += "/"
			holdsEntry := slices.ContainsFunc(entries, func(entry string) bool { return strings.HasPrefix(entry, name) })
			enter := !matches(never, name) && (holdsEntry || !matches(ignored, name) || mayReinclude(ignored))
			if enter {
				ignored = append(ignored, readIgnoreFile(dir, name)...)
			}
			return enter
		}
		return alwaysPublished.MatchString(name) || slices.Contains(entries, name) ||
			!matches(never, name) && !matches(ignored, name) && (m.Files == nil || matches(included, name))
	}
}

func mayReinclude(rules []rule) bool {
	return slices.ContainsFunc(rules, func(r rule) bool { return r.negated })
}

// entryFiles lists what "files", "main" and "bin" name outright. Such a file is published whatever the rules say.
func (m Manifest) entryFiles() (names []string) {
	for _, name := range m.Files {
		names = append(names, path.Clean(name))
	}
	values := []any{m.Main, m.Bin}
	if commands, ok := m.Bin.(map[string]any); ok {
		values = slices.AppendSeq(values, maps.Values(commands))
	}
	for _, value := range values {
		if name, ok := value.(string); ok {
			names = append(names, path.Clean(name))
		}
	}
	return names
}

func readIgnoreFile(dir, base string) []rule {
	for _, name := range []string{".npmignore", ".gitignore"} {
		if data, err := os.ReadFile(filepath.Join(dir, base, name)); err == nil {
			return parseRules(base, strings.Split(string(data), "\n"))
		}
	}
	return nil
}
