package train

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

// mix is the shares of a net's games that differ from the usual table.
type mix struct{ sixSeats, teams, short, duels float64 }

var (
	presetMix = mix{sixSeats: 0.04, teams: 0.08, short: 0.12, duels: 0.5}
	// generalMix is for the nets that play whatever no other does, large tables among it.
	generalMix = mix{sixSeats: 0.2, teams: 0.2, short: 0.3, duels: 0.3}
)

const (
	// fewerShare of the tables that are no duels leave sides out.
	fewerShare = 0.2
	// switchedShare of a preset's games have house rules.
	switchedShare = 0.08
)

// tableSwitches are drawn apart from the other switches, at the shares above.
var tableSwitches = []engine.Switch{"seats", "teams", "start-pawns", "pawns-to-win", "play-on"}

// housePresets are what house rules begin with. Mensch's games are short and the only ones on its board, so it counts twice.
var housePresets = append(engine.AllPresets(), engine.Mensch)

// drawTable returns the start of a game to learn from.
func drawTable(kind valuenet.Kind, random *quickdice.Stream) (engine.Position, error) {
	rules, shares := drawRules(kind, random), presetMix
	if kind.General() {
		shares = generalMix
	}
	if forSix := switched(rules, "seats", "6"); random.Float() < shares.sixSeats && valuenet.KindOf(forSix) == kind {
		rules = forSix
	}
	if random.Float() < shares.teams {
		rules = switched(rules, "teams", pick([]string{"friends", "friends", "rivals"}, random))
	}
	if random.Float() < shares.short {
		rules.StartPawns = engine.PawnTally(random.Below(engine.PawnsPerSeat))
		rules.PawnsToWin = engine.PawnTally(1 + random.Below(engine.PawnsPerSeat-1))
	}
	seats := drawSeats(rules, shares, random)
	return engine.NewPosition(rules, seats, pick(slices.Collect(seats.All()), random))
}

// drawRules changes a few switches of a preset or, for a kind of house rules, any number.
func drawRules(kind valuenet.Kind, random *quickdice.Stream) engine.Rules {
	own := !kind.General()
	if own && random.Float() >= switchedShare {
		return kind.Home().Rules()
	}
	switches := slices.DeleteFunc(engine.AllSwitches(), func(s engine.Switch) bool { return slices.Contains(tableSwitches, s) })
	for {
		rules, share := kind.Home().Rules(), 0.2
		if !own {
			rules, share = pick(housePresets, random).Rules(), pick([]float64{0.1, 0.3, 1}, random)
		}
		for _, s := range switches {
			if random.Float() < share {
				rules = switched(rules, s, pick(s.Values(), random))
			}
		}
		if valuenet.KindOf(rules) == kind {
			return rules
		}
	}
}

// drawSeats sometimes leaves sides out. Two players mostly sit opposite.
func drawSeats(rules engine.Rules, shares mix, random *quickdice.Stream) engine.SeatSet {
	seats, partners := rules.Board.Seats(), rules.Side(engine.Yellow).Len()
	sides := seats.Len() / partners
	switch {
	case seats.Len() == 4 && random.Float() < shares.duels:
		sides = 2
	case random.Float() < fewerShare:
		sides = 2 + random.Below(sides-2)
	}
	if sides*partners == 2 && random.Below(2) == 0 {
		return engine.SeatsOf(engine.Yellow, rules.Board.Opposite(engine.Yellow))
	}
	for seats.Len() > sides*partners {
		seats &^= rules.Side(pick(slices.Collect(seats.All()), random))
	}
	return seats
}

// switched returns the rules with a switch changed, or as they are if they do not allow that.
func switched(rules engine.Rules, s engine.Switch, value string) engine.Rules {
	if changed, err := rules.With(s, value); err == nil {
		return changed
	}
	return rules
}

func pick[T any](from []T, random *quickdice.Stream) T { return from[random.Below(len(from))] }
