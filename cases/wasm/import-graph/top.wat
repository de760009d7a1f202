(module
  (import "./log.mjs" "log" (func $log))
  (import "./base.wasm" "count" (global $count (mut i32)))
  (start $log)
  (memory (export "memory") 1)
  (global (export "limit") i32 (i32.const 9))
  (func (export "read") (export "not a name") (result i32) global.get $count))
