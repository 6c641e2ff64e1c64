package theatre

import (
	"cmp"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
)

const (
	// grudgeRolls is for how many rolls of the table a capture or a favour is remembered.
	grudgeRolls = 40
	// longWait is how many rolls in a row a seat loses in the nest before it complains.
	longWait = 7
	// A pile-up is that many pawns held by a blockade, or within that many squares behind it.
	pileUpPawns, pileUpSquares = 3, 6
	// freedAtOnce is how many held pawns must go free together to break one.
	freedAtOnce = 2
	// houndedAfter is how many unanswered captures by one player feel personal.
	houndedAfter = 3
	// A capture hurts most within one throw of the entry, or two of the ramp.
	justOut, almostThere = engine.AtEntry + 6, 12
)

// moment is a situation that one seat is in.
type moment struct {
	situation
	seat, other engine.Seat
	pawns       engine.PawnSet
}

// account is what one seat holds against, or owes to, another.
type account struct {
	// The grudge and the favour last until these rolls.
	grudgeUntil, favourUntil int
	unanswered               int
}

// memory is what the table knows of the game so far. It depends on the history alone.
type memory struct {
	rolls int
	// opened tells a game from its beginning from one that starts at a position.
	opened   bool
	accounts [engine.MaxSeats][engine.MaxSeats]account
	// waits counts each seat's rolls in a row that were lost in the nest.
	waits [engine.MaxSeats]int
	dice  [engine.MaxSeats]dieRecord
}

// observe takes in a step, and returns its moments, the weightiest first.
func (m *memory) observe(step *game.Step) []moment {
	own := moment{seat: step.Seat, other: step.Seat}
	m.dice[step.Seat].observe(step)
	switch step.Kind {
	case game.DieSwapped:
		return []moment{own.of(swap, 0)}
	case game.OpeningRolled:
		m.opened = true
		return nil
	case game.Rolled:
		m.rolls++
	case game.Moved:
	default:
		return nil
	}
	if ending := endings(step); ending != nil {
		return ending
	}
	lesser := append(m.mercies(step), m.wait(step)...)
	for _, event := range step.Events {
		lesser = append(lesser, incidents(step, event)...)
	}
	if m.opened && m.rolls == 1 && step.Kind == game.Rolled {
		lesser = append(lesser, own.of(start, 0))
	}
	slices.SortStableFunc(lesser, func(a, b moment) int {
		return cmp.Compare(stagings[b.situation].chance, stagings[a.situation].chance)
	})
	return append(m.captures(step), slices.Compact(lesser)...)
}

func (m moment) of(s situation, pawns engine.PawnSet) moment {
	m.situation, m.pawns = s, pawns
	return m
}

func (m moment) reversed() moment { return moment{seat: m.other, other: m.seat} }

// pawnsIn returns the pawns of a step's events of one kind.
func pawnsIn(step *game.Step, kind engine.EventKind) (pawns engine.PawnSet) {
	for _, event := range step.Events {
		if event.Kind == kind {
			pawns |= engine.PawnsOf(event.Pawn)
		}
	}
	return pawns
}

func eventIn(step *game.Step, kind engine.EventKind) (engine.Event, bool) {
	for _, event := range step.Events {
		if event.Kind == kind {
			return event, true
		}
	}
	return engine.Event{}, false
}

// endings returns the moments of a step that ends the game or a player's part
// in it, or that brings the penalty. Nothing else in such a step matters.
func endings(step *game.Step) []moment {
	if event, ok := eventIn(step, engine.Won); ok {
		won := moment{win, event.Seat, rivalOf(&step.After, event.Seat), step.After.Winners().Pawns()}
		return []moment{won, won.reversed().of(lose, 0)}
	}
	own := moment{seat: step.Seat, other: rivalOf(&step.After, step.Seat)}
	if _, ok := eventIn(step, engine.Finished); ok {
		return []moment{own.of(finished, step.Seat.Pawns())}
	}
	if _, ok := eventIn(step, engine.ThirdInARow); !ok {
		return nil
	}
	if lost := pawnsIn(step, engine.SentBack); lost != 0 {
		return []moment{own.of(third, lost), own.reversed().of(gloat, own.other.Pawns())}
	}
	return []moment{own.of(thirdHarmless, step.Seat.Pawns())}
}

// rivalOf returns the opponent that has come furthest.
func rivalOf(position *engine.Position, seat engine.Seat) (rival engine.Seat) {
	best := -1
	for other := range position.Seats().All() {
		sum := 0
		for pawn := range other.Pawns().All() {
			sum += int(position.Progress(pawn))
		}
		if !position.Rules().Side(seat).Has(other) && sum > best {
			rival, best = other, sum
		}
	}
	return rival
}

