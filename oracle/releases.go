package oracle

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/internal/pinned"
	"github.com/nodediff/nodediff/oracle/internal/install"
)

// maxLag is how many releases a request for the latest may step back. It bounds the pulls when a registry is down.
const maxLag = 5

// resolve returns the exact version that a request names. The latest of a line is followed by those just before it.
func resolve(ctx context.Context, request string, store *install.Store) ([]string, error) {
	version := strings.TrimPrefix(request, "v")
	if release, ok := pinned.Release(version); ok {
		return []string{release}, nil
	}
	if install.IsVersion(version) {
		return []string{version}, nil
	}
	if major, ok := strings.CutSuffix(version, "-latest"); ok && install.IsVersion(major+".0.0") {
		releases, err := store.Releases(ctx)
		if err != nil {
			return nil, &UnavailableError{version, err}
		}
		releases = slices.DeleteFunc(releases, func(release string) bool { return pinned.Major(release) != major })
		if len(releases) == 0 {
			return nil, fmt.Errorf("unknown Node version %q: there is no release of Node %s for this machine", request, major)
		}
		slices.Reverse(releases)
		return releases[:min(len(releases), 1+maxLag)], nil
	}
	return nil, fmt.Errorf("unknown Node version %q: give an even major from 8 to 26, an exact version such as 22.3.0, "+
		"24-latest, or the path of a binary", request)
}

// Install puts a version of Node into the user's cache folder, unless it is there, and returns its binary.
// The request is as for OpenNode, but not a path. Several processes may install at once.
func Install(ctx context.Context, request string, options Options) (string, error) {
	store, err := options.store()
	if err != nil {
		return "", err
	}
	versions, err := resolve(ctx, request, store)
	if err != nil {
		return "", err
	}
	return store.Install(ctx, versions[0])
}

// Installed is Options.Installed for the default source. An unknown source has installed nothing.
func Installed() []string {
	versions, _ := Options{}.Installed()
	return versions
}

// Installed returns the versions in the user's cache folder that came from the source, oldest first.
func (o Options) Installed() ([]string, error) {
	store, err := o.store()
	if err != nil {
		return nil, err
	}
	return store.Installed(), nil
}

// Releases returns every version that the source has a build of for this machine, oldest first. If the kind
// is Container, it goes by the builds for Linux.
func Releases(ctx context.Context, options Options) ([]string, error) {
	store, err := options.store()
	if err != nil {
		return nil, err
	}
	return store.Releases(ctx)
}

// CompareVersions orders two exact versions, as a sort function does.
func CompareVersions(a, b string) int { return install.Compare(a, b) }
