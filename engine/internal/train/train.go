// Package train makes the value nets, by TD(λ) on games of self-play.
package train

import (
	"context"
	"errors"
	"math"
	"runtime"
	"sync"

	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

// Plan is a whole course of training. The same plan gives the same net on any number of cores.
type Plan struct {
	Kind  valuenet.Kind
	Games int64
	Seed  uint64
	// Rate is the learning rate at its height.
	Rate float64
	// ShortShare of the games need fewer than four pawns home.
	ShortShare float64
	// LargeTables has more of the games played by six, and by teams.
	LargeTables bool
	// From is the preset whose core net the course begins with, unless its weights are Random.
	From   engine.Preset
	Random bool
	// KeepCore leaves the core net's rows as they are. In its own preset a short course would only blur them.
	KeepCore bool
}

// standardPlans is indexed by kind. A net that keeps its core leaves the full game to that, so it plays mostly short ones.
var standardPlans = [...]Plan{
	engine.Classic:   {From: engine.Classic, Games: 4800, Rate: 0.001, ShortShare: 0.7, KeepCore: true},
	engine.Extreme:   {From: engine.Extreme, Games: 6400, Rate: 0.001, ShortShare: 0.7, KeepCore: true},
	engine.American:  {From: engine.American, Games: 4800, Rate: 0.001, ShortShare: 0.7, KeepCore: true},
	engine.Parchis:   {From: engine.Parchis, Games: 6400, Rate: 0.001, ShortShare: 0.7, KeepCore: true},
	engine.Ludo:      {From: engine.Parchis, Games: 16_000, Rate: 0.0015, ShortShare: 0.2},
	engine.Mensch:    {From: engine.Parchis, Games: 16_000, Rate: 0.0015, ShortShare: 0.2},
	valuenet.OneDie:  {From: engine.Parchis, Games: 28_800, Rate: 0.0015, ShortShare: 0.35},
	valuenet.TwoDice: {From: engine.American, Games: 25_600, Rate: 0.0015, ShortShare: 0.35, LargeTables: true},
}

// StandardPlan returns the plan that made a kind's built-in net.
func StandardPlan(kind valuenet.Kind) Plan {
	plan := standardPlans[kind]
	plan.Kind, plan.Seed = kind, 1
	return plan
}

// FromNothing returns the plan with random weights to begin with, and a rate to suit them.
func (p Plan) FromNothing() Plan {
	p.Random, p.KeepCore, p.Rate = true, false, 0.004
	return p
}

const (
	// roundGames are played with one version of the net, then shuffled and learned from.
	roundGames = 32
	// legGames are played between two checkpoints.
	legGames = 100 * roundGames

	firstLambda, lastLambda = 0.98, 0.8
	// warmUp is the share of the games over which the learning rate rises.
	warmUp = 0.02
)

// schedule returns the learning rate and λ when that many games are done.
// A high λ carries the results back quickly at first, and a low one has less noise.
func (p Plan) schedule(games int64) (rate float64, lambda float32) {
	done := float64(games) / float64(p.Games)
	return p.Rate * min(1.005-done, 0.1+done/warmUp), float32(lastLambda + float64((firstLambda-lastLambda)*math.Exp(-3*done)))
}

// Course is a training under way.
type Course struct {
	learner learner
	plan    Plan
	played  int64
}

// Start returns a course at its beginning.
func Start(plan Plan) *Course {
	c := &Course{plan: plan}
	c.learner.kernels = fastestKernels()
	if plan.KeepCore {
		c.learner.fixedRows = valuenet.CoreRows
	}
	if plan.Random {
		random := quickdice.New(plan.Seed)
		c.learner.weights.randomise(&random)
	} else {
		c.learner.weights.load(plan.From)
	}
	return c
}

// Played returns the number of games learned from so far.
func (c *Course) Played() int64 { return c.played }

// Net returns the net as it stands.
func (c *Course) Net() *valuenet.Net {
	net := new(valuenet.Net)
	c.learner.weights.round(net)
	return net
}

// Done reports whether the plan is fulfilled.
func (c *Course) Done() bool { return c.played >= c.plan.Games }

// RunLeg trains up to the next checkpoint, calling progress after each round.
// One round is played while the one before it is learned from.
func (c *Course) RunLeg(ctx context.Context, progress func()) error {
	end := min(c.played+legGames, c.plan.Games)
	playing, learning := newRound(), newRound()
	for next := c.played; c.played < end; {
		if err := ctx.Err(); err != nil {
			return err
		}
		c.learner.weights.round(playing.net)
		playing.first, playing.games = next, min(roundGames, end-next)
		next += playing.games
		var group sync.WaitGroup
		failures := make([]error, len(playing.players))
		for worker := range playing.players {
			group.Go(func() { failures[worker] = playing.play(c.plan, worker) })
		}
		c.learnFrom(learning)
		progress()
		group.Wait()
		if err := errors.Join(failures...); err != nil {
			return err
		}
		playing, learning = learning, playing
	}
	return nil
}

// round is a run of games and their samples.
type round struct {
	net          *valuenet.Net
	first, games int64
	players      []selfPlayer
	byGame       [][]sample
	samples      []sample
	order        []int32
}

func newRound() *round {
	return &round{net: new(valuenet.Net), players: make([]selfPlayer, runtime.GOMAXPROCS(0)), byGame: make([][]sample, roundGames)}
}

// play plays one worker's share of the games.
func (r *round) play(plan Plan, worker int) error {
	player := &r.players[worker]
	_, lambda := plan.schedule(r.first)
	for game := int64(worker); game < r.games; game += int64(len(r.players)) {
		random := quickdice.New(plan.Seed, uint64(r.first+game))
		start, err := plan.drawTable(&random)
		if err != nil {
			return err
		}
		r.byGame[game] = player.play(r.byGame[game][:0], r.net, plan.Kind.View(start.Rules()), start, &random, lambda)
	}
	return nil
}

func (c *Course) learnFrom(r *round) {
	r.samples, r.order = r.samples[:0], r.order[:0]
	for _, samples := range r.byGame[:r.games] {
		r.samples = append(r.samples, samples...)
	}
	random := quickdice.New(c.plan.Seed, uint64(r.first), uint64(r.games))
	for i := range r.samples {
		r.order = append(r.order, int32(i))
		j := random.Below(i + 1)
		r.order[i], r.order[j] = r.order[j], r.order[i]
	}
	rate, _ := c.plan.schedule(c.played)
	c.learner.learn(r.samples, r.order, rate)
	c.played += r.games
}
