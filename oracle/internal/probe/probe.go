// Package probe observes evaluation order and the final require.cache in any runtime that can preload a script.
// It supplies the script, marks source files, and reads the log that the two produce.
package probe

import (
	_ "embed"
	"encoding/json"
	"strings"
)

// Script is the CommonJS module to preload.
//
//go:embed probe.js
var Script []byte

// Module is one entry of require.cache.
type Module struct {
	Key      string   `json:"key"`
	ID       string   `json:"id"`
	Loaded   bool     `json:"loaded"`
	Parent   string   `json:"parent,omitempty"`
	Children []string `json:"children,omitempty"`
}

// Log is what the probe saw on the main thread of the main process.
type Log struct {
	ExecPath string
	// Order names marked files as their marker does, and JSON files by their key in the cache.
	Order []string
	// Cache is the last dump, or nil if there was none.
	Cache []Module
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
			Cache                []Module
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
