package syntax

// reword puts an error of goja's parser or compiler in V8's words, at V8's position.
func reword(e *Error) {
	e.End = e.Offset + 1
}
