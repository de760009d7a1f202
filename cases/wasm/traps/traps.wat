(module
  (memory 1)
  (func (export "unreachable") unreachable)
  (func (export "outside") (drop (i32.load (i32.const 65536))))
  (func (export "divide") (param i32 i32) (result i32) (i32.div_s (local.get 0) (local.get 1)))
  (func (export "truncate") (param f64) (result i32) (i32.trunc_f64_s (local.get 0)))
  (func $again (export "recurse") call $again))
