package release

// Startup, bootstrap, the loop and CommonJS.
var (
	StripTypes = row("StripTypes", since("22"), "typescript/three-extensions",
		"TypeScript files run, with their types erased.")
	EnvFileKeepsToLines = row("EnvFileKeepsToLines", since("22"), "startup/env-file-odd-lines",
		"In an env file, a line without \"=\" is skipped and no longer begins the next name, and tabs are trimmed.")
	_ = row("ParsedEnvHasNoPrototype", since("26"), "startup/env-file-odd-lines",
		"util.parseEnv gives an object without a prototype.")
	SQLite = row("SQLite", since("22"), "bootstrap/builtins-come-and-go",
		"node:sqlite is a built-in.")
	EntryURL = row("EntryURL", since("22"), "esm/entry-url-flag",
		"--entry-url reads the entry point as a URL.")
	DefaultTypeFlag = row("DefaultTypeFlag", since("20").until("24"), "interop/default-type-flag",
		"--experimental-default-type sets the format of files outside a typed package.")
	FFI = row("FFI", since("26"), "bootstrap/builtins-come-and-go",
		"node:ffi is a built-in.")
	NoStreamAliases = row("NoStreamAliases", since("26"), "bootstrap/builtins-come-and-go",
		"The _stream_* built-ins are gone.")
	_ = row("ListsSchemeOnly", since("24"), "bootstrap/builtin-modules-list",
		"module.builtinModules lists the built-ins that need the node: prefix.")
	_ = row("ExitCodeIsNumber", since("22"), "loop/exit-code-is-validated",
		"process.exitCode turns a numeric string into a number.")
	_ = row("TimerDelayWarnings", since("24"), "loop/negative-and-nan-delays",
		"A negative or NaN delay draws a warning.")
	_ = row("ModuleUtilities", since("22"), "patching/module-statics",
		"Module has registerHooks, findPackageJSON, stripTypeScriptTypes and the compile cache and source map switches.")
	_ = row("LoaderPassesOptions", since("22"), "patching/arguments-of-each-step",
		"Module._load, _resolveFilename and _findPath get a fourth argument.")
	_ = row("ResolveDefaultsOptions", since("24"), "patching/arguments-of-each-step",
		"require.resolve passes an empty options object when given none.")
	_ = row("NoModuleDebug", since("26"), "patching/module-statics",
		"Module._debug is gone.")
	_ = row("PrintsAtExit", since("22"), "startup/print-and-pending-work",
		"--print prints its result when the process exits.")
	_ = row("NamesFailedModule", since("22"), "interop/module-syntax-in-cjs-file",
		"The warning about ES module syntax in CommonJS names the file.")
	_ = row("PrintsBeforeExit", since("24"), "startup/print-and-pending-work",
		"--print prints its result as soon as the loop has run dry, ahead of the exit listeners.")
	StableFlagNames = row("StableFlagNames", since("24"), "interop/no-require-module-flag",
		"--no-require-module and --no-strip-types work without \"experimental\".")
	_ = row("NoLegacyMembers", since("24"), "bootstrap/legacy-members-by-release",
		"process.assert and timers.enroll, unenroll and active are gone.")
	TransformTypesFlag = row("TransformTypesFlag", since("22").until("26"), "typescript/transform-types-flag",
		"--experimental-transform-types exists.")
	_ = row("Navigator", since("22"), "bootstrap/navigator-global",
		"The global navigator exists.")
	_ = row("ProcessRef", since("22"), "loop/process-ref-and-unref",
		"process.ref and process.unref exist.")
	_ = row("DeprecateKeepsLength", since("22"), "bootstrap/deprecate-shared-code",
		"util.deprecate keeps its function's length.")
	_ = row("ContextLetShadowsVar", since("26"), "vm/lexicals-persist",
		"In a context, let may reuse the name of an earlier script's var.")
)
