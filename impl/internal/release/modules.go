package release

// Resolution, ES modules, interop and hooks.
var (
	NativePackageReader = row("NativePackageReader", since("22"), "packages/package-json-checked-shallowly",
		"package.json is checked only at its top level, and its faults are reported without JSON.parse's message.")
	MainIsPath = row("MainIsPath", since("22"), "packages/main-is-path-or-url",
		`import reads "main" as a path, which may be absolute, and not as a relative URL.`)
	ImportsMayStartWithSlash = row("ImportsMayStartWithSlash", since("24"), "packages/imports-hash-slash",
		`A key of "imports" may start with "#/".`)
	ImportEncodesCaret = row("ImportEncodesCaret", since("24"), "esm/caret-in-resolved-url",
		`Resolving a specifier percent-encodes "^" in the URL's path.`)
	ImportWasm = row("ImportWasm", since("22"), "esm/binary-extensions-get-formats",
		"import takes .wasm files for WebAssembly modules without a flag, and gives the values of their globals.")
	_ = row("ImportFollowsPatchedFS", since("24"), "patching/import-reads-through-late-patch",
		"import reads through fs.readFileSync as it is at each read, and not as it was at the first.")
	ImportAddons = row("ImportAddons", since("26"), "esm/binary-extensions-get-formats",
		"import takes .node files for addons, which gonode then refuses.")
	_ = row("ImportReadsSynchronously", since("22"), "esm/import-settles-before-immediate",
		"import reads files without a turn of the event loop.")
	ImportSettlesLater = row("ImportSettlesLater", since("22"), "esm/import-takes-microtasks",
		"import() settles one microtask later after its module has run.")
	_ = row("NetworkSchemeErrorOmitsNode", since("22"), "esm/unloadable-urls",
		`The error for an http: or https: URL does not list "node" among the supported schemes.`)
	_ = row("UntypedDataURLIsInvalid", since("20").until("22"), "esm/unloadable-urls",
		"Importing a data: URL without a media type gives ERR_INVALID_URL, not ERR_UNKNOWN_MODULE_FORMAT.")
	_ = row("HookMovesModule", since("20").until("22"), "hooks/response-url",
		"The responseURL of an asynchronous load hook becomes the module's URL.")
	_ = row("ImportLoadsDepthFirst", since("24"), "esm/deepest-missing-import-wins",
		"import loads a graph depth first, blocks on asynchronous hooks, and forgets a graph that failed to load.")
	_ = row("ImportMetaMain", since("22"), "esm/meta-main",
		"import.meta.main tells the entry point.")
	_ = row("ImportAttributeErrors", since("22"), "esm/attributes-are-validated",
		"Errors about import attributes have ERR_IMPORT_ATTRIBUTE codes, not ERR_IMPORT_ASSERTION ones.")
	_ = row("WarnsOfUnsettledAwait", since("22"), "esm/unsettled-await-exits-13",
		"A top-level await that can never settle is shown when the process exits.")
	_ = row("AmbiguousSyntaxError", since("22"), "interop/await-and-require",
		"A CommonJS variable beside top-level await gives ERR_AMBIGUOUS_MODULE_SYNTAX.")
	_ = row("AmbiguousSyntaxNamesVariable", since("24"), "interop/await-and-require",
		"ERR_AMBIGUOUS_MODULE_SYNTAX names the variable that was used.")
	_ = row("ModuleExportsExport", since("24"), "interop/commonjs-default-and-detected-names",
		"Imported CommonJS also exports its value as \"module.exports\".")
	_ = row("RequireRunsAsyncHooks", since("22"), "hooks/async-sees-required-graph",
		"The imports of a required ES module go through the hooks of module.register.")
	_ = row("CommonJSFailureIsHandled", since("22"), "interop/commonjs-dependency-throws",
		"CommonJS that throws as an ES module's dependency fails the import, without an unhandled rejection besides.")
	LinksOutliveFailure = row("LinksOutliveFailure", since("22"), "esm/failed-link-reached-again",
		"A module that failed to instantiate keeps its dependencies, so a second graph meets the same error.")
	LinkFailureNamesModule = row("LinkFailureNamesModule", since("24"), "interop/require-esm-through-failed-cycle",
		"ERR_VM_MODULE_LINK_FAILURE names the module that lacks its dependencies.")
	_ = row("RequireRaceHasCode", since("24"), "interop/require-esm-left-by-failed-graph",
		"require() of a module that is loaded but not instantiated throws ERR_REQUIRE_ESM_RACE_CONDITION.")
	_ = row("RequireChecksAwaitFirst", since("24"), "interop/require-esm-await-or-state",
		"require() reports a module's top-level await, even if the module is running or has thrown.")
	_ = row("ImportFinishesRequired", since("26"), "interop/import-left-by-failed-require",
		"import() instantiates a module that a failed require() left behind, rather than fail an assertion.")
	_ = row("ReexportNamesRequirer", since("22"), "interop/reexported-module-names-requirer",
		"Errors of require() name the requirer of an ES module that was cached by the scan for re-exports.")
	_ = row("NamedExportAdviceAsksRoot", since("24"), "interop/named-export-hint-in-dependency",
		"A name missing from CommonJS draws advice only if the graph's first module imports the same specifier.")
	NamespaceRefusesHeirs = row("NamespaceRefusesHeirs", since("26"), "esm/namespace-reflect-define",
		"Assigning to an object that inherits from a namespace fails too.")
	_ = row("RequireAsyncListsStack", since("26"), "interop/require-esm-refuses-await",
		"ERR_REQUIRE_ASYNC_MODULE lists the whole require stack.")
	_ = row("RequireResolveRunsHooks", since("24"), "hooks/sync-affects-resolve-functions",
		"require.resolve runs the resolve hooks of module.registerHooks.")
	_ = row("HookedCommonJSHasFullRequire", since("26"), "hooks/sync-commonjs-source-require",
		"CommonJS whose source comes from a synchronous hook gets the ordinary require.")
	_ = row("UnsettledHookThrows", since("24"), "hooks/initialize-never-settles",
		"Blocking on an asynchronous hook that can never settle throws, rather than exit with status 13.")
	_ = row("HooksThreadRequiresGraphs", since("24"), "hooks/require-race-in-hooks-thread",
		"In the hooks thread, an ES module with imports can be required although that goes through the hooks.")
	_ = row("RegisterDeprecated", since("26"), "hooks/register-resolve-and-load",
		"module.register draws a deprecation warning.")
)

// Turns counts the microtasks that Node's ES-module loader lets pass, which programs can see in the order of
// concurrent imports (case esm/import-takes-microtasks).
type Turns struct {
	// PerLevel is spent on each level of a graph's depth, and ToSettle after its evaluation.
	PerLevel, ToSettle int
	// SparedEntry is how much sooner the entry point settles (case esm/entry-failure-takes-microtasks).
	SparedEntry int
	// ToReadFile counts turns of the event loop instead: to open, stat, read and close.
	ToReadFile int
}

// Turns gives the release's counts.
func (r Release) Turns() Turns {
	if r.Has(ImportSettlesLater) {
		return Turns{PerLevel: 2, ToSettle: 3, SparedEntry: 2, ToReadFile: 4}
	}
	return Turns{PerLevel: 2, ToSettle: 2, SparedEntry: 2, ToReadFile: 4}
}
