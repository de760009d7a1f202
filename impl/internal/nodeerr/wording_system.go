package nodeerr

import "sync"

// system words the errors of files, streams and child processes.
var system = sync.OnceValue(func() table {
	const returned = "%s returned %s (%s) %s"
	return table{
		"ERR_DIR_CLOSED": {Plain, "Directory handle was closed"},
		"EBADF/closed":   {Plain, "file closed"},
		"ABORT_ERR":      {Plain, "The operation was aborted"},

		// These take the call, the code, the detail and the path. The details follow them.
		"ERR_FS_EISDIR":              {Plain, "Path is a directory: " + returned},
		"ERR_FS_CP_EEXIST":           {Plain, "Target already exists: " + returned},
		"ERR_FS_CP_EINVAL":           {Plain, "Invalid src or dest: " + returned},
		"ERR_FS_CP_DIR_TO_NON_DIR":   {Plain, "Cannot overwrite non-directory with directory: " + returned},
		"ERR_FS_CP_NON_DIR_TO_DIR":   {Plain, "Cannot overwrite directory with non-directory: " + returned},
		"/is-directory":              {Plain, "is a directory"},
		"ERR_FS_CP_FIFO_PIPE":        {Plain, "Cannot copy a FIFO pipe: " + returned},
		"ERR_FS_CP_FIFO_PIPE/cpSync": {Plain, "Cannot copy a FIFO pipe: %s"},
		"ERR_FS_CP_SOCKET":           {Plain, "Cannot copy a socket file: " + returned},
		"ERR_FS_CP_SOCKET/cpSync":    {Plain, "Cannot copy a socket file: %s"},
		"/cp-special":                {Plain, "cannot copy a %s: %s"},
		"/cp-same":                   {Plain, "src and dest cannot be the same"},
		"/cp-onto-file":              {Plain, "cannot overwrite non-directory %s with directory %s"},
		"/cp-onto-directory":         {Plain, "cannot overwrite directory %s with non-directory %s"},
		"/cp-into-itself":            {Plain, "cannot copy %s to a subdirectory of self %s"},
		"/cp-directory":              {Plain, "%s is a directory (not copied)"},
		"/cp-exists":                 {Plain, "%s already exists"},
		"ERR_FS_EISDIR/cpSync":       {Plain, "Recursive option not enabled, cannot copy a directory: %s/"},

		"ERR_METHOD_NOT_IMPLEMENTED":         {Plain, "The %s method is not implemented"},
		"ERR_MULTIPLE_CALLBACK":              {Plain, "Callback called multiple times"},
		"ERR_MISSING_ARGS/reduce":            {TypeError, "Reduce of an empty stream requires an initial value"},
		"ERR_STREAM_ALREADY_FINISHED":        {Plain, "Cannot call %s after a stream was finished"},
		"ERR_STREAM_CANNOT_PIPE":             {Plain, "Cannot pipe, not readable"},
		"ERR_STREAM_DESTROYED":               {Plain, "Cannot call %s after a stream was destroyed"},
		"ERR_STREAM_NULL_VALUES":             {TypeError, "May not write null values to stream"},
		"ERR_STREAM_PREMATURE_CLOSE":         {Plain, "Premature close"},
		"ERR_STREAM_PUSH_AFTER_EOF":          {Plain, "stream.push() after EOF"},
		"ERR_STREAM_UNABLE_TO_PIPE":          {Plain, "Cannot pipe to a closed or destroyed stream"},
		"ERR_STREAM_UNSHIFT_AFTER_END_EVENT": {Plain, "stream.unshift() after end event"},
		"ERR_STREAM_WRITE_AFTER_END":         {Plain, "write after end"},
		"ERR_USE_AFTER_CLOSE":                {Plain, "%s was closed"},
		"ERR_INVALID_RETURN_VALUE/stream": {TypeError,
			`Expected %s to be returned from the "%s" function but got %s.`},

		"ERR_CHILD_PROCESS_STDIO_MAXBUFFER": {RangeError, "%s maxBuffer length exceeded"},
		"ERR_IPC_CHANNEL_CLOSED":            {Plain, "Channel closed"},
		"ERR_IPC_DISCONNECTED":              {Plain, "IPC channel is already disconnected"},
		"ERR_IPC_ONE_PIPE":                  {Plain, "Child process can have only one IPC pipe"},
		"ERR_IPC_SYNC_FORK":                 {Plain, "IPC cannot be used with synchronous forks"},
		"ERR_CHILD_PROCESS_IPC_REQUIRED": {Plain,
			"Forked processes must have an IPC channel, missing value 'ipc' in options.stdio"},
		"ERR_INVALID_SYNC_FORK_INPUT": {TypeError,
			"Asynchronous forks do not support Buffer, TypedArray, DataView or string input: '%s'"},
	}
})
