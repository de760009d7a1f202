package release

// InheritedVariable tells a child gonode which release its parent behaves as. GONODE_VERSION overrules it, and the
// child removes it from its environment, so that a script sees exactly what was passed.
const InheritedVariable = "GONODE_PARENT_VERSION"

// What differs in files, streams, child processes and the test runner.
var (
	_ = row("LazyStatsDates", since("22"), "builtins/fs-stats-fields",
		"The Date fields of fs.Stats are getters on its prototype.")
	_ = row("OptionalStatIgnoresNotDir", since("22"), "builtins/fs-stat-without-throwing",
		"statSync with throwIfNoEntry: false also gives undefined for a path through a file.")
	_ = row("DirentPath", since("20").until("24"), "builtins/fs-readdir-recursive-with-types",
		"A Dirent has path beside parentPath.")
	_ = row("TypedListingEntersLinks", since("22"), "builtins/fs-readdir-through-symlink",
		"A recursive readdir with file types enters links to folders.")
	_ = row("PromisedListingEntersLinks", since("26"), "builtins/fs-readdir-through-symlink",
		"A recursive readdir of fs/promises with file types enters links to folders.")
	_ = row("AccessModesOnFS", since("20").until("24"), "builtins/fs-names-by-release",
		"F_OK, R_OK, W_OK and X_OK are enumerable on fs itself.")
	_ = row("Glob", since("22"), "builtins/fs-names-by-release", "fs has glob and globSync.")
	_ = row("DisposableTempFolders", since("24"), "builtins/fs-names-by-release", "fs has mkdtempDisposableSync.")
	_ = row("Utf8Stream", since("24"), "builtins/fs-names-by-release", "fs has Utf8Stream.")
	_ = row("OpenAsBlobSync", since("26"), "builtins/fs-names-by-release", "fs has openAsBlobSync.")
	_ = row("RecursiveRmdir", since("20").until("26"), "builtins/fs-rmdir-recursive",
		"rmdir takes recursive: true, with a deprecation warning.")
	_ = row("NativeCpSync", since("22"), "builtins/fs-cp-refusals",
		"cpSync words its refusals differently from cp.")
	_ = row("LargeStreamBuffers", since("22"), "builtins/stream-backpressure",
		"A byte stream buffers 64 KiB by default, not 16.")
	_ = row("StreamReadsOneChunk", since("26"), "builtins/stream-read-paused",
		"read() without a size returns one buffered chunk, not all of them.")
	_ = row("PipelineRefusesClosed", since("24"), "builtins/stream-pipeline-into-destroyed",
		"pipeline throws at once for a destination that is already destroyed.")
	_ = row("ConsumeAsBytes", since("24"), "builtins/stream-consumers", "stream/consumers has bytes.")
	_ = row("FailedSpawnHasNoOutput", since("22"), "builtins/spawn-missing-program",
		"When spawnSync cannot start a program, stdout and stderr are undefined, not null.")
	_ = row("ShellArgumentsDeprecated", since("24"), "builtins/spawn-shell-arguments",
		"Passing arguments together with shell: true gives a deprecation warning.")
	_ = row("TestAwaitsSubtests", since("24"), "builtins/test-unawaited-subtests",
		"A test waits for the subtests that it did not await, and does not cancel them.")
	_ = row("TestExpectsFailure", since("24"), "builtins/test-expect-failure", "node:test has expectFailure.")
	_ = row("TestPlanWaits", since("22"), "builtins/test-plan-wait", "t.plan takes the option wait.")
	_ = row("UnicodeLineEnds", since("24"), "builtins/readline-unicode-line-ends",
		"readline also ends a line at U+2028 and U+2029.")
	_ = row("DisposableDir", since("22"), "builtins/fs-opendir-dispose", "An fs.Dir can be disposed of.")
	_ = row("SpecReporterByDefault", since("24"), "builtins/test-default-reporter",
		"node:test reports with spec, not tap, also when the output is no terminal.")
)
