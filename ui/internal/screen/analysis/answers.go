package analysis

import (
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// answersPage shows what each roll is worth or, once one is picked, its plays.
type answersPage struct{ *screen }

// buildHeading says who rolls what, and leads back to the rolls.
func (page answersPage) buildHeading(k *kit.Kit) fyne.CanvasObject {
	w, seat := page.words(), page.situation.Start.Turn()
	row := k.Row(6, chart.Emblem(k, seat, 22), kit.Grow(k.TextOfSize(page.headline(), 16).Bold().Lines(2)))
	if page.situation.Rolled() {
		row.Add(page.buildDice(k, page.situation.Roll, 30), k.Button(w.T("analysis.other_roll"), func() { page.pick(engine.Roll{}) }))
	}
	return row
}

func (page answersPage) headline() string {
	args := words.Args{"Name": page.words().Colour(page.situation.Start.Turn()), "Roll": page.situation.Roll}
	switch {
	case page.situation.Start.Over():
		return page.words().T("analysis.over")
	case page.situation.Rolled():
		return page.words().T("analysis.rolled", args)
	}
	return page.words().T("analysis.to_roll", args)
}

func (page answersPage) buildDice(k *kit.Kit, roll engine.Roll, side float32) fyne.CanvasObject {
	look, row := dice.LookOf(page.situation.Start.Turn(), ""), k.Row(0)
	for _, face := range roll.Faces() {
		row.Add(k.Sprite("die "+string(look)+strconv.Itoa(int(face)), side, func(px int) *image.RGBA { return art.Die(px, look, int(face)) }))
	}
	return row
}

func (page answersPage) build(k *kit.Kit) fyne.CanvasObject {
	switch position := page.situation.Position(); {
	case page.situation.Start.Over():
		return k.Column(0)
	case !page.situation.Rolled():
		return page.buildRolls(k)
	case !position.Moving():
		return k.Text(page.words().T("analysis.no_play"))
	case page.inquiry.listed == 0:
		return k.Note(page.words().T("analysis.thinking"))
	}
	return page.buildPlays(k)
}

// hasChances is false once the game is won, and only places are left.
func (page answersPage) hasChances() bool { return page.situation.Start.Winners() == 0 }

func rollsOf(count engine.DiceCount) (rolls []engine.Roll) {
	for high := engine.Face(1); high <= 6; high++ {
		if count == 1 {
			rolls = append(rolls, engine.Roll{high})
		}
		for low := engine.Face(1); count == 2 && low <= high; low++ {
			rolls = append(rolls, engine.Roll{high, low})
		}
	}
	return rolls
}

// buildRolls has a tile for every roll before their worth has come, so that nothing moves when it does.
func (page answersPage) buildRolls(k *kit.Kit) fyne.CanvasObject {
	w, seat, count := page.words(), page.situation.Start.Turn(), page.situation.Start.Rules().Dice
	side, width := float32(52), float32(88)
	if count == 2 {
		side, width = 24, 62
	}
	grid := k.Grid(6, width)
	for _, roll := range rollsOf(count) {
		chance, luck := k.TextOfSize(" ", 14).Bold().Centre(), k.TextOfSize(" ", 12).Centre()
		at := slices.IndexFunc(page.inquiry.rolls, func(value review.RollValue) bool {
			return value.Roll == roll || value.Roll == engine.Roll{roll[1], roll[0]}
		})
		if at >= 0 && page.hasChances() {
			value, ink := page.inquiry.rolls[at], k.Theme.Seat(engine.Green).Text
			if value.Luck[seat] < 0 {
				ink = k.Theme.Seat(engine.Red).Text
			}
			chance.SetText(review.Percent(w.Language, value.Chances[seat], 1))
			luck.Colour(ink).SetText(review.Points(w.Language, value.Luck[seat]))
		}
		picture := k.Row(0, kit.Spring(), page.buildDice(k, roll, side), kit.Spring())
		grid.Add(k.Tile(roll.String(), false, k.Pad(2, 5, k.Column(0, picture, chance, luck)), func() { page.pick(roll) }))
	}
	return k.Column(8, k.Note(w.T("analysis.rolls")), grid)
}

func (page answersPage) buildPlays(k *kit.Kit) fyne.CanvasObject {
	_, options := page.inquiry.shown()
	list := k.Column(6)
	for i := range options {
		list.Add(page.buildPlay(k, i))
	}
	if left := len(page.inquiry.ranking.Options) - len(options); left > 0 {
		list.Add(k.Button(page.words().N("analysis.more", left), page.inquiry.listMore))
	}
	return list
}

func (page answersPage) buildPlay(k *kit.Kit, i int) fyne.CanvasObject {
	w, q := page.words(), &page.inquiry
	ranking, options := q.shown()
	option, name := options[i], page.narrator().Play(ranking.Position, options[i].Moves)
	number := chart.New(k.Em(22), func(p *scene.Painter) {
		p.Text(strconv.Itoa(i+1), p.Bounds(), scene.Font{Size: k.Em(16), Bold: true, Ink: k.Theme.Accent, Align: fyne.TextAlignCenter})
	})
	figures := k.Column(0)
	if page.hasChances() {
		figures.Add(k.TextOfSize(review.Percent(w.Language, option.Chance, 1), 15).Bold().Right().Lines(1))
	}
	if i > 0 && page.hasChances() {
		behind := review.Points(w.Language, option.Chance-options[0].Chance)
		if q.look != nil {
			behind += "\u00a0±\u00a0" + review.Margin(w.Language, q.look.Margins[i])
		}
		figures.Add(k.Note(behind).Right().Lines(1))
	}
	title := k.TextOfSize(name, 13)
	if len(option.Moves) <= 3 {
		title = k.TextOfSize(name, 14).Bold()
	}
	text := k.Column(1, title)
	if i < len(q.reasons) {
		text.Add(k.Note(page.reason(i)))
	}
	row := k.Row(8, k.Sized(24*k.TextScale, 0, number), kit.Grow(text), figures)
	return k.Tile(name, i == page.chosenPlay(), k.Pad(8, 7, row), func() { page.showPlay(option) })
}

// reason words why the best play beats play i, or for the best itself the second.
func (page answersPage) reason(i int) string {
	text := page.inquiry.reasons[i].Text(page.narrator())
	if i == 0 || page.inquiry.reasons[i].Kind == review.CloseCall {
		return text
	}
	return page.words().T("analysis.instead", words.Args{"Reason": text})
}

// buildProgress tells how far a deeper look has come.
func (page answersPage) buildProgress(k *kit.Kit) fyne.CanvasObject {
	look := page.inquiry.look
	if look == nil {
		return nil
	}
	text := page.words().T("analysis.trials", words.Args{"Done": look.Trials, "Total": look.Total})
	return k.Column(2, chart.Meter(k, func() float32 { return float32(look.Trials) / float32(look.Total) }), k.Note(text))
}

// say speaks the best play.
func (page answersPage) say() {
	ranking, options := page.inquiry.shown()
	best := page.narrator().Play(ranking.Position, options[0].Moves)
	if page.hasChances() {
		best = page.words().T("puzzles.best", words.Args{"Play": best, "Chance": review.Percent(page.words().Language, options[0].Chance, 1)})
	}
	page.host.Say(best, page.reason(0))
}
