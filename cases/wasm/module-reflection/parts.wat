(module
  (import "b" "table" (table 1 funcref))
  (import "a" "run" (func $run))
  (global (export "zähler") i32 (i32.const 3))
  (export "run" (func $run))
  (memory (export "memory") 0))
