package replay

import (
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/screen/table"
)

// branch starts new games from places in the old one.
type branch struct {
	*study
	// back shows the review again.
	back func()
}

// takeOver goes on from here in a new game. At a table of computers the player gets the seat whose turn it is.
func (b branch) takeOver() {
	setup := b.game.SetupAt(b.at)
	seat := b.position().Turn()
	for other := range setup.Seats.All() {
		if !setup.Players[other].Computer {
			seat = other
		}
	}
	setup.SetPlayer(seat, asPerson(setup.Players[seat]))
	b.begin(setup, b.host.Begin)
}

// retry starts a new game with a decision's roll in the player's hand, whoever made it.
func (b branch) retry(d *review.Decision) {
	setup := b.game.SetupAt(d.Steps)
	setup.SetPlayer(d.Seat, asPerson(setup.Players[d.Seat]))
	b.begin(setup, b.showRetry)
}

// showRetry keeps the game only if the player goes on with it.
func (b branch) showRetry(g *game.Game) {
	file, begun := b.host.Library.Create(g), len(g.History())
	discard := func() {
		file.Discard()
		b.back()
	}
	screen := table.New(b.host, file)
	screen.PartOf(table.Occasion{
		Title: func() string { return b.host.Words().T("replay.retry") },
		Back: func() {
			if len(g.History()) == begun {
				file.Discard()
			}
			b.back()
		},
	})
	b.host.Show(screen)
	screen.JudgeFirstPlay(discard)
}

func asPerson(player game.Player) game.Player {
	if player.Computer {
		return game.Player{Die: player.Die}
	}
	return player
}

func (b branch) begin(setup game.Setup, play func(*game.Game)) {
	g, err := game.New(setup, dice.NewSeed())
	if err != nil {
		b.host.Tell(b.words().T("replay.take_over"), b.host.Problem(err))
		return
	}
	play(g)
}
