// Package cases loads and validates the small programs that nodediff runs, and embeds the project's own.
// Running them is left to package oracle.
package cases

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/nodediff/nodediff/internal/jsonfile"
)

// Names of the files that describe cases. None is staged.
const (
	ManifestFile  = "case.json"
	RecordingFile = "recorded.json"
	BaselineFile  = "baseline.json"
)

// Placeholder stands for the staged folder in a case's arguments and environment.
const Placeholder = "${CASE}"

// TagFails marks a case that is meant to exit non-zero on every version of Node.
const TagFails = "fails"

const defaultTimeout = 10 * time.Second

// Manifest is the content of case.json. All paths use slashes and are relative to the case's folder.
type Manifest struct {
	// Title is one sentence on the behaviour that the case shows.
	Title string `json:"title,omitempty"`
	// Args is Node's command line. If nil, it is the first of index.js, index.cjs and index.mjs that exists.
	Args  []string          `json:"args,omitzero"`
	Env   map[string]string `json:"env,omitempty"`
	Stdin string            `json:"stdin,omitempty"`
	Cwd   string            `json:"cwd,omitempty"`
	// Timeout is a duration such as "30s".
	Timeout string   `json:"timeout,omitempty"`
	Tags    []string `json:"tags,omitempty"`
	// Features names what the case needs, by the ids of its suite's catalogue. The first is the one that it shows.
	Features []string `json:"features,omitempty"`
	// Source is a link to where the behaviour was reported.
	Source string `json:"source,omitempty"`
	// Unmarked lists files that get no trace marker.
	Unmarked []string `json:"unmarked,omitempty"`
	// Symlinks maps each link to its target.
	Symlinks map[string]string `json:"symlinks,omitempty"`
	// Files maps names to contents. A name that ends in a slash is an empty folder.
	Files map[string]string `json:"files,omitempty"`
}

// Case is a valid case, wholly in memory but for its Root. It is read-only, and so safe to share;
// make a variant with New.
type Case struct {
	// ID is the case's path under the folder that it was found in.
	ID string
	// Dir is the case's folder, or its file if Each made it, or empty if the case is embedded or was made by New.
	Dir string
	// Manifest has Args filled in. Its Files and Symlinks include those of the folder.
	Manifest
	// Root, if not nil, holds the case's files in place of the manifest. Other cases may share it.
	Root *Root
	// Recording is the content of recorded.json, or nil.
	Recording []byte

	litter map[string]string
}

// New makes a case from m, or reports what is wrong with it. The case keeps m's maps and slices, which must not
// change afterwards.
func New(id string, m Manifest) (*Case, error) {
	if m.Args == nil {
		for _, name := range entryNames {
			if _, ok := m.Files[name]; ok {
				m.Args = []string{name}
				break
			}
		}
	}
	if err := m.validate(); err != nil {
		return nil, fmt.Errorf("case %s: %w", id, err)
	}
	return &Case{ID: id, Manifest: m}, nil
}

// Hash identifies everything in the case that a runtime can see. Title, tags, features, source and timeout do not
// count.
func (c *Case) Hash() string {
	parts := []any{c.Args, c.Stdin, c.Cwd, slices.Sorted(slices.Values(c.Unmarked))}
	for _, table := range []map[string]string{c.Env, c.Symlinks, c.Files} {
		parts = append(parts, len(table))
		for _, name := range slices.Sorted(maps.Keys(table)) {
			parts = append(parts, name, []byte(table[name])) // As bytes: JSON text would blur invalid UTF-8.
		}
	}
	if c.Root != nil {
		parts = append(parts, c.Root.digest)
	}
	return jsonfile.Digest(parts...)
}

// Digests identifies each part of what Hash does: every file and symlink by its name, and the rest as case.json.
func (c *Case) Digests() map[string]string {
	digests := map[string]string{}
	for name, text := range c.Files {
		digests[name] = jsonfile.Digest([]byte(text))[:8]
	}
	for name, target := range c.Symlinks {
		digests[name] = jsonfile.Digest("symlink", target)[:8]
	}
	rest := Case{Manifest: c.Manifest}
	rest.Files, rest.Symlinks = nil, nil
	digests[ManifestFile] = jsonfile.Digest(rest.Hash(), digests[ManifestFile])[:8]
	return digests
}

// WithLitter returns the case with the files that editors and file managers have left in its folder. They are not
// staged, but the hash of a recording of format 1 covers them.
func (c *Case) WithLitter() *Case {
	whole := *c
	whole.Files = map[string]string{}
	maps.Copy(whole.Files, c.litter)
	maps.Copy(whole.Files, c.Files)
	return &whole
}

// TimeLimit returns how long one run of the case may take.
func (c *Case) TimeLimit() time.Duration {
	limit, _ := time.ParseDuration(c.Timeout) // New checked it; the empty string gives zero.
	return cmp.Or(limit, defaultTimeout)
}

// HasTag reports whether the case is tagged so.
func (m *Manifest) HasTag(tag string) bool { return slices.Contains(m.Tags, tag) }

// Write saves the case as a folder that Load reads back with the same hash. It overwrites no file.
func (c *Case) Write(dir string) error {
	manifest := c.Manifest
	manifest.Files = map[string]string{}
	for name, text := range c.Files {
		if strings.HasSuffix(name, "/") || path.Base(name) == ManifestFile || name == RecordingFile || isLitter(name) {
			manifest.Files[name] = text
		} else if err := create(filepath.Join(dir, name), []byte(text)); err != nil {
			return err
		}
	}
	data, err := jsonfile.Encode(manifest)
	if err != nil {
		return err
	}
	return create(filepath.Join(dir, ManifestFile), data)
}

func create(path string, data []byte) error {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return cmp.Or(err, fmt.Errorf("%s already exists: choose another folder", path))
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
