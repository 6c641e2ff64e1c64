package table

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// Setter sets puzzles on a table. All its methods are called on the UI thread.
type Setter interface {
	// Build returns the puzzle's panel, which stands under the banner.
	Build() fyne.CanvasObject
	// Played is called once the roll has been played, and that has been seen.
	Played(moves []engine.Move)
	// Confirm is Space or Enter while nothing can be moved.
	Confirm()
}

// Puzzle is the screen on which one roll is played, and nothing after it. Nothing is saved.
type Puzzle struct {
	*gameScreen
	setter Setter
	// halted is set once the play is made, or another is being shown.
	halted bool
	root   *fyne.Container
	header *kit.Live
}

// onePlay is the script of a puzzle.
type onePlay struct{ halted *bool }

func (s onePlay) Halted(g *game.Game) bool { return *s.halted || g.Phase() != game.Moving }

// Roll is never due, since the game halts first.
func (onePlay) Roll(*game.Game) engine.Roll { return engine.Roll{} }

// NewPuzzle returns the screen for a game of typed dice that has its first roll in hand.
func NewPuzzle(h *host.Host, g *game.Game, occasion Occasion, setter Setter) *Puzzle {
	p := &Puzzle{setter: setter}
	config := turn.Config{OnEvent: p.turnChanged, Script: onePlay{&p.halted}}
	p.gameScreen = newGameScreen(h, g, config, func() settings.Settings { return forLesson(h.Settings.Get()) })
	*p.occasion = occasion
	p.input.onRest, p.screen.board.OnQueues = setter.Confirm, p.layOut
	return p
}

func (p *Puzzle) turnChanged(event turn.Event) {
	p.gameScreen.turnChanged(event)
	if _, rested := event.(turn.Rested); !rested || p.halted || p.turn.Awaited() != turn.Halted {
		return
	}
	var moves []engine.Move
	for _, step := range p.game().History() {
		if step.Kind == game.Moved {
			moves = append(moves, step.Move)
		}
	}
	p.halted = true
	p.screen.showQuestion(&question{})
	p.screen.light(p.game().History())
	p.layOut()
	p.setter.Played(moves)
}

// Set puts a puzzle's game on the table, without painting the board anew.
func (p *Puzzle) Set(g *game.Game) { p.restart(g, nil) }

// Reveal is Set for looking only: it marks the best play, and another if that has any moves.
func (p *Puzzle) Reveal(g *game.Game, best, other []engine.Move) {
	p.restart(g, &question{chosen: board.RoutesOf(*g.Position(), other), better: board.RoutesOf(*g.Position(), best)})
}

func (p *Puzzle) restart(g *game.Game, shown *question) {
	// The board stays as the player has turned it, while they keep their seat.
	if home := board.HomeSeat(g, p.settings()); home != board.HomeSeat(p.game(), p.settings()) || g.Position().Board() != p.rules().Board {
		p.screen.bottom = home
	}
	p.halted = shown != nil
	p.screen.showQuestion(nil)
	p.keys.take()
	p.turn.Restart(g)
	p.screen.showQuestion(shown)
	p.screen.restyle()
	p.header.Rebuild()
	p.layOut()
}

// SheetsChanged implements [host.SheetWatcher]. The marks of an answer outlast a sheet.
func (p *Puzzle) SheetsChanged(open bool) {
	p.gameScreen.SheetsChanged(open)
	if shown := p.screen.aside.question; !open && shown != nil {
		p.host.Do(func() {
			if !p.keys.left {
				p.screen.showQuestion(shown)
			}
		})
	}
}

// Cheer rains confetti on the board.
func (p *Puzzle) Cheer() { p.screen.board.Confetti() }

func (p *Puzzle) layOut() {
	if p.root != nil {
		p.root.Layout.Layout(nil, p.root.Size())
	}
}

// Build implements [host.Screen].
func (p *Puzzle) Build() fyne.CanvasObject {
	k, screen := p.host.Kit(), p.screen
	p.header = k.Live(func() fyne.CanvasObject { return buildHeader(p.sitting, "", p.studyButtons()...) })
	panel := p.setter.Build()
	screen.action.build(nil) // the presenter follows it, but with nothing to roll it is not shown
	screen.voice.preface = func() string {
		if p.halted {
			return "" // the setter says its verdict when that has come
		}
		return kit.Prose(panel)
	}
	p.root = &fyne.Container{
		Objects: []fyne.CanvasObject{p.keys, screen.board, p.header, screen.banner, panel},
		Layout: p.studyLayout(p.header, func(m measures, column scene.Box) {
			show(screen.banner, !p.halted)
			if !p.halted {
				column.CutTop(m.banner, m.gap).Place(screen.banner)
			}
			if shelf := column; !p.halted {
				if used := screen.board.Shelve(shelf.CutBottom(column.H/2, 0)); used > 0 {
					column.CutBottom(used, m.gap)
				}
			}
			column.Place(panel)
		}),
	}
	screen.showAnew()
	return p.root
}
