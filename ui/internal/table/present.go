package table

import (
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/board"
	"parcheesi/ui/internal/motion"
	"parcheesi/ui/internal/sound"
)

// present queues the animation of the game's newest step. When it ends, the animator calls advance.
func (t *Table) present(step game.Step) {
	seen, scene := len(t.game.History()), t.watch()
	if t.instant() {
		t.flow.seen = seen
		t.soundAtOnce(&step)
		t.perform(scene.Cues)
		// Through the window's queue, so that it draws and listens between the steps of a game of computers.
		t.host.Do(t.advance)
		return
	}
	t.showBusy(&step)
	if step.Kind != game.Moved {
		t.animator.Enqueue(t.view.tray.throw(&step, t.pace().tumble, scene.Fallen))
	}
	t.animator.Enqueue(motion.Clip{Start: func() {
		if t.flow.seen = seen; step.Kind != game.Moved {
			t.showStep(&step)
		}
	}})
	if step.Kind != game.OpeningRolled {
		t.view.board.Animate(&step.Before, &step.After, step.Events, t.pace().hop, board.Witness{
			Event: t.soundEvent,
			Hop:   func() { t.sound(sound.Step) },
		})
	}
	t.animator.Enqueue(motion.Clip{Length: t.dwell(&step), Start: func() {
		t.showStep(&step)
		t.perform(scene.Cues)
	}})
}

// dwell returns how long a step stays in view before the next.
func (t *Table) dwell(step *game.Step) time.Duration {
	pace := t.pace()
	switch {
	case step.Kind == game.OpeningRolled && (step.Opening.Decided() || step.Opening.Tied()):
		return 2 * pace.reading
	case step.Kind == game.OpeningRolled:
		return pace.glance
	case step.After.Playing() != step.Before.Playing() && !step.After.Over():
		return 4 * pace.reading
	case setbackOf(step).Kind != 0 && step.Player.Computer:
		return pace.reading
	case setbackOf(step).Kind != 0:
		return pace.reading * 3 / 2
	case step.Player.Computer && step.Kind == game.Moved:
		return pace.glance / 2
	case step.Player.Computer:
		return pace.glance
	case step.After.Moving() && t.settings().AutoForcedMoves && forced(&step.After):
		return pace.glance
	}
	return 0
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
	for i := len(history) - 1; i >= 0 && len(routes) < longest; i-- {
		step := &history[i]
		if len(routes) > 0 && step.Kind == game.Rolled && step.Seat != routes[0].Pawn.Seat() {
			break
		}
		if route, moved := board.RouteOf(step.Events); moved {
			routes = append(routes, route)
		}
	}
	return routes
}
