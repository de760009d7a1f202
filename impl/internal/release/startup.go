package release

// Startup, bootstrap, the loop and CommonJS.
var (
	RequireESM = row("RequireESM", since("20.19", "22.12"), "interop/require-esm-matches-import",
		"require() loads a synchronous ES module.")
	StripTypes = row("StripTypes", since("22.18"), "typescript/three-extensions",
		"TypeScript files run, with their types erased.")
)
