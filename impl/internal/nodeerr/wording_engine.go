package nodeerr

import "sync"

// engine words the errors of vm and source maps.
var engine = sync.OnceValue(func() table {
	return table{
		"ERR_SCRIPT_EXECUTION_TIMEOUT": {Plain, "Script execution timed out after %sms"},

		"ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING": {TypeError, "A dynamic import callback was not specified."},
		"ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING_FLAG": {TypeError,
			"A dynamic import callback was invoked without --experimental-vm-modules"},
		"ERR_VM_MODULE_NOT_MODULE": {Plain, "Provided module is not an instance of Module"},
	}
})
