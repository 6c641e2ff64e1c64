package board

import (
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/motion"
	"parcheesi/ui/internal/scene"
)

// bubble is what a seat is saying.
type bubble struct {
	text    string
	showing *motion.Playing
}

// Say shows a speech bubble at a seat's nest for as long as it takes to read.
func (b *Board) Say(seat engine.Seat, text string) {
	said := &b.bubbles[seat]
	said.showing.Finish()
	said.text = text
	said.showing = b.animator.Ornament(motion.Clip{
		Length: 1800*time.Millisecond + time.Duration(len(text))*45*time.Millisecond,
		Start:  b.layer.Redraw,
		End: func() {
			said.text = ""
			b.layer.Redraw()
		},
	})
}

// Saying returns what is in a seat's speech bubble, if it has one.
func (b *Board) Saying(seat engine.Seat) string { return b.bubbles[seat].text }

// balloon is wrapped text on a rounded plate.
type balloon struct {
	lines []string
	font  scene.Font
	box   scene.Box
}

func (b *Board) balloon(p *scene.Painter, text string, widest float32) balloon {
	font := scene.Font{Size: b.textSize(p, 0.02), Bold: true, Ink: b.style.Theme.Board.Ink, Align: fyne.TextAlignCenter}
	lines, width := font.Wrap(text, widest-1.2*font.Size), float32(0)
	for _, line := range lines {
		width = max(width, font.Width(line))
	}
	return balloon{lines, font, scene.Box{W: width + 1.2*font.Size, H: float32(len(lines))*font.Leading() + 0.7*font.Size}}
}

func (n balloon) draw(p *scene.Painter, shape scene.Shape) {
	shape.Radius = 0.8 * n.font.Size
	p.Shape(n.box, shape)
	n.box.Y += 0.35 * n.font.Size
	for _, line := range n.lines {
		p.Text(line, n.box.CutTop(n.font.Leading(), 0), n.font)
	}
}

func (b *Board) drawBubbles(p *scene.Painter) {
	theme := &b.style.Theme
	for seat := range engine.AllSeats.All() {
		if b.bubbles[seat].text == "" {
			continue
		}
		corner := b.box(art.SquareRect(seat, engine.Nest)).Inset(b.length(0.006))
		speech := b.balloon(p, b.bubbles[seat].text, corner.W)
		speech.box.X, speech.box.Y = corner.Middle().X-speech.box.W/2, corner.Y
		shape := scene.Shape{Fill: theme.Board.Rim, Stroke: theme.Seats[seat].Dark, Width: b.length(0.003), Radius: scene.Round}
		em := speech.font.Size
		p.Shape(scene.Around(fyne.NewPos(corner.Middle().X-0.3*em, speech.box.Bottom()+0.25*em), 0.8*em, 0.8*em), shape)
		p.Shape(scene.Around(fyne.NewPos(corner.Middle().X, speech.box.Bottom()+em), 0.5*em, 0.5*em), shape)
		speech.draw(p, shape)
	}
}

// drawTip writes the tip clear of its pawn, on the side away from what it points at.
func (b *Board) drawTip(p *scene.Painter) {
	for pawn := range b.marks.TipAt.All() {
		at, gap := b.PawnPoint(pawn), b.length(1.15*art.PawnWidth)
		tip := b.balloon(p, b.marks.Tip, 0.42*b.area.W)
		above := at.Y-gap-tip.box.H > b.area.Y
		for _, cause := range b.marks.Causes {
			if b.box(art.SquareRect(cause.Seat, cause.Square)).Bottom() < at.Y && at.Y+gap+tip.box.H < b.area.Bottom() {
				above = false
			}
		}
		tip.box.X, tip.box.Y = at.X-tip.box.W/2, at.Y+0.75*gap
		if above {
			tip.box.Y = at.Y - gap - tip.box.H
		}
		tip.box = tip.box.Within(b.area)
		tip.draw(p, scene.Shape{Fill: b.style.Theme.Board.Rim, Stroke: b.style.Theme.Seats[engine.Red].Main, Width: b.length(0.003)})
	}
}
