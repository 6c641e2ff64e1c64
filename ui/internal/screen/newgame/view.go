package newgame

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/sheet/options"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// Build asks three things: who, which game and how long.
func (s *screen) Build() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	s.lengths = nil
	footer := s.buildFooter() // first, so that its lengths are the first to be simulated
	crowd := seats.Crowd{Host: s.Host, Seats: s.choices.Seats, Tapped: s.faceTapped}
	body := k.Column(6,
		s.buildWhoHeading(), kit.Grow(s.buildTable()), crowd.Build(),
		question(k, w.T("newgame.which")), s.buildGames(),
	)
	s.estimate()
	return k.Page(s.purpose.Title(), s.purpose.Back, k.Scroll(k.Pad(0, 4, body)), footer,
		k.Button(w.T("newgame.read"), s.readRules).WithIcon(theme.HelpIcon()), k.Button(s.optionsLabel(), s.openOptions).WithIcon(theme.SettingsIcon()))
}

func question(k *kit.Kit, text string) *kit.Text {
	return k.TextOfSize(text, 17).Bold().Colour(k.Theme.Accent)
}

// The minutes that can be chosen, and those that are offered first.
var (
	minuteChoices = []int{5, 10, 15, 20, 30, 45, 60, 90}
	usualMinutes  = 20
)

func (s *screen) buildFooter() fyne.CanvasObject {
	k, w, now := s.Kit(), s.Words(), s.choices
	s.start = k.Primary(w.T("newgame.start"), s.begin).Large().WithIcon(theme.MediaPlayIcon())
	s.start.SetEnabled(seated(now.Seats).Len() >= fewestPlayers)
	length := func(name string, quick bool, pawns int) fyne.CanvasObject {
		choices, picture, about := now, k.Row(-17), k.Note("\u00a0").Lines(2)
		choices.Quick, choices.Minutes = quick, 0
		for seat := range engine.Seat(pawns) {
			picture.Add(k.Pawn(seat, 28))
		}
		s.tellLength(setupOf(s.chosen.HouseRules, choices), about)
		content := k.Row(0, picture, kit.Grow(k.Column(0, k.Text(name).Bold().Lines(1), about)))
		return kit.Grow(k.Tile(name, choices == now, k.Pad(3, 3, content), func() { s.choose(choices) }))
	}
	row := k.Columns(8, length(w.T("newgame.short"), true, 2), length(w.T("newgame.full"), false, 4), kit.Grow(s.buildTimed()))
	return k.Row(8, k.Sized(70*k.TextScale, 0, question(k, w.T("newgame.how_long")).Lines(2)), kit.Grow(row), s.start)
}

// buildTimed offers a number of minutes, and once that is chosen any other.
func (s *screen) buildTimed() fyne.CanvasObject {
	k, w, choices := s.Kit(), s.Words(), s.choices
	choices.Quick, choices.Minutes = false, cmp.Or(choices.Minutes, usualMinutes)
	name := w.T("newgame.timed", words.Args{"Minutes": choices.Minutes})
	if s.choices.Minutes == 0 {
		content := k.Row(6, k.Medal(review.Patience, 36), kit.Grow(k.Column(0, k.Text(name).Bold().Lines(1), k.Note(w.T("newgame.timed_hint")).Lines(1))))
		return k.Tile(name, false, k.Pad(6, 3, content), func() { s.choose(choices) })
	}
	stepper := k.Stepper(name, k.Row(4, k.Medal(review.Patience, 28), k.Text(name).Bold().Lines(1)), func(direction int) {
		choices.Minutes = kit.Next(minuteChoices, choices.Minutes, direction)
		s.choose(choices)
	})
	return kit.Layers(k.Plate(k.Theme.Raised, k.Theme.Accent).Rounded(k.Radius(), k.Px(3)), k.Pad(3, 3, stepper))
}

// optionsLabel names what is on, since nothing else on the page shows it.
func (s *screen) optionsLabel() string {
	w := s.Words()
	var on []string
	for _, option := range s.options() {
		if *option.on {
			on = append(on, w.T(option.id))
		}
	}
	return cmp.Or(strings.Join(on, " · "), w.T("newgame.options")) + "…"
}

type option struct {
	id string
	on *bool
}

func (s *screen) options() []option {
	all := []option{{"newgame.gentle", &s.choices.Gentle}, {"newgame.real_dice", &s.choices.RealDice}}
	if s.purpose.Begun == nil {
		all = append(all, option{"newgame.practice", &s.choices.Practice})
	}
	return all
}

func (s *screen) openOptions() {
	s.Open(func(m *kit.Modal) kit.Sheet {
		k, w := s.Kit(), s.Words()
		body := k.Column(12)
		for _, option := range s.options() {
			body.Add(k.Toggle(w.T(option.id), w.T(option.id+"_hint"), *option.on, func(on bool) { *option.on = on }), k.Rule())
		}
		body.Add(k.Field(w.T("options.melodrama"), w.T("newgame.melodrama_hint"), options.Melodrama(s.Host, s.chosen.Rules.Base.String())))
		return kit.Sheet{Title: w.T("newgame.options"), Width: 560, Body: k.Pad(0, 4, body), Buttons: []fyne.CanvasObject{k.Primary(w.T("common.done"), m.Close)}}
	}).OnClosed = s.Rebuild
}
