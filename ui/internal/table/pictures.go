package table

import (
	"image"

	"parcheesi/engine"
	"parcheesi/themes"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/scene"
)

var sprites scene.Sprites

func emblem(p *scene.Painter, theme themes.Theme, seat engine.Seat, side float32) *image.RGBA {
	key := scene.SpriteKey{Name: "emblem", Variant: string(theme.ID), Frame: int(seat), Pixels: p.Pixels(side)}
	return sprites.Get(key, func() *image.RGBA { return art.Emblem(key.Pixels, theme, seat) })
}

func portrait(p *scene.Painter, theme themes.Theme, character string, side float32) *image.RGBA {
	key := scene.SpriteKey{Name: character, Variant: string(theme.ID), Pixels: p.Pixels(side)}
	return sprites.Get(key, func() *image.RGBA { return art.Portrait(key.Pixels, theme, cast.Playing(character), cast.Calm) })
}

func diePicture(p *scene.Painter, look art.DieLook, face engine.Face, side float32) *image.RGBA {
	key := scene.SpriteKey{Name: "die", Variant: string(look), Frame: int(face), Pixels: p.Pixels(side)}
	return sprites.Get(key, func() *image.RGBA { return art.Die(key.Pixels, look, int(face)) })
}
