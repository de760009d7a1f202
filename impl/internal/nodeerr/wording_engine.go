package nodeerr

import "sync"

// engine words the errors of vm and crypto.
var engine = sync.OnceValue(func() table {
	return table{
		"/unknown-digest":                     {Plain, "Digest method not supported"},
		"ERR_CRYPTO_HASH_FINALIZED":           {Plain, "Digest already called"},
		"ERR_CRYPTO_INVALID_DIGEST":           {TypeError, "Invalid digest: %s"},
		"ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH": {RangeError, "Input buffers must have the same byte length"},

		"ERR_SCRIPT_EXECUTION_TIMEOUT": {Plain, "Script execution timed out after %sms"},

		"ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING": {TypeError, "A dynamic import callback was not specified."},
		"ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING_FLAG": {TypeError,
			"A dynamic import callback was invoked without --experimental-vm-modules"},
		"ERR_VM_MODULE_NOT_MODULE": {Plain, "Provided module is not an instance of Module"},
	}
})
