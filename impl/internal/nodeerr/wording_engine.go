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
		"ERR_MODULE_LINK_MISMATCH": {TypeError, "Modules to be linked must match the module requests"},
		"ERR_MODULE_LINK_MISMATCH/phases": {TypeError,
			"Module request '%s' at index %s must be linked to the same module requested at index %s"},
		"ERR_MODULE_NOT_INSTANTIATED":        {Plain, "Module is not instantiated"},
		"ERR_VM_MODULE_ALREADY_LINKED":       {Plain, "Module has already been linked"},
		"ERR_VM_MODULE_CACHED_DATA_REJECTED": {Plain, "cachedData buffer was rejected"},
		"ERR_VM_MODULE_CANNOT_CREATE_CACHED_DATA": {Plain,
			"Cached data cannot be created for a module which has been evaluated"},
		"ERR_VM_MODULE_DIFFERENT_CONTEXT":     {Plain, "Linked modules must use the same context"},
		"ERR_VM_MODULE_LINK_FAILURE/unlinked": {Plain, "module is not linked"},
		"ERR_VM_MODULE_STATUS":                {Plain, "Module status %s"},
		"ERR_VM_MODULE_NOT_MODULE":            {Plain, "Provided module is not an instance of Module"},
	}
})
