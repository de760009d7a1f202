package startup

import (
	"fmt"
	"strings"
)

// Help gives the text of --help.
func (o *Options) Help() string {
	var text strings.Builder
	fmt.Fprintf(&text, `Usage: node [options] [ script.js ] [arguments]

This is gonode, behaving as Node %s.

Examples:
  gonode index.js
  gonode --import ./setup.mjs app.mjs
  GONODE_VERSION=20 gonode -p "require.resolve('./lib')"

Options:
`, o.release)
	for _, f := range o.flags {
		name := f.name
		switch {
		case f.help == "":
			continue
		case f.on:
			name = "--no-" + name[2:]
		case f.kind != boolean:
			name += "=..."
		}
		if len(f.alias) == len("-x") {
			name = f.alias + ", " + name
		}
		fmt.Fprintf(&text, "  %-36s %s\n", name, f.help)
	}
	text.WriteString(`
Environment variables:
  GONODE_VERSION                       the Node release to behave as: 20, 22, 24 or 26
  NODE_OPTIONS, NODE_PATH, NODE_DEBUG  as in Node
`)
	return text.String()
}
