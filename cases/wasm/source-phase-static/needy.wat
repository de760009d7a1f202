(module (import "./absent.mjs" "log" (func $log)) (start $log))
