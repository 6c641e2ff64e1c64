package players

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/household"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/rulebook"
	"parcheesi/ui/internal/seats"
	"parcheesi/ui/internal/words"
)

func (s *screen) buildPage(player household.Player) fyne.CanvasObject {
	career := s.ledger.Career(player.ID)
	return s.Kit().Column(10, s.buildHeader(player, &career), s.buildRating(&career), s.buildHabit(player, &career))
}

func (s *screen) buildHeader(player household.Player, career *review.Career) fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	score := w.N("stats.games", career.Games) + " · " + w.N("stats.wins", career.Wins)
	if since := player.Since(); !since.IsZero() {
		score += " · " + w.T("players.since", words.Args{"Date": w.Date(since.Local())})
	}
	header := k.Row(12, seats.Avatar(k, player, 60), kit.Grow(k.Column(0, k.TextOfSize(seats.PersonName(w, player), 26).Bold().Lines(1), k.Note(score).Lines(2))))
	if s.ledger.Current().ID == player.ID {
		header.Add(k.Tag(w.T("players.current"), k.Theme.Accent, k.Theme.OnAccent))
	} else {
		header.Add(k.Button(w.T("players.choose"), func() { s.changed(seats.Choose(s.Host, player)) }))
	}
	header.Add(k.Button(w.T("players.edit"), func() { s.edit(player) }).WithIcon(theme.DocumentCreateIcon()))
	return k.Pad(0, 2, header)
}

func (s *screen) buildRating(career *review.Career) fyne.CanvasObject {
	k, w, rating := s.Kit(), s.Words(), career.Performance.Rating()
	title := k.Section(w.T("players.rating.title"))
	if rating.Standard == review.Unknown {
		id := "players.rating.none"
		if s.work.Running() && career.Games > 0 {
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
	course := chart.Trend(k, career.Rated, len(career.Rated)-1, func(index int) { s.Go.Review(career.Rated[index].Path) })
	return k.Panel(k.Column(0, title, figure, k.Note(about), course))
}

// examplesShown is how many of a habit's examples fit in a row.
const examplesShown = 3

// buildHabit puts any kind of mistake with a name of its own before "the wrong pawn", which is all the rest.
func (s *screen) buildHabit(player household.Player, career *review.Career) fyne.CanvasObject {
	k, rules := s.Kit(), engine.Classic.Rules()
	if len(career.Habits) == 0 {
		return nil
	}
	habit := career.Habits[max(0, slices.IndexFunc(career.Habits, func(h review.Habit) bool { return h.Slip != review.WrongPawn }))]
	var examples []fyne.CanvasObject
	for _, example := range habit.Examples[:min(len(habit.Examples), examplesShown)] {
		if position, err := engine.ParsePosition(example.Position); err == nil {
			if examples = append(examples, s.buildExample(example, position)); len(examples) == 1 {
				rules = position.Rules()
			}
		}
	}
	if len(examples) == 0 && len(career.ByRules) > 0 {
		rules = career.ByRules[0].Key.Base.Rules()
	}
	w, narrator := rulebook.Words(s.Words(), rules), narrate.Unnamed(s.Words().Language, rules)
	often := w.N("players.habit.times", habit.Count) + " " + w.N("players.habit.games", habit.Games)
	advice := k.Column(2, k.TextOfSize(habit.Slip.Text(narrator), 20).Bold(), k.Note(often), k.Text(habit.Slip.Cure(narrator)))
	ways := k.Row(10)
	if s.Go.Lesson != nil {
		ways.Add(k.Button(w.T("players.habit.lesson"), func() { s.Go.Lesson(habit.Slip, rules.Base) }).WithIcon(theme.HelpIcon()))
	}
	if s.Go.Drill != nil {
		ways.Add(k.Primary(w.T("players.habit.puzzles"), func() {
			if seats.Done(s.Host, seats.Choose(s.Host, player)) {
				s.Go.Drill(habit.Slip, rules)
			}
		}))
	}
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
func (s *screen) buildExample(example review.GameExample, position engine.Position) fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	roll := k.Row(2)
	for _, face := range example.Roll.Faces() {
		look := dice.LookOf(position.Turn(), "")
		roll.Add(k.Sprite(fmt.Sprint("die ", look, face), 30, func(px int) *image.RGBA { return art.Die(px, look, int(face)) }))
	}
	var day string
	for _, g := range s.ledger.Games {
		if g.Path == example.Path {
			day = w.Date(g.Created.Local())
		}
	}
	cost := w.T("players.habit.cost", words.Args{"Cost": review.Percent(w.Language, example.Error, 0)})
	content := k.Column(3, k.Row(6, roll, kit.Grow(k.TextOfSize(day, 13).Bold().Right().Lines(2))), k.Note(cost))
	return k.Tile(day+": "+cost, false, k.Pad(9, 7, content), func() { s.Go.ReviewAt(example.Path, example.Steps) })
}
