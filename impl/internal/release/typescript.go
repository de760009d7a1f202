package release

// Type stripping.
var (
	_ = row("StripModeOnly", since("26"), "typescript/strip-function-checks-arguments",
		`stripTypeScriptTypes knows no mode but "strip".`)
	StripRefusesRegrouping = row("StripRefusesRegrouping", since("26"), "typescript/assertion-between-operators",
		"An assertion without which operators would group differently is refused.")
	_ = row("StrippedFilesHaveURLs", since("26"), "typescript/required-file-in-a-stack",
		"Stacks name a TypeScript file by its URL even when it was required.")
)
