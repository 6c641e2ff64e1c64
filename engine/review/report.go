package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/internal/parallel"
)

const (
	mostTurningPoints = 5
	// leastSwing is the change of a chance below which nothing turned.
	leastSwing = 0.05
)

// Report is the review of a game, up to its first win.
type Report struct {
	// Points is the graph: the start, then one for each play. The plays of a last round have just one, for its end.
	Points []Point
	// TurningPoints indexes the Points with the largest swings that have a cause, in order of time.
	TurningPoints []int
	// Accounts is indexed by seat. Partners have the team's chances, and each their own errors.
	Accounts [engine.MaxSeats]Account
	// Worst holds every decision that is at least doubtful, the worst first.
	Worst []Decision
	// Judged is false in a [Sketch], which knows no decision, error or skill.
	Judged bool
	// Heard has the seats whose own decisions are judged. Skill waits for them all.
	Heard engine.SeatSet

	plays    []play
	findings []finding
	// ending is the point at which a last round ended the game, or nil.
	ending *Point
}

// Point is everyone's chances at one moment, and what the last play did to them.
type Point struct {
	// Steps is how many steps of the history lead to it.
	Steps   int
	Chances ai.Forecast
	// The rest is zero at the start, and at the end of a last round. Seat rolled Roll, and Luck and Error are its own.
	Seat        engine.Seat
	Roll        engine.Roll
	Luck, Error float64
	// Swing is the change of a chance since the point before, and Swung is whose:
	// the roller's, or that of a player who lost a pawn if it changed more.
	Swing float64
	Swung engine.Seat
	// Cause is set for every turning point.
	Cause Cause
}

// Account splits a seat's result: Start + Luck + Skill + Unexplained = Result.
type Account struct {
	// Start is the chance after the opening. Result is 1 or 0, or the last chance of an unfinished game.
	Start, Result float64
	// Luck is what everyone's rolls did to the seat's chance.
	Luck float64
	// Skill is what the others' errors gave the seat, less its own Error.
	Skill, Error float64
	// OwnLuck is the part of Luck from the seat's own rolls, and Unexplained what the
	// evaluator's changes of mind add up to. Both are for programs, and not to be shown.
	OwnLuck, Unexplained float64
	// Decisions counts the plays that left a choice, and Grades splits them by [Grade].
	Decisions int
	Grades    [Blunder + 1]int
	// Performance is how well those decisions were made.
	Performance Performance
}

// ErrorRate returns the mean error of a decision.
func (a Account) ErrorRate() float64 { return a.Error / float64(max(a.Decisions, 1)) }

// Decision is a play that could have been better.
type Decision struct {
	// Steps is how many steps of the history lead to it, the roll included.
	// [game.Game.SetupAt] of it starts a game that tries it again.
	Steps  int
	Seat   engine.Seat
	Player game.Player
	Roll   engine.Roll
	// Position has the roll in hand.
	Position engine.Position
	Verdict
	Reason Reason
	Slip   Slip
}

func worstFirst(decisions []Decision) {
	slices.SortStableFunc(decisions, func(a, b Decision) int { return cmp.Compare(b.Error, a.Error) })
}

// finding is what is worked out for one play.
type finding struct {
	odds, luck ai.Forecast
	judgement  *judgement
}

// Game reviews a game, finished or not: it is [Sketch] and then [Report.Complete].
func Game(ctx context.Context, g *game.Game, progress func(done, total int)) (*Report, error) {
	sketch, err := Sketch(ctx, g)
	if err != nil {
		return nil, err
	}
	return sketch.Complete(ctx, progress)
}

// Sketch returns the part of a review that takes only a moment: the chances, the
// luck, and the turning points that the dice made. It fails only if the context ends.
func Sketch(ctx context.Context, g *game.Game) (*Report, error) {
	plays := playsOf(g.History())
	findings := make([]finding, len(plays))
	err := parallel.Each(ctx, len(plays), func(i int) {
		findings[i] = finding{odds: ai.Estimate(*plays[i].end), luck: plays[i].luck()}
	}, nil)
	if err != nil {
		return nil, err
	}
	start := Point{Steps: len(g.History()), Chances: ai.Estimate(*g.Position())}
	if len(plays) > 0 {
		start = Point{Steps: plays[0].first, Chances: ai.Estimate(plays[0].roll.Before)}
	}
	var ending *Point
	called := slices.ContainsFunc(g.History(), func(step game.Step) bool { return step.Kind == game.LastRoundCalled })
	if called && g.Position().Winners() != 0 {
		ending = &Point{Steps: len(g.History()), Chances: ai.Estimate(*g.Position())}
	}
	return reportOf(start, ending, plays, findings), nil
}

