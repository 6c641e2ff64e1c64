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
}

// diceOnBoard is the dice as they are on screen right now.
type diceOnBoard struct {
	Dice
	// flying is set during a throw, whose age runs from 0 to 1.
	flying bool
	age    float32
	// fallen is set while the first die lies on the floor.
	fallen bool

	// shaking rattles the dice under a charm, and nudging rocks them to catch the eye.
	shaking, nudging *motion.Playing
	// rattled is for how many seconds either has gone on.
	rattled float32
	// painting holds the tumbles that another goroutine is painting.
	painting map[scene.SpriteKey]bool
}

func (d *diceOnBoard) things() int { return len(d.Dice.Dice) + len(d.Bonuses) }

func (d *diceOnBoard) shows(seat engine.Seat) bool { return d.things() > 0 && d.Seat == seat }

// SetDice lays dice on the board, in place of those that were there.
func (b *Board) SetDice(dice Dice) {
	d := &b.dice
	sameRoll := dice.Seat == d.Seat && !dice.Unthrown && len(dice.Dice) > 0 && len(d.Dice.Dice) > 0 && dice.Dice[0].Face == d.Dice.Dice[0].Face
	invited := dice.Inviting && (!d.Inviting || dice.Seat != d.Seat)
	dice.Dice, dice.Bonuses = slices.Clone(dice.Dice), slices.Clone(dice.Bonuses)
	if d.Dice, d.fallen = dice, d.fallen && sameRoll; !dice.Unthrown {
		b.StopShaking()
	} else if invited && !b.style.Still {
		b.rattle(&d.nudging, nudgeLength)
	}
	b.layer.Redraw()
}

// Dice returns what lies on the board.
func (b *Board) Dice() Dice { return b.dice.Dice }

// DicePoint returns where to click the dice.
func (b *Board) DicePoint() fyne.Position { return b.diceBox().Middle() }

// Shake rattles the dice in a glitter of charms for a while, or until they are thrown.
func (b *Board) Shake(length time.Duration) { b.rattle(&b.dice.shaking, length) }

// Shaking reports whether the dice are being shaken.
func (b *Board) Shaking() bool { return b.dice.shaking != nil }

// StopShaking puts the dice down again.
func (b *Board) StopShaking() {
	b.dice.shaking.Finish()
	b.dice.nudging.Finish()
}

const nudgeLength = 700 * time.Millisecond

func (b *Board) rattle(playing **motion.Playing, length time.Duration) {
	b.StopShaking()
	*playing = b.animator.Ornament(motion.Clip{
		Length: length,
		Start:  func() { b.dice.rattled = 0 },
		Frame:  b.moving(func(t float32) { b.dice.rattled = t * float32(length.Seconds()) }),
		End: func() {
			*playing = nil
			b.layer.Redraw()
		},
	})
	b.layer.Redraw()
}

// diceBox returns the room of the dice. More than two take more of the yard, rather than shrink.
func (b *Board) diceBox() scene.Box {
	yard := b.layout.Yard(b.dice.Seat)
	box, bounds := b.box(yard.Dice), b.box(yard.Bounds)
	switch wanted := float32(b.dice.things()) * min(box.W, box.H); {
	case box.H > box.W && wanted > box.H && bounds.H > box.H:
		box = scene.Around(box.Middle(), box.W, min(wanted, bounds.H)).Within(box.Union(bounds))
	case box.W > box.H && wanted > box.W && bounds.W > box.W:
		box = scene.Around(box.Middle(), min(wanted, bounds.W), box.H).Within(box.Union(bounds))
	}
	return box
}

// diceSlots returns the boxes of the dice, and after them of the bonuses.
func (b *Board) diceSlots() []scene.Box {
	box := b.diceBox()
	var slots []scene.Box
	for _, disc := range (art.Rect{Min: b.inPicture(box.Pos()), Max: b.inPicture(box.Pos().AddXY(box.W, box.H))}).Pack(b.dice.things()) {
		slots = append(slots, b.disc(disc.Centre, disc.Size))
	}
	return slots
}

