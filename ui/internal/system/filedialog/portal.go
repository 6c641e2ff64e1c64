//go:build !windows && !darwin

package filedialog

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"parcheesi/ui/internal/system/portal"
)

// For returns the desktop portal's dialog, for a window that is showing.
func For(window fyne.Window) Dialog {
	var parent string
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			if x11, ok := context.(driver.X11WindowContext); ok {
				parent = fmt.Sprintf("x11:%x", x11.WindowHandle)
			}
		})
	}
	return func(ctx context.Context, request Request) (string, error) {
		return portal.AskFile(ctx, portal.FileRequest{
			Parent: parent, Title: request.Title, Folder: request.Folder, Pattern: "*" + request.Extension, SaveAs: request.SaveAs,
		})
	}
}
