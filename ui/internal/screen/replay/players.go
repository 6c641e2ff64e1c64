package replay

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// playersPage tells each person how they played. A computer gets a line, which unfolds.
type playersPage struct{ *panel }

// say speaks what the page shows of each person.
func (page playersPage) say() {
	narrator := page.finalNarrator()
	for seat := range page.people().All() {
		account := page.report.Accounts[seat]
		if page.rated(seat) {
			page.host.Say(narrator.Name(seat), ratingOf(account).Standard.Text(narrator))
		}
		page.host.Say(account.LuckText(narrator, seat))
	}
}

func (page playersPage) build(k *kit.Kit) fyne.CanvasObject {
	list, people := k.Column(6), page.people()
	for _, seat := range page.peopleFirst() {
		if people.Has(seat) {
			list.Add(page.buildHeading(k, seat))
		} else {
			list.Add(page.buildFold(k, seat))
		}
		if (people | page.unfolded).Has(seat) {
			list.Add(page.buildVerdict(k, seat))
		}
	}
	return list
}

func (page playersPage) buildHeading(k *kit.Kit, seat engine.Seat) fyne.CanvasObject {
	heading := k.Row(8, chart.Emblem(k, seat, 24), kit.Grow(k.TextOfSize(page.titleOf(seat), 17).Bold().Lines(1)))
	if page.rated(seat) {
		heading = k.Beside(heading, chart.Standing(k, ratingOf(page.report.Accounts[seat])))
	}
	return k.Pad(2, 2, heading)
}

// buildVerdict says how the dice treated a player, and lists their poor decisions.
func (page playersPage) buildVerdict(k *kit.Kit, seat engine.Seat) fyne.CanvasObject {
	w, story := page.words(), page.report.Accounts[seat].LuckText(page.finalNarrator(), seat)
	if page.rated(seat) && page.people().Has(seat) && review.Aided(page.game).Has(seat) {
		story += " " + w.T("replay.aided")
	}
	var decisions []fyne.CanvasObject
	for i := range page.report.Worst {
		if d := &page.report.Worst[i]; d.Seat == seat {
			decisions = append(decisions, page.buildDecision(k, d))
		}
	}
	if len(decisions) > 0 {
		story += " " + w.N("replay.worst", len(decisions))
	} else if page.report.Heard.Has(seat) {
		story += " " + w.T("replay.no_errors")
	}
	return k.Column(6, k.Pad(2, 0, k.TextOfSize(story, 13)), k.Column(6, decisions...))
}

func (page playersPage) buildFold(k *kit.Kit, seat engine.Seat) fyne.CanvasObject {
	icon, standard := theme.MenuExpandIcon(), ""
	if page.rated(seat) {
		standard = chart.StandardName(k.Words, ratingOf(page.report.Accounts[seat]).Standard)
	}
	if page.unfolded.Has(seat) {
		icon = theme.MenuDropDownIcon()
	}
	var portrait fyne.CanvasObject
	if animal := cast.Of(page.game.Seating()[seat]); animal != cast.Nobody {
		portrait = k.Portrait(animal, cast.Calm, 24*k.TextScale)
	}
	name := k.Row(6, k.Icon(icon, theme.ColorNameForeground), chart.Emblem(k, seat, 18), portrait, kit.Grow(k.TextOfSize(page.titleOf(seat), 13).Bold().Lines(1)))
	var tile *kit.Tile
	tile = k.Tile(page.titleOf(seat), false, k.Pad(6, 6, k.Beside(name, k.Note(standard))), func() {
		page.unfolded ^= engine.SeatsOf(seat)
		page.releaseAfterClick(tile)
		page.content.Rebuild()
	})
	return tile
}

// buildDecision names a mistake and gives the reason. At its place in the game it says more.
func (page playersPage) buildDecision(k *kit.Kit, d *review.Decision) fyne.CanvasObject {
	narrator := page.narratorAt(d.Steps)
	title := d.Slip.Text(narrator)
	heading := k.Row(8, kit.Grow(k.TextOfSize(title, 14).Bold()))
	if page.graded(d) {
		heading.Add(gradeTag(k, d.Grade, d.Grade.Text(narrator)))
	}
	tile := page.tile(k, title, d.Steps, k.Column(1, heading, k.Note(page.advice(d))))
	if d.Steps != page.at {
		return tile
	}
	page.chosen = k.Column(6, tile, k.Pad(10, 2, page.explain(k, d)))
	return page.chosen
}

// explain sets the two plays side by side, each under the sign that it has on the board.
func (page playersPage) explain(k *kit.Kit, d *review.Decision) fyne.CanvasObject {
	w, narrator := page.words(), page.narratorAt(d.Steps)
	option := func(sign fyne.CanvasObject, id string, play review.Option) fyne.CanvasObject {
		text := w.T(id, words.Args{"Play": narrator.Play(d.Position, play.Moves)})
		row := k.Row(8, sign, kit.Grow(k.TextOfSize(text, 13)))
		if page.graded(d) {
			row.Add(k.TextOfSize(review.Percent(w.Language, play.Chance, 1), 13).Bold())
		}
		return row
	}
	sign := func(text string, look scene.Shape, font scene.Font) fyne.CanvasObject {
		look.Stroke, look.Width, look.Radius = k.Theme.Board.Ink, 1, scene.Round
		font.Size, font.Bold, font.Align = k.Em(12), true, fyne.TextAlignCenter
		return k.Sized(18*k.TextScale, 0, chart.New(k.Em(18), func(p *scene.Painter) {
			p.Shape(p.Bounds(), look)
			p.Text(text, p.Bounds(), font)
		}))
	}
	again := k.Primary(w.T("replay.retry"), func() { page.retry(d) }).WithIcon(theme.MediaReplayIcon())
	return k.Column(4,
		option(sign("?", scene.Shape{Fill: k.Theme.Board.Rim}, scene.Font{Ink: k.Theme.Board.Ink}), "replay.played", d.Chosen),
		option(sign("!", scene.Shape{Fill: k.Theme.Accent}, scene.Font{Ink: k.Theme.OnAccent}), "replay.better", d.Best),
		k.TextOfSize(d.Slip.Cure(narrator), 13),
		k.Row(8, again, k.Button(w.T("replay.analyse"), page.host.To(host.Analysis)).WithIcon(theme.SearchIcon())),
	)
}
