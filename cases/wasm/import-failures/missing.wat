(module (import "node:path" "absent" (func)))
