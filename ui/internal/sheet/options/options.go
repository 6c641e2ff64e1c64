// Package options is the Settings sheet. Every change takes effect at once.
package options

import (
	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
)

type page string

const (
	lookPage  page = "look"
	boardPage page = "board"
	playPage  page = "play"
	soundPage page = "sound"
	coachPage page = "coach"
)

type sheet struct {
	*host.Host
	page  page
	modal *kit.Modal
}

// Open shows the sheet.
func Open(h *host.Host) *kit.Modal {
	s := &sheet{Host: h, page: lookPage}
	s.modal = h.Open(s.build)
	// These can also be changed by their keys while the sheet is open.
	s.modal.OnClosed = h.Settings.Listen(func(old, now settings.Settings) {
		if old.FullScreen != now.FullScreen || old.Mute != now.Mute || old.Speech != now.Speech || old.Theme != now.Theme || old.Pieces != now.Pieces {
			s.modal.Rebuild()
		}
	})
	return s.modal
}

func (s *sheet) build(m *kit.Modal) kit.Sheet {
	k, w := s.Kit(), s.Words()
	tabs := kit.Pick(k, []page{lookPage, boardPage, playPage, soundPage, coachPage}, s.page,
		func(p page) string { return w.T("options.page." + string(p)) },
		func(p page) { s.page = p; m.Rebuild() })
	body := map[page]func() *kit.Box{lookPage: s.look, boardPage: s.board, playPage: s.play, soundPage: s.sound, coachPage: s.coach}[s.page]()
	if s.page != lookPage && s.page != playPage {
		body = k.Columns(20, kit.Grow(body), kit.Middle(s.picture()))
	}
	return kit.Sheet{
		Title: w.T("options.title"), Header: tabs, Body: k.Pad(0, 4, body), Width: 820, Height: 490, Focus: tabs,
		Buttons: []fyne.CanvasObject{k.Primary(w.T("common.done"), m.Close)},
	}
}

// toggle returns a switch for a setting. The hint is a message id, or empty.
func (s *sheet) toggle(label, hint string, place func(*settings.Settings) *bool) fyne.CanvasObject {
	w, now := s.Words(), s.Settings.Get()
	if hint != "" {
		hint = w.T(hint)
	}
	return s.Kit().Toggle(w.T(label), hint, *place(&now), func(on bool) {
		s.Settings.Update(func(all *settings.Settings) { *place(all) = on })
	})
}

// pick returns a choice for a setting whose values are named under a prefix.
func pick[T ~string](h *host.Host, prefix string, values []T, chosen T, set func(*settings.Settings, T)) *kit.Choice {
	return kit.Pick(h.Kit(), values, chosen,
		func(value T) string { return h.Words().T(prefix + string(value)) },
		func(value T) { h.Settings.Update(func(all *settings.Settings) { set(all, value) }) })
}

// Melodrama returns the choice of melodrama, showing the amount in force for a preset.
func Melodrama(h *host.Host, preset string) *kit.Choice {
	return melodrama(h, settings.Melodramas(), h.Settings.Get().Melodrama.For(preset))
}

func melodrama(h *host.Host, offered []settings.Melodrama, shown settings.Melodrama) *kit.Choice {
	return pick(h, "options.drama.", offered, shown, func(all *settings.Settings, m settings.Melodrama) { all.Melodrama = m })
}

func (s *sheet) look() *kit.Box {
	k, w, now := s.Kit(), s.Words(), s.Settings.Get()
	return k.Column(10,
		s.themeTiles(),
		k.Field(w.T("options.text_size"), "", pick(s.Host, "options.size.", settings.TextSizes(), now.TextSize,
			func(all *settings.Settings, size settings.TextSize) { all.TextSize = size })),
		k.Field(w.T("options.language"), "", pick(s.Host, "options.tongue.", settings.Languages(), now.Language,
			func(all *settings.Settings, language string) { all.Language = language })),
		k.Rule(),
		k.Grid(12, 190,
			s.toggle("options.reduced_motion", "", func(all *settings.Settings) *bool { return &all.ReducedMotion }),
			s.toggle("options.full_screen", "", func(all *settings.Settings) *bool { return &all.FullScreen }),
		),
	)
}

