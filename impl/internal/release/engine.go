package release

// V8's errors and built-ins, vm and source maps.
var (
	JSONErrorsShowLine = row("JSONErrorsShowLine", since("22"), "errors/json-parse-messages",
		"JSON.parse errors give a line and column after the position.")
	CallbackErrorsShowType = row("CallbackErrorsShowType", since("22"), "errors/callback-not-a-function",
		"A built-in that is given a non-function names the value's type.")
	StaticFramesNameClass = row("StaticFramesNameClass", since("24"), "errors/stack-native-frames",
		"Stack frames of static built-ins read Array.from, not Function.from.")
	AccessorFramesRepeatKey = row("AccessorFramesRepeatKey", since("20").until("22"), "console/stack-frame-names",
		`The stack frame of a getter or setter reads "get x [as x]".`)
	Builtins2024 = row("Builtins2024", since("22"), "errors/builtins-by-release",
		"Array.fromAsync, groupBy, Iterator, Promise.withResolvers and the Set operations exist.")
	Builtins2025 = row("Builtins2025", since("24"), "errors/builtins-by-release",
		"Error.isError, Float16Array, Promise.try and RegExp.escape exist.")
	Builtins2026 = row("Builtins2026", since("26"), "errors/builtins-by-release",
		"Map.prototype.getOrInsert, Iterator.concat and the base64 and hex methods of Uint8Array exist.")
	JSONSourceText = row("JSONSourceText", since("22"), "engine/json-reviver",
		"A JSON.parse reviver is given the source text of each primitive.")
	RegExpModifiers = row("RegExpModifiers", since("24"), "engine/regexp-modifiers",
		"A group may change flags, as in (?i:a), and alternatives may reuse a group's name.")
	Disposal = row("Disposal", since("24"), "errors/disposable-stack",
		"DisposableStack and SuppressedError exist, and Symbol.dispose is V8's own.")
	_ = row("MappedFramesKeepType", since("22"), "esm/source-map-uncaught-excerpt",
		"A source-mapped frame keeps its receiver's type, and one blank line follows a mapped excerpt.")
	_ = row("WasmStringBuiltins", since("22"), "wasm/string-builtins",
		"A WebAssembly module can import the string operations of wasm:js-string.")
	_ = row("WasmQuotesImports", since("24"), "wasm/link-errors",
		`Errors name an import of WebAssembly as "a" "b", not as module="a" function="b".`)
	_ = row("WasmImportErrorsSayError", since("20").until("22"), "wasm/link-errors",
		`Errors about an import of WebAssembly put "error:" before the reason, and memories are not checked first.`)
	_ = row("ModuleRequests", since("22"), "vm/module-link-requests",
		"A vm.SourceTextModule has moduleRequests, linkRequests and instantiate, and a SyntheticModule starts linked.")
	_ = row("ModulesTellOfAwait", since("24"), "vm/module-top-level-await",
		"A vm.SourceTextModule has hasTopLevelAwait and hasAsyncGraph.")
	ContextWriteRedefines = row("ContextWriteRedefines", since("26"), "vm/read-only-globals-refuse",
		`Assigning to a read-only property of a context's global object says "Cannot redefine property".`)
	_ = row("ScriptSourceURL", since("22"), "vm/script-own-properties",
		"A vm.Script has a sourceURL property.")
)
