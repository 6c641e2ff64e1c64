package replay

import (
	"image/color"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// gradeColours grow louder with the grade: grey, a tint of red, then full red.
func gradeColours(k *kit.Kit, grade review.Grade) (fill, ink color.NRGBA) {
	red := k.Theme.Seat(engine.Red).Text
	switch grade {
	case review.Blunder:
		return red, k.Theme.Panel
	case review.Mistake:
		return scene.Mix(k.Theme.Panel, red, 0.35), k.Theme.Text
	}
	return scene.Mix(k.Theme.Panel, chart.Groove(k), 0.4), k.Theme.Text
}

// gradeTag adds a dot for each degree, so that grades rank without colour too. The dots are drawn, so no voice reads them.
func gradeTag(k *kit.Kit, grade review.Grade, text string) fyne.CanvasObject {
	fill, ink := gradeColours(k, grade)
	row := k.Row(2, k.Pad(2, 0, k.TextOfSize(text, 11).Bold().Colour(ink).Lines(1)))
	for range grade - review.Fine {
		row.Add(k.Sized(5, 5, k.Plate(ink, ink).Rounded(k.Px(5)/2, 0)))
	}
	return kit.Layers(k.Plate(fill, fill).Rounded(k.Em(9), 0), k.Pad(7, 2, row))
}
