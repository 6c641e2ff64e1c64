package replay

import (
	"image"

	"fyne.io/fyne/v2"

	"parcheesi/engine/dice"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// newCaption returns the strip with the dice of the moment, the step in words and its number.
func newCaption(s *study, k *kit.Kit) *chart.Drawing {
	var sprites scene.Sprites
	return chart.New(k.Px(16)+k.Em(26), func(p *scene.Painter) {
		box := p.Bounds()
		small := chart.Label(k, fyne.TextAlignTrailing)
		count := func(at int) string { return s.words().T("replay.place", words.Args{"Step": at, "Steps": s.length()}) }
		p.Text(count(s.at), box.CutRight(small.Width(count(s.length()))+k.Px(4), k.Px(6)), small)
		if roll, _ := s.play(); roll != nil {
			size := k.Px(34)
			for _, face := range roll.Roll {
				if face == 0 {
					continue
				}
				key := scene.SpriteKey{Name: string(dice.LookOf(roll.Seat, roll.Player.Die)), Frame: int(face), Pixels: p.Pixels(size)}
				die := sprites.Get(key, func() *image.RGBA { return art.Die(key.Pixels, dice.Look(key.Name), key.Frame) })
				p.Picture(die, scene.Around(box.CutLeft(size, 0).Middle(), size, size), 1)
			}
			box.CutLeft(k.Px(8), 0)
		}
		p.Paragraph(s.caption(), box, scene.Font{Size: k.Em(14), Bold: true, Ink: k.Theme.Text})
	})
}
