package cjs

import (
	"path"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/resolve"
	"github.com/nodediff/nodediff/impl/internal/syntax"
)

// program compiles a module, or takes the result of having done so ahead. That result counts only if it was made from
// the very same text, so no script can tell the difference.
func (l *loader) program(text, filename string) (*syntax.Program, error) {
	if ready := l.ahead.Take(filename); ready != nil && ready.Text == text {
		return ready, nil
	}
	l.ahead.Add(filename, nil)
	return l.compileAndGuess(text, filename)
}

func (l *loader) compileAndGuess(text, filename string) (*syntax.Program, error) {
	for _, request := range slices.Backward(relativeRequests(text)) {
		if file := l.guess(path.Join(path.Dir(filename), request)); file != "" {
			l.ahead.Add(file, func() *syntax.Program {
				data, err := l.Host.FS.ReadFile(file)
				if err != nil {
					return nil
				}
				program, _ := l.compileAndGuess(string(data), file) // the loader will meet an error itself
				return program
			})
		}
	}
	params := []string{"exports", "require", "module", "__filename", "__dirname"}
	return syntax.Function(syntax.Source{Name: filename, Text: text}, params)
}

// guess names the likely file. It keeps clear of the resolver, whose caches a script can observe.
func (l *loader) guess(target string) string {
	candidates := []string{target + ".js", target + "/index.js"}
	if extension := path.Ext(target); extension == ".js" || extension == ".cjs" {
		candidates = []string{target}
	}
	for _, file := range candidates {
		if info, err := l.Host.FS.Stat(file); err == nil && info.Mode().IsRegular() {
			return file
		}
	}
	return ""
}

// relativeRequests finds what looks like require('./x'). A wrong find only wastes work.
func relativeRequests(text string) []string {
	var requests []string
	for {
		_, rest, found := strings.Cut(text, "require(")
		if !found {
			return requests
		}
		text = rest
		if rest == "" || rest[0] != '"' && rest[0] != '\'' {
			continue
		}
		if request, _, closed := strings.Cut(rest[1:], rest[:1]); closed && resolve.IsRelative(request) {
			requests = append(requests, request)
		}
	}
}
