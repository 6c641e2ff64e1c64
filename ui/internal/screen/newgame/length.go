package newgame

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

const (
	simulatedGames = 41
	// Guesses at what a roll and its moves take at normal speed.
	personTime   = 5 * time.Second
	computerTime = 1500 * time.Millisecond
)

// table is what a game's length depends on.
type table struct {
	rules engine.Rules
	seats engine.SeatSet
}

// tableOf takes no notice of a head start.
func tableOf(setup game.Setup) table {
	if gentle, err := game.Gentle(setup.Rules); setup.Gentle && err == nil {
		return table{gentle, setup.Seats}
	}
	return table{setup.Rules, setup.Seats}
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
	p, err := startOf(t.rules, t.seats)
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
func minutes(rolls int, setup game.Setup) int {
	var round time.Duration
	for seat := range setup.Seats.All() {
		if setup.Players[seat].Computer {
			round += computerTime
		} else {
			round += personTime
		}
	}
	length := round * time.Duration(rolls) / time.Duration(setup.Seats.Len())
	unit := time.Minute
	if length > 15*time.Minute {
		unit *= 5
	}
	return max(int(length.Round(unit).Minutes()), 2)
}

// lengthLabel tells a game's typical length once it is known.
type lengthLabel struct {
	setup game.Setup
	text  *kit.Text
}

func (s *screen) tellLength(setup game.Setup, text *kit.Text) {
	if setup.Seats.Len() >= fewestPlayers {
		s.lengths = append(s.lengths, lengthLabel{setup, text})
	}
}

// estimate shows the lengths that are known, and simulates the first of the others in the background.
func (s *screen) estimate() {
	s.estimating.Stop()
	for _, label := range s.lengths {
		t := tableOf(label.setup)
		if rolls, known := t.rolls(); known {
			label.text.SetText(s.Words().T("newgame.minutes", words.Args{"Minutes": minutes(rolls, label.setup)}))
		} else if !s.estimating.Running() {
			s.estimating = job.Try(s.Do, t.simulate, func(err error) {
				if err == nil {
					s.estimate()
				}
			})
		}
	}
}
