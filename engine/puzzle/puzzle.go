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
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
)

// ErrNone tells that no puzzle is to be had of what was asked for.
var ErrNone = errors.New("no such puzzle was found")

// Puzzle is a roll to be played.
type Puzzle struct {
	engine.Situation
	// Plays has every way to play it, the best first.
	Plays []review.Option
	// Foil is the best play that the coach grades as an error, and Kind its kind of mistake.
	Foil       review.Option
	Kind       review.Slip
	Difficulty Difficulty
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
// one: the Chosen is the attempt if that failed, and otherwise the foil.
type Answer struct {
	Solved bool
	review.Verdict
	Reason review.Reason
	Slip   review.Slip
}

// Judge answers the moves of a whole play. Any play in which [review.Judge] finds no error solves the puzzle.
func (p *Puzzle) Judge(ctx context.Context, moves []engine.Move) (Answer, error) {
	verdict, err := review.Judge(ctx, p.Position(), moves...)
	if err != nil {
		return Answer{}, err
	}
	if verdict.Grade > review.Fine {
		return p.compare(verdict.Best, verdict.Chosen), nil
	}
	// The attempt gets the chance that was set against the foil's.
	made := verdict.Chosen
	if at := slices.IndexFunc(p.Plays, func(play review.Option) bool { return endAlike(play, made) }); at >= 0 {
		made.Chance = p.Plays[at].Chance
	}
	answer := p.compare(made, p.Foil)
	answer.Solved = true
	return answer, nil
}

func endAlike(a, b review.Option) bool { return a.End.Hash() == b.End.Hash() }

func (p *Puzzle) compare(right, wrong review.Option) Answer {
	position := p.Position()
	a := Answer{Verdict: review.Verdict{Best: right, Chosen: wrong, Error: right.Chance - wrong.Chance}}
	a.Reason = review.Compare(position, right, wrong)
	a.Slip = a.SlipIn(position, a.Reason)
	return a
}

// describe works out the kind and the difficulty of a puzzle that has its plays and its foil.
func (p *Puzzle) describe(ctx context.Context) (err error) {
	p.Kind = p.compare(p.Plays[0], p.Foil).Slip
	p.Difficulty, err = difficultyOf(ctx, p)
	return err
}

// From makes a puzzle of a roll that was not picked for having one best play, such as one
// from a game. It gives [ErrNone] if the coach finds no error in any play.
func From(ctx context.Context, text string) (Puzzle, error) {
	situation, err := engine.ParseSituation(text)
	if err != nil {
		return Puzzle{}, err
	}
	position := situation.Position()
	if !position.Moving() {
		return Puzzle{}, ErrNone
	}
	ranking, err := review.Rank(ctx, position)
	if err != nil {
		return Puzzle{}, err
	}
	p, heard := Puzzle{Situation: situation, Plays: ranking.Options}, 0
	for i, play := range p.Plays {
		// After a few that pass, only the worst is still heard.
		if p.Plays[0].Chance-play.Chance < threshold(review.Doubtful, &position) || heard >= rivalsHeard && i < len(p.Plays)-1 {
			continue
		}
		heard++
		verdict, err := review.Judge(ctx, position, play.Moves...)
		if err != nil {
			return Puzzle{}, err
		}
		if verdict.Grade > review.Fine {
			p.Foil = play
			err = p.describe(ctx)
			return p, err
		}
	}
	return Puzzle{}, ErrNone
}

// threshold returns the least loss that earns a grade in a position.
func threshold(grade review.Grade, p *engine.Position) float64 {
	return grade.Threshold(p.Seats().Len() / p.Rules().Side(p.Turn()).Len())
}
