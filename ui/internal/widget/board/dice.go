package board

import (
	"image"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// Die is one die of a roll.
type Die struct {
	Face engine.Face
	// Worth is how far it moves, or 0 if it is not to be played.
	Worth engine.Steps
	Spent bool
}

// Dice is what lies by a seat's nest. The zero value is nothing.
type Dice struct {
	Seat engine.Seat
	Look dice.Look
	Dice []Die
	// Bonuses are the moves that have been earned and not yet made.
	Bonuses []engine.Steps
	// Unthrown dice show no faces, and Inviting ones ask to be clicked.
	Unthrown, Inviting bool
	// Hand has a pointing hand invite the click, in place of words.
	Hand bool
}

// tray is the dice as they are on screen right now.
type tray struct {
	*view
	lying Dice
	// flying is set during a throw, whose age runs from 0 to 1.
	flying bool
	age    float32
	// fallen is set while the first die lies on the floor.
	fallen bool

	// shaking rattles the dice under a charm, and nudging rocks them to catch the eye.
	shaking, nudging *motion.Playing
	// rattled is for how many seconds either has gone on.
	rattled float32
}

func (d *tray) things() int { return len(d.lying.Dice) + len(d.lying.Bonuses) }

func (d *tray) shows(seat engine.Seat) bool { return d.things() > 0 && d.lying.Seat == seat }

// SetDice lays dice on the board, in place of those that were there.
func (d *tray) SetDice(dice Dice) {
	sameRoll := dice.Seat == d.lying.Seat && !dice.Unthrown && len(dice.Dice) > 0 && len(d.lying.Dice) > 0 && dice.Dice[0].Face == d.lying.Dice[0].Face
	invited := dice.Inviting && (!d.lying.Inviting || dice.Seat != d.lying.Seat)
	dice.Dice, dice.Bonuses = slices.Clone(dice.Dice), slices.Clone(dice.Bonuses)
	d.lying, d.fallen = dice, d.fallen && sameRoll
	if !dice.Unthrown {
		d.StopShaking()
	} else if invited && !d.style.Still {
		d.rattle(&d.nudging, nudgeLength)
	}
	d.layer.Redraw()
}

// Dice returns what lies on the board.
func (d *tray) Dice() Dice { return d.lying }

// DicePoint returns where to click the dice.
func (d *tray) DicePoint() fyne.Position { return d.diceBox().Middle() }

// Shake rattles the dice in a glitter of charms for a while, or until they are thrown.
func (d *tray) Shake(length time.Duration) { d.rattle(&d.shaking, length) }

// Shaking reports whether the dice are being shaken.
func (d *tray) Shaking() bool { return d.shaking != nil }

// StopShaking puts the dice down again.
func (d *tray) StopShaking() {
	d.shaking.Finish()
	d.nudging.Finish()
}

const nudgeLength = 700 * time.Millisecond

func (d *tray) rattle(playing **motion.Playing, length time.Duration) {
	d.StopShaking()
	*playing = d.animator.Ornament(motion.Clip{
		Length: length,
		Start:  func() { d.rattled = 0 },
		Frame:  d.moving(func(t float32) { d.rattled = t * float32(length.Seconds()) }),
		End: func() {
			*playing = nil
			d.layer.Redraw()
		},
	})
	d.layer.Redraw()
}

// diceBox returns the room of the dice. More than two take more of the yard, rather than shrink.
func (d *tray) diceBox() scene.Box {
	yard := d.layout.Yard(d.lying.Seat)
	box, bounds := d.box(yard.Dice), d.box(yard.Bounds)
	switch wanted := float32(d.things()) * min(box.W, box.H); {
	case box.H > box.W && wanted > box.H && bounds.H > box.H:
		box = scene.Around(box.Middle(), box.W, min(wanted, bounds.H)).Within(box.Union(bounds))
	case box.W > box.H && wanted > box.W && bounds.W > box.W:
		box = scene.Around(box.Middle(), min(wanted, bounds.W), box.H).Within(box.Union(bounds))
	}
	return box
}

// diceSlots returns the boxes of the dice, and after them of the bonuses.
func (d *tray) diceSlots() []scene.Box {
	box := d.diceBox()
	var slots []scene.Box
	for _, disc := range (art.Rect{Min: d.inPicture(box.Pos()), Max: d.inPicture(box.Pos().AddXY(box.W, box.H))}).Pack(d.things()) {
		slots = append(slots, d.disc(disc.Centre, disc.Size))
	}
	return slots
}

// taken returns the part of their room that the dice take.
func (d *tray) taken() scene.Box {
	slots := d.diceSlots()
	return slots[0].Union(slots[len(slots)-1])
}

// nudge returns how high inviting dice have jumped, from 0 to 1.
func (d *tray) nudge() float32 {
	if d.nudging == nil {
		return 0
	}
	return motion.Bounce(d.rattled/float32(nudgeLength.Seconds()), 2)
}

func (d *tray) draw(p *scene.Painter) {
	if d.things() == 0 {
		return
	}
	slots := d.diceSlots()
	switch {
	case d.lying.Unthrown:
		d.drawUnthrown(p, slots, d.taken())
		return
	case d.flying:
		d.drawThrow(p, slots)
		return
	case d.fallen:
		d.drawFloor(p, slots[0])
	}
	for i, die := range d.lying.Dice {
		box := slots[i]
		if i == 0 && d.fallen {
			box = box.Inset(0.08 * box.W)
		}
		p.Picture(d.diePicture(p, die.Face, die.Spent, box.W), box, 1)
		if die.Worth != 0 && die.Worth != engine.Steps(die.Face) && !die.Spent {
			// On the edge between two pips, so that the face can still be counted.
			chip := scene.Around(fyne.NewPos(box.Middle().X, box.Bottom()), 0.5*box.W, 0.5*box.W)
			d.drawChip(p, chip.Within(d.field()), strconv.Itoa(int(die.Worth)))
		}
	}
	for i, steps := range d.lying.Bonuses {
		box := slots[len(d.lying.Dice)+i]
		d.drawChip(p, box.Inset(0.05*box.W), "+"+strconv.Itoa(int(steps)))
	}
}

// drawUnthrown draws dice that show no result, or the cup that hides them.
func (d *tray) drawUnthrown(p *scene.Painter, slots []scene.Box, all scene.Box) {
	materials := &d.style.Theme.Board
	if d.lying.Inviting {
		plate, edge := all.Inset(-d.length(0.004)).Within(d.field()), d.length(0.005)
		p.Shape(plate, scene.Shape{Fill: materials.Ink, Radius: 0.26 * slots[0].W})
		p.Shape(plate.Inset(edge/2), scene.Shape{Fill: beacon, Radius: 0.23 * slots[0].W})
	}
	rattled := func(box scene.Box, index int) scene.Box {
		reach := 0.08 * box.W
		switch {
		case d.style.Still:
		case d.shaking != nil:
			return box.Shift(reach*motion.Wave(d.rattled, 7+float32(index)), reach*motion.Wave(d.rattled, 9-float32(index)))
		case d.nudging != nil:
			return box.Shift(0, -3*reach*d.nudge())
		}
		return box
	}
	if art.UsesCup(d.shown.Rules()) {
		d.drawCup(p, rattled(d.cupBox(slots), 0), 0, 1)
	} else {
		for i, box := range slots[:len(d.lying.Dice)] {
			p.Picture(d.lookSprite(p, "unrolled", 0, box.W, func(px int) *image.RGBA { return art.UnrolledDie(px, d.lying.Look) }), rattled(box, i), 1)
			d.tumble(p, box.W, 0) // so that it is painted before it is needed
		}
	}
	if d.lying.Inviting && !d.lying.Hand {
		d.drawCaption(p, d.style.Words.T("board.roll"), all, beacon)
	}
	if d.shaking != nil {
		frame, side := int(d.rattled*12)%loopFrames, 1.5*max(all.W, all.H)
		p.Picture(d.sprite(p, "sparkles", frame, side, func(px int) *image.RGBA { return art.Sparkles(px, float64(frame)/loopFrames) }), scene.Around(all.Middle(), side, side), 1)
	}
}

func (d *tray) drawChip(p *scene.Painter, box scene.Box, text string) {
	theme := &d.style.Theme
	p.Shape(box, scene.Shape{Fill: theme.Board.Ink, Stroke: theme.Board.Rim, Width: max(1, 0.06*box.W), Radius: scene.Round})
	label(p, text, box.Inset(0.06*box.W), 0.66, theme.Board.Rim)
}

func (d *tray) diePicture(p *scene.Painter, face engine.Face, spent bool, side float32) *image.RGBA {
	name, paint := "die", art.Die
	if spent {
		name, paint = "spent die", art.SpentDie
	}
	return d.lookSprite(p, name, int(face), side, func(px int) *image.RGBA { return paint(px, d.lying.Look, int(face)) })
}

// lookSprite returns a picture of the dice's look for a box, painted once.
func (d *tray) lookSprite(p *scene.Painter, name string, frame int, side float32, paint func(px int) *image.RGBA) *image.RGBA {
	key := scene.SpriteKey{Name: name, Variant: string(d.lying.Look), Frame: frame, Pixels: p.Pixels(side)}
	return sprites.Get(key, func() *image.RGBA { return paint(key.Pixels) })
}
