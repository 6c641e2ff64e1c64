package table

import (
	"slices"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/theatre"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/words"
)

// announce queues a highlight's banner, which holds up the game until it ends or is skipped.
func (s *troupe) announce(h theatre.Highlight) {
	if h.Kind == theatre.NoHighlight {
		return
	}
	s.speak(h.Cue)
	length := h.Length()
	if s.speed() == settings.Fast {
		length = 2 * length / 3
	}
	s.animator.Enqueue(s.board.Announce(s.momentOf(h), length))
}

func (s *troupe) momentOf(h theatre.Highlight) board.Moment {
	w, count, name := s.words(), h.Pawns.Len(), words.Args{"Name": s.narrator().Name(h.Seat)}
	m := board.Moment{Heroes: []engine.Seat{h.Seat}, Gesture: board.Dance, Victims: h.Pawns, About: h.Pawns}
	said := words.Args{"Line": s.lineOf(h.Cue)}
	switch h.Kind {
	case theatre.Catchphrase:
		m.Title, m.Gesture = w.T("moment.quote", said), board.Jeer
		return m
	case theatre.MultipleCapture:
		m.Title = w.T([]string{"moment.double", "moment.triple", "moment.many"}[min(count-2, 2)], words.Args{"Count": count})
		m.Line = w.N("moment.captures", count, name)
	case theatre.PileUpBreaks:
		m.Title, m.Line = w.T("moment.pile-up"), w.N("moment.releases", count, name)
		m.Victims, m.Freed = 0, h.Pawns
	case theatre.ThirdInARow:
		m.Title, m.Line, m.Gesture = w.T("moment.third-six"), w.N("moment.loses", count, name), board.Swoon
		if s.rules().Again == engine.AgainOnDouble {
			m.Title = w.T("moment.third-double")
		}
		if count == 0 {
			m.Line, m.Gesture = w.T("moment.loses-none", name), board.Jeer
		}
	}
	if h.Cue.Line != "" && h.Kind != theatre.PileUpBreaks {
		m.Line = w.T("moment.says", name, said)
	}
	return m
}

// crown returns the clip that celebrates the winners. With melodrama off they stand still.
func (s *troupe) crown(title string) motion.Clip {
	const celebration = 2000 * ms
	winners := s.game().Position().Winners()
	m := board.Moment{Heroes: slices.Collect(winners.All()), Crowned: true, Title: title, About: winners.Pawns()}
	if s.melodrama() == settings.MelodramaOff {
		m.Gesture = board.Stand
	}
	return s.board.Announce(m, celebration)
}
