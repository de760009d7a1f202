package esm

import (
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/nodediff/nodediff/impl/internal/realm"
	"github.com/nodediff/nodediff/impl/internal/resolve"
	"github.com/nodediff/nodediff/impl/internal/syntax"
)

// readAhead reads and compiles a graph's files on other goroutines while the loader walks it. Compiling is most of
// the cost of loading. It reports nothing: where it fails, the loader does the work again and meets the error itself.
type readAhead struct {
	files      resolve.FS
	resolver   *resolve.Resolver
	conditions []string
	formats    formats

	mu      sync.Mutex
	seen    map[string]bool                   // URLs that have been queued or loaded
	pending map[string]func() *syntax.Program // by URL; the first caller does the work
	stack   []func() *syntax.Program          // last first, which is the order in which the loader will ask
	idle    int                               // workers that may still be started
	workers sync.WaitGroup
}

func newReadAhead(r *realm.Realm, conditions []string, known formats) *readAhead {
	a := &readAhead{
		files: r.Host.FS, resolver: r.Resolver.Quiet(), conditions: conditions, formats: known,
		seen: map[string]bool{}, idle: runtime.GOMAXPROCS(0),
	}
	r.Loop.OnClose(func() {
		a.forget()
		a.workers.Wait()
	})
	return a
}

// follow starts on the imports of a module that the loader compiled itself.
func (a *readAhead) follow(program *syntax.Program) {
	a.mu.Lock()
	a.seen[program.Name] = true
	if a.pending == nil {
		a.pending = map[string]func() *syntax.Program{}
	}
	a.mu.Unlock()
	a.queueImports(program)
}

func (a *readAhead) queueImports(program *syntax.Program) {
	for _, request := range slices.Backward(program.Module.Requests) {
		url, err := a.resolver.Import(resolve.Request{
			Specifier: request.Specifier, Parent: program.Name, Conditions: a.conditions,
		})
		if err != nil || !strings.HasPrefix(url, "file:") {
			continue
		}
		if format, _ := a.formats.of(url); format == "module" {
			a.queue(url)
		}
	}
}

func (a *readAhead) queue(url string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.pending == nil || a.seen[url] {
		return
	}
	task := sync.OnceValue(func() *syntax.Program { return a.compile(url) })
	a.seen[url], a.pending[url], a.stack = true, task, append(a.stack, task)
	if a.idle > 0 {
		a.idle--
		a.workers.Go(a.work)
	}
}

func (a *readAhead) work() {
	for task := a.next(); task != nil; task = a.next() {
		task()
	}
}

// next takes a task, or retires the calling worker.
func (a *readAhead) next() (task func() *syntax.Program) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if last := len(a.stack) - 1; last >= 0 {
		task, a.stack = a.stack[last], a.stack[:last]
	} else {
		a.idle++
	}
	return task
}

func (a *readAhead) compile(url string) *syntax.Program {
	text, err := readSource(a.files, url)
	if err != nil {
		return nil
	}
	program, err := syntax.Module(syntax.Source{Name: url, Text: text})
	if err != nil {
		return nil
	}
	a.queueImports(program)
	return program
}

// await gives the program compiled for url, or nil if there is none.
func (a *readAhead) await(url string) *syntax.Program {
	a.mu.Lock()
	task := a.pending[url]
	a.mu.Unlock()
	if task == nil {
		return nil
	}
	return task()
}

// forget drops all work done ahead. The loader calls it before the graph runs, since from then on files may change.
func (a *readAhead) forget() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.pending, a.stack = nil, nil
}
