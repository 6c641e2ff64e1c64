package review

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
)

// Result is what is kept of a game, finished or not, so that its record need not be read again.
type Result struct {
	ID              game.ID
	Created, Played time.Time
	Rules           engine.Rules
	RulesName       string
	// Typed is set for real dice, and FromMiddle for a game from a set position.
	Typed, FromMiddle, Practice, Gentle bool

	// Winners is empty until the game is won. Finished is set once nothing is left to play, not even for the places.
	Winners  engine.SeatSet
	Finished bool
	// Steps is the length of the history, and End the hash of the last position. With the ID they tell copies apart.
	Rolls, Steps int
	End          uint64
	Seats        []SeatResult
	// Rated is set once the people's play has been filled in.
	Rated bool
}

// SeatResult is one seat's part in a game.
type SeatResult struct {
	Seat engine.Seat
	// Side is the seat and any partner.
	Side engine.SeatSet
	// Aided is set if the coach or a helping hand pointed anything out. Such play is not rated.
	Aided bool
	// Reseated is set if the seat went from a person to a computer, or back, or to another computer.
	Reseated bool
	// Player is who made most of the seat's rolls.
	Player game.Player
	// Captures were made, and Captured suffered.
	Captures, Captured int
	Dice               Dice
	// Play is nil for a computer, and until the game is rated.
	Play *Play
}

// ResultOf sums up a game. It does no searching, and rates nobody.
func ResultOf(g *game.Game) Result {
	setup, history := g.Setup(), g.History()
	r := Result{
		ID: g.ID(), Created: g.Created(), Played: g.Played(), Rules: setup.Rules, RulesName: setup.RulesName,
		Typed: setup.TypedDice, FromMiddle: setup.Start != nil, Practice: setup.Practice, Gentle: setup.Gentle,
		Winners: g.Position().Winners(), Finished: g.Phase() == game.Over, Steps: len(history), End: g.Position().Hash(),
		Seats: make([]SeatResult, 0, setup.Seats.Len()),
	}
	var seats [engine.MaxSeats]SeatResult
	for i := range history {
		step := &history[i]
		if step.Kind == game.Rolled {
			r.Rolls++
		}
		if was, is := setup.Players[step.Seat], step.Player; was.Computer != is.Computer || was.Level != is.Level || was.Character != is.Character {
			seats[step.Seat].Reseated = true
		}
		for _, event := range step.Events {
			if event.Kind == engine.Captured {
				seats[event.Seat].Captures++
				seats[event.Other].Captured++
			}
		}
	}
	players, dice, aided := mainPlayers(g), DiceBySeat(g), Aided(g)
	for seat := range setup.Seats.All() {
		s := seats[seat]
		s.Seat, s.Side, s.Player, s.Dice, s.Aided = seat, setup.Rules.Side(seat), players[seat], dice[seat], aided.Has(seat)
		r.Seats = append(r.Seats, s)
	}
	return r
}

// Counts reports whether the game was played in earnest from its opening roll to a win.
func (r *Result) Counts() bool { return r.Winners != 0 && !r.FromMiddle && !r.Practice }

// Unrated reports whether the game counts, and has people whose play is still to be judged.
func (r *Result) Unrated() bool {
	return r.Counts() && !r.Rated && slices.ContainsFunc(r.Seats, func(s SeatResult) bool { return !s.Player.Computer })
}

// Seat returns the part of a seat, which is zero for one that is not in use.
func (r *Result) Seat(seat engine.Seat) SeatResult {
	if at := slices.IndexFunc(r.Seats, func(s SeatResult) bool { return s.Seat == seat }); at >= 0 {
		return r.Seats[at]
	}
	return SeatResult{}
}

// Seating returns who made most of each seat's rolls.
func (r *Result) Seating() (seating game.Seating) {
	for _, seat := range r.Seats {
		seating[seat.Seat] = seat.Player
	}
	return seating
}

// Plays is [PlayOf] for each seat in use.
func Plays(ctx context.Context, g *game.Game) (plays []Play, err error) {
	for seat := range g.Setup().Seats.All() {
		play, err := PlayOf(ctx, g, seat)
		if err != nil {
			return nil, err
		}
		plays = append(plays, play)
	}
	return plays, nil
}

// WithPlays returns the result rated, given the [Plays] of its game.
func (r Result) WithPlays(plays []Play) Result {
	r.Seats, r.Rated = slices.Clone(r.Seats), true
	for at := range min(len(plays), len(r.Seats)) {
		if !r.Seats[at].Player.Computer {
			r.Seats[at].Play = &plays[at]
		}
	}
	return r
}

// Unjudged is the reverse of [Result.WithPlays].
func (r Result) Unjudged() Result {
	r.Seats, r.Rated = slices.Clone(r.Seats), false
	for at := range r.Seats {
		r.Seats[at].Play = nil
	}
	return r
}

// Edition differs between two programs that would judge a game differently, so
// that a cache of ratings can tell. New weights change it by themselves. Raise
// its number for a change to the judge, or to [Play].
var Edition = sync.OnceValue(func() string {
	edition := fmt.Sprintf("judge 5, rules %d", game.RulesRevision)
	for _, preset := range engine.AllPresets() {
		for _, table := range []string{"", "+pawns-to-win=2", "+seats=6", "+teams=friends", "+marked-squares=plain"} {
			if p, err := engine.ParsePosition(preset.String() + table + " YBRG Y 0 9=Y 30=B 37=R"); err == nil {
				edition += fmt.Sprint(ai.Estimate(p))
			}
		}
	}
	return edition
})

// handsOf is the same for a player before and after a change of die or help.
func handsOf(player game.Player) game.Player {
	if player.Computer {
		return game.Player{Computer: true, Level: player.Level}
	}
	return game.Player{Name: strings.TrimSpace(player.Name)}
}

// mainPlayers returns, for each seat, who made most of its rolls.
func mainPlayers(g *game.Game) game.Seating {
	type sitting struct {
		seat engine.Seat
		who  game.Player
	}
	players, history := g.Seating(), g.History()
	rolls := map[sitting]int{}
	var most [engine.MaxSeats]int
	for i := range history {
		step := &history[i]
		if step.Kind != game.Rolled {
			continue
		}
		at := sitting{step.Seat, handsOf(step.Player)}
		rolls[at]++
		if rolls[at] > most[step.Seat] {
			most[step.Seat], players[step.Seat] = rolls[at], step.Player
		}
	}
	return players
}
