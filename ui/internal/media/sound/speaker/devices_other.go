//go:build !linux && !windows

package speaker

// anyDevice leaves it to oto to find out.
func anyDevice() bool { return true }
