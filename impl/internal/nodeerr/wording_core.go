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

		"ERR_INVALID_MODULE":        {Plain, "No such binding: %s"},
		"/legacy-binding":           {Plain, "No such module: %s"},
		"ERR_INVALID_MODULE/linked": {Plain, "No such binding was linked: %s"},
		"ERR_INVALID_OBJECT_DEFINE_PROPERTY": {TypeError,
			"'process.env' only accepts a configurable, writable, and enumerable data descriptor"},
		"ERR_INVALID_OBJECT_DEFINE_PROPERTY/accessor": {TypeError,
			"'process.env' does not accept an accessor(getter/setter) descriptor"},
		"ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET": {Plain,
			"`process.setupUncaughtExceptionCapture()` was called while a capture callback was already active"},
		"ERR_INVALID_ARG_VALUE/range": {RangeError, "The property '%s' is invalid. Received %s"},
		"ERR_PROTO_ACCESS":            {Plain, "Accessing Object.prototype.__proto__ has been disallowed with --disable-proto=throw"},
		"ERR_ASSERTION/process":       {Plain, "%s"},
		"ERR_ASSERTION/silent":        {Plain, "assertion error"},
		"ERR_UNHANDLED_REJECTION": {Plain, "This error originated either by throwing inside of an async function " +
			"without a catch block, or by rejecting a promise which was not handled with .catch(). " +
			`The promise rejected with the reason "%s".`},

		"MODULE_NOT_FOUND": {Plain, "Cannot find module '%s'%s"},
		"MODULE_NOT_FOUND/main": {Plain,
			`Cannot find module '%s'. Please verify that the package.json has a valid "main" entry`},
		"ERR_DLOPEN_FAILED":        {Plain, "%s: cannot open shared object file: No such file or directory"},
		"ERR_DLOPEN_FAILED/short":  {Plain, "%s: file too short"},
		"ERR_DLOPEN_FAILED/header": {Plain, "%s: invalid ELF header"},
		"ERR_DLOPEN_DISABLED":      {Plain, "Cannot load native addon because loading addons is disabled."},
		"ERR_REQUIRE_ESM": {Plain, "require() of ES Module %s%s not supported.\nInstead change the require of %s " +
			"to a dynamic import() which is available in all CommonJS modules."},
		"ERR_REQUIRE_ESM/untyped": {Plain, "require() of ES Module %s%s not supported.\n%s is treated as an ES module " +
			`file as it is a .js file whose nearest parent package.json contains "type": "module" which declares all ` +
			".js files in that package scope as ES modules.\nInstead either rename %s to end in .cjs, change the " +
			"requiring code to use dynamic import() which is available in all CommonJS modules, or change " +
			`"type": "module" to "type": "commonjs" in %s to treat all .js files as CommonJS (using .mjs for all ES ` +
			"modules instead).\n"},
		"ERR_INTERNAL_ASSERTION":    {Plain, nodeBug},
		"ERR_EVAL_ESM_CANNOT_PRINT": {Plain, "--print cannot be used with ESM input"},
	}
})
