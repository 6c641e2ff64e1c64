package platform

import (
	"log"
	"os"

	"golang.org/x/sys/windows"
)

var attachConsole = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")

// GLFW unloads XInput when it ends, while Wine still has a thread running in it,
// which then faults. Holding a reference keeps it loaded, and is harmless on Windows.
func init() {
	_ = windows.NewLazySystemDLL("xinput1_4.dll").Load() // GLFW does without it too
}

// AttachConsole makes os.Stdout, os.Stderr and the standard logger reach the
// console that started the program, which Windows withholds from a windowed
// one. Output that is redirected stays so. Call it before anything is printed.
func AttachConsole() {
	const parentProcess = uintptr(^uint32(0))
	hasStdout, hasStderr := isOpen(os.Stdout), isOpen(os.Stderr)
	if hasStdout && hasStderr {
		return
	}
	if attached, _, _ := attachConsole.Call(parentProcess); attached == 0 {
		return // started from the desktop
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if !hasStdout {
		os.Stdout = console
	}
	if !hasStderr {
		os.Stderr = console
		log.SetOutput(console)
	}
}

func isOpen(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// Alert shows an error without OpenGL and waits until it is dismissed.
func Alert(title, text string) {
	wideTitle, titleErr := windows.UTF16PtrFromString(title)
	wideText, textErr := windows.UTF16PtrFromString(text)
	if titleErr != nil || textErr != nil {
		return
	}
	// There is nowhere left to report a failure to show the box.
	_, _ = windows.MessageBox(0, wideText, wideTitle, windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
