package newgame

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/ui/internal/settings"
)

const (
	simulatedGames = 41
	// Guesses at what a roll and its moves take at normal speed.
	personTime   = 5 * time.Second
	computerTime = 2 * time.Second
)

// table is what a game's length depends on.
type table struct {
	rules engine.Rules
	seats engine.SeatSet
}

// typicalRolls holds each table's median number of rolls, once it is known.
var typicalRolls sync.Map

func (t table) rolls() (rolls int, known bool) {
	value, _ := typicalRolls.Load(t)
	rolls, known = value.(int)
	return rolls, known
}

// simulate finds the table's typical length from games between careful players.
func (t table) simulate(ctx context.Context) error {
	dice := rand.New(rand.NewPCG(1, 2)) // fixed, so that a set-up always shows the same length
	lengths := make([]int, simulatedGames)
	for i := range lengths {
		var err error
		if lengths[i], err = t.play(ctx, dice); err != nil {
			return err
		}
	}
	slices.Sort(lengths)
	typicalRolls.Store(t, lengths[simulatedGames/2])
	return nil
}

func (t table) play(ctx context.Context, dice *rand.Rand) (rolls int, err error) {
	p, err := engine.NewPosition(t.rules, t.seats, slices.Collect(t.seats.All())[0])
	if err != nil {
		return 0, err
	}
	for ; !p.Over() && ctx.Err() == nil; rolls++ {
		var roll engine.Roll
		for i := range t.rules.Dice {
			roll[i] = engine.Face(1 + dice.IntN(6))
		}
		p.RollUnchecked(roll)
		moves, err := ai.Choose(ctx, ai.Player{Level: ai.Careful}, p, nil, dice.Uint64())
		if err != nil {
			return 0, err
		}
		for _, move := range moves {
			p.PlayUnchecked(move)
		}
	}
	return rolls, ctx.Err()
}

// minutes turns rolls into a round number of minutes for these players.
func minutes(rolls int, seats settings.Seats) int {
	var round time.Duration
	for _, seat := range seats {
		switch seat.Player {
		case settings.Person:
			round += personTime
		case settings.Computer:
			round += computerTime
		}
	}
	length := round * time.Duration(rolls) / time.Duration(max(seated(seats).Len(), 1))
	unit := time.Minute
	if length > 15*time.Minute {
		unit *= 5
	}
	return max(int(length.Round(unit).Minutes()), 2)
}

// estimate simulates, in the background, the tables on screen whose length is not known yet.
func (s *screen) estimate() {
	s.stopEstimating()
	var ctx context.Context
	ctx, s.stopEstimating = context.WithCancel(context.Background())
	var unknown []table
	for _, label := range s.lengths {
		if _, known := label.table.rolls(); !known && label.table.seats.Len() >= fewestPlayers {
			unknown = append(unknown, label.table)
		}
	}
	s.showLengths()
	go func() {
		for _, t := range unknown {
			if _, known := t.rolls(); !known && t.simulate(ctx) == nil {
				s.Do(s.showLengths)
			}
		}
	}()
}
