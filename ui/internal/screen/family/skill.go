package family

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/household"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// settledMargin is the widest margin at which a rating means something: it then spans no more than two standards.
const settledMargin = 300

func (s *screen) buildRating(career *household.Career) fyne.CanvasObject {
	k, w, rating := s.Kit(), s.Words(), career.Performance.Rating()
	title := k.Section(w.T("players.rating.title"))
	if rating.Standard == review.Unknown || rating.Margin > settledMargin {
		id := "players.rating.none"
		if s.rating.Running() && career.Games > 0 {
			id = "players.rating.working"
		}
		return k.Panel(k.Column(6, title, k.Text(w.T(id))))
	}
	figure := k.Row(8,
		k.TextOfSize(strconv.Itoa(rating.Value), 30).Bold().Lines(1),
		k.Text(w.T("players.rating.margin", words.Args{"Margin": rating.Margin})).Colour(k.Theme.Muted).Lines(1),
		kit.Spring(), chart.Standing(k, rating),
	)
	about := w.N("players.rating.from", len(career.Rated))
	if next := rating.Standard + 1; next <= review.LikeExpert {
		about += " " + w.T("players.rating.next", words.Args{"Standard": chart.StandardName(w, next), "Rating": next.Least()})
	}
	course := chart.Trend(k, career.Rated, len(career.Rated)-1, func(index int) { s.review(career.Rated[index].Game, 0) })
	return k.Panel(k.Column(0, title, figure, k.Note(about+" "+w.T("players.rating.legend")), course))
}

// examplesShown is how many of a habit's examples fit in a row.
const examplesShown = 3

// buildHabit puts any kind of mistake with a name of its own before "the wrong pawn", which is all the rest.
func (s *screen) buildHabit(player household.Player, career *household.Career) fyne.CanvasObject {
	k, rules := s.Kit(), career.Latest
	weaknesses := career.Weaknesses()
	if len(weaknesses) == 0 {
		return nil
	}
	habit := weaknesses[max(0, slices.IndexFunc(weaknesses, func(h household.Weakness) bool { return h.Slip != review.WrongPawn }))]
	var examples []fyne.CanvasObject
	for _, example := range habit.Examples[:min(len(habit.Examples), examplesShown)] {
		if position, err := engine.ParsePosition(example.Position); err == nil {
			if examples == nil {
				rules = position.Rules()
			}
			examples = append(examples, s.buildExample(example, position))
		}
	}
	w, narrator := rulebook.Words(s.Words(), rules), narrate.Unnamed(s.Words().Language, rules)
	often := w.N("players.habit.times", habit.Count) + " " + w.N("players.habit.games", habit.Games)
	advice := k.Column(2, k.TextOfSize(habit.Slip.Text(narrator), 20).Bold(), k.Note(often), k.Text(habit.Slip.Cure(narrator)))
	follow := func(page host.Page) func() {
		return func() {
			if seats.Done(s.Host, seats.Choose(s.Host, player)) {
				s.Go(host.Route{Page: page, Slip: habit.Slip, Rules: rules})
			}
		}
	}
	ways := k.Row(10, k.Button(w.T("players.habit.lesson"), follow(host.Cure)).WithIcon(theme.HelpIcon()), k.Primary(w.T("players.habit.puzzles"), follow(host.Drill)))
	advice.Add(k.Pad(0, 4, ways))
	panel := k.Column(6, k.Section(w.T("players.habit.title")), k.Row(10, k.Portrait(cast.Owl, cast.Calm, 96), kit.Grow(advice)))
	if len(examples) > 0 {
		row := k.Columns(8)
		for _, example := range examples {
			row.Add(kit.Grow(example))
		}
		for range examplesShown - len(examples) {
			row.Add(kit.Spring())
		}
		panel.Add(k.Section(w.T("players.habit.examples")), row)
	}
	return k.Panel(panel)
}

// buildExample leads to the decision in its game's review.
func (s *screen) buildExample(example household.Example, position engine.Position) fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	roll := k.Row(2)
	for _, face := range example.Roll.Faces() {
		roll.Add(k.Die(dice.LookOf(position.Turn(), ""), face, 30))
	}
	g, _ := s.data.Ledger.Game(example.Game)
	day := w.Date(g.Created.Local())
	cost := w.T("players.habit.cost", words.Args{"Cost": review.Percent(w.Language, example.Error, 0)})
	content := k.Column(3, k.Row(6, roll, kit.Grow(k.TextOfSize(day, 13).Bold().Right().Lines(2))), k.Note(cost))
	return k.Tile(day+": "+cost, false, k.Pad(9, 7, content), func() { s.review(example.Game, example.Steps) })
}
