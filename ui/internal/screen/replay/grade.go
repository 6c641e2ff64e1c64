package replay

import (
	"image/color"
	"strings"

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

// gradeTag adds a mark for each degree, so that grades rank without colour too.
func gradeTag(k *kit.Kit, grade review.Grade, text string) fyne.CanvasObject {
	fill, ink := gradeColours(k, grade)
	return k.Tag(text+" "+strings.Repeat("•", int(grade-review.Fine)), fill, ink)
}
