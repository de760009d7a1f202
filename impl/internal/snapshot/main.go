// Command snapshot compiles gonode's own JavaScript into images. Run it at the root of the module. A gonode that is
// built with the tag "snapshot" embeds them, and so need not compile its built-ins at each start.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/nodediff/nodediff/impl/internal/bootstrap"
)

const folder = "impl/cmd/gonode/images"

func main() {
	if err := write(); err != nil {
		log.Fatal(err)
	}
}

// write leaves alone what is right already, which another build may be reading.
func write() error {
	programs, err := bootstrap.Programs()
	if err = errors.Join(err, os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	wanted := map[string]bool{}
	for _, program := range programs {
		name, image, err := program.Image()
		if old, _ := os.ReadFile(filepath.Join(folder, name)); err == nil && !bytes.Equal(old, image) {
			err = os.WriteFile(filepath.Join(folder, name), image, 0o644)
		}
		if wanted[name] = true; err != nil {
			return fmt.Errorf("%s: %w", program.Name, err)
		}
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if !wanted[entry.Name()] {
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	return err
}
