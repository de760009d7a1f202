(module (global (export "count") (mut i32) (i32.const 7)))
