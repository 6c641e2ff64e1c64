package stats

import (
	"math"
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
	figure := func(value, label, beside string) fyne.CanvasObject {
		return chart.Card(k, k.Column(0,
			k.TextOfSize(value, 26).Bold().Colour(k.Theme.Accent).Centre().Lines(1), k.TextOfSize(label, 13).Bold().Centre(), k.Note(beside).Centre(),
		))
	}
	par := func(value string) string { return w.T("stats.figure.par", words.Args{"Value": value}) }
	counted := func(count int, id, beside string) fyne.CanvasObject {
		return figure(strconv.Itoa(count), w.N(id, count), beside)
	}
	// Every capture is made by one player and suffered by another, so both have the same par.
	captures := par(strconv.Itoa(int(math.Round(career.Par.Captures))))
	return k.Column(10,
		k.Grid(10, 96,
			counted(career.Games, "stats.figure.games", w.T("stats.figure.of_all", words.Args{"Games": s.all.Games})),
			figure(review.Percent(w.Language, winRate(career.Score), 0), w.T("stats.figure.won"),
				par(review.Percent(w.Language, career.Par.Wins/float64(career.Games), 0))),
			counted(career.Captures, "stats.figure.captures", captures),
			counted(career.Captured, "stats.figure.captured", captures),
		),
		s.buildRating(k, career),
		k.Grid(10, 300,
			splits(k, w.T("stats.by_rules"), career.ByRules, ruleSetName),
			splits(k, w.T("stats.by_opponent"), career.ByOpponent, opponentName),
		),
		k.Note(w.T("stats.par")+" "+w.T("stats.counted")),
	)
}

func winRate(score review.Score) float64 { return float64(score.Wins) / float64(max(score.Games, 1)) }

// mostSplits bounds a table. The most played come first.
const mostSplits = 20

func splits[Key comparable](k *kit.Kit, title string, all []review.Split[Key], name func(words.Words, Key) string) fyne.CanvasObject {
	w, table := k.Words, k.Column(6, k.Section(title))
	for _, split := range all[:min(len(all), mostSplits)] {
		rate := winRate(split.Score)
		bar := parBar(k, float32(rate), float32(split.ParWins)/float32(split.Games))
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

// parBar returns a bar that is filled to one share, with a notch at another.
func parBar(k *kit.Kit, share, par float32) fyne.CanvasObject {
	return chart.New(k.Px(14), func(p *scene.Painter) {
		box := p.Bounds()
		chart.Bar(p, k, scene.Around(box.Middle(), box.W, k.Px(8)), share, k.Theme.Accent)
		notch := scene.Box{X: p.Snap(box.W*par - k.Px(1)), W: k.Px(2), H: box.H}
		p.Shape(notch.Inset(-1), scene.Shape{Fill: k.Theme.Panel})
		p.Shape(notch, scene.Shape{Fill: k.Theme.Text})
	})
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
