package esm

import (
	"slices"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/ahead"
	"github.com/nodediff/nodediff/impl/internal/resolve"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

func (l *loader) newPrograms() *ahead.Programs {
	return &ahead.Programs{Options: l.Ahead, Release: l.Release, Kind: v8.KindModule, Read: l.read,
		Compile: l.compileAndQueue}
}

// program compiles a module. Under hooks nothing is done ahead, since they may load something else altogether.
func (l *loader) program(url, text string, hooked bool) (*v8.Program, error) {
	if hooked {
		return v8.CompileModule(l.lateSource(url, text))
	}
	return l.programs.Get(url, text)
}

func (l *loader) lateSource(name, text string) v8.Source {
	return v8.Source{Name: name, Text: text, Release: l.Release, Late: true}
}

func (l *loader) compileAndQueue(src v8.Source) (*v8.Program, error) {
	program, err := v8.CompileModule(src)
	if err != nil {
		return nil, err
	}
	for _, request := range slices.Backward(program.Module.Requests) {
		url, err := l.quiet.Import(resolve.Request{Specifier: request.Specifier, Parent: src.Name, Conditions: l.conditions})
		if err != nil || !strings.HasPrefix(url, "file:") {
			continue
		}
		if format, _ := l.formats.of(url); format == "module" {
			l.programs.Queue(url)
		}
	}
	return program, nil
}
