package release

// What differs in the built-ins that need no operating system.
var (
	_ = row("InspectBracketsBufferGetters", since("22"), "console/binary-data",
		"util.inspect puts the byteLength, byteOffset and buffer of ArrayBuffers and DataViews in brackets.")
	_ = row("InspectTidiesStacks", since("22"), "console/error-stack-folding",
		"util.inspect collapses repeated stack frames, and shows a stack that is not a string.")
	_ = row("InspectBracketsMeanHidden", since("24"), "console/symbol-key-brackets",
		"util.inspect shows symbol keys without brackets, which now mark only what is not enumerable.")
	_ = row("InspectShowsGetterError", since("24"), "console/getter-that-throws",
		"util.inspect shows the whole error that a getter threw, not only its message.")
	_ = row("InspectMarksProxies", since("26"), "console/proxies",
		"util.inspect wraps a proxy's target in Proxy(...).")
	_ = row("NoOwnCallerAndArguments", since("26"), "console/hidden-properties-of-functions",
		"Sloppy functions no longer show `arguments` and `caller` as their own properties.")
	_ = row("ConsoleAssertInspects", since("22"), "console/assert-with-object-message",
		"console.assert inspects a first message that is not a string.")
	_ = row("BufferSafeIntegerLimit", since("22"), "builtins/buffer-bad-arguments",
		"buffer.kMaxLength is 2**53 - 1, up from 2**32.")
	_ = row("SlowBufferRemoved", since("26"), "builtins/exports-come-and-go",
		"buffer.SlowBuffer is gone.")
	_ = row("URLParseWarns", since("24"), "builtins/url-legacy-parse",
		"url.parse warns of its deprecation (DEP0169) outside node_modules.")
	_ = row("URLParseRefusesBadPort", since("26"), "builtins/url-legacy-bad-port",
		"url.parse throws on a port that is not a number, where it warned (DEP0170).")
	_ = row("OnceWrapperUnbound", since("26"), "builtins/events-delivery-order",
		"The wrapper of a once listener is a function named wrapper, no longer a bound one.")
	_ = row("SysWarningNamesScheme", since("26"), "bootstrap/deprecated-sys-module",
		"The warning about the sys module recommends `node:util`.")
	_ = row("UtilCallSites", since("22"), "builtins/exports-come-and-go",
		"util.getCallSites exists.")
	_ = row("UtilLegacyWarns", since("22"), "builtins/exports-come-and-go",
		"util.isArray, util._extend and their kin warn of their deprecation.")
	_ = row("UtilLegacyRemoved", since("24"), "builtins/exports-come-and-go",
		"util.log and the util.is* tests other than isArray are gone.")
	_ = row("StyleTextNests", since("22"), "builtins/util-style-text",
		"util.styleText resumes its style after a nested one ends.")
	_ = row("AssertDiffRedesigned", since("22"), "builtins/assert-diff-message",
		"An AssertionError has a new layout of its diff, and a `diff` property.")
	_ = row("MidnightIsHourZero", since("22"), "engine/locale-dates",
		"With hour12: false, the toLocale methods of Date call midnight 00, not 24.")
	_ = row("Latin1IsWindows1252", since("22"), "builtins/text-decoder-latin1",
		"TextDecoder reads latin1 as Windows-1252, also when it is not streaming.")
	_ = row("TestHeedsOnly", since("24"), "builtins/test-only",
		"In a test file that is run directly, tests that are marked `only` keep the others from running.")
	_ = row("EqualitySkipsPrototypes", since("24"), "builtins/util-equal-without-prototypes",
		"util.isDeepStrictEqual takes skipPrototype.")
	_ = row("AssertPartial", since("22"), "builtins/assert-partial",
		"assert.partialDeepStrictEqual exists.")
)
