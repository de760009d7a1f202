package consume

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/phrase"
	"github.com/nodediff/nodediff/runner/internal/document"
)

// How much of a long list is shown above the details.
const (
	shownNames   = 8
	shownExports = 12
)

// group is the versions on which an export does the same.
type group struct {
	nodes              []string
	required, imported Load
}

// same ignores the message of an error, whose wording is not the package's doing.
func (l Load) same(other Load) bool {
	return l.Error == other.Error && l.Type == other.Type && l.Instances == other.Instances &&
		slices.Equal(l.Names, other.Names)
}

func (l Load) String() string {
	if l.Error != "" {
		return "fails: " + l.Error
	}
	return l.Type + ", " + phrase.Count(len(l.Names), "name")
}

func (g group) fails() bool { return g.required.Error != "" || g.imported.Error != "" }

func (s *Survey) groups(export int) (groups []group) {
	for _, column := range s.Columns {
		required, imported := column.Require[export], column.Import[export]
		at := slices.IndexFunc(groups, func(g group) bool { return g.required.same(required) && g.imported.same(imported) })
		if at < 0 {
			at, groups = len(groups), append(groups, group{nil, required, imported})
		}
		groups[at].nodes = append(groups[at].nodes, column.Node)
	}
	return groups
}

// Report words the survey, and tells whether every export loads, and does the same, on every version. With brief,
// the terminal gets only the first exports, those with findings ahead.
func (s *Survey) Report(brief bool) (doc *document.Document, clean bool) {
	var notable, plain []int
	failing, differing, doubled := 0, 0, 0
	for i := range s.exports {
		groups := s.groups(i)
		fails := slices.ContainsFunc(groups, group.fails)
		if fails {
			failing++
		}
		if slices.ContainsFunc(groups, func(g group) bool { return g.imported.Instances == "two" }) {
			doubled++
		}
		if differing += min(len(groups)-1, 1); fails || len(groups) > 1 {
			notable = append(notable, i)
		} else {
			plain = append(plain, i)
		}
	}
	doc = document.New("%s on %s of Node", s.name, phrase.Count(len(s.Columns), "version"))
	doc.Say("%s. Failing to load somewhere: %d. Differing between versions: %d. Loaded twice if both required and "+
		"imported: %d.", phrase.Count(len(s.exports), "export"), failing, differing, doubled)
	order := slices.Concat(notable, plain)
	for shown, i := range order {
		if brief && shown == shownExports {
			doc.Fold()
		}
		s.reportExport(doc, i)
	}
	if brief && len(order) <= shownExports {
		doc.Fold()
	}
	doc.Heading(2, "Names and types")
	for _, i := range order {
		for _, g := range s.groups(i) {
			doc.Say("%s on %s", s.exports[i].Specifier, strings.Join(g.nodes, ", "))
			doc.Code("", fmt.Sprintf("require: %s\nimport:  %s", g.required.listing(), g.imported.listing()))
		}
	}
	return doc, len(notable) == 0
}

func (l Load) listing() string {
	if l.Error != "" {
		return l.String()
	}
	return l.Type + " {" + strings.Join(l.Names, ", ") + "}"
}

func (s *Survey) reportExport(doc *document.Document, export int) {
	doc.Heading(2, "%s", s.exports[export].Specifier)
	groups := s.groups(export)
	rows := [][]string{{"Node", "require", "import", "instances"}}
	var notes []string
	for i, g := range groups {
		rows = append(rows, []string{
			strings.Join(g.nodes, ", "), g.required.String(), g.imported.String(), cmp.Or(g.imported.Instances, "n/a"),
		})
		before := groups[max(i-1, 0)]
		notes = slices.Concat(notes, g.required.notes("require", g.nodes[0], before.required),
			g.imported.notes("import", g.nodes[0], before.imported))
	}
	doc.Table(rows)
	for _, note := range notes {
		doc.Say("%s", note)
	}
}

// notes words a load's error, or how its names differ from those of the group before.
func (l Load) notes(way, node string, before Load) (notes []string) {
	if l.Error != "" {
		return []string{fmt.Sprintf("%s on %s: %s", way, node, l.Message)}
	}
	note := func(verb string, own, other []string) {
		names := slices.DeleteFunc(slices.Clone(own), func(name string) bool { return slices.Contains(other, name) })
		if more := len(names) - shownNames; more > 0 {
			names = append(names[:shownNames], fmt.Sprint("and ", more, " more"))
		}
		if len(names) > 0 && before.Error == "" {
			notes = append(notes, fmt.Sprintf("%s on %s %s %s.", way, node, verb, strings.Join(names, ", ")))
		}
	}
	note("gains", l.Names, before.Names)
	note("loses", before.Names, l.Names)
	return notes
}
