package release

// V8's errors and built-ins, vm and source maps.
var (
	JSONErrorsShowLine = row("JSONErrorsShowLine", since("22"), "errors/json-parse-messages",
		"JSON.parse errors give a line and column after the position.")
	CallbackErrorsShowType = row("CallbackErrorsShowType", since("22"), "errors/callback-not-a-function",
		"A built-in that is given a non-function names the value's type.")
	StaticFramesNameClass = row("StaticFramesNameClass", since("24"), "errors/stack-native-frames",
		"Stack frames of static built-ins read Array.from, not Function.from.")
)
