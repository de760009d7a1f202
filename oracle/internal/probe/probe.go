// Package probe observes evaluation order and the final require.cache in any runtime that can preload a script.
// It supplies the script, marks source files, and reads the log that the two produce.
package probe

import (
	_ "embed"
	"encoding/json"
	"iter"
	"strings"
)

//go:embed probe.js
var script string

// Script returns the CommonJS module to preload into a case whose files, named from dir, are those given.
func Script(dir string, files iter.Seq[string]) []byte {
	staged := []string{}
	for name := range files {
		if strings.HasSuffix(name, ".json") {
			staged = append(staged, dir+"/"+name)
		}
	}
	list, _ := json.Marshal(staged) // Strings always encode.
	return []byte(strings.Replace(script, "STAGED_JSON = []", "STAGED_JSON = "+string(list), 1))
}

// Log is what the probe saw on the main thread of the main process.
type Log struct {
	ExecPath string
	// Order names marked files as their marker does, and JSON files by their key in the cache.
	Order []string
	// Cache is the last dump, an array of what package oracle calls Module, or nil if there was none.
	Cache json.RawMessage
}

// Read picks the probe's lines out of a traced run's standard error.
func Read(stderr string) Log {
	var log Log
	var first string
	for line := range strings.Lines(stderr) {
		_, line, _ = strings.Cut(line, "@@nodediff ") // The program may have left a line unfinished.
		instance, text, _ := strings.Cut(line, " ")
		var event struct {
			ExecPath, File, JSON *string
			Cache                json.RawMessage
		}
		if json.Unmarshal([]byte(text), &event) != nil {
			continue
		}
		if first == "" {
			first = instance
		}
		switch {
		case instance != first:
		case event.ExecPath != nil:
			log.ExecPath = *event.ExecPath
		case event.File != nil:
			log.Order = append(log.Order, *event.File)
		case event.JSON != nil:
			log.Order = append(log.Order, *event.JSON)
		default:
			log.Cache = event.Cache
		}
	}
	return log
}
