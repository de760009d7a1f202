package startup

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/impl/internal/host"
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
			maps.Copy(variables, ParseEnv(string(text)))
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

// ParseEnv reads Node's .env format.
func ParseEnv(text string) map[string]string {
	variables := map[string]string{}
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r", "")
	for text != "" {
		line, after, _ := strings.Cut(text, "\n")
		name, _, assigns := strings.Cut(line, "=")
		key := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(name), "export "))
		if assigns && key != "" && key[0] != '#' {
			variables[key], after = envValue(text[len(name)+1:])
		}
		text = after
	}
	return variables
}

// envValue reads the value at the start of text, and gives the lines after it.
func envValue(text string) (value, rest string) {
	text = strings.TrimLeft(text, " \t")
	line, rest, _ := strings.Cut(text, "\n")
	if line == "" || !strings.Contains("\"'`", line[:1]) {
		value, _, _ = strings.Cut(line, "#")
		return strings.TrimSpace(value), rest
	}
	value, tail, closed := strings.Cut(text[1:], line[:1])
	if !closed {
		return line, rest
	}
	if line[0] == '"' {
		value = strings.ReplaceAll(value, `\n`, "\n")
	}
	_, rest, _ = strings.Cut(tail, "\n")
	return value, rest
}
