package table

import (
	"image"
	"image/color"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

var sprites scene.Sprites

// sprite returns a square picture that is painted once for each size. A variant is a theme, or a look of dice.
func sprite(p *scene.Painter, name, variant string, frame int, side float32, paint func(px int) *image.RGBA) *image.RGBA {
	key := scene.SpriteKey{Name: name, Variant: variant, Frame: frame, Pixels: p.Pixels(side)}
	return sprites.Get(key, func() *image.RGBA { return paint(key.Pixels) })
}

func emblem(p *scene.Painter, theme themes.Theme, seat engine.Seat, side float32) *image.RGBA {
	return sprite(p, "emblem", string(theme.ID), int(seat), side, func(px int) *image.RGBA { return art.Emblem(px, theme, seat) })
}

func portrait(p *scene.Painter, theme themes.Theme, face cast.Face, side float32) *image.RGBA {
	key := scene.SpriteKey{Name: string(face.Animal), Variant: string(theme.ID), Frame: int(face.Mood), Pixels: p.Pixels(side)}
	return sprites.Soon(p, key, func() *image.RGBA { return art.Portrait(key.Pixels, theme, face.Animal, face.Mood) })
}

// drawSitter draws a player's portrait, with their seat's emblem for a badge.
func drawSitter(p *scene.Painter, theme themes.Theme, seat engine.Seat, face cast.Face, box scene.Box) {
	// A portrait has air around it, and so may be larger than its box.
	large, badge := box.Inset(-0.1*box.W), box.Inset(0.3*box.W).Shift(0.38*box.W, 0.34*box.H)
	p.Picture(portrait(p, theme, face, large.W), large, 1)
	p.Picture(emblem(p, theme, seat, badge.W), badge, 1)
}

// drawCameo draws a face on a disc of its seat's colour. A lit one fills the box, in a ring of gold.
func drawCameo(p *scene.Painter, theme themes.Theme, seat engine.Seat, face cast.Face, box scene.Box, lit bool) {
	picture, colours := portrait(p, theme, face, box.W), theme.Seat(seat)
	disc := scene.Shape{Fill: colours.Light, Stroke: colours.Dark, Width: max(1, 0.025*box.W), Radius: scene.Round}
	if lit {
		p.Shape(box, scene.Shape{Fill: gold, Stroke: theme.Board.Ink, Width: max(1, 0.008*box.W), Radius: scene.Round})
	}
	p.Shape(box.Inset(0.06*box.W), disc)
	p.Picture(picture, box, 1)
}

var gold = color.NRGBA{R: 0xFF, G: 0xD5, B: 0x4A, A: 0xFF}

func diePicture(p *scene.Painter, look dice.Look, face engine.Face, side float32) *image.RGBA {
	return sprite(p, "die", string(look), int(face), side, func(px int) *image.RGBA { return art.Die(px, look, int(face)) })
}
