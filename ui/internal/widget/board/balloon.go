package board

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/widget/scene"
)

// balloon is wrapped text on a rounded plate.
type balloon struct {
	lines []string
	font  scene.Font
	box   scene.Box
}

func (v *view) balloon(text string, size, widest float32) balloon {
	font := centred(size, v.style.Theme.Board.Ink)
	lines, width := font.Wrap(text, widest-font.Size), float32(0)
	for _, line := range lines {
		width = max(width, font.Width(line))
	}
	return balloon{lines, font, scene.Box{W: width + font.Size, H: float32(len(lines))*font.Leading() + 0.5*font.Size}}
}

func (n balloon) draw(p *scene.Painter, shape scene.Shape) {
	shape.Radius = 0.7 * n.font.Size
	p.Shape(n.box, shape)
	n.box.Y += 0.25 * n.font.Size
	for _, line := range n.lines {
		p.Text(line, n.box.CutTop(n.font.Leading(), 0), n.font)
	}
}

// drawCaption writes a few words above or below the dice, on the side that covers no pawn if there is one.
func (v *view) drawCaption(p *scene.Painter, text string, dice scene.Box, fill color.NRGBA) {
	size := v.textSize(p, 0.024)
	n := v.balloon(text, size, 11*size)
	n.box = v.clearest(n.box, dice, 2, nil)
	n.draw(p, scene.Shape{Fill: fill, Stroke: v.style.Theme.Board.Ink, Width: v.length(0.003)})
}

// clearest places a box on that side of another where it hides least.
func (v *view) clearest(box, near scene.Box, gap float32, spots []Spot) scene.Box {
	dx, dy := (near.W+box.W)/2+gap, (near.H+box.H)/2+gap
	var places []scene.Box
	for _, side := range []fyne.Delta{{DY: -dy}, {DY: dy}, {DX: -dx}, {DX: dx}} {
		places = append(places, scene.Around(near.Middle().Add(side), box.W, box.H))
	}
	return v.leastHiding(places, near, spots)
}

// leastHiding moves some places into the field, and returns the first that hides least of a box, some squares, and what is in play.
func (v *view) leastHiding(places []scene.Box, near scene.Box, spots []Spot) scene.Box {
	for i := range places {
		places[i] = places[i].Within(v.field())
	}
	hides := func(place scene.Box) (cost int) {
		weigh := func(thing scene.Box, weight int) {
			if place.Overlaps(thing) {
				cost += weight
			}
		}
		weigh(near, 100)
		for seat := range v.shown.Seats().All() {
			if face, seated := v.faceBox(seat); seated {
				weigh(face.Inset(0.2*face.W), 10)
			}
		}
		for _, spot := range spots {
			weigh(v.box(v.cell(spot).Bounds()), 20)
		}
		for _, t := range v.places.targets {
			weigh(v.disc(t.Centre, t.Size), 5)
		}
		for pawn := range seated(&v.shown).All() {
			weigh(v.disc(v.places.pawns[pawn].Centre, 0.7*v.places.pawns[pawn].Size), 1)
		}
		return cost
	}
	return slices.MinFunc(places, func(x, y scene.Box) int { return hides(x) - hides(y) })
}

// label writes a few characters in a box, at up to a share of its height.
func label(p *scene.Painter, text string, box scene.Box, share float32, ink color.NRGBA) {
	p.Text(text, box, centred(p.Snap(share*box.H), ink).Fitted(text, 0.86*box.W))
}

func centred(size float32, ink color.NRGBA) scene.Font {
	return scene.Font{Size: size, Bold: true, Ink: ink, Align: fyne.TextAlignCenter}
}
