package release

// What differs in the language itself.
var (
	ImportAssertions = row("ImportAssertions", since("20").until("22"), "esm/assert-keyword-in-import",
		`"assert" is accepted in place of "with" in import statements and in the options of import().`)
	ImportAttributeWording = row("ImportAttributeWording", since("24"), "esm/import-options-are-checked",
		"Errors about the options of import() speak of attributes, not of assertions.")
)
