package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Live is content that is built again whenever what it shows has changed.
type Live struct {
	Box
	surface *Surface
	build   func() fyne.CanvasObject
	// refocus gives the focus back after a rebuild. It waits while a sheet is in front.
	refocus func()
}

// Live builds the content for the first time.
func (s *Surface) Live(build func() fyne.CanvasObject) *Live {
	l := &Live{surface: s, build: build}
	l.rule, l.children = layers{}, present([]fyne.CanvasObject{build()})
	l.extend(l)
	return l
}

// Rebuild builds the content again. The focus and the scrolling stay where they were.
func (l *Live) Rebuild() {
	focus := slices.IndexFunc(find[fyne.Focusable](l), l.surface.hasFocus)
	scrolls := find[*Scroll](l)
	releasePictures(l)
	l.Set(l.build())
	if l.Size().IsZero() {
		return
	}
	l.surface.settle(l)
	for i, scroll := range find[*Scroll](l) {
		if i < len(scrolls) {
			scroll.ScrollTo(scrolls[i].Offset())
		}
	}
	if focus >= 0 {
		l.refocus = func() { l.surface.focusNear(find[fyne.Focusable](l), focus) }
	}
	l.surface.restoreFocus()
}

func (s *Surface) restoreFocus() {
	for _, live := range find[interface{ restore() }](s.front()) {
		live.restore()
	}
}

func (l *Live) restore() {
	if refocus := l.refocus; refocus != nil {
		l.refocus = nil
		refocus()
	}
}

// hasFocus also knows of a control that keeps its focus under a sheet.
func (s *Surface) hasFocus(widget fyne.Focusable) bool {
	own, ok := widget.(interface{ holdsFocus() bool })
	return ok && own.holdsFocus() || s.canvas.Focused() == widget
}

func (c *control) holdsFocus() bool { return c.focused }

// settle lays out the ancestors of content whose height may have changed.
func (s *Surface) settle(content fyne.CanvasObject) {
	for _, object := range slices.Backward(pathUp(s.front(), content)) {
		switch object := object.(type) {
		case composed:
			object.arrange(object.Size())
		case *container.Scroll:
			object.Content.Resize(object.Content.MinSize().Max(object.Size()))
			object.Base.Refresh()
		}
	}
}
