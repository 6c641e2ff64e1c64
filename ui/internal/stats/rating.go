package stats

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/review"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/words"
)

// buildRating shows how well a person plays, against the computers' levels.
func (s *screen) buildRating(k *kit.Kit, career *review.Career) fyne.CanvasObject {
	w, games, rating := k.Words, career.Rated, career.Performance.Rating()
	if career.Name == w.T("players.guest") {
		return k.Note(w.T("stats.trend.guests"))
	}
	if len(games) == 0 {
		return k.Panel(k.Column(8, k.Section(w.T("stats.trend.title")), k.Text(w.T("stats.trend.none"))))
	}
	picked := slices.IndexFunc(games, func(g review.RatedGame) bool { return g.Path == s.picked })
	if picked < 0 {
		picked = len(games) - 1
	}
	pick := func(index int) {
		s.picked = games[min(max(index, 0), len(games)-1)].Path
		s.view.career.Rebuild()
	}
	game := games[picked]
	about := w.N("stats.trend.game", game.Decisions, words.Args{"Date": w.Date(game.Created.Local()), "Rate": review.Percent(w.Language, game.ErrorRate, 2)})
	tools := k.Row(6,
		k.IconButton(theme.NavigateBackIcon(), w.T("stats.trend.earlier"), func() { pick(picked - 1) }).Raised(),
		k.IconButton(theme.NavigateNextIcon(), w.T("stats.trend.later"), func() { pick(picked + 1) }).Raised(),
		kit.Grow(k.Pad(6, 0, k.Column(0, k.TextOfSize(chart.StandardName(w, game.Rating.Standard), 13).Bold(), k.Note(about)))),
	)
	if s.host.Go.Review != nil {
		tools.Add(k.Button(w.T("stats.trend.review"), func() { s.host.Go.Review(game.Path) }))
	}
	title := w.T("stats.trend.title")
	if rating.Standard != review.Unknown {
		title = w.T("stats.trend.rating", words.Args{"Value": rating.Value, "Margin": rating.Margin})
	}
	return k.Panel(k.Column(6,
		k.Beside(k.Heading(title), chart.Standing(k, rating)), k.Note(w.T("stats.trend.legend")), chart.Trend(k, games, picked, pick), tools,
	))
}
