(module
  (import "env" "memory" (memory 1))
  (import "env" "count" (global $count (mut i32)))
  (import "env" "step" (global $step i32))
  (export "memory" (memory 0))
  (export "count" (global $count))
  (func (export "next")
    (global.set $count (i32.add (global.get $count) (global.get $step)))
    (i32.store (i32.const 0) (global.get $count))))
