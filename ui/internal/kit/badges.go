package kit

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/cast"
)

// Emblem returns a seat's sign on a disc of its colour.
func (k *Kit) Emblem(seat engine.Seat, side float32) fyne.CanvasObject {
	return k.Sprite("emblem "+seat.String(), side, func(px int) *image.RGBA { return art.Emblem(px, k.Theme, seat) })
}

// Emblems returns the signs of several seats in a row.
func (k *Kit) Emblems(set engine.SeatSet, side float32) fyne.CanvasObject {
	row := k.Row(2)
	for seat := range set.All() {
		row.Add(k.Emblem(seat, side))
	}
	return row
}

// Portrait returns an animal's picture, or a plain computer's for [cast.Nobody].
func (k *Kit) Portrait(animal cast.Animal, mood cast.Mood, side float32) fyne.CanvasObject {
	look := k.Theme
	return k.Sprite(fmt.Sprint("portrait ", animal, mood), side, func(px int) *image.RGBA { return art.Portrait(px, look, animal, mood) })
}
