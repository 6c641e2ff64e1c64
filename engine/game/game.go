// Package game holds one game's life: its seats, dice, history and take-backs,
// and the record that saves it as text.
//
// A [Game] starts no goroutine and is not for concurrent use. Hand
// [Game.Snapshot] to other goroutines.
package game

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/dice"
)

// RulesRevision counts corrections to the engine's rules. A record notes the
// revision that it was played under.
const RulesRevision = 1

// Errors of rolling the wrong way for the game's dice.
var (
	ErrTypedDice  = errors.New("this game's dice are typed in")
	ErrSeededDice = errors.New("this game's dice come from its seed")
)

// ID tells games apart: 16 hex digits. Copies of a record share it.
type ID string

const idBytes = 8

// Phase is what a game waits for.
type Phase uint8

// The phases.
const (
	Opening Phase = iota // a roll for who starts
	Rolling
	Moving
	Over
)

// Game is one game, from its opening roll to its end.
type Game struct {
	id       ID
	created  time.Time
	played   time.Time
	playTime time.Duration
	revision int
	setup    Setup
	seed     dice.Seed
	first    engine.Position

	// steps is only ever appended to or replaced, since snapshots share it.
	steps []Step

	// The rest follows from the steps.
	position engine.Position
	opening  engine.Opening
	seating  Seating
	counts   [engine.MaxSeats]DiceCounts
	rounds   rounds
}

// New starts a game with an id of its own. Give it [dice.NewSeed] unless the
// player asked for a seed.
func New(setup Setup, seed dice.Seed) (*Game, error) {
	id := make([]byte, idBytes)
	rand.Read(id)
	g := &Game{
		id: ID(hex.EncodeToString(id)), created: time.Now().UTC().Truncate(time.Second),
		revision: RulesRevision, setup: setup, seed: seed,
	}
	if err := g.begin(); err != nil {
		return nil, err
	}
	return g, nil
}

func (g *Game) begin() (err error) {
	if g.first, err = g.setup.begin(); err != nil {
		return err
	}
	*g = *g.rewound(0)
	if roll := g.setup.FirstRoll; roll != (engine.Roll{}) {
		after, events, err := g.position.Roll(roll)
		if err != nil {
			return err
		}
		g.add(Step{Kind: Rolled, Seat: g.Turn(), Roll: roll, Given: true, After: after, Events: events})
	}
	return nil
}

// ID returns the game's id.
func (g *Game) ID() ID { return g.id }

// Created returns when the game was started, in UTC.
func (g *Game) Created() time.Time { return g.created }

// Played returns when the game was last played, in UTC. A record that does not say gives [Game.Created].
func (g *Game) Played() time.Time {
	if g.played.IsZero() {
		return g.created
	}
	return g.played
}

// MarkPlayed sets [Game.Played], to the second.
func (g *Game) MarkPlayed(at time.Time) { g.played = at.UTC().Truncate(time.Second) }

// Seed returns the seed. Show only its fingerprint until the game is over, and
// give a computer only its [dice.Seed.Key].
func (g *Game) Seed() dice.Seed { return g.seed }

// Setup returns what the game began with.
func (g *Game) Setup() Setup {
	setup := g.setup
	if setup.Start != nil {
		setup.Start = new(*setup.Start)
	}
	return setup
}

// Seating returns who sits in each seat now.
func (g *Game) Seating() Seating { return g.seating }

// Position returns a copy of the current position. During the opening its turn
// means nothing: ask [Game.Turn].
func (g *Game) Position() *engine.Position { return new(g.position) }

// Phase returns what the game waits for.
func (g *Game) Phase() Phase {
	switch {
	case g.setup.Start == nil && !g.opening.Decided():
		return Opening
	case g.position.Over():
		return Over
	case g.position.Moving():
		return Moving
	}
	return Rolling
}

// Turn returns who is to roll or move, in the opening too. In a finished game
// it is a winner: [engine.Position.Winners] has them all.
func (g *Game) Turn() engine.Seat {
	if g.Phase() == Opening {
		return g.opening.Turn()
	}
	return g.position.Turn()
}

