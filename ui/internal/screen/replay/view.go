package replay

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/engine/tour"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// view is the widgets that are built anew with the look.
type view struct {
	timeline              *timeline
	caption               *chart.Drawing
	play, speed, takeOver *kit.Button
}

// Build implements [host.Screen].
func (v *viewer) Build() fyne.CanvasObject {
	k := v.host.Kit()
	v.view = view{timeline: newTimeline(v, k), caption: newCaption(v.study, k)}
	graph := kit.Layers(
		k.Plate(k.Theme.Panel, k.Theme.Line).Rounded(k.Radius()+k.Px(2), k.Px(1)),
		k.Pad(10, graphMargin, v.view.timeline),
	)
	tabs, content := v.panel.build(k)
	l := &layout{
		kit: k, board: v.playback.board, backdrop: newBackdrop(v.focus), header: v.buildHeader(k), graph: graph,
		caption: v.view.caption, transport: v.buildTransport(k), tabs: tabs, panel: content, graphSpared: v.panel.needsRoom,
	}
	v.playback.board.OnQueues, v.panel.turned = l.again, l.again
	v.playback.restyle()
	v.showTransport()
	return l.container()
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
		k.IconButton(theme.SearchIcon(), w.T("analysis.title"), v.host.To(host.Analysis)).Raised().NoFocus(),
		k.Button(w.T("replay.dice"), v.Actions().Dice).NoFocus(),
	)
}

func (v *viewer) outcome() string {
	if winners := v.game.Position().Winners(); winners != 0 {
		return v.words().N("replay.won", winners.Len(), words.Args{"Name": v.finalNarrator().Names(winners)})
	}
	return v.words().T("replay.unfinished")
}

func (v *viewer) subtitle() string {
	w, setup := v.words(), v.game.Setup()
	text := rulebook.Name(w, setup.Rules, narrate.Printable(setup.RulesName))
	if attempt, found := v.host.Data().Tour.Find(v.game.ID()); found {
		text = rulebook.StageName(w, tour.Index(attempt.Stage))
	}
	text += " · " + w.Date(v.game.Created().Local())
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
	v.view.play = button(theme.MediaPlayIcon(), "replay.play", v.playback.toggle)
	v.view.speed = k.Button("", v.playback.nextSpeed).NoFocus()
	v.view.takeOver = k.Button(w.T("replay.take_over"), branch{v.study, v.Return}.takeOver).NoFocus()
	return k.Row(4,
		button(theme.MediaSkipPreviousIcon(), "replay.first", func() { v.playback.seek(0) }),
		button(theme.NavigateBackIcon(), "replay.previous", v.playback.stepBack),
		v.view.play,
		button(theme.NavigateNextIcon(), "replay.next", v.playback.stepForward),
		button(theme.MediaSkipNextIcon(), "replay.last", func() { v.playback.seek(v.length()) }),
		v.view.speed, kit.Spring(), v.view.takeOver,
	)
}

func (v *viewer) showTransport() {
	icon := theme.MediaPlayIcon()
	if v.playback.playing {
		icon = theme.MediaPauseIcon()
	}
	v.view.play.WithIcon(icon)
	v.view.speed.SetText(strconv.Itoa(v.playback.speed) + "×")
	v.view.takeOver.SetEnabled(v.at < v.length() || v.game.Phase() != game.Over)
}

// showPlace brings everything but the board to the tape's place.
func (v *viewer) showPlace() {
	v.view.timeline.Refresh()
	v.view.caption.Refresh()
	v.showTransport()
	v.panel.follow()
}
