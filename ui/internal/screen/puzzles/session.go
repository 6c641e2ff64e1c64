package puzzles

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/puzzle"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/screen/table"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/kit"
)

// phase is where a session stands with its puzzle.
type phase uint8

const (
	solving phase = iota
	judging
	// missed keeps the answer hidden, so that the player can try again.
	missed
	solved
	revealed
	// seeking is the wait for the next puzzle.
	seeking
)

// session leads a player through a course. It is the table's [table.Setter].
type session struct {
	pupil
	course course
	// back returns to the list of courses, and ended is called when there is no next puzzle.
	back  func()
	ended func(error)
	table *table.Puzzle
	panel *kit.Live
	work  *job.Job

	task   *task
	puzzle puzzle.Puzzle
	phase  phase
	// tries counts the answers to the puzzle, and answer is what was said of the last.
	tries  int
	answer puzzle.Answer
}

// desk is the table of a session, with the keys that only puzzles have.
type desk struct {
	*table.Puzzle
	session *session
}

func (d desk) HandleKey(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyEscape:
		d.session.back()
	case fyne.KeyBackspace:
		d.session.retry()
	case fyne.KeyH:
		d.session.reveal()
	default:
		return d.Puzzle.HandleKey(key)
	}
	return true
}

func (d desk) Leave() {
	d.session.work.Stop()
	d.Puzzle.Leave()
}

func (s *session) enter(next phase) {
	if s.phase = next; s.panel != nil {
		s.panel.Rebuild()
	}
}

// seek finds the course's next puzzle, and shows it.
func (s *session) seek() {
	next := s.course.next()
	if next == nil {
		s.ended(nil)
		return
	}
	s.enter(seeking)
	s.work = job.Start(s.host.Do, job.Task[puzzle.Puzzle]{
		Work: func(ctx context.Context, _ job.Progress) (puzzle.Puzzle, error) { return next.find(ctx) },
		Finished: func(found puzzle.Puzzle, err error) {
			switch {
			case errors.Is(err, puzzle.ErrNone) && next.drop != nil:
				next.drop()
				s.seek()
			case err != nil:
				s.ended(err)
			default:
				s.task, s.puzzle, s.tries = next, found, 0
				s.set()
			}
		},
	})
}

func (s *session) newGame() (*game.Game, bool) {
	solver := s.player.Seated(s.puzzle.Start.Turn())
	solver.Help = game.Help{} // a helping hand would give the answer away
	g, err := s.puzzle.Game(solver)
	if err != nil {
		s.ended(err)
	}
	return g, err == nil
}

// set lays the puzzle out afresh.
func (s *session) set() {
	g, ok := s.newGame()
	if !ok {
		return
	}
	if s.enter(solving); s.table != nil {
		s.table.Set(g)
		return
	}
	s.table = table.NewPuzzle(s.host, g, table.Occasion{
		Title:    func() string { return s.host.Words().T(s.course.title) },
		Subtitle: func() string { return rulebook.Name(s.host.Words(), s.puzzle.Start.Rules(), "") },
		Back:     s.back,
	}, s)
	s.host.Show(desk{s.table, s})
}

func (s *session) retry() {
	if s.phase == solving || s.phase == missed {
		s.set()
	}
}

// Played implements [table.Setter].
func (s *session) Played(moves []engine.Move) {
	tried := s.puzzle
	s.enter(judging)
	s.work = job.Start(s.host.Do, job.Task[puzzle.Answer]{
		Work:     func(context.Context, job.Progress) (puzzle.Answer, error) { return tried.Judge(moves), nil },
		Finished: func(answer puzzle.Answer, _ error) { s.judged(answer) },
	})
}

func (s *session) judged(answer puzzle.Answer) {
	s.answer = answer
	if s.tries++; s.tries == 1 && s.task.answered != nil {
		s.task.answered(answer.Solved)
	}
	if !answer.Solved {
		s.host.Sound.Play(string(sound.Refusal))
		s.announce(missed)
		return
	}
	if s.task.solved != nil {
		s.task.solved()
		s.table.Cheer()
	}
	s.host.Sound.Play(string(sound.Bonus))
	s.announce(solved)
}

func (s *session) announce(next phase) {
	s.enter(next)
	said := s.saying()
	s.host.Say(append([]string{said.headline}, said.lines...)...)
}

// reveal shows the answer, which has to be earned by a try.
func (s *session) reveal() {
	if s.tries == 0 || s.phase != solving && s.phase != missed {
		return
	}
	if g, ok := s.newGame(); ok {
		s.table.Reveal(g, s.answer.Best.Moves, s.answer.Chosen.Moves)
		s.announce(revealed)
	}
}

// onward returns the label's id and the action of the panel's main button, if it has one.
func (s *session) onward() (label string, act func()) {
	switch {
	case s.phase == missed:
		return "puzzles.button.again", s.retry
	case s.phase != solved && s.phase != revealed:
		return "", nil
	case s.course.more():
		return "puzzles.button.next", s.seek
	}
	return "puzzles.button.done", s.back
}

// Confirm implements [table.Setter].
func (s *session) Confirm() {
	if _, act := s.onward(); act != nil {
		act()
	}
}
