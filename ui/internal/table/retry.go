package table

import (
	"context"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/kit"
)

// retry is a decision from a review that the player tries again.
type retry struct {
	// back returns to the review. It is nil if there is no verdict to give.
	back    func()
	judging *job.Job
}

// JudgeFirstPlay has the table grade the game's first play, and then offer the way back to the review.
func (t *Table) JudgeFirstPlay(back func()) { t.retry.back = back }

// verdictDue reports whether the play that is tried again has been made, and not yet graded.
func (t *Table) verdictDue() bool {
	return t.retry.back != nil && t.game.Phase() != game.Moving && t.lastStep().Kind == game.Moved
}

func (t *Table) giveVerdict() {
	if t.retry.judging.Running() {
		return
	}
	var start engine.Position
	var moves []engine.Move
	for _, step := range t.game.History() {
		if step.Kind == game.Moved {
			if moves = append(moves, step.Move); len(moves) == 1 {
				start = step.Before
			}
		}
	}
	t.retry.judging = aside(t, func(ctx context.Context) (judgement, error) { return judge(ctx, start, moves) }, t.openVerdict)
}

func (t *Table) openVerdict(verdict judgement) {
	back := t.retry.back
	t.retry.back = nil
	t.openNumbered(func(m *kit.Modal) kit.Sheet {
		k, w := t.host.Kit(), t.words()
		sheet := kit.Sheet{
			Title: w.T("table.retry.good"), Body: k.Text(w.T("table.retry.best")),
			Buttons: []fyne.CanvasObject{k.Button(w.T("table.retry.on"), m.Close), k.Primary(w.T("table.retry.back"), back)},
		}
		if verdict.Grade != review.Fine {
			sheet.Title, sheet.Body = verdict.Grade.Text(t.narrator()), t.compare(verdict)
		}
		return sheet
	})
}
