package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Scroll shows content that may be too tall, and keeps the focused control in
// view. Its content is as wide as it is: the room for focus rings and the
// scroll bar lies just outside it, so leave a margin of 12 at its sides.
type Scroll struct {
	part
	view    *container.Scroll
	grip    *grip
	content fyne.CanvasObject
	margin  fyne.Size
}

// Scroll returns a view of the content.
func (k *Kit) Scroll(content fyne.CanvasObject) *Scroll {
	s := &Scroll{content: content, margin: fyne.NewSize(k.Px(12), k.Px(5))}
	sheet := container.New(scrolled{s})
	s.view = container.NewVScroll(sheet)
	s.grip = newGrip(s.view, func(at fyne.Position) { tapUnder(sheet, at) })
	sheet.Objects = []fyne.CanvasObject{s.grip, content}
	s.extend(s)
	return s
}

// scrolled tells Fyne's scroller how tall the content is at the view's width.
type scrolled struct{ *Scroll }

// MinSize is asked before each frame is drawn, which is the moment to find what is out of sight.
func (s scrolled) MinSize([]fyne.CanvasObject) fyne.Size {
	if s.Size().Width <= 0 {
		return fyne.Size{}
	}
	markUnseen(s.content, -s.Offset(), s.Size().Height)
	return fyne.NewSize(0, s.HeightFor(s.Size().Width))
}

// markUnseen spares Fyne the texts that lie outside a view, which it would paint all the same.
func markUnseen(object fyne.CanvasObject, top, viewHeight float32) {
	top += object.Position().Y
	if text, ok := object.(*Text); ok {
		text.unseen = top > viewHeight || top+text.Size().Height < 0
		return
	}
	for _, child := range childrenOf(object) {
		markUnseen(child, top, viewHeight)
	}
}

func (s scrolled) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	s.grip.Resize(size)
	if size.Width > 2*s.margin.Width {
		Put(s.content, s.margin.Width, s.margin.Height, size.Width-2*s.margin.Width, size.Height-2*s.margin.Height)
	}
}

// NaturalWidth implements [Flexible].
func (s *Scroll) NaturalWidth() float32 { return Width(s.content) }

// HeightFor is the height at which nothing has to scroll.
func (s *Scroll) HeightFor(width float32) float32 {
	return Height(s.content, width) + 2*s.margin.Height
}

// MinSize is nothing, since the view can be of any size.
func (s *Scroll) MinSize() fyne.Size { return fyne.Size{} }

// Offset returns how far the content has been scrolled.
func (s *Scroll) Offset() float32 { return s.view.Offset.Y }

// ScrollTo scrolls to an offset, or as near as the content allows.
func (s *Scroll) ScrollTo(offset float32) {
	offset = max(min(offset, s.HeightFor(s.Size().Width)-s.Size().Height), 0)
	if offset != s.Offset() {
		s.view.ScrollToOffset(fyne.NewPos(0, round(offset)))
	}
}

// show scrolls as little as brings a stretch of the view, as it now stands, into sight.
func (s *Scroll) show(top, height float32) {
	room := max(0, min(6*s.margin.Height, (s.Size().Height-height)/2))
	if below := top + height + room - s.Size().Height; top < room {
		s.ScrollTo(s.Offset() + top - room)
	} else if below > 0 {
		s.ScrollTo(s.Offset() + min(below, top-room))
	}
}

func (s *Scroll) parts() []fyne.CanvasObject { return []fyne.CanvasObject{s.view} }

func (s *Scroll) arrange(size fyne.Size) {
	Put(s.view, -s.margin.Width, 0, size.Width+2*s.margin.Width, size.Height)
}
