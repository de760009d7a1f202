package cjs

import "embed"

// Scripts holds the JavaScript half of the loader.
//
//go:embed *.js
var Scripts embed.FS
