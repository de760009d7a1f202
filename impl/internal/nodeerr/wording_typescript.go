package nodeerr

import "sync"

// typescript words the errors of type stripping.
var typescript = sync.OnceValue(func() table {
	return table{}
})
