// Package release is the one table of what differs between the Node releases that gonode models.
// Code asks it about a behaviour, never about a version number.
package release

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nodediff/nodediff/internal/pinned"
)

// Release is one exact Node version.
type Release struct{ major, minor, patch int }

// Default is the release that gonode behaves as unless told otherwise.
func Default() Release {
	version, _ := pinned.Release("24")
	return named(version)
}

// All lists the modelled releases, oldest first.
func All() []Release {
	var all []Release
	for _, version := range pinned.Modelled() {
		all = append(all, named(version))
	}
	return all
}

// named reads "MAJOR", "MAJOR.MINOR" or an exact version.
func named(version string) Release {
	var numbers [3]int
	for i, part := range strings.SplitN(version, ".", len(numbers)) {
		numbers[i], _ = strconv.Atoi(part)
	}
	return Release{numbers[0], numbers[1], numbers[2]}
}

// Parse finds the release that a major or exact version names. The empty string names the default.
func Parse(name string) (Release, error) {
	if name == "" {
		return Default(), nil
	}
	var majors []string
	for _, r := range All() {
		if name == r.Line() || strings.TrimPrefix(name, "v") == r.String() {
			return r, nil
		}
		majors = append(majors, r.Line())
	}
	return Release{}, fmt.Errorf("unknown Node release %q: choose one of %s", name, strings.Join(majors, ", "))
}

// String gives the exact version, without a "v".
func (r Release) String() string { return fmt.Sprintf("%d.%d.%d", r.major, r.minor, r.patch) }

// Line gives the major version.
func (r Release) Line() string { return strconv.Itoa(r.major) }

// Has reports whether the release shows the behaviour.
func (r Release) Has(b *Behaviour) bool { return r.reached(b.span.from) && !r.reached(b.span.to) }

// reached reports whether r is at or past the starting point for its line. Lines newer than the last point have
// passed it; other lines without a point never got the backport.
func (r Release) reached(points []string) bool {
	newer := false
	for _, point := range points {
		start := named(point)
		if start.major == r.major {
			return r.minor >= start.minor
		}
		newer = r.major > start.major
	}
	return newer
}

// Behaviour is a row of the table.
type Behaviour struct {
	Name string // what JavaScript asks for
	Case string // the case that shows it
	Text string // what is true of the releases that have it
	span span
}

type span struct{ from, to []string }

// since takes one starting point, "MAJOR" or "MAJOR.MINOR", for each line that gained a behaviour, oldest first.
// A bare major says only that the line's modelled release has it.
func since(points ...string) span { return span{from: points} }

// until takes the points at which the behaviour went away again.
func (s span) until(points ...string) span { return span{s.from, points} }

// table is filled while the package's variables are initialised, and only read afterwards.
var table []*Behaviour

func row(name string, when span, shownBy, text string) *Behaviour {
	b := &Behaviour{Name: name, Case: shownBy, Text: text, span: when}
	table = append(table, b)
	return b
}

// Table lists every behaviour.
func Table() []*Behaviour { return slices.Clone(table) }

// Lookup finds a behaviour by name, or gives nil.
func Lookup(name string) *Behaviour {
	for _, b := range table {
		if b.Name == name {
			return b
		}
	}
	return nil
}
