// Package train makes the value nets, by TD(λ) on games of self-play.
package train

import (
	"context"
	"errors"
	"runtime"
	"sync"

	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

// LegGames are played between two checkpoints.
const LegGames = 10_000

// Course is a training under way.
type Course struct {
	learner learner
	// These follow the learner's weights, and so lack their noise. The recent ones play the games, and the average is the net.
	recent, average  weights
	plan             Plan
	played, legGames int64
}

// Start returns a course at its beginning, with random weights.
func Start(plan Plan) *Course {
	c, random := &Course{plan: plan, legGames: LegGames}, quickdice.New(plan.Seed)
	c.learner.kernels = fastestKernels()
	c.learner.weights.randomise(&random)
	c.recent, c.average = c.learner.weights, c.learner.weights
	return c
}

// Played returns the number of games learned from so far.
func (c *Course) Played() int64 { return c.played }

// Net returns the net as it stands.
func (c *Course) Net() *valuenet.Net {
	net := new(valuenet.Net)
	c.average.round(net)
	return net
}

// Done reports whether the plan is fulfilled.
func (c *Course) Done() bool { return c.played >= c.plan.Games }

// RunLeg trains up to the next checkpoint, calling progress after each round.
// One round is played while the one before it is learned from.
func (c *Course) RunLeg(ctx context.Context, progress func()) error {
	end := min(c.played+c.legGames, c.plan.Games)
	playing, learning := newRound(), newRound()
	for next := c.played; c.played < end; {
		if err := ctx.Err(); err != nil {
			return err
		}
		c.recent.round(playing.net)
		playing.first, playing.games = next, min(roundGames(next), end-next)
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
	samples      []*sample
}

func newRound() *round {
	return &round{net: new(valuenet.Net), players: make([]selfPlayer, runtime.GOMAXPROCS(0)), byGame: make([][]sample, mostRoundGames)}
}

// play plays one worker's share of the games.
func (r *round) play(plan Plan, worker int) error {
	player := &r.players[worker]
	for game := int64(worker); game < r.games; game += int64(len(r.players)) {
		random := quickdice.New(plan.Seed, uint64(r.first+game))
		start, err := drawTable(plan.Kind, &random)
		if err != nil {
			return err
		}
		if random.Float() < lateShare {
			start = player.skipAhead(start, &random)
		}
		r.byGame[game] = player.play(r.byGame[game][:0], r.net, plan.Kind.View(start.Rules()), start, &random, lambda(r.first))
	}
	return nil
}

func (c *Course) learnFrom(r *round) {
	if r.games == 0 {
		return
	}
	r.samples = r.samples[:0]
	random := quickdice.New(c.plan.Seed, uint64(r.first), uint64(r.games))
	for _, samples := range r.byGame[:r.games] {
		for i := range samples {
			r.samples = append(r.samples, &samples[i])
			last, other := len(r.samples)-1, random.Below(len(r.samples))
			r.samples[last], r.samples[other] = r.samples[other], r.samples[last]
		}
	}
	c.learner.learn(r.samples, learningRate(c.played))
	c.played += r.games
	share := min(1, float64(r.games)/float64(c.played)/averagedShare)
	c.recent.follow(&c.learner.weights, float32(max(share, recentShare)), c.learner.kernels)
	c.average.follow(&c.learner.weights, float32(share), c.learner.kernels)
}
