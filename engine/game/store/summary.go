package store

import (
	"errors"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/internal/digest"
)

// Summary is what a list shows of one record.
type Summary struct {
	Path string
	// Played is when the file last changed.
	Played time.Time
	// Damaged is set for a record that [Folder.Open] would refuse, and Newer too
	// if the reason is its version. The rest then tells of its good part, and is
	// zero if there is none.
	Damaged, Newer bool

	ID        game.ID
	Created   time.Time
	Rules     engine.Rules
	RulesName string
	Seats     engine.SeatSet
	// Players are those of the last step.
	Players game.Seating

	TypedDice, Practice, Gentle bool
	Rolls                       int
	Finished                    bool
	// Winner is set if the game is finished. Of partners it is the one who moved
	// last, and [engine.Rules.Side] gives both.
	Winner engine.Seat
}

// facts is what the cache keeps of a record: a Summary without what its file
// tells, and with no room for empty seats.
type facts struct {
	Damaged, Newer, Finished    bool
	TypedDice, Practice, Gentle bool

	ID        game.ID
	Created   time.Time
	Rules     engine.Rules
	RulesName string
	Seats     engine.SeatSet
	// Players has one for each of Seats.
	Players []game.Player
	Rolls   int
	Winner  engine.Seat
}

func factsOf(file digest.File) (f facts, keep bool) {
	g, err := game.ReadFile(file.Path)
	damage, isDamage := errors.AsType[*game.Damage](err)
	if isDamage {
		g = damage.Game
	}
	if g != nil {
		f = describe(g)
	}
	f.Damaged, f.Newer = err != nil, errors.Is(err, game.ErrNewer)
	// A record from a newer version is not cached, so that an upgrade reads it.
	return f, err == nil || isDamage
}

func describe(g *game.Game) facts {
	setup, history := g.Setup(), g.History()
	f := facts{
		ID: g.ID(), Created: g.Created(), Rules: setup.Rules, RulesName: setup.RulesName, Seats: setup.Seats,
		TypedDice: setup.TypedDice, Practice: setup.Practice, Gentle: setup.Gentle, Finished: g.Phase() == game.Over,
		Players: make([]game.Player, 0, setup.Seats.Len()),
	}
	if f.Finished {
		f.Winner = g.Turn()
	}
	for seat := range setup.Seats.All() {
		f.Players = append(f.Players, g.Seating()[seat])
	}
	for i := range history {
		if history[i].Kind == game.Rolled {
			f.Rolls++
		}
	}
	return f
}

func (f *facts) resumable() bool { return !f.Damaged && !f.Finished }

func (f *facts) summary(file digest.File) Summary {
	s := Summary{
		Path: file.Path, Played: file.Modified, Damaged: f.Damaged, Newer: f.Newer,
		ID: f.ID, Created: f.Created, Rules: f.Rules, RulesName: f.RulesName, Seats: f.Seats,
		TypedDice: f.TypedDice, Practice: f.Practice, Gentle: f.Gentle, Rolls: f.Rolls, Finished: f.Finished, Winner: f.Winner,
	}
	players := f.Players
	for seat := range f.Seats.All() {
		if len(players) > 0 && seat < engine.MaxSeats {
			s.Players[seat], players = players[0], players[1:]
		}
	}
	return s
}
