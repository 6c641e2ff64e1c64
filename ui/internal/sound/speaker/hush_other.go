//go:build !linux

package speaker

// hushDriver has nothing to do here: only ALSA writes to stderr.
func hushDriver() {}
