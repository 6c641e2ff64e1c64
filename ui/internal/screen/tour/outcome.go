package tour

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/engine/tour"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// showOutcome shows the stars of a game of the chosen stage, given how far the player had come before it.
func (s *screen) showOutcome(outcome tour.Outcome, before tour.Progress) {
	index, played := s.journey.chosen, s.stage()
	finished := s.journey.Finished() && !before.Finished()
	switch {
	case finished:
		s.Sound.Play(string(sound.Victory))
	case len(outcome.Stars) > 0:
		s.Sound.Play(string(sound.Bonus))
	}
	s.Open(func(m *kit.Modal) kit.Sheet {
		k, w := s.Kit(), s.Words()
		stars := k.Columns(10)
		for _, kind := range tour.Stars() {
			earned := has(outcome.Stars, kind)
			stars.Add(kit.Grow(k.Column(4, k.Star(earned, 92), k.Note(starNote(w, demandOf(w, played, kind), earned)).Centre())))
		}
		headline := w.N("tour.outcome.stars", len(outcome.Stars))
		switch {
		case finished:
			headline = w.T("tour.outcome.finished")
		case len(outcome.Stars) == 0:
			headline = w.T("tour.outcome.none")
		}
		body := k.Column(12, stars, k.TextOfSize(headline, 22).Bold().Centre(), k.Text(verdictOf(w, outcome)).Centre())
		if len(outcome.Slips) > 0 && !has(outcome.Stars, tour.ForGreatPlay) {
			body.Add(k.Note(outcome.Slips[0].Slip.Cure(narrate.Unnamed(w.Language, played.Rules()))).Centre())
		}
		buttons := []fyne.CanvasObject{k.Button(w.T("tour.to_map"), m.Close), k.Primary(w.T("tour.again"), m.Then(s.play))}
		if index < s.journey.Reached() {
			buttons = []fyne.CanvasObject{
				k.Button(w.T("tour.again"), m.Then(s.play)), k.Primary(w.T("tour.onward"), m.Then(func() { s.choose(index + 1) })),
			}
		} else if len(outcome.Stars) > 0 {
			buttons = []fyne.CanvasObject{k.Button(w.T("tour.again"), m.Then(s.play)), k.Primary(w.T("tour.to_map"), m.Close)}
		}
		return kit.Sheet{Title: rulebook.StageName(w, index), Body: body, Buttons: buttons, Width: 520}
	})
}

var forfeitTexts = map[tour.Forfeit]string{
	tour.Aided: "tour.outcome.aided", tour.Practice: "tour.outcome.practice", tour.Reseated: "tour.outcome.reseated",
}

// verdictOf says how the game was played, or why that earned nothing.
func verdictOf(w words.Words, outcome tour.Outcome) string {
	id := "tour.outcome.rated"
	switch {
	case outcome.Forfeit != tour.NoForfeit:
		return w.T(forfeitTexts[outcome.Forfeit])
	case outcome.Rating.Standard == review.Unknown:
		return w.T("tour.outcome.unrated")
	case !outcome.Won && len(outcome.Stars) > 0:
		id = "tour.outcome.lost_well"
	}
	return withStandard(w, id, outcome.Rating.Standard)
}
