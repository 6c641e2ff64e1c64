package puzzle

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/dice"
	"parcheesi/engine/review"
)

// Solver is the seat that every puzzle but a person's own mistake is played from.
const Solver = engine.Yellow

const (
	// patience is the plays after which a search takes a difficulty one step further from its wish.
	patience = 50_000
	// searchBudget bounds the plays that are listed in search of one puzzle.
	searchBudget = patience * int(Hardest+1)
	// longestGame cuts off a game that some house rules never end.
	longestGame = 1500
	// mostPlays is the widest choice that a person is asked to make.
	mostPlays = 40
	// widestPlay bounds the ways through any one play.
	widestPlay = 2000
	// rivalsHeard is how many plays after the best are put to the judge.
	rivalsHeard = 3
	// examinationWork and hearingWork are what describing a decision and judging it count for, in listed plays.
	examinationWork, hearingWork = 50, 2500
)

// Wish describes the puzzle to be found.
type Wish struct {
	Rules engine.Rules
	// Seed tells the puzzles of one wish apart.
	Seed string
	// Difficulty is met if the rules allow, and else nearly.
	Difficulty Difficulty
	// Tempts, if not nil, is the kind of mistake that the next best play must be.
	Tempts *review.Slip
	// Unlike, if not nil, is a kind that the puzzle is not to be of, unless the rules give no other.
	Unlike *review.Slip
}

// dailyDifficulty rises through the week, by [time.Weekday].
var dailyDifficulty = [...]Difficulty{4, 1, 2, 2, 3, 3, 4}

// Daily returns the wish for the puzzle of a calendar day.
func Daily(rules engine.Rules, day time.Time) Wish {
	return Wish{Rules: rules, Seed: day.Format(time.DateOnly), Difficulty: dailyDifficulty[day.Weekday()]}
}

// Find plays games from the wish's seed until the solver has a roll of which the
// coach grades the next best plays as mistakes. Failing that it gives [ErrNone].
func Find(ctx context.Context, wish Wish) (Puzzle, error) {
	work := 0
	for met, err := range selfPlay(ctx, wish) {
		if err != nil {
			return Puzzle{}, err
		}
		work += met.work
		if work > searchBudget {
			break
		}
		if !wish.promising(met) {
			continue
		}
		// The first sight is cheap, and rules out most decisions.
		work += examinationWork
		p := Puzzle{Situation: met.Situation, Plays: met.ranked, Foil: met.ranked[1]}
		if err := p.describe(ctx); err != nil {
			return Puzzle{}, err
		}
		leeway := wish.leeway(work)
		if !wish.metBy(&p, leeway) {
			continue
		}
		work += hearingWork
		p, err = confirm(ctx, met.Situation)
		if err == nil && wish.metBy(&p, leeway) || err != nil && !errors.Is(err, ErrNone) {
			return p, err
		}
	}
	return Puzzle{}, ErrNone
}

// leeway returns how far from its difficulty a puzzle may be, after so much searching.
// One of a kind is rare enough as it is, so the search gives way sooner.
func (w Wish) leeway(work int) Difficulty {
	if w.Tempts != nil {
		work *= 10
	}
	return Difficulty(work / patience)
}

// decision is a roll of a game, and the ways to play it, the best first.
type decision struct {
	engine.Situation
	ranked []review.Option
	// work is how many plays were listed for it.
	work int
}

func (w Wish) promising(d decision) bool {
	least := 2
	if w.Difficulty >= choiceFrom && w.Tempts == nil {
		least = leastChoice
	}
	return d.Start.Turn() == Solver && d.Start.Owner() == Solver && len(d.ranked) >= least && len(d.ranked) <= mostPlays &&
		d.ranked[0].Chance-d.ranked[1].Chance >= threshold(review.Mistake, &d.Start)
}

// metBy reports whether a puzzle is the one wished for, with so much leeway in its difficulty.
func (w Wish) metBy(p *Puzzle, leeway Difficulty) bool {
	return max(p.Difficulty-w.Difficulty, w.Difficulty-p.Difficulty) <= leeway &&
		(w.Tempts == nil || p.Kind == *w.Tempts) && (w.Unlike == nil || p.Kind != *w.Unlike || leeway >= Hardest)
}

// confirm puts a roll to the coach, and gives [ErrNone] unless it has one best play.
func confirm(ctx context.Context, met engine.Situation) (Puzzle, error) {
	// Going through text numbers the pawns as the puzzle's game will.
	situation, err := engine.ParseSituation(met.String())
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Situation: situation}
	p.Plays, err = rankAtSight(ctx, p.Position())
	if err != nil {
		return Puzzle{}, err
	}
	closest := review.Verdict{Error: 1}
	for _, rival := range p.Plays[1:min(len(p.Plays), 1+rivalsHeard)] {
		verdict, err := review.Judge(ctx, p.Position(), rival.Moves...)
		if err != nil {
			return Puzzle{}, err
		}
		if verdict.Grade < review.Mistake || !endAlike(verdict.Best, p.Plays[0]) {
			return Puzzle{}, ErrNone
		}
		if verdict.Error <= closest.Error {
			closest = verdict
		}
	}
	p.Plays[0], p.Foil = closest.Best, closest.Chosen
	err = p.describe(ctx)
	return p, err
}

// selfPlay yields the rolls of one game after another, without end. Of a roll
// with too many plays to rank, any one is made.
func selfPlay(ctx context.Context, wish Wish) iter.Seq2[decision, error] {
	return func(yield func(decision, error) bool) {
		for number := 0; ; number++ {
			seed := dice.SeedFrom(fmt.Sprint("puzzle ", wish.Rules, " ", wish.Seed, " ", number))
			position, err := engine.NewPosition(wish.Rules, seatsOf(wish), Solver)
			if err != nil {
				yield(decision{}, err)
				return
			}
			if !playOut(ctx, position, seed, yield) {
				return
			}
		}
	}
}

// seatsOf seats two for the easiest puzzles, which leaves less to look at.
func seatsOf(wish Wish) engine.SeatSet {
	if wish.Difficulty <= Easiest && wish.Rules.Teams == engine.NoTeams {
		return engine.SeatsOf(Solver, wish.Rules.Board.Opposite(Solver))
	}
	return wish.Rules.Board.Seats()
}

// playOut yields the rolls of a game, and reports whether more are wanted.
func playOut(ctx context.Context, position engine.Position, seed dice.Seed, yield func(decision, error) bool) bool {
	var plays engine.Plays
	count := position.Rules().Dice
	for thrown := 0; thrown < longestGame && position.Winners() == 0; thrown++ {
		d := decision{Situation: engine.Situation{Start: position, Roll: seed.Roll(position.Turn(), thrown*int(count), count)}}
		position.RollUnchecked(d.Roll)
		var err error
		complete := plays.List(&position, widestPlay)
		d.work = plays.Len()
		if !complete {
			d.work = widestPlay
		} else if d.work > 1 {
			d.ranked, err = rankAtSight(ctx, position)
		}
		if !yield(d, errors.Join(err, ctx.Err())) {
			return false
		}
		position = *plays.End(0)
		if d.ranked != nil {
			position = d.ranked[0].End
		}
	}
	return true
}

func rankAtSight(ctx context.Context, p engine.Position) ([]review.Option, error) {
	choices, err := ai.Choices(ctx, p, ai.Quick)
	options := make([]review.Option, len(choices))
	for i, choice := range choices {
		options[i] = review.Option{Moves: choice.Moves, End: choice.End, Chance: choice.Forecast[p.Turn()]}
	}
	return options, err
}
