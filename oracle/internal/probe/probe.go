// Package probe observes evaluation order, both module caches and the thrown value, in any runtime that can preload a
// script. It supplies the script, marks source files, and reads the log that the two produce.
package probe

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"iter"
	"strings"
)

// Revision goes up when the probe's findings change, so that a recording says which probe made it. The first one
// wrote no number.
const Revision = 2

// File is the name under which the script is staged.
const File = "probe.cjs"

var (
	//go:embed probe.js
	core string
	//go:embed thrown.js
	thrown string
	//go:embed stacks.js
	stacks string
)

// Settings fit the probe to one run.
type Settings struct {
	// Stacks makes it log the frames of every stack that the runtime formats.
	Stacks bool `json:"stacks"`
	// Entry holds properties to set on the entry's module, because preloading changes them.
	Entry map[string]any `json:"entry"`
}

// Script returns the CommonJS module to preload into a case whose files, named from dir, are those given.
func Script(dir string, files iter.Seq[string], settings Settings) []byte {
	all := struct {
		Settings
		JSON []string `json:"json"`
	}{settings, []string{}}
	for name := range files {
		if strings.HasSuffix(name, ".json") {
			all.JSON = append(all.JSON, dir+"/"+name)
		}
	}
	literal, _ := json.Marshal(all) // It is plain data.
	return fmt.Appendf(nil, "%s%s%sconst SETTINGS = %s;\nstart();\n", core, thrown, stacks, literal)
}
