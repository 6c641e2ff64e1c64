//go:build !windows

package platform

import (
	"os/exec"
	"runtime"
)

// AttachConsole does nothing here: only Windows withholds the console.
func AttachConsole() {}

// Alert shows an error without OpenGL and waits until it is dismissed. It uses
// the first dialog program that the desktop has, and does nothing if it has none,
// so print the message too.
func Alert(title, text string) {
	for _, command := range alertCommands(runtime.GOOS, title, text) {
		dialog := exec.Command(command[0], command[1:]...)
		if dialog.Start() == nil {
			_ = dialog.Wait() // the status only tells how the dialog was closed
			return
		}
	}
}

// alertCommands pass the words as arguments, never as script or markup.
func alertCommands(system, title, text string) [][]string {
	if system == "darwin" {
		return [][]string{{
			"osascript",
			"-e", "on run argv",
			"-e", "display alert (item 1 of argv) message (item 2 of argv) as critical",
			"-e", "end run",
			title, text,
		}}
	}
	return [][]string{
		{"zenity", "--error", "--no-markup", "--title=" + title, "--text=" + text},
		{"kdialog", "--title", title, "--error", text},
		{"xmessage", "-center", "-title", title, text},
	}
}
