(module
  (type $unary (func (param i32) (result i32)))
  (table (export "table") 3 4 funcref)
  (elem (i32.const 0) $double $half)
  (func $double (type $unary) (i32.mul (local.get 0) (i32.const 2)))
  (func $half (param f64) (result f64) (f64.div (local.get 0) (f64.const 2)))
  (func (export "negate") (type $unary) (i32.sub (i32.const 0) (local.get 0)))
  (func (export "same") (param externref) (result externref) local.get 0)
  (func (export "dispatch") (param i32 i32) (result i32) (call_indirect (type $unary) (local.get 1) (local.get 0))))
