package table

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/widget/board"
)

// input turns the pointer and the keys into selections, and into the controller's inputs.
type input struct {
	sitting
	screen    *presenter
	chooser   *chooser
	keys      *keys
	questions questions
	// onRest is the main action of a game that is over or halted.
	onRest func()
	last   click
	// player holds whoever made the last roll or move by hand, and touched is when they last pressed anything.
	player  engine.SeatSet
	touched time.Time
}

// click is the last click that did something. Its target is nil if it skipped an animation.
type click struct {
	at     time.Time
	target *board.Hit
}

// onDice stands for the dice and the big button among the targets of a click.
var onDice = board.Hit{Offer: board.NoOffer, Dice: true}

func newInput(s sitting, screen *presenter, k *keys) *input {
	in := &input{sitting: s, screen: screen, chooser: &screen.chooser, keys: k, questions: questions{s, screen}}
	screen.board.Input, screen.action.pad.onFace = in, in.faceTyped
	screen.banner.onTap, screen.board.OnDicePressed = in.diceClicked, screen.troupe.diceHeld
	k.onTap = func() { in.admit(board.Hit{Offer: board.NoOffer}) }
	k.bind(in.spacePressed, fyne.KeySpace)
	k.bind(in.enterPressed, fyne.KeyReturn, fyne.KeyEnter)
	k.bind(screen.turnBoard, fyne.KeyT)
	k.bindRepeating(func() { in.arrowPressed(1) }, fyne.KeyRight, fyne.KeyDown)
	k.bindRepeating(func() { in.arrowPressed(-1) }, fyne.KeyLeft, fyne.KeyUp)
	k.bind(in.explainNextHeld, fyne.KeyQ)
	for i, name := range []fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5, fyne.Key6} {
		k.bind(func() { in.faceTyped(engine.Face(i + 1)) }, name)
	}
	return in
}

// skip ends the running animation and what is said of it, and reports whether there was one.
func (in *input) skip() bool {
	busy := in.screen.animator.Busy()
	in.screen.animator.Skip()
	if in.turn.Awaited() == turn.Nothing {
		in.host.Hush()
	}
	return busy
}

// admit reports whether a click may act. One that skips an animation may not,
// nor may those that follow it in a burst. A burst on one target counts once.
func (in *input) admit(target board.Hit) bool {
	in.keys.take()
	now, last := in.host.Clock.Now(), in.last
	echo := now.Sub(last.at) < burst
	switch {
	case echo && last.target != nil && *last.target == target:
		in.last.at = now
	case in.skip() || echo && last.target == nil:
		in.last = click{at: now}
	default:
		return true
	}
	return false
}

func (in *input) acted(target board.Hit) { in.last = click{in.host.Clock.Now(), &target} }

// handedOver reports whether the dice wait for another person than the one who played last.
func (in *input) handedOver() bool {
	return in.turn.Awaited() == turn.Roll && in.player != 0 && !in.player.Has(in.game().Turn())
}

// spacePressed is the main action. It rolls for the next person only once the last has stopped pressing.
func (in *input) spacePressed() {
	now := in.host.Clock.Now()
	leftover := in.handedOver() && now.Sub(in.touched) < handover
	in.touched = now
	switch awaited := in.turn.Awaited(); {
	case in.skip() || leftover:
	case awaited == turn.Over || awaited == turn.Halted:
		in.onRest()
	case awaited == turn.Roll:
		in.player = engine.SeatsOf(in.game().Turn())
		in.turn.Press()
	default:
		in.turn.Press()
	}
}

// diceClicked is Space for the mouse.
func (in *input) diceClicked() {
	if in.admit(onDice) {
		in.acted(onDice)
		in.spacePressed()
	}
}

// enterPressed plays the selected move, and is otherwise Space. As it is the key
// that ends a turn, it never begins another person's.
func (in *input) enterPressed() {
	switch {
	case in.turn.Awaited() == turn.Move && in.chooser.pending:
	case in.turn.Awaited() == turn.Move:
		in.choose(in.chooser.current)
	case in.handedOver():
		in.skip()
	default:
		in.spacePressed()
	}
}

