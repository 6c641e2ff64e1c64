package stats

import (
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/scene"
	"parcheesi/ui/internal/words"
)

func (s *screen) buildCareer() fyne.CanvasObject {
	k, career := s.host.Kit(), &s.all.Careers[s.chosen]
	w := k.Words
	if career.Games == 0 {
		return k.Column(8, k.Title(narrate.Printable(career.Name)), k.Text(w.T("stats.no_result")), k.Note(w.T("stats.counted")))
	}
	figure := func(value, label string) fyne.CanvasObject {
		return chart.Card(k, k.Column(0, k.TextOfSize(value, 26).Bold().Colour(k.Theme.Accent).Centre().Lines(1), k.Note(label).Centre()))
	}
	counted := func(count int, id string) fyne.CanvasObject { return figure(strconv.Itoa(count), w.N(id, count)) }
	return k.Column(10,
		k.Grid(10, 96,
			counted(career.Games, "stats.figure.games"),
			figure(review.Percent(w.Language, winRate(career.Score), 0), w.T("stats.figure.won")),
			counted(career.Captures, "stats.figure.captures"),
			counted(career.Captured, "stats.figure.captured"),
		),
		s.buildErrorRate(k, career.Rated),
		k.Grid(10, 300,
			splits(k, w.T("stats.by_rules"), career.ByRules, ruleSetName),
			splits(k, w.T("stats.by_opponent"), career.ByOpponent, opponentName),
		),
		k.Note(w.T("stats.counted")),
	)
}

func winRate(score review.Score) float64 { return float64(score.Wins) / float64(max(score.Games, 1)) }

// mostSplits bounds a table. The most played come first.
const mostSplits = 20

func splits[Key comparable](k *kit.Kit, title string, all []review.Split[Key], name func(words.Words, Key) string) fyne.CanvasObject {
	w, table := k.Words, k.Column(6, k.Section(title))
	for _, split := range all[:min(len(all), mostSplits)] {
		rate := winRate(split.Score)
		bar := chart.New(k.Px(8), func(p *scene.Painter) { chart.Bar(p, k, p.Bounds(), float32(rate), k.Theme.Accent) })
		table.Add(k.Column(2, k.Row(8,
			kit.Grow(k.TextOfSize(name(w, split.Key), 13).Lines(1)),
			k.Note(w.T("stats.score", words.Args{"Wins": split.Wins, "Games": split.Games})),
			k.Sized(46*k.TextScale, 0, k.TextOfSize(review.Percent(w.Language, rate, 0), 13).Bold().Right().Lines(1)),
		), bar))
	}
	if more := len(all) - mostSplits; more > 0 {
		table.Add(k.Note(w.T("stats.more", words.Args{"Count": more})))
	}
	return k.Panel(table)
}

func ruleSetName(w words.Words, rules review.RuleSet) string {
	preset := w.Preset(rules.Base.String())
	switch {
	case rules.Name != "":
		return narrate.Printable(rules.Name)
	case rules.Changed:
		return w.T("stats.house_rules", words.Args{"Rules": preset})
	}
	return preset
}

func opponentName(w words.Words, opponent review.Opponent) string {
	switch {
	case opponent.Computer:
		return w.T("stats.computer", words.Args{"Level": narrate.Printable(w.Level(opponent.Level))})
	case opponent.Name == "":
		return w.T("stats.nameless")
	}
	return narrate.Printable(opponent.Name)
}
