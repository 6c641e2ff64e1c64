package table

import (
	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/widget/scene"
)

// Where the list of players has no room, they stand in one row of chips: a portrait over the pawns' progress.

// rowHeights returns the least and the most that the row of chips takes.
func (r *roster) rowHeights() (least, most float32) { return r.host.Kit().Px(38), r.host.Kit().Px(110) }

// chipBox returns where a player's chip lies. Partners' chips touch.
func (r *roster) chipBox(index int) scene.Box {
	size, gap := r.Size(), r.host.Kit().Px(5)
	width := (size.Width - gap*float32(len(r.cards)/r.sideSize()-1)) / float32(len(r.cards))
	return scene.Box{X: float32(index)*width + gap*float32(index/r.sideSize()), W: width, H: size.Height}
}

func (r *roster) drawChips(p *scene.Painter) {
	k := r.host.Kit()
	for i := 0; i < len(r.cards); i += r.sideSize() {
		side := r.chipBox(i).Union(r.chipBox(i + r.sideSize() - 1))
		p.Shape(side, scene.Shape{Fill: k.Theme.Panel, Stroke: k.Theme.Line, Width: k.Px(1), Radius: k.Radius()})
	}
	for i := range r.cards {
		c, box := &r.cards[i], r.chipBox(i)
		if r.current == c.seat {
			p.Shape(box, scene.Shape{Fill: k.Theme.Raised, Stroke: k.Theme.Seat(c.seat).Main, Width: k.Px(2), Radius: k.Radius()})
		}
		box = box.Inset(k.Px(5))
		r.drawProgress(p, c, box.CutBottom(k.Px(4), k.Px(2)))
		if name := k.Em(18); box.H >= box.W+name && c.toGo == 0 {
			font := scene.Font{Size: k.Em(14), Bold: true, Ink: k.Theme.Seat(c.seat).Text, Align: fyne.TextAlignCenter}
			p.Text(c.name, box.CutBottom(name, 0), font)
		}
		side := min(box.W, box.H)
		drawSitter(p, k.Theme, c.seat, c.face, scene.Around(box.Middle(), side, side))
		chip := r.chipBox(i).Inset(k.Px(2))
		r.drawStepsToGo(p, c, chip.CutBottom(min(k.Px(22), chip.W/2.4), 0))
	}
}
