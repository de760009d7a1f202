package consume

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/jsonfile"
	"github.com/nodediff/nodediff/internal/tools/publish"
)

// judge turns what was seen into findings, one for each cause.
type judge struct {
	*plan
	manifest string
	folders  map[string]bool

	findings []*Finding
	byCause  map[string]*Finding
	hurt     map[Use]bool // The uses that a finding of the release's own already explains.
}

func (p *plan) judge() (findings []Finding) {
	j := &judge{
		plan: p, manifest: p.now.text(publish.ManifestFile), folders: foldersOf(p.now.Files),
		byCause: map[string]*Finding{}, hurt: map[Use]bool{},
	}
	j.checkManifest()
	for _, column := range p.columns {
		if !column.isSubject && !enginesOf(p.Package).allows(column.Version) {
			j.add(Finding{Kind: OutsideEngines}, Use{Entry: p.now.Name, Node: column.Version})
		}
	}
	for _, entry := range p.entries {
		for _, way := range p.now.ways(entry) {
			j.checkLoads(attempt{entry, way})
			j.checkVersions(attempt{entry, way})
		}
		j.checkNames(entry)
	}
	if p.old != nil {
		j.checkLosses()
	}
	findings = []Finding{}
	for _, f := range j.findings {
		findings = append(findings, *f)
	}
	rank := func(f Finding) int { return map[bool]int{true: len(f.Uses)}[f.Fails] }
	slices.SortStableFunc(findings, func(a, b Finding) int { return rank(b) - rank(a) })
	return findings
}

// add records that a cause touches a use. A cause is told at the first place where it is met.
func (j *judge) add(f Finding, use Use) {
	if j.excludes(use.Entry) {
		return
	}
	switch {
	case f.Kind == Undeclared, f.Kind == OptionalPeer: // One entry in package.json serves all files.
		f.Fingerprint = jsonfile.Digest(f.Kind, f.Names)
	case f.Kind == LoadFails, f.Kind == CommandCrashes: // A command may load the same code as an export.
	case f.Fingerprint != "":
		f.Fingerprint = jsonfile.Digest(f.Kind, f.Fingerprint)
	default:
		f.Fingerprint = jsonfile.Digest(f.Kind, f.Detail, f.Names, f.File)
	}
	if f.Fails = f.Kind.Hurts(); j.byCause[f.Fingerprint] == nil {
		j.byCause[f.Fingerprint], j.findings = &f, append(j.findings, &f)
	}
	known := j.byCause[f.Fingerprint]
	if last := len(known.Uses) - 1; last < 0 || known.Uses[last] != use {
		known.Uses = append(known.Uses, use)
	}
	j.hurt[use] = j.hurt[use] || f.Fails
}

func (p *plan) use(a attempt, column int) Use {
	use := Use{Entry: p.now.nameOf(a.entry), Way: a.way}
	if c := p.columns[column]; c.isSubject {
		use.Subject = c.Name
	} else {
		use.Node = c.Version
	}
	return use
}

// paths matches what makes the same warning read differently for each file.
var paths = regexp.MustCompile(`\S*/\S*|\S+\.[cm]?js\b`)

func (j *judge) checkLoads(a attempt) {
	for i, s := range j.now.sightings[a] {
		for _, warning := range s.warnings {
			detail := j.now.describe(warning).Detail
			if warning.Code != "" || warning.Name == "ExperimentalWarning" {
				detail = paths.ReplaceAllString(detail, "…")
			}
			j.add(Finding{Kind: Warns, Detail: detail}, j.use(a, i))
		}
		if s.failure == nil {
			continue
		}
		finding := j.explain(a, i)
		if newest := len(j.Nodes) - 1; i > newest && finding.Kind.Hurts() && j.now.sightings[a][newest].failure != nil {
			// A subject has its own words for what fails on Node too.
			if onNode := j.explain(a, newest); onNode.Kind.Hurts() && cmp.Or(finding.File, onNode.File) == onNode.File {
				finding = onNode
			}
		}
		if finding.Kind.Hurts() && j.columns[i].unpromised {
			finding = Finding{Kind: Unpromised}
		}
		j.add(finding, j.use(a, i))
	}
}

// explain says why an attempt failed on a column.
func (j *judge) explain(a attempt, column int) Finding {
	r, s := j.now, j.now.sightings[a][column]
	finding, absent := r.describe(s.failure), s.failure.absentPackage()
	isOwn := finding.File != "" && !strings.HasPrefix(finding.File, "node_modules/")
	// The two builds of a package have one fault if they say the same.
	if twin := r.sighting(attempt{a.entry, ByRequire}, column); twin != nil && twin.failure != nil &&
		r.describe(twin.failure).Detail == finding.Detail {
		finding = r.describe(twin.failure)
	}
	if finding.File == "" && a.way != ByCommand && !s.Loaded {
		finding.File, finding.Line = j.origin(a, s.failure)
	}
	switch {
	case a.way != ByCommand && r.paths(a.entry, a.way)[0] == "" &&
		(r.file(a.entry, a.way) == "" || s.failure.Code == "ERR_PACKAGE_PATH_NOT_EXPORTED" && !isOwn):
		return Finding{Kind: OneWay}
	case a.way == ByRequire && !s.Loaded && r.isESOnly(a.entry) && j.cannotRequire(a.entry, column):
		return Finding{Kind: ESOnly}
	case s.failure.Name == exitName && r.isCommand(r.file(a.entry, a.way)):
		return Finding{Kind: RunsCommand}
	case r.lacksAddon(s.failure):
		return Finding{Kind: UnbuiltAddon}
	case r.isLeftOpen(a.entry) && s.failure.wantsBundler():
		return Finding{Kind: NotForNode}
	case r.optionalPeer(a.entry, s.failure, isOwn) != "":
		finding.Kind, finding.Names = OptionalPeer, []string{r.optionalPeer(a.entry, s.failure, isOwn)}
	case absent != "" && absent != r.Name && isOwn && !r.Declares(absent) &&
		!slices.ContainsFunc(r.sightings[a], (*sighting).works): // Else it is built into some of the runtimes.
		finding.Kind, finding.Names = Undeclared, []string{absent}
	case a.way == ByCommand:
		finding.Kind = CommandCrashes
	case s.Loaded:
		finding.Kind = FailsLater
	default:
		finding.Kind = LoadFails
	}
	return finding
}

