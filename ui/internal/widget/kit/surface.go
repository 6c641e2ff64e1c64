package kit

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Surface is what outlives a change of look in one window: its open sheets and
// the state of its keyboard.
type Surface struct {
	canvas fyne.Canvas
	modals []*Modal
	// keyboard is whether a key was pressed since the last click on a control.
	keyboard bool

	do         func(func())
	pictures   map[pictureKey]image.Image
	keptPixels int

	// OnKey gets the keys that no control or sheet wants.
	OnKey func(key *fyne.KeyEvent)
	// OnFocused is told when the focus moves, a sheet opens or closes, or a control changes.
	OnFocused func()
	// OnSheets is told when the first sheet opens and when the last one closes.
	OnSheets func(open bool)
}

// NewSurface returns the surface of a window's canvas. Do runs a function on the UI thread.
func NewSurface(canvas fyne.Canvas, do func(func())) *Surface {
	return &Surface{canvas: canvas, do: do}
}

// Key handles a key that the focused widget has no use for: arrows move the
// focus, Escape closes a sheet, and Page Up and Page Down scroll.
func (s *Surface) Key(key *fyne.KeyEvent) {
	s.keyboard = true
	switch key.Name {
	case fyne.KeyDown, fyne.KeyUp:
		if !s.scrollProse(key.Name) {
			s.moveFocus(key.Name == fyne.KeyDown)
		}
	case fyne.KeyRight, fyne.KeyLeft:
		s.moveFocus(key.Name == fyne.KeyRight)
	case fyne.KeyPageDown:
		s.scrollBy(0.85)
	case fyne.KeyPageUp:
		s.scrollBy(-0.85)
	default:
		if key.Name == fyne.KeyEscape && s.SheetOpen() {
			s.modals[len(s.modals)-1].Dismiss()
		} else if s.OnKey != nil {
			s.OnKey(key)
		}
	}
}

func (s *Surface) moveFocus(forward bool) {
	if forward {
		s.canvas.FocusNext()
	} else {
		s.canvas.FocusPrevious()
	}
}

// scrollProse lets the arrows scroll a view in which nothing can be focused.
func (s *Surface) scrollProse(key fyne.KeyName) bool {
	scrolls := find[*Scroll](s.front())
	if len(scrolls) != 1 || len(find[fyne.Focusable](scrolls[0])) > 0 {
		return false
	}
	if key == fyne.KeyUp {
		s.scrollBy(-0.15)
	} else {
		s.scrollBy(0.15)
	}
	return true
}

func (s *Surface) scrollBy(pages float32) {
	for _, scroll := range find[*Scroll](s.front()) {
		scroll.ScrollTo(scroll.Offset() + pages*scroll.Size().Height)
	}
}

// front is the top sheet, or else the window's content.
func (s *Surface) front() fyne.CanvasObject {
	if s.SheetOpen() {
		return s.modals[len(s.modals)-1]
	}
	return s.canvas.Content()
}

// Focus gives a widget the focus. It must already be in the window.
func (s *Surface) Focus(widget fyne.Focusable) { s.canvas.Focus(widget) }

// FocusFirst focuses the first enabled control under root.
func (s *Surface) FocusFirst(root fyne.CanvasObject) { s.focusNear(find[fyne.Focusable](root), 0) }

func (s *Surface) focusNear(controls []fyne.Focusable, index int) {
	index = max(min(index, len(controls)-1), 0)
	for _, control := range slices.Concat(controls[index:], controls[:index]) {
		if switchable, ok := control.(fyne.Disableable); !ok || !switchable.Disabled() {
			s.Focus(control)
			return
		}
	}
	s.canvas.Unfocus()
}

// reveal scrolls a control into sight, unless the pointer is in charge.
func (s *Surface) reveal(control fyne.CanvasObject) {
	if s.keyboard {
		s.ScrollTo(control)
	}
}

// ScrollTo brings an object of the top sheet, or else of the screen, into sight.
func (s *Surface) ScrollTo(control fyne.CanvasObject) {
	var top float32
	for _, object := range pathUp(s.front(), control) {
		if scroll, ok := object.(*Scroll); ok {
			scroll.show(top, control.Size().Height)
			return
		}
		top += object.Position().Y
	}
}

// childrenOf sees through containers and the kit's widgets, and no others.
func childrenOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch object := object.(type) {
	case composed:
		return object.parts()
	case *fyne.Container:
		return object.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{object.Content}
	}
	return nil
}

// find returns the visible objects of a type under root, in the order of Tab.
func find[T any](root fyne.CanvasObject) (found []T) {
	if root == nil || !root.Visible() {
		return nil
	}
	if match, ok := root.(T); ok {
		found = append(found, match)
	}
	for _, child := range childrenOf(root) {
		found = append(found, find[T](child)...)
	}
	return found
}

// pathUp returns target and its ancestors up to root, or nothing.
func pathUp(root, target fyne.CanvasObject) []fyne.CanvasObject {
	if root == target {
		return []fyne.CanvasObject{root}
	}
	for _, child := range childrenOf(root) {
		if path := pathUp(child, target); path != nil {
			return append(path, root)
		}
	}
	return nil
}
