package publish

import (
	"regexp"
	"slices"
	"strings"
)

// glob is a pattern as npm reads it, with one test for each name on a path. A nil test is "**". Case is ignored.
type glob []func(name string) bool

var (
	alternatives = regexp.MustCompile(`\{([^{}]*,[^{}]*)\}`)
	slashes      = regexp.MustCompile(`/+`)
	globToken    = regexp.MustCompile(`[@+*?!]\([^()]*\)|\[[^\]]+\]|\\?.`)
)

// parseGlobs returns a glob for each choice among the pattern's braces.
func parseGlobs(pattern string) (globs []glob) {
	if at := alternatives.FindStringSubmatchIndex(pattern); at != nil {
		for choice := range strings.SplitSeq(pattern[at[2]:at[3]], ",") {
			globs = append(globs, parseGlobs(pattern[:at[0]]+choice+pattern[at[1]:])...)
		}
		return globs
	}
	var g glob
	for _, part := range slashes.Split(pattern, -1) {
		g = append(g, nameTest(part))
	}
	return []glob{g}
}

func nameTest(part string) func(string) bool {
	if part == "**" {
		return nil
	}
	pattern, err := regexp.Compile("(?is)^" + nameRegexp(part) + "$")
	if err != nil { // A malformed pattern matches nothing.
		return func(string) bool { return false }
	}
	// "!(a)" is "*" less what "@(a)" would match.
	if excepted := strings.Replace(part, "!(", "@(", 1); excepted != part {
		isExcepted := nameTest(excepted)
		return func(name string) bool { return pattern.MatchString(name) && !isExcepted(name) }
	}
	return func(name string) bool { return pattern.MatchString(name) && (name != "" || part == "") }
}

func nameRegexp(part string) string {
	return globToken.ReplaceAllStringFunc(part, func(token string) string {
		switch {
		case token == "*", strings.HasPrefix(token, "!("):
			return ".*"
		case token == "?":
			return "."
		case len(token) > 2 && token[0] == '[':
			return strings.Replace(token, "[!", "[^", 1)
		case len(token) > 2 && token[1] == '(':
			choices := strings.Split(token[2:len(token)-1], "|")
			for i, choice := range choices {
				choices[i] = nameRegexp(choice)
			}
			return "(" + strings.Join(choices, "|") + ")" + strings.TrimPrefix(token[:1], "@")
		}
		return regexp.QuoteMeta(strings.TrimPrefix(token, `\`))
	})
}

// matches reports whether the glob fits a path, given as its names. With orBelow, it is enough that it could fit
// something under the path.
func (g glob) matches(names []string, orBelow bool) bool {
	switch {
	case len(g) == 0:
		return len(names) == 0 || slices.Equal(names, []string{""})
	case len(names) == 0:
		return orBelow
	case g[0] == nil:
		return len(g) == 1 || g[1:].matches(names, orBelow) || g.matches(names[1:], orBelow)
	}
	return g[0](names[0]) && g[1:].matches(names[1:], orBelow)
}
