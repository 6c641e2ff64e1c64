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
	// faces are the players as they are shown now.
	faces *cast.Faces
	// known is kept for [sitting.company].
	known *company
	// brief is set for words that are only heard.
	brief bool
}

func (s sitting) game() *game.Game { return s.turn.Game() }

func (s sitting) rules() engine.Rules { return s.game().Position().Rules() }

func (s sitting) words() words.Words {
	w := s.host.Words().For(s.rules().Base.String())
	w.Brief = s.brief
	return w
}

func (s sitting) byEar() sitting {
	s.brief = true
	return s
}

func (s sitting) narrator() narrate.Narrator {
	return narrate.For(s.host.Words().Language, s.rules(), s.game().Seating())
}

// about words a message about a seat, whose name fills {{.Name}}.
func (s sitting) about(seat engine.Seat, id string, args ...words.Args) string {
	return s.words().T(id, append(args, words.Args{"Name": s.narrator().Name(seat)})...)
}

// melodrama stays at family with a child at the table, unless somebody has chosen otherwise.
func (s sitting) melodrama() settings.Melodrama {
	chosen := s.settings().Melodrama
	if chosen == settings.MelodramaUnchosen && s.company().children != 0 {
		return settings.MelodramaFamily
	}
	return chosen.For(s.rules().Base.String())
}

// alwaysNumbered reports whether the squares show their numbers throughout, so that any words may name them.
func (s sitting) alwaysNumbered() bool { return s.settings().SquareNumbers || s.host.Speaking() }

// why words a refusal. The board rings its square, which is named only if it has a number on it.
func (s sitting) why(position *engine.Position, refusal engine.Refusal) string {
	if s.alwaysNumbered() {
		return s.narrator().Why(position, refusal)
	}
	return s.narrator().Unnumbered().Why(position, refusal)
}

// warnOf tells the players of an error, if there is one.
func (s sitting) warnOf(err error) {
	if err != nil {
		s.host.Warn("", narrate.Problem(s.words().Language, err))
	}
}
