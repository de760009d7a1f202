package nodeerr

import "sync"

// threads words the errors of workers, ports and cloning.
var threads = sync.OnceValue(func() table {
	return table{
		"ERR_CLOSED_MESSAGE_PORT":           {Plain, "Cannot send data on closed MessagePort"},
		"ERR_CONSTRUCT_CALL_INVALID":        {TypeError, "Constructor cannot be called"},
		"ERR_CONSTRUCT_CALL_REQUIRED":       {TypeError, "Cannot call constructor without `new`"},
		"ERR_CONSTRUCT_CALL_REQUIRED/class": {TypeError, "Class constructor %s cannot be invoked without 'new'"},
		"ERR_INVALID_ARG_TYPE/bytes":        {TypeError, "%s must be a TypedArray or a DataView"},
		"ERR_INVALID_ARG_TYPE/buffer":       {TypeError, "arrayBuffer must be an ArrayBuffer%s"},
		"ERR_INVALID_ARG_TYPE/clone":        {TypeError, "Failed to execute 'structuredClone': %s"},
		"ERR_INVALID_ARG_TYPE/port":         {TypeError, `The "port" argument must be a MessagePort instance`},
		"ERR_INVALID_ARG_TYPE/transfer":     {TypeError, "Optional %s argument must be an iterable"},
		"ERR_INVALID_TRANSFER_OBJECT":       {TypeError, "Found invalid object in transferList"},
		"ERR_MISSING_ARGS/postMessage":      {TypeError, "Not enough arguments to MessagePort.postMessage"},
		"ERR_MISSING_TRANSFERABLE_IN_TRANSFER_LIST": {TypeError,
			"Object that needs transfer was found in message but not listed in transferList"},

		"ERR_WORKER_INVALID_EXEC_ARGV":     {Plain, "Initiated Worker with invalid %s: %s"},
		"ERR_WORKER_MESSAGING_ERRORED":     {Plain, "The destination thread threw an error while processing the message"},
		"ERR_WORKER_MESSAGING_FAILED":      {Plain, "Cannot find the destination thread or listener"},
		"ERR_WORKER_MESSAGING_SAME_THREAD": {Plain, "Cannot sent a message to the same thread"},
		"ERR_WORKER_MESSAGING_TIMEOUT":     {Plain, "Sending a message to another thread timed out"},
		"ERR_WORKER_PATH": {TypeError, "The worker script or module filename must be an absolute path or a relative " +
			`path starting with './' or '../'.%s Received "%s"`},
		"ERR_WORKER_UNSERIALIZABLE_ERROR":  {Plain, "Serializing an uncaught exception failed"},
		"ERR_WORKER_UNSUPPORTED_OPERATION": {TypeError, "%s is not supported in workers"},

		"/bad-clone":    {Plain, "Unable to deserialize cloned data%s."},
		"/channel-lost": {Plain, "The target port was posted to itself, and the communication channel was lost"},
		"/message-init": {TypeError, "MessageEvent constructor: %s."},
		"/raw-read":     {Plain, "%s() failed"},
		"/terminate-callback": {Plain,
			"Passing a callback to worker.terminate() is deprecated. It returns a Promise instead."},
	}
})