// History returns the steps so far, without those taken back. The caller must
// not change them, and nothing that the game does later will.
func (g *Game) History() []Step { return slices.Clip(g.steps) }

// LeadsTo reports whether another copy of the game has all of this one's rolls and moves, and perhaps more.
func (g *Game) LeadsTo(later *Game) bool {
	played := func(g *Game) []Step {
		return slices.DeleteFunc(slices.Clone(g.steps), func(s Step) bool { return s.note() })
	}
	ours, theirs := played(g), played(later)
	same := func(a, b Step) bool { return a.Roll == b.Roll && a.Move == b.Move }
	return g.id == later.id && g.first == later.first && len(ours) <= len(theirs) && slices.EqualFunc(ours, theirs[:len(ours)], same)
}

// DiceCounts returns the faces that a seat has thrown, in the opening too.
func (g *Game) DiceCounts(seat engine.Seat) DiceCounts { return g.counts[seat] }

// Snapshot returns an independent copy in constant time.
func (g *Game) Snapshot() *Game {
	snapshot := *g
	snapshot.steps = g.History()
	return &snapshot
}

// Roll throws the seeded dice of whoever is to roll, in the opening too. A roll
// that is not due gives an [engine.Refusal].
func (g *Game) Roll() (Step, error) {
	if g.setup.TypedDice {
		return Step{}, ErrTypedDice
	}
	return g.roll(g.nextRoll())
}

// TypeRoll takes a roll of real dice, under [Setup.TypedDice].
func (g *Game) TypeRoll(roll engine.Roll) (Step, error) {
	if !g.setup.TypedDice {
		return Step{}, ErrSeededDice
	}
	return g.roll(roll)
}

func (g *Game) nextRoll() engine.Roll {
	return g.seed.Roll(g.Turn(), g.counts[g.Turn()].Total(), g.setup.Rules.Dice)
}

func (g *Game) roll(roll engine.Roll) (Step, error) {
	after, events, err := g.position.Roll(roll)
	if err != nil {
		return Step{}, err
	}
	step := Step{Kind: Rolled, Seat: g.Turn(), Roll: roll, After: after, Events: events}
	if g.Phase() == Opening {
		step.Kind, step.Opening, step.After = OpeningRolled, g.opening.Roll(roll), g.position
		step.Events = []engine.Event{{Kind: engine.Rolled, Seat: step.Seat, Roll: roll}}
		if step.Opening.Decided() {
			if step.After, err = g.setup.freshStart(step.Opening.Turn()); err != nil {
				return Step{}, err
			}
		}
	}
	return g.add(step), nil
}

// Play makes a move. An illegal one gives an [engine.Refusal] and changes nothing.
func (g *Game) Play(move engine.Move) (Step, error) {
	after, events, err := g.position.Play(move)
	if err != nil {
		return Step{}, err
	}
	return g.add(Step{Kind: Moved, Seat: g.Turn(), Move: move, After: after, Events: events}), nil
}

// add completes a step that has been checked, and makes it the latest.
func (g *Game) add(step Step) Step {
	step.Before = g.position
	if step.note() {
		step.After = g.position
	}
	if !step.changesPlayer() {
		step.Player = g.seating[step.Seat]
	}
	g.rounds.stopAfter(&step)
	g.steps = append(g.steps, step)
	g.apply(&step)
	return step
}

func (g *Game) apply(step *Step) {
	g.rounds.count(step)
	g.position, g.seating[step.Seat] = step.After, step.Player
	if step.Kind == OpeningRolled {
		g.opening = step.Opening
	}
	if step.Thrown() {
		for _, face := range step.Roll.Faces() {
			g.counts[step.Seat][face-1]++
		}
	}
}

// rewound returns the game as it was after n steps.
func (g *Game) rewound(n int) *Game {
	past := *g
	past.steps = g.steps[:n:n]
	past.position, past.opening = g.first, engine.NewOpening(g.setup.Seats)
	past.seating, past.counts = g.setup.Players, [engine.MaxSeats]DiceCounts{}
	past.rounds = rounds{starter: g.first.Turn(), present: 1}
	for i := range past.steps {
		past.apply(&past.steps[i])
	}
	return &past
}
