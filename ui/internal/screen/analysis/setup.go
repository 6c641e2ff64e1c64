package analysis

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
)

// setupPage changes all of a position but its pawns.
type setupPage struct{ *screen }

func (page setupPage) build(k *kit.Kit) fyne.CanvasObject {
	w, p := page.words(), &page.situation.Start
	stepper := func(id, value string, step func(direction int) (engine.Position, error)) fyne.CanvasObject {
		control := k.Stepper(w.T(id), k.Text(value).Centre(), func(direction int) { page.change(step(direction)) })
		return k.Row(8, kit.Weighted(2, k.Text(w.T(id))), kit.Weighted(3, control))
	}
	switcher := func(id string, s engine.Switch) fyne.CanvasObject {
		values := slices.DeleteFunc(s.Values(), func(value string) bool {
			_, err := p.Rules().With(s, value)
			return err != nil
		})
		if len(values) < 2 {
			return nil
		}
		return stepper(id, rulebook.Value(w, p.Rules(), s, p.Rules().Value(s)), func(direction int) (engine.Position, error) {
			rules, _ := p.Rules().With(s, kit.Next(values, p.Rules().Value(s), direction))
			return withRules(p, rules)
		})
	}
	reset := func() { page.change(engine.NewPosition(p.Rules(), p.Seats(), p.Turn())) }
	var streak fyne.CanvasObject
	if next, _ := withStreak(p, 1); next.Streak() != p.Streak() {
		streak = stepper("analysis.streak", strconv.Itoa(p.Streak()), func(direction int) (engine.Position, error) { return withStreak(p, direction) })
	}
	return k.Column(8,
		k.Note(w.T("analysis.drag")),
		k.Grid(6, 140, k.Button(w.T("analysis.paste"), page.paste), k.Button(w.T("analysis.reset"), reset)),
		stepper("analysis.game", page.rulesName(), page.withNextRules),
		page.buildSeats(k),
		stepper("analysis.turn", w.Colour(p.Turn()), func(direction int) (engine.Position, error) {
			return p.WithTurn(kit.Next(slices.Collect(p.Playing().All()), p.Turn(), direction)), nil
		}),
		streak, switcher("rules.name.teams", "teams"), switcher("rules.name.seats", "seats"),
		k.Note(w.T("analysis.keys")),
	)
}

// offer returns the games and kept house rules, and which of them is in use, or -1.
func (page setupPage) offer() ([]houserules.Choice, int) {
	choices := page.host.Data().Rules.Choices()
	return choices, slices.IndexFunc(choices, func(c houserules.Choice) bool { return c.Rules == page.situation.Start.Rules() })
}

func (page setupPage) rulesName() string {
	name := ""
	if choices, at := page.offer(); at >= 0 {
		name = narrate.Printable(choices[at].Name)
	}
	return rulebook.Name(page.words(), page.situation.Start.Rules(), name)
}

func (page setupPage) withNextRules(direction int) (engine.Position, error) {
	choices, at := page.offer()
	if at < 0 {
		at = slices.IndexFunc(choices, func(c houserules.Choice) bool { return c.Rules.Base == page.situation.Start.Rules().Base })
	}
	return withRules(&page.situation.Start, choices[(at+direction+len(choices))%len(choices)].Rules)
}

func (page setupPage) buildSeats(k *kit.Kit) fyne.CanvasObject {
	p, row := &page.situation.Start, k.Row(4)
	for seat := range p.Board().Seats().All() {
		emblem := k.Pad(0, 6, k.Row(0, kit.Spring(), chart.Emblem(k, seat, 20), kit.Spring()))
		row.Add(kit.Grow(k.Tile(page.words().Colour(seat), p.Seats().Has(seat), emblem, func() { page.change(withSeat(p, seat)) })))
	}
	return k.Row(8, kit.Weighted(2, k.Text(page.words().T("analysis.seats"))), kit.Weighted(3, row))
}

// askToPlay starts a game from the situation, with the household's current player in the seat that is to roll.
func (page setupPage) askToPlay() {
	start, computers := page.situation.Start, true
	setup := game.Setup{Start: &start, FirstRoll: page.situation.Roll}
	if choices, at := page.offer(); at >= 0 {
		setup.RulesName = choices[at].Name
	}
	begin := func() {
		for seat := range start.Seats().All() {
			if seat == start.Turn() {
				setup.SetPlayer(seat, page.host.People().Current().Seated(seat))
			} else if computers {
				setup.SetPlayer(seat, game.Player{Computer: true, Level: ai.Hard.String()})
			}
		}
		if g, err := game.New(setup, page.seed()); page.host.Done(err) {
			page.host.Begin(g)
		}
	}
	page.host.Open(func(m *kit.Modal) kit.Sheet {
		k, w := page.host.Kit(), page.words()
		return kit.Sheet{
			Title: w.T("analysis.play"),
			Body: k.Column(10,
				k.Toggle(w.T("analysis.computers"), "", computers, func(on bool) { computers = on }),
				k.Toggle(w.T("newgame.real_dice"), w.T("newgame.real_dice_hint"), setup.TypedDice, func(on bool) { setup.TypedDice = on }),
			),
			Buttons: []fyne.CanvasObject{k.Button(w.T("common.cancel"), m.Close), k.Primary(w.T("analysis.begin"), begin)},
		}
	})
}