func (b *Board) drawDice(p *scene.Painter) {
	d := &b.dice
	if d.things() == 0 {
		return
	}
	slots := b.diceSlots()
	all := slots[0].Union(slots[len(slots)-1])
	switch {
	case d.Unthrown:
		b.drawUnthrown(p, slots, all)
		return
	case d.flying:
		b.drawThrow(p, slots)
		return
	case d.fallen:
		b.drawFloor(p, slots[0])
	}
	for i, die := range d.Dice.Dice {
		box := slots[i]
		if i == 0 && d.fallen {
			box = box.Inset(0.08 * box.W)
		}
		p.Picture(b.diePicture(p, die.Face, die.Spent, box.W), box, 1)
		if die.Worth != 0 && die.Worth != engine.Steps(die.Face) && !die.Spent {
			// On the edge between two pips, so that the face can still be counted.
			chip := scene.Around(fyne.NewPos(box.Middle().X, box.Bottom()), 0.5*box.W, 0.5*box.W)
			b.drawChip(p, chip.Within(b.field()), strconv.Itoa(int(die.Worth)))
		}
	}
	for i, steps := range d.Bonuses {
		box := slots[len(d.Dice.Dice)+i]
		b.drawChip(p, box.Inset(0.05*box.W), "+"+strconv.Itoa(int(steps)))
	}
}

// drawUnthrown draws dice that show no result, or the cup that hides them.
func (b *Board) drawUnthrown(p *scene.Painter, slots []scene.Box, all scene.Box) {
	d, materials := &b.dice, &b.style.Theme.Board
	if d.Inviting {
		plate, edge := all.Inset(-b.length(0.004)).Within(b.field()), b.length(0.005)
		p.Shape(plate, scene.Shape{Fill: materials.Ink, Radius: 0.26 * slots[0].W})
		p.Shape(plate.Inset(edge/2), scene.Shape{Fill: beacon, Radius: 0.23 * slots[0].W})
	}
	rattled := func(box scene.Box, index int) scene.Box {
		reach := 0.08 * box.W
		switch {
		case b.style.Still:
		case d.shaking != nil:
			return box.Shift(reach*motion.Wave(d.rattled, 7+float32(index)), reach*motion.Wave(d.rattled, 9-float32(index)))
		case d.nudging != nil:
			return box.Shift(0, -3*reach*motion.Bounce(d.rattled/float32(nudgeLength.Seconds()), 2))
		}
		return box
	}
	if art.UsesCup(b.shown.Rules()) {
		b.drawCup(p, rattled(b.cupBox(slots), 0), 0, 1)
	} else {
		for i, box := range slots[:len(d.Dice.Dice)] {
			p.Picture(b.lookSprite(p, "unrolled", 0, box.W, func(px int) *image.RGBA { return art.UnrolledDie(px, d.Look) }), rattled(box, i), 1)
			b.tumble(p, box.W, 0) // so that it is painted before it is needed
		}
	}
	if d.Inviting {
		b.drawCaption(p, b.style.Words.T("board.roll"), all, beacon)
	}
	if d.shaking != nil {
		frame, side := int(d.rattled*12)%loopFrames, 1.5*max(all.W, all.H)
		p.Picture(b.sprite(p, "sparkles", frame, side, func(px int) *image.RGBA { return art.Sparkles(px, float64(frame)/loopFrames) }), scene.Around(all.Middle(), side, side), 1)
	}
}

func (b *Board) drawChip(p *scene.Painter, box scene.Box, text string) {
	theme := &b.style.Theme
	p.Shape(box, scene.Shape{Fill: theme.Board.Ink, Stroke: theme.Board.Rim, Width: max(1, 0.06*box.W), Radius: scene.Round})
	label(p, text, box.Inset(0.06*box.W), 0.66, theme.Board.Rim)
}

func (b *Board) diePicture(p *scene.Painter, face engine.Face, spent bool, side float32) *image.RGBA {
	name, paint := "die", art.Die
	if spent {
		name, paint = "spent die", art.SpentDie
	}
	return b.lookSprite(p, name, int(face), side, func(px int) *image.RGBA { return paint(px, b.dice.Look, int(face)) })
}

// lookSprite returns a picture of the dice's look for a box, painted once.
func (b *Board) lookSprite(p *scene.Painter, name string, frame int, side float32, paint func(px int) *image.RGBA) *image.RGBA {
	key := scene.SpriteKey{Name: name, Variant: string(b.dice.Look), Frame: frame, Pixels: p.Pixels(side)}
	return sprites.Get(key, func() *image.RGBA { return paint(key.Pixels) })
}
