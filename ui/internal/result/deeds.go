package result

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/art"
)

// deeds is one seat's figure for each kind of award. More is more remarkable, and 0 is nothing.
type deeds [art.AwardKinds]int

// reach is how far behind an opponent may be for leaving the track to count as an escape.
const reach = 6

// tally counts everybody's deeds.
type tally struct {
	of [engine.MaxSeats]deeds
	// waiting is each seat's rolls in a row that moved nothing.
	waiting [engine.MaxSeats]int
}

func deedsOf(history []game.Step) [engine.MaxSeats]deeds {
	var t tally
	for i := range history {
		step := &history[i]
		if step.Kind == game.Rolled {
			t.roll(step)
		}
		if captures := count(step, engine.Captured); captures > 1 {
			t.of[step.Seat][art.Sweep] = max(t.of[step.Seat][art.Sweep], captures)
		}
		for _, event := range step.Events {
			t.event(step, event)
		}
	}
	for seat := range t.of {
		if own := &t.of[seat]; own[art.Phoenix] == 0 {
			own[art.Untouched] = own[art.Traveller]
		}
	}
	return t.of
}

func (t *tally) roll(step *game.Step) {
	own := &t.of[step.Seat]
	for _, face := range step.Roll.Faces() {
		if face == 6 {
			own[art.Sixes]++
		}
	}
	if t.waiting[step.Seat]++; step.After.Moving() || step.After.StillRolling() {
		t.waiting[step.Seat] = 0
	}
	own[art.Patience] = max(own[art.Patience], t.waiting[step.Seat])
}

func (t *tally) event(step *game.Step, event engine.Event) {
	own, owner, rules := &t.of[step.Seat], event.Pawn.Seat(), step.Before.Rules()
	switch event.Kind {
	case engine.Entered, engine.Stepped:
		own[art.Traveller] += int(rules.Board.Progress(owner, event.To) - rules.Board.Progress(owner, event.From))
		if event.From.OnTrack() && !event.To.OnTrack() {
			own[art.Escape] = max(own[art.Escape], closeness(&step.Before, event.Pawn))
		}
	case engine.Captured:
		own[art.Hunter]++
		t.of[owner][art.Phoenix]++
	case engine.SentBack:
		t.of[owner][art.Phoenix]++
	case engine.Spared:
		own[art.Kindness]++
	case engine.ReachedGoal:
		if step.Before.Home() == 0 {
			own[art.FirstHome] = 1
		}
	case engine.Stopped:
		t.blocked(step, event.Other)
	case engine.DieLost:
		if why := event.Why.Reason; why == engine.Blocked || why == engine.HeldByBlockade || why == engine.EntryBlocked {
			t.blocked(step, event.Why.By)
		}
	}
}

func (t *tally) blocked(step *game.Step, by engine.Seat) {
	if !step.Before.Rules().Side(step.Seat).Has(by) {
		t.of[by][art.Wall]++
	}
}

// closeness returns from reach, for an opponent right behind a pawn that could be captured, down to 0 for none in reach.
func closeness(p *engine.Position, pawn engine.Pawn) (closest int) {
	rules, square := p.Rules(), p.Square(pawn)
	if rules.Safe(square) || p.Blockades().Has(pawn) {
		return 0
	}
	for hunter := range (p.Seats() &^ rules.Side(pawn.Seat())).Pawns().All() {
		if at, there := p.Progress(hunter), p.Board().Progress(hunter.Seat(), square); at > 0 && at < there {
			closest = max(closest, reach+1-int(there-at))
		}
	}
	return closest
}
