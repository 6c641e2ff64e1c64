package board

import (
	"time"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// bubbles is what the seats are saying.
type bubbles struct {
	*view
	tray   *tray
	banner *banner
	said   [engine.MaxSeats]bubble
}

// bubble is what a seat is saying.
type bubble struct {
	text    string
	showing *motion.Playing
	// press is set for a prompt, and box is where it was last drawn.
	press func()
	box   scene.Box
}

// Say shows a speech bubble at a seat's nest for as long as it takes to read.
func (bs *bubbles) Say(seat engine.Seat, text string) {
	bs.showBubble(seat, text, 1800*time.Millisecond+time.Duration(utf8.RuneCountInString(text))*45*time.Millisecond, nil)
}

// Prompt shows a button in the place of a seat's speech bubble, for a few seconds or until it is pressed.
func (bs *bubbles) Prompt(seat engine.Seat, label string, press func()) {
	bs.showBubble(seat, label, 6*time.Second, press)
}

// Hush takes away every bubble and prompt.
func (bs *bubbles) Hush() {
	for i := range bs.said {
		bs.said[i].showing.Finish()
	}
}

// PressPrompt does for the keyboard what a click on a prompt does, if one is shown.
func (bs *bubbles) PressPrompt() {
	for i := range bs.said {
		if said := &bs.said[i]; said.press != nil {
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
func (bs *bubbles) PromptPoint(seat engine.Seat) fyne.Position { return bs.said[seat].box.Middle() }

// promptAt returns the prompt that holds a point, or nil.
func (bs *bubbles) promptAt(at fyne.Position) *bubble {
	for i := range bs.said {
		if said := &bs.said[i]; said.press != nil && said.box.Contains(at) {
			return said
		}
	}
	return nil
}

func (bs *bubbles) showBubble(seat engine.Seat, text string, length time.Duration, press func()) {
	said := &bs.said[seat]
	said.showing.Finish()
	said.text, said.press = text, press
	said.showing = bs.animator.Ornament(motion.Clip{
		Length: length,
		Start:  bs.layer.Redraw,
		End: func() {
			said.text, said.press = "", nil
			bs.layer.Redraw()
		},
	})
}

// Saying returns what is in a seat's speech bubble, if it has one.
func (bs *bubbles) Saying(seat engine.Seat) string {
	if bs.said[seat].press != nil {
		return ""
	}
	return bs.said[seat].text
}

// draw draws what each seat says, or else why its last roll came to nothing.
func (bs *bubbles) draw(p *scene.Painter) {
	theme := &bs.style.Theme
	for seat := range bs.shown.Seats().All() {
		shape := scene.Shape{Fill: theme.Board.Rim, Stroke: theme.Seat(seat).Dark, Width: bs.length(0.003), Radius: scene.Round}
		if text := bs.said[seat].text; text != "" {
			speech := bs.overYard(seat, text, bs.textSize(p, 0.029))
			if bs.banner.moment != nil && bs.banner.momentBox().Overlaps(speech.box) {
				continue // half a bubble cannot be read
			}
			bs.said[seat].box = speech.box
			if bs.said[seat].press != nil {
				shape.Fill, shape.Stroke, speech.font.Ink = theme.Board.Ink, theme.Board.Rim, theme.Board.Rim
			}
			em, speaker := speech.font.Size, bs.point(bs.layout.Yard(seat).Nest.Centre)
			if face, seated := bs.faceBox(seat); seated {
				speaker = face.Middle()
			}
			tail := scene.Around(speaker, 0, 0).Within(speech.box.Inset(0.1 * em)).Pos()
			if away := distance(tail, speaker); away > 1.5*em {
				dx, dy := (speaker.X-tail.X)/away*em, (speaker.Y-tail.Y)/away*em
				p.Shape(scene.Around(tail.AddXY(0.35*dx, 0.35*dy), 0.8*em, 0.8*em), shape)
				p.Shape(scene.Around(tail.AddXY(1.1*dx, 1.1*dy), 0.5*em, 0.5*em), shape)
			}
			speech.draw(p, shape)
		} else if why := bs.marks.Why[seat]; why != "" && !bs.tray.shows(seat) {
			shape.Fill, shape.Width = theme.Raised, 1
			note := bs.overYard(seat, why, bs.textSize(p, 0.018))
			note.font.Ink, note.font.Bold = theme.Text, false
			note.draw(p, shape)
		}
	}
}

// overYard places a balloon in the part of a yard that is furthest from the seat's name, unless it would hide pawns there.
func (bs *bubbles) overYard(seat engine.Seat, text string, size float32) balloon {
	yard := bs.layout.Yard(seat)
	bounds := bs.box(yard.Bounds)
	n := bs.balloon(text, size, max(bounds.W, 9*size))
	n.box.X, n.box.Y = bounds.Middle().X-n.box.W/2, bounds.Y
	far, near := n.box, n.box.Shift(0, bounds.H-n.box.H)
	if yard.Name.Centre().Y < yard.Bounds.Centre().Y {
		far, near = near, far
	}
	var dice scene.Box
	if bs.tray.shows(seat) {
		dice = bs.tray.diceSlots()[0]
	}
	aside := (n.box.W + bs.length(yard.Nest.Size)) / 2
	n.box = bs.leastHiding([]scene.Box{far, near, near.Shift(aside, 0), near.Shift(-aside, 0)}, dice, nil)
	return n
}
