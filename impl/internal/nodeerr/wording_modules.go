package nodeerr

import "sync"

// modules words the errors of resolving and loading ES modules.
var modules = sync.OnceValue(func() table {
	return table{}
})
