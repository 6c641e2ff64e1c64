//go:build !darwin

package platform

// InFullScreen is false here: only macOS has an NSWindow.
func InFullScreen(uintptr) bool { return false }
