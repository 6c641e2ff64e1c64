package table

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// questions are the sheets that talk about a move. They lie beside the board, which shows it.
type questions struct {
	sitting
	screen *presenter
}

// question is the moves that a sheet talks about.
type question struct{ chosen, better []board.Route }

// open shows a sheet. Its answers stand in a column, the likeliest first.
func (q questions) open(about question, build func(*kit.Modal) (title string, body fyne.CanvasObject, answers []*kit.Button)) {
	q.screen.showQuestion(&about)
	q.screen.aside.sheet = q.host.Open(func(m *kit.Modal) kit.Sheet {
		title, body, answers := build(m)
		k := q.host.Kit()
		column := k.Column(8, kit.Grow(k.Scroll(body)))
		for _, answer := range answers {
			column.Add(answer)
		}
		return kit.Sheet{Title: title, Body: column, OwnScroll: true, Focus: answers[0], Beside: func() scene.Box {
			corner := q.host.App.Driver().AbsolutePositionForObject(q.screen.board).Subtract(q.screen.board.Position())
			return q.screen.column.Shift(corner.X, corner.Y)
		}}
	})
}

// askMercy lets the mover spare any of the pawns that a move passes. Closing the sheet makes no move.
func (q questions) askMercy(move engine.Move, sparable engine.PawnSet) {
	position, owner := q.game().Position(), move.Pawn.Seat()
	progress := func(pawn engine.Pawn) engine.Progress { return position.Board().Progress(owner, position.Square(pawn)) }
	passed := slices.SortedStableFunc(sparable.All(), func(a, b engine.Pawn) int {
		return cmp.Compare(progress(a), progress(b))
	})
	about := question{chosen: board.RoutesOf(*position, []engine.Move{move})}
	q.open(about, func(m *kit.Modal) (string, fyne.CanvasObject, []*kit.Button) {
		k, w := q.host.Kit(), q.words()
		body := k.Column(10, k.Text(w.T("table.mercy.text")))
		for _, pawn := range passed {
			label := q.about(pawn.Seat(), "table.mercy.spare", words.Args{"Square": position.Square(pawn).String()})
			body.Add(k.Toggle(label, "", move.Spare.Has(pawn), func(bool) { move.Spare ^= engine.PawnsOf(pawn) }))
		}
		return w.T("table.mercy.title"), body, []*kit.Button{
			k.Primary(w.T("table.mercy.move"), m.Then(func() {
				q.screen.showQuestion(nil)
				q.turn.Choose(move)
			})),
			k.Button(w.T("common.cancel"), m.Close),
		}
	})
}

func (q questions) warnOfBlunder(doubt turn.Doubted) {
	about := question{board.RoutesOf(*q.game().Position(), doubt.Moves), board.RoutesOf(doubt.Position, doubt.Best.Moves)}
	q.open(about, func(m *kit.Modal) (string, fyne.CanvasObject, []*kit.Button) {
		k, w := q.host.Kit(), q.words()
		return w.T("table.coach.blunder"), q.compare(doubt.Judgement), []*kit.Button{
			k.Primary(w.T("table.coach.think"), m.Close),
			k.Button(w.T("table.coach.anyway"), m.Then(func() {
				q.screen.showQuestion(nil)
				q.turn.Insist(doubt.Moves...)
			})),
		}
	})
}

// offerLateTakeBack asks whether a move that is final is to be taken back all the same.
func (q questions) offerLateTakeBack() {
	var about question
	for _, step := range slices.Backward(q.game().History()) {
		if step.Kind == game.Moved && !step.Player.Computer {
			about.chosen = board.RoutesOf(step.Before, []engine.Move{step.Move})
			break
		}
	}
	q.open(about, func(m *kit.Modal) (string, fyne.CanvasObject, []*kit.Button) {
		k, w := q.host.Kit(), q.words()
		return w.T("table.late.title"), k.Text(w.T("table.late.text")), []*kit.Button{
			k.Primary(w.T("table.late.yes"), m.Then(q.turn.TakeBackLate)), k.Button(w.T("table.retry.on"), m.Close),
		}
	})
}

// giveVerdict grades a decision from a review that was tried again.
func (q questions) giveVerdict(verdict turn.Judgement, back func()) {
	about := question{chosen: board.RoutesOf(verdict.Position, verdict.Chosen.Moves[:1])}
	if verdict.Grade != review.Fine {
		about.better = board.RoutesOf(verdict.Position, verdict.Best.Moves)
	}
	q.open(about, func(m *kit.Modal) (string, fyne.CanvasObject, []*kit.Button) {
		k, w := q.host.Kit(), q.words()
		answers := []*kit.Button{k.Primary(w.T("table.retry.back"), back), k.Button(w.T("table.retry.on"), m.Close)}
		if verdict.Grade == review.Fine {
			return w.T("table.retry.good"), k.Text(w.T("table.retry.best")), answers
		}
		return verdict.Grade.Text(q.narrator()), q.compare(verdict), answers
	})
}

// compare sets the best that a move leads to against the best play.
func (q questions) compare(j turn.Judgement) fyne.CanvasObject {
	k, w := q.host.Kit(), q.words()
	row := func(id string, option review.Option) fyne.CanvasObject {
		text := w.T(id, words.Args{"Play": q.narrator().Play(j.Position, option.Moves)})
		return k.Row(12, kit.Grow(k.Text(text)), k.Text(review.Percent(w.Language, option.Chance, 1)).Bold().Lines(1))
	}
	chosen := "table.coach.chosen"
	if len(j.Chosen.Moves) > 1 {
		chosen = "table.coach.chosen-at-best"
	}
	return k.Column(8, row(chosen, j.Chosen), row("replay.better", j.Best), k.Text(j.Reason.Text(q.narrator())).Colour(k.Theme.Accent), k.Note(w.T("table.coach.chances")))
}
