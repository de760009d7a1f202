package esm

import (
	"slices"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/resolve"
	"github.com/nodediff/nodediff/impl/internal/syntax"
)

// program compiles a module, or takes the result of having done so ahead. That result counts only if it was made from
// the very same text, so no script can tell the difference.
func (l *loader) program(url, text string, hooked bool) (*syntax.Program, error) {
	if ready := l.ahead.Take(url); ready != nil && ready.Text == text {
		return ready, nil
	}
	l.ahead.Add(url, nil)
	return l.compileAndQueue(url, text, hooked)
}

func (l *loader) compileAndQueue(url, text string, hooked bool) (*syntax.Program, error) {
	program, err := syntax.Module(syntax.Source{Name: url, Text: text})
	if err == nil && !hooked { // Hooks may load something else altogether.
		l.queueImports(program)
	}
	return program, err
}

// queueImports has other goroutines compile the ES modules that a module imports, and in turn theirs.
// They report nothing: where they fail, the loader does the work again and meets the error itself.
func (l *loader) queueImports(importer *syntax.Program) {
	for _, request := range slices.Backward(importer.Module.Requests) {
		url, err := l.quiet.Import(resolve.Request{
			Specifier: request.Specifier, Parent: importer.Name, Conditions: l.conditions,
		})
		if err != nil || !strings.HasPrefix(url, "file:") {
			continue
		}
		if format, _ := l.formats.of(url); format == "module" {
			l.ahead.Add(url, func() *syntax.Program { return l.compileAhead(url) })
		}
	}
}

func (l *loader) compileAhead(url string) *syntax.Program {
	text, err := l.read(url)
	if err != nil {
		return nil
	}
	program, _ := l.compileAndQueue(url, text, false) // nil if it fails
	return program
}
