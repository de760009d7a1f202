package nodeerr

import "sync"

// modules words the errors of resolving and loading ES modules.
var modules = sync.OnceValue(func() table {
	return table{
		"ERR_INVALID_FILE_URL_HOST": {TypeError, `File URL host must be "localhost" or empty on %s`},
		"ERR_INVALID_FILE_URL_PATH": {TypeError, "File URL path %s"},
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

		// Reasons within the errors above.
		"/invalid-match": {Plain, `request is not a valid match in pattern "%s" for the "%s" resolution of %s`},
		"/mixed-exports": {Plain, `"exports" cannot contain some keys starting with '.' and some not. The exports ` +
			"object must either be an object of package subpath keys or an object of main entry condition name keys only."},
		"/numeric-exports": {Plain, `"exports" cannot contain numeric property keys.`},

		// Deprecation warnings.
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
