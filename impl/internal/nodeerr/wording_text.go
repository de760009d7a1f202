package nodeerr

import "sync"

// text words the errors of the built-ins that need no operating system.
var text = sync.OnceValue(func() table {
	return table{}
})
