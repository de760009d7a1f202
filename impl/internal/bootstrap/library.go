package bootstrap

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/nodediff/nodediff/impl/internal/builtins"
	"github.com/nodediff/nodediff/impl/internal/cjs"
	"github.com/nodediff/nodediff/impl/internal/esm"
	"github.com/nodediff/nodediff/impl/internal/loop/tasks"
	"github.com/nodediff/nodediff/impl/internal/process"
	"github.com/nodediff/nodediff/impl/internal/startup"
	"github.com/nodediff/nodediff/impl/internal/thread"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

//go:embed *.js
var scripts embed.FS

// library says where the built-ins are: the one with the id PREFIX+NAME is the file FOLDER+NAME.js.
var library = [...]struct {
	prefix string
	files  *embed.FS
	folder string
}{
	{"internal/main/", &startup.Scripts, ""},
	{"internal/bootstrap/", &scripts, ""},
	{"internal/process/", &process.Scripts, ""},
	{"internal/modules/cjs/", &cjs.Scripts, ""},
	{"internal/modules/esm/", &esm.Scripts, ""},
	{"internal/thread/", &thread.Scripts, ""},
	{"internal/", &tasks.Scripts, ""},
	{"", &builtins.Scripts, "js/"},
}

// implemented lists the ids that have a source file, internal ones included.
func implemented() (ids []string) {
	for _, part := range library {
		_ = fs.WalkDir(part.files, ".", func(path string, _ fs.DirEntry, _ error) error { // embedded files cannot fail
			if name, ok := strings.CutSuffix(path, ".js"); ok {
				ids = append(ids, part.prefix+strings.TrimPrefix(name, part.folder))
			}
			return nil
		})
	}
	return ids
}

// Source gives a built-in's text, if it is implemented.
func Source(id string) (string, bool) {
	for _, part := range library {
		if name, ok := strings.CutPrefix(id, part.prefix); ok {
			if text, err := part.files.ReadFile(part.folder + name + ".js"); err == nil {
				return string(text), true
			}
		}
	}
	return "", false
}

// Programs compiles all of gonode's own JavaScript.
func Programs() ([]*v8.Program, error) {
	all := v8.Programs()
	for _, id := range implemented() {
		program, err := compiled(id)
		if err != nil {
			return nil, err
		}
		all = append(all, program)
	}
	return all, nil
}

// programs holds one compilation of each built-in for the whole process. Programs are immutable.
var programs sync.Map

// compiled compiles a built-in, once. It gives nil for an id that is not implemented.
func compiled(id string) (*v8.Program, error) {
	compile, _ := programs.LoadOrStore(id, sync.OnceValues(func() (*v8.Program, error) {
		text, ok := Source(id)
		if !ok {
			return nil, nil
		}
		params := []string{"exports", "require", "module", "process", "internalBinding", "primordials"}
		// A start calls most functions of the eager ones, and would wait for each to be compiled.
		late := !slices.Contains(strings.Fields(eager), id)
		return v8.CompileOwn(v8.Source{Name: "node:" + id, Text: "'use strict';" + text, Late: late}, params)
	}))
	return compile.(func() (*v8.Program, error))()
}
