package table

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/words"
)

// consultTutor has moves made, unless the tutor finds a blunder in them and the player thinks again.
func (t *Table) consultTutor(moves []engine.Move, commit func()) {
	position := *t.game.Position()
	if !t.coached() || !t.settings().Coach.Tutor || forced(&position) {
		commit()
		return
	}
	t.noteAid(position.Turn(), game.Tutor)
	t.coach.judging.Stop()
	t.coach.judging = aside(t, func(ctx context.Context) (judgement, error) { return judge(ctx, position, moves) },
		func(worst judgement) {
			if worst.Grade == review.Blunder {
				t.warnOfBlunder(worst, commit)
			} else {
				commit()
			}
		})
}

// judgement is a verdict on a move, and the position that the move was to be made in.
type judgement struct {
	review.Verdict
	position engine.Position
}

// judge returns the verdict on the worst of some moves made in a row.
func judge(ctx context.Context, position engine.Position, moves []engine.Move) (judgement, error) {
	var verdicts []judgement
	for _, move := range moves {
		verdict, err := review.Tutor(ctx, position, move)
		if err != nil {
			return judgement{}, err
		}
		verdicts = append(verdicts, judgement{verdict, position})
		position.PlayUnchecked(move)
	}
	return slices.MaxFunc(verdicts, func(a, b judgement) int { return int(a.Grade) - int(b.Grade) }), nil
}

func (t *Table) warnOfBlunder(blunder judgement, commit func()) {
	t.openNumbered(func(m *kit.Modal) kit.Sheet {
		k, w := t.host.Kit(), t.words()
		return kit.Sheet{
			Title: w.T("table.coach.blunder"),
			Body:  t.compare(blunder),
			Buttons: []fyne.CanvasObject{
				k.Button(w.T("table.coach.anyway"), m.Then(commit)),
				k.Primary(w.T("table.coach.think"), m.Close),
			},
		}
	})
}

// compare sets the best that a move leads to against the best play.
func (t *Table) compare(j judgement) fyne.CanvasObject {
	k, w := t.host.Kit(), t.words()
	row := func(id string, option review.Option) fyne.CanvasObject {
		text := w.T(id, words.Args{"Play": t.narrator().Play(j.position, option.Moves)})
		return k.Row(12, kit.Grow(k.Text(text)), k.Text(review.Percent(w.Language, option.Chance, 1)).Bold().Lines(1))
	}
	chosen := "table.coach.chosen"
	if len(j.Chosen.Moves) > 1 {
		chosen = "table.coach.chosen-at-best"
	}
	return k.Column(8, row(chosen, j.Chosen), row("replay.better", j.Best), k.Note(w.T("table.coach.chances")))
}
