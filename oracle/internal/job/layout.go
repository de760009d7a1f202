package job

import (
	"path"
	"regexp"
	"strings"
)

// Every staged folder has this length and depth, wherever it is: console.log wraps by width, and module.paths
// has an entry for each ancestor.
const (
	caseLength = 56
	caseDepth  = 5
)

// plainPath matches the paths that read the same as a URL, in a quoted string and in NODE_OPTIONS.
var plainPath = regexp.MustCompile(`^(/[\w.-]+)+$`)

// Layout is where one case is staged.
type Layout struct {
	// Top is the outermost folder that belongs to the job.
	Top string
	// Case holds the case's files.
	Case string
}

// Beside returns a path next to the case's folder.
func (l Layout) Beside(name string) string { return path.Join(path.Dir(l.Case), name) }

// Place returns the layout under root for a name of 16 characters, or false if root is too long, too deep or not
// plain ASCII. Nothing in it is random: a program may print its path in any spelling, which no rule could recognise,
// so both sides and every later run must see the same one.
func Place(root, name string) (Layout, bool) {
	filler := caseDepth - strings.Count(root, "/") - 2
	if filler < 0 || !plainPath.MatchString(root) {
		return Layout{}, false
	}
	top := root + "/nodediff-" + name
	tail := strings.Repeat("/_", filler) + "/case"
	padding := caseLength - len(top) - len(tail)
	if padding < 0 {
		return Layout{}, false
	}
	top += strings.Repeat("_", padding)
	return Layout{Top: top, Case: top + tail}, true
}
