// Package match plays computers and other programs against each other, and counts what happens.
package match

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"parcheesi/engine"
)

// Match is a series of deals. A deal is one set of dice for each seat, played
// once for each different rotation of the players round the table. The same match
// gives the same result on any number of cores.
type Match struct {
	Rules engine.Rules
	// Players are in seat order, and spread evenly round the board. With teams,
	// two or three players each stand for a pair.
	Players []Player
	// Games is rounded up to a multiple of the seats.
	Games int
	Seed  uint64
	// Luck, Habits and Calibration turn on those counts of the [Result].
	Luck, Habits, Calibration bool
}

// lineup is who sits where in the first game of each deal.
type lineup struct {
	players   []Player
	seats     []engine.Seat
	rotations int
}

// seatings is indexed by the seats of the board, and the number of players.
var seatings = map[int][]engine.SeatSet{
	4: {2: 0b0101, 3: 0b0111, 4: 0b1111},
	6: {2: 0b001001, 3: 0b010101, 4: 0b011011, 5: 0b011111, 6: 0b111111},
}

func (m *Match) lineup() (lineup, error) {
	players, room := m.Players, m.Rules.Board.Seats().Len()
	switch teams := m.Rules.Teams != engine.NoTeams; {
	case len(players) < 2 || len(players) > room:
		return lineup{}, fmt.Errorf("a match on %v needs 2 to %d players, not %d", m.Rules.Board, room, len(players))
	case teams && 2*len(players) <= room:
		players = slices.Concat(players, players)
	case teams && len(players)%2 != 0:
		return lineup{}, fmt.Errorf("%d players make no teams on %v: name one for each pair, or one for each seat", len(players), m.Rules.Board)
	}
	l := lineup{players: players, seats: slices.Collect(seatings[room][len(players)].All()), rotations: 1}
	for !slices.Equal(players, slices.Concat(players[l.rotations:], players[:l.rotations])) {
		l.rotations++
	}
	return l, nil
}

// Length returns the number of games that will be played, or why the players do not fit the board.
func (m *Match) Length() (games int, err error) {
	l, err := m.lineup()
	if err != nil {
		return 0, err
	}
	return (m.Games + len(l.seats) - 1) / len(l.seats) * len(l.seats), nil
}

// Play plays the match on every core. It calls progress after each game, from any goroutine.
func (m *Match) Play(ctx context.Context, progress func()) (*Result, error) {
	l, err := m.lineup()
	if err != nil {
		return nil, err
	}
	games, _ := m.Length()
	tables := make([]table, runtime.GOMAXPROCS(0))
	var dealt atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for i := range tables {
		t := &tables[i]
		*t = table{match: m, lineup: l, result: newResult(l), programs: map[string]*program{}}
		group.Go(func() error {
			defer t.dismiss()
			for deal := dealt.Add(1); deal <= int64(games/l.rotations); deal = dealt.Add(1) {
				if err := t.playDeal(ctx, uint64(deal), progress); err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	result := newResult(l)
	for i := range tables {
		result.add(tables[i].result)
	}
	return result, nil
}
