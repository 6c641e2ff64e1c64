// Package analysis is the board on which any position is set up, and the coach is asked about it. It saves nothing.
package analysis

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/survey"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/words"
)

// screen holds the situation. All that it shows follows from that and the inquiry.
type screen struct {
	host *host.Host
	back func()
	seed func() dice.Seed

	situation engine.Situation
	inquiry   inquiry
	// chosen is the hash of the end of the play that is drawn. Without one the best is.
	chosen uint64
	// firstDie is the first of two that are being typed, or 0.
	firstDie engine.Face
	// refused is why the last change was not made, or nil.
	refused error

	board    *board.Board
	bottom   engine.Seat
	animator *motion.Animator
	hand     *hand
	survey   survey.Survey
	view     view

	stopListening func()
}

// New returns the board at a situation. Back leaves it, and seed gives the dice of a game that is played from it.
func New(h *host.Host, situation engine.Situation, back func(), seed func() dice.Seed) host.Screen {
	s := &screen{host: h, back: back, seed: seed, situation: situation, animator: h.Animator()}
	s.inquiry = inquiry{do: h.Do, changed: s.showAnswers, settled: answersPage{s}.say}
	s.board, s.hand = board.New(&situation.Start, s.style(), s.animator, h.Do), newHand(s)
	s.board.Input = s.hand
	s.survey = survey.Survey{Answer: h.Answer, Do: h.Do, Subject: func() survey.Subject {
		return survey.Subject{Position: s.situation.Start, Listener: s.situation.Start.Owner(), Narrator: s.narrator()}
	}}
	return s
}

// Showing reports whether the analysis board is the host's screen.
func Showing(h *host.Host) bool {
	_, is := h.Screen().(*screen)
	return is
}

// Enter implements [host.Screen].
func (s *screen) Enter() {
	s.stopListening = s.host.Settings.Listen(func(_, _ settings.Settings) { s.board.SetStyle(s.style()) })
	s.host.Window.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) {
		if !s.host.SheetOpen() {
			s.paste()
		}
	})
	s.host.Window.Canvas().AddShortcut(&fyne.ShortcutCopy{}, func(fyne.Shortcut) { s.copy() })
	s.set(s.situation)
	s.host.Kit().Focus(s.view.tabs)
}

// Leave implements [host.Screen].
func (s *screen) Leave() {
	s.stopListening()
	s.host.Window.Canvas().RemoveShortcut(&fyne.ShortcutPaste{})
	s.host.Window.Canvas().RemoveShortcut(&fyne.ShortcutCopy{})
	s.inquiry.stop()
	s.survey.Stop()
	s.animator.Close()
	s.board.Release()
}

// Introduce implements [host.SelfSpoken].
func (s *screen) Introduce() {
	s.host.Say(s.words().T("analysis.title"), setupPage{s}.rulesName(), answersPage{s}.headline())
}

// Escape implements [host.Escaper]. It first puts back a pawn that is picked up.
func (s *screen) Escape() {
	if s.hand.holding {
		s.hand.letGo()
	} else {
		s.back()
	}
}

// Actions implements [host.Commander].
func (s *screen) Actions() host.Actions {
	return host.Actions{
		CopyPosition: s.copy, Rules: func() { rulebook.Open(s.host, s.situation.Start.Rules(), "") },
		SayPawns: s.survey.Pawns, SayThreats: s.survey.Threats, SaySquare: s.survey.Crowd,
		TurnBoard: func() {
			s.bottom = kit.Next(slices.Collect(s.situation.Start.Board().Seats().All()), s.bottom, 1)
			s.board.SetStyle(s.style())
		},
	}
}

// HandleKey implements [host.KeyHandler]: digits are the dice, and 0 takes them away.
func (s *screen) HandleKey(key *fyne.KeyEvent) bool {
	digit, is := digitOf(key)
	switch face := engine.Face(digit); {
	case !is || face > 6 || s.situation.Start.Over():
		return false
	case face == 0 || s.situation.Start.Rules().Dice == 1:
		s.pick(engine.Roll{face})
	case s.firstDie == 0:
		s.firstDie = face
	default:
		s.pick(engine.Roll{s.firstDie, face})
	}
	return true
}

