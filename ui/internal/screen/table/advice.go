package table

import (
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/widget/kit"
)

// beginning returns as much of a play as can be taken in at once.
func beginning(play []engine.Move) []engine.Move { return play[:min(len(play), 3)] }

// buildAdvice lists the plays of a hint, the best first with its reason.
func buildAdvice(s sitting, advice *review.Advice) fyne.CanvasObject {
	k, narrator, position := s.host.Kit(), s.narrator(), s.game().Position()
	rows := k.Column(4)
	if advice == nil {
		return rows
	}
	// Once someone has won, the plays are ranked for the next place, and a chance to win says nothing.
	won := len(position.Placings()) > 0
	for i, option := range advice.Options {
		text := narrator.Play(*position, beginning(option.Moves))
		if len(beginning(option.Moves)) < len(option.Moves) {
			text += "…"
		}
		play := k.TextOfSize(text, 15)
		figure := review.Percent(s.words().Language, option.Chance, 1)
		if won {
			figure = strconv.Itoa(i+1) + "."
		}
		chance := k.TextOfSize(figure, 15).Bold().Lines(1)
		rows.Add(k.Row(8, k.Sized(58*k.TextScale, 0, chance), kit.Grow(play)))
		if i == 0 {
			play.Bold().Colour(k.Theme.Accent)
			chance.Colour(k.Theme.Accent)
			rows.Add(k.Text(advice.Reason.Text(narrator)), k.Rule())
		}
	}
	if !won {
		rows.Add(k.Note(s.words().T("table.coach.chances")))
	}
	return kit.Layers(k.Plate(k.Theme.Raised, k.Theme.Accent), k.Pad(14, 6, k.Scroll(rows)))
}
