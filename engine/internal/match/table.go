package match

import (
	"context"
	"fmt"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/internal/quickdice"
)

// table plays one game at a time.
type table struct {
	match  *Match
	lineup lineup
	result *Result
	// programs are those that this table has started, by their command.
	programs map[string]*program

	seated   [engine.MaxSeats]*Standing
	dice     [engine.MaxSeats]quickdice.Stream
	key      uint64
	position engine.Position
	past     []engine.Event
	// luck adds up what the rolls so far have given each seat.
	luck    ai.Forecast
	moments []moment
	plays   engine.Plays
}

// streams returns each seat's dice and the key for ties, all unrelated.
func streams(seed, deal uint64) (dice [engine.MaxSeats]quickdice.Stream, key uint64) {
	for seat := range dice {
		dice[seat] = quickdice.New(seed, deal, uint64(seat))
	}
	keys := quickdice.New(seed, deal, uint64(len(dice)))
	return dice, keys.Next()
}

func (t *table) playDeal(ctx context.Context, deal uint64, progress func()) error {
	players := t.lineup.players
	won, adjusted := map[*Standing]float64{}, map[*Standing]float64{}
	for rotation := range t.lineup.rotations {
		for i, seat := range t.lineup.seats {
			t.seated[seat] = t.result.Of(players[(i+rotation)%len(players)])
		}
		t.dice, t.key = streams(t.match.Seed, deal)
		if err := t.playGame(ctx); err != nil {
			return err
		}
		outcome := ai.Estimate(t.position)
		for _, seat := range t.lineup.seats {
			won[t.seated[seat]] += outcome[seat]
			outcome[seat] -= t.luck[seat]
			adjusted[t.seated[seat]] += outcome[seat]
		}
		t.result.Calibration.note(t.moments, outcome)
		progress()
	}
	for _, standing := range t.result.Standings {
		standing.won.note(won[standing])
		standing.adjusted.note(adjusted[standing])
	}
	t.result.deals++
	return nil
}

// playGame plays until the first place is taken.
func (t *table) playGame(ctx context.Context) (err error) {
	t.past, t.moments, t.luck = t.past[:0], t.moments[:0], ai.Forecast{}
	if t.position, err = engine.NewPosition(t.match.Rules, engine.SeatsOf(t.lineup.seats...), t.lineup.seats[0]); err != nil {
		return err
	}
	for t.position.Winners() == 0 {
		if t.match.Calibration {
			t.moments = append(t.moments, moment{given: ai.Estimate(t.position), luck: t.luck})
		}
		if err := t.playRoll(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) playRoll(ctx context.Context) error {
	unrolled, standing := t.position, t.seated[t.position.Turn()]
	roll := t.dice[unrolled.Turn()].Roll(t.match.Rules.Dice)
	if t.match.Luck {
		t.addLuck(roll)
	}
	if err := t.apply(t.position.Roll(roll)); err != nil || !t.position.Moving() {
		return err
	}
	before, known := t.position, len(t.past)
	moves, err := t.choose(ctx, standing.Player, &unrolled, roll)
	if err != nil {
		return fmt.Errorf("%v: %w", standing.Player, err)
	}
	for _, move := range moves {
		if err := t.apply(t.position.Play(move)); err != nil {
			return err
		}
	}
	if t.match.Habits {
		t.plays.List(&before, engine.PlayLimit)
		standing.noteHabits(&before, &t.plays, t.past[:known], &t.position)
	}
	return nil
}

// addLuck counts the chances after the best play of the roll that is about to
// fall, less their mean over all rolls. That averages zero, whoever judges the chances.
func (t *table) addLuck(roll engine.Roll) {
	fallen := engine.Roll{max(roll[0], roll[1]), min(roll[0], roll[1])}
	for _, throw := range quickdice.Throws(t.match.Rules.Dice) {
		rolled, weight := t.position, -float64(throw.Ways)/quickdice.AllWays
		rolled.RollUnchecked(throw.Roll)
		if throw.Roll == fallen {
			weight++
		}
		for seat, chance := range ai.Estimate(rolled) {
			t.luck[seat] += float64(weight * chance) // not fused, so that every processor rounds alike
		}
	}
}

func (t *table) choose(ctx context.Context, player Player, unrolled *engine.Position, roll engine.Roll) (_ []engine.Move, err error) {
	if player.Command == "" {
		return ai.Choose(ctx, player.Computer, t.position, t.past, t.key)
	}
	t.plays.List(&t.position, engine.PlayLimit)
	if t.plays.Len() == 1 {
		return t.plays.Moves(0), nil
	}
	p := t.programs[player.Command]
	if p == nil {
		if p, err = startProgram(ctx, player.Command); err != nil {
			return nil, err
		}
		t.programs[player.Command] = p
	}
	return p.choose(fmt.Sprintf("choose %s %v %s", player.Level, roll, unrolled.String()), &t.plays)
}

// dismiss ends the table's programs.
func (t *table) dismiss() {
	for _, p := range t.programs {
		p.end()
	}
}

func (t *table) apply(next engine.Position, events []engine.Event, err error) error {
	t.position, t.past = next, append(t.past, events...)
	return err
}
