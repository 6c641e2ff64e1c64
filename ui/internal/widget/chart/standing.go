package chart

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// StandardName returns a standard in words, as in "Like Medium".
func StandardName(w words.Words, standard review.Standard) string {
	return standard.Text(narrate.Unnamed(w.Language, engine.Classic.Rules()))
}

// Standing shows a rating in words, beside a stair that is filled up to its standard.
func Standing(k *kit.Kit, rating review.Rating) fyne.CanvasObject {
	name := StandardName(k.Words, rating.Standard)
	if rating.Standard == review.Unknown {
		return k.Note(name)
	}
	return k.Row(8, stair(k, rating.Standard), k.TextOfSize(name, 16).Bold().Colour(k.Theme.Accent))
}

func stair(k *kit.Kit, reached review.Standard) fyne.CanvasObject {
	return k.Sized(46*k.TextScale, 0, New(k.Em(20), func(p *scene.Painter) {
		box := p.Bounds()
		slot := p.Snap(box.W / float32(review.LikeExpert))
		for standard := review.LikeBeginner; standard <= review.LikeExpert; standard++ {
			look, room := scene.Shape{Stroke: k.Theme.Muted, Width: 1}, box.CutLeft(slot-k.Px(2), k.Px(2))
			if standard <= reached {
				look = scene.Shape{Fill: k.Theme.Accent}
			}
			p.Shape(room.CutBottom(p.Snap(room.H*float32(standard+1)/float32(review.LikeExpert+1)), 0), look)
		}
	}))
}
