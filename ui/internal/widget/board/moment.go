package board

import (
	"image"
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// Moment is a rare event, told on a banner that the whole room can read.
type Moment struct {
	// Heroes stand on its left and make the gesture. The first gives the banner its colour.
	Heroes  []engine.Seat
	Gesture Gesture
	// Crowned heroes stand in laurels.
	Crowned bool
	// Victims lie toppled along its foot, or the Freed jump for joy there.
	Victims, Freed engine.PawnSet
	Title, Line    string
	// About are the pawns that it should leave in sight.
	About engine.PawnSet
}

// banner shows one [Moment] at a time.
type banner struct {
	*view
	moment *runningMoment
}

type runningMoment struct {
	Moment
	// age runs from 0 to 1 in that many seconds.
	age, seconds float32
}

// Announce returns the clip that shows a moment. On a still board the banner does not move.
func (bn *banner) Announce(moment Moment, length time.Duration) motion.Clip {
	running := &runningMoment{Moment: moment, seconds: float32(length.Seconds())}
	return motion.Clip{
		Length: length,
		Start: func() {
			bn.moment = running
			bn.layer.Redraw()
		},
		Frame: bn.moving(func(t float32) { running.age = t }),
		End: func() {
			bn.moment = nil
			bn.layer.Redraw()
		},
	}
}

// Announcing returns the moment that is being shown, if there is one.
func (bn *banner) Announcing() (Moment, bool) {
	if bn.moment == nil {
		return Moment{}, false
	}
	return bn.moment.Moment, true
}

// momentBox returns the third of the field, upper or lower, that holds fewer of the pawns that the moment is about.
func (bn *banner) momentBox() scene.Box {
	field, lean := bn.field(), 0.0
	for pawn := range bn.moment.About.All() {
		lean += bn.places.pawns[pawn].Centre.Y - 0.5
	}
	room := field.Inset(0.012 * field.W)
	if lean < -0.2*float64(bn.moment.About.Len()) {
		return room.CutBottom(0.32*field.H, 0)
	}
	return room.CutTop(0.32*field.H, 0)
}

func (bn *banner) draw(p *scene.Painter) {
	m, theme := bn.moment, &bn.style.Theme
	if m == nil {
		return
	}
	const unrolling = 0.18 // seconds
	box, colours := bn.momentBox(), theme.Seat(m.Heroes[0])
	open := float32(1)
	if !bn.style.Still {
		open = motion.Settle(min(1, m.age*m.seconds/unrolling))
	}
	cloth := scene.Around(box.Middle(), box.W, max(8, open*box.H))
	p.Shape(cloth, scene.Shape{Fill: theme.Board.Ink})
	p.Shape(cloth.Inset(0.003*box.W), scene.Shape{Fill: theme.Board.Rim})
	p.Shape(cloth.Inset(0.009*box.W), scene.Shape{Fill: colours.Main})
	if open < 1 {
		return
	}
	box = box.Inset(0.022 * box.W)
	side := box.H / (0.6 + 0.4*float32(len(m.Heroes)))
	for _, hero := range m.Heroes {
		bn.drawHero(p, hero, scene.Around(box.CutLeft(0.9*side, 0).Middle(), side, side))
	}
	box.CutLeft(0.04*box.H, 0)
	if extras := slices.Collect((m.Victims | m.Freed).All()); len(extras) > 0 {
		const pitch = 1.35
		size := min(0.27*box.H, box.W/pitch/float32(len(extras)))
		row := scene.Around(box.CutBottom(size, 0).Middle(), pitch*size*float32(len(extras)), size)
		for i, pawn := range extras {
			pose, jump := art.Toppled, float32(0)
			if m.Freed.Has(pawn) {
				pose, jump = Jeer.at(m.age+0.04*float32(i), m.seconds)
			}
			bn.drawFigure(p, pawn.Seat(), pose, row.CutLeft(size, (pitch-1)*size).Shift(0, -jump*size), false, 1)
		}
	}
	if m.Line != "" {
		p.Paragraph(m.Line, box.CutBottom(0.4*box.H, 0), centred(float32(int(bn.length(0.042))), colours.OnMain))
	}
	p.Paragraph(m.Title, box, centred(float32(int(bn.length(0.085))), colours.OnMain))
}

func (bn *banner) drawHero(p *scene.Painter, seat engine.Seat, box scene.Box) {
	m, theme := bn.moment, bn.style.Theme
	pose, jump := m.Gesture.at(m.age, m.seconds)
	if bn.style.Still {
		pose, jump = m.Gesture.at(0, m.seconds)
	}
	p.Shape(box.Inset(0.06*box.W), scene.Shape{Fill: scene.Mix(theme.Seat(seat).Dark, theme.Board.Ink, 0.6), Radius: scene.Round})
	if bn.faces[seat].Animal != cast.Nobody {
		bn.drawFaceHero(p, seat, box.Inset(0.04*box.W).Shift(0, -0.1*jump*box.H))
		return
	}
	if m.Crowned {
		p.Picture(bn.sprite(p, "laurel", int(seat), box.W, func(px int) *image.RGBA { return art.Laurel(px, theme, seat) }), box.Shift(0, -0.1*jump*box.H), 1)
		return
	}
	if m.Victims != 0 && m.Gesture != Swoon {
		p.Picture(bn.sprite(p, "burst", 0, box.W, art.Burst), box, 1)
	}
	bn.drawFigure(p, seat, pose, box.Inset(0.17*box.W).Shift(0, -0.25*jump*box.H), false, 1)
}

// drawFaceHero draws the face of a moment, under a crown if it has won.
func (bn *banner) drawFaceHero(p *scene.Painter, seat engine.Seat, box scene.Box) {
	bn.drawPortrait(p, seat, box)
	if bn.moment.Crowned {
		crown := scene.Around(box.Middle().AddXY(0.07*box.W, -0.42*box.H), 0.36*box.W, 0.36*box.W)
		p.Picture(bn.sprite(p, "crown", 0, crown.W, art.Crown), crown, 1)
	}
}
