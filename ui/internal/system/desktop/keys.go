package desktop

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// mendKeys stands between GLFW's keys and Fyne.
func mendKeys(native *glfw.Window, canvas fyne.Canvas) {
	toFyne, focusToFyne := native.SetKeyCallback(nil), native.SetFocusCallback(nil)
	away := false
	native.SetFocusCallback(func(native *glfw.Window, focused bool) {
		away = !focused
		focusToFyne(native, focused)
	})
	native.SetKeyCallback(func(native *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
		switch {
		case away && action == glfw.Release && (key == glfw.KeyLeftAlt || key == glfw.KeyRightAlt):
			// GLFW makes this release up after Alt-Tab, and Fyne would open the menus
			// for it. The release of any other key has Fyne forget that Alt went down.
			toFyne(native, glfw.KeyLeftShift, scancode, action, mods)
		case mods&(glfw.ModControl|glfw.ModAlt|glfw.ModSuper) == 0 && layoutLacks(key):
			deliver(canvas, &fyne.KeyEvent{Name: fyne.KeyName(rune(key)), Physical: fyne.HardwareKey{ScanCode: scancode}}, action)
		default:
			toFyne(native, key, scancode, action, mods)
		}
	})
}

// layoutLacks reports whether a key is where an American keyboard has a letter
// that the present layout has nowhere. GLFW numbers such keys by that letter.
func layoutLacks(key glfw.Key) bool {
	if key < glfw.KeyA || key > glfw.KeyZ {
		return false
	}
	letter := string(rune(key - glfw.KeyA + 'a'))
	for other := glfw.KeyApostrophe; other <= glfw.KeyWorld2; other++ {
		// GLFW takes the name of a key that the keyboard lacks for an error. Its scancode is -1: 0 is the A key of a Mac.
		if glfw.GetKeyScancode(other) >= 0 && glfw.GetKeyName(other, 0) == letter {
			return false
		}
	}
	return true
}

// deliver does with a key what Fyne does with one that it has a name for. The
// text that it types comes separately, so fields still get the layout's own letter.
func deliver(canvas fyne.Canvas, event *fyne.KeyEvent, action glfw.Action) {
	if keyable, ok := canvas.Focused().(desktop.Keyable); ok && action == glfw.Press {
		keyable.KeyDown(event)
	} else if ok && action == glfw.Release {
		keyable.KeyUp(event)
	}
	switch focused := canvas.Focused(); {
	case action == glfw.Release:
	case focused != nil:
		focused.TypedKey(event)
	case canvas.OnTypedKey() != nil:
		canvas.OnTypedKey()(event)
	}
}
