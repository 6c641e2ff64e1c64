package replay

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/screen/table"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/dicepage"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/words"
)

// viewer is the screen of one game. All that it shows follows from the tape and the report.
type viewer struct {
	host *host.Host
	tape
	// damage is set if the game is only the good part of its record.
	damage *game.Damage

	playing bool
	// haste divides the time that playing takes.
	haste    int
	animator *motion.Animator
	board    *board.Board

	reviewing *job.Job
	// report is nil until a review has finished.
	report *review.Report

	tab tab
	// unfolded is the computers whose decisions are listed.
	unfolded      engine.SeatSet
	view          view
	stopListening func()
}

func newViewer(h *host.Host, g *game.Game, damage *game.Damage, at int) *viewer {
	v := &viewer{host: h, tape: tape{game: g, at: min(at, len(g.History()))}, damage: damage, haste: 1, animator: h.Animator(), tab: playersTab}
	v.animator.OnIdle = v.playOn
	v.board = board.New(v.position(), v.boardStyle(), v.animator, h.Do)
	return v
}

// Enter implements [host.Screen].
func (v *viewer) Enter() {
	v.stopListening = v.host.Settings.Listen(func(_, _ settings.Settings) { v.board.SetStyle(v.boardStyle()) })
	if v.focus(); v.report == nil {
		v.startReview()
	} else {
		v.showReview()
	}
}

// Leave implements [host.Screen].
func (v *viewer) Leave() {
	v.playing = false
	v.stopListening()
	v.reviewing.Stop()
	v.animator.Close()
	v.board.Release()
}

// SheetsChanged implements [host.SheetWatcher].
func (v *viewer) SheetsChanged(open bool) {
	if open {
		v.setPlaying(false)
	} else {
		v.host.Do(v.keepFocus)
	}
}

// Actions implements [host.Commander].
func (v *viewer) Actions() host.Actions {
	setup := v.game.Setup()
	return host.Actions{
		Dice: v.openDice, CopyPosition: v.copyPosition, Pause: v.togglePlaying, Paused: !v.playing,
		Rules: func() { rulebook.Open(v.host, setup.Rules, setup.RulesName) },
	}
}

// HandleKey implements [host.KeyHandler].
func (v *viewer) HandleKey(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyHome:
		v.seek(0)
	case fyne.KeyEnd:
		v.seek(v.length())
	case fyne.KeyF:
		v.nextHaste()
	case fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4:
		v.enterTab(allTabs[key.Name[0]-'1'])
	default:
		return false
	}
	return true
}

func (v *viewer) focus() {
	if !v.host.SheetOpen() {
		v.host.Kit().Focus(v.view.timeline)
	}
}

// keepFocus gives the timeline the focus if nothing has it.
func (v *viewer) keepFocus() {
	if v.host.Screen() == v && v.host.Window.Canvas().Focused() == nil {
		v.focus()
	}
}

func (v *viewer) words() words.Words { return rulebook.Words(v.host.Words(), v.game.Setup().Rules) }

func (v *viewer) boardStyle() board.Style {
	wish := v.host.Settings.Get()
	return board.Style{
		Theme: v.host.Theme(), Words: v.words(), Numbers: true, TextScale: v.host.Kit().TextScale,
		Pieces: wish.Pieces, Bottom: board.HomeSeat(v.game, wish), Still: wish.ReducedMotion,
	}
}

func (v *viewer) startReview() {
	snapshot := v.game.Snapshot()
	v.reviewing = job.Start(v.host.Do, job.Task[*review.Report]{
		Work: func(ctx context.Context, progress job.Progress) (*review.Report, error) {
			return review.Game(ctx, snapshot, progress)
		},
		Advanced: func() { v.view.meter.Refresh() },
		// A review fails only by being stopped, and then is not heard of.
		Finished: func(report *review.Report, _ error) {
			v.report = report
			v.showReview()
			v.sayVerdicts()
		},
	})
	v.showReview()
}

func (v *viewer) cancelReview() {
	v.reviewing.Stop()
	v.showReview()
}

func (v *viewer) openDice() { dicepage.Open(v.host, v.game) }

// copyPosition copies the position text. That tells of no dice in hand, so mid-play it is of the position at the roll.
func (v *viewer) copyPosition() {
	v.host.App.Clipboard().SetContent(cmp.Or(v.game.SetupAt(v.at).Start, v.position()).String())
	v.host.Notify(v.words().T("replay.copied"))
}

// takeOver goes on from here in a new game. At a table of computers the player gets the seat whose turn it is.
func (v *viewer) takeOver() {
	setup := v.game.SetupAt(v.at)
	seat := v.position().Turn()
	for other := range setup.Seats.All() {
		if !setup.Players[other].Computer {
			seat = other
		}
	}
	setup.SetPlayer(seat, asPerson(setup.Players[seat]))
	v.begin(setup, v.host.Begin)
}

// retry starts a new game with a decision's roll in the player's hand, whoever made it.
func (v *viewer) retry(d *review.Decision) {
	setup := v.game.SetupAt(d.Steps)
	setup.SetPlayer(d.Seat, asPerson(setup.Players[d.Seat]))
	v.begin(setup, v.showRetry)
}

// showRetry keeps the game only if the player goes on with it.
func (v *viewer) showRetry(g *game.Game) {
	file, begun := v.host.Library.Create(g), len(g.History())
	discard := func() {
		file.Discard()
		v.reopen()
	}
	screen := table.New(v.host, file)
	screen.PartOf(table.Occasion{
		Title: func() string { return v.host.Words().T("replay.retry") },
		Back: func() {
			if len(g.History()) == begun {
				file.Discard()
			}
			v.reopen()
		},
	})
	v.host.Show(screen)
	screen.JudgeFirstPlay(discard)
}

// reopen shows the review again as it was left.
func (v *viewer) reopen() {
	again := newViewer(v.host, v.game, v.damage, v.at)
	again.report, again.tab, again.unfolded = v.report, v.tab, v.unfolded
	v.host.Show(again)
}

func asPerson(player game.Player) game.Player {
	if player.Computer {
		return game.Player{Die: player.Die}
	}
	return player
}

func (v *viewer) begin(setup game.Setup, play func(*game.Game)) {
	g, err := game.New(setup, dice.NewSeed())
	if err != nil {
		v.host.Tell(v.words().T("replay.take_over"), narrate.Problem(v.words().Language, err))
		return
	}
	play(g)
}

// Escape implements [host.Escaper].
func (v *viewer) Escape() { v.host.Back() }
