package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"parcheesi/ui/internal/widget/scene"
)

// Tile is a card with any content that acts as a button, and may be the chosen one of several.
type Tile struct {
	control
	name     string
	chosen   bool
	onTapped func()
	plate    *Plate
	content  fyne.CanvasObject
}

// Tile returns a tile. The name says what it stands for.
func (k *Kit) Tile(name string, chosen bool, content fyne.CanvasObject, tapped func()) *Tile {
	t := &Tile{name: name, chosen: chosen, onTapped: tapped, plate: k.Plate(black, black), content: content}
	if chosen {
		t.plate.Rounded(k.Radius(), k.Px(3))
	}
	t.start(k, t, t.paint)
	return t
}

// Name returns what the tile stands for.
func (t *Tile) Name() string { return t.name }

// Chosen reports whether the tile is the chosen one.
func (t *Tile) Chosen() bool { return t.chosen }

func (t *Tile) paint() {
	look := t.kit.Theme
	fill, edge := look.Panel, look.Line
	if t.chosen || t.hovered && !t.disabled {
		fill, edge = look.Raised, look.Accent
	}
	t.plate.SetColours(fill, edge)
}

// Tapped implements [fyne.Tappable].
func (t *Tile) Tapped(*fyne.PointEvent) {
	if !t.disabled {
		t.takeFocus()
		t.onTapped()
	}
}

// TypedKey implements [fyne.Focusable].
func (t *Tile) TypedKey(key *fyne.KeyEvent) {
	if t.activates(key) {
		t.onTapped()
	} else {
		t.kit.Key(key)
	}
}

// NaturalWidth implements [Flexible].
func (t *Tile) NaturalWidth() float32 { return Width(t.content) }

// HeightFor implements [Flexible].
func (t *Tile) HeightFor(width float32) float32 { return Height(t.content, width) }

func (t *Tile) parts() []fyne.CanvasObject {
	return []fyne.CanvasObject{&t.ring, t.plate, t.content}
}

func (t *Tile) arrange(size fyne.Size) {
	t.placeRing(size)
	t.plate.Resize(size)
	t.content.Resize(size)
}

// Toggle is a switch with its label, all of which can be clicked.
type Toggle struct {
	control
	on       bool
	onChange func(on bool)
	label    *Text
	text     *Box
	track    canvas.Rectangle
	knob     canvas.Circle
}

// Toggle returns a switch. The hint, which may be empty, stands under the label.
func (k *Kit) Toggle(label, hint string, on bool, changed func(on bool)) *Toggle {
	t := &Toggle{on: on, onChange: changed, label: k.Text(label).Bold()}
	t.text = k.Column(0, t.label, k.hint(hint))
	t.start(k, t, t.paint)
	return t
}

func (k *Kit) hint(text string) fyne.CanvasObject {
	if text == "" {
		return nil
	}
	return k.Note(text)
}

// Name returns the label.
func (t *Toggle) Name() string { return t.label.text }

// On reports whether the switch is on.
func (t *Toggle) On() bool { return t.on }

func (t *Toggle) paint() {
	look := t.kit.Theme
	fill, edge, knob, ink := look.Background, look.Muted, look.Muted, look.Text
	if t.on {
		fill, edge, knob = look.Accent, look.Accent, look.OnAccent
	}
	if t.disabled {
		fill, edge, knob = scene.Mix(fill, look.Panel, 0.6), scene.Mix(edge, look.Panel, 0.6), scene.Mix(knob, look.Panel, 0.6)
		ink = look.Muted
	} else if t.hovered {
		edge = look.Accent
	}
	t.label.Colour(ink)
	t.track.FillColor, t.track.StrokeColor, t.track.StrokeWidth = fill, edge, t.kit.Px(1)
	t.track.CornerRadius, t.knob.FillColor = t.trackSize().Height/2, knob
}

func (t *Toggle) flip() {
	t.on = !t.on
	t.update()
	t.Refresh()
	t.onChange(t.on)
}

// Tapped implements [fyne.Tappable].
func (t *Toggle) Tapped(*fyne.PointEvent) {
	if !t.disabled {
		t.takeFocus()
		t.flip()
	}
}

// TypedKey implements [fyne.Focusable].
func (t *Toggle) TypedKey(key *fyne.KeyEvent) {
	if t.activates(key) {
		t.flip()
	} else {
		t.kit.Key(key)
	}
}

func (t *Toggle) trackSize() fyne.Size { return fyne.NewSize(t.kit.Px(44), t.kit.Px(24)) }

func (t *Toggle) trackRoom() float32 { return t.trackSize().Width + t.kit.Px(12) }

// NaturalWidth implements [Flexible].
func (t *Toggle) NaturalWidth() float32 { return t.text.NaturalWidth() + t.trackRoom() }

// HeightFor implements [Flexible].
func (t *Toggle) HeightFor(width float32) float32 {
	return max(t.text.HeightFor(width-t.trackRoom()), t.trackSize().Height)
}

func (t *Toggle) parts() []fyne.CanvasObject {
	return []fyne.CanvasObject{&t.ring, t.text, &t.track, &t.knob}
}

func (t *Toggle) arrange(size fyne.Size) {
	t.placeRing(size)
	track, inset := t.trackSize(), t.kit.Px(4)
	width := size.Width - t.trackRoom()
	top := max(round((track.Height-t.label.lineHeight())/2), 0)
	height := t.text.HeightFor(width)
	Put(t.text, t.trackRoom(), min(top, size.Height-height), width, height)
	Put(&t.track, 0, 0, track.Width, track.Height)
	x := inset
	if t.on {
		x += track.Width - track.Height
	}
	Put(&t.knob, x, inset, track.Height-2*inset, track.Height-2*inset)
}
