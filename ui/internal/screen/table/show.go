package table

import (
	"strings"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/scene"
)

// showAnew is called when the screen has been built again.
func (p *presenter) showAnew() {
	p.restyle()
	p.lastRefresh = time.Time{}
	if !p.turn.Settle() {
		p.showAround()
	}
}

// hurried reports whether steps come faster than they could be seen.
func (p *presenter) hurried() bool {
	return p.turn.Awaited() == turn.Nothing && p.paceFor(p.game().Turn()).instant() && !p.turn.Lingers() && !p.host.SheetOpen()
}

// showRest shows the game as it stands, with nothing in motion.
func (p *presenter) showRest() {
	g, now := p.game(), p.host.Clock.Now()
	p.seen = g.History()
	p.callChild()
	if p.hurried() && now.Sub(p.lastRefresh) < hurriedRefresh {
		return
	}
	p.lastRefresh = now
	p.board.SetPosition(g.Position())
	p.seat = g.Turn()
	if p.turn.Lingers() {
		p.seat = p.turn.LastStep().Seat
	}
	if p.turn.Awaited() == turn.Move {
		p.chooser.offer(g.Position())
		p.chooser.advise(p.turn.Advice(), p.turn.Advising())
	}
	dice := restingDice(g, p.turn.Lingers())
	dice.Inviting = p.turn.Awaited() == turn.Roll
	dice.Hand = p.childsTurn() || g.Seating()[g.Turn()].Help.GoodMove
	p.board.SetDice(dice)
	p.showChoice()
	p.showAround()
}

// showAround has the buttons, and whoever else follows the board, catch up with it.
func (p *presenter) showAround() {
	p.showFaces()
	p.action.update()
	if p.aside.numbered != p.numbered() {
		p.restyle()
	}
	if p.onShow != nil {
		p.onShow()
	}
}

// position returns the position as far as it has been shown.
func (p *presenter) position() *engine.Position {
	if len(p.seen) == 0 {
		if history := p.game().History(); len(history) > 0 {
			return &history[0].Before
		}
		return p.game().Position()
	}
	return &p.seen[len(p.seen)-1].After
}

// callChild plays a child's tune as their turn begins.
func (p *presenter) callChild() {
	turning := engine.SeatsOf(p.game().Turn())
	if turning == p.called || p.turn.Lingers() || p.turn.Awaited() == turn.Over {
		return
	}
	p.called = turning
	if p.childsTurn() {
		p.host.Sound.Play(string(sound.ChildsTurn))
	}
}

// explained returns the advice whose reasons and figures have been asked for, or nil.
func (p *presenter) explained() *review.Advice {
	if advice := p.turn.Advice(); advice == p.aside.explained {
		return advice
	}
	return nil
}

// showChoice shows what the player has selected, or has tried in vain.
func (p *presenter) showChoice() {
	p.voice.sayChanges()
	p.banner.show(herald{p.sitting}.resting(&p.chooser))
	marks := p.plainMarks()
	marks.Trace = traceOf(p.seen)
	if p.turn.Awaited() == turn.Move {
		p.chooser.mark(&marks)
	}
	if danger := p.turn.Danger(); danger != nil {
		marks.Notes = p.notesOf(danger)
	}
	if p.rings != nil {
		marks.Rings = p.rings()
	}
	if refused := p.chooser.refused; refused.pawn != 0 {
		marks.Tip, marks.TipAt, marks.Causes = refused.text, refused.pawn, refused.causes
	}
	p.setMarks(marks)
}

func (p *presenter) notesOf(danger *review.Danger) map[engine.Pawn]string {
	notes := map[engine.Pawn]string{}
	for seat := range p.game().Position().Seats().All() {
		for pawn := range seat.Pawns().All() {
			if chance := danger.Of(pawn); chance > 0 {
				notes[pawn] = strings.Join(strings.Fields(review.Percent(p.words().Language, chance, 0)), "")
			}
		}
	}
	return notes
}

