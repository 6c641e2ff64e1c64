package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// List shows any number of rows of one height, and builds only those in sight.
// It is one stop for Tab. The arrows or a click select a row, and Enter or a
// second click opens it.
type List struct {
	control
	// OnSelected is called when the player selects another row.
	OnSelected func(index int)
	OnOpened   func(index int)
	// OnDelete, if set, is called for the Delete key.
	OnDelete func(index int)

	row             func(index int) fyne.CanvasObject
	rowHeight       float32
	count, selected int
	clicked         int
	well, bar       *Plate
	view            *container.Scroll
	grip            *grip
	sheet           *fyne.Container
	built           map[int]fyne.CanvasObject
}

// List returns an empty list. The height of a row is already zoomed.
func (k *Kit) List(rowHeight float32, row func(index int) fyne.CanvasObject) *List {
	l := &List{row: row, rowHeight: rowHeight, selected: -1, clicked: -1}
	l.well, l.bar = k.Plate(k.Theme.Background, k.Theme.Line), k.Plate(k.Theme.Raised, k.Theme.Accent).Rounded(k.Radius(), k.Px(2))
	l.sheet = container.New(rows{l})
	l.view = container.NewVScroll(l.sheet)
	l.grip = newGrip(l.view, func(at fyne.Position) { l.tapRow(at.Y) })
	l.view.OnScrolled = func(fyne.Position) { l.fill() }
	l.start(k, l, func() {})
	return l
}

// Reset says that the rows have changed, and selects one of them, or none for -1.
func (l *List) Reset(count, selected int) {
	l.count, l.selected, l.clicked, l.built = count, min(selected, count-1), -1, nil
	l.sheet.Resize(l.sheet.MinSize().Max(l.view.Size()))
	l.showSelected()
	l.view.Base.Refresh()
}

// Selected returns the index of the selected row, or -1.
func (l *List) Selected() int { return l.selected }

func (l *List) choose(index int) {
	if index = min(max(index, 0), l.count-1); index != l.selected {
		l.selected, l.clicked = index, -1
		l.showSelected()
		l.kit.noticed()
		l.OnSelected(index)
	}
}

func (l *List) showSelected() {
	height := l.view.Size().Height
	if height <= 0 {
		return
	}
	top := l.rowHeight * float32(max(l.selected, 0))
	offset := min(max(l.view.Offset.Y, top+l.rowHeight-height), top, max(l.rowHeight*float32(l.count)-height, 0))
	l.view.ScrollToOffset(fyne.NewPos(0, offset))
	l.fill()
}

// fill builds the rows that have come into sight, and drops the others.
func (l *List) fill() {
	width, first := l.view.Size().Width, int(l.view.Offset.Y/l.rowHeight)
	last := min(l.count-1, int((l.view.Offset.Y+l.view.Size().Height)/l.rowHeight))
	l.bar.Hidden = l.selected < 0
	Put(l.bar, 0, l.rowHeight*float32(l.selected), width, l.rowHeight-l.kit.Px(2))
	built, objects := map[int]fyne.CanvasObject{}, []fyne.CanvasObject{l.grip, l.bar}
	for i := first; i <= last; i++ {
		if built[i] = l.built[i]; built[i] == nil {
			built[i] = l.row(i)
		}
		Put(built[i], 0, l.rowHeight*float32(i), width, l.rowHeight)
		objects = append(objects, built[i])
	}
	l.built, l.sheet.Objects = built, objects
	repaint(l)
}

// rows gives Fyne's scroller the height of all rows. [List.fill] places them.
type rows struct{ *List }

func (r rows) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, r.rowHeight*float32(r.count))
}

func (r rows) Layout(_ []fyne.CanvasObject, size fyne.Size) { r.grip.Resize(size) }

// Tapped implements [fyne.Tappable].
func (l *List) Tapped(tap *fyne.PointEvent) {
	l.tapRow(tap.Position.Y - l.view.Position().Y + l.view.Offset.Y)
}

// tapRow takes a distance from the top of the first row.
func (l *List) tapRow(y float32) {
	l.takeFocus()
	switch index := int(y / l.rowHeight); {
	case index >= l.count:
	case index == l.clicked:
		l.OnOpened(index)
	default:
		l.choose(index)
		l.clicked = index
	}
}

// TypedKey implements [fyne.Focusable].
func (l *List) TypedKey(key *fyne.KeyEvent) {
	page := max(int(l.view.Size().Height/l.rowHeight), 1)
	steps := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page,
		fyne.KeyHome: -l.count, fyne.KeyEnd: l.count,
	}
	switch {
	case steps[key.Name] != 0:
		l.choose(l.selected + steps[key.Name])
	case l.activates(key) && l.selected >= 0:
		l.OnOpened(l.selected)
	case key.Name == fyne.KeyDelete && l.OnDelete != nil && l.selected >= 0:
		l.OnDelete(l.selected)
	default:
		l.kit.Key(key)
	}
}

// NaturalWidth implements [Flexible].
func (l *List) NaturalWidth() float32 { return 0 }

// HeightFor implements [Flexible].
func (l *List) HeightFor(float32) float32 { return l.rowHeight }

func (l *List) parts() []fyne.CanvasObject { return []fyne.CanvasObject{&l.ring, l.well, l.view} }

func (l *List) arrange(size fyne.Size) {
	l.placeRing(size)
	l.well.Resize(size)
	inset, before := l.kit.Px(4), l.view.Size()
	Put(l.view, inset, inset, size.Width-2*inset, size.Height-2*inset)
	if l.view.Size() != before {
		l.showSelected()
	}
}
