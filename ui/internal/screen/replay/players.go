package replay

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// people returns the seats at which a person sat for any of the game.
func (t tape) people() (people engine.SeatSet) {
	setup, history := t.game.Setup(), t.game.History()
	for seat := range setup.Seats.All() {
		if !setup.Players[seat].Computer {
			people |= engine.SeatsOf(seat)
		}
	}
	for i := range history {
		if !history[i].Player.Computer {
			people |= engine.SeatsOf(history[i].Seat)
		}
	}
	return people
}

func (t tape) peopleFirst() []engine.Seat {
	people := t.people()
	return slices.AppendSeq(slices.Collect(people.All()), (t.game.Setup().Seats &^ people).All())
}

// titleOf returns a player's name, and a computer's level after it.
func (v *viewer) titleOf(seat engine.Seat) string {
	name := v.finalNarrator().Name(seat)
	if player := v.game.Seating()[seat]; player.Computer {
		return name + " · " + narrate.Printable(v.words().Level(player.Level))
	}
	return name
}

// sayVerdicts speaks what the first tab shows of each person.
func (v *viewer) sayVerdicts() {
	narrator := v.finalNarrator()
	for seat := range v.people().All() {
		account := v.report.Accounts[seat]
		v.host.Say(narrator.Name(seat), account.Performance.Rating().Standard.Text(narrator), account.LuckText(narrator, seat))
	}
}

// buildPlayers tells each person how they played. A computer gets a line, which unfolds.
func (v *viewer) buildPlayers(k *kit.Kit) fyne.CanvasObject {
	list, people := k.Column(6), v.people()
	for _, seat := range v.peopleFirst() {
		if people.Has(seat) {
			standing := chart.Standing(k, v.report.Accounts[seat].Performance.Rating())
			name := k.Row(8, chart.Emblem(k, seat, 24), kit.Grow(k.TextOfSize(v.titleOf(seat), 17).Bold().Lines(1)))
			list.Add(k.Pad(2, 2, k.Beside(name, standing)), v.buildVerdict(k, seat))
			continue
		}
		if list.Add(v.buildFold(k, seat)); v.unfolded.Has(seat) {
			list.Add(v.buildVerdict(k, seat))
		}
	}
	return list
}

func (v *viewer) buildFold(k *kit.Kit, seat engine.Seat) fyne.CanvasObject {
	icon, standard := theme.MenuExpandIcon(), v.report.Accounts[seat].Performance.Rating().Standard
	if v.unfolded.Has(seat) {
		icon = theme.MenuDropDownIcon()
	}
	var portrait fyne.CanvasObject
	if animal := cast.Of(v.game.Seating()[seat]); animal != cast.Nobody {
		portrait = k.Portrait(animal, cast.Calm, 24*k.TextScale)
	}
	name := k.Row(6, k.Icon(icon, theme.ColorNameForeground), chart.Emblem(k, seat, 18), portrait, kit.Grow(k.TextOfSize(v.titleOf(seat), 13).Bold().Lines(1)))
	var tile *kit.Tile
	tile = k.Tile(v.titleOf(seat), false, k.Pad(6, 6, k.Beside(name, k.Note(chart.StandardName(k.Words, standard)))), func() {
		v.unfolded ^= engine.SeatsOf(seat)
		v.focusAfterClick(tile)
		v.view.panel.Rebuild()
	})
	return tile
}

// buildVerdict says how the dice treated a player, and lists their costliest decisions.
func (v *viewer) buildVerdict(k *kit.Kit, seat engine.Seat) fyne.CanvasObject {
	w, account := v.words(), v.report.Accounts[seat]
	story := account.LuckText(v.finalNarrator(), seat)
	if v.people().Has(seat) && review.Aided(v.game).Has(seat) {
		story += " " + w.T("replay.aided")
	}
	decisions := k.Column(6)
	count := 0
	for i := range v.report.Worst {
		if d := &v.report.Worst[i]; d.Seat == seat {
			decisions.Add(v.buildDecision(k, d))
			count++
		}
	}
	if count == 0 {
		return k.Pad(2, 0, k.TextOfSize(story+" "+w.T("replay.no_errors"), 13))
	}
	return k.Column(6, k.Pad(2, 0, k.TextOfSize(story+" "+w.N("replay.worst", count), 13)), decisions, k.Sized(0, 2, nil))
}

// buildDecision names a mistake and gives the reason. At its place in the game it says more.
func (v *viewer) buildDecision(k *kit.Kit, d *review.Decision) fyne.CanvasObject {
	narrator := tape{v.game, d.Steps}.narrator(k.Words.Language)
	title := d.Slip.Text(narrator)
	tile := v.tile(k, title, d.Steps, k.Column(1,
		k.Row(8, kit.Grow(k.TextOfSize(title, 14).Bold()), gradeTag(k, d.Grade, d.Grade.Text(narrator))),
		k.Note(v.words().T("replay.advice", words.Args{
			"Roll": d.Roll, "Play": narrator.Play(d.Position, d.Best.Moves), "Reason": d.Reason.Text(narrator),
		})),
	))
	if d.Steps != v.at {
		return tile
	}
	v.view.chosen = k.Column(6, tile, k.Pad(10, 2, v.explain(k, d)))
	return v.view.chosen
}

// explain sets the two plays side by side, each under the sign that it has on the board.
func (v *viewer) explain(k *kit.Kit, d *review.Decision) fyne.CanvasObject {
	w, narrator := v.words(), v.narrator(k.Words.Language)
	option := func(sign fyne.CanvasObject, id string, play review.Option) fyne.CanvasObject {
		text := w.T(id, words.Args{"Play": narrator.Play(d.Position, play.Moves)})
		return k.Row(8, sign, kit.Grow(k.TextOfSize(text, 13)), k.TextOfSize(review.Percent(w.Language, play.Chance, 1), 13).Bold())
	}
	sign := func(text string, look scene.Shape, font scene.Font) fyne.CanvasObject {
		look.Stroke, look.Width, look.Radius = k.Theme.Board.Ink, 1, scene.Round
		font.Size, font.Bold, font.Align = k.Em(12), true, fyne.TextAlignCenter
		return k.Sized(18*k.TextScale, 0, chart.New(k.Em(18), func(p *scene.Painter) {
			p.Shape(p.Bounds(), look)
			p.Text(text, p.Bounds(), font)
		}))
	}
	again := k.Primary(w.T("replay.retry"), func() { v.retry(d) }).WithIcon(theme.MediaReplayIcon())
	return k.Column(4,
		option(sign("?", scene.Shape{Fill: k.Theme.Board.Rim}, scene.Font{Ink: k.Theme.Board.Ink}), "replay.played", d.Chosen),
		option(sign("!", scene.Shape{Fill: k.Theme.Accent}, scene.Font{Ink: k.Theme.OnAccent}), "replay.better", d.Best),
		k.Row(10, kit.Grow(k.TextOfSize(d.Slip.Cure(narrator), 13)), again),
	)
}