func (s *sheet) board() *kit.Box {
	k, w, now := s.Kit(), s.Words(), s.Settings.Get()
	faceMe := k.Toggle(w.T("options.face_me"), w.T("options.face_me_hint"), !now.UprightBoard, func(on bool) {
		s.Settings.Update(func(all *settings.Settings) { all.UprightBoard = !on })
	})
	return k.Column(12,
		k.Field(w.T("board.pieces.title"), w.T("options.pieces_hint"), pick(s.Host, "board.pieces.", settings.AllPieces(), now.Pieces,
			func(all *settings.Settings, pieces settings.Pieces) { all.Pieces = pieces })), k.Rule(),
		faceMe, k.Rule(),
		s.toggle("options.board_only", "options.board_only_hint", func(all *settings.Settings) *bool { return &all.BoardOnly }), k.Rule(),
		s.toggle("options.square_numbers", "", func(all *settings.Settings) *bool { return &all.SquareNumbers }),
	)
}

func (s *sheet) play() *kit.Box {
	k, w, now := s.Kit(), s.Words(), s.Settings.Get()
	return k.Column(9,
		k.Field(w.T("options.speed"), "", pick(s.Host, "options.pace.", settings.Speeds(), now.Speed,
			func(all *settings.Settings, speed settings.Speed) { all.Speed = speed })),
		k.Field(w.T("options.computer_speed"), "", pick(s.Host, "options.pace.", append([]settings.Speed{settings.SameSpeed}, settings.Speeds()...), now.ComputerSpeed,
			func(all *settings.Settings, speed settings.Speed) { all.ComputerSpeed = speed })), k.Rule(),
		s.toggle("options.auto_roll", "options.auto_roll_hint", func(all *settings.Settings) *bool { return &all.AutoRoll }), k.Rule(),
		s.toggle("options.auto_forced", "options.auto_forced_hint", func(all *settings.Settings) *bool { return &all.AutoForcedMoves }), k.Rule(),
		s.toggle("options.end_turn", "options.end_turn_hint", func(all *settings.Settings) *bool { return &all.ExplicitEndTurn }),
	)
}

func (s *sheet) sound() *kit.Box {
	k, w, now := s.Kit(), s.Words(), s.Settings.Get()
	volume := k.Slider(w.T("options.volume"), now.Volume, func(percent int) {
		s.Settings.Update(func(all *settings.Settings) { all.Volume = percent })
	})
	return k.Column(14,
		k.Field(w.T("options.volume"), "", volume), k.Rule(),
		s.toggle("options.mute", "", func(all *settings.Settings) *bool { return &all.Mute }), k.Rule(),
		s.toggle("speech.setting", "speech.setting_hint", func(all *settings.Settings) *bool { return &all.Speech }), k.Rule(),
		k.Field(w.T("options.melodrama"), w.T("options.melodrama_hint"),
			melodrama(s.Host, append([]settings.Melodrama{settings.MelodramaUnchosen}, settings.Melodramas()...), now.Melodrama)),
	)
}

func (s *sheet) coach() *kit.Box {
	k := s.Kit()
	return k.Column(14,
		s.toggle("options.danger", "options.danger_hint", func(all *settings.Settings) *bool { return &all.Coach.Danger }), k.Rule(),
		s.toggle("options.chances", "options.chances_hint", func(all *settings.Settings) *bool { return &all.Coach.Chances }), k.Rule(),
		s.toggle("options.tutor", "options.tutor_hint", func(all *settings.Settings) *bool { return &all.Coach.Tutor }),
		k.Banner(s.Words().T("options.coach_note"), false),
	)
}
