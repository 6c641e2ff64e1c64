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

// session leads a player through a supply. It is the table's [table.Setter].
type session struct {
	pupil
	supply supply
	// back returns to the list of supplies, and ended is called when there is no next puzzle.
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
	// outlook is the id of the words on whether the puzzle comes back, or "".
	outlook string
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
	s.phase = next
	if s.panel != nil {
		s.panel.Rebuild()
	}
}

// seek finds the supply's next puzzle, and shows it.
func (s *session) seek() {
	next := s.supply.next()
	if next == nil {
		s.ended(nil)
		return
	}
	s.enter(seeking)
	s.work = job.Run(s.host.Do, next.find, func(found puzzle.Puzzle, err error) {
		switch {
		case errors.Is(err, puzzle.ErrNone) && next.drop != nil:
			next.drop()
			s.seek()
		case err != nil:
			s.ended(err)
		default:
			s.task, s.puzzle, s.tries, s.outlook = next, found, 0, ""
			s.set()
		}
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
	s.enter(solving)
	if s.table != nil {
		s.table.Set(g)
		return
	}
	s.table = table.NewPuzzle(s.host, g, table.Occasion{
		Title:    func() string { return s.host.Words().T(s.supply.title) },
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
	judge := func(ctx context.Context) (puzzle.Answer, error) { return tried.Judge(ctx, moves) }
	s.work = job.Run(s.host.Do, judge, func(answer puzzle.Answer, err error) {
		if err != nil {
			s.ended(err)
		} else {
			s.judged(answer)
		}
	})
}

func (s *session) judged(answer puzzle.Answer) {
	s.answer = answer
	s.tries++
	if s.tries == 1 && s.task.answered != nil {
		s.outlook = s.task.answered(&s.puzzle, answer.Solved)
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
	case s.supply.more():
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