// captures returns the captor's moment and each victim's, and settles their accounts.
func (m *memory) captures(step *game.Step) []moment {
	victims := pawnsIn(step, engine.Captured)
	if victims == 0 {
		return nil
	}
	boast := moment{situation: capture, seat: step.Seat, pawns: engine.PawnsOf(step.Move.Pawn)}
	var laments []moment
	for seat := range step.Before.Seats().All() {
		lost := victims & seat.Pawns()
		if lost == 0 {
			continue
		}
		mine, theirs := &m.accounts[step.Seat][seat], &m.accounts[seat][step.Seat]
		if boast.situation != revenge {
			boast.other = seat
		}
		if m.rolls < mine.grudgeUntil {
			boast.situation = revenge
		}
		theirs.grudgeUntil, theirs.unanswered = m.rolls+grudgeRolls, theirs.unanswered+1
		laments = append(laments, moment{lament(&step.Before, lost, m.rolls < mine.favourUntil, theirs.unanswered), seat, step.Seat, lost})
		*mine = account{}
	}
	switch {
	case victims.Len() > 2:
		boast.situation = triple
	case victims.Len() == 2:
		boast.situation = double
	case boast.situation == capture && (laments[0].situation != captured || m.rolls%2 == 0):
		return append(laments, boast) // a plain capture leaves the first word to the victim, more often than not
	}
	return append([]moment{boast}, laments...)
}

func lament(before *engine.Position, lost engine.PawnSet, wasKind bool, unanswered int) situation {
	var furthest engine.Progress
	for pawn := range lost.All() {
		furthest = max(furthest, before.Progress(pawn))
	}
	switch {
	case lost.Len() > 1:
		return massacred
	case wasKind:
		return betrayed
	case furthest >= before.Board().RampHead()-almostThere:
		return soClose
	case unanswered >= houndedAfter:
		return hounded
	case furthest <= justOut:
		return soSoon
	}
	return captured
}

// mercies notes a pawn spared: by the rule of mercy, or by ending a play with
// another move than the one that would have captured it.
func (m *memory) mercies(step *game.Step) []moment {
	lucky := pawnsIn(step, engine.Spared)
	if lucky == 0 && step.Kind == game.Moved && !step.After.Moving() && pawnsIn(step, engine.Captured) == 0 {
		for move := range step.Before.Moves().All() {
			if _, events, err := step.Before.Play(move); err == nil {
				lucky |= pawnsIn(&game.Step{Events: events}, engine.Captured)
			}
		}
	}
	var moments []moment
	for pawn := range lucky.All() {
		m.accounts[pawn.Seat()][step.Seat].favourUntil = m.rolls + grudgeRolls
		kind := moment{sparing, step.Seat, pawn.Seat(), 0}
		moments = []moment{kind, kind.reversed().of(spared, 0)}
	}
	return moments
}

// incidents returns the moments that a single event brings.
func incidents(step *game.Step, event engine.Event) []moment {
	own, after := moment{seat: step.Seat, other: step.Seat}, &step.After
	switch event.Kind {
	case engine.ReachedGoal:
		home := after.Home() & event.Pawn.Seat().Pawns()
		if home.Len()+1 == int(after.Rules().PawnsToWin) {
			return []moment{own.of(oneToGo, home)}
		}
		return []moment{own.of(goal, home)}
	case engine.BlockadeFormed:
		if event.To.OnTrack() {
			return []moment{own.of(blockade, 0)}
		}
	case engine.Held:
		if event.Pawn.Seat() == step.Before.Owner() {
			return jam(after, step.Seat, event.Other, event.To)
		}
	case engine.Freed:
		if event.Pawn.Seat() != step.Before.Owner() {
			return []moment{{freed, event.Pawn.Seat(), step.Seat, 0}}
		}
	case engine.DieLost:
		switch event.Why.Reason {
		case engine.Blocked, engine.HeldByBlockade, engine.EntryBlocked:
			return jam(after, step.Seat, event.Why.By, event.Why.Square)
		case engine.Overshoots:
			return []moment{own.of(overshoot, 0)}
		}
	}
	return nil
}

// jam returns the moments of a seat that is stuck at another's blockade.
func jam(position *engine.Position, stuck, owner engine.Seat, square engine.Square) []moment {
	if position.Rules().Side(stuck).Has(owner) || !square.OnTrack() {
		return nil
	}
	queue := position.Held()&position.On(square) | behind(position, square)
	grumble := moment{blocked, stuck, owner, 0}
	if (queue &^ owner.Pawns()).Len() < pileUpPawns {
		return []moment{grumble}
	}
	return []moment{{pileUp, owner, stuck, position.On(square) & owner.Pawns()}, grumble}
}

// wait follows a seat's wait for a roll that enters.
func (m *memory) wait(step *game.Step) []moment {
	own, waited := moment{seat: step.Seat, other: step.Seat}, m.waits[step.Seat]
	if step.Kind == game.Moved {
		m.waits[step.Seat] = 0
		if entered := pawnsIn(step, engine.Entered); entered != 0 && waited >= longWait {
			return []moment{own.of(relief, entered)}
		}
		return nil
	}
	if lost, ok := eventIn(step, engine.DieLost); ok && lost.Why.Reason == engine.DoesNotEnter {
		m.waits[step.Seat]++
		if beyond := waited + 1 - longWait; beyond >= 0 && beyond%3 == 0 {
			return []moment{own.of(waiting, 0)}
		}
	}
	return nil
}
