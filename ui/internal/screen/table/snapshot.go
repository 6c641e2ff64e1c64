package table

import (
	"context"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// snapshot is the game's best moment, as a small picture of the board with a caption.
type snapshot struct {
	sitting
	screen *presenter
	board  *board.Board
	// step is the moment, and nil until it has been found. The picture is of the game's end until then.
	step    *game.Step
	search  *job.Job
	card    *fyne.Container
	caption *kit.Text
}

func newSnapshot(screen *presenter) *snapshot {
	s := &snapshot{sitting: screen.sitting, screen: screen}
	s.board = board.New(s.game().Position(), s.style(), screen.animator, s.host.Do)
	finished := s.game().Snapshot()
	s.search = job.Start(s.host.Do, job.Task[*game.Step]{
		Work:     func(context.Context, job.Progress) (*game.Step, error) { return review.BestMoment(finished), nil },
		Finished: func(step *game.Step, _ error) { s.show(step) },
	})
	return s
}

func (s *snapshot) style() board.Style {
	style := s.screen.style()
	style.Numbers, style.Big, style.Still = false, true, true
	return style
}

func (s *snapshot) show(step *game.Step) {
	if step == nil {
		return
	}
	s.step = step
	s.board.SetPosition(&step.Before)
	if route, moved := board.RouteOf(step.Before.Board(), step.Events); moved {
		s.board.SetMarks(board.Marks{Offers: []board.Route{route}, Lit: []board.Route{route}})
	}
	s.caption.SetText(s.text())
	s.card.Layout.Layout(nil, s.card.Size())
}

// text words a capture, a homecoming or a penalty. A plain move has no caption.
func (s *snapshot) text() string {
	switch news := (herald{s.sitting}); {
	case s.step == nil:
		return ""
	case tells(s.step, engine.ThirdInARow):
		return news.setback(s.step).headline
	default:
		return news.feat(s.step)
	}
}

// build returns a card as wide as its room, in the middle of it.
func (s *snapshot) build() fyne.CanvasObject {
	k := s.host.Kit()
	s.board.SetStyle(s.style())
	s.caption = k.TextOfSize(s.text(), 14).Centre()
	title, frame := k.TextOfSize(s.words().T("result.best-moment"), 15).Bold().Centre(), k.Plate(k.Theme.Raised, k.Theme.Line)
	s.card = &fyne.Container{Objects: []fyne.CanvasObject{frame, title, s.board, s.caption}, Layout: placement(func(room scene.Box) {
		pad := k.Px(8)
		heading, caption := kit.Height(title, room.W-2*pad), kit.Height(s.caption, room.W-2*pad)
		card := scene.Around(room.Middle(), room.W, room.W+heading+caption+pad)
		card.Place(frame)
		card = card.Inset(pad)
		card.CutTop(heading, pad/2).Place(title)
		s.board.Place(card.CutTop(card.W, pad/2))
		card.Place(s.caption)
	})}
	return s.card
}

func (s *snapshot) close() {
	s.search.Stop()
	s.board.Release()
}
