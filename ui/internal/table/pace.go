package table

import (
	"time"

	"parcheesi/ui/internal/board"
	"parcheesi/ui/internal/settings"
)

// pace is how long things take at one speed.
type pace struct {
	hop    board.Pace
	tumble time.Duration
	// glance lets a roll be read before a move that nobody chooses is made.
	glance time.Duration
	// reading lets the reason for a lost roll be read.
	reading time.Duration
	// grace is the time to take back a turn's last move before the next roll comes by itself.
	grace time.Duration
}

const ms = time.Millisecond

var paces = map[settings.Speed]pace{
	settings.Slow:    {hop: board.Pace(190 * ms), tumble: 750 * ms, glance: 650 * ms, reading: 1200 * ms, grace: 2000 * ms},
	settings.Normal:  {hop: board.Pace(105 * ms), tumble: 430 * ms, glance: 300 * ms, reading: 600 * ms, grace: 1100 * ms},
	settings.Fast:    {hop: board.Pace(50 * ms), tumble: 220 * ms, glance: 120 * ms, reading: 280 * ms, grace: 800 * ms},
	settings.Instant: {grace: 600 * ms},
}

const (
	// burst is the gap within which clicks on the dice count as one.
	burst = 320 * ms
	// haste is the gap within which a press is taken for a leftover of the game that has just ended.
	haste = 700 * ms
	// hurriedRefresh is how often the screen follows computers that play at instant speed.
	hurriedRefresh = 100 * ms
	// hurriedLog is the same for the log, since Fyne keeps each line that it has drawn for a minute.
	hurriedLog = 2000 * ms
	// finale is how long the board celebrates before the victory sheet covers it.
	finale = 2600 * ms
)

func (t *Table) pace() pace { return paces[t.settings().Speed] }

func (t *Table) instant() bool { return t.settings().Speed == settings.Instant }

// nextSpeed goes round the speeds.
func (t *Table) nextSpeed() {
	t.host.Settings.Update(func(s *settings.Settings) {
		speeds := settings.Speeds()
		for i, speed := range speeds {
			if speed == s.Speed {
				s.Speed = speeds[(i+1)%len(speeds)]
				return
			}
		}
	})
}
