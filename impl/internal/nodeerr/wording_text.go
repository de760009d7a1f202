package nodeerr

import "sync"

// text words the errors of the built-ins that need no operating system.
var text = sync.OnceValue(func() table {
	return table{
		"ERR_AMBIGUOUS_ARGUMENT": {TypeError,
			`The "error/message" argument is ambiguous. The %s "%s" is identical to the message.`},
		"ERR_ARG_NOT_ITERABLE":            {TypeError, "Query pairs must be iterable"},
		"ERR_BUFFER_OUT_OF_BOUNDS":        {RangeError, `"%s" is outside of buffer bounds`},
		"ERR_BUFFER_OUT_OF_BOUNDS/memory": {RangeError, "Attempt to access memory outside buffer bounds"},
		"ERR_CONSOLE_WRITABLE_STREAM":     {TypeError, "Console expects a writable stream instance for %s"},
		"ERR_ENCODING_NOT_SUPPORTED":      {RangeError, `The "%s" encoding is not supported`},
		"ERR_EVENT_RECURSION":             {Plain, `The event "%s" is already being dispatched`},
		"ERR_FALSY_VALUE_REJECTION":       {Plain, "Promise was rejected with falsy value"},
		"ERR_INCOMPATIBLE_OPTION_PAIR":    {TypeError, `Option "%s" cannot be used in combination with option "%s"`},
		"ERR_INVALID_ARG_TYPE/string":     {TypeError, "argument must be a string"},
		"ERR_INVALID_BUFFER_SIZE":         {RangeError, "Buffer size must be a multiple of %s-bits"},
		"ERR_HTTP_INVALID_HEADER_VALUE":   {TypeError, `Invalid value "%s" for header "%s"`},
		"ERR_INVALID_CHAR":                {TypeError, `Invalid character in header content ["%s"]`},
		"ERR_INVALID_HTTP_TOKEN":          {TypeError, `%s must be a valid HTTP token ["%s"]`},
		"ERR_INVALID_TUPLE":               {TypeError, "Each query pair must be an iterable [name, value] tuple"},
		"ERR_INVALID_URI":                 {URIError, "URI malformed"},
		"ERR_UNHANDLED_ERROR":             {Plain, "Unhandled error. (%s)"},
		"ERR_UNKNOWN_ENCODING":            {TypeError, "Unknown encoding: %s"},

		"ERR_ENCODING_INVALID_ENCODED_DATA": {TypeError, "The encoded data was not valid for encoding %s"},
		"ERR_INVALID_RETURN_VALUE/promise": {TypeError,
			`Expected instance of Promise to be returned from the "promiseFn" function but got %s.`},

		"ERR_PARSE_ARGS_INVALID_OPTION_VALUE/missing":  {TypeError, "Option '%s <value>' argument missing"},
		"ERR_PARSE_ARGS_INVALID_OPTION_VALUE/unwanted": {TypeError, "Option '%s' does not take an argument"},
		"ERR_PARSE_ARGS_INVALID_OPTION_VALUE/ambiguous": {TypeError, "Option '%[1]s' argument is ambiguous.\n" +
			"Did you forget to specify the option argument for '%[1]s'?\n" +
			"To specify an option argument starting with a dash use %[2]s."},
		"ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL": {TypeError,
			"Unexpected argument '%s'. This command does not take positional arguments"},
		"ERR_PARSE_ARGS_UNKNOWN_OPTION": {TypeError, "Unknown option '%s'"},
		"ERR_PARSE_ARGS_UNKNOWN_OPTION/positional": {TypeError, "Unknown option '%[1]s'. To specify a positional " +
			`argument starting with a '-', place it at the end of the command after '--', as in '-- "%[1]s"`},
	}
})