func (in *input) arrowPressed(by int) {
	if in.turn.Awaited() == turn.Move {
		in.chooser.step(by)
		in.screen.showChoice()
	}
}

func (in *input) faceTyped(face engine.Face) {
	if in.game().Setup().TypedDice {
		in.keys.take()
		in.skip()
		in.turn.TypeFace(face)
	}
}

// choose plays an option, once any question about it is answered.
func (in *input) choose(option int) {
	moves := in.chooser.options[option].moves
	in.player, in.touched = engine.SeatsOf(in.game().Turn()), in.host.Clock.Now()
	// A move that is pointed out has settled whom it spares.
	advised := in.chooser.guided() && option == in.chooser.advised
	if sparable := in.game().Position().Sparable(moves[0]); sparable != 0 && !advised {
		in.questions.askMercy(moves[0], sparable)
		return
	}
	in.turn.Choose(moves...)
}

// Pointed implements [board.Input].
func (in *input) Pointed(hit board.Hit) {
	if in.turn.Awaited() == turn.Move {
		in.chooser.point(hit)
		in.screen.showChoice()
	}
}

// Clicked implements [board.Input]. A pawn with one place to go goes there at once.
func (in *input) Clicked(hit board.Hit) {
	if hit.Dice {
		in.diceClicked()
		return
	}
	target := board.Hit{Pawn: hit.Pawn}
	if !in.admit(target) || in.turn.Awaited() == turn.Nothing {
		return
	}
	c := in.chooser
	if in.turn.Awaited() == turn.Move {
		if option, found := c.clicked(hit); found {
			if hit.Pawn != 0 {
				in.acted(target)
			}
			in.choose(option)
			return
		}
	}
	if in.turn.Awaited() != turn.Move || !c.pick(hit.Pawn) {
		c.refused = refusal{}
		if hit.Pawn == 0 {
			c.drop()
		}
		for pawn := range hit.Pawn.All() {
			in.explain(pawn)
		}
	}
	in.screen.showChoice()
}

// explain says why a pawn cannot move, if there is anything to say.
func (in *input) explain(pawn engine.Pawn) {
	position, awaited := in.game().Position(), in.turn.Awaited()
	var why engine.Refusal
	switch {
	case position.Held().Has(pawn):
		why.Square = position.Square(pawn)
	case awaited == turn.Move:
		why = whyNot(position, pawn)
	case awaited == turn.Roll || awaited == turn.TypedRoll:
		why.Reason = engine.MustRoll
	default:
		return
	}
	text := cmp.Or(in.narrator().Held(position, pawn), in.why(position, why))
	in.chooser.refused = refusal{engine.PawnsOf(pawn), text, causeOf(pawn.Seat(), why)}
	in.screen.troupe.sound(sound.Refusal)
}

// explainNextHeld goes through the held pawns, as clicking each would.
func (in *input) explainNextHeld() {
	held := in.game().Position().Held()
	if in.skip() || in.turn.Awaited() == turn.Nothing {
		return
	}
	if last := in.chooser.refused.pawn & held; last != 0 {
		held &^= last | (last - 1)
	}
	in.chooser.refused = refusal{}
	for pawn := range held.All() {
		in.explain(pawn)
		break
	}
	in.screen.showChoice()
}

// Lifted implements [board.Input].
func (in *input) Lifted(pawn engine.Pawn) bool {
	if in.turn.Awaited() != turn.Move || !in.chooser.pick(engine.PawnsOf(pawn)) {
		return false
	}
	in.keys.take()
	in.screen.showChoice()
	return true
}

// Dropped implements [board.Input]. A pawn that is dropped on no destination stays selected.
func (in *input) Dropped(hit board.Hit) {
	in.chooser.pointed = 0
	if option, found := in.chooser.offered(hit); found && in.turn.Awaited() == turn.Move {
		in.choose(option)
		return
	}
	in.screen.showChoice()
}
