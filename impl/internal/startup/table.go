package startup

import "github.com/nodediff/nodediff/impl/internal/release"

type kind int

const (
	boolean kind = iota
	single       // takes a value; the last one wins
	list         // takes a value; all count
)

// flag is one of Node's options that gonode implements.
type flag struct {
	name, alias string
	kind        kind
	on          bool               // a boolean's default
	needs       *release.Behaviour // releases without this do not know the flag
	aliasNeeds  *release.Behaviour // releases without this do not know the alias
	cliOnly     bool               // refused in NODE_OPTIONS
	help        string             // if empty, --help leaves the flag out
}

// flags is sorted by name.
func flags() []flag {
	return []flag{
		{name: "--abort-on-uncaught-exception", help: "die of SIGABRT on an uncaught exception"},
		{name: "--addons", on: true, help: "refuse addons, and drop the node-addons condition"},
		{name: "--check", alias: "-c", cliOnly: true, help: "check the script's syntax without running it"},
		{name: "--conditions", alias: "-C", kind: list, help: "add a condition for exports and imports maps"},
		{name: "--deprecation", on: true, help: "silence deprecation warnings"},
		{name: "--disable-proto", kind: single, help: "delete Object.prototype.__proto__, or make it throw"},
		{name: "--disable-warning", kind: list, help: "silence warnings with this code or type"},
		{name: "--enable-source-maps", help: "map stack traces through source maps"},
		{name: "--entry-url", alias: "--experimental-entry-url", needs: release.EntryURL, help: "read the script as a URL"},
		{name: "--env-file", kind: list, cliOnly: true, help: "read environment variables from a file"},
		{name: "--env-file-if-exists", kind: list, cliOnly: true, help: "the same, unless the file is missing"},
		{name: "--eval", alias: "-e", kind: single, cliOnly: true, help: "run this source text"},
		{name: "--experimental-default-type", kind: single, needs: release.DefaultTypeFlag},
		{name: "--experimental-detect-module", on: true, help: "do not detect ES module syntax"},
		{name: "--experimental-import-meta-resolve", help: "let import.meta.resolve take a parent"},
		{name: "--experimental-loader", alias: "--loader", kind: list, help: "register a module of loader hooks"},
		{name: "--experimental-print-required-tla", help: "show where a required ES module awaits"},
		{name: "--experimental-require-module", on: true,
			alias: "--require-module", aliasNeeds: release.StableFlagNames,
			help: "do not let require() load ES modules"},
		{name: "--experimental-shadow-realm", help: "add the global ShadowRealm"},
		{name: "--experimental-strip-types", on: true, needs: release.StripTypes,
			alias: "--strip-types", aliasNeeds: release.StableFlagNames, help: "do not run TypeScript"},
		{name: "--experimental-transform-types", needs: release.TransformTypesFlag,
			help: "also run TypeScript's enums, namespaces and parameter properties"},
		{name: "--experimental-vm-modules", help: "add the module classes of node:vm"},
		{name: "--experimental-wasm-modules", help: "let import load WebAssembly where it does not yet"},
		{name: "--expose-gc", help: "add the global gc()"},
		{name: "--expose-internals", cliOnly: true, help: "let require() load internal modules"},
		{name: "--extra-info-on-fatal-exception", on: true},
		{name: "--global-search-paths", on: true, help: "ignore NODE_PATH and the global folders"},
		{name: "--help", alias: "-h", cliOnly: true, help: "print this text"},
		{name: "--import", kind: list, help: "import an ES module first"},
		{name: "--input-type", kind: single, help: "the format of --eval and standard input"},
		{name: "--pending-deprecation", help: "warn of pending deprecations too"},
		{name: "--preserve-symlinks", help: "do not resolve the symbolic links of modules"},
		{name: "--preserve-symlinks-main", help: "do not resolve the symbolic links of the script"},
		{name: "--print", alias: "-p", cliOnly: true, help: "like --eval, and print the result"},
		{name: "--redirect-warnings", kind: single, help: "append warnings to this file"},
		{name: "--require", alias: "-r", kind: list, help: "require a CommonJS module first"},
		{name: "--stack-trace-limit", kind: single, help: "set Error.stackTraceLimit"},
		{name: "--throw-deprecation", help: "throw deprecation warnings"},
		{name: "--title", kind: single, help: "set process.title"},
		{name: "--trace-deprecation", help: "print the stack of deprecation warnings"},
		{name: "--trace-exit", help: "print a stack on process.exit()"},
		{name: "--trace-require-module", kind: single, help: "warn when require() loads an ES module"},
		{name: "--trace-uncaught", help: "print where an uncaught value was thrown"},
		{name: "--trace-warnings", help: "print the stack of warnings"},
		{name: "--unhandled-rejections", kind: single, help: "throw, strict, warn, warn-with-error-code or none"},
		{name: "--version", alias: "-v", cliOnly: true, help: "print the Node version that gonode behaves as"},
		{name: "--warnings", on: true, help: "silence all warnings"},
	}
}

// ignored flags are those that Node itself accepts and ignores, and those that only tune V8.
const ignored = ` --debug-arraybuffer-allocations
 --experimental-abortcontroller --experimental-json-modules --experimental-modules
 --experimental-report --experimental-specifier-resolution --es-module-specifier-resolution
 --experimental-top-level-await --experimental-wasi-unstable-preview1 --experimental-worker
 --force-async-hooks-checks --harmony --http-parser --js-source-phase-imports
 --max-old-space-size --max-semi-space-size --napi-modules
 --node-snapshot --stack-size --v8-pool-size `

// unsupported flags are Node's, and refused by name. A trailing * stands for the flags that start so.
const unsupported = ` --allow-* --build-* --completion-bash --cpu-prof* --debug* --diagnostic-dir --disable-sigusr1
 --disable-wasm-trap-handler --disallow-code-generation-from-strings --dns-result-order --enable-*
 --experimental-addon-modules --experimental-config-file --experimental-default-config-file --experimental-eventsource
 --experimental-fetch --experimental-global-* --experimental-network-* --experimental-permission --experimental-policy
 --experimental-repl-await --experimental-sea-config --experimental-sqlite
 --experimental-test-* --experimental-websocket --experimental-webstorage
 --force-* --frozen-intrinsics --harmony-* --heap* --icu-data-dir --insecure-http-parser --inspect* --interactive -i
 --jitless --localstorage-file --max-http-header-size --network-family-* --openssl-* --permission --prof* --report-*
 --run --secure-heap* --snapshot-blob --test* --tls-* --trace-env* --trace-event* --trace-promises --trace-sigint
 --trace-sync-io --trace-tls --track-heap-objects --use-* --v8-options --watch* --zero-fill-buffers `
