package consume

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/internal/tools/publish"
	"github.com/nodediff/nodediff/oracle"
)

// The first Node that the oracles can run, and the line in which exports and ES modules arrived.
const (
	oldestNode  = "8.0.0"
	modulesNode = "12.0.0"
)

// turningPoints are the minors on either side of those that brought require(esm) and the module-sync condition.
var turningPoints = []string{"20.18.", "20.19.", "22.11.", "22.12."}

// engines is the range of Node that a package promises to work on. It is empty if there is none.
type engines string

func enginesOf(p *publish.Package) engines {
	wanted, _ := publish.Object(p.Engines)["node"].(string)
	if wanted = strings.TrimSpace(wanted); wanted == "*" {
		return ""
	}
	return engines(wanted)
}

func (e engines) parse() (*semver.Constraints, error) {
	return semver.NewConstraint(string(cmp.Or(e, "*")))
}

// allows is true of every version if the range cannot be read.
func (e engines) allows(version string) bool {
	allowed, unreadable := e.parse()
	parsed, err := semver.NewVersion(version)
	return unreadable != nil || err == nil && allowed.Check(parsed)
}

var versionInRange = regexp.MustCompile(`\d+(\.\d+){0,2}`)

// landmarks returns the versions at which another range is likely to part from this one.
func (e engines) landmarks() (versions []string) {
	if _, err := e.parse(); err != nil || e == "" {
		return nil
	}
	for _, named := range versionInRange.FindAllString(string(e), -1) {
		versions = append(versions, named+strings.Repeat(".0", 2-strings.Count(named, ".")))
	}
	newest, _ := strconv.Atoi(pinned.Major(slices.MaxFunc(pinned.All(), oracle.CompareVersions)))
	for major := 4; major <= newest; major++ { // Node went from 0.12 to 4.
		versions = append(versions, fmt.Sprint(major, ".0.0"))
	}
	return append(versions, pinned.All()...)
}

func firstOfEachLine(versions []string) []string {
	slices.SortFunc(versions, oracle.CompareVersions)
	return slices.CompactFunc(versions, func(a, b string) bool { return pinned.Major(a) == pinned.Major(b) })
}

// DefaultVersions chooses among releases, which are sorted, those that the package's "engines" allows: the oldest,
// the turning points, and one of each even line since ES modules arrived.
func DefaultVersions(p *publish.Package, releases []string) (versions []string, err error) {
	wanted := enginesOf(p)
	if _, err := wanted.parse(); err != nil {
		return nil, fmt.Errorf(`"engines" has %q for node, which is not a range: correct it, or give --node`, wanted)
	}
	releases = slices.DeleteFunc(slices.Clone(releases), func(release string) bool {
		return !wanted.allows(release) || oracle.CompareVersions(release, oldestNode) < 0
	})
	if len(releases) == 0 {
		return nil, fmt.Errorf(`no release since Node %s that runs on this machine fits "engines" (%s): give --node`,
			oldestNode, wanted)
	}
	if wanted != "" {
		versions = append(versions, releases[0])
	}
	within := func(prefix string) []string {
		return slices.DeleteFunc(slices.Clone(releases), func(r string) bool { return !strings.HasPrefix(r, prefix) })
	}
	for _, minor := range turningPoints {
		if found := within(minor); len(found) > 0 {
			versions = append(versions, found[0])
		}
	}
	for _, release := range pinned.All() {
		switch line := within(pinned.Major(release) + "."); {
		case len(line) == 0, oracle.CompareVersions(release, modulesNode) < 0:
		case slices.Contains(line, release):
			versions = append(versions, release)
		default:
			versions = append(versions, line[len(line)-1])
		}
	}
	slices.SortFunc(versions, oracle.CompareVersions)
	return slices.Compact(versions), nil
}

// isUnpromised reports whether a version is from before the modelled lines, and the package promises nothing.
func isUnpromised(p *publish.Package, version string) bool {
	return enginesOf(p) == "" && oracle.CompareVersions(version, pinned.Major(pinned.Modelled()[0])+".0.0") < 0
}
