package cases

import (
	"slices"
	"strings"
)

// Option is one of the arguments that stand before the script on Node's command line.
type Option struct {
	// Name is as it was written, such as "-r" or "--conditions".
	Name string
	// Value is what followed it, after an equals sign or as the next argument. HasValue tells "" from none.
	Value    string
	HasValue bool
}

// takesValue lists the options of Node whose value may be the next argument.
var takesValue = strings.Fields(`-C -e -p -pe -r --conditions --diagnostic-dir --disable-proto --disable-warning
	--dns-result-order --env-file --env-file-if-exists --eval --experimental-default-type --experimental-loader
	--import --input-type --loader --print --redirect-warnings --require --title --unhandled-rejections`)

// SplitArgs parts Node's command line into its options and the rest: the script, or "-", and the script's own
// arguments. A "--" that ends the options is in neither.
func SplitArgs(args []string) (options []Option, rest []string) {
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' {
		if args[0] == "--" {
			return options, args[1:]
		}
		var o Option
		o.Name, o.Value, o.HasValue = strings.Cut(args[0], "=")
		args = args[1:]
		if !o.HasValue && slices.Contains(takesValue, o.Name) && len(args) > 0 && !strings.HasPrefix(args[0], "-") {
			o.Value, o.HasValue, args = args[0], true, args[1:]
		}
		options = append(options, o)
	}
	return options, args
}

// Flags returns the names of the options that the case gives Node, on the command line and in NODE_OPTIONS.
func (m *Manifest) Flags() (names []string) {
	for _, args := range [][]string{m.Args, strings.Fields(m.Env["NODE_OPTIONS"])} {
		options, _ := SplitArgs(args)
		for _, option := range options {
			names = append(names, option.Name)
		}
	}
	return names
}
