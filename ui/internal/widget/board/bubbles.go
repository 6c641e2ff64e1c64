package board

import (
	"image/color"
	"slices"
	"time"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// beacon is the colour of what asks to be clicked, in every theme. No seat has it.
var beacon = color.NRGBA{R: 0x5C, G: 0xE8, B: 0xFF, A: 0xFF}

// bubble is what a seat is saying.
type bubble struct {
	text    string
	showing *motion.Playing
	// press is set for a prompt, and box is where it was last drawn.
	press func()
	box   scene.Box
}

// Say shows a speech bubble at a seat's nest for as long as it takes to read.
func (b *Board) Say(seat engine.Seat, text string) {
	b.showBubble(seat, text, 1800*time.Millisecond+time.Duration(utf8.RuneCountInString(text))*45*time.Millisecond, nil)
}

// Prompt shows a button in the place of a seat's speech bubble, for a few seconds or until it is pressed.
func (b *Board) Prompt(seat engine.Seat, label string, press func()) {
	b.showBubble(seat, label, 6*time.Second, press)
}

// Hush takes away every bubble and prompt.
func (b *Board) Hush() {
	for i := range b.bubbles {
		b.bubbles[i].showing.Finish()
	}
}

// PressPrompt does for the keyboard what a click on a prompt does, if one is shown.
func (b *Board) PressPrompt() {
	for i := range b.bubbles {
		if said := &b.bubbles[i]; said.press != nil {
			said.fire()
			return
		}
	}
}

func (said *bubble) fire() {
	press := said.press
	said.showing.Finish()
	press()
}

// PromptPoint returns where to click a seat's prompt.
func (b *Board) PromptPoint(seat engine.Seat) fyne.Position { return b.bubbles[seat].box.Middle() }

// promptAt returns the prompt that holds a point, or nil.
func (b *Board) promptAt(at fyne.Position) *bubble {
	for i := range b.bubbles {
		if said := &b.bubbles[i]; said.press != nil && said.box.Contains(at) {
			return said
		}
	}
	return nil
}

func (b *Board) showBubble(seat engine.Seat, text string, length time.Duration, press func()) {
	said := &b.bubbles[seat]
	said.showing.Finish()
	said.text, said.press = text, press
	said.showing = b.animator.Ornament(motion.Clip{
		Length: length,
		Start:  b.layer.Redraw,
		End: func() {
			said.text, said.press = "", nil
			b.layer.Redraw()
		},
	})
}

// Saying returns what is in a seat's speech bubble, if it has one.
func (b *Board) Saying(seat engine.Seat) string {
	if b.bubbles[seat].press != nil {
		return ""
	}
	return b.bubbles[seat].text
}

// balloon is wrapped text on a rounded plate.
type balloon struct {
	lines []string
	font  scene.Font
	box   scene.Box
}

func (b *Board) balloon(text string, size, widest float32) balloon {
	font := centred(size, b.style.Theme.Board.Ink)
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

// drawBubbles draws what each seat says, or else why its last roll came to nothing.
func (b *Board) drawBubbles(p *scene.Painter) {
	theme := &b.style.Theme
	for seat := range b.shown.Seats().All() {
		shape := scene.Shape{Fill: theme.Board.Rim, Stroke: theme.Seat(seat).Dark, Width: b.length(0.003), Radius: scene.Round}
		if text := b.bubbles[seat].text; text != "" {
			speech := b.overYard(seat, text, b.textSize(p, 0.029))
			if b.moment != nil && b.momentBox().Overlaps(speech.box) {
				continue // half a bubble cannot be read
			}
			if b.bubbles[seat].box = speech.box; b.bubbles[seat].press != nil {
				shape.Fill, shape.Stroke, speech.font.Ink = theme.Board.Ink, theme.Board.Rim, theme.Board.Rim
			}
			em, speaker := speech.font.Size, b.point(b.layout.Yard(seat).Nest.Centre)
			if face, seated := b.faceBox(seat); seated {
				speaker = face.Middle()
			}
			tail := scene.Around(speaker, 0, 0).Within(speech.box.Inset(0.1 * em)).Pos()
			if away := distance(tail, speaker); away > 1.5*em {
				dx, dy := (speaker.X-tail.X)/away*em, (speaker.Y-tail.Y)/away*em
				p.Shape(scene.Around(tail.AddXY(0.35*dx, 0.35*dy), 0.8*em, 0.8*em), shape)
				p.Shape(scene.Around(tail.AddXY(1.1*dx, 1.1*dy), 0.5*em, 0.5*em), shape)
			}
			speech.draw(p, shape)
		} else if why := b.marks.Why[seat]; why != "" && !b.dice.shows(seat) {
			shape.Fill, shape.Width = theme.Raised, 1
			note := b.overYard(seat, why, b.textSize(p, 0.018))
			note.font.Ink, note.font.Bold = theme.Text, false
			note.draw(p, shape)
		}
	}
}

// overYard places a balloon in the part of a yard that is furthest from the seat's name, unless it would hide pawns there.
func (b *Board) overYard(seat engine.Seat, text string, size float32) balloon {
	yard := b.layout.Yard(seat)
	bounds := b.box(yard.Bounds)
	n := b.balloon(text, size, max(bounds.W, 9*size))
	n.box.X, n.box.Y = bounds.Middle().X-n.box.W/2, bounds.Y
	far, near := n.box, n.box.Shift(0, bounds.H-n.box.H)
	if yard.Name.Centre().Y < yard.Bounds.Centre().Y {
		far, near = near, far
	}
	var dice scene.Box
	if b.dice.shows(seat) {
		dice = b.diceSlots()[0]
	}
	aside := (n.box.W + b.length(yard.Nest.Size)) / 2
	n.box = b.leastHiding([]scene.Box{far, near, near.Shift(aside, 0), near.Shift(-aside, 0)}, dice, nil)
	return n
}

// drawCaption writes a few words above or below the dice, on the side that covers no pawn if there is one.
func (b *Board) drawCaption(p *scene.Painter, text string, dice scene.Box, fill color.NRGBA) {
	size := b.textSize(p, 0.024)
	n := b.balloon(text, size, 11*size)
	n.box = b.clearest(n.box, dice, 2, nil)
	n.draw(p, scene.Shape{Fill: fill, Stroke: b.style.Theme.Board.Ink, Width: b.length(0.003)})
}

// drawTip writes the tip clear of its pawn's square, and if it can of the squares that it blames.
func (b *Board) drawTip(p *scene.Painter) {
	for pawn := range b.marks.TipAt.All() {
		near := b.pawnBox(pawn)
		if spot := b.spotOf(pawn); spot.Square != engine.Nest && spot.Square != engine.Goal {
			near = b.box(b.cell(spot).Bounds())
		}
		tip := b.balloon(b.marks.Tip, b.textSize(p, 0.022), 0.5*b.area.W)
		tip.box = b.clearest(tip.box, near, b.pieces(0.4), b.marks.Causes)
		tip.draw(p, scene.Shape{Fill: b.style.Theme.Board.Rim, Stroke: b.style.Theme.Seat(engine.Red).Main, Width: b.length(0.003)})
	}
}

// clearest places a box on that side of another where it hides least.
func (b *Board) clearest(box, near scene.Box, gap float32, spots []Spot) scene.Box {
	dx, dy := (near.W+box.W)/2+gap, (near.H+box.H)/2+gap
	var places []scene.Box
	for _, side := range []fyne.Delta{{DY: -dy}, {DY: dy}, {DX: -dx}, {DX: dx}} {
		places = append(places, scene.Around(near.Middle().Add(side), box.W, box.H))
	}
	return b.leastHiding(places, near, spots)
}

// leastHiding returns the first of some places, moved into the field, that hides least of a box, some squares, and what is in play.
func (b *Board) leastHiding(places []scene.Box, near scene.Box, spots []Spot) scene.Box {
	for i := range places {
		places[i] = places[i].Within(b.field())
	}
	hides := func(place scene.Box) (cost int) {
		weigh := func(thing scene.Box, weight int) {
			if place.Overlaps(thing) {
				cost += weight
			}
		}
		weigh(near, 100)
		for seat := range b.shown.Seats().All() {
			if face, seated := b.faceBox(seat); seated {
				weigh(face.Inset(0.2*face.W), 10)
			}
		}
		for _, spot := range spots {
			weigh(b.box(b.cell(spot).Bounds()), 20)
		}
		for _, t := range b.places.targets {
			weigh(b.disc(t.Centre, t.Size), 5)
		}
		for pawn := range seated(&b.shown).All() {
			weigh(b.disc(b.places.pawns[pawn].Centre, 0.7*b.places.pawns[pawn].Size), 1)
		}
		return cost
	}
	return slices.MinFunc(places, func(x, y scene.Box) int { return hides(x) - hides(y) })
}
