// Package startup reads Node's command line, NODE_OPTIONS and --env-file, and chooses the main script. It leaves
// running that script to package bootstrap.
package startup

import (
	"slices"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/release"
)

// Options is a parsed command line. It does not change once Parse returns.
type Options struct {
	Argv0    string
	ExecArgv []string // the options, as typed
	Args     []string // the script, if there is one, and its arguments

	release release.Release
	flags   []flag
	values  map[string][]string
}

// Bool gives a boolean option, by its long name without "no-".
func (o *Options) Bool(name string) bool {
	if values := o.values[name]; len(values) > 0 {
		return values[len(values)-1] == "true"
	}
	f := o.find(name)
	return f != nil && f.on
}

// String gives the last value of an option, or "".
func (o *Options) String(name string) string {
	if values := o.values[name]; len(values) > 0 {
		return values[len(values)-1]
	}
	return ""
}

// List gives every value of an option: those of NODE_OPTIONS, then those of the command line.
func (o *Options) List(name string) []string { return o.values[name] }

// Get gives a bool, string or []string, whichever fits the option. "--no-x" gives the opposite of "--x", and an
// option that gonode does not implement is false.
func (o *Options) Get(name string) any {
	f := o.find(name)
	switch {
	case f == nil && strings.HasPrefix(name, "--no-"):
		return !o.Bool("--" + name[len("--no-"):])
	case f == nil:
		return false
	case f.kind == single:
		return o.String(f.name)
	case f.kind == list:
		return o.List(f.name)
	}
	return o.Bool(f.name)
}

// Allowed lists the flags that NODE_OPTIONS may hold.
func (o *Options) Allowed() []string {
	names := strings.Fields(ignored)
	for _, f := range o.flags {
		if f.cliOnly {
			continue
		}
		names = append(names, f.name)
		if f.kind == boolean {
			names = append(names, "--no-"+f.name[2:])
		}
		if f.alias != "" {
			names = append(names, f.alias)
		}
	}
	return names
}

func (o *Options) find(name string) *flag {
	i := slices.IndexFunc(o.flags, func(f flag) bool { return f.name == name || f.alias == name })
	if i < 0 || name == "" {
		return nil
	}
	return &o.flags[i]
}

// Main names the built-in script that the command line asks for.
func (o *Options) Main() string {
	switch {
	case len(o.values["--eval"]) > 0:
		return "eval_string"
	case o.Bool("--check"):
		return "check_syntax"
	case len(o.Args) > 0 && o.Args[0] != "-":
		return "run_main_module"
	}
	return "eval_stdin"
}
