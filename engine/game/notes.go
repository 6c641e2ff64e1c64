package game

import (
	"errors"
	"fmt"

	"parcheesi/engine"
	"parcheesi/engine/textfile"
)

// ErrMidPlay refuses to change the player who has dice in hand.
var ErrMidPlay = errors.New("a seat cannot change in the middle of its play")

// ChangeSeat gives a seat another name or level, or turns it from person to
// computer or back, and notes that in the history. A player who is already
// there gives a zero Step.
func (g *Game) ChangeSeat(seat engine.Seat, player Player) (Step, error) {
	switch {
	case g.setup.Seats.Has(seat) && g.seating[seat] == player:
		return Step{}, nil
	case g.Phase() == Over:
		return Step{}, engine.Refusal{Reason: engine.GameIsOver}
	case g.Phase() == Moving && g.Turn() == seat:
		return Step{}, ErrMidPlay
	}
	return g.addNote(Step{Kind: SeatChanged, Seat: seat, Player: player})
}

// SwapDie gives a seat's dice another look, and notes that in the history.
func (g *Game) SwapDie(seat engine.Seat, look string) (Step, error) {
	player := g.seating[seat%engine.MaxSeats]
	player.Die = look
	return g.addNote(Step{Kind: DieSwapped, Seat: seat, Player: player})
}

// SetHelp changes a seat's helping hands, at any moment of a game, and notes
// that in the history. Help that the seat already has gives a zero Step.
func (g *Game) SetHelp(seat engine.Seat, help Help) (Step, error) {
	switch {
	case g.setup.Seats.Has(seat) && g.seating[seat].Help == help:
		return Step{}, nil
	case g.Phase() == Over:
		return Step{}, engine.Refusal{Reason: engine.GameIsOver}
	}
	return g.noteHelp(seat, help)
}

func (g *Game) noteHelp(seat engine.Seat, help Help) (Step, error) {
	player := g.seating[seat%engine.MaxSeats]
	player.Help = help
	return g.addNote(Step{Kind: HelpChanged, Seat: seat, Player: player})
}

// NoteAid notes that a seat used an aid, and reports whether that added a step.
// A hint is noted once for each position, and the other aids, which stay on,
// once for each seat. So it can be called whenever an aid is shown.
func (g *Game) NoteAid(seat engine.Seat, aid Aid) bool {
	for i := len(g.steps) - 1; i >= 0 && (aid != Hint || g.steps[i].note()); i-- {
		if step := &g.steps[i]; step.Kind == AidUsed && step.Seat == seat && step.Aid == aid {
			return false
		}
	}
	_, err := g.addNote(Step{Kind: AidUsed, Seat: seat, Aid: aid})
	return err == nil
}

func (g *Game) addNote(step Step) (Step, error) {
	if !g.setup.Seats.Has(step.Seat) {
		return Step{}, errors.New("that seat is not in this game")
	}
	if step.Kind == AidUsed && !step.Aid.known() {
		return Step{}, fmt.Errorf("unknown aid %q: use hint, danger, chances or tutor", textfile.Clip(string(step.Aid)))
	}
	if err := step.Player.check(); err != nil {
		return Step{}, err
	}
	return g.add(step), nil
}
