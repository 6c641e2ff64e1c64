package table

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/words"
)

// sitting is what every part of a table reads: the window, the game, and the settings that hold for it.
type sitting struct {
	host     *host.Host
	turn     *turn.Controller
	settings func() settings.Settings
	occasion *Occasion
	// faces are the animals as they are shown now.
	faces *cast.Faces
}

func (s sitting) game() *game.Game { return s.turn.Game() }

func (s sitting) rules() engine.Rules { return s.game().Position().Rules() }

func (s sitting) words() words.Words { return s.host.Words().For(s.rules().Base.String()) }

func (s sitting) narrator() narrate.Narrator {
	return narrate.For(s.host.Words().Language, s.rules(), s.game().Seating())
}

// about words a message about a seat, whose name fills {{.Name}}.
func (s sitting) about(seat engine.Seat, id string, args ...words.Args) string {
	return s.words().T(id, append(args, words.Args{"Name": s.narrator().Name(seat)})...)
}

func (s sitting) melodrama() settings.Melodrama {
	return s.settings().Melodrama.For(s.rules().Base.String())
}

// warnOf tells the players of an error, if there is one.
func (s sitting) warnOf(err error) {
	if err != nil {
		s.host.Warn("", narrate.Problem(s.words().Language, err))
	}
}
