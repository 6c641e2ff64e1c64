package replay

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// trackHeight is the room for the scrubber under the graph.
const trackHeight = 22

// graphMargin is the room over the graph and under the scrubber.
const graphMargin = 4

// timeline is the scrubber, and the graph over it. It takes the keys that move through the game.
type timeline struct {
	chart.Drawing
	viewer *viewer
	kit    *kit.Kit
	graph  graph

	// track is where the scrubber was last drawn.
	track             scene.Box
	focused, keyboard bool
	// fresh is the key that went down and has not acted yet. Key repeat never sets it.
	fresh fyne.KeyName
}

func newTimeline(v *viewer, k *kit.Kit) *timeline {
	t := &timeline{viewer: v, kit: k, graph: graph{study: v.study, kit: k}}
	t.Extend(t, 0, t.draw)
	return t
}

// Name says what the control is for.
func (t *timeline) Name() string { return t.viewer.words().T("replay.timeline") }

// Describe implements [kit.Describer].
func (t *timeline) Describe(w words.Words) string { return kit.Sentences(t.Name(), w.T("replay.keys")) }

func (t *timeline) draw(p *scene.Painter) {
	k, v, box := t.kit, t.viewer, p.Bounds()
	t.track = box.CutBottom(k.Px(trackHeight), 0)
	t.track.CutLeft(k.Px(4), 0)
	if v.report == nil || box.H < k.Px(trackHeight) {
		t.graph.flags = nil
		t.track.CutRight(k.Px(4), 0)
	} else {
		box.CutLeft(k.Px(4), 0)
		t.track.W = t.graph.draw(p, box).W
	}
	middle := t.track.Middle()
	chart.Bar(p, k, scene.Around(middle, t.track.W, k.Px(5)), v.shareOf(v.at), k.Theme.Accent)
	thumb := scene.Around(fyne.NewPos(t.track.X+t.track.W*v.shareOf(v.at), middle.Y), k.Px(15), k.Px(15))
	p.Shape(thumb, scene.Shape{Fill: k.Theme.Raised, Stroke: k.Theme.Accent, Width: k.Px(3), Radius: scene.Round})
	if t.focused && t.keyboard {
		p.Shape(thumb.Inset(-k.Px(4)), scene.Shape{Stroke: k.Theme.Focus, Width: k.Px(2.5), Radius: scene.Round})
	}
}

// shareOf returns how far through the game a place is, from 0 to 1.
func (t tape) shareOf(at int) float32 { return float32(at) / float32(max(t.length(), 1)) }

func (t *timeline) scrubTo(point fyne.Position) {
	at, flagged := t.graph.flagAt(point)
	if !flagged {
		share := (point.X - t.track.X) / max(t.track.W, 1)
		at = int(math.Round(float64(share) * float64(t.viewer.length())))
	}
	t.keyboard = false
	t.viewer.focus()
	t.viewer.playback.seek(at)
}

func (t *timeline) Tapped(event *fyne.PointEvent) { t.scrubTo(event.Position) }
func (t *timeline) Dragged(event *fyne.DragEvent) { t.scrubTo(event.Position) }
func (t *timeline) DragEnd()                      {}
func (t *timeline) Cursor() desktop.Cursor        { return desktop.PointerCursor }
func (t *timeline) TypedRune(rune)                {}
func (t *timeline) KeyDown(key *fyne.KeyEvent)    { t.fresh, t.keyboard = key.Name, true }

// KeyUp shows the ring after a Tab that went down on another control.
func (t *timeline) KeyUp(*fyne.KeyEvent) {
	t.fresh, t.keyboard = "", true
	t.Refresh()
}

func (t *timeline) FocusGained() {
	t.focused = true
	t.Refresh()
}

// FocusLost takes the focus back from a click on a button that does not want it.
func (t *timeline) FocusLost() {
	t.focused, t.keyboard, t.fresh = false, false, ""
	t.Refresh()
	t.viewer.host.Do(t.viewer.keepFocus)
}

func (t *timeline) TypedKey(key *fyne.KeyEvent) {
	p, fresh := t.viewer.playback, t.fresh == key.Name
	t.fresh = ""
	switch key.Name {
	case fyne.KeyLeft:
		p.stepBack()
	case fyne.KeyRight:
		p.stepForward()
	case fyne.KeyUp:
		p.seek(p.turnEnd(-1))
	case fyne.KeyDown:
		p.seek(p.turnEnd(1))
	case fyne.KeySpace:
		if fresh {
			p.toggle()
		}
	default:
		p.host.Key(key)
	}
}
