package nodeerr

import "sync"

// engine words the errors of vm and source maps.
var engine = sync.OnceValue(func() table {
	return table{}
})
