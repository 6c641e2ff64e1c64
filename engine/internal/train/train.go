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
	Preset engine.Preset
	Games  int64
	Seed   uint64
}

// StandardPlan returns the plan that made a preset's built-in net.
func StandardPlan(preset engine.Preset) Plan {
	games := map[engine.Preset]int64{
		engine.Classic: 200_000, engine.Extreme: 400_000, engine.American: 300_000, engine.Parchis: 220_000,
	}
	return Plan{Preset: preset, Games: games[preset], Seed: 1}
}

const (
	// roundGames are played with one version of the net, then shuffled and learned from.
	roundGames = 64
	// legGames are played between two checkpoints.
	legGames = 100 * roundGames

	firstRate               = 0.004
	firstLambda, lastLambda = 0.95, 0.7
)

// schedule returns the learning rate and λ when that share of the games is done.
// A high λ carries the results back quickly at first, and a low one has less noise.
func schedule(done float64) (rate float64, lambda float32) {
	return firstRate * (1.005 - done), float32(lastLambda + (firstLambda-lastLambda)*math.Exp(-12*done))
}

// Course is a training under way.
type Course struct {
	learner learner
	plan    Plan
	played  int64
}

// Start returns a course at its beginning, with random weights.
func Start(plan Plan) *Course {
	c := &Course{plan: plan}
	c.learner.kernels = fastestKernels()
	random := quickdice.New(plan.Seed)
	c.learner.weights.randomise(&random)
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
	player.evaluator.Net = r.net
	_, lambda := schedule(float64(r.first) / float64(plan.Games))
	for game := int64(worker); game < r.games; game += int64(len(r.players)) {
		random := quickdice.New(plan.Seed, uint64(r.first+game))
		start, err := setUp(plan.Preset, &random)
		if err != nil {
			return err
		}
		r.byGame[game] = player.play(r.byGame[game][:0], start, &random, lambda)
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
	rate, _ := schedule(float64(c.played) / float64(c.plan.Games))
	c.learner.learn(r.samples, r.order, rate)
	c.played += r.games
}
