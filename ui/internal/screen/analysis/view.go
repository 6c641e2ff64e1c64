package analysis

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// tab is a page of the column.
type tab uint8

const (
	answersTab tab = iota
	setupTab
)

var tabTitles = [...]string{answersTab: "analysis.tab.answers", setupTab: "analysis.tab.setup"}

// view is the chosen tab, and the widgets that are built anew with the look.
type view struct {
	tab  tab
	tabs *kit.Choice
	// heading and the buttons stand apart from the body, so that a look's progress does not rebuild them under a click.
	heading, body, progress *kit.Live
	subtitle                *kit.Text
	look, play              *kit.Button
}

// Build implements [host.Screen].
func (s *screen) Build() fyne.CanvasObject {
	k, w, v := s.host.Kit(), s.words(), &s.view
	v.subtitle = k.Note("").Lines(1)
	header := k.Row(4,
		k.IconButton(theme.NavigateBackIcon(), w.T("common.back"), s.back).Raised(),
		kit.Grow(k.Pad(6, 0, k.Column(0, k.TextOfSize(w.T("analysis.title"), 17).Bold().Lines(1), v.subtitle))),
		k.IconButton(theme.ContentCopyIcon(), w.T("menu.copy"), s.copy).Raised(),
	)
	v.tabs = kit.Pick(k, []tab{answersTab, setupTab}, v.tab, func(t tab) string { return w.T(tabTitles[t]) }, func(t tab) {
		v.tab = t
		v.body.Set() // so that the new tab does not inherit the old one's scrolling
		s.showAll()
	})
	v.heading = k.Live(func() fyne.CanvasObject {
		heading := k.Column(6)
		if s.refused != nil {
			heading.Add(k.Banner(s.refusalText(), true))
		}
		if v.tab == answersTab {
			heading.Add(answersPage{s}.buildHeading(k))
		}
		return heading
	})
	v.body = k.Live(func() fyne.CanvasObject {
		if v.tab == setupTab {
			return k.Scroll(setupPage{s}.build(k))
		}
		return k.Scroll(answersPage{s}.build(k))
	})
	v.progress = k.Live(func() fyne.CanvasObject { return answersPage{s}.buildProgress(k) })
	v.look, v.play = k.Primary("", s.inquiry.toggleLook), k.Button(w.T("analysis.play"), setupPage{s}.askToPlay)
	l := &layout{
		kit: k, board: s.board, hand: s.hand,
		column:  k.Column(7, header, v.tabs, v.heading, kit.Grow(v.body), v.progress),
		buttons: k.Row(6, kit.Grow(v.look), kit.Grow(v.play)),
	}
	s.board.SetStyle(s.style())
	s.showMarks()
	s.showControls()
	root := &fyne.Container{Layout: l, Objects: []fyne.CanvasObject{s.board, s.hand, l.column, l.buttons}}
	s.board.OnQueues = func() { l.Layout(nil, root.Size()) }
	return root
}

func (s *screen) showControls() {
	label := "analysis.deeper"
	if s.inquiry.looking.Running() {
		label = "analysis.stop"
	}
	s.view.look.SetText(s.words().T(label))
	s.view.look.SetEnabled(s.inquiry.canLookDeeper())
	s.view.play.SetEnabled(!s.situation.Start.Over())
	s.view.subtitle.SetText(setupPage{s}.rulesName())
}

// showAnswers shows what the inquiry knows now.
func (s *screen) showAnswers() {
	if s.view.tab == answersTab {
		s.view.body.Rebuild()
	}
	s.view.progress.Rebuild()
	s.showMarks()
	s.showControls()
}

func (s *screen) showAll() {
	if s.view.tab == setupTab {
		s.view.body.Rebuild()
	}
	s.view.heading.Rebuild()
	s.showAnswers()
}

// layout gives the board as much of the window as leaves room for the column.
type layout struct {
	kit             *kit.Kit
	board           *board.Board
	hand            *hand
	column, buttons *kit.Box
}

func (*layout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l *layout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	// A smaller size is not yet the window's, and painting a board for it would be wasted.
	if size.Width < 600 || size.Height < 300 {
		return
	}
	whole := func(length float32) float32 { return float32(int(length)) }
	k, room := l.kit, scene.Box{W: size.Width, H: size.Height}.Inset(whole(size.Height/70))
	room.W -= k.Px(5)
	gutter := k.Px(14)
	side := whole(min(room.H, room.W-gutter-k.Px(220)-k.Em(150)))
	width := whole(min(room.W-side-gutter, k.Em(560)))
	room.CutLeft(whole((room.W-side-gutter-width)/2), 0)
	square := room.CutLeft(side, gutter)
	square.Y, square.H = square.Y+whole((square.H-side)/2), side
	l.board.Place(square)

	room.W = width
	room.CutBottom(kit.Height(l.buttons, width), k.Px(7)).Place(l.buttons)
	// The strips that show a bench's order are part of the board, which spreads to take them in.
	shelf := room
	if used := l.board.Shelve(shelf.CutBottom(whole(0.36*room.H), 0)); used > 0 {
		room.CutBottom(used, k.Px(7))
	}
	room.Place(l.column)
	corner := l.board.Position()
	l.hand.square = square.Shift(-corner.X, -corner.Y)
	l.hand.Move(corner)
	l.hand.Resize(l.board.Size())
}
