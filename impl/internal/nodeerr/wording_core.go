package nodeerr

import "sync"

// core words the errors of argument checks, the process object and CommonJS.
var core = sync.OnceValue(func() table {
	return table{
		"ERR_GONODE_UNSUPPORTED": {Plain, "%s is not supported by gonode"},
		"ERR_INVALID_ARG_TYPE":   {TypeError, "The %s must be %s. Received %s"},
		"ERR_INVALID_ARG_VALUE":  {TypeError, "The %s '%s' %s. Received %s"},
		"ERR_OUT_OF_RANGE":       {RangeError, `The value of "%s" is out of range. It must be %s. Received %s`},
		"ERR_MISSING_ARGS":       {TypeError, "The %s must be specified"},
		"ERR_INVALID_THIS":       {TypeError, `Value of "this" must be of type %s`},

		"ERR_ILLEGAL_CONSTRUCTOR":    {TypeError, "Illegal constructor"},
		"ERR_UNKNOWN_BUILTIN_MODULE": {Plain, "No such built-in module: %s"},
		"ERR_UNKNOWN_SIGNAL":         {TypeError, "Unknown signal: %s"},
	}
})
