package cases

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/nodediff/nodediff/internal/jsonfile"
)

// suiteTimeout is longer than a case's, since a test of one's own is no small program.
const suiteTimeout = "1m"

// directive matches the lines by which Node's own tests ask for flags and environment variables.
var directive = regexp.MustCompile(`(?m)^\x{FEFF}?// (Flags|Env):(.*)$`)

// Each makes a case of every file under dir that matches glob, sorted by id, which is the file's path in dir. The
// cases share one root: dir, with whatever its links lead to, but for the paths to leave out. A case.json in dir gives
// settings to them all.
func Each(dir, glob string, leaveOut ...string) ([]*Case, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder: name the one that holds the tests and all that they load", dir)
	}
	if glob = path.Clean(glob); !doublestar.ValidatePattern(glob) {
		return nil, fmt.Errorf("--each %q is not a glob: check its brackets and braces", glob)
	}
	settings, err := readSettings(dir)
	if err != nil {
		return nil, err
	}
	leaveOut = append(leaveOut, filepath.Join(dir, ManifestFile), filepath.Join(dir, BaselineFile))
	root, home, err := gather(dir, leaveOut)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	var all []*Case
	for _, name := range root.Names() {
		id, inside := strings.CutPrefix(name, strings.TrimPrefix(home+"/", "./"))
		if !inside || !matches(glob, id) {
			continue
		}
		if info, err := os.Stat(filepath.Join(dir, id)); err != nil || !info.Mode().IsRegular() {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, id))
		if err != nil {
			return nil, err
		}
		manifest := settings.forFile(home, id, string(text), len(all))
		all = append(all, &Case{ID: id, Dir: filepath.Join(dir, id), Root: root, Manifest: manifest})
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("--each %q matches no file in %s: give a quoted glob that is relative to that folder, "+
			"such as 'test/**/*.test.js'", glob, dir)
	}
	return all, root.seal()
}

// matches leaves the tests of installed packages alone, unless the glob asks for them.
func matches(glob, id string) bool {
	isInstalled := func(name string) bool { return slices.Contains(strings.Split(name, "/"), "node_modules") }
	return doublestar.MatchUnvalidated(glob, id) && (isInstalled(glob) || !isInstalled(id))
}

// settings is the part of a manifest that can apply to many files.
type settings struct {
	Args     []string          `json:"args"`
	Env      map[string]string `json:"env"`
	Timeout  string            `json:"timeout"`
	Tags     []string          `json:"tags"`
	Unmarked []string          `json:"unmarked"`
}

func readSettings(dir string) (s settings, err error) {
	name := filepath.Join(dir, ManifestFile)
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	} else if err == nil {
		err = jsonfile.DecodeStrict(name, data, &s)
	}
	if err == nil {
		_, err = New(name, Manifest{Args: []string{}, Env: s.Env, Timeout: s.Timeout})
	}
	return s, err
}

func (s settings) forFile(home, id, text string, serial int) Manifest {
	m := Manifest{
		Cwd: strings.TrimPrefix(path.Join("/", home), "/"), Timeout: cmp.Or(s.Timeout, suiteTimeout), Tags: s.Tags,
		Env: map[string]string{"TEST_SERIAL_ID": strconv.Itoa(serial)}, // Node's tests name their scratch folders by it.
	}
	maps.Copy(m.Env, s.Env)
	for _, name := range s.Unmarked {
		m.Unmarked = append(m.Unmarked, path.Join(home, name))
	}
	seen := map[string]bool{} // Later lines belong to programs that the test quotes.
	for _, line := range directive.FindAllStringSubmatch(text[:min(len(text), 4<<10)], -1) {
		switch words := strings.Fields(line[2]); {
		case seen[line[1]]:
		case line[1] == "Flags":
			m.Args = words
		default:
			for _, word := range words {
				if name, value, ok := strings.Cut(word, "="); ok && name != "" {
					m.Env[name] = value
				}
			}
		}
		seen[line[1]] = true
	}
	m.Args = slices.Concat(m.Args, s.Args, []string{"./" + id})
	return m
}

// seal takes the digest of the root's content, which then counts in its cases' hashes.
func (r *Root) seal() error {
	hash := sha256.New()
	for _, name := range r.Names() {
		data, err := r.files[name].Read()
		if err != nil {
			return err
		}
		fmt.Fprintf(hash, "%q %q %d %s", name, r.files[name].Target, len(data), data)
	}
	r.digest = fmt.Sprintf("%x", hash.Sum(nil))
	return nil
}
