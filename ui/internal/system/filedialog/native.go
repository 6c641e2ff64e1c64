//go:build windows || darwin

package filedialog

import (
	"context"
	"errors"
	"net/url"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/sqweek/dialog"
)

// For returns the system's dialog. Only the player can close it.
func For(fyne.Window) Dialog {
	return func(_ context.Context, request Request) (string, error) {
		runtime.LockOSThread() // Windows keeps the dialog's error for each thread
		defer runtime.UnlockOSThread()
		if runtime.GOOS == "darwin" && request.Folder != "" {
			// The library hands the text to the system as a URL.
			request.Folder = (&url.URL{Scheme: "file", Path: request.Folder}).String()
		}
		file := dialog.File().Title(request.Title).SetStartDir(request.Folder).
			Filter("*"+request.Extension, strings.TrimPrefix(request.Extension, "."))
		show := file.Load
		if request.SaveAs != "" {
			show = file.SetStartFile(request.SaveAs).Save
		}
		path, err := show()
		if errors.Is(err, dialog.ErrCancelled) {
			return "", nil
		}
		return path, err
	}
}
