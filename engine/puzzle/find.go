package puzzle

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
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
}

// dailyDifficulty rises through the week, by [time.Weekday].
var dailyDifficulty = [...]Difficulty{4, 1, 2, 2, 3, 3, 4}

// Daily returns the wish for the puzzle of a calendar day.
func Daily(rules engine.Rules, day time.Time) Wish {
	return Wish{Rules: rules, Seed: day.Format(time.DateOnly), Difficulty: dailyDifficulty[day.Weekday()]}
}

// Find plays games from the wish's seed until the solver has a play that is
// better than any other by a mistake's worth: as the evaluator sees it, as the
// coach's hint does, and in the deeper look. Failing that it gives [ErrNone].
func Find(ctx context.Context, wish Wish) (Puzzle, error) {
	deeper, work := newLook(), 0
	for met, err := range selfPlay(ctx, wish) {
		if err != nil {
			return Puzzle{}, err
		}
		if work += met.work; work > searchBudget || deeper.spent() {
			break
		}
		if !met.promising() {
			continue
		}
		p, err := wish.examine(ctx, met, wish.leeway(work), deeper)
		if !errors.Is(err, ErrNone) && !errors.Is(err, errTooWide) {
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
	start  engine.Position
	roll   engine.Roll
	ranked []review.Option
	// work is how many plays were listed for it.
	work int
}

func (d *decision) promising() bool {
	return d.start.Turn() == Solver && d.start.Owner() == Solver && len(d.ranked) > 1 && len(d.ranked) <= mostPlays &&
		gap(d.ranked[0], d.ranked[1]) >= marginOf(review.Mistake, &d.start)
}

// examine gives [ErrNone] for a decision that is not the puzzle wished for, with so much leeway in its difficulty.
func (w Wish) examine(ctx context.Context, d decision, leeway Difficulty, deeper *look) (Puzzle, error) {
	// Going through text numbers the pawns as the puzzle's game will.
	start, err := engine.ParsePosition(d.start.String())
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Start: start, Roll: d.roll}
	position := p.Position()
	ranked, err := rank(ctx, position, ai.Deepest)
	if err != nil {
		return Puzzle{}, err
	}
	p.Right, p.Wrong = ranked[:1], ranked[1:]
	if p.Difficulty, err = difficultyOf(ctx, &p); err != nil {
		return Puzzle{}, err
	}
	margin := marginOf(review.Mistake, &position)
	switch {
	case max(p.Difficulty-w.Difficulty, w.Difficulty-p.Difficulty) > leeway, gap(ranked[0], ranked[1]) < margin:
		return Puzzle{}, ErrNone
	case w.Tempts != nil && p.Solution().Slip != *w.Tempts:
		return Puzzle{}, ErrNone
	}
	deep, err := deeper.values(ctx, Solver, ranked)
	if err != nil {
		return Puzzle{}, err
	}
	if deep[0]-slices.Max(deep[1:]) < margin {
		return Puzzle{}, ErrNone
	}
	return p, nil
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
		d := decision{start: position, roll: seed.Roll(position.Turn(), thrown*int(count), count)}
		position.RollUnchecked(d.roll)
		var err error
		if !plays.List(&position, widestPlay) {
			d.work = widestPlay
		} else if d.work = plays.Len(); d.work > 1 {
			d.ranked, err = rank(ctx, position, ai.Quick)
		}
		if !yield(d, errors.Join(err, ctx.Err())) {
			return false
		}
		if position = *plays.End(0); d.ranked != nil {
			position = d.ranked[0].End
		}
	}
	return true
}
