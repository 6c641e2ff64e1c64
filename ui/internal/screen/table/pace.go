package table

import (
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
)

// pace is how long things take at one speed. The zero pace shows nothing in motion.
type pace struct {
	hop    board.Pace
	tumble time.Duration
	// glance lets a roll be read before a move that nobody chooses is made.
	glance time.Duration
	// reading lets a lost roll, a capture or a homecoming be noticed. The news stays in the list of players.
	reading time.Duration
	// grace is the time to take back a turn's last move before the next roll comes by itself.
	grace time.Duration
}

const ms = time.Millisecond

var peoplesPaces = map[settings.Speed]pace{
	settings.Slow:    {hop: board.Pace(190 * ms), tumble: 750 * ms, glance: 650 * ms, reading: 1800 * ms, grace: 2000 * ms},
	settings.Normal:  {hop: board.Pace(80 * ms), tumble: 430 * ms, glance: 400 * ms, reading: 900 * ms, grace: 400 * ms},
	settings.Fast:    {hop: board.Pace(50 * ms), tumble: 220 * ms, glance: 150 * ms, reading: 420 * ms, grace: 400 * ms},
	settings.Instant: {grace: 400 * ms},
}

var computersPaces = map[settings.Speed]pace{
	settings.Slow:   {hop: board.Pace(150 * ms), tumble: 600 * ms, glance: 550 * ms, reading: 1100 * ms},
	settings.Normal: {hop: board.Pace(60 * ms), tumble: 240 * ms, glance: 120 * ms, reading: 420 * ms},
	settings.Fast:   {hop: board.Pace(40 * ms), tumble: 160 * ms, glance: 70 * ms, reading: 240 * ms},
}

const (
	// burst is the gap within which a click is taken for an echo of the last.
	burst = 320 * ms
	// handover is the same for a press that would roll the next person's dice.
	handover = 500 * ms
	// hurriedRefresh is how often the screen follows computers that play at instant speed.
	hurriedRefresh = 100 * ms
	// hurriedLog is the same for the log, since Fyne keeps each line that it has drawn for a minute.
	hurriedLog = 2000 * ms
)

func paceOf(s settings.Settings, person bool) pace {
	if person {
		return peoplesPaces[s.Speed]
	}
	return computersPaces[s.SpeedOfComputers()]
}

func (s sitting) paceFor(seat engine.Seat) pace { return paceOf(s.settings(), s.turn.IsPerson(seat)) }

func (p pace) instant() bool { return p.tumble == 0 }

// dwell returns how long a step stays in view before the next, which may be a move that nobody chooses.
func (p pace) dwell(step *game.Step, unchosen bool) time.Duration {
	const news = 1200 * ms
	switch {
	case step.Kind == game.OpeningRolled && (step.Opening.Decided() || step.Opening.Tied()):
		return max(news, p.reading)
	case step.Kind == game.OpeningRolled:
		return p.reading
	case step.After.Finished() != step.Before.Finished() && !step.After.Over():
		return 2 * news
	case setbackOf(step).Kind != 0, tells(step, engine.Captured), tells(step, engine.ReachedGoal):
		return p.reading
	case step.Kind == game.Moved && (step.Player.Computer || unchosen):
		return p.glance / 2
	case unchosen:
		return p.glance
	}
	return 0
}

func (s sitting) hasComputers() bool {
	seating := s.game().Seating()
	return slices.ContainsFunc(seating[:], func(p game.Player) bool { return p.Computer })
}

// speed returns the speed that can be changed at the table: the computers', or without any the people's.
func (s sitting) speed() settings.Speed {
	if s.hasComputers() {
		return s.settings().SpeedOfComputers()
	}
	return s.settings().Speed
}

// nextSpeed takes that speed round its values.
func (s sitting) nextSpeed() { s.setSpeed(kit.Next(settings.Speeds(), s.speed(), 1)) }

func (s sitting) setSpeed(speed settings.Speed) {
	s.host.Settings.Update(func(all *settings.Settings) {
		if s.hasComputers() {
			all.ComputerSpeed = speed
		} else {
			all.Speed = speed
		}
	})
}
