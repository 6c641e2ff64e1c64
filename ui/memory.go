package ui

import (
	"os"
	"runtime/debug"
)

// Most of the heap is fonts, which never become garbage. Go's default would
// let as much again pile up between two collections.
func init() {
	const growthPercent = 30
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(growthPercent)
	}
}
