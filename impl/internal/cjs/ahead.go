package cjs

import (
	"path"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/ahead"
	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/resolve"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

func (l *loader) newPrograms() *ahead.Programs {
	read := func(file string) (string, error) {
		data, err := l.Host.FS.ReadFile(file)
		return string(data), err
	}
	return &ahead.Programs{Options: l.Ahead, Release: l.Release, Kind: v8.KindFunction, Read: read,
		Compile: l.queueAndCompile}
}

// queueEntry starts on the main script while the loader itself is still being set up.
func (l *loader) queueEntry() {
	if l.Options.Main() == "run_main_module" && l.Role == realm.RoleMain {
		l.queue(l.Host.Abs(l.Options.Args[0]))
	}
}

func (l *loader) queueAndCompile(src v8.Source) (*v8.Program, error) {
	for _, request := range slices.Backward(relativeRequests(src.Text)) {
		l.queue(path.Join(path.Dir(src.Name), request))
	}
	return v8.CompileCommonJS(src)
}

// queue queues the file that target is likely to mean. It keeps clear of the resolver, whose caches a script can
// observe.
func (l *loader) queue(target string) {
	candidates := []string{target + ".js", target + "/index.js"}
	if extension := path.Ext(target); extension == ".js" || extension == ".cjs" {
		candidates = []string{target}
	}
	for _, file := range candidates {
		if info, err := l.Host.FS.Stat(file); err == nil && info.Mode().IsRegular() {
			l.programs.Queue(file)
			return
		}
	}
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
