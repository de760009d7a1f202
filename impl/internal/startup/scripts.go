package startup

import "embed"

// Scripts holds the main scripts, of which Options.Main names one.
//
//go:embed *.js
var Scripts embed.FS
