package main

import (
	"os"
	"path/filepath"

	"github.com/nodediff/nodediff/runner"
)

// writeReports fills the --out folder of run and merge.
func writeReports(run *runner.Run, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return run.Write(filepath.Join(dir, "run.json"))
}
