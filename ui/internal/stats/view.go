package stats

import (
	"image"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/dicepage"
	"parcheesi/ui/internal/kit"
)

type view struct {
	meter *chart.Drawing
	// The rest is nil while there is no career to show.
	people         *kit.List
	career, status *kit.Live
}

func (s *screen) Build() fyne.CanvasObject {
	k := s.host.Kit()
	w := k.Words
	s.view = view{meter: chart.Meter(k, s.share)}
	var body fyne.CanvasObject
	switch {
	case s.failure != nil:
		body = k.Centred(520*k.TextScale, 0, k.Banner(narrate.Problem(w.Language, s.failure), true))
	case s.all == nil:
		body = k.Centred(340*k.TextScale, 0, k.Column(10, k.Text(w.T("stats.gathering")).Centre(), s.view.meter))
	case len(s.all.Careers) == 0:
		body = s.buildEmpty(k)
	default:
		body = s.buildCareers(k)
	}
	return k.Page(w.T("stats.title"), s.host.Go.Home, body, nil, k.Button(w.T("stats.dice"), s.openDice))
}

func (s *screen) openDice() { dicepage.Open(s.host, nil) }

func (s *screen) buildEmpty(k *kit.Kit) fyne.CanvasObject {
	w := k.Words
	pawns := k.Row(0, kit.Spring())
	for seat := range engine.ParcheesiBoard.Seats().All() {
		pawns.Add(k.Sprite("pawn "+seat.String(), 84, func(px int) *image.RGBA { return art.Pawn(px, k.Theme, seat, art.Upright) }))
	}
	pawns.Add(kit.Spring())
	card := k.Column(10, pawns, k.Title(w.T("stats.empty.title")).Centre(), k.Text(w.T("stats.empty.text")).Centre())
	if s.all.Damaged > 0 {
		card.Add(k.Note(w.N("stats.damaged", s.all.Damaged)).Centre())
	}
	if s.host.Go.NewGame != nil {
		card.Add(k.Pad(0, 6, k.Row(0, kit.Spring(), k.Primary(w.T("stats.empty.play"), s.host.Go.NewGame), kit.Spring())))
	}
	return k.Centred(500*k.TextScale, 0, k.Panel(card))
}

func (s *screen) buildCareers(k *kit.Kit) fyne.CanvasObject {
	v := &s.view
	v.people = k.List(k.Em(36)+k.Px(14), func(index int) fyne.CanvasObject {
		career := &s.all.Careers[index]
		score := k.Words.N("stats.games", career.Games) + " · " + k.Words.N("stats.wins", career.Wins)
		return k.Pad(12, 0, k.Row(0, kit.Grow(k.Column(0, k.Text(narrate.Printable(career.Name)).Bold().Lines(1), k.Note(score).Lines(1)))))
	})
	v.people.OnSelected = func(index int) {
		s.chosen, s.picked = index, ""
		v.career.Rebuild()
	}
	v.people.OnOpened = func(int) { k.FocusFirst(v.career) }
	v.people.Reset(len(s.all.Careers), s.chosen)
	v.career, v.status = k.Live(s.buildCareer), k.Live(s.buildStatus)
	people := k.Pad(0, 5, k.Column(8, kit.Grow(v.people), v.status))
	return k.Pad(0, 10, k.Columns(18, k.Sized(70+160*k.TextScale, 0, people), kit.Grow(k.Scroll(v.career))))
}

func (s *screen) buildStatus() fyne.CanvasObject {
	k := s.host.Kit()
	status := k.Column(5)
	if s.work.Running() {
		status.Add(k.Note(k.Words.N("stats.rating", s.all.Unrated)), s.view.meter)
	}
	if s.all.Damaged > 0 {
		status.Add(k.Note(k.Words.N("stats.damaged", s.all.Damaged)).Colour(k.Theme.Warning))
	}
	return status
}

func (s *screen) showRatings() {
	if s.view.career != nil {
		s.view.career.Rebuild()
		s.view.status.Rebuild()
		s.view.meter.Refresh()
	}
}
