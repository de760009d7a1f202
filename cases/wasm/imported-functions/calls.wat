(module
  (import "js" "down" (func $down (param i32) (result i32)))
  (import "js" "pair" (func $pair (result i32 i64)))
  (import "js" "started" (func $started))
  (start $started)
  (func (export "sum") (param i32) (result i32) (i32.add (local.get 0) (call $down (local.get 0))))
  (func (export "pair") (result i32 i64) call $pair))
