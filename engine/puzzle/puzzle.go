// Package puzzle finds positions that have one clearly best play, and judges
// answers to them. It knows nothing of screens.
//
// Whatever takes a context thinks for a while, and does a bounded amount of work
// under any rules. The same arguments give the same puzzle on every machine.
package puzzle

import (
	"context"
	"errors"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
)

// ErrNone tells that no puzzle is to be had of what was asked for.
var ErrNone = errors.New("no such puzzle was found")

// Puzzle is a roll to be played.
type Puzzle struct {
	// Start is the position before the Roll.
	Start engine.Position
	Roll  engine.Roll
	// Right has the best play. Only a person's own mistake may have more: the plays that are as good.
	Right []review.Option
	// Wrong has the other plays, the best first.
	Wrong      []review.Option
	Difficulty Difficulty
}

// Position returns the position with the roll in hand.
func (p *Puzzle) Position() engine.Position {
	position := p.Start
	position.RollUnchecked(p.Roll)
	return position
}

// Game returns a game that waits for the puzzle's play, and has no dice beyond it.
func (p *Puzzle) Game(solver game.Player) (*game.Game, error) {
	setup := game.Setup{Start: &p.Start, FirstRoll: p.Roll, TypedDice: true, Practice: true}
	for seat := range p.Start.Seats().All() {
		setup.SetPlayer(seat, game.Player{Computer: true})
	}
	setup.SetPlayer(p.Start.Turn(), solver)
	return game.New(setup, dice.Seed{})
}

// Answer is what is said of an attempt. It sets a right play against a wrong
// one: the Chosen is the attempt if that failed, and otherwise the next best.
type Answer struct {
	Solved bool
	review.Verdict
	Reason review.Reason
	Slip   review.Slip
}

// Judge answers the moves of a whole play.
func (p *Puzzle) Judge(moves []engine.Move) Answer {
	made := review.Option{Moves: moves, End: p.Position()}
	for _, move := range moves {
		made.End.PlayUnchecked(move)
	}
	same := func(option review.Option) bool { return option.End.Hash() == made.End.Hash() }
	if at := slices.IndexFunc(p.Right, same); at >= 0 {
		made.Chance = p.Right[at].Chance
		return p.compare(true, made, p.clearlyWorse(made))
	}
	if at := slices.IndexFunc(p.Wrong, same); at >= 0 {
		made.Chance = p.Wrong[at].Chance
	}
	return p.compare(false, p.Right[0], made)
}

// clearlyWorse returns the best play that is clearly worse than a right one, or else the worst.
func (p *Puzzle) clearlyWorse(right review.Option) review.Option {
	for _, wrong := range p.Wrong {
		if gap(right, wrong) >= marginOf(review.Doubtful, &p.Start) {
			return wrong
		}
	}
	return p.Wrong[len(p.Wrong)-1]
}

// Solution sets the best play against the next best.
func (p *Puzzle) Solution() Answer { return p.compare(false, p.Right[0], p.Wrong[0]) }

func (p *Puzzle) compare(solved bool, right, wrong review.Option) Answer {
	position := p.Position()
	a := Answer{Solved: solved, Verdict: review.Verdict{Best: right, Chosen: wrong, Error: right.Chance - wrong.Chance}}
	a.Reason = review.Compare(position, right, wrong)
	a.Slip = a.SlipIn(position, a.Reason)
	return a
}

// FromMistake makes a puzzle of a decision from a game. That position was not
// picked for having one best play, so any play that the coach finds fine solves
// it. It gives [ErrNone] if the deeper look finds no play clearly worse.
func FromMistake(ctx context.Context, mistake review.Example) (Puzzle, error) {
	start, err := engine.ParsePosition(mistake.Position)
	if err != nil {
		return Puzzle{}, err
	}
	position, _, err := start.Roll(mistake.Roll)
	if err != nil {
		return Puzzle{}, err
	}
	ranked, err := rank(ctx, position, ai.Deepest)
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Start: start, Roll: mistake.Roll}
	margin := marginOf(review.Doubtful, &position)
	deep, err := newLook().values(ctx, position.Turn(), ranked)
	if err != nil && !errors.Is(err, errTooWide) {
		return Puzzle{}, err
	}
	for i, option := range ranked {
		// Half the margin, so that a play which both looks find doubtful stays wrong.
		if gap(ranked[0], option) < margin || i < len(deep) && slices.Max(deep)-deep[i] < margin/2 {
			p.Right = append(p.Right, option)
		} else {
			p.Wrong = append(p.Wrong, option)
		}
	}
	if len(p.Wrong) == 0 {
		return Puzzle{}, ErrNone
	}
	p.Difficulty, err = difficultyOf(ctx, &p)
	return p, err
}

func rank(ctx context.Context, p engine.Position, effort ai.Effort) ([]review.Option, error) {
	choices, err := ai.Choices(ctx, p, effort)
	options := make([]review.Option, len(choices))
	for i, choice := range choices {
		options[i] = review.Option{Moves: choice.Moves, End: choice.End, Chance: choice.Forecast[p.Turn()]}
	}
	return options, err
}
