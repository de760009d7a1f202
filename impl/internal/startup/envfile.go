package startup

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/host"
	"github.com/nodediff/nodediff/impl/internal/release"
)

// loadEnvFiles applies the env files in the order typed. A later file beats an earlier one, and the real environment
// beats all.
func (o *Options) loadEnvFiles(h *host.Host) error {
	variables := map[string]string{}
	pending := map[string][]string{
		"--env-file": o.List("--env-file"), "--env-file-if-exists": o.List("--env-file-if-exists"),
	}
	for _, word := range o.ExecArgv {
		option, _, _ := strings.Cut(word, "=")
		if len(pending[option]) == 0 {
			continue
		}
		name := pending[option][0]
		pending[option] = pending[option][1:]
		text, err := h.FS.ReadFile(h.Abs(name))
		switch {
		case err == nil:
			maps.Copy(variables, ParseEnv(string(text), o.release))
		case option == "--env-file":
			return usage("%s: not found", name)
		default:
			_, _ = fmt.Fprintf(h.Stderr, "%s not found. Continuing without it.\n", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		if _, set := h.Env.Get(name); !set {
			h.Env.Set(name, variables[name])
		}
	}
	return nil
}

// envReader reads an env file as one release does.
type envReader struct {
	text      string
	byLine    bool
	variables map[string]string
}

// ParseEnv reads Node's .env format, with its accidents: a value is looked for on the lines after a "= ", and an
// indented comment may define a variable (case startup/env-file-odd-lines).
func ParseEnv(text string, node release.Release) map[string]string {
	r := envReader{byLine: node.Has(release.EnvFileKeepsToLines), variables: map[string]string{}}
	for r.text = r.trim(strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r", "")); r.text != ""; {
		switch line, after, more := strings.Cut(r.text, "\n"); {
		case line == "" || line[0] == '#' && (more || r.byLine):
			r.text = after
		case r.byLine && !strings.Contains(line, "="):
			r.text = r.trim(after)
		default:
			r.assignment()
		}
	}
	return r.variables
}

func (r *envReader) trim(text string) string {
	if r.byLine {
		return strings.Trim(text, " \t\n")
	}
	return strings.Trim(text, " ")
}

func (r *envReader) assignment() {
	name, rest, assigns := strings.Cut(r.text, "=")
	switch name, r.text = r.trim(name), r.trim(rest); {
	case !r.byLine && (!assigns || name == ""):
		r.text = ""
	case r.byLine && (rest == "" || rest[0] == '\n'):
		r.variables[name], r.text = "", rest
	case name != "" && r.byLine:
		r.value(r.trim(strings.TrimPrefix(name, "export ")))
	case name != "":
		r.value(strings.TrimPrefix(name, "export "))
	}
}

func (r *envReader) value(name string) {
	line, rest, more := strings.Cut(r.text, "\n")
	if r.byLine {
		rest = r.trim(rest)
	}
	if line == "" || !strings.Contains("\"'`", line[:1]) {
		value, _, _ := strings.Cut(line, "#")
		r.variables[name], r.text = r.trim(value), rest
	} else if value, tail, closed := strings.Cut(r.text[1:], line[:1]); closed {
		if line[0] == '"' {
			value = strings.ReplaceAll(value, `\n`, "\n")
		}
		r.variables[name] = value
		_, r.text, _ = strings.Cut(tail, "\n")
	} else if more || r.byLine {
		r.variables[name], r.text = line, rest
	}
}
