package startup

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/nodeerr"
	"github.com/nodediff/nodediff/impl/internal/release"
)

// UsageError is a command line that Node refuses too, with exit status 9. Each line is one complaint.
type UsageError struct{ Lines []string }

func (e *UsageError) Error() string { return strings.Join(e.Lines, "\n") }

func usage(format string, args ...any) error {
	return &UsageError{[]string{fmt.Sprintf(format, args...)}}
}

// Parse reads argv, whose first element is the program's name. It adds the variables of each --env-file to the host's
// environment. The error is a *UsageError, or a *nodeerr.Error for a flag that gonode does not implement.
func Parse(argv []string, h *host.Host, rel release.Release) (*Options, error) {
	known := slices.DeleteFunc(flags(), func(f flag) bool { return f.needs != nil && !rel.Has(f.needs) })
	for i, f := range known {
		if f.aliasNeeds != nil && !rel.Has(f.aliasNeeds) {
			known[i].alias = ""
		}
	}
	o := &Options{Argv0: argv[0], release: rel, flags: known, values: map[string][]string{}}
	rest, err := o.read(argv[1:], false)
	if err != nil {
		return nil, err
	}
	o.ExecArgv, o.Args = argv[1:len(argv)-len(rest)], rest
	if len(rest) > 0 && rest[0] == "--" {
		o.Args = rest[1:]
	}
	if err := o.loadEnvFiles(h); err != nil {
		return nil, err
	}
	if err := o.readEnvironment(h.Env); err != nil {
		return nil, err
	}
	if o.Bool("--experimental-transform-types") {
		o.add("--experimental-strip-types", "true")
		o.add("--enable-source-maps", "true")
	}
	return o, o.check()
}

// readEnvironment puts the options that variables give in front of those of the command line.
func (o *Options) readEnvironment(env *host.Env) error {
	typed := o.values
	o.values = map[string][]string{}
	for variable, option := range map[string]string{
		"NODE_PENDING_DEPRECATION":    "--pending-deprecation",
		"NODE_PRESERVE_SYMLINKS":      "--preserve-symlinks",
		"NODE_PRESERVE_SYMLINKS_MAIN": "--preserve-symlinks-main",
	} {
		if value, _ := env.Get(variable); value == "1" {
			o.add(option, "true")
		}
	}
	if value, _ := env.Get("NODE_NO_WARNINGS"); value == "1" {
		o.add("--warnings", "false")
	}
	if value, _ := env.Get("NODE_REDIRECT_WARNINGS"); value != "" {
		o.add("--redirect-warnings", value)
	}
	text, _ := env.Get("NODE_OPTIONS")
	words, err := split(text)
	if err != nil {
		return err
	}
	if _, err := o.read(words, true); err != nil {
		return err
	}
	for name, values := range typed {
		o.add(name, values...)
	}
	return nil
}

func (o *Options) add(name string, values ...string) {
	o.values[name] = append(o.values[name], values...)
}

// read takes options off the front of args, and gives the rest.
func (o *Options) read(args []string, inEnv bool) ([]string, error) {
	var bad []string
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' {
		if args[0] == "--" && !inEnv {
			break
		}
		used, err := o.option(args[0], args[1:], inEnv)
		if err != nil {
			return nil, err
		}
		if used == 0 {
			bad = append(bad, "bad option: "+args[0])
		}
		args = args[max(used, 1):]
	}
	if bad != nil {
		return nil, &UsageError{bad}
	}
	return args, nil
}

// option reads one option, and tells how many words it took: none if Node does not know it.
func (o *Options) option(word string, rest []string, inEnv bool) (int, error) {
	typed, value, inline := word, "", false
	if strings.HasPrefix(word, "--") {
		typed, value, inline = strings.Cut(word, "=")
	}
	name := strings.ReplaceAll(typed, "_", "-")
	if inline {
		typed += "="
	}
	if !inEnv && (name == "-pe" || name == "-p" || name == "--print") {
		o.add("--print", "true")
		if name != "-pe" && (len(rest) == 0 || strings.HasPrefix(rest[0], "-")) {
			return 1, nil
		}
		name = "--eval"
	}
	positive, negated := strings.CutPrefix(name, "--no-")
	if negated {
		name = "--" + positive
	}
	f := o.find(name)
	switch {
	case f == nil && listed(ignored, name):
		return 1, nil
	case f == nil && listed(unsupported, name):
		return 0, nodeerr.New("ERR_GONODE_UNSUPPORTED", "The flag "+strings.TrimSuffix(typed, "="))
	case inEnv && (f == nil || f.cliOnly):
		return 0, usage("%s is not allowed in NODE_OPTIONS", typed)
	case f == nil:
		return 0, nil
	case f.kind == boolean:
		o.add(f.name, fmt.Sprint(!negated))
		return 1, nil
	case negated:
		return 0, usage("%s is an invalid negation because it is not a boolean option", word)
	case inline && value != "":
		o.add(f.name, value)
		return 1, nil
	case inline || len(rest) == 0 || strings.HasPrefix(rest[0], "-"):
		return 0, usage("%s requires an argument", typed)
	}
	value = rest[0]
	if strings.HasPrefix(value, `\-`) {
		value = value[1:]
	}
	o.add(f.name, value)
	return 2, nil
}

func listed(names, name string) bool {
	for entry := range strings.FieldsSeq(names) {
		if prefix, open := strings.CutSuffix(entry, "*"); entry == name || open && strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return false
}

// check refuses values and combinations that Node refuses.
func (o *Options) check() error {
	modes := []string{"", "warn-with-error-code", "throw", "strict", "warn", "none"}
	inputs := []string{"", "commonjs", "module"}
	complaint := `--input-type must be "module" or "commonjs"`
	if o.release.Has(release.StripTypes) {
		inputs = append(inputs, "commonjs-typescript", "module-typescript")
		complaint = `--input-type must be "module","commonjs", "module-typescript" or "commonjs-typescript"`
	}
	switch {
	case !slices.Contains(inputs, o.String("--input-type")):
		return usage("%s", complaint)
	case !slices.Contains(modes, o.String("--unhandled-rejections")):
		return usage("invalid value for --unhandled-rejections")
	case !slices.Contains([]string{"", "delete", "throw"}, o.String("--disable-proto")):
		return usage("invalid mode passed to --disable-proto")
	case o.Bool("--check") && len(o.values["--eval"]) > 0:
		return usage("either --check or --eval can be used, not both")
	}
	return nil
}

// split cuts NODE_OPTIONS at spaces. Double quotes group, and inside them a backslash escapes.
func split(text string) ([]string, error) {
	var words []string
	quoted, fresh := false, true
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
			continue
		case c == ' ' && !quoted:
			fresh = true
			continue
		case c == '\\' && quoted:
			if i++; i == len(text) {
				return nil, usage("invalid value for NODE_OPTIONS (invalid escape)\n")
			}
		}
		if fresh {
			words, fresh = append(words, ""), false
		}
		words[len(words)-1] += text[i : i+1]
	}
	if quoted {
		return nil, usage("invalid value for NODE_OPTIONS (unterminated string)\n")
	}
	return words, nil
}
