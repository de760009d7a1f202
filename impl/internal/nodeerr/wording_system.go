package nodeerr

import "sync"

// system words the errors of files, streams and child processes.
var system = sync.OnceValue(func() table {
	return table{}
})