func (s *screen) words() words.Words {
	return rulebook.Words(s.host.Words(), s.situation.Start.Rules())
}

func (s *screen) narrator() narrate.Narrator {
	return narrate.Unnamed(s.host.Words().Language, s.situation.Start.Rules())
}

func (s *screen) style() board.Style {
	wish := s.host.Settings.Get()
	return board.Style{
		Theme: s.host.Theme(), Words: s.words(), Numbers: true, TextScale: s.host.Kit().TextScale,
		Pieces: wish.Pieces, Bottom: s.bottom, Still: wish.ReducedMotion,
	}
}

func (s *screen) set(situation engine.Situation) {
	restyle := situation.Start.Rules() != s.situation.Start.Rules()
	s.situation, s.chosen, s.firstDie, s.refused = situation, 0, 0, nil
	s.inquiry.ask(situation)
	if restyle {
		s.bottom = engine.Yellow
		s.board.SetMarks(board.Marks{})
		s.board.SetStyle(s.style())
	}
	s.board.SetPosition(&situation.Start)
	s.hand.letGo()
	s.showAll()
}

// pick sets the roll, and turns to its plays.
func (s *screen) pick(roll engine.Roll) {
	s.view.tab = answersTab
	s.set(engine.Situation{Start: s.situation.Start, Roll: roll})
	s.view.body.Set() // so that the other list does not inherit the scrolling
	s.host.Rebuild()
	s.host.Kit().Focus(s.view.tabs)
	s.host.Do(func() { s.host.Say(answersPage{s}.headline(), kit.Prose(s.view.body)) })
}

// change takes another position, with the roll if that still fits, or else shows why not. It reports which.
func (s *screen) change(position engine.Position, err error) bool {
	if err != nil {
		s.refuse(err)
		return false
	}
	next := engine.Situation{Start: position}
	if position.Rules().Dice == s.situation.Start.Rules().Dice && !position.Over() {
		next.Roll = s.situation.Roll
	}
	s.set(next)
	return true
}

func (s *screen) refuse(err error) {
	s.refused = err
	s.showAll()
	s.host.Answer(s.refusalText())
}

func (s *screen) refusalText() string {
	if id, known := errors.AsType[refusal](s.refused); known {
		return s.words().T(string(id))
	}
	return s.words().T("analysis.refused.text", words.Args{"Cause": narrate.Printable(s.host.Problem(s.refused))})
}

func (s *screen) copy() { s.host.Copy(s.situation) }

func (s *screen) paste() {
	situation, err := engine.ParseSituation(s.host.App.Clipboard().Content())
	if err != nil {
		s.refuse(err)
		return
	}
	s.set(situation)
	s.pick(situation.Roll)
}

// chosenPlay returns the index of the listed play that is drawn on the board.
func (s *screen) chosenPlay() int {
	_, options := s.inquiry.shown()
	return max(0, slices.IndexFunc(options, func(option review.Option) bool { return option.End.Hash() == s.chosen }))
}

func (s *screen) showPlay(option review.Option) {
	s.chosen = option.End.Hash()
	s.showAnswers()
}

func (s *screen) showMarks() {
	marks := board.Marks{Current: board.NoOffer, Turn: engine.SeatsOf(s.situation.Start.Turn())}
	for seat := range s.situation.Start.Seats().All() {
		marks.Names[seat] = s.words().Colour(seat)
	}
	if ranking, options := s.inquiry.shown(); len(options) > 0 && !s.hand.holding {
		marks.Advice = board.RoutesOf(ranking.Position, options[s.chosenPlay()].Moves)
	}
	s.hand.mark(&marks)
	s.board.SetMarks(marks)
}
