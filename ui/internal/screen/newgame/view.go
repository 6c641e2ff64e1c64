package newgame

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/kit"
)

func (s *screen) Build() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	s.lengths = nil
	footer := s.footer() // first, so that its length is the first to be simulated
	body := k.Column(8,
		s.gamesHeading(), s.gameTiles(),
		k.Pad(0, 2, s.playersHeading()), s.seatCards(),
		k.Section(w.T("newgame.options")), s.extras(),
	)
	edit := w.T("newgame.house")
	if s.chosen.Name != "" {
		edit = w.T("newgame.edit")
	}
	s.estimate()
	return k.Page(s.purpose.Title(), s.purpose.Back, k.Scroll(k.Pad(0, 2, kit.Middle(body))), footer,
		k.Button(w.T("newgame.read"), s.readRules).WithIcon(theme.HelpIcon()),
		k.Button(edit, s.editRules).WithIcon(theme.DocumentCreateIcon()))
}

func (s *screen) footer() fyne.CanvasObject {
	k, w, setup := s.Kit(), s.Words(), s.setup()
	s.start = k.Primary(w.T("newgame.start"), s.begin).Large().WithIcon(theme.MediaPlayIcon())
	line := k.Note("").Lines(2)
	s.tellLength(setup, "newgame.length", line.SetText)
	if setup.Seats.Len() < fewestPlayers {
		s.start.Disable()
		line.Colour(k.Theme.Warning).SetText(w.T("newgame.too_few"))
	}
	name := rulebook.Name(w, setup.Rules, narrate.Printable(s.chosen.Name))
	summary := kit.Grow(k.Column(0, k.Text(name).Bold().Lines(1), line))
	if setup.Seats.Len() > smallTable && setup.Rules != rulebook.Quick(setup.Rules) {
		return k.Row(12, summary, s.suggestQuick(), s.start)
	}
	return k.Row(12, k.Emblems(setup.Seats, 26), summary, s.start)
}

// suggestQuick offers a large table the way out of a long evening.
func (s *screen) suggestQuick() fyne.CanvasObject {
	quick := s.choices
	quick.Quick = true
	button := s.Kit().Button(s.Words().T("newgame.suggest"), func() {
		s.choices.Quick = true
		s.Rebuild()
	}).WithIcon(theme.MediaFastForwardIcon())
	s.tellLength(setupOf(s.chosen.HouseRules, quick), "newgame.suggest_minutes", button.SetText)
	return button
}
