package nodeerr

import "sync"

// nodeBug ends the message of every failed assertion.
const nodeBug = "This is caused by either a bug in Node.js or incorrect usage of Node.js internals.\n" +
	"Please open an issue with this stack trace at https://github.com/nodejs/node/issues\n"

// modules words the errors of resolving and loading ES modules.
var modules = sync.OnceValue(func() table {
	const (
		requireAsync = "require() cannot be used on an ESM graph with top-level await. Use import() instead."
		findAwait    = " To see where the top-level await comes from, use --experimental-print-required-tla."
		notLoaded    = "Cannot require() ES Module %s because it is not yet fully loaded."
		mayRace      = "This may be caused by a race condition if the module is simultaneously dynamically " +
			"import()-ed via Promise.all()."
		awaitInTurn = "Try await-ing the import() sequentially in a loop instead."
	)
	return table{
		"ERR_INVALID_FILE_URL_HOST": {TypeError, `File URL host must be "localhost" or empty on %s`},
		"ERR_INVALID_FILE_URL_PATH": {TypeError, "File URL path must not include encoded / characters"},
		"ERR_INVALID_URL":           {TypeError, "Invalid URL"},
		"ERR_INVALID_URL_SCHEME":    {TypeError, "The URL must be of scheme %s"},

		"ERR_INVALID_MODULE_SPECIFIER": {TypeError, `Invalid module "%s" %s%s`},
		"ERR_INVALID_PACKAGE_CONFIG":   {Plain, "Invalid package config %s%s.%s"},
		"ERR_INVALID_PACKAGE_TARGET": {Plain,
			`Invalid "%s" target %s defined for '%s' in the package config %s%s%s`},
		"ERR_INVALID_PACKAGE_TARGET/main": {Plain,
			`Invalid "exports" main target %s defined in the package config %s%s%s`},
		"ERR_MODULE_NOT_FOUND":               {Plain, "Cannot find module '%s' imported from %s"},
		"ERR_MODULE_NOT_FOUND/package":       {Plain, "Cannot find package '%s' imported from %s"},
		"ERR_PACKAGE_IMPORT_NOT_DEFINED":     {TypeError, `Package import specifier "%s" is not defined%s%s`},
		"ERR_PACKAGE_PATH_NOT_EXPORTED":      {Plain, `Package subpath '%s' is not defined by "exports" in %s%s`},
		"ERR_PACKAGE_PATH_NOT_EXPORTED/main": {Plain, `No "exports" main defined in %s%s`},
		"ERR_UNSUPPORTED_DIR_IMPORT": {Plain,
			"Directory import '%s' is not supported resolving ES modules imported from %s"},
		"ERR_UNSUPPORTED_RESOLVE_REQUEST": {TypeError,
			`Failed to resolve module specifier "%s" from "%s": Invalid relative URL or base scheme is not hierarchical.`},
		"MODULE_NOT_FOUND/mapped": {Plain, "Cannot find module '%s'"},
		"/json-syntax":            {SyntaxError, "%s"},
		"/malformed-uri":          {URIError, "URI malformed"},
		"/package-syntax":         {SyntaxError, "Error parsing %s: %s"},

		"ERR_AMBIGUOUS_MODULE_SYNTAX": {Plain, "Cannot determine intended module format because both %s and top-level " +
			"await are present. If the code is intended to be CommonJS, wrap await in an async function. " +
			"If the code is intended to be an ES module, %s."},
		"/instead-of-require":  {Plain, "replace require() with import"},
		"/instead-of-exports":  {Plain, "use export instead of module.exports/exports"},
		"/instead-of-filename": {Plain, "use import.meta.filename instead"},
		"/instead-of-dirname":  {Plain, "use import.meta.dirname instead"},

		"ERR_IMPORT_ASSERTION_TYPE_FAILED":       {TypeError, `Module "%s" is not of type "%s"`},
		"ERR_IMPORT_ASSERTION_TYPE_MISSING":      {TypeError, `Module "%s" needs an import attribute of type "json"`},
		"ERR_IMPORT_ASSERTION_TYPE_UNSUPPORTED":  {TypeError, `Import attribute type "%s" is unsupported`},
		"ERR_IMPORT_ATTRIBUTE_MISSING":           {TypeError, `Module "%s" needs an import attribute of "type: json"`},
		"ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE": {TypeError, `Module "%s" is not of type "%s"`},
		"ERR_IMPORT_ATTRIBUTE_UNSUPPORTED":       {TypeError, `Import attribute "%s" with value "%s" is not supported%s`},
		"ERR_INPUT_TYPE_NOT_ALLOWED": {Plain,
			"--input-type can only be used with string input via --eval, --print, or STDIN"},
		"ERR_SOURCE_PHASE_NOT_DEFINED": {SyntaxError, "Source phase import object is not defined for module '%s'"},

		"ERR_UNKNOWN_FILE_EXTENSION": {TypeError, `Unknown file extension "%s" for %s`},
		"ERR_UNKNOWN_MODULE_FORMAT":  {RangeError, "Unknown module format: %s for URL %s"},
		"ERR_UNSUPPORTED_ESM_URL_SCHEME": {Plain,
			"Only URLs with a scheme in: %s are supported by the default ESM loader. Received protocol '%s'"},

		"ERR_REQUIRE_ASYNC_MODULE":          {Plain, requireAsync + findAwait + "%s"},
		"ERR_REQUIRE_ASYNC_MODULE/shown":    {Plain, requireAsync + "%s"},
		"ERR_REQUIRE_CYCLE_MODULE":          {Plain, "Cannot require() ES Module %s in a cycle.%s"},
		"ERR_REQUIRE_CYCLE_MODULE/commonjs": {Plain, "Cannot import CommonJS Module %s in a cycle. (from %s)"},
		"ERR_REQUIRE_CYCLE_MODULE/import":   {Plain, "Cannot import Module %s in a cycle. (from %s)"},
		"ERR_REQUIRE_CYCLE_MODULE/evaluating": {Plain, "Cannot require() ES Module %s in a cycle.%s A cycle involving " +
			"require(esm) is not allowed to maintain invariants mandated by the ECMAScript specification. " +
			"Try making at least part of the dependency in the graph lazily loaded."},
		"ERR_REQUIRE_ESM_RACE_CONDITION": {Plain, notLoaded + "\n" + mayRace + "\n" + awaitInTurn +
			"\n (From %s in non-loader-hook thread)"},
		"ERR_INTERNAL_ASSERTION/race": {Plain, "%s" + notLoaded + " " + mayRace + " " + awaitInTurn + "%s\n" + nodeBug},
		"ERR_INTERNAL_ASSERTION/required": {Plain,
			"Unexpected status of a module that is imported again after being required. Status = 0\n" + nodeBug},
		"ERR_VM_MODULE_LINK_FAILURE": {Plain, "request for '%s' %s"},

		"ERR_ASYNC_LOADER_REQUEST_NEVER_SETTLED": {Plain, "Async loader request never settled"},
		"ERR_INVALID_RETURN_PROPERTY_VALUE": {TypeError,
			`Expected %s to be returned for the "%s" from the "%s" hook but got %s.`},
		"ERR_INVALID_RETURN_VALUE": {TypeError, `Expected %s to be returned from the "%s" function but got %s.`},
		"ERR_LOADER_CHAIN_INCOMPLETE": {Plain, `"%s" did not call the next hook in its chain and did not explicitly ` +
			"signal a short circuit. If this is intentional, include `shortCircuit: true` in the hook's return."},

		// Reasons within the errors above.
		"/invalid-match": {Plain, `request is not a valid match in pattern "%s" for the "%s" resolution of %s`},
		"/mixed-exports": {Plain, `"exports" cannot contain some keys starting with '.' and some not. The exports ` +
			"object must either be an object of package subpath keys or an object of main entry condition name keys only."},
		"/numeric-exports": {Plain, `"exports" cannot contain numeric property keys.`},
		"/module-by-type": {Plain, "This file is being treated as an ES module because it has a '.js' file extension " +
			`and '%s' contains "type": "module". To treat it as a CommonJS script, rename it to use the '.cjs' file ` +
			"extension."},
		"/named-export": {SyntaxError, "Named export '%s' not found. The requested module '%s' is a CommonJS module, " +
			"which may not support all module.exports as named exports.\nCommonJS modules can always be imported via " +
			"the default export, for example using:\n\nimport pkg from '%s';\n%s"},

		// Warnings.
		"/import-assertion": {Plain, "%s:%s 'assert' is deprecated in import statements and support will be removed " +
			"in a future version; use 'with' instead"},
		"/import-assertions-alias": {Plain, "Use `importAttributes` instead of `importAssertions`"},
		"/loader-flag": {Plain, "`--experimental-loader` may be removed in the future; instead use `register()`:\n" +
			`--import 'data:text/javascript,import { register } from "node:module"; ` +
			`import { pathToFileURL } from "node:url"; %s'`},
		"/register-deprecated": {Plain, "`module.register()` is deprecated. Use `module.registerHooks()` instead."},
		"/required-module": {Plain, "CommonJS module %s is loading ES Module %s using require().\n" +
			"Support for loading ES Module in require() is an experimental feature and might change at any time"},
		"/typeless-package": {Plain, "Module type of %s is not specified and it doesn't parse as CommonJS.\n" +
			"Reparsing as ES module because module syntax was detected. This incurs a performance overhead.\n" +
			`To eliminate this warning, add "type": "module" to %s.`},
		"/no-main": {Plain, `No "main" or "exports" field defined in the package.json for %s resolving the main entry ` +
			`point "%s", imported from %s.` + "\n" + `Default "index" lookups for the main are deprecated for ES modules.`},
		"/partial-main": {Plain, `Package %s has a "main" field set to "%s", excluding the full filename and extension ` +
			`to the resolved file at "%s", imported from %s.` + "\n" +
			` Automatic extension resolution of the "main" field is deprecated for ES modules.`},
		"/trailing-slash": {Plain, `Use of deprecated trailing slash pattern mapping "%s" in the "exports" field module ` +
			`resolution of the package at %s%s. Mapping specifiers ending in "/" is no longer supported.`},
		"/empty-segment": {Plain, `Use of deprecated %s resolving "%s" for module request "%s"%s in the "%s" field ` +
			"module resolution of the package at %s%s."},
	}
})