// Complete judges every decision of a sketch on every core, and returns the whole
// review. The sketch stays as it is. If progress is not nil, it is called as plays
// are done, one call at a time, from other goroutines. It fails only if the context ends.
func (r *Report) Complete(ctx context.Context, progress func(done, total int)) (*Report, error) {
	return r.Hear(ctx, ^engine.SeatSet(0), progress)
}

// Hear is [Report.Complete] for the decisions of some seats, so that a person need not wait for the computers'.
// Its progress is out of all the game's plays.
func (r *Report) Hear(ctx context.Context, seats engine.SeatSet, progress func(done, total int)) (*Report, error) {
	findings := slices.Clone(r.findings)
	var due []int
	left := 0
	for i, p := range r.plays {
		switch {
		case r.Heard.Has(p.roll.Seat):
		case seats.Has(p.roll.Seat):
			due = append(due, i)
		default:
			left++
		}
	}
	err := parallel.Each(ctx, len(due), func(i int) {
		// It fails only with the context, which Each reports.
		findings[due[i]].judgement, _ = r.plays[due[i]].judge(ctx)
	}, func(done, _ int) {
		if progress != nil {
			progress(len(r.plays)-left-len(due)+done, len(r.plays))
		}
	})
	if err != nil {
		return nil, err
	}
	next := reportOf(r.Points[0], r.ending, r.plays, findings)
	next.Heard, next.Judged = r.Heard|seats, left == 0
	if next.Judged {
		next.Heard = ^engine.SeatSet(0)
	}
	return next, nil
}

func reportOf(start Point, ending *Point, plays []play, findings []finding) *Report {
	r := &Report{Points: []Point{start}, plays: plays, findings: findings, ending: ending}
	for i, p := range plays {
		r.add(p, findings[i])
	}
	if ending != nil {
		r.Points = append(r.Points, *ending)
	}
	r.balance()
	r.findTurningPoints()
	worstFirst(r.Worst)
	return r
}

func (r *Report) add(p play, f finding) {
	mover := p.roll.Seat
	point := Point{Steps: p.last + 1, Chances: f.odds, Seat: mover, Roll: p.roll.Roll, Luck: f.luck[mover]}
	change := minus(f.odds, r.Points[len(r.Points)-1].Chances)
	// With two players both swing alike, and the mover is the one to name.
	const alike = 1e-6
	point.Swing, point.Swung = change[mover], mover
	for seat := range p.victims().All() {
		if math.Abs(change[seat]) > math.Abs(point.Swing)+alike {
			point.Swing, point.Swung = change[seat], seat
		}
	}
	for seat, luck := range f.luck {
		r.Accounts[seat].Luck += luck
	}
	r.Accounts[mover].OwnLuck += f.luck[mover]
	if f.judgement != nil {
		point.Error = f.judgement.Error
		r.addDecision(p, f.judgement)
	}
	r.Points = append(r.Points, point)
}

func (r *Report) addDecision(p play, j *judgement) {
	for seat := range r.Accounts {
		r.Accounts[seat].Skill += j.shift[seat]
	}
	account := &r.Accounts[p.roll.Seat]
	account.Error += j.Error
	account.Decisions++
	account.Performance.add(j, sides(&p.roll.After))
	account.Grades[j.Grade]++
	if j.Grade > Fine {
		r.Worst = append(r.Worst, Decision{
			Steps: p.first + 1, Seat: p.roll.Seat, Player: p.roll.Player,
			Roll: p.roll.Roll, Position: p.roll.After, Verdict: j.Verdict, Reason: j.reason, Slip: j.slip,
		})
	}
}

func (r *Report) balance() {
	for seat := range r.Accounts {
		a := &r.Accounts[seat]
		a.Start, a.Result = r.Points[0].Chances[seat], r.Points[len(r.Points)-1].Chances[seat]
		a.Unexplained = a.Result - a.Start - a.Luck - a.Skill
	}
}

func (r *Report) findTurningPoints() {
	var turns []int
	for i, point := range r.Points {
		if math.Abs(point.Swing) >= leastSwing {
			turns = append(turns, i)
		}
	}
	slices.SortStableFunc(turns, func(a, b int) int {
		return cmp.Compare(math.Abs(r.Points[b].Swing), math.Abs(r.Points[a].Swing))
	})
	for _, i := range turns {
		point, f := &r.Points[i], r.findings[i-1]
		point.Cause = r.plays[i-1].cause(point.Swung, point.Swing, f.luck, f.judgement)
		if point.Cause.Kind != NoCause {
			r.TurningPoints = append(r.TurningPoints, i)
		}
		if len(r.TurningPoints) == mostTurningPoints {
			break
		}
	}
	slices.Sort(r.TurningPoints)
}
