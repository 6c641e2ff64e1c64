package scene

import "fyne.io/fyne/v2"

// Box is an upright rectangle in Fyne's units.
type Box struct{ X, Y, W, H float32 }

// Around returns the box of a size with its middle at a point.
func Around(middle fyne.Position, w, h float32) Box { return Box{middle.X - w/2, middle.Y - h/2, w, h} }

// Pos returns the top left corner.
func (b Box) Pos() fyne.Position { return fyne.NewPos(b.X, b.Y) }

// Size returns the width and height.
func (b Box) Size() fyne.Size { return fyne.NewSize(b.W, b.H) }

// Middle returns the centre.
func (b Box) Middle() fyne.Position { return fyne.NewPos(b.X+b.W/2, b.Y+b.H/2) }

// Right returns the right edge.
func (b Box) Right() float32 { return b.X + b.W }

// Bottom returns the bottom edge.
func (b Box) Bottom() float32 { return b.Y + b.H }

// Inset returns the box with each edge moved inward, or outward if by is negative.
func (b Box) Inset(by float32) Box { return Box{b.X + by, b.Y + by, b.W - 2*by, b.H - 2*by} }

// Shift returns the box moved.
func (b Box) Shift(dx, dy float32) Box { return Box{b.X + dx, b.Y + dy, b.W, b.H} }

// Contains reports whether the point is in the box.
func (b Box) Contains(p fyne.Position) bool {
	return p.X >= b.X && p.X < b.Right() && p.Y >= b.Y && p.Y < b.Bottom()
}

// Overlaps reports whether the boxes have any point in common.
func (b Box) Overlaps(o Box) bool {
	return b.X < o.Right() && o.X < b.Right() && b.Y < o.Bottom() && o.Y < b.Bottom()
}

// Union returns the smallest box that holds both.
func (b Box) Union(o Box) Box {
	x, y := min(b.X, o.X), min(b.Y, o.Y)
	return Box{x, y, max(b.Right(), o.Right()) - x, max(b.Bottom(), o.Bottom()) - y}
}

// Within returns the box moved as little as it takes to lie inside another.
func (b Box) Within(o Box) Box {
	b.X = max(o.X, min(b.X, o.Right()-b.W))
	b.Y = max(o.Y, min(b.Y, o.Bottom()-b.H))
	return b
}

// CutTop takes a strip off the top, and a gap after it.
func (b *Box) CutTop(height, gap float32) Box {
	strip := Box{b.X, b.Y, b.W, height}
	b.Y, b.H = b.Y+height+gap, b.H-height-gap
	return strip
}

// CutBottom takes a strip off the bottom, and a gap before it.
func (b *Box) CutBottom(height, gap float32) Box {
	strip := Box{b.X, b.Bottom() - height, b.W, height}
	b.H -= height + gap
	return strip
}

// CutLeft takes a strip off the left, and a gap after it.
func (b *Box) CutLeft(width, gap float32) Box {
	strip := Box{b.X, b.Y, width, b.H}
	b.X, b.W = b.X+width+gap, b.W-width-gap
	return strip
}

// CutRight takes a strip off the right, and a gap before it.
func (b *Box) CutRight(width, gap float32) Box {
	strip := Box{b.Right() - width, b.Y, width, b.H}
	b.W -= width + gap
	return strip
}

// Place gives an object the box.
func (b Box) Place(object fyne.CanvasObject) {
	object.Move(b.Pos())
	object.Resize(b.Size())
}
