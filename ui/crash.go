package ui

import (
	"os"
	"path/filepath"
	"runtime/debug"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/widget/kit"
)

// crashFile is where every running copy would append its crash. It is empty otherwise.
const crashFile = "crash.log"

// watchForCrashes has a crash of this run logged in the data folder, and returns
// the log of an earlier one that has not been reported yet, or "". Where the
// folder cannot be written there is no log, and saving gives the warning.
func watchForCrashes(dataDir string) (earlier string) {
	path := filepath.Join(dataDir, crashFile)
	earlier = setAsideCrash(path)
	if os.MkdirAll(dataDir, 0o700) != nil {
		return earlier
	}
	if log, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
		defer log.Close() // the runtime keeps a descriptor of its own
		_ = debug.SetCrashOutput(log, debug.CrashOptions{})
	}
	return earlier
}

// setAsideCrash copies and empties the log, since another running copy may hold it open.
func setAsideCrash(path string) string {
	info, err := os.Stat(path)
	if err != nil || info.Size() == 0 {
		return ""
	}
	dated := filepath.Join(filepath.Dir(path), info.ModTime().Format("crash-2006-01-02-150405.log"))
	text, err := os.ReadFile(path)
	if err != nil || os.WriteFile(dated, text, 0o600) != nil || os.Truncate(path, 0) != nil {
		return path
	}
	return dated
}

// reportCrash says where the log is, and offers the game back unless another is open already.
func reportCrash(h *host.Host, log string) {
	if log == "" {
		return
	}
	h.WhenIndexed(func() {
		unfinished := h.Data().Unfinished(1)
		h.Open(func(m *kit.Modal) kit.Sheet {
			k, w := h.Kit(), h.Words()
			body := k.Column(8, k.Text(w.T("crash.text")), k.Note(log).Mono())
			buttons := []fyne.CanvasObject{k.Button(w.T("common.close"), m.Close)}
			if unfinished != nil && h.ScreenActions().File == nil {
				body.Add(k.Text(w.T("crash.safe")))
				buttons = append(buttons, k.Primary(w.T("crash.resume"), m.Then(func() { h.Go(host.Route{Page: host.Open, Path: unfinished[0].Path}) })))
			}
			return kit.Sheet{Title: w.T("crash.title"), Body: body, Buttons: buttons, Width: 540}
		})
	})
}
