package consume

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner/internal/publish"
)

// turningPoints are the minors on either side of those that brought require(esm) and the module-sync condition.
var turningPoints = []string{"20.18.", "20.19.", "22.11.", "22.12."}

// DefaultVersions chooses among releases, which are sorted, those that the package's "engines" allows: the oldest,
// the turning points and the pinned releases.
func DefaultVersions(p *publish.Package, releases []string) ([]string, error) {
	engines, _ := p.Engines.(map[string]any)
	wanted, _ := engines["node"].(string)
	allowed, err := semver.NewConstraint(cmp.Or(strings.TrimSpace(wanted), "*"))
	if err != nil {
		return nil, fmt.Errorf(`"engines" has %q for node, which is not a range: correct it, or give --node`, wanted)
	}
	refused := func(release string) bool {
		version, err := semver.NewVersion(release)
		return err != nil || !allowed.Check(version) || version.Major() < oldestMajor
	}
	releases = slices.DeleteFunc(slices.Clone(releases), refused)
	versions := slices.DeleteFunc(pinned.Modelled(), refused)
	if wanted != "" && len(releases) > 0 {
		versions = append(versions, releases[0])
	}
	for _, minor := range turningPoints {
		if at := slices.IndexFunc(releases, func(release string) bool { return strings.HasPrefix(release, minor) }); at >= 0 {
			versions = append(versions, releases[at])
		}
	}
	if len(versions) == 0 {
		return nil, fmt.Errorf(`no release from Node %d on fits "engines" (%s): give --node`, oldestMajor, wanted)
	}
	slices.SortFunc(versions, oracle.CompareVersions)
	return slices.Compact(versions), nil
}

// oldestMajor is the first Node that the oracles can run.
const oldestMajor = 8
