package tour

import (
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/engine/tour"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

func titleOf(w words.Words, s *tour.Stage) string { return w.T("tour.stage." + s.ID + ".title") }

// goalOf names the rules, and says what wins.
func goalOf(w words.Words, rules engine.Rules) string {
	id := "tour.goal"
	if rules.Teams != engine.NoTeams {
		id = "tour.goal_each"
	}
	return rulebook.Words(w, rules).N(id, int(rules.PawnsToWin), words.Args{"Rules": w.Preset(rules.Base.String())})
}

// storyOf sets the scene of a stage. It may name any of the cast by its kind, as in {{.Owl}}.
func storyOf(w words.Words, s *tour.Stage) string {
	return rulebook.Words(w, s.Rules()).T("tour.stage."+s.ID+".story", words.Args{
		"Owl": cast.Owl.Name(w), "Frog": cast.Frog.Name(w), "Penguin": cast.Penguin.Name(w),
		"Cat": cast.Cat.Name(w), "Beaver": cast.Beaver.Name(w), "Elephant": cast.Elephant.Name(w),
	})
}

// demandOf says what earns a star.
func demandOf(w words.Words, s *tour.Stage, star tour.Star) string {
	switch star {
	case tour.ForGoodPlay:
		return withStandard(w, "tour.star.play", s.Good)
	case tour.ForGreatPlay:
		return withStandard(w, "tour.star.play", s.Great())
	}
	return w.T("tour.star.win")
}

// withStandard returns a message that has a standard in the middle of a sentence, as in "Play like Easy".
func withStandard(w words.Words, id string, standard review.Standard) string {
	text := []rune(standard.Text(narrate.Unnamed(w.Language, engine.Classic.Rules())))
	text[0] = unicode.ToLower(text[0])
	return w.T(id, words.Args{"Standard": string(text)})
}

// starNote is what a star's picture shows, in words.
func starNote(w words.Words, demand string, earned bool) string {
	if earned {
		return w.T("tour.star.earned", words.Args{"Demand": demand})
	}
	return demand
}

func (s *screen) buildCard() fyne.CanvasObject {
	k, w, chosen := s.Kit(), s.Words(), s.stage()
	count := len(tour.All())
	place := k.Text(w.T("tour.place", words.Args{"Number": s.journey.chosen + 1, "Total": count})).Bold().Lines(1)
	stepper := k.Stepper(titleOf(w, chosen), place, func(by int) { s.choose((s.journey.chosen + by + count) % count) })
	about := k.Column(8,
		k.Column(0,
			k.Note(w.T("tour.land."+string(chosen.Land))).Bold().Colour(k.Theme.Accent),
			k.TextOfSize(titleOf(w, chosen), 21).Bold(),
			k.Note(goalOf(w, chosen.Rules())),
		),
		k.Text(storyOf(w, chosen)), s.buildStars(), k.Rule(), s.buildCast(),
		k.Rule(), k.Note(w.T("rules.summary."+chosen.Rules().Base.String())),
	)
	return k.Panel(k.Column(8, stepper, kit.Grow(k.Scroll(about)), s.buildButtons()))
}

func (s *screen) buildStars() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	rows := k.Column(2)
	for _, kind := range tour.Stars() {
		earned := has(s.journey.Stars[s.journey.chosen], kind)
		rows.Add(k.Row(8, k.Star(earned, 24), kit.Grow(k.TextOfSize(starNote(w, demandOf(w, s.stage(), kind), earned), 13))))
	}
	if coach := s.Settings.Get().Coach; coach.Tutor || coach.Danger || s.player.GoodMove {
		rows.Add(k.Note(w.T("tour.outcome.aided")))
	}
	return rows
}

func (s *screen) buildCast() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	members := s.stage().Cast(s.journey.seat())
	side := max(64, 160-30*float32(len(members)))
	faces := k.Grid(4, 76)
	for _, member := range members {
		animal, role := cast.Playing(member.Character.String()), w.Level(member.Level.String())
		if member.Partner {
			role = w.T("tour.partner")
		}
		name := k.TextOfSize(animal.Name(w), 14).Bold().Centre().Colour(k.Theme.Seat(member.Seat).Text)
		faces.Add(k.Column(0, k.Portrait(animal, cast.Calm, side), name, k.Note(role).Centre()))
	}
	return faces
}

func (s *screen) buildButtons() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	rules := k.IconButton(theme.HelpIcon(), w.T("table.button.rules"), s.openRules).Raised()
	left := s.left()
	var note, anew fyne.CanvasObject
	s.main = k.Primary(w.T("tour.play"), s.play)
	switch {
	case s.journey.chosen > s.journey.Reached():
		note = k.Note(w.T("tour.locked", words.Args{"Number": s.journey.chosen}))
		s.main.Disable()
	case s.awaited != "":
		s.main = k.Primary(w.T("tour.waiting"), func() {})
	case left != nil:
		s.main = k.Primary(w.T("tour.continue"), func() { s.Go(host.Route{Page: host.Open, Path: left.Path}) })
		anew = k.IconButton(theme.ViewRefreshIcon(), w.T("tour.anew"), s.play).Raised()
	}
	return k.Column(6, note, k.Row(6, kit.Grow(s.main.Large()), anew, rules))
}
