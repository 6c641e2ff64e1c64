package kit

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/rivo/uniseg"
)

// Entry is a field for one line of text. It passes on the keys that one line has no use for.
type Entry struct {
	widget.Entry
	kit     *Kit
	focused bool
}

// Entry returns a field that takes up to limit characters, as a reader counts them.
func (k *Kit) Entry(text, placeholder string, limit int, changed func(text string)) *Entry {
	e := &Entry{kit: k}
	e.Text, e.PlaceHolder, e.Wrapping = text, placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.CursorColumn = len([]rune(text))
	e.ExtendBaseWidget(e)
	e.OnChanged = func(text string) {
		k.noticed()
		if kept := clip(text, limit); kept != text {
			e.SetText(kept)
		} else if changed != nil {
			changed(text)
		}
	}
	return e
}

// clip drops control characters, which can be pasted, and whatever is past the limit.
func clip(text string, limit int) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, text)
	characters := uniseg.NewGraphemes(text)
	for count := 0; characters.Next(); count++ {
		if count == limit {
			start, _ := characters.Positions()
			return text[:start]
		}
	}
	return text
}

// Name returns the placeholder.
func (e *Entry) Name() string { return e.PlaceHolder }

// FocusGained implements [fyne.Focusable].
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	e.focused = true
	e.kit.reveal(e)
	e.kit.noticed()
}

// FocusLost implements [fyne.Focusable].
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	e.focused = false
}

func (e *Entry) holdsFocus() bool { return e.focused }

// KeyDown implements [desktop.Keyable].
func (e *Entry) KeyDown(key *fyne.KeyEvent) {
	e.kit.keyboard = true
	e.Entry.KeyDown(key)
}

// TypedKey implements [fyne.Focusable].
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape, fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown,
		fyne.KeyF1, fyne.KeyF2, fyne.KeyF3, fyne.KeyF4, fyne.KeyF5, fyne.KeyF11:
		e.kit.Key(key)
	default:
		e.Entry.TypedKey(key)
	}
}
