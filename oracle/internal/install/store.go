// Package install keeps releases of Node in the user's cache folder, from nodejs.org or conda-forge.
package install

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"
	"github.com/gofrs/flock"
)

// Store is the cache folder and the source that fills it.
type Store struct {
	// Conda chooses conda-forge over nodejs.org.
	Conda bool
	// Images makes Releases go by the builds for Linux, which is what containers run on any system.
	Images bool
	// Log receives a line before each install.
	Log io.Writer
}

func folder() (string, error) {
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "nodediff", "node"), err
}

// home returns the folder for this source's build of a version. One version is not one build: the official 26 has
// Temporal, and conda-forge's has not. The first to be installed takes the plain name.
func (s *Store) home(dir, version string) string {
	plain, own := filepath.Join(dir, version), filepath.Join(dir, version+"_nodejs.org")
	if s.Conda {
		own = filepath.Join(dir, version+"_conda-forge")
	}
	if exists(own) || exists(plain, "bin", "node") && exists(plain, "conda-meta") != s.Conda {
		return own
	}
	return plain
}

func exists(path ...string) bool {
	_, err := os.Stat(filepath.Join(path...))
	return err == nil
}

// cached returns the real path of a version's binary, or fails if it is not installed from this source.
func (s *Store) cached(version string) (string, error) {
	dir, err := folder()
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(filepath.Join(s.home(dir, version), "bin", "node"))
}

// Installed returns the versions in the cache folder that are from this source, oldest first.
func (s *Store) Installed() (versions []string) {
	dir, _ := folder()
	entries, _ := os.ReadDir(dir) // No folder, no versions.
	for _, entry := range entries {
		version, _, _ := strings.Cut(entry.Name(), "_")
		if _, err := s.cached(version); err == nil {
			versions = append(versions, version)
		}
	}
	return sorted(versions)
}

// Find returns the binary of an exact version from the cache folder or PATH.
func (s *Store) Find(ctx context.Context, version string) (binary string, ok bool) {
	if binary, err := s.cached(version); err == nil {
		return binary, true
	}
	binary, found, err := Identify(ctx, "node")
	return binary, err == nil && found == version
}

// Releases returns the versions that the source offers for this machine, oldest first.
func (s *Store) Releases(ctx context.Context) (versions []string, err error) {
	switch {
	case s.Conda:
		versions, err = condaReleases(ctx)
	case s.Images:
		versions, err = officialReleases(ctx, platformOf("linux"))
	default:
		versions, err = officialReleases(ctx, thisPlatform())
	}
	if err != nil {
		return nil, fmt.Errorf("list Node's releases: %w", err)
	}
	return sorted(versions), nil
}

// Install returns a version's binary from the cache folder, fetching it first if need be. The version appears there
// whole and working or not at all, and other processes that want it meanwhile wait.
func (s *Store) Install(ctx context.Context, version string) (string, error) {
	if binary, err := s.cached(version); err == nil {
		return binary, nil
	}
	if err := s.install(ctx, version); err != nil {
		return "", fmt.Errorf("install Node %s: %w", version, err)
	}
	return s.cached(version)
}

func (s *Store) install(ctx context.Context, version string) error {
	dir, err := folder()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(dir, ".lock"))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()
	if _, err := s.cached(version); err == nil {
		return nil
	}

	partial := filepath.Join(dir, ".partial")
	if err := os.RemoveAll(partial); err != nil { // A killed install may have left one.
		return err
	}
	defer os.RemoveAll(partial)
	fetch, source := fetchOfficial, mirror()
	if s.Conda {
		fetch, source = fetchConda, "conda-forge"
	}
	fmt.Fprintf(s.Log, "Installing Node %s from %s\n", version, source)
	if err := fetch(ctx, version, partial); err != nil {
		return err
	}
	if _, found, err := Identify(ctx, filepath.Join(partial, "bin", "node")); err != nil {
		return err
	} else if found != version {
		return fmt.Errorf("%s gave Node %s instead", source, found)
	}
	home := s.home(dir, version)
	if err := os.RemoveAll(home); err != nil { // An install that has lost its binary.
		return err
	}
	return os.Rename(partial, home)
}

// Identify asks a Node for its version and its real path, which a version manager's shim hides.
func Identify(ctx context.Context, command string) (binary, version string, err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, command, "-p", "process.versions.node + ' ' + process.execPath")
	cmd.Env = append(os.Environ(), "NODE_OPTIONS=")
	out, err := cmd.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok { // Such as the loader's word on a missing library.
		err = fmt.Errorf("%w\n%s", err, bytes.TrimSpace(failure.Stderr))
	}
	if err != nil {
		return "", "", fmt.Errorf("%s is not a working Node binary: %w", command, err)
	}
	version, binary, _ = strings.Cut(strings.TrimSpace(string(out)), " ")
	if _, err := semver.StrictNewVersion(version); err != nil {
		return "", "", fmt.Errorf("%s is not a Node binary: it did not print its version", command)
	}
	if strings.Contains(command, "/") { // A path is meant as given, even if it is a wrapper.
		binary, err = filepath.Abs(command)
	}
	return binary, version, err
}

// IsVersion reports whether text is an exact release such as "24.16.0".
func IsVersion(text string) bool {
	version, err := semver.StrictNewVersion(text)
	return err == nil && version.Prerelease() == "" && version.Metadata() == ""
}

// Compare orders two versions. Text that is no version is ordered as text.
func Compare(a, b string) int {
	first, errFirst := semver.NewVersion(a)
	second, errSecond := semver.NewVersion(b)
	if errFirst != nil || errSecond != nil {
		return strings.Compare(a, b)
	}
	return first.Compare(second)
}

func sorted(versions []string) []string {
	versions = slices.DeleteFunc(versions, func(text string) bool { return !IsVersion(text) })
	slices.SortFunc(versions, Compare)
	return slices.Compact(versions)
}
