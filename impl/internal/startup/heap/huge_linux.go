package heap

import (
	"runtime/debug"
	"syscall"
)

// preferHugePages has the heap's next bytes mapped 2 MB at a time, which saves most page faults where Linux does so
// only on request. Go has no setting for it, so this marks one block, never touches it, and hands it back.
// A small program does without: in a virtual machine, mapping one huge page can take as long as its whole run.
func preferHugePages(size int) {
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // A kernel without them refuses.
	debug.FreeOSMemory()
}
