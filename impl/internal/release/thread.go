package release

// What differs in workers, cloning and the async context.
var (
	_ = row("StorageOptions", since("24"), "context/storage-options",
		"AsyncLocalStorage takes a defaultValue and a name.")
	_ = row("StorageScopes", since("26"), "context/storage-scope",
		"AsyncLocalStorage has withScope.")
	_ = row("StoresStayOnResources", since("20").until("24"), "context/enter-with-repeated",
		"What enterWith sets stays for the next callback of the same interval, port or AsyncResource.")
	_ = row("DisableReachesCallbacks", since("20").until("24"), "context/disable",
		"disable hides a store from pending callbacks too, and exit disables the storage for a while.")
	_ = row("TransferErrorsAreDOM", since("22"), "workers/transfer-refusals",
		"A bad transfer list is a DataCloneError, also for a buffer that is detached or marked as untransferable.")
	_ = row("ThreadNames", since("22"), "workers/names-by-release",
		"worker_threads has threadName, isInternalThread and markAsUncloneable, and a Worker can be disposed of.")
	_ = row("DefaultThreadName", since("24"), "workers/thread-name",
		"A worker with no name is called WorkerThread.")
	_ = row("TerminateTakesCallback", since("20").until("25"), "workers/terminate-callback",
		"worker.terminate calls a callback, with a warning.")
	_ = row("ProcessExecve", since("22"), "workers/execve",
		"process.execve exists. gonode refuses it in every thread.")
	_ = row("DOMExceptionIsError", since("22.21", "24.3"), "builtins/dom-exception-is-an-error",
		"A DOMException is a native error to util.types.")
	_ = row("ClonesWebObjects", since("22"), "workers/clone-web-objects",
		"A DOMException is cloned as one, and a URL is refused.")
)
