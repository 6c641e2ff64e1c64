package kit

import "fyne.io/fyne/v2"

func weightOf(object fyne.CanvasObject) float32 {
	if box, ok := object.(*Box); ok {
		return box.weight
	}
	return 0
}

func gaps(gap float32, count int) float32 { return gap * float32(max(count-1, 0)) }

func widest(children []fyne.CanvasObject) (width float32) {
	for _, child := range children {
		width = max(width, Width(child))
	}
	return width
}

func tallest(children []fyne.CanvasObject, width float32) (height float32) {
	for _, child := range children {
		height = max(height, Height(child, width))
	}
	return height
}

type column struct{ gap float32 }

func (column) width(children []fyne.CanvasObject) float32 { return widest(children) }

func (c column) height(children []fyne.CanvasObject, width float32) float32 {
	height := gaps(c.gap, len(children))
	for _, child := range children {
		height += Height(child, width)
	}
	return height
}

func (c column) place(children []fyne.CanvasObject, size fyne.Size) {
	heights := make([]float32, len(children))
	spare, weights := size.Height-gaps(c.gap, len(children)), float32(0)
	for i, child := range children {
		weights += weightOf(child)
		if weightOf(child) == 0 {
			heights[i] = Height(child, size.Width)
			spare -= heights[i]
		}
	}
	var y float32
	for i, child := range children {
		if weight := weightOf(child); weight > 0 {
			heights[i] = round(max(spare, 0) * weight / weights)
		}
		Put(child, 0, y, size.Width, heights[i])
		y += heights[i] + c.gap
	}
}

type row struct {
	gap     float32
	stretch bool
}

func (r row) width(children []fyne.CanvasObject) float32 {
	width := gaps(r.gap, len(children))
	for _, child := range children {
		width += Width(child)
	}
	return width
}

func (r row) widths(children []fyne.CanvasObject, width float32) []float32 {
	widths := make([]float32, len(children))
	spare, weights := width-gaps(r.gap, len(children)), float32(0)
	for i, child := range children {
		weights += weightOf(child)
		if weightOf(child) == 0 {
			widths[i] = Width(child)
			spare -= widths[i]
		}
	}
	if spare < 0 {
		shave(widths, -spare)
		return widths
	}
	for i, child := range children {
		if weight := weightOf(child); weight > 0 {
			widths[i] = round(spare * weight / weights)
		}
	}
	return widths
}

// shave takes the excess off the widest, levelling them from the top.
func shave(widths []float32, excess float32) {
	for excess > 0.01 {
		var top, next, count float32
		for _, width := range widths {
			top = max(top, width)
		}
		for _, width := range widths {
			if width == top {
				count++
			} else {
				next = max(next, width)
			}
		}
		level := max(next, top-excess/count)
		if level >= top {
			return
		}
		for i := range widths {
			widths[i] = min(widths[i], level)
		}
		excess -= (top - level) * count
	}
}

func (r row) height(children []fyne.CanvasObject, width float32) (height float32) {
	for i, width := range r.widths(children, width) {
		height = max(height, Height(children[i], width))
	}
	return height
}

func (r row) place(children []fyne.CanvasObject, size fyne.Size) {
	var x float32
	for i, width := range r.widths(children, size.Width) {
		height := size.Height
		if !r.stretch {
			height = min(height, Height(children[i], width))
		}
		Put(children[i], x, (size.Height-height)/2, width, height)
		x += width + r.gap
	}
}

type grid struct{ gap, cell float32 }

func (g grid) width(children []fyne.CanvasObject) float32 {
	return g.cell*float32(len(children)) + gaps(g.gap, len(children))
}

// evenColumns returns the fewest columns that need no more rows than fit would.
func evenColumns(count, fit int) int {
	fit = max(fit, 1)
	rows := max((count+fit-1)/fit, 1)
	return max((count+rows-1)/rows, 1)
}

func (g grid) cells(count int, width float32) (columns int, cell float32) {
	columns = evenColumns(count, int((width+g.gap)/(g.cell+g.gap)))
	return columns, float32(int((width - gaps(g.gap, columns)) / float32(columns)))
}

func (g grid) height(children []fyne.CanvasObject, width float32) (height float32) {
	columns, cell := g.cells(len(children), width)
	for i := 0; i < len(children); i += columns {
		height += tallest(children[i:min(i+columns, len(children))], cell) + g.gap
	}
	return max(height-g.gap, 0)
}

func (g grid) place(children []fyne.CanvasObject, size fyne.Size) {
	columns, cell := g.cells(len(children), size.Width)
	step := (size.Width + g.gap) / float32(columns)
	var y float32
	for i := 0; i < len(children); i += columns {
		line := children[i:min(i+columns, len(children))]
		height := tallest(line, cell)
		for j, child := range line {
			Put(child, float32(j)*step, y, cell, height)
		}
		y += height + g.gap
	}
}

type layers struct{ x, y float32 }

func (l layers) width(children []fyne.CanvasObject) float32 { return widest(children) + 2*l.x }

func (l layers) height(children []fyne.CanvasObject, width float32) float32 {
	return tallest(children, width-2*l.x) + 2*l.y
}

func (l layers) place(children []fyne.CanvasObject, size fyne.Size) {
	for _, child := range children {
		Put(child, l.x, l.y, size.Width-2*l.x, size.Height-2*l.y)
	}
}

type sized struct {
	layers
	size fyne.Size
}

func (s sized) width(children []fyne.CanvasObject) float32 {
	if s.size.Width > 0 {
		return s.size.Width
	}
	return widest(children)
}

func (s sized) height(children []fyne.CanvasObject, width float32) float32 {
	if s.size.Height > 0 {
		return s.size.Height
	}
	return tallest(children, width)
}

type centred struct{ most fyne.Size }

func (c centred) width(children []fyne.CanvasObject) float32 {
	return min(widest(children), c.most.Width)
}

func (c centred) height(children []fyne.CanvasObject, width float32) float32 {
	return tallest(children, min(width, c.most.Width))
}

func (c centred) place(children []fyne.CanvasObject, size fyne.Size) {
	inner := c.most
	if inner.Height == 0 {
		inner.Height = c.height(children, size.Width)
	}
	inner = inner.Min(size)
	for _, child := range children {
		Put(child, (size.Width-inner.Width)/2, (size.Height-inner.Height)/2, inner.Width, inner.Height)
	}
}
