package desktop

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
)

// room is where a window's content can be: a screen without its panels and the window's own frame.
type room struct {
	area image.Rectangle
	// scale is how many of the area's pixels make one of Fyne's units.
	scale float32
}

// Fyne's scales are tenths. Below the smallest, no text could be read.
const scaleSteps, smallestScale = 10, 0.5

// fit returns the scale and the size that come nearest to the wanted ones. The
// scale falls only if the least size would not fit otherwise.
func (r room) fit(wanted, least fyne.Size) (scale float32, size fyne.Size) {
	width, height := float32(r.area.Dx()), float32(r.area.Dy())
	scale = min(r.scale, max(floor(scaleSteps*min(width/least.Width, height/least.Height))/scaleSteps, smallestScale))
	return scale, wanted.Min(fyne.NewSize(floor(width/scale), floor(height/scale))).Max(least)
}

// place returns the nearest corner at which content of that size is inside.
func (r room) place(corner image.Point, size fyne.Size) image.Point {
	pixels := func(units float32) int { return int(math.Ceil(float64(units * r.scale))) }
	return image.Pt(
		max(min(corner.X, r.area.Max.X-pixels(size.Width)), r.area.Min.X),
		max(min(corner.Y, r.area.Max.Y-pixels(size.Height)), r.area.Min.Y),
	)
}

func floor(value float32) float32 { return float32(math.Floor(float64(value))) }
