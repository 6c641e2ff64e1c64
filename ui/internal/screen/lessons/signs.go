package lessons

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"github.com/fogleman/gg"

	"parcheesi/engine"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/kit"
)

// badge returns a tactic's character, or else the lesson's number.
func badge(k *kit.Kit, at place, side float32) fyne.CanvasObject {
	look := k.Theme
	if id := at.lesson().Character; id != "" {
		return k.Sprite("lesson-"+id, side, func(px int) *image.RGBA { return art.Portrait(px, look, cast.Playing(id), cast.Calm) })
	}
	seat := look.Seats[at.index%engine.MaxSeats]
	number := k.TextOfSize(strconv.Itoa(at.index+1), side/2/k.TextScale).Bold().Centre().Colour(seat.OnMain)
	disc := k.Plate(seat.Main, seat.Dark).Rounded(k.Px(side)/2, k.Px(1))
	return k.Centred(side, side, k.Sized(side, side, kit.Layers(disc, k.Centred(side, 0, number))))
}

// tick returns the sign of a right play and of a lesson done.
func tick(k *kit.Kit, side float32) fyne.CanvasObject {
	green := k.Theme.Seat(engine.Green)
	return k.Sprite("lesson-tick", side, func(px int) *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, px, px))
		pen := gg.NewContextForRGBA(picture)
		pen.Scale(float64(px), float64(px))
		pen.SetColor(green.Main)
		pen.DrawCircle(0.5, 0.5, 0.48)
		pen.Fill()
		pen.SetColor(green.OnMain)
		pen.SetLineWidth(0.12 * float64(px))
		pen.MoveTo(0.28, 0.52)
		pen.LineTo(0.44, 0.68)
		pen.LineTo(0.72, 0.35)
		pen.Stroke()
		return picture
	})
}
