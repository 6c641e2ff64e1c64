// Package match plays computers against each other, and counts what happens.
package match

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/internal/quickdice"
)

// Match is a series of deals. A deal is one set of dice for each seat, played
// once for each rotation of the players round the table. The same match gives
// the same result on any number of cores.
type Match struct {
	Rules engine.Rules
	// Players are two to four. Two sit opposite.
	Players []ai.Player
	Deals   int
	Seed    uint64
	// Habits and Calibration turn on those counts of the [Result].
	Habits, Calibration bool
}

// Games returns the number of games in the match.
func (m *Match) Games() int { return m.Deals * len(m.Players) }

// Play plays the match on every core. It calls progress after each game, from any goroutine.
func (m *Match) Play(ctx context.Context, progress func()) (*Result, error) {
	if len(m.Players) < 2 || len(m.Players) > engine.SeatCount {
		return nil, errors.New("a match needs two to four players")
	}
	tables := make([]table, runtime.GOMAXPROCS(0))
	failures := make([]error, len(tables))
	var dealt atomic.Int64
	var group sync.WaitGroup
	for i := range tables {
		tables[i] = table{match: m, result: newResult(m.Players)}
		group.Go(func() {
			for failures[i] == nil {
				deal := dealt.Add(1)
				if deal > int64(m.Deals) {
					return
				}
				failures[i] = tables[i].playDeal(ctx, uint64(deal), progress)
			}
		})
	}
	group.Wait()
	result := newResult(m.Players)
	for i := range tables {
		if failures[i] != nil {
			return nil, failures[i]
		}
		result.add(tables[i].result)
	}
	return result, nil
}

// seatings is indexed by the number of players.
var seatings = [...][]engine.Seat{
	2: {engine.Yellow, engine.Red},
	3: {engine.Yellow, engine.Blue, engine.Red},
	4: {engine.Yellow, engine.Blue, engine.Red, engine.Green},
}

// table plays one game at a time.
type table struct {
	match  *Match
	result *Result

	seated    [engine.SeatCount]*Standing
	dice      [engine.SeatCount]quickdice.Stream
	key       uint64
	position  engine.Position
	past      []engine.Event
	forecasts []ai.Odds
	plays     engine.Plays
}

func (t *table) playDeal(ctx context.Context, deal uint64, progress func()) error {
	players := t.match.Players
	seats := seatings[len(players)]
	wins := map[*Standing]int64{}
	for rotation := range players {
		for i, seat := range seats {
			t.seated[seat] = t.result.Of(players[(i+rotation)%len(players)])
			t.dice[seat] = quickdice.New(t.match.Seed, deal, uint64(seat))
		}
		keys := quickdice.New(t.match.Seed, deal, engine.SeatCount)
		t.key = keys.Next()
		if err := t.playGame(ctx, seats); err != nil {
			return err
		}
		wins[t.seated[t.position.Turn()]]++
		progress()
	}
	for standing, won := range wins {
		standing.wins += won
		standing.squares += won * won
	}
	t.result.deals++
	return nil
}

func (t *table) playGame(ctx context.Context, seats []engine.Seat) (err error) {
	t.past, t.forecasts = t.past[:0], t.forecasts[:0]
	if t.position, err = engine.NewPosition(t.match.Rules, engine.SeatsOf(seats...), seats[0]); err != nil {
		return err
	}
	for !t.position.Over() {
		if t.match.Calibration && t.position.Playing() == t.position.Seats() {
			t.forecasts = append(t.forecasts, ai.Chances(t.position))
		}
		if err := t.playRoll(ctx); err != nil {
			return err
		}
	}
	t.result.Calibration.note(t.forecasts, t.position.Turn())
	return nil
}

func (t *table) playRoll(ctx context.Context) error {
	seat := t.position.Turn()
	if err := t.apply(t.position.Roll(t.dice[seat].Roll(t.match.Rules.Dice))); err != nil || !t.position.Moving() {
		return err
	}
	before, known := t.position, len(t.past)
	moves, err := ai.Choose(ctx, t.seated[seat].Player, before, t.past, t.key)
	if err != nil {
		return err
	}
	for _, move := range moves {
		if err := t.apply(t.position.Play(move)); err != nil {
			return err
		}
	}
	if t.match.Habits {
		t.plays.Find(&before)
		t.seated[seat].noteHabits(&before, &t.plays, t.past[:known], &t.position)
	}
	return nil
}

func (t *table) apply(next engine.Position, events []engine.Event, err error) error {
	t.position, t.past = next, append(t.past, events...)
	return err
}
