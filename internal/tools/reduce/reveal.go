package reduce

import (
	"context"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nodediff/nodediff/cases"
)

//go:embed print_cache.js
var printCache string

const (
	// revealed begins each line that the added code prints.
	revealed      = "# "
	createRequire = "import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);\n"
)

// reveal adds lines to a case that print what only its trace shows, so that the difference can be seen without
// nodediff. It keeps the first way of doing so under which the two sides print those lines differently.
func (r Reducer) reveal(ctx context.Context, f Finding) (Finding, bool) {
	announced := map[string]string{}
	for name, text := range f.Case.Files {
		if script.MatchString(name) {
			announced[name] = prepend(fmt.Sprintf("console.log(%q);\n", revealed+name+" starts"), text) +
				fmt.Sprintf(";console.log(%q);\n", revealed+name+" ends")
		}
	}
	ways := []map[string]string{announced}
	if at := slices.IndexFunc(f.Node.Order, script.MatchString); at >= 0 {
		first := f.Node.Order[at]
		for _, code := range []string{printCache, createRequire + printCache} {
			ways = append(ways, map[string]string{first: prepend(code, f.Case.Files[first])})
		}
	}
	for _, edited := range ways {
		m := f.Case.Manifest
		m.Files = maps.Clone(m.Files)
		maps.Copy(m.Files, edited)
		c, err := cases.New(f.Case.ID, m)
		if err != nil {
			continue
		}
		shown, err := r.Find(ctx, c)
		if err == nil && shown.Node.Exit == f.Node.Exit && shown.Subject.Exit == f.Subject.Exit &&
			!slices.Equal(revelations(shown.Node.Stdout), revelations(shown.Subject.Stdout)) {
			shown.Symptom = f.Symptom
			return shown, true
		}
	}
	return f, false
}

// prepend puts code at the top of a file, below any #! line, and ends the file's last line.
func prepend(code, text string) string {
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	if first, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(first, "#!") {
		return first + "\n" + code + rest
	}
	return code + text
}

func revelations(stdout string) []string {
	return slices.DeleteFunc(strings.Split(stdout, "\n"), func(line string) bool {
		return !strings.HasPrefix(line, revealed)
	})
}
