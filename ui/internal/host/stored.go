package host

import (
	"errors"
	"path/filepath"

	"parcheesi/engine/narrate"
	"parcheesi/engine/stored"
	"parcheesi/ui/internal/words"
)

var troubleTexts = map[stored.Problem]string{
	stored.KeptAside: "stored.kept_aside", stored.Newer: "stored.newer",
	stored.Unreadable: "stored.unreadable", stored.NotSaved: "stored.not_saved",
}

// tellTrouble waits its turn, since a file may be read while a screen is being built.
func (h *Host) tellTrouble(trouble stored.Trouble) {
	h.Do(func() {
		if trouble.Problem == stored.Mended {
			h.Dismiss(trouble.Path)
			return
		}
		h.Warn(trouble.Path, h.Words().T(troubleTexts[trouble.Problem], words.Args{
			"Name": filepath.Base(trouble.Path), "Aside": narrate.Printable(trouble.Aside), "Cause": h.Problem(trouble.Cause),
		}))
	})
}

// Problem words an error of reading or saving.
func (h *Host) Problem(err error) string {
	if size, ok := errors.AsType[*stored.SizeError](err); ok {
		return h.Words().T("stored.too_large", words.Args{"Limit": size.Limit >> 10})
	}
	return narrate.Problem(h.Words().Language, err)
}
