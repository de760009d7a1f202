package startup

import (
	"errors"
	"maps"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
)

// wholeProcess lists the options that a worker inherits and cannot be given. A trailing * is as in unsupported.
const wholeProcess = ` --disable-proto --expose-gc --harmony* --help -h --max-old-space-size --max-semi-space-size
 --stack-size --title --v8-pool-size --version -v `

// ForThread gives the options of a thread whose process.argv ends in args. They are those of o, unless execArgv is not
// nil or the thread has an environment of its own: then they are read afresh, with NODE_OPTIONS.
func (o *Options) ForThread(args, execArgv []string, env *host.Env, ownEnv bool) (*Options, error) {
	t := *o
	t.Args, t.values = args, maps.Clone(o.values)
	if execArgv != nil || ownEnv {
		t.values = map[string][]string{}
		if err := t.readForThread(execArgv); err != nil {
			return nil, threadError("execArgv flags", err)
		}
		if err := t.readEnvironment(env); err != nil && ownEnv {
			return nil, threadError("NODE_OPTIONS env variable", err)
		}
		for name := range strings.FieldsSeq(wholeProcess) {
			t.values[name] = o.values[name]
		}
	}
	for _, name := range []string{"--check", "--entry-url", "--eval", "--print"} {
		delete(t.values, name) // These are about the main script.
	}
	return &t, nil
}

// readForThread reads execArgv, or again the inherited options if that is nil.
func (o *Options) readForThread(execArgv []string) error {
	if execArgv == nil {
		_, err := o.read(o.ExecArgv, false)
		return err
	}
	var bad []string
	rest := execArgv
	for len(rest) > 0 && len(rest[0]) > 1 && rest[0][0] == '-' && rest[0] != "--" {
		used, err := 0, error(nil)
		if name, _, _ := strings.Cut(rest[0], "="); !listed(wholeProcess, strings.ReplaceAll(name, "_", "-")) {
			used, err = o.option(rest[0], rest[1:], false)
		}
		if err != nil {
			return err
		} else if used == 0 {
			bad = append(bad, rest[0])
		}
		rest = rest[max(used, 1):]
	}
	if o.ExecArgv = execArgv[:len(execArgv)-len(rest)]; bad != nil {
		return &UsageError{bad}
	}
	return o.check()
}

func threadError(where string, err error) error {
	if bad, ok := errors.AsType[*UsageError](err); ok {
		return nodeerr.New("ERR_WORKER_INVALID_EXEC_ARGV", where, strings.Join(bad.Lines, ", "))
	}
	return err
}
