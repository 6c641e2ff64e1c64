package kit

import (
	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/widget/scene"
)

// Option is one segment of a [Choice].
type Option struct {
	Label    string
	Disabled bool
}

// Options returns enabled options with these labels.
func Options(labels ...string) []Option {
	options := make([]Option, len(labels))
	for i, label := range labels {
		options[i].Label = label
	}
	return options
}

// Choice is a strip of segments of which one is chosen. It is one stop for
// Tab, and the left and right arrows change it. Too narrow, it takes more rows.
type Choice struct {
	control
	options  []Option
	chosen   int
	onChange func(index int)
	well     *Plate
	thumb    *Plate
	labels   []*Text
}

// Choice returns a choice. A chosen index of -1 chooses none.
func (k *Kit) Choice(options []Option, chosen int, changed func(index int)) *Choice {
	c := &Choice{
		options: options, chosen: chosen, onChange: changed,
		well: k.Plate(black, black), thumb: k.Plate(black, black).Rounded(k.Radius()-k.Px(2), k.Px(1)),
	}
	for _, option := range options {
		c.labels = append(c.labels, k.TextOfSize(option.Label, 13).Bold().Centre().Lines(1))
	}
	c.start(k, c, c.paint)
	return c
}

// Pick returns a [Choice] among values, each shown by its label.
func Pick[T comparable](k *Kit, values []T, chosen T, label func(T) string, changed func(T)) *Choice {
	options, index := make([]Option, len(values)), -1
	for i, value := range values {
		options[i].Label = label(value)
		if value == chosen {
			index = i
		}
	}
	return k.Choice(options, index, func(i int) { changed(values[i]) })
}

// Chosen returns the index of the chosen option.
func (c *Choice) Chosen() int { return c.chosen }

func (c *Choice) paint() {
	look := c.kit.Theme
	thumb := look.Accent
	if c.disabled {
		thumb = look.Muted
	}
	c.well.SetColours(look.Background, c.edge())
	c.thumb.SetColours(thumb, thumb)
	c.thumb.Hidden = c.chosen < 0
	for i, label := range c.labels {
		switch {
		case i == c.chosen:
			label.Colour(look.OnAccent)
		case c.disabled || c.options[i].Disabled:
			label.Colour(scene.Mix(look.Muted, look.Background, 0.5))
		default:
			label.Colour(look.Text)
		}
	}
}

func (c *Choice) choose(index int) {
	if index == c.chosen || c.disabled || c.options[index].Disabled {
		return
	}
	c.chosen = index
	c.update()
	c.Refresh()
	c.onChange(index)
}

// step chooses the next enabled option in a direction, going round if asked.
func (c *Choice) step(direction int, around bool) {
	for i, tried := c.chosen+direction, 0; tried < len(c.options); i, tried = i+direction, tried+1 {
		if around {
			i %= len(c.options)
		}
		if i >= 0 && i < len(c.options) && !c.options[i].Disabled {
			c.choose(i)
			return
		}
	}
}

// Tapped implements [fyne.Tappable].
func (c *Choice) Tapped(tap *fyne.PointEvent) {
	if c.disabled {
		return
	}
	c.takeFocus()
	margin := c.margin()
	for i, cell := range c.cells(c.Size().Width) {
		if tap.Position.X <= cell.x+cell.width+margin && tap.Position.Y <= cell.y+c.cellHeight()+margin {
			c.choose(i)
			return
		}
	}
}

// TypedKey implements [fyne.Focusable].
func (c *Choice) TypedKey(key *fyne.KeyEvent) {
	switch {
	case c.activates(key):
		c.step(1, true)
	case key.Name == fyne.KeyLeft:
		c.step(-1, false)
	case key.Name == fyne.KeyRight:
		c.step(1, false)
	default:
		c.kit.Key(key)
	}
}

type cell struct{ x, y, width float32 }

func (c *Choice) margin() float32 { return c.kit.Px(3) }

func (c *Choice) cellHeight() float32 { return c.kit.Em(18) + c.kit.Px(8) }

func (c *Choice) labelsWidth() (width float32) {
	for _, label := range c.labels {
		width += label.NaturalWidth()
	}
	return width
}

func (c *Choice) cells(width float32) []cell {
	count, margin := len(c.labels), c.margin()
	cells, inner := make([]cell, count), width-2*margin
	if spare := (inner - c.labelsWidth()) / float32(count); spare >= c.kit.Px(10) {
		x := margin
		for i, label := range c.labels {
			cells[i] = cell{x, margin, label.NaturalWidth() + spare}
			x += cells[i].width
		}
		return cells
	}
	var longest float32
	for _, label := range c.labels {
		longest = max(longest, label.NaturalWidth()+c.kit.Px(10))
	}
	columns := evenColumns(count, int(inner/longest))
	for i := range cells {
		each := inner / float32(columns)
		cells[i] = cell{margin + each*float32(i%columns), margin + c.cellHeight()*float32(i/columns), each}
	}
	return cells
}

// NaturalWidth implements [Flexible].
func (c *Choice) NaturalWidth() float32 {
	return c.labelsWidth() + c.kit.Px(24)*float32(len(c.labels)) + 2*c.margin()
}

// HeightFor implements [Flexible].
func (c *Choice) HeightFor(width float32) float32 {
	cells := c.cells(width)
	return cells[len(cells)-1].y + c.cellHeight() + c.margin()
}

func (c *Choice) parts() []fyne.CanvasObject {
	parts := []fyne.CanvasObject{&c.ring, c.well, c.thumb}
	for _, label := range c.labels {
		parts = append(parts, label)
	}
	return parts
}

func (c *Choice) arrange(size fyne.Size) {
	c.placeRing(size)
	c.well.Resize(size)
	for i, cell := range c.cells(size.Width) {
		line := c.labels[i].lineHeight()
		Put(c.labels[i], cell.x, cell.y+(c.cellHeight()-line)/2, cell.width, line)
		if i == c.chosen {
			Put(c.thumb, cell.x, cell.y, round(cell.width), c.cellHeight())
		}
	}
}

// Field sets a label and a hint, which may be empty, beside a control, or above
// it where there is too little room.
func (k *Kit) Field(label, hint string, control fyne.CanvasObject) *Box {
	return k.Beside(k.Column(0, k.Text(label).Bold(), k.hint(hint)), control)
}

// Beside sets text to the left of a control, or above it where there is too little room.
func (k *Kit) Beside(text, control fyne.CanvasObject) *Box {
	return newBox(beside{row{gap: k.Px(14)}, column{k.Px(5)}, k.Em(190)}, Layers(text), control)
}

type beside struct {
	wide   row
	narrow column
	// room is the least width that text may be wrapped to.
	room float32
}

func (b beside) pick(children []fyne.CanvasObject, width float32) arrangement {
	text := children[0].(*Box)
	text.weight = 0
	if Width(children[1])+b.wide.gap+min(b.room, Width(text)) > width {
		return b.narrow
	}
	text.weight = 1
	return b.wide
}

func (b beside) width(children []fyne.CanvasObject) float32 { return b.wide.width(children) }

func (b beside) height(children []fyne.CanvasObject, width float32) float32 {
	return b.pick(children, width).height(children, width)
}

func (b beside) place(children []fyne.CanvasObject, size fyne.Size) {
	b.pick(children, size.Width).place(children, size)
}
