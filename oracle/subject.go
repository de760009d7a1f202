package oracle

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/kballard/go-shellquote"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle/internal/local"
)

// Gonode is the name of the default subject.
const Gonode = "gonode"

// OpenSubject returns a runtime under test: "gonode", "bun", "deno", "node@VERSION", or a command line that takes
// Node's arguments. options matter only to node@VERSION, which is always live. Any other runs on this machine,
// unisolated, and is started once here with --version. The caller closes the result.
func OpenSubject(ctx context.Context, name string, options Options) (*Runtime, error) {
	if request, ok := strings.CutPrefix(name, "node@"); ok {
		if options.Live = true; options.Kind == Recorded {
			options.Kind = Local
		}
		node, err := OpenNode(ctx, request, options)
		if err == nil {
			node.Name = name
		}
		return node, err
	}
	argv, err := commandLine(name)
	if err != nil {
		return nil, err
	}
	r := &Runtime{
		Identity: Identity{Name: name, Kind: Local, Digest: digest(argv)},
		executor: new(local.Executor), argv: argv, tuning: new(tuning), roots: new(sync.Map),
	}
	if r.Version, err = r.askVersion(ctx); err != nil {
		return nil, fmt.Errorf("subject %q cannot be run: %w", name, err)
	}
	r.preset = presetOf(argv)
	return r, nil
}

// Rename gives a subject the name under which baselines, histories and reports know it, whatever its command line.
func (r *Runtime) Rename(name string) {
	if name != "" && name != r.Name {
		r.Name, r.Command = name, cmp.Or(r.Command, r.Name)
	}
}

// commandLine splits a subject into words. Those that name files become absolute, since cases run elsewhere.
func commandLine(subject string) ([]string, error) {
	argv := []string{subject}
	if !isFile(subject) { // A path with spaces in it needs no quotes.
		var err error
		if argv, err = shellquote.Split(subject); err != nil || len(argv) == 0 {
			return nil, fmt.Errorf("subject %q is not a command line: check its quotes", subject)
		}
	}
	if self, err := os.Executable(); err == nil && argv[0] == Gonode {
		if beside := filepath.Join(filepath.Dir(self), Gonode); isFile(beside) {
			argv[0] = beside
		}
	}
	executable, err := exec.LookPath(argv[0])
	if err != nil && argv[0] == Gonode {
		return nil, fmt.Errorf("subject %s is neither beside nodediff nor on PATH: run `make build`", Gonode)
	} else if err != nil {
		return nil, fmt.Errorf("subject %q not found: install it, or give its path (%w)", subject, err)
	}
	argv[0] = executable
	for i, word := range argv {
		if isFile(word) {
			if argv[i], err = filepath.Abs(word); err != nil {
				return nil, err
			}
		}
	}
	return argv, nil
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// digest identifies the content of every file that a command line names.
func digest(argv []string) string {
	hash := sha256.New()
	for _, word := range argv {
		if file, err := os.Open(word); err == nil {
			_, _ = io.Copy(hash, file) // A folder adds nothing.
			file.Close()
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

// askVersion returns the first line that --version prints, or "" if the subject does not know the flag.
func (r *Runtime) askVersion(ctx context.Context) (string, error) {
	answer, err := r.Run(ctx, &cases.Case{Manifest: cases.Manifest{Args: []string{"--version"}}})
	if err != nil || answer.Failed() {
		return "", err
	}
	line, _, _ := strings.Cut(answer.Stdout, "\n")
	return strings.TrimPrefix(strings.TrimSpace(line), "v"), nil
}
