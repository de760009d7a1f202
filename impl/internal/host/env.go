package host

import (
	"slices"
	"strings"
	"sync"
)

// Env is a set of environment variables in the order they were added. It is safe on any goroutine.
type Env struct {
	mu     sync.RWMutex
	names  []string
	values map[string]string
}

// NewEnv reads "NAME=value" entries. As with getenv, the first entry for a name wins.
func NewEnv(environ []string) *Env {
	env := &Env{values: make(map[string]string, len(environ))}
	for _, entry := range environ {
		name, value, ok := strings.Cut(entry, "=")
		if _, seen := env.values[name]; ok && !seen {
			env.Set(name, value)
		}
	}
	return env
}

// Get returns a variable's value, and whether it is set.
func (e *Env) Get(name string) (string, bool) {
	e.mu.RLock()
	defer e.mu.RUnlock()
	value, ok := e.values[name]
	return value, ok
}

// Set adds or replaces a variable. As with setenv, a NUL ends the name or the value, and a name that is empty or
// holds "=" is ignored.
func (e *Env) Set(name, value string) {
	name, _, _ = strings.Cut(name, "\x00")
	value, _, _ = strings.Cut(value, "\x00")
	if name == "" || strings.Contains(name, "=") {
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if _, ok := e.values[name]; !ok {
		e.names = append(e.names, name)
	}
	e.values[name] = value
}

// Delete removes a variable, if it is set.
func (e *Env) Delete(name string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.values, name)
	e.names = slices.DeleteFunc(e.names, func(other string) bool { return other == name })
}

// Names returns the names of the variables. The caller owns the slice.
func (e *Env) Names() []string {
	e.mu.RLock()
	defer e.mu.RUnlock()
	return slices.Clone(e.names)
}

// Environ returns the variables as "NAME=value" entries. It is never nil.
func (e *Env) Environ() []string {
	e.mu.RLock()
	defer e.mu.RUnlock()
	environ := make([]string, len(e.names))
	for i, name := range e.names {
		environ[i] = name + "=" + e.values[name]
	}
	return environ
}
