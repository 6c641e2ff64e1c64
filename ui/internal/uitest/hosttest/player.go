package hosttest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"parcheesi/ui/internal/widget/kit"
)

// Find returns the visible objects of a type on the top sheet, or else in the window.
func Find[T any](r *Rig) []T {
	root := r.Window.Canvas().Overlays().Top()
	if root == nil {
		root = r.Window.Content()
	}
	var found []T
	var walk func(object fyne.CanvasObject)
	walk = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		if match, ok := object.(T); ok {
			found = append(found, match)
		}
		var children []fyne.CanvasObject
		switch object := object.(type) {
		case *fyne.Container:
			children = object.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(object).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	walk(root)
	return found
}

// Texts returns every kit text that [Find] sees.
func (r *Rig) Texts() []string {
	var texts []string
	for _, text := range Find[*kit.Text](r) {
		texts = append(texts, text.String())
	}
	return texts
}

// Shows reports whether some text on screen contains this one.
func (r *Rig) Shows(part string) bool {
	return slices.ContainsFunc(r.Texts(), func(text string) bool { return strings.Contains(text, part) })
}

// Named is a control that says what it is for.
type Named interface {
	fyne.CanvasObject
	fyne.Focusable
	Name() string
}

// Control returns the first control of that name, or nil.
func (r *Rig) Control(name string) Named {
	for _, control := range Find[Named](r) {
		if control.Name() == name {
			return control
		}
	}
	return nil
}

// Tap clicks the first control of that name, or else the first text that reads so.
func (r *Rig) Tap(name string) { r.t.Helper(); r.TapNth(name, 0) }

// TapNth is [Rig.Tap] for a name that is on screen several times, counted from 0.
// The click goes through the canvas, so it misses what is covered.
func (r *Rig) TapNth(name string, n int) {
	r.t.Helper()
	var targets []fyne.CanvasObject
	for _, control := range Find[Named](r) {
		if control.Name() == name {
			targets = append(targets, control)
		}
	}
	if len(targets) == 0 {
		for _, text := range Find[*kit.Text](r) {
			if text.String() == name {
				targets = append(targets, text)
			}
		}
	}
	if n >= len(targets) {
		r.t.Fatalf("no %q to tap among %q", name, r.Texts())
	}
	target := targets[n]
	r.Kit().ScrollTo(target)
	corner := r.App.Driver().AbsolutePositionForObject(target)
	test.TapCanvas(r.Window.Canvas(), corner.AddXY(target.Size().Width/2, target.Size().Height/2))
	r.Drain()
}

// Press presses and releases keys as the desktop driver reports them.
func (r *Rig) Press(keys ...fyne.KeyName) {
	canvas := r.Window.Canvas()
	for _, name := range keys {
		key := &fyne.KeyEvent{Name: name}
		if keyable, ok := canvas.Focused().(desktop.Keyable); ok {
			keyable.KeyDown(key)
		}
		r.Repeat(name)
		if keyable, ok := canvas.Focused().(desktop.Keyable); ok {
			keyable.KeyUp(key)
		}
		r.Drain()
	}
}

// Repeat sends a key as holding it down does.
func (r *Rig) Repeat(name fyne.KeyName) {
	switch canvas := r.Window.Canvas(); {
	case name == fyne.KeyTab:
		canvas.FocusNext()
	case canvas.Focused() != nil:
		canvas.Focused().TypedKey(&fyne.KeyEvent{Name: name})
	default:
		canvas.OnTypedKey()(&fyne.KeyEvent{Name: name})
	}
}

// Fill replaces the text of the first entry with that placeholder, by typing.
func (r *Rig) Fill(placeholder, text string) {
	r.t.Helper()
	entry, ok := r.Control(placeholder).(*kit.Entry)
	if !ok {
		r.t.Fatalf("no entry for %q among %q", placeholder, r.Texts())
	}
	r.Window.Canvas().Focus(entry)
	entry.SetText("")
	test.Type(entry, text)
}

// Focused returns the name of the focused control.
func (r *Rig) Focused() string {
	if control, ok := r.Window.Canvas().Focused().(Named); ok {
		return control.Name()
	}
	return ""
}
