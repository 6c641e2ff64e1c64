package table

import (
	"image"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

var sprites scene.Sprites

func emblem(p *scene.Painter, theme themes.Theme, seat engine.Seat, side float32) *image.RGBA {
	key := scene.SpriteKey{Name: "emblem", Variant: string(theme.ID), Frame: int(seat), Pixels: p.Pixels(side)}
	return sprites.Get(key, func() *image.RGBA { return art.Emblem(key.Pixels, theme, seat) })
}

// drawSitter draws a seat's emblem, as a badge on its animal's portrait if there is one.
func drawSitter(p *scene.Painter, theme themes.Theme, seat engine.Seat, face cast.Face, box scene.Box) {
	if face.Animal != cast.Nobody {
		// A portrait has air around it, and so may be larger than a disc.
		large := box.Inset(-0.1 * box.W)
		key := scene.SpriteKey{Name: string(face.Animal), Variant: string(theme.ID), Frame: int(face.Mood), Pixels: p.Pixels(large.W)}
		p.Picture(sprites.Get(key, func() *image.RGBA { return art.Portrait(key.Pixels, theme, face.Animal, face.Mood) }), large, 1)
		box = box.Inset(0.3*box.W).Shift(0.38*box.W, 0.34*box.H)
	}
	p.Picture(emblem(p, theme, seat, box.W), box, 1)
}

func diePicture(p *scene.Painter, look dice.Look, face engine.Face, side float32) *image.RGBA {
	key := scene.SpriteKey{Name: "die", Variant: string(look), Frame: int(face), Pixels: p.Pixels(side)}
	return sprites.Get(key, func() *image.RGBA { return art.Die(key.Pixels, look, int(face)) })
}
