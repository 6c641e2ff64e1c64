package review

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
)

// deeds is one seat's figure for each kind of award. More is more remarkable, and 0 is nothing.
type deeds [AwardKinds]int

// escapeReach is how far behind an opponent may be for leaving the track to count as an escape.
const escapeReach = 6

// deedCounter counts everybody's deeds.
type deedCounter struct {
	of [engine.MaxSeats]deeds
	// waiting is each seat's rolls in a row that moved nothing.
	waiting [engine.MaxSeats]int
}

func deedsOf(history []game.Step) [engine.MaxSeats]deeds {
	var t deedCounter
	for i := range history {
		step := &history[i]
		if step.Kind == game.Rolled {
			t.roll(step)
		}
		if captures := countEvents(step, engine.Captured); captures > 1 {
			t.of[step.Seat][Sweep] = max(t.of[step.Seat][Sweep], captures)
		}
		for _, event := range step.Events {
			t.event(step, event)
		}
	}
	for seat := range t.of {
		if own := &t.of[seat]; own[Phoenix] == 0 {
			own[Untouched] = own[Traveller]
		}
	}
	return t.of
}

func (t *deedCounter) roll(step *game.Step) {
	own := &t.of[step.Seat]
	for _, face := range step.Roll.Faces() {
		if face == 6 {
			own[Sixes]++
		}
	}
	t.waiting[step.Seat]++
	if step.After.Moving() || step.After.StillRolling() {
		t.waiting[step.Seat] = 0
	}
	own[Patience] = max(own[Patience], t.waiting[step.Seat])
}

func (t *deedCounter) event(step *game.Step, event engine.Event) {
	own, owner, rules := &t.of[step.Seat], event.Pawn.Seat(), step.Before.Rules()
	switch event.Kind {
	case engine.Entered, engine.Stepped:
		own[Traveller] += int(rules.Board.Progress(owner, event.To) - rules.Board.Progress(owner, event.From))
		if event.From.OnTrack() && !event.To.OnTrack() {
			own[Escape] = max(own[Escape], closeness(&step.Before, event.Pawn))
		}
	case engine.Captured:
		own[Hunter]++
		t.of[owner][Phoenix]++
	case engine.SentBack:
		t.of[owner][Phoenix]++
	case engine.Spared:
		own[Kindness]++
	case engine.ReachedGoal:
		if step.Before.Home() == 0 {
			own[FirstHome] = 1
		}
	case engine.Stopped:
		t.blocked(step, event.Other)
	case engine.DieLost:
		if why := event.Why.Reason; why == engine.Blocked || why == engine.HeldByBlockade || why == engine.EntryBlocked {
			t.blocked(step, event.Why.By)
		}
	}
}

func (t *deedCounter) blocked(step *game.Step, by engine.Seat) {
	if !step.Before.Rules().Side(step.Seat).Has(by) {
		t.of[by][Wall]++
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
			closest = max(closest, escapeReach+1-int(there-at))
		}
	}
	return closest
}