// origin returns the place to look at for a failure to load that names none.
func (j *judge) origin(a attempt, failure *thrown) (file string, line int) {
	if file = j.now.file(a.entry, a.way); file == "" || strings.Contains(failure.Code, "_PACKAGE_") {
		return publish.ManifestFile, lineOf(j.manifest, "exports")
	}
	return path.Clean(file), 0
}

var packageWord = regexp.MustCompile(`@?[\w-]+([./][\w-]+)*`)

// optionalPeer returns the package that a failure is for lack of, if it is up to the users of an entry to install it.
func (r *release) optionalPeer(entry string, failure *thrown, isOwn bool) string {
	suspects := []string{failure.absentPackage()}
	switch {
	case failure.sought() == "" && failure.Name == "Error": // The package may have put it in its own words.
		suspects = packageWord.FindAllString(failure.Message, -1)
	case entry == "./"+suspects[0] && !r.Declares(suspects[0]): // Whoever loads p/react has react.
		return suspects[0]
	}
	for _, name := range suspects {
		if r.AbsentPeers[name] && (r.Declares(name) || !isOwn) {
			return name
		}
	}
	return ""
}

// cannotRequire reports whether it is the runtime that refuses to require an ES module, and not the module that fails.
func (j *judge) cannotRequire(entry string, column int) bool {
	code := j.now.sighting(attempt{entry, ByRequire}, column).failure.Code
	imported := j.now.sighting(attempt{entry, ByImport}, column)
	return code == "ERR_REQUIRE_ESM" || code == "ERR_REQUIRE_ASYNC_MODULE" ||
		imported != nil && (imported.Unable || imported.works() && j.columns[column].isSubject)
}

// sighting returns nil if the attempt was not made.
func (r *release) sighting(a attempt, column int) *sighting {
	if row := r.sightings[a]; row != nil {
		return row[column]
	}
	return nil
}

// checkVersions compares each runtime with the newest Node before it on which the attempt worked.
func (j *judge) checkVersions(a attempt) {
	var before *sighting
	promised := map[string]string{} // The names that any older Node gave.
	for i, s := range j.now.sightings[a] {
		if !s.works() {
			continue
		}
		column, use := j.columns[i], j.use(a, i)
		if before != nil {
			lost, gained, varying := lacking(promised, s.Names), lacking(s.Names, before.Names), retyped(before, s)
			if column.isSubject {
				lost, gained, varying = nil, nil, slices.Concat(lacking(before.Names, s.Names), gained, varying)
			}
			if len(lost) > 0 {
				j.add(j.atFile(a, NamesLostOnNewer, lost), use)
			}
			j.addNames(NamesAddedOnNewer, gained, use)
			j.addNames(Varies, varying, use)
			if before.Type != s.Type {
				j.add(Finding{Kind: Varies, Detail: fmt.Sprintf("%s, not %s", s.Type, before.Type)}, use)
			}
		}
		if !column.isSubject {
			if before = s; !column.unpromised {
				maps.Copy(promised, s.Names)
			}
		}
	}
}

// checkNames notes what the two ways offer together.
func (j *judge) checkNames(entry string) {
	byRequire, byImport := attempt{entry, ByRequire}, attempt{entry, ByImport}
	for i := range j.columns {
		required, imported := j.now.sighting(byRequire, i), j.now.sighting(byImport, i)
		first, a := required, byRequire
		if !required.works() {
			first, a = imported, byImport
		}
		if first.works() && len(first.Names) == 0 && (first.Type == "object" || first.Type == "module") {
			j.add(Finding{Kind: NoNames}, j.use(a, i))
		}
		if !required.works() || !imported.works() || path.Ext(j.now.file(entry, ByImport)) == ".json" {
			continue
		}
		j.addNames(UnreachableNames, lacking(required.Names, imported.Names), j.use(byImport, i))
		if imported.Instances == 2 {
			j.add(Finding{Kind: TwoInstances}, j.use(byImport, i))
		}
	}
}

func (j *judge) addNames(kind Kind, names []string, use Use) {
	if len(names) > 0 {
		j.add(Finding{Kind: kind, Names: names}, use)
	}
}

// atFile returns a finding about what an entry offers, placed at its file. That is no part of the cause.
func (j *judge) atFile(a attempt, kind Kind, names []string) Finding {
	file := path.Clean(j.now.file(a.entry, a.way))
	return Finding{Kind: kind, Names: names, File: file, Fingerprint: jsonfile.Digest(names)}
}

// lacking returns, sorted, the names of have that other lacks.
func lacking(have, other map[string]string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(have)), func(name string) bool { return other[name] != "" })
}

// retyped returns, sorted, the names that both have, with different types.
func retyped(a, b *sighting) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(a.Names)), func(name string) bool {
		return cmp.Or(b.Names[name], a.Names[name]) == a.Names[name]
	})
}
