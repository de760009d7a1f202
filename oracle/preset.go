package oracle

import (
	"cmp"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
)

// preset is how a known runtime is made to take Node's arguments and to keep quiet about itself. The zero value
// changes nothing.
type preset struct {
	// run comes first on the command line, unless the program is text and the runtime has a subcommand for that.
	run, eval []string
	args      []string
	env       map[string]string
	preload   string // The flag that preloads a CommonJS file, if it is not --require.
	// aliases gives the runtime's spelling of an option, or of an option with one value.
	aliases map[string]string
	// inEnvironment lists the options that the runtime takes only from NODE_OPTIONS.
	inEnvironment []string
}

var presets = map[string]preset{
	"bun": {
		args: []string{"--no-install"}, // Or bun fetches any package that a case expects to be missing.
		env:  map[string]string{"DO_NOT_TRACK": "1"}, preload: "--preload",
		// To bun, -c names its configuration and --loader a file type.
		aliases: map[string]string{
			"-C": "--conditions", "-pe": "--print", "-c": "--check", "--loader": "--experimental-loader",
		},
	},
	"deno": {
		run: []string{"run", "--allow-all"}, eval: []string{"eval"},
		args: []string{"--quiet", "--no-remote", "--unstable-detect-cjs", "--node-modules-dir=manual"},
		env:  map[string]string{"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"},
		// To deno, -r means --reload and -c names its configuration.
		aliases: map[string]string{
			"-r": "--require", "-C": "--conditions", "-c": "--check",
			"--input-type=module": "--ext=mjs", "--input-type=module-typescript": "--ext=mts",
			"--input-type=commonjs": "--ext=cjs", "--input-type=commonjs-typescript": "--ext=cts",
		},
		inEnvironment: []string{"--no-warnings"},
	},
}

// presetOf returns the preset of a command line that is only a known runtime's name or path.
func presetOf(argv []string) preset {
	if len(argv) > 1 {
		return preset{}
	}
	return presets[strings.TrimSuffix(filepath.Base(argv[0]), ".exe")]
}

// translate spells a case's command line for the runtime. head comes before any option of ours, and env is all that
// is set for the case. The script and its arguments are the program's, and stay as they are.
func (p preset) translate(c *cases.Case) (head, args []string, env map[string]string) {
	env = map[string]string{}
	maps.Copy(env, p.env)
	maps.Copy(env, c.Env)
	if p.args == nil {
		return nil, c.Args, env
	}
	head = p.run
	options, rest := cases.SplitArgs(c.Args)
	var program []string
	for _, o := range options {
		word := cmp.Or(p.aliases[o.Name], o.Name)
		prints := slices.Contains([]string{"-p", "-pe", "--print"}, o.Name)
		switch isProgram := o.HasValue && (prints || o.Name == "-e" || o.Name == "--eval"); {
		case isProgram && p.eval != nil:
			if head, program = p.eval, []string{o.Value}; prints {
				args = append(args, "--print")
			}
		case slices.Contains(p.inEnvironment, o.Name):
			env["NODE_OPTIONS"] = strings.TrimSpace(env["NODE_OPTIONS"] + " " + o.Name)
		case !o.HasValue:
			args = append(args, word)
		case isProgram:
			args, program = append(args, word, o.Value), []string{}
		case strings.HasPrefix(word, "--"): // Apart, the value of an option that the runtime lacks is taken for the script.
			args = append(args, cmp.Or(p.aliases[o.Name+"="+o.Value], word+"="+o.Value))
		default:
			args = append(args, word, o.Value)
		}
	}
	if program == nil && len(rest) == 0 {
		rest = []string{"-"} // Node reads standard input unasked.
	}
	return slices.Concat(head, p.args), slices.Concat(args, program, rest), env
}

// Call is how a person starts a runtime on a case. Its words may hold cases.Placeholder.
type Call struct {
	// Env has a NAME=VALUE for each variable that is set on top of the bare environment, sorted.
	Env  []string
	Argv []string
}

// Call returns the whole command with which the runtime runs a case, untraced. The program is named without its
// folder if it is real Node, or if PATH finds it.
func (r *Runtime) Call(c *cases.Case) (call Call) {
	head, args, env := r.preset.translate(c)
	program := []string{"node"}
	if !r.isNode() {
		program = slices.Clone(r.argv)
		if found, _ := exec.LookPath(filepath.Base(program[0])); found == program[0] {
			program[0] = filepath.Base(found)
		}
	}
	if filepath.Base(program[0]) == Gonode && r.line != "" {
		env["GONODE_VERSION"] = r.line
	}
	for _, name := range slices.Sorted(maps.Keys(env)) {
		call.Env = append(call.Env, name+"="+env[name])
	}
	call.Argv = slices.Concat(program, head, args)
	return call
}
