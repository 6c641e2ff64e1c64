package replay

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// view is the widgets that are built anew with the look.
type view struct {
	layout         *layout
	timeline       *timeline
	caption, meter *chart.Drawing
	// status lies over the graph until there is one, and panel is the chosen tab.
	status, panel         *kit.Live
	play, haste, takeOver *kit.Button
	// log is nil unless its tab is chosen.
	log *log
	// chosen is the tile of the panel that stands for this place, or nil.
	chosen fyne.CanvasObject
	// marked is the place that the panel was built for, or -1 if none of its tiles stands for that.
	marked int
}

// Build implements [host.Screen].
func (v *viewer) Build() fyne.CanvasObject {
	k, w := v.host.Kit(), v.words()
	v.view = view{timeline: newTimeline(v, k), caption: newCaption(v, k), meter: chart.Meter(k, func() float32 { return v.reviewing.Share() })}
	v.view.status, v.view.panel = k.Live(v.buildStatus), k.Live(v.buildPanel)
	var tabs *kit.Choice
	tabs = kit.Pick(k, allTabs, v.tab, func(t tab) string { return w.T(string(t)) }, func(t tab) {
		v.turnTo(t)
		v.focusAfterClick(tabs)
	})
	overGraph := k.Column(0, kit.Grow(v.view.status), k.Sized(0, trackHeight, nil))
	graph := kit.Layers(
		k.Plate(k.Theme.Panel, k.Theme.Line).Rounded(k.Radius()+k.Px(2), k.Px(1)),
		k.Pad(10, graphMargin, kit.Layers(v.view.timeline, overGraph)),
	)
	v.view.layout = &layout{
		kit: k, board: v.board, backdrop: newBackdrop(v.focus), header: v.buildHeader(k), graph: graph,
		caption: v.view.caption, transport: v.buildTransport(k), tabs: tabs, panel: v.view.panel,
		graphSpared: v.tab == playersTab && v.report != nil,
	}
	v.board.OnQueues = v.view.layout.again
	v.board.SetStyle(v.boardStyle())
	if !v.animator.Busy() {
		v.showMarks()
	}
	v.showTransport()
	return v.view.layout.container()
}

func (v *viewer) buildHeader(k *kit.Kit) fyne.CanvasObject {
	w := v.words()
	subtitle := k.TextOfSize(v.subtitle(), 11).Colour(k.Theme.Muted).Lines(2)
	if v.damage != nil {
		subtitle = k.TextOfSize(w.T("replay.damaged_at", words.Args{"Line": v.damage.Line}), 11).Bold().Colour(k.Theme.Warning).Lines(1)
	}
	return k.Row(4,
		k.IconButton(theme.NavigateBackIcon(), w.T("common.back"), v.host.Back).Raised(),
		kit.Grow(k.Pad(6, 0, k.Column(0, k.TextOfSize(v.outcome(), 17).Bold().Lines(2), subtitle))),
		k.IconButton(theme.ContentCopyIcon(), w.T("replay.copy"), v.copyPosition).Raised().NoFocus(),
		k.Button(w.T("replay.dice"), v.openDice).NoFocus(),
	)
}

func (v *viewer) finalNarrator() narrate.Narrator {
	return tape{v.game, v.length()}.narrator(v.words().Language)
}

func (v *viewer) outcome() string {
	if winners := v.game.Position().Winners(); winners != 0 {
		return v.words().N("replay.won", winners.Len(), words.Args{"Name": v.finalNarrator().Names(winners)})
	}
	return v.words().T("replay.unfinished")
}

func (v *viewer) subtitle() string {
	w, setup := v.words(), v.game.Setup()
	text := rulebook.Name(w, setup.Rules, narrate.Printable(setup.RulesName)) + " · " + w.Date(v.game.Created().Local())
	if setup.TypedDice {
		text += " · " + w.T("replay.real_dice")
	}
	if setup.Practice {
		text += " · " + w.T("replay.practice")
	}
	return text
}

func (v *viewer) buildTransport(k *kit.Kit) fyne.CanvasObject {
	w := v.words()
	button := func(icon fyne.Resource, id string, act func()) *kit.Button {
		return k.IconButton(icon, w.T(id), act).Raised().NoFocus()
	}
	v.view.play = button(theme.MediaPlayIcon(), "replay.play", v.togglePlaying)
	v.view.haste = k.Button("", v.nextHaste).NoFocus()
	v.view.takeOver = k.Button(w.T("replay.take_over"), v.takeOver).NoFocus()
	return k.Row(4,
		button(theme.MediaSkipPreviousIcon(), "replay.first", func() { v.seek(0) }),
		button(theme.NavigateBackIcon(), "replay.previous", v.stepBack),
		v.view.play,
		button(theme.NavigateNextIcon(), "replay.next", v.stepForward),
		button(theme.MediaSkipNextIcon(), "replay.last", func() { v.seek(v.length()) }),
		v.view.haste, kit.Spring(), v.view.takeOver,
	)
}

func (v *viewer) showTransport() {
	icon := theme.MediaPlayIcon()
	if v.playing {
		icon = theme.MediaPauseIcon()
	}
	v.view.play.WithIcon(icon)
	v.view.haste.SetText(strconv.Itoa(v.haste) + "×")
	v.view.takeOver.SetEnabled(v.canTakeOver())
}

func (v *viewer) canTakeOver() bool { return v.at < v.length() || v.game.Phase() != game.Over }

// showPlace brings everything but the board to the tape's place.
func (v *viewer) showPlace() {
	v.view.timeline.Refresh()
	v.view.caption.Refresh()
	v.view.takeOver.SetEnabled(v.canTakeOver())
	if v.view.log != nil {
		v.view.log.follow(v.at)
	} else if v.view.marked != v.markedPlace() {
		v.showPanel()
	}
}

func (v *viewer) buildStatus() fyne.CanvasObject {
	k, w := v.host.Kit(), v.words()
	switch {
	case v.report != nil:
		return nil
	case v.reviewing.Running():
		progress := k.Column(6, k.TextOfSize(w.T("replay.reviewing"), 13).Lines(1), v.view.meter)
		return k.Centred(380*k.TextScale, 0, k.Row(14, kit.Grow(progress), k.Button(w.T("common.cancel"), v.cancelReview)))
	}
	return k.Centred(220*k.TextScale, 0, k.Primary(w.T("replay.review"), v.startReview))
}

// showReview shows that a review has begun, finished or been cancelled.
func (v *viewer) showReview() {
	v.view.status.Rebuild()
	v.view.timeline.Refresh()
	v.showPanel()
	if !v.animator.Busy() {
		v.showMarks()
	}
	v.keepFocus()
}

// focusAfterClick gives the arrows back to the timeline, unless a control was reached by keyboard.
func (v *viewer) focusAfterClick(control interface{ FocusShown() bool }) {
	if !control.FocusShown() {
		v.focus()
	}
}
