package board

import (
	"image"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

// yards draws who sits at each nest.
type yards struct {
	*view
	tray *tray
}

// draw lights the nest whose turn it is, and writes the names.
func (y *yards) draw(p *scene.Painter) {
	theme := &y.style.Theme
	for seat := range y.shown.Seats().All() {
		yard := y.layout.Yard(seat)
		if y.marks.Turn.Has(seat) {
			ring := y.disc(yard.Nest.Centre, 1.04*yard.Nest.Size).Within(y.field())
			p.Ring(y.sprite(p, "turn ring", 0, ring.W, func(px int) *image.RGBA { return art.TurnRing(px, *theme) }), ring)
		}
		y.drawFace(p, seat)
		y.drawName(p, seat)
	}
}

// drawName writes a name on a plate, unless the dice need its place. In a game of teams the
// plate is set in the team's colour, beside the partner's emblem.
func (y *yards) drawName(p *scene.Painter, seat engine.Seat) {
	theme, name := &y.style.Theme, y.marks.Names[seat]
	room, colours := y.box(y.layout.Yard(seat).Name), theme.Seat(seat)
	if name == "" || y.tray.shows(seat) && y.tray.diceBox().Inset(2).Overlaps(room) {
		return
	}
	plate := scene.Shape{Fill: theme.Raised, Stroke: colours.Dark, Width: y.length(0.002), Radius: scene.Round}
	font := centred(y.textSize(p, 0.021), colours.Text)
	if y.marks.Turn.Has(seat) {
		plate.Fill, plate.Stroke, plate.Width, font.Ink = colours.Main, theme.Board.Rim, y.length(0.004), colours.OnMain
	}
	rules := y.shown.Rules()
	height, partners := font.Size*1.6, rules.Side(seat)&^engine.SeatsOf(seat)
	plus := 0.7 * height
	if font.Width(name)+2*height+plus > room.W {
		plus = 0
	}
	beside := (height + plus) * float32(partners.Len())
	box := scene.Around(room.Middle(), min(font.Width(name)+0.8*height+beside, max(room.W, 2.9*height+beside)), height).Within(y.field().Inset(3))
	box = y.besideFace(seat, box)
	for partner := range partners.All() {
		team, ink := y.teamColours(seat)
		p.Shape(box.Inset(-3), scene.Shape{Fill: team, Stroke: ink, Width: 1, Radius: scene.Round})
		p.Picture(y.emblem(p, partner, height), box.CutRight(height, 0), 1)
		p.Text("+", box.CutRight(plus, 0), centred(font.Size, ink))
	}
	p.Shape(box, plate)
	p.Text(name, box.Inset(height/6), font)
}

func (y *yards) drawFace(p *scene.Painter, seat engine.Seat) {
	box, seated := y.faceBox(seat)
	if !seated {
		return
	}
	theme := &y.style.Theme
	p.Shape(box.Inset(0.04*box.W), scene.Shape{Fill: theme.Seat(seat).Dark, Stroke: theme.Seat(seat).Light, Width: y.length(0.003), Radius: scene.Round})
	y.drawPortrait(p, seat, box)
}

// besideFace moves a name's plate sideways, if it would cover the seat's animal.
func (y *yards) besideFace(seat engine.Seat, plate scene.Box) scene.Box {
	face, seated := y.faceBox(seat)
	switch face = face.Inset(0.05 * face.W); {
	case !seated || !plate.Overlaps(face):
	case face.Middle().X < plate.Middle().X:
		plate.X = face.X + face.W
	default:
		plate.X = face.X - plate.W
	}
	return plate.Within(y.field())
}
