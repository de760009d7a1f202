package release

// What differs in the language itself.
var (
	ImportAssertions = row("ImportAssertions", since("20").until("22"), "esm/assert-keyword",
		`"assert" is accepted in place of "with" in import statements and in the options of import().`)
	ImportAttributeWording = row("ImportAttributeWording", since("24"), "esm/import-options-shape",
		"Errors about the options of import() speak of attributes, not of assertions.")
	SourcePhaseImports = row("SourcePhaseImports", since("24"), "esm/source-phase-of-javascript",
		`"import source" and import.source() are syntax.`)
	RevisedExportScan = row("RevisedExportScan", since("24"), "interop/export-scan-of-getters-and-required-values",
		"A CommonJS name that is assigned is importable even if it has a getter too, and a property whose value "+
			"is a require() call passes on that module's names.")
	NamespaceAssignmentWording = row("NamespaceAssignmentWording", since("26"), "esm/namespace-keys-read-only",
		"Assigning to a module namespace gives one message, whether or not it has the name.")
	ForAwaitClosesOnRejection = row("ForAwaitClosesOnRejection", since("24"), "esm/for-await-over-rejected-value",
		"A synchronous iterator that for await or yield* drives is closed when a promise that it gave rejects.")
)
