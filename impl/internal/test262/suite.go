package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// suite is a checkout of test262.
type suite struct {
	root string
	host string // where host.js has been written
}

// test is a file's name under test/, and what its front matter says.
type test struct {
	name     string
	Flags    []string
	Includes []string
	Features []string
	Negative struct{ Type string }
}

// list names the tests in the given folders and files, which are relative to test/.
func (s suite) list(paths []string) (names []string, err error) {
	for _, path := range paths {
		err := fs.WalkDir(os.DirFS(filepath.Join(s.root, "test")), filepath.Clean(path),
			func(name string, _ fs.DirEntry, err error) error {
				if strings.HasSuffix(name, ".js") && !strings.Contains(name, "_FIXTURE") {
					names = append(names, name)
				}
				return err
			})
		if err != nil {
			return nil, fmt.Errorf("%s has no test/%s: name a checkout of tc39/test262, and paths under its test/", s.root, path)
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

func (s suite) read(name string) (test, error) {
	t := test{name: name}
	text, err := os.ReadFile(filepath.Join(s.root, "test", name))
	if err != nil {
		return t, err
	}
	_, text, _ = bytes.Cut(text, []byte("/*---"))
	text, _, _ = bytes.Cut(text, []byte("---*/"))
	if err := yaml.Unmarshal(text, &t); err != nil {
		return t, fmt.Errorf("front matter of %s: %w", name, err)
	}
	return t, nil
}

// arguments gives the command line of host.js for a test.
func (s suite) arguments(t test) []string {
	args := []string{s.host, filepath.Join(s.root, "test", t.name), strings.Join(slices.Concat(t.Flags, t.Features), ",")}
	if slices.Contains(t.Flags, "raw") {
		return args
	}
	includes := slices.Concat([]string{"assert.js", "sta.js"}, t.Includes)
	if slices.Contains(t.Flags, "async") {
		includes = append(includes, "doneprintHandle.js")
	}
	for _, include := range includes {
		args = append(args, filepath.Join(s.root, "harness", include))
	}
	return args
}

var complaint = regexp.MustCompile(`(?m)^(?:test262: threw |Test262:AsyncTestFailure:)(.*)`)

// judge reads what host.js and the harness printed.
func (t test) judge(output string) string {
	found := complaint.FindStringSubmatch(output)
	switch {
	case found != nil && t.Negative.Type != "" && strings.HasPrefix(found[1], t.Negative.Type+":"):
		return "" // A test of an early error throws a string if it starts to run.
	case found != nil:
		return fmt.Sprintf("%.300s", found[1])
	case t.Negative.Type != "":
		return "threw no " + t.Negative.Type
	case !strings.Contains(output, "test262: passed"):
		return fmt.Sprintf("did not reach its end: %.200q", output)
	case slices.Contains(t.Flags, "async") && !strings.Contains(output, "Test262:AsyncTestComplete"):
		return "did not call $DONE"
	}
	return ""
}
