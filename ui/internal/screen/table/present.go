package table

import (
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/media/survey"
	"parcheesi/ui/internal/media/theatre"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// presenter is what is on screen right now. It shows what a controller tells, and never changes the game.
// Its widgets last as long as it does, so that a change of theme interrupts no animation.
type presenter struct {
	sitting
	animator *motion.Animator
	board    *board.Board
	banner   *banner
	action   *action
	troupe   *troupe
	chooser  chooser
	voice    voice
	// stopWaiting ends the wait for the voice to finish a step. It may be nil.
	stopWaiting func()

	// seen is the history as far as it has been shown, and seat whom the screen is with.
	seen []game.Step
	seat engine.Seat
	// marks are those of the game. What is pointed out beside it comes on top.
	marks board.Marks
	aside aside
	// called holds whose turn it was when the game last came to rest.
	called engine.SeatSet
	// bottom is the seat nearest to the player.
	bottom engine.Seat
	// column is the room beside the board.
	column scene.Box

	// onShow is called when something else is shown, and rings gives squares to ring at rest. Both may be nil.
	onShow func()
	rings  func() []board.Spot

	lastRefresh time.Time
}

// aside is what the text beside the board speaks of.
type aside struct {
	// question is the moves that an open sheet talks about, or nil.
	question *question
	// sheet is the last that was laid beside the board, or nil.
	sheet *kit.Modal
	// explained is the advice for which Why? was last pressed, or nil.
	explained *review.Advice
	// lit is the move of the log's line that is pointed at.
	lit []board.Route
	// logOpen has the squares numbered, since the log names them.
	logOpen bool
	// unlisted is set while no list of players says why their rolls were lost, so that the board must.
	unlisted bool
	// numbered is what the board was last told.
	numbered bool
}

func newPresenter(s sitting) *presenter {
	p := &presenter{sitting: s, animator: s.host.Animator(), seen: s.game().History(), seat: s.game().Turn(), bottom: board.HomeSeat(s.game(), s.settings())}
	p.animator.OnIdle, p.voice = p.shown, voice{sitting: s, chooser: &p.chooser}
	p.voice.survey = survey.Survey{Subject: p.voice.subject, Answer: s.host.Answer, Do: s.host.Do}
	p.board = board.New(s.game().Position(), p.style(), p.animator, s.host.Do)
	p.banner, p.action = newBanner(s.host, s.faces), newAction(s)
	p.troupe = newTroupe(s, p.animator, p.board, p.showAround)
	return p
}

// shown lets the game go on, once the voice too has finished with the step.
func (p *presenter) shown() {
	p.forgetStep()
	if p.turn.Awaited() != turn.Nothing {
		p.turn.Shown()
		return
	}
	p.stopWaiting = p.host.WhenQuiet(p.turn.Shown)
}

func (p *presenter) forgetStep() {
	if p.stopWaiting != nil {
		p.stopWaiting()
	}
}

func (p *presenter) close() {
	p.forgetStep()
	p.voice.forget()
	p.troupe.close()
	p.animator.Close()
	p.board.Release()
	p.banner.layer.Release()
	p.action.pad.layer.Release()
}

// present queues the animation of the game's newest steps: a roll, or one pawn's run.
func (p *presenter) present(steps []game.Step) {
	p.chooser = chooser{}
	p.forgetStep()
	p.voice.saySteps(steps)
	history, pace := p.game().History(), p.paceFor(steps[0].Seat)
	if pace.instant() {
		p.seen = history
		p.troupe.soundAtOnce(&steps[len(steps)-1])
		for i := range steps {
			p.troupe.play(p.troupe.watch(history[:len(history)-len(steps)+i+1]))
		}
		// Through the window's queue, so that it draws and listens between the steps of a game of computers.
		p.host.Do(func() {
			if !p.animator.Busy() {
				p.shown()
			}
		})
		return
	}
	p.showBusy(steps)
	for i := range steps {
		upTo := history[:len(history)-len(steps)+i+1]
		p.presentStep(upTo, pace, i == len(steps)-1)
	}
}

// presentStep queues the last step of a history. Only the last of a run is dwelt on.
func (p *presenter) presentStep(history []game.Step, pace pace, last bool) {
	step, script := &history[len(history)-1], p.troupe.watch(history)
	if step.Kind != game.Moved {
		p.animator.Enqueue(p.troupe.throw(step, pace.tumble, script.Fallen), motion.Clip{Start: func() { p.showStep(history) }})
	}
	if step.Kind != game.OpeningRolled {
		p.board.Animate(&step.Before, &step.After, step.Events, pace.hop, board.Witness{
			Event: p.troupe.soundEvent,
			Hop:   func() { p.troupe.sound(sound.Step) },
		})
	}
	var dwell time.Duration
	if last && script.Highlight.Kind == theatre.NoHighlight {
		dwell = pace.dwell(step, p.turn.MovesByItself())
	}
	p.animator.Enqueue(motion.Clip{Length: dwell, Start: func() {
		if last {
			p.showStep(history)
		}
		p.troupe.play(script)
		p.troupe.offerThreat(step.Seat, script.Prey)
	}})
	p.troupe.announce(script.Highlight)
}

// presentGrace leaves a moment for taking back the last move.
func (p *presenter) presentGrace() {
	p.animator.Enqueue(motion.Clip{Length: p.paceFor(p.turn.LastStep().Seat).grace})
}

// rewind drops what was being shown of steps that have left the history.
func (p *presenter) rewind() {
	p.animator.Flush()
	p.forgetStep()
	p.voice.forget()
	p.seen, p.chooser, p.aside.lit = p.game().History(), chooser{}, nil
	p.troupe.reset()
}

func tells(step *game.Step, kind engine.EventKind) bool {
	return slices.ContainsFunc(step.Events, func(event engine.Event) bool { return event.Kind == kind })
}

// setbackOf returns the event of a step that needs explaining, or a zero event.
func setbackOf(step *game.Step) engine.Event {
	var setback engine.Event
	for _, event := range step.Events {
		switch event.Kind {
		case engine.DieLost, engine.BonusLost, engine.ThirdInARow:
			if event.Why.Reason >= setback.Why.Reason {
				setback = event
			}
		}
	}
	return setback
}

// traceOf returns the routes of the last turn in which anything moved.
func traceOf(history []game.Step) []board.Route {
	const longest = 6
	var routes []board.Route
	var mover engine.Seat
	for i := len(history) - 1; i >= 0 && len(routes) < longest; i-- {
		step := &history[i]
		if len(routes) > 0 && step.Kind == game.Rolled && step.Seat != mover {
			break
		}
		if route, moved := board.RouteOf(step.Before.Board(), step.Events); moved {
			routes, mover = append(routes, route), step.Seat
		}
	}
	return routes
}
