// Package ahead has modules compiled by the time a loader gets to them: on other cores, or by another runtime. That
// is half of the cost of loading a module. Which files will be needed is left to the loaders to guess.
package ahead

import (
	"github.com/nodediff/nodediff/impl/internal/release"
	"github.com/nodediff/nodediff/impl/internal/v8"
)

// Options are what the owner of a runtime may set. The zero value works.
type Options struct {
	// Cache, if not nil, is shared with other runtimes.
	Cache *Cache
	// Compiling, if not nil, is told the size of each text before it is compiled, on any goroutine.
	Compiling func(bytes int)
}

// Programs compiles the modules of one loader. Set its fields before the first call; then any goroutine may call it.
type Programs struct {
	Options
	Release release.Release
	Kind    v8.Kind
	// Read gives the text that a module is likely to have.
	Read func(name string) (string, error)
	// Compile makes a program of Kind, and may Queue what that will load.
	Compile func(v8.Source) (*v8.Program, error)

	pool Pool[*v8.Program]
}

// Get compiles a module, or takes a program that is ready. That counts only if it was made from the very same text,
// so no script can tell the difference.
func (p *Programs) Get(name, text string) (*v8.Program, error) {
	if ready := p.pool.Take(name); ready != nil && ready.Text == text {
		return ready, nil
	}
	p.pool.Add(name, nil)
	return p.compile(name, text)
}

// Queue has another goroutine compile a module. It reports nothing: where it fails, Get meets the error itself.
func (p *Programs) Queue(name string) {
	p.pool.Add(name, func() (program *v8.Program) {
		if text, err := p.Read(name); err == nil {
			program, _ = p.compile(name, text)
		}
		return program
	})
}

// Close drops the queue, and waits for the work that has begun.
func (p *Programs) Close() { p.pool.Close() }

func (p *Programs) compile(name, text string) (*v8.Program, error) {
	key := cacheKey{p.Release, p.Kind, name}
	if p.Cache != nil {
		if kept := p.Cache.get(key, text); kept != nil {
			return kept, nil
		}
	}
	if p.Compiling != nil {
		p.Compiling(len(text))
	}
	program, err := p.Compile(v8.Source{Name: name, Text: text, Release: p.Release, Late: true})
	if err == nil && p.Cache != nil {
		p.Cache.put(key, program)
	}
	return program, err
}
