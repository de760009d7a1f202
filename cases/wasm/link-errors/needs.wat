(module
  (import "env" "run" (func))
  (import "env" "memory" (memory 2))
  (func (export "other") (param i32)))