func (p *presenter) plainMarks() board.Marks {
	marks, narrator := board.Marks{Turn: engine.SeatsOf(p.seat)}, p.narrator()
	for seat := range p.game().Position().Seats().All() {
		marks.Names[seat] = narrator.Name(seat)
	}
	return marks
}

// setMarks puts the game's marks on the board, with what is spoken of beside it.
func (p *presenter) setMarks(marks board.Marks) {
	p.marks = marks
	if q := p.aside.question; q != nil {
		marks.Movable, marks.Selected, marks.Hand, marks.Trace, marks.Tip = 0, 0, nil, nil, ""
		marks.Offers, marks.Current, marks.Advice = q.chosen, 0, q.better
	}
	if p.aside.lit != nil {
		marks.Trace, marks.Lit = nil, p.aside.lit
	}
	if p.aside.unlisted {
		for seat := range p.game().Position().Seats().All() {
			marks.Why[seat] = herald{p.sitting}.remark(p.seen, seat)
		}
	}
	p.board.SetMarks(marks)
}

func (p *presenter) setUnlisted(unlisted bool) {
	if unlisted != p.aside.unlisted {
		p.aside.unlisted = unlisted
		p.setMarks(p.marks)
	}
}

// showQuestion keeps in sight the moves that a sheet talks about. Nil ends that.
func (p *presenter) showQuestion(q *question) {
	if q != p.aside.question {
		p.aside.question = q
		p.setMarks(p.marks)
		p.showAround()
	}
}

// light shows the moves among some steps, until it is called with none.
func (p *presenter) light(steps []game.Step) {
	p.aside.lit = nil
	for i := range steps {
		if route, moved := board.RouteOf(p.rules().Board, steps[i].Events); moved {
			p.aside.lit = append(p.aside.lit, route)
		}
	}
	p.setMarks(p.marks)
}

func causeOf(seat engine.Seat, refusal engine.Refusal) []board.Spot {
	if refusal.Square == engine.Nest {
		return nil
	}
	return []board.Spot{{Seat: seat, Square: refusal.Square}}
}

// showBusy clears the table for the animation of a roll or a run.
func (p *presenter) showBusy(steps []game.Step) {
	p.seat = steps[0].Seat
	marks := p.plainMarks()
	if steps[0].Kind != game.Moved {
		marks.Trace = traceOf(p.seen)
	}
	p.banner.show(herald{p.sitting}.during(&steps[0]))
	p.setMarks(marks)
	p.showAround()
}

// showStep shows what the last step of a history has led to, before the turn is seen to pass.
func (p *presenter) showStep(history []game.Step) {
	step := &history[len(history)-1]
	p.seen = history
	p.board.SetDice(diceAfter(history))
	p.banner.show(herald{p.sitting}.after(step))
	marks := p.plainMarks()
	marks.Trace, marks.Causes = traceOf(history), causeOf(step.Seat, setbackOf(step).Why)
	p.setMarks(marks)
	p.showAround()
}

// numbered reports whether the squares show their numbers, as they do while any text names them.
func (p *presenter) numbered() bool {
	return p.alwaysNumbered() || p.aside.question != nil || p.aside.logOpen || p.explained() != nil
}

func (p *presenter) style() board.Style {
	return board.Style{
		Theme: p.host.Theme(), Words: p.words(), Numbers: p.numbered(), TextScale: p.host.Kit().TextScale,
		Big: p.company().bigAndClear, Pieces: p.settings().Pieces, Bottom: p.bottom, Still: p.settings().ReducedMotion,
	}
}

func (p *presenter) restyle() {
	p.aside.numbered = p.numbered()
	p.board.SetStyle(p.style())
}

// place gives the board its square, and notes the room beside it.
func (p *presenter) place(square, column scene.Box) {
	p.board.Place(square)
	moved := column != p.column
	p.column = column
	p.host.PlaceNotices()
	if moved && p.aside.question != nil && p.aside.sheet != nil {
		p.aside.sheet.Rebuild()
	}
}

// turnBoard brings the next seat to the bottom.
func (p *presenter) turnBoard() {
	p.bottom = (p.bottom + 1) % engine.Seat(p.rules().Board.Seats().Len())
	p.restyle()
	p.showAround()
}
