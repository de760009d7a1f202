package triage

import (
	"cmp"
	"slices"

	"github.com/nodediff/nodediff/runner"
)

// Group is the cases whose worst difference has one cause.
type Group struct {
	Cause
	// Cases is sorted by size, so the first is the one to debug.
	Cases []Member `json:"cases"`
	// Alone counts the cases that show no other cause on any version, and so could turn green with this one.
	Alone int `json:"alone"`
}

// Member is a case, with the first version on which it shows its group's cause.
type Member struct {
	Case  string `json:"case"`
	Node  string `json:"node"`
	Alone bool   `json:"alone,omitempty"`
	size  int
}

// Groups returns the causes of the subject's differences, those to fix first at the front.
func (t *Table) Groups() []Group {
	members := map[Cause][]Member{}
	for _, row := range t.Rows {
		firstSeen, all := map[Cause]string{}, map[Cause]bool{}
		for _, r := range row.Cells {
			for i, cause := range t.Causes(r) {
				if all[cause] = true; i == 0 {
					firstSeen[cause] = cmp.Or(firstSeen[cause], r.Node)
				}
			}
		}
		for cause, node := range firstSeen {
			members[cause] = append(members[cause], Member{row.ID, node, len(all) == 1, size(row.CaseInfo)})
		}
	}
	groups := []Group{}
	for cause, list := range members {
		slices.SortStableFunc(list, func(a, b Member) int { return a.size - b.size })
		group := Group{Cause: cause, Cases: list}
		for _, member := range list {
			if member.Alone {
				group.Alone++
			}
		}
		groups = append(groups, group)
	}
	slices.SortFunc(groups, func(a, b Group) int {
		return cmp.Or(int(a.Severity-b.Severity), b.Alone-a.Alone, len(b.Cases)-len(a.Cases),
			cmp.Compare(a.Title, b.Title))
	})
	return groups
}

func size(c runner.CaseInfo) (bytes int) {
	for _, arg := range c.Args {
		bytes += len(arg)
	}
	for name, text := range c.Files {
		bytes += len(name) + len(text)
	}
	return bytes
}
