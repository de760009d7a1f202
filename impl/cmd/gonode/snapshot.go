//go:build snapshot

package main

import (
	"embed"
	"io/fs"

	"github.com/nodediff/nodediff/impl/internal/v8"
)

// The Makefile writes this folder, with impl/internal/snapshot.
//
//go:embed images
var images embed.FS

func init() {
	folder, _ := fs.Sub(images, "images") // The name is valid.
	v8.UseSnapshot(folder)
}
