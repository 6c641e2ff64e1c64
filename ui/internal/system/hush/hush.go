// Package hush silences the standard logger while packages initialise. Fyne
// logs an error then whenever the locale is C or unset, which is no fault and
// would come before the output of --help.
//
// Go initialises packages in the order of their paths as soon as their imports
// are ready. This one is early enough only as long as it imports next to nothing.
package hush

import (
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) }

// End lets the logger speak again.
func End() { log.SetOutput(os.Stderr) }
