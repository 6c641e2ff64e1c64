package table

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// danceLength is how long the winners dance. Then the podium stands still.
const danceLength = 4500 * ms

// podium shows each player on a step of their colour, with a medal and an award.
type podium struct {
	widget.BaseWidget
	sitting
	layer *scene.Layer
	// finishers has the winners first, and partners side by side.
	finishers []finisher
	// dance runs from 0 to 1, and is 1 while nothing moves.
	dance float32
}

type finisher struct {
	seat engine.Seat
	review.Standing
	award   review.Award
	awarded bool
}

func newPodium(s sitting) *podium {
	p, awards := &podium{sitting: s, dance: 1}, review.Awards(s.game())
	for _, standing := range review.Standings(s.game()) {
		for seat := range standing.Side.All() {
			award, awarded := awards[seat]
			p.finishers = append(p.finishers, finisher{seat, standing, award, awarded})
		}
	}
	p.layer = scene.NewLayer(p, p.draw).InBackground(s.host.Do)
	p.ExtendBaseWidget(p)
	return p
}

func (d *podium) CreateRenderer() fyne.WidgetRenderer { return d.layer }

// Describe implements [kit.Describer].
func (d *podium) Describe(words.Words) string {
	var texts []string
	for _, f := range d.finishers {
		w := d.words()
		texts = append(texts, w.T(places[f.Place-1]), d.narrator().Name(f.seat), f.Figure(w.Translator))
		if f.awarded {
			texts = append(texts, f.award.Title(w.Translator), f.award.Fact(w.Translator))
		}
	}
	return kit.Sentences(texts...)
}

func (d *podium) danceClip() motion.Clip {
	show := func(t float32) {
		d.dance = t
		d.layer.Redraw()
	}
	return motion.Clip{Length: danceLength, Frame: show, End: func() { show(1) }}
}

// lineUp returns the finishers from left to right: the second side, the first, and then the rest.
func (d *podium) lineUp() []finisher {
	size := d.finishers[0].Side.Len()
	return slices.Concat(d.finishers[size:2*size], d.finishers[:size], d.finishers[2*size:])
}

func (d *podium) draw(p *scene.Painter) {
	k, room := d.host.Kit(), p.Bounds()
	count, gap := float32(len(d.finishers)), k.Px(6)
	width := whole(min((room.W+gap)/count, 0.62*room.H) - gap)
	row := scene.Around(room.Middle(), count*(width+gap)-gap, room.H)
	// The lowest step has room for its words, and the highest leaves room for a face under its crown.
	face := whole(min(1.08*width, 0.36*room.H))
	highest := room.H - 1.25*face
	lowest := min(0.84*highest, max(0.42*room.H, k.Em(165)))
	last := float32(max(2, d.finishers[len(d.finishers)-1].Place))
	for _, f := range d.lineUp() {
		column := row.CutLeft(width, gap)
		step := column.CutBottom(whole(motion.Between(highest, lowest, float32(f.Place-1)/(last-1))), 0)
		side := face
		if f.Place > 1 {
			side = whole(0.82 * face)
		}
		d.drawStep(p, f, step, lowest)
		d.drawFinisher(p, f, scene.Around(fyne.NewPos(step.Middle().X, step.Y-0.47*side), side, side))
	}
	if d.dance < 1 && !d.lostToComputers() {
		d.drawConfetti(p)
	}
}

func (d *podium) drawFinisher(p *scene.Painter, f finisher, box scene.Box) {
	face := d.company().portraits[f.seat]
	if f.Place > 1 {
		drawCameo(p, d.host.Theme(), f.seat, face, box, false)
		return
	}
	const jumps = 9
	face.Mood = cast.Dancing
	box = box.Shift(0.05*box.W*motion.Wave(d.dance, jumps/2), -0.1*box.H*float32(math.Abs(math.Sin(jumps*math.Pi*float64(d.dance)))))
	drawCameo(p, d.host.Theme(), f.seat, face, box, true)
	crown := scene.Around(box.Middle().AddXY(0, -0.53*box.H), 0.38*box.W, 0.38*box.W)
	p.Picture(sprite(p, "crown", "", 0, crown.W, art.Crown), crown, 1)
}

// drawStep gives every step the same words in the same sizes, and a higher one a larger medal.
func (d *podium) drawStep(p *scene.Painter, f finisher, step scene.Box, lowest float32) {
	k, w := d.host.Kit(), d.words()
	theme, colours := k.Theme, k.Theme.Seat(f.seat)
	font := func(size float32, bold bool) scene.Font {
		return scene.Font{Size: p.Snap(size), Bold: bold, Ink: colours.OnMain, Align: fyne.TextAlignCenter}
	}
	p.Shape(step, scene.Shape{Fill: colours.Main, Stroke: colours.Dark, Width: k.Px(2), Radius: k.Radius() + k.Px(4)})
	step = step.Inset(k.Px(6))
	plaque := step.CutBottom(whole(0.5*lowest), k.Px(3))
	if f.awarded {
		d.drawAward(p, f.award, plaque)
	}
	if f.ToGo > 0 {
		p.Paragraph(f.Figure(w.Translator), step.CutBottom(whole(0.1*lowest), 0), font(0.07*lowest, false))
	}
	name := d.narrator().Name(f.seat)
	p.Paragraph(name, step.CutBottom(whole(0.16*lowest), 0), font(0.12*lowest, true))
	side := min(step.H, 0.7*step.W)
	p.Picture(sprite(p, "place", string(theme.ID), f.Place, side, func(px int) *image.RGBA { return art.PlaceMedal(px, theme, f.Place) }),
		scene.Around(step.Middle(), side, side), 1)
}

func (d *podium) drawAward(p *scene.Painter, award review.Award, box scene.Box) {
	k, w := d.host.Kit(), d.words().Translator
	theme, height := k.Theme, box.H
	p.Shape(box, scene.Shape{Fill: theme.Raised, Radius: k.Radius()})
	box = box.Inset(k.Px(3))
	side := whole(0.38 * height)
	p.Picture(sprite(p, "award", string(theme.ID), int(award.Kind), side, func(px int) *image.RGBA { return art.Award(px, theme, award.Kind) }),
		scene.Around(box.CutTop(side, 0).Middle(), side, side), 1)
	title := scene.Font{Size: p.Snap(0.16 * height), Bold: true, Ink: theme.Text, Align: fyne.TextAlignCenter}
	p.Text(award.Title(w), box.CutTop(whole(0.21*height), 0), title.Fitted(award.Title(w), box.W))
	p.Paragraph(award.Fact(w), box, scene.Font{Size: p.Snap(0.125 * height), Ink: theme.Text, Align: fyne.TextAlignCenter})
}

func (d *podium) drawConfetti(p *scene.Painter) {
	// Multiples of an irrational number scatter evenly, and need no state.
	const pieces, golden, root = 48, math.Phi, math.Sqrt2
	theme, side := d.host.Theme(), whole(0.045*p.Size.Height)
	for i := range pieces {
		x, delay := float32(math.Mod(float64(i)*golden, 1)), 0.5*float32(math.Mod(float64(i)*root, 1))
		if fall := 2 * (d.dance - delay); fall > 0 && fall < 1 {
			kind := i % art.ConfettiKinds
			picture := sprite(p, "confetti", string(theme.ID), kind, side, func(px int) *image.RGBA { return art.Confetti(px, theme, kind) })
			p.Picture(picture, scene.Around(fyne.NewPos(x*p.Size.Width+side*motion.Wave(fall, 2), fall*p.Size.Height), side, side), 6*(1-fall))
		}
	}
}
