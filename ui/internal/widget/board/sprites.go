package board

import (
	"context"
	"image"
	"image/color"
	"slices"
	"strconv"

	"parcheesi/engine"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/scene"
)

// sprites outlive a board, so that the next game or its replay opens at once.
// Like all widgets' state, they belong to the UI thread.
var sprites scene.Sprites

// sprite returns a picture of the current theme for a box, painted once.
func (v *view) sprite(p *scene.Painter, name string, frame int, length float32, paint func(px int) *image.RGBA) *image.RGBA {
	px := p.Pixels(length)
	key := scene.SpriteKey{Name: name, Variant: string(v.style.Theme.ID), Frame: frame, Pixels: px}
	return sprites.Get(key, func() *image.RGBA { return paint(px) })
}

// slowSprite returns a frame of a sprite that takes long to paint, or nil while its frames are being painted.
func (v *view) slowSprite(key scene.SpriteKey, frame int, paint func() []*image.RGBA) *image.RGBA {
	if sprites.Kept(key) == nil && !v.slow[key].Running() {
		v.slow[key] = inBackground(v.dispatch, paint, func(frames []*image.RGBA) {
			delete(v.slow, key)
			for i, picture := range frames {
				sprites.Put(key.At(i), picture)
			}
			v.layer.Redraw()
		})
	}
	return sprites.Kept(key.At(frame))
}

// inBackground paints on another goroutine, and hands the result over on the UI thread.
func inBackground[Result any](dispatch func(func()), paint func() Result, painted func(Result)) *job.Job {
	return job.Run(dispatch, func(context.Context) (Result, error) { return paint(), nil }, func(result Result, _ error) { painted(result) })
}

func (v *view) emblem(p *scene.Painter, seat engine.Seat, size float32) *image.RGBA {
	return v.sprite(p, "emblem", int(seat), size, func(px int) *image.RGBA { return art.Emblem(px, v.style.Theme, seat) })
}

func (v *view) drawPortrait(p *scene.Painter, seat engine.Seat, box scene.Box) {
	face, theme := v.faces[seat], v.style.Theme
	key := scene.SpriteKey{Name: string(face.Animal), Variant: string(theme.ID), Frame: int(face.Mood), Pixels: p.Pixels(box.W)}
	p.Picture(sprites.Soon(p, key, func() *image.RGBA { return art.Portrait(key.Pixels, theme, face.Animal, face.Mood) }), box, 1)
}

func (v *view) drawFigure(p *scene.Painter, seat engine.Seat, pose art.Pose, box scene.Box, resizing bool, opacity float32) {
	shape, theme := v.shape(), v.style.Theme
	frame := (int(shape)*int(art.PoseCount)+int(pose))*engine.MaxSeats + int(seat)
	v.drawPiece(p, "piece", frame, box, resizing, opacity, func(px int) *image.RGBA {
		return art.Piece(px, theme, seat, shape, pose)
	})
}

// drawPiece draws a sprite that belongs around a piece's box. While the box changes
// with each frame, one picture is stretched rather than many painted. Paint may run off the UI thread.
func (v *view) drawPiece(p *scene.Painter, name string, frame int, box scene.Box, resizing bool, opacity float32, paint func(px int) *image.RGBA) {
	size := box.W
	if resizing {
		size = v.length(v.pawnSize())
	}
	around := scene.Around(box.Middle(), art.PieceSpan*box.W, art.PieceSpan*box.W)
	// No frame of these may stand in for another, so each is a variant.
	key := scene.SpriteKey{Name: name, Variant: string(v.style.Theme.ID) + strconv.Itoa(frame), Pixels: p.Pixels(art.PieceSpan * size)}
	p.Picture(sprites.Soon(p, key, func() *image.RGBA { return paint(key.Pixels) }), around, opacity)
}

// teamColours returns the white, black or grey of a seat's team, which differ without colour too, and an ink for it.
func (v *view) teamColours(seat engine.Seat) (team, ink color.NRGBA) {
	materials, rules := &v.style.Theme.Board, v.shown.Rules()
	switch slices.Collect(rules.Side(seat).All())[0] {
	case engine.Yellow:
		return materials.Rim, materials.Ink
	case engine.Blue:
		return materials.Ink, materials.Rim
	}
	return scene.Mix(materials.Ink, materials.Rim, 0.55), materials.Ink
}

func (v *view) shape() art.Shape {
	switch pieces := v.style.Pieces; {
	case pieces == settings.Counters, pieces != settings.Pawns && art.ShapeFor(v.shown.Rules()) == art.CounterShape:
		return art.CounterShape
	case v.style.Big:
		return art.PlumpShape
	}
	return art.PawnShape
}
