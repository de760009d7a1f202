package job

import (
	"crypto/rand"
	"fmt"
	"path"
	"regexp"
	"strings"
	"sync/atomic"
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

// Namer hands out layouts that share a random name, by which stray processes can be recognised.
type Namer struct {
	name  string
	count atomic.Int64
}

// NewNamer returns a Namer whose layouts differ from those of any other.
func NewNamer() *Namer { return &Namer{name: "nodediff-" + strings.ToLower(rand.Text()[:8])} }

// Name returns the text that is part of all the Namer's layouts, and of no other path.
func (n *Namer) Name() string { return n.name }

// Next returns a new layout under root, or false if root is too long, too deep or not plain ASCII.
func (n *Namer) Next(root string) (Layout, bool) {
	filler := caseDepth - strings.Count(root, "/") - 2
	if filler < 0 || !plainPath.MatchString(root) {
		return Layout{}, false
	}
	top := fmt.Sprintf("%s/%s%06x", root, n.name, n.count.Add(1)%(1<<24))
	tail := strings.Repeat("/_", filler) + "/case"
	padding := caseLength - len(top) - len(tail)
	if padding < 0 {
		return Layout{}, false
	}
	top += strings.Repeat("_", padding)
	return Layout{Top: top, Case: top + tail}, true
}
