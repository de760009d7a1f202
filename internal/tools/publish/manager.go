package publish

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/nodediff/nodediff/internal/jsonfile"
)

// ruleFiles are those whose content decides what npm publishes.
var ruleFiles = []string{ManifestFile, ".npmignore", ".gitignore"}

// pack asks the package manager which files it would publish from dir.
func (p *Package) pack(ctx context.Context, dir string) (map[string]string, error) {
	if err := ReadManifest(filepath.Join(dir, ManifestFile), new(Manifest)); err != nil {
		return nil, err
	}
	work, err := os.MkdirTemp(p.scratch, "")
	if err != nil {
		return nil, err
	}
	for _, above := range ancestors(dir) {
		if _, err := os.Stat(filepath.Join(above, "pnpm-workspace.yaml")); err == nil {
			return p.packWith(ctx, dir, work, "pnpm", "--config.ignore-scripts=true")
		}
	}
	if err := outline(dir, work); err != nil {
		return nil, err
	}
	// A dry run would be inherited from `npm publish --dry-run`, if one of its scripts started this process.
	files, err := p.packWith(ctx, filepath.Join(work, dir), work, "npm", "--ignore-scripts", "--dry-run=false")
	for name := range files {
		files[name] = filepath.Join(dir, name)
	}
	return files, err
}

func (p *Package) packWith(ctx context.Context, dir, out, manager string, flags ...string) (map[string]string, error) {
	if err := ask(ctx, dir, manager, append([]string{"pack", "--pack-destination", out}, flags...)...); err != nil {
		return nil, err
	}
	made, err := os.ReadDir(out)
	at := slices.IndexFunc(made, func(e os.DirEntry) bool { return e.Type().IsRegular() && isTarball(e.Name()) })
	if at < 0 {
		return nil, cmp.Or(err, fmt.Errorf("`%s pack` made no tarball: make one yourself, and name that", manager))
	}
	return p.unpack(filepath.Join(out, made[at].Name()))
}

// outline copies dir to the same path under top, with all files empty but the rules, and no scripts: npm 10 runs
// "prepare" despite --ignore-scripts. The rules above dir come too, since those of a workspace's root apply.
func outline(dir, top string) error {
	files, err := list(dir)
	if err != nil {
		return err
	}
	for _, above := range ancestors(dir) {
		for _, name := range ruleFiles {
			if _, err := os.Stat(filepath.Join(above, name)); err == nil {
				files[filepath.Join(above, name)] = filepath.Join(above, name)
			}
		}
	}
	for _, file := range files {
		if err := create(filepath.Join(top, file), 0o644, bytes.NewReader(outlineOf(file))); err != nil {
			return err
		}
	}
	return nil
}

func outlineOf(file string) (data []byte) {
	var fields map[string]any
	switch name := filepath.Base(file); {
	case name == ManifestFile && ReadManifest(file, &fields) == nil && fields != nil:
		delete(fields, "scripts")
		delete(fields, "devEngines") // With it, npm may refuse to work on the package.
		fields["version"] = "0.0.0"  // A workspace's private member may have none.
		data, _ = jsonfile.Encode(fields)
	case name != ManifestFile && slices.Contains(ruleFiles, name):
		data, _ = os.ReadFile(file) // What cannot be read has no rules.
	}
	return data
}

// fetch installs a release into an empty project, and returns its folder.
func (p *Package) fetch(ctx context.Context, name, release string) (string, error) {
	if err := os.WriteFile(filepath.Join(p.scratch, ManifestFile), []byte("{}"), 0o644); err != nil {
		return "", err
	}
	if settings, err := realPath(".npmrc"); err == nil { // The user's project may name a registry.
		if err := os.Symlink(settings, filepath.Join(p.scratch, ".npmrc")); err != nil {
			return "", err
		}
	}
	// Git is withheld because npm builds a dependency from a repository by running its scripts.
	err := ask(ctx, p.scratch, "npm", "install", "--ignore-scripts", "--git=false", "--dry-run=false", "--no-audit",
		"--no-fund", "--no-engine-strict", "--prefix", p.scratch, release)
	if err != nil {
		return "", err
	}
	return realPath(filepath.Join(p.scratch, "node_modules", name))
}

// ask runs a package manager in dir. If it fails, the error holds what it said.
func ask(ctx context.Context, dir, manager string, args ...string) error {
	cmd := exec.CommandContext(ctx, manager, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "npm_config_update_notifier=false", "npm_config_loglevel=error")
	said, err := cmd.CombinedOutput()
	switch {
	case err == nil || ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return fmt.Errorf("%s is needed, and is not on PATH: install it, or name a tarball made by `%[1]s pack`", manager)
	}
	return fmt.Errorf("`%s %s` failed (%w):\n%s", manager, args[0], err, bytes.TrimSpace(said))
}

// ancestors returns an absolute path and the folders above it, nearest first.
func ancestors(dir string) []string {
	if above := filepath.Dir(dir); above != dir {
		return append([]string{dir}, ancestors(above)...)
	}
	return []string{dir}
}
