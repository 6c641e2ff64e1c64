// Package desktop reaches past Fyne to the GLFW window under it, for what a real
// desktop needs and Fyne lacks: the work area, maximising, and two mends to the
// keyboard. Everything in it belongs to the UI thread.
package desktop

import (
	"image"
	"os"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.3/glfw"

	"parcheesi/ui/internal/system/platform"
)

// Prepare comes before the first window. It keeps GLFW from changing to a macOS
// bundle's folder, where the command line's relative paths would lead nowhere.
func Prepare() { glfw.InitHint(glfw.CocoaChdirResources, glfw.False) }

// State is how a window stands on the desktop.
type State uint8

// The states. In all but Normal the desktop has chosen the window's size.
const (
	Normal State = iota
	Maximised
	FullScreen
	Minimised
)

// Window is a Fyne window that is showing.
type Window struct {
	window fyne.Window
	// least is the smallest size at which the content works.
	least fyne.Size
	// native is nil until [Window.Attach], and on Fyne's test driver.
	native *glfw.Window
	// fitted is what the window was last fitted to.
	fitted room
}

// Of returns a window that does only what Fyne can, until it is attached.
func Of(window fyne.Window, least fyne.Size) *Window { return &Window{window: window, least: least} }

// Attach takes hold of the native window, once Fyne's loop runs. From then on
// changed is called whenever the window is moved or resized.
func (w *Window) Attach(changed func()) {
	drawn, ok := w.window.(interface{ RunWithContext(func()) })
	if ok {
		drawn.RunWithContext(func() { w.native = glfw.GetCurrentContext() })
	}
	if w.native == nil {
		return
	}
	mendKeys(w.native, w.window.Canvas())
	resized, moved := w.native.SetSizeCallback(nil), w.native.SetPosCallback(nil)
	w.native.SetSizeCallback(func(native *glfw.Window, width, height int) {
		resized(native, width, height)
		changed()
	})
	w.native.SetPosCallback(func(native *glfw.Window, x, y int) {
		moved(native, x, y)
		changed()
	})
}

// State returns how the window stands now.
func (w *Window) State() State {
	full := w.window.FullScreen()
	if w.native == nil && !full {
		return Normal
	}
	if native, ok := w.window.(driver.NativeWindow); ok {
		// The green button of macOS goes past Fyne.
		native.RunNative(func(context any) {
			if mac, ok := context.(driver.MacWindowContext); ok {
				full = platform.InFullScreen(mac.NSWindow)
			}
		})
	}
	switch {
	case full:
		return FullScreen
	case w.native.GetAttrib(glfw.Iconified) == glfw.True:
		return Minimised
	case w.native.GetAttrib(glfw.Maximized) == glfw.True:
		return Maximised
	}
	return Normal
}

// Restore gives a window that leaves full screen its size back, and leaves its
// place to the desktop until the next [Window.KeepInside].
func (w *Window) Restore(size fyne.Size) {
	w.fitted = room{}
	w.window.Resize(size)
}

// Maximise does nothing until the window is attached.
func (w *Window) Maximise() {
	if w.native != nil {
		w.native.Maximize()
	}
}

// KeepInside fits the window into the work area: the first time, and whenever it
// has come to another screen or its own has changed.
func (w *Window) KeepInside() {
	if w.native != nil && w.State() == Normal && w.room() != w.fitted {
		w.fit()
	}
}

func (w *Window) fit() {
	here, wanted := w.room(), w.window.Canvas().Size()
	scale, size := here.fit(wanted, w.least)
	if scale != here.scale {
		rescale(scale / here.scale)
	}
	w.fitted = room{here.area, scale}
	if size != wanted || scale != here.scale {
		w.window.Resize(size)
	}
	if at := image.Pt(w.native.GetPos()); w.fitted.place(at, size) != at {
		at = w.fitted.place(at, size)
		w.native.SetPos(at.X, at.Y)
	}
}

// room looks at the screen that has most of the window.
func (w *Window) room() room {
	at := image.Pt(w.native.GetPos())
	window := image.Rectangle{Min: at, Max: at.Add(image.Pt(w.native.GetSize()))}
	area, most := window, -1
	for _, monitor := range glfw.GetMonitors() {
		x, y, width, height := monitor.GetWorkarea()
		work := image.Rect(x, y, x+width, y+height)
		if shared := work.Intersect(window); !work.Empty() && shared.Dx()*shared.Dy() > most {
			area, most = work, shared.Dx()*shared.Dy()
		}
	}
	left, top, right, bottom := w.native.GetFrameSize()
	return room{image.Rect(area.Min.X+left, area.Min.Y+top, area.Max.X-right, area.Max.Y-bottom), w.window.Canvas().Scale()}
}

// rescale multiplies Fyne's scale. The variable is the only way to set it, and
// Fyne reads it again when its theme is set.
func rescale(factor float32) {
	const variable = "FYNE_SCALE"
	settings := fyne.CurrentApp().Settings()
	user, err := strconv.ParseFloat(os.Getenv(variable), 32)
	if err != nil || user <= 0 {
		if user = float64(settings.Scale()); user <= 0 || os.Getenv(variable) == "auto" {
			user = 1
		}
	}
	_ = os.Setenv(variable, strconv.FormatFloat(user*float64(factor), 'f', -1, 32)) // the name is valid
	settings.SetTheme(settings.Theme())
}
