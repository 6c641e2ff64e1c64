package lessons

import (
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/lesson"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/screen/table"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// session leads a learner through one course's lessons. It is the table's [table.Tutorial].
type session struct {
	host     *host.Host
	progress progress
	table    *table.Lesson
	panel    *kit.Live

	at        place
	stepIndex int
	// game is the attempt at the step, and verdict what the panel says of it.
	game    *game.Game
	verdict lesson.Verdict
	// changed is when the learner last went to a step.
	changed time.Time
}

// classroom is the table of a session, with the keys that only lessons have.
type classroom struct {
	*table.Lesson
	session *session
}

func (c classroom) HandleKey(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyEscape:
		c.session.showList()
	case fyne.KeyBackspace:
		c.session.retry()
	default:
		return c.Lesson.HandleKey(key)
	}
	return true
}

// Introduce implements [host.SelfSpoken].
func (c classroom) Introduce() {
	c.session.host.Say(c.session.at.title(c.session.words()))
	c.session.say()
}

// say speaks the task, or what came of it and the way on.
func (s *session) say() {
	w := s.words()
	onward, _ := s.onward()
	switch s.verdict {
	case lesson.Playing:
		s.host.Say(s.text("why"), s.text("do"))
	case lesson.Right:
		s.host.Say(w.T(s.praise()), s.text("right"), w.T("lessons.spoken.onward", words.Args{"Action": w.T(onward)}))
	case lesson.Wrong:
		s.host.Say(w.T("lessons.wrong"), s.text("wrong"), w.T("lessons.spoken.onward", words.Args{"Action": w.T(onward)}))
	}
}

// text returns a part of the step's words: "why", "do", "right" or "wrong".
func (s *session) text(part string) string {
	return s.words().T("lessons.step." + s.step().ID + "." + part)
}

// begin shows the table, at a lesson's first step.
func begin(h *host.Host, done progress, at place) {
	s := &session{host: h, progress: done}
	if s.setUp(at, 0) {
		s.table = table.NewLesson(h, s.game, s)
		h.Show(classroom{s.table, s})
	}
}

// setUp starts a new attempt, and reports whether it could.
func (s *session) setUp(at place, stepIndex int) bool {
	g, err := at.lesson().Steps[stepIndex].NewGame()
	if err != nil {
		s.host.Warn("", narrate.Problem(s.host.Words().Language, err))
		return false
	}
	s.at, s.stepIndex, s.game, s.verdict = at, stepIndex, g, lesson.Playing
	return true
}

func (s *session) goTo(at place, stepIndex int) {
	if s.setUp(at, stepIndex) {
		s.changed = s.host.Clock.Now()
		s.host.Hush()
		s.say()
		s.table.SetGame(s.game)
		s.panel.Rebuild()
	}
}

func (s *session) retry() { s.goTo(s.at, s.stepIndex) }

func (s *session) showList() { s.host.Show(&list{Host: s.host, progress: s.progress, at: s.at}) }

// clickList ignores the second half of a double click, since its button may have taken the place of Continue.
func (s *session) clickList() {
	const doubleClick = 400 * time.Millisecond
	if s.host.Clock.Now().Sub(s.changed) > doubleClick {
		s.showList()
	}
}

func (s *session) step() *lesson.Step { return &s.at.lesson().Steps[s.stepIndex] }

func (s *session) lessonDone() bool {
	return s.verdict == lesson.Right && s.stepIndex == len(s.at.lesson().Steps)-1
}

// graduated reports whether a course's last lesson has just been done, and none is left.
func (s *session) graduated() bool {
	return s.lessonDone() && s.at.last() && s.progress.count(s.at.course) == s.at.index+1
}

func (s *session) words() words.Words { return s.at.words(s.host.Words()) }

// onward returns the label's id and the action of the panel's main button, which a step in play does not have.
func (s *session) onward() (label string, act func()) {
	switch {
	case s.verdict == lesson.Playing:
		return "", nil
	case s.verdict == lesson.Wrong:
		return "lessons.button.again", s.retry
	case !s.lessonDone():
		return "lessons.button.continue", func() { s.goTo(s.at, s.stepIndex+1) }
	case !s.at.last():
		return "lessons.button.next", func() { s.goTo(place{s.at.course, s.at.index + 1}, 0) }
	}
	return "lessons.button.play", func() { playForReal(s.host, s.at.course) }
}

// Build implements [table.Tutorial].
func (s *session) Build() fyne.CanvasObject {
	s.panel = s.host.Kit().Live(s.buildPanel)
	return s.panel
}

// Halted implements [table.Tutorial]. It is also how the panel learns that the learner has seen the step end.
func (s *session) Halted(g *game.Game) bool {
	if g != s.game {
		return true // the attempt that is being cleared away
	}
	if verdict := s.step().Judge(g); verdict != s.verdict {
		s.verdict = verdict
		s.noteProgress()
		s.panel.Rebuild()
		s.say()
	}
	return s.verdict != lesson.Playing
}

func (s *session) noteProgress() {
	if !s.lessonDone() {
		return
	}
	s.progress.add(s.at)
	if s.graduated() {
		s.table.Cheer()
	}
}

// Roll implements [table.Tutorial].
func (s *session) Roll(g *game.Game) engine.Roll { return s.step().NextRoll(g) }

// Causes implements [table.Tutorial]. A ring goes once the pawns in it have
// left, and is back after a wrong play, whose words may point at it.
func (s *session) Causes(g *game.Game) []board.Spot {
	if s.verdict == lesson.Right {
		return nil
	}
	var spots []board.Spot
	for _, ring := range s.step().Ring {
		left := s.step().Start.On(ring.Square) != 0 && g.Position().On(ring.Square) == 0
		if !left || s.verdict == lesson.Wrong {
			spots = append(spots, board.Spot{Seat: s.step().Start.Owner(), Square: ring.Square})
		}
	}
	return spots
}

// Confirm implements [table.Tutorial].
func (s *session) Confirm() bool {
	_, act := s.onward()
	if act != nil {
		act()
	}
	return act != nil
}
