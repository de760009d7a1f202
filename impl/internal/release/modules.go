package release

// Resolution, ES modules, interop and hooks.
var (
	NativePackageReader = row("NativePackageReader", since("22"), "packages/package-json-checked-shallowly",
		"package.json is checked only at its top level, and its faults are reported without JSON.parse's message.")
	ImportsMayStartWithSlash = row("ImportsMayStartWithSlash", since("24.14"), "packages/imports-starting-with-slash",
		`A key of "imports" may start with "#/".`)
	ImportEncodesCaret = row("ImportEncodesCaret", since("24"), "esm/caret-in-resolved-url",
		`Resolving a specifier percent-encodes "^" in the URL's path.`)
)
