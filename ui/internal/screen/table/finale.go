package table

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/library"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// haste is the gap within which a press is taken for a leftover of the game that has just ended.
const haste = 1000 * ms

// finale is the end of a game: a moment on the board, and then the podium in the table's place.
type finale struct {
	sitting
	screen *presenter
	keys   *keys
	file   *library.GameFile

	// podium and snapshot are nil while the table is shown.
	podium       *podium
	snapshot     *snapshot
	dancing      *motion.Playing
	onward       *kit.Button
	score        *kit.Text
	stopWatching func()
	lastHasty    time.Time
}

func (f *finale) showing() bool { return f.podium != nil }

// celebrate marks the end of a game on the board, if it was played here, and then opens the podium.
func (f *finale) celebrate(played bool) {
	clip := motion.Clip{}
	if played && !paceOf(f.settings(), true).instant() {
		clip = f.screen.troupe.crown(herald{f.sitting}.won().headline)
	}
	// Later, since the screen may be in the middle of being built.
	f.screen.animator.Enqueue(clip, motion.Clip{End: func() { f.host.Do(f.open) }})
}

func (f *finale) open() {
	if f.keys.left || f.showing() || f.game().Phase() != game.Over {
		return
	}
	f.lastHasty, f.keys.away = f.host.Clock.Now(), true
	f.podium, f.snapshot = newPodium(f.sitting), newSnapshot(f.screen)
	f.host.Rebuild()
	f.stopWatching = f.host.Watch(func(_, _ *library.Snapshot) { f.score.SetText(f.scoreText()) })
	f.host.ActionsChanged()
	f.focus()
	f.host.Do(f.introduce) // after the host has begun on the button, which would cut it short
	if !f.settings().ReducedMotion && f.melodrama() != settings.MelodramaOff {
		f.dancing = f.screen.animator.Ornament(f.podium.danceClip())
	}
}

func (f *finale) focus() {
	if f.showing() && !f.host.SheetOpen() {
		f.host.Kit().Focus(f.onward)
	}
}

func (f *finale) introduce() {
	if f.showing() {
		f.host.Answer(herald{f.sitting}.won().headline, f.scoreText(), f.podium.Describe(f.words()), f.onward.Describe(f.words()))
	}
}

// close frees the podium, without showing anything in its place.
func (f *finale) close() {
	if f.showing() {
		f.stopWatching()
		f.dancing.Finish()
		f.podium.layer.Release()
		f.snapshot.close()
		f.podium, f.snapshot, f.keys.away = nil, nil, false
	}
}

func (f *finale) backToBoard() {
	f.close()
	f.host.Rebuild()
	f.host.ActionsChanged()
	f.keys.take()
}

func (f *finale) build() fyne.CanvasObject {
	k, w := f.host.Kit(), f.words()
	label, onward := w.T("result.again"), f.playAgain
	if f.occasion.Onward != nil {
		label, onward = f.occasion.OnwardLabel(), f.occasion.Onward
	}
	f.onward = k.Primary(label, f.unlessHasty(onward)).Large()
	buttons := k.Row(8,
		k.IconButton(theme.HomeIcon(), w.T("table.button.home"), f.host.To(host.Start)).Raised(),
		k.Button(w.T("result.board"), f.backToBoard),
		k.Button(w.T("result.review"), func() { f.host.Go(host.Route{Page: host.Review, Path: f.file.Path()}) }),
		kit.Spring(),
	)
	if f.turn.CanPlayOn() && f.company().persons&f.game().Position().Playing() != 0 {
		buttons.Add(k.Button(w.T("result.play-on"), f.letOthersFinish))
	}
	buttons.Add(f.onward)
	size := float32(34)
	if f.game().Position().Winners().Len() > 2 {
		size = 18
	}
	title := k.Column(0, k.TextOfSize(herald{f.sitting}.won().headline, size).Bold().Centre())
	f.score = k.TextOfSize(f.scoreText(), 18).Bold().Centre().Lines(1)
	if f.occasion.Score != nil {
		title.Add(f.score)
	}
	surface, picture := tabletop(k), f.snapshot.build()
	return &fyne.Container{
		Objects: []fyne.CanvasObject{surface, title, f.podium, picture, buttons},
		Layout: arrangement(func(window scene.Box) {
			window.Place(surface)
			margin := whole(window.H / 45)
			room := window.Inset(margin)
			room.CutBottom(kit.Height(buttons, room.W), margin).Place(buttons)
			room.CutTop(kit.Height(title, room.W), 0).Place(title)
			// The fewer players, the more room for the picture.
			share := 0.36 - 0.03*float32(len(f.podium.finishers))
			room.CutRight(whole(min(share*room.W, 0.7*room.H)), margin).Place(picture)
			room.Place(f.podium)
		}),
	}
}

func (f *finale) scoreText() string {
	if f.occasion.Score == nil {
		return ""
	}
	return f.occasion.Score()
}

// unlessHasty ignores presses until there has been a pause, so that the keys of
// the last turn do not run on into the next game.
func (f *finale) unlessHasty(act func()) func() {
	return func() {
		if now := f.host.Clock.Now(); now.Sub(f.lastHasty) < haste {
			f.lastHasty = now
			return
		}
		act()
	}
}

func (f *finale) letOthersFinish() {
	f.backToBoard()
	f.turn.PlayOn()
}

// playAgain starts a game of the same rules and players from the beginning, with a fresh seed.
func (f *finale) playAgain() {
	next, err := game.New(f.host.People().Again(f.game()), dice.NewSeed())
	if f.host.Done(err) {
		f.host.Begin(next)
	}
}
