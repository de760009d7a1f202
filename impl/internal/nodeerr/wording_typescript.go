package nodeerr

import "sync"

// typescript words the errors of type stripping. The parser's own sentences are in package typescript.
var typescript = sync.OnceValue(func() table {
	return table{
		"ERR_INVALID_TYPESCRIPT_SYNTAX":               {SyntaxError, "%s"},
		"ERR_UNSUPPORTED_NODE_MODULES_TYPE_STRIPPING": {Plain, `Stripping types is currently unsupported for files under node_modules, for "%s"`},
		"ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX":           {SyntaxError, "%s"},
	}
})
