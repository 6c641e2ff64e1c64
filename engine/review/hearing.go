package review

import (
	"context"
	"math"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/internal/rollout"
)

// The effort of a hearing.
const (
	// batch is how many trials are run between one look at the margin and the next.
	batch = 12
	// mostWork ends a rollout whose grade is still open, counted over both plays.
	mostWork = 24_000
)

// reaches is how far a trial goes, by the number of dice: some ten to thirty rolls of one, or three to ten of two.
var reaches = [...]int{1: 150, 2: 450}

// hearing sets plays against the one that the search likes best. The search hardly
// looks at a play that the net thinks poor, so any gap large enough to be held
// against a player is rolled out, from both plays and on the same dice.
type hearing struct {
	position  *engine.Position
	favourite ai.Choice
	roller    *rollout.Roller
	// trials are the favourite's, which serve against every play.
	trials rollout.Series
}

// gap is everyone's chances after the favourite and after another play.
type gap struct {
	favourite, other ai.Forecast
	// size is what the other costs the mover, and is below 0 if it is the better play.
	size, margin float64
}

// measure rolls out until the margin leaves no doubt of the grade, or the work is spent.
func (h *hearing) measure(ctx context.Context, play ai.Choice) (gap, error) {
	mover, players := h.position.Turn(), sides(h.position)
	g := gap{favourite: h.favourite.Forecast, other: play.Forecast, size: h.favourite.Forecast[mover] - play.Forecast[mover]}
	if g.size < Doubtful.Threshold(players) {
		return g, nil
	}
	if h.roller == nil {
		h.roller = rollout.New(h.position, reaches[h.position.Rules().Dice])
	}
	var others rollout.Series
	for count := batch; ctx.Err() == nil; count += batch {
		h.trials, others = h.roller.Extend(h.trials, &h.favourite.End, count), h.roller.Extend(others, &play.End, count)
		favourites := h.trials[:count]
		g = gap{favourite: favourites.Chances(), other: others.Chances(), margin: favourites.Margin(others, mover)}
		g.size = g.favourite[mover] - g.other[mover]
		size := math.Abs(g.size)
		if gradeOf(size-g.margin, players) == gradeOf(size+g.margin, players) || favourites.Work()+others.Work() >= mostWork {
			break
		}
	}
	return g, ctx.Err()
}

// judge gives the verdict on the best of the chosen plays in a ranking, or on the favourite if there is none.
// As in [Rank], only the first few of them are heard.
func (h *hearing) judge(ctx context.Context, ranked []ai.Choice, isChosen func(ai.Choice) bool) (judgement, error) {
	mover := h.position.Turn()
	best := optionOf(h.favourite, mover)
	j, heard := judgement{Verdict: Verdict{Best: best, Chosen: best}}, 0
	for _, play := range ranked {
		if !isChosen(play) {
			continue
		}
		g, err := h.measure(ctx, play)
		if err != nil {
			return judgement{}, err
		}
		if heard == 0 || g.size < j.Error {
			j = h.judgementOf(play, g)
		}
		heard++
		if j.Grade == Fine || heard == mostOptions {
			break
		}
	}
	return j, nil
}

func (h *hearing) judgementOf(play ai.Choice, g gap) judgement {
	mover := h.position.Turn()
	best, chosen := optionOf(h.favourite, mover), optionOf(play, mover)
	best.Chance, chosen.Chance = g.favourite[mover], g.other[mover]
	if g.size <= 0 {
		return judgement{Verdict: Verdict{Best: chosen, Chosen: chosen}}
	}
	grade := gradeOf(g.size-g.margin, sides(h.position))
	return judgement{
		Verdict: Verdict{Best: best, Chosen: chosen, Error: g.size, Margin: g.margin, Grade: grade},
		shift:   minus(g.other, g.favourite),
	}
}
