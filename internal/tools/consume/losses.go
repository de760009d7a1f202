package consume

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/tools/publish"
)

// checkLosses finds what worked in the old release and does not in the new, unless another finding already says why.
func (j *judge) checkLosses() {
	explained := map[string]bool{}
	for use, hurt := range j.hurt {
		explained[use.Entry] = explained[use.Entry] || hurt
	}
	for _, spellings := range j.old.offered() {
		at := slices.IndexFunc(spellings, func(entry string) bool { return j.old.reaches(entry) && !j.now.reaches(entry) })
		if at >= 0 && !explained[j.now.nameOf(spellings[at])] {
			explained[j.now.nameOf(spellings[at])] = true
			j.add(j.whyGone(spellings[at]), Use{Entry: j.now.nameOf(spellings[at])})
		}
	}
	for _, entry := range j.common {
		for _, way := range j.old.ways(entry) {
			a := attempt{entry, way}
			for i, before := range j.old.sightings[a] {
				use := j.use(a, i)
				if before.works() && !j.hurt[use] && !j.hurt[Use{Entry: use.Entry, Way: way}] {
					j.compare(a, i, before)
				}
			}
		}
	}
	j.checkEngines()
}

func (j *judge) whyGone(entry string) Finding {
	field := "exports"
	if strings.HasPrefix(entry, commandPrefix) {
		field = "bin"
	} else if j.now.exports == nil {
		return Finding{Kind: LostSubpath, Detail: "the file is no longer published"}
	}
	return Finding{
		Kind: LostSubpath, Detail: fmt.Sprintf("%q no longer leads to it", field),
		File: publish.ManifestFile, Line: lineOf(j.manifest, field),
	}
}

// offered lists the entries, and then the spellings by which users may have named each file.
func (r *release) offered() (offered [][]string) {
	for _, entry := range r.entries() {
		offered = append(offered, []string{entry})
	}
	for _, name := range slices.Sorted(maps.Keys(r.Files)) {
		if importable.MatchString(name) && !strings.Contains("/"+name, "/node_modules/") {
			stem := "./" + strings.TrimSuffix(name, ".js")
			offered = append(offered, []string{"./" + name, stem, strings.TrimSuffix(stem, "/index")})
		}
	}
	return offered
}

func (j *judge) compare(a attempt, column int, before *sighting) {
	now, use := j.now.sighting(a, column), j.use(a, column)
	switch {
	case now == nil && a.way == ByCommand: // It is no longer Node's to run.
	case now == nil:
		j.add(Finding{Kind: LostWay, Detail: "it leads to nothing that Node loads"}, use)
	case now.failure != nil:
		finding := j.now.describe(now.failure)
		finding.Kind = LostWay
		switch j.explain(a, column).Kind {
		case ESOnly:
			finding = Finding{Kind: LostWay, Detail: "it is now only an ES module"}
		case OneWay:
			finding = Finding{Kind: LostWay, Detail: fmt.Sprintf(`"exports" has nothing for %s`, a.way)}
		default:
			if use.Node != "" && slices.ContainsFunc(j.now.sightings[a], (*sighting).works) {
				finding.Kind = LostNode
			}
		}
		j.add(finding, use)
	case now.works():
		kept := maps.Clone(now.Names)
		maps.DeleteFunc(kept, func(name, kind string) bool { return kind == "undefined" && before.Names[name] != kind })
		if lost := lacking(before.Names, kept); len(lost) > 0 {
			j.add(j.atFile(a, LostNames, lost), use)
		}
		if before.Type == "function" && now.Type != "function" ||
			a.way == ByImport && before.Names["default"] == "function" && now.Names["default"] == "object" {
			j.add(j.atFile(a, LostCall, nil), use)
		}
		if before.Instances == 1 && now.Instances == 2 {
			j.add(j.atFile(a, LostInstance, nil), use)
		}
	}
}

// checkEngines finds the lines of Node that "engines" has given up. If the old release promised none, it has given up
// those on which that one was seen to work.
func (j *judge) checkEngines() {
	was, allowed := enginesOf(j.old.Package), enginesOf(j.now.Package)
	candidates := was.landmarks()
	for i, column := range j.columns {
		if !column.isSubject && slices.ContainsFunc(slices.Collect(maps.Values(j.old.sightings)),
			func(row []*sighting) bool { return row[i].works() }) {
			candidates = append(candidates, column.Version)
		}
	}
	finding := Finding{
		Kind: LostNode, File: publish.ManifestFile, Line: lineOf(j.manifest, "engines"),
		Detail: fmt.Sprintf(`"engines" asks for Node %s, and asked for %s`, allowed, cmp.Or(was, "nothing")),
	}
	for _, version := range firstOfEachLine(slices.DeleteFunc(candidates, func(version string) bool {
		return !was.allows(version) || allowed.allows(version)
	})) {
		j.add(finding, Use{Entry: j.now.Name, Node: version})
	}
}
