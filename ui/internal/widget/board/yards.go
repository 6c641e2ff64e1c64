package board

import (
	"image"
	"strings"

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
	anchor := room.Middle()
	if face, seated := y.faceBox(seat); seated && y.shown.Board().Seats().Len() == engine.MaxSeats {
		anchor.X = face.Middle().X // the room of a name is long there, and far from its nest
	}
	room = y.besideFace(seat, room)
	plus := 0.7 * height
	if font.Width(name)+2*height+plus > room.W {
		plus = 0
	}
	beside, margin := (height+plus)*float32(partners.Len()), 0.6*height
	font, lines := fitName(name, font, room.W-beside-margin)
	width := font.Width(lines[0])
	if len(lines) > 1 {
		width = max(width, font.Width(lines[1]))
	}
	box := scene.Around(anchor, width+margin+beside, max(height, 1.25*font.Size*float32(len(lines))))
	box.X = box.Within(room).X
	box = box.Within(y.field().Inset(3))
	for partner := range partners.All() {
		team, ink := y.teamColours(seat)
		p.Shape(box.Inset(-3), scene.Shape{Fill: team, Stroke: ink, Width: 1, Radius: scene.Round})
		p.Picture(y.emblem(p, partner, height), scene.Around(box.CutRight(height, 0).Middle(), height, height), 1)
		p.Text("+", box.CutRight(plus, 0), centred(font.Size, ink))
	}
	p.Shape(box, plate)
	box = scene.Around(box.Middle(), box.W, 1.1*font.Size*float32(len(lines)))
	for _, line := range lines {
		p.Text(line, box.CutTop(1.1*font.Size, 0), font)
	}
}

// fitName makes a whole name fit a width: in smaller letters, and where they would get too small on two lines.
func fitName(name string, font scene.Font, width float32) (scene.Font, []string) {
	best, lines := font.Fitted(name, width), []string{name}
	if best.Size >= 0.8*font.Size {
		return best, lines
	}
	font.Size = float32(int(0.85 * font.Size))
	for i, letter := range name {
		if letter != ' ' && letter != '-' {
			continue
		}
		upper, lower := strings.TrimSpace(name[:i+1]), name[i+1:]
		if broken := font.Fitted(upper, width).Fitted(lower, width); broken.Size > best.Size {
			best, lines = broken, []string{upper, lower}
		}
	}
	return best, lines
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

// besideFace returns what the seat's face leaves of the room for its name.
func (y *yards) besideFace(seat engine.Seat, room scene.Box) scene.Box {
	face, seated := y.faceBox(seat)
	face = face.Inset(0.05 * face.W)
	switch {
	case !seated || !room.Overlaps(face):
	case face.Middle().X < room.Middle().X:
		room.CutLeft(face.Right()-room.X, 0)
	default:
		room.CutRight(room.Right()-face.X, 0)
	}
	return room
}
