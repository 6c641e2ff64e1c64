package train

import (
	"context"
	"math"

	"parcheesi/engine"
	"parcheesi/engine/internal/habit"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/search"
	"parcheesi/engine/internal/valuenet"
	"parcheesi/engine/internal/yardstick"
)

// ForesightGames is the number of games that made each built-in foresight.
const ForesightGames = 20_000

const (
	foresightRate   = 0.003
	foresightLambda = 0.5
	patience        = float64(habit.Patience) / float64(habit.FullLiking)
	// usualRate is how fast the mean liking of a choice follows the games.
	usualRate = 1e-4
)

// Foresight learns a character's foresight on the built-in nets, by TD(λ), in games of each of the kinds in turn.
// It calls progress after each game.
//
// The character must have a [habit.Reader]. It plays one seat, against the net in half the games and `careful` in the rest.
func Foresight(ctx context.Context, kinds []valuenet.Kind, games int64, seed uint64, character *habit.Character, progress func()) (*habit.Foresight, error) {
	p := pupil{character: character}
	for game := range games {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		random := quickdice.New(seed, uint64(game))
		rules := kinds[game%int64(len(kinds))].Home().Rules()
		start, err := engine.NewPosition(rules, rules.Board.Seats(), engine.Yellow)
		if err != nil {
			return nil, err
		}
		p.play(start, &random, random.Below(2) == 0)
		p.learn(foresightRate * (1.05 - float64(game)/float64(games)))
		progress()
	}
	return &p.rounded, nil
}

// pupil is a character that is learning its foresight.
type pupil struct {
	character *habit.Character
	searcher  search.Searcher
	// likings are in units of a [habit.FullLiking].
	likings [habit.FeatureCount]float64
	rounded habit.Foresight
	// usual is the mean liking of a play that had a choice. Gains count from it, so a long game is worth no more than a short one.
	usual float64
	made  []experience
}

// experience is one play of the pupil's: what it gained by it, and the features of where it ended.
type experience struct {
	gain     float64
	features []habit.Feature
}

func (p *pupil) play(position engine.Position, random *quickdice.Stream, againstCareful bool) {
	s, dice, key := &p.searcher, position.Rules().Dice, random.Next()
	seat := position.Turn()
	for range random.Below(position.Seats().Len()) {
		seat = position.After(seat)
	}
	p.made = p.made[:0]
	for !position.Over() {
		mover := position.Turn()
		position.RollUnchecked(random.Roll(dice))
		if !position.Moving() {
			continue
		}
		s.Begin(&position)
		pick := 0
		switch {
		case mover == seat:
			pick = p.choose(&position, key)
		case againstCareful:
			pick = yardstick.Score(yardstick.Careful).Best(&s.Plays, mover, key)
		case s.Plays.Len() > 1:
			s.Rank(key)
			pick = s.Candidates[0].Index
		}
		position = *s.Plays.End(pick)
	}
}

// choose picks one of the searcher's plays as the character would, and notes the experience.
func (p *pupil) choose(before *engine.Position, key uint64) (pick int) {
	s, seat := &p.searcher, before.Turn()
	decision, gain := habit.NewDecision(before, &s.Plays, nil), 0.0
	if s.Plays.Len() > 1 {
		s.Rank(key)
		best := s.Candidates[0].Odds[seat]
		price := habit.PriceAt(p.character.TrainingPrice, best)
		s.AddBonus(habit.Margin, func(end *engine.Position) valuenet.Chance { return p.character.Worth(decision, end, &p.rounded, price) })
		pick = s.Candidates[0].Index
		liking := float64(p.character.Habit(decision, s.Plays.End(pick)).Liking) / float64(habit.FullLiking)
		p.usual += usualRate * (liking - p.usual)
		gain = liking - p.usual - float64(best-s.Candidates[0].Odds[seat])/float64(price)
	}
	p.made = append(p.made, experience{gain, p.character.Reader(decision, s.Plays.End(pick), nil)})
	return pick
}

// learn works back through the game just played.
func (p *pupil) learn(rate float64) {
	ahead := 0.0
	for i := len(p.made) - 1; i >= 0; i-- {
		made, foreseen := &p.made[i], 0.0
		for _, feature := range made.features {
			foreseen += p.likings[feature]
		}
		for _, feature := range made.features {
			p.likings[feature] += rate * (ahead - foreseen)
			p.rounded[feature] = int16(min(max(math.Round(p.likings[feature]*float64(habit.FullLiking)), math.MinInt16), math.MaxInt16))
		}
		ahead = made.gain + patience*(foreseen+foresightLambda*(ahead-foreseen))
	}
}
