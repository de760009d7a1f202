// Package consume loads every export of a package as its users would, by require and by import, on versions of Node.
package consume

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"strconv"
	"strings"

	"github.com/nodediff/nodediff/cases"
	"github.com/nodediff/nodediff/oracle"
	"github.com/nodediff/nodediff/runner"
	"github.com/nodediff/nodediff/runner/internal/publish"
)

//go:embed *.js
var scripts embed.FS

// linePrefix marks the consumer's lines among whatever the package prints.
const linePrefix = "nodediff-export "

// Load is what one way of loading one export gave.
type Load struct {
	// Error is the code, or else the name, of what was thrown.
	Error, Message string
	// Type is that of the whole value, and Names lists its exports, each as "name: type".
	Type  string
	Names []string
	// Instances, for an import, is "one" or "two" if require gave a value too.
	Instances string
}

// Column holds the loads on one version of Node, in the order of the survey's exports.
type Column struct {
	Node            string
	Require, Import []Load
}

// Survey is a package and what its users get.
type Survey struct {
	Columns []Column

	name    string
	exports []export
	files   map[string]string
}

// NewSurvey finds the package's exports, and generates a project that uses them.
func NewSurvey(p *publish.Package) (*Survey, error) {
	s := &Survey{name: strings.TrimSpace(p.Name + " " + p.Version), exports: exportsOf(p), files: maps.Clone(p.Tree)}
	if len(s.exports) == 0 {
		return nil, fmt.Errorf(`%s has nothing to load: its "exports" name no JavaScript or JSON`, s.name)
	}
	list, err := json.Marshal(s.exports)
	s.files["exports.json"], s.files["package.json"] = string(list), "{}"
	names, _ := fs.Glob(scripts, "*")
	for _, name := range names {
		text, _ := scripts.ReadFile(name)
		s.files[name] = string(text)
	}
	return s, err
}

// Run loads every export on one version of Node, each way in a process of its own.
func (s *Survey) Run(ctx context.Context, node *oracle.Runtime) (column Column, err error) {
	column.Node = node.Version
	if column.Require, err = s.load(ctx, node, "require"); err == nil {
		column.Import, err = s.load(ctx, node, "import")
	}
	return column, err
}

// load runs the consumer. If an export ends the process, that is its error, and a new one takes the rest.
func (s *Survey) load(ctx context.Context, node *oracle.Runtime, way string) (loads []Load, err error) {
	for len(loads) < len(s.exports) {
		first := len(loads)
		c, err := cases.New(s.name, cases.Manifest{
			Args: []string{"consumer.js", way, strconv.Itoa(first)}, Files: s.files, Timeout: "2m",
		})
		if err != nil {
			return nil, err
		}
		o, err := node.Observe(ctx, c)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(o.Stdout) {
			var load Load
			if text, ours := strings.CutPrefix(line, linePrefix); ours && json.Unmarshal([]byte(text), &load) == nil {
				loads = append(loads, load)
			}
		}
		// At a limit the output is cut short, so only the first export without a line can be blamed.
		if len(loads) < len(s.exports) && (o.Limit == "" || len(loads) == first) {
			loads = append(loads, ending(o))
		}
	}
	return loads[:len(s.exports)], nil
}

func ending(o *oracle.Observation) Load {
	outcome := runner.Normalise(o)
	message := "exit status: " + strings.TrimSpace(outcome.Text(runner.CompareExit))
	if e := outcome.Error; e != nil {
		message += ", after " + e.Name + ": " + e.Message
	}
	return Load{Error: "PROCESS_ENDED", Message: message}
}
