package replay

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// detailsPage gives each player's luck and skill in figures, people first.
type detailsPage struct{ *study }

func (page detailsPage) build(k *kit.Kit) fyne.CanvasObject {
	// All bars share a scale, on which no small thing looks large.
	scale := 0.25
	for _, account := range page.report.Accounts {
		scale = max(scale, math.Abs(account.Luck), math.Abs(account.Skill))
	}
	list := k.Column(6)
	for _, seat := range page.peopleFirst() {
		list.Add(page.buildAccount(k, seat, scale))
	}
	if page.game.Setup().Rules.Teams != engine.NoTeams {
		list.Add(k.Note(page.words().T("replay.team_chance")))
	}
	list.Add(k.Note(page.words().T("replay.definitions")), k.Note(page.words().T("replay.keys")))
	return list
}

func (page detailsPage) buildAccount(k *kit.Kit, seat engine.Seat, scale float64) fyne.CanvasObject {
	account := page.report.Accounts[seat]
	bars := k.Row(16, kit.Grow(balance(k, seat, page.words().T("replay.luck"), account.Luck, scale)))
	card := k.Column(2, k.Row(6, chart.Emblem(k, seat, 18), kit.Grow(k.TextOfSize(page.titleOf(seat), 14).Bold().Lines(1))), bars)
	if page.judged() && page.rated(seat) {
		bars.Add(kit.Grow(balance(k, seat, page.words().T("replay.skill"), account.Skill, scale)))
		card.Add(k.TextOfSize(page.counts(account), 11).Colour(k.Theme.Muted))
		if page.people().Has(seat) && account.Notable() {
			card.Add(k.TextOfSize(account.Text(page.finalNarrator(), seat), 12))
		}
	}
	return kit.Layers(k.Plate(k.Theme.Panel, k.Theme.Line), k.Pad(10, 5, card))
}

// counts rates and counts a player's decisions and errors.
func (page detailsPage) counts(account review.Account) string {
	w := page.words()
	var parts []string
	if rating := ratingOf(account); rating.Standard != review.Unknown {
		parts = append(parts, w.T("replay.rating", words.Args{"Value": rating.Value, "Margin": rating.Margin}))
	}
	parts = append(parts, w.N("replay.count.decisions", account.Decisions))
	ids := [...]string{review.Doubtful: "replay.count.doubtful", review.Mistake: "replay.count.mistakes", review.Blunder: "replay.count.blunders"}
	for grade := review.Doubtful; grade <= review.Blunder; grade++ {
		if count := account.Grades[grade]; count > 0 {
			parts = append(parts, w.N(ids[grade], count))
		}
	}
	return strings.Join(parts, " · ")
}

// balance returns a labelled bar that goes right from its middle for a gain, and left for a loss.
func balance(k *kit.Kit, seat engine.Seat, label string, change, scale float64) fyne.CanvasObject {
	bar := chart.New(k.Px(14), func(p *scene.Painter) {
		groove := scene.Around(p.Bounds().Middle(), p.Size.Width, k.Px(8))
		p.Shape(groove, scene.Shape{Fill: chart.Groove(k), Radius: k.Px(2)})
		middle, length := groove.Middle().X, groove.W/2*float32(change/scale)
		groove.X, groove.W = min(middle, middle+length), max(length, -length)
		p.Shape(groove, scene.Shape{Fill: k.Theme.Seat(seat).Main, Stroke: k.Theme.Seat(seat).Text, Width: 1})
		p.Shape(scene.Box{X: p.Snap(middle), W: 1, H: p.Size.Height}, scene.Shape{Fill: k.Theme.Text})
	})
	figure := k.TextOfSize(review.Points(k.Words.Language, change), 13).Bold().Right().Lines(1)
	return k.Row(5, k.TextOfSize(label, 12), k.Sized(44*k.TextScale, 0, figure), kit.Grow(bar))
}
