package table

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine/game"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// Tutorial runs a lesson on a table. All its methods are called on the UI thread.
type Tutorial interface {
	turn.Script
	// Build returns the lesson's panel, which stands above the banner.
	Build() fyne.CanvasObject
	// Causes returns the squares to ring while the table is at rest.
	Causes(g *game.Game) []board.Spot
	// Confirm is Space or Enter on a halted table. It reports whether it did anything.
	Confirm() bool
}

// Lesson is the screen of a game that a tutorial stages. Nothing is saved.
type Lesson struct {
	*gameScreen
	tutorial Tutorial
}

// NewLesson returns the screen for a game of typed dice, which the tutorial supplies.
func NewLesson(h *host.Host, g *game.Game, tutorial Tutorial) *Lesson {
	l := &Lesson{tutorial: tutorial}
	config := turn.Config{OnEvent: func(event turn.Event) { l.turnChanged(event) }, Script: tutorial}
	l.gameScreen = newGameScreen(h, g, config, func() settings.Settings { return forLesson(h.Settings.Get()) })
	l.screen.rings = func() []board.Spot { return tutorial.Causes(l.game()) }
	l.input.onRest = func() { tutorial.Confirm() }
	return l
}

// forLesson returns the settings as a lesson needs them: the learner makes every roll and move, and sees them all.
func forLesson(s settings.Settings) settings.Settings {
	s.AutoRoll, s.AutoForcedMoves, s.ExplicitEndTurn, s.Coach = false, false, false, settings.Coach{}
	s.Melodrama = settings.MelodramaOff
	if s.Speed == settings.Instant {
		s.Speed = settings.Fast
	}
	s.ComputerSpeed = s.Speed
	return s
}

// Build implements [host.Screen].
func (l *Lesson) Build() fyne.CanvasObject {
	screen := l.screen
	header, text := buildHeader(l.sitting, l.words().T("table.lesson"), l.studyButtons()...), l.tutorial.Build()
	main := screen.action.build(l.input.diceClicked)
	screen.voice.preface = func() string { return kit.Prose(text) }
	screen.showAnew()
	return &fyne.Container{
		Objects: []fyne.CanvasObject{l.keys, screen.board, header, text, screen.banner, main},
		Layout: l.studyLayout(header, func(m measures, column scene.Box) {
			column.CutBottom(screen.action.height(), m.gap).Place(main)
			column.CutBottom(0.85*m.banner, m.gap).Place(screen.banner)
			column.Place(text)
		}),
	}
}

// SetGame puts another game on the table, without painting the board anew.
func (l *Lesson) SetGame(g *game.Game) {
	l.keys.take()
	l.turn.Restart(g)
}

// Cheer rains confetti on the board.
func (l *Lesson) Cheer() { l.screen.board.Confetti() }
