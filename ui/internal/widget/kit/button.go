package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"parcheesi/ui/internal/widget/scene"
)

type buttonKind uint8

const (
	secondary buttonKind = iota
	primary
	flat
)

// Button acts on a click, Space or Enter.
type Button struct {
	control
	OnTapped func()

	kind      buttonKind
	name      string
	noFocus   bool
	height    float32
	lip, face *Plate
	label     *Text
	symbol    fyne.Resource
	icon      *canvas.Image
	iconInk   fyne.ThemeColorName
}

func (k *Kit) newButton(kind buttonKind, label string, tapped func()) *Button {
	b := &Button{
		OnTapped: tapped, kind: kind, name: label, height: k.ControlHeight(),
		lip: k.Plate(black, black), face: k.Plate(black, black), label: k.Text(label).Bold().Lines(1),
	}
	b.start(k, b, b.paint)
	return b
}

// Button returns an ordinary button.
func (k *Kit) Button(label string, tapped func()) *Button {
	return k.newButton(secondary, label, tapped)
}

// Primary returns the button for what a player most likely wants next.
func (k *Kit) Primary(label string, tapped func()) *Button {
	return k.newButton(primary, label, tapped)
}

// IconButton returns a square, flat button that shows only an icon. The name says what it does.
func (k *Kit) IconButton(icon fyne.Resource, name string, tapped func()) *Button {
	b := k.newButton(flat, "", tapped).WithIcon(icon)
	b.name = name
	return b
}

// WithIcon sets the icon before the label.
func (b *Button) WithIcon(icon fyne.Resource) *Button {
	if b.icon == nil {
		b.icon = b.kit.Icon(icon, theme.ColorNameForeground)
	}
	b.symbol, b.iconInk = icon, ""
	b.paint()
	b.Refresh()
	return b
}

// Large makes the button and its label larger.
func (b *Button) Large() *Button {
	b.height = b.kit.Em(22) + b.kit.Px(24)
	b.label = b.kit.TextOfSize(b.label.text, 17).Bold().Lines(1)
	b.paint()
	return b
}

// Raised gives an icon button the face of an ordinary one.
func (b *Button) Raised() *Button {
	b.kind = secondary
	b.paint()
	return b
}

// NoFocus makes a click leave the focus where it is. Tab still reaches the button.
func (b *Button) NoFocus() *Button {
	b.noFocus = true
	return b
}

// SetText replaces the label.
func (b *Button) SetText(label string) {
	b.name = label
	b.label.SetText(label)
	b.Refresh()
}

// Name returns the label, or what an icon button does.
func (b *Button) Name() string { return b.name }

// Tapped implements [fyne.Tappable].
func (b *Button) Tapped(*fyne.PointEvent) {
	if b.disabled {
		return
	}
	if !b.noFocus {
		b.takeFocus()
	}
	b.act()
}

// TypedKey implements [fyne.Focusable].
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if b.activates(key) {
		b.act()
	} else {
		b.kit.Key(key)
	}
}

func (b *Button) act() {
	if b.OnTapped != nil {
		b.OnTapped()
	}
}

func (b *Button) paint() {
	t := b.kit.Theme
	fill, edge, ink, iconInk := t.Raised, t.Line, t.Text, theme.ColorNameForeground
	lip := t.Line
	if t.Dark {
		lip = scene.Mix(t.Background, black, 0.6)
	}
	switch {
	case b.disabled:
		fill, edge, ink, iconInk = t.Panel, scene.Mix(t.Line, t.Panel, 0.5), scene.Mix(t.Muted, t.Panel, 0.3), theme.ColorNameDisabled
	case b.kind == primary:
		fill, edge, ink, iconInk = t.Accent, t.Accent, t.OnAccent, theme.ColorNameForegroundOnPrimary
		lip = scene.Mix(t.Accent, black, 0.42)
	}
	if b.hovered && !b.disabled {
		fill, edge = scene.Mix(fill, ink, 0.09), t.Accent
	}
	b.lip.Hidden = b.kind == flat || b.disabled
	b.face.Hidden = b.kind == flat && (!b.hovered || b.disabled)
	b.lip.SetColours(lip, lip)
	b.face.SetColours(fill, edge)
	b.label.Colour(ink)
	if b.icon != nil {
		b.icon.Translucency = 0
		if b.disabled {
			b.icon.Translucency = 0.45
		}
		if iconInk != b.iconInk {
			b.iconInk, b.icon.Resource = iconInk, theme.NewColoredResource(b.symbol, iconInk)
			b.icon.Refresh()
		}
	}
}

// iconRoom is the width of the icon and the gap after it.
func (b *Button) iconRoom() float32 {
	switch {
	case b.icon == nil:
		return 0
	case b.label.text == "":
		return b.kit.Em(20)
	}
	return b.kit.Em(20) + b.kit.Px(6)
}

// NaturalWidth implements [Flexible].
func (b *Button) NaturalWidth() float32 {
	if b.label.text == "" {
		return b.height
	}
	return b.iconRoom() + b.label.NaturalWidth() + 2*round(b.height*0.42)
}

// HeightFor implements [Flexible].
func (b *Button) HeightFor(float32) float32 { return b.height }

// MinSize is the natural size, so that a button also fits Fyne's own layouts.
func (b *Button) MinSize() fyne.Size { return fyne.NewSize(b.NaturalWidth(), b.height) }

func (b *Button) parts() []fyne.CanvasObject {
	if b.icon == nil {
		return []fyne.CanvasObject{&b.ring, b.lip, b.face, b.label}
	}
	return []fyne.CanvasObject{&b.ring, b.lip, b.face, b.icon, b.label}
}

func (b *Button) arrange(size fyne.Size) {
	b.placeRing(size)
	depth := b.kit.Px(2)
	if b.kind == flat {
		depth = 0
	}
	face := size.Height - depth
	Put(b.lip, 0, depth, size.Width, face)
	Put(b.face, 0, 0, size.Width, face)
	width := max(min(b.label.NaturalWidth(), size.Width-b.iconRoom()-b.kit.Px(12)), 0)
	x, line := (size.Width-width-b.iconRoom())/2, b.label.lineHeight()
	if b.icon != nil {
		side := b.kit.Em(20)
		Put(b.icon, x, (face-side)/2, side, side)
	}
	Put(b.label, x+b.iconRoom(), (face-line)/2, width, line)
}
