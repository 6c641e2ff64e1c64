// Package realwindow tests and measures the built program in a real window,
// under Xvfb with software GL, openbox and xdotool. Its tests are skipped
// where those are missing, except in CI.
package realwindow
