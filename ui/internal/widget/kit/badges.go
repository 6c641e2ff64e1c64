package kit

import (
	"fmt"
	"image"
	"image/draw"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/art"
)

// Emblem returns a seat's sign on a disc of its colour.
func (k *Kit) Emblem(seat engine.Seat, side float32) fyne.CanvasObject {
	return k.Sprite("emblem "+seat.String(), side, func(px int) *image.RGBA { return art.Emblem(px, k.Theme, seat) })
}

// Portrait returns an animal's picture, or a plain computer's for [cast.Nobody].
func (k *Kit) Portrait(animal cast.Animal, mood cast.Mood, side float32) fyne.CanvasObject {
	look := k.Theme
	return k.Sprite(fmt.Sprint("portrait ", animal, mood), side, func(px int) *image.RGBA { return art.Portrait(px, look, animal, mood) })
}

// Figure is [Kit.Portrait] that grows to fill its room, from a least height.
func (k *Kit) Figure(face cast.Face, least float32) fyne.CanvasObject {
	look := k.Theme
	return k.Growing(fmt.Sprint("figure ", face), least, func(px int) *image.RGBA { return art.Portrait(px, look, face.Animal, face.Mood) })
}

// Growing is [Kit.Sprite] that grows to fill its room, from a least height, and is painted as a [Kit.Picture] is.
func (k *Kit) Growing(name string, least float32, paint func(px int) *image.RGBA) fyne.CanvasObject {
	return Layers(k.Sized(0, least, k.Row(0)), k.Picture(name, func(width, height int) image.Image {
		picture, side := image.NewRGBA(image.Rect(0, 0, width, height)), min(width, height)
		place := image.Rect(0, 0, side, side).Add(image.Pt((width-side)/2, (height-side)/2))
		draw.Draw(picture, place, paint(side), image.Point{}, draw.Src)
		return picture
	}))
}

// Medal returns the picture of an award.
func (k *Kit) Medal(kind review.AwardKind, side float32) fyne.CanvasObject {
	return k.Sprite(fmt.Sprint("award ", kind), side, func(px int) *image.RGBA { return art.Award(px, k.Theme, kind) })
}

// Star returns a star of the tour: in gold if it is earned, and else hollow.
func (k *Kit) Star(earned bool, side float32) fyne.CanvasObject {
	return k.Sprite(fmt.Sprint("star ", earned), side, func(px int) *image.RGBA { return art.Star(px, k.Theme, earned) })
}

// Die returns a die that shows a face.
func (k *Kit) Die(look dice.Look, face engine.Face, side float32) fyne.CanvasObject {
	return k.Sprite(fmt.Sprint("die ", look, face), side, func(px int) *image.RGBA { return art.Die(px, look, int(face)) })
}

// Pawn returns an upright pawn of a seat.
func (k *Kit) Pawn(seat engine.Seat, side float32) fyne.CanvasObject {
	return k.Sprite("pawn "+seat.String(), side, func(px int) *image.RGBA { return art.Pawn(px, k.Theme, seat, art.Upright) })
}
