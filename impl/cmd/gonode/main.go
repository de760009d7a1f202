// Command gonode takes Node's command line. GONODE_VERSION picks the release that it behaves as.
package main

import (
	"os"
	"runtime/debug"

	"github.com/nodediff/nodediff/impl/gonode"
)

func main() {
	// Loading modules allocates much that stays alive, so collecting often only costs time.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400)
	}
	gonode.Main()
}
