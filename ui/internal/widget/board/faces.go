package board

import (
	"image"

	"parcheesi/engine"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

// SetFaces seats the animals in their yards. They stand in for their pawns in a [Moment] too.
func (b *Board) SetFaces(faces cast.Faces) {
	if faces != b.faces {
		b.faces = faces
		b.layer.Redraw()
	}
}

// Faces returns what [Board.SetFaces] was last given.
func (b *Board) Faces() cast.Faces { return b.faces }

// faceBox returns where a seat's portrait goes, and whether it has one.
func (b *Board) faceBox(seat engine.Seat) (box scene.Box, seated bool) {
	place := b.layout.Yard(seat).Face
	return b.disc(place.Centre, place.Size), b.faces[seat].Animal != cast.Nobody
}

func (b *Board) drawFace(p *scene.Painter, seat engine.Seat) {
	box, seated := b.faceBox(seat)
	if !seated {
		return
	}
	theme := &b.style.Theme
	p.Shape(box.Inset(0.04*box.W), scene.Shape{Fill: theme.Seat(seat).Dark, Stroke: theme.Seat(seat).Light, Width: b.length(0.003), Radius: scene.Round})
	b.drawPortrait(p, seat, box)
}

func (b *Board) drawPortrait(p *scene.Painter, seat engine.Seat, box scene.Box) {
	face := b.faces[seat]
	p.Picture(b.sprite(p, string(face.Animal), int(face.Mood), box.W, func(px int) *image.RGBA {
		return art.Portrait(px, b.style.Theme, face.Animal, face.Mood)
	}), box, 1)
}

// drawAnimalHero draws the animal of a moment, under a crown if it has won.
func (b *Board) drawAnimalHero(p *scene.Painter, seat engine.Seat, box scene.Box) {
	b.drawPortrait(p, seat, box)
	if b.moment.Crowned {
		crown := scene.Around(box.Middle().AddXY(0.07*box.W, -0.42*box.H), 0.36*box.W, 0.36*box.W)
		p.Picture(b.sprite(p, "crown", 0, crown.W, art.Crown), crown, 1)
	}
}

// besideFace moves a name's plate sideways, if it would cover the seat's animal.
func (b *Board) besideFace(seat engine.Seat, plate scene.Box) scene.Box {
	face, seated := b.faceBox(seat)
	switch face = face.Inset(0.05 * face.W); {
	case !seated || !plate.Overlaps(face):
	case face.Middle().X < plate.Middle().X:
		plate.X = face.X + face.W
	default:
		plate.X = face.X - plate.W
	}
	return plate.Within(b.field())
}
