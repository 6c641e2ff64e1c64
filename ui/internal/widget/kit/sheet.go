package kit

import (
	"cmp"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"parcheesi/ui/internal/widget/scene"
)

// Sheet describes a modal sheet.
type Sheet struct {
	Title string
	// Header stands still above the body, and may be nil.
	Header fyne.CanvasObject
	// Body scrolls if it is too tall.
	Body fyne.CanvasObject
	// Buttons stand at the bottom right, the main one last. A [Spring] among
	// them sends those before it to the left.
	Buttons []fyne.CanvasObject
	// Width grows with the text. Zero is right for a short message.
	Width float32
	// Height, if not zero, is kept whatever the body holds.
	Height float32
	// OwnScroll says that the body scrolls by itself.
	OwnScroll bool
	// Focus gets the focus first. By default the last button does.
	Focus fyne.Focusable
	// Beside, if set, gives the part of the window that the sheet keeps to. The rest stays in full light.
	Beside func() scene.Box
}

// Modal is an open sheet. It holds the focus until Escape, its close button or
// Close ends it, and then the focus is back where it was.
type Modal struct {
	Live
	// OnClosed runs once, however the sheet is closed.
	OnClosed func()
	// Edited, if set, reports whether closing would lose the player's work. See [Modal.Dismiss].
	Edited func() bool

	kit      func() *Kit
	first    fyne.Focusable
	question *Modal
}

// Open shows a sheet. Both functions are called again when the look changes.
func (s *Surface) Open(current func() *Kit, build func(m *Modal) Sheet) *Modal {
	m := &Modal{kit: current}
	m.surface, m.rule = s, layers{}
	m.build = func() fyne.CanvasObject { return m.frame(current(), build(m)) }
	m.extend(m)
	m.children = []fyne.CanvasObject{m.build()}
	s.modals = append(s.modals, m)
	s.canvas.Overlays().Add(m)
	m.Resize(s.canvas.Size())
	s.Focus(m.first)
	if len(s.modals) == 1 && s.OnSheets != nil {
		s.OnSheets(true)
	}
	return m
}

func (m *Modal) frame(k *Kit, sheet Sheet) fyne.CanvasObject {
	closer := k.IconButton(theme.CancelIcon(), k.Words.T("common.close"), m.Dismiss)
	body := sheet.Body
	if !sheet.OwnScroll {
		body = k.Scroll(body)
	}
	content := k.Column(8, k.Row(8, Grow(k.Title(sheet.Title)), closer), sheet.Header, Grow(body))
	m.first = closer
	if len(sheet.Buttons) > 0 {
		buttons := k.Row(10, sheet.Buttons...)
		if !slices.ContainsFunc(buttons.children, func(o fyne.CanvasObject) bool { return weightOf(o) > 0 }) {
			buttons.children = slices.Insert(buttons.children, 0, fyne.CanvasObject(Spring()))
		}
		content.Add(k.Pad(0, 3, buttons))
		if last, ok := buttons.children[len(buttons.children)-1].(*Button); ok && !last.disabled {
			m.first = last
		}
	}
	if sheet.Focus != nil {
		m.first = sheet.Focus
	}
	if sheet.Width == 0 {
		sheet.Width = 460
	}
	edge := scene.Mix(k.Theme.Line, k.Theme.Accent, 0.45)
	card := Layers(k.Plate(k.Theme.Panel, edge).Rounded(k.Radius()+k.Px(6), k.Px(2)), k.Pad(22, 14, content))
	if sheet.Beside != nil {
		return &fyne.Container{Layout: within(sheet.Beside), Objects: []fyne.CanvasObject{card}}
	}
	return Layers(
		canvas.NewRectangle(color.NRGBA{A: 0xA0}),
		k.Pad(16, 12, k.Centred(sheet.Width*k.TextScale, sheet.Height*k.TextScale, card)),
	)
}

// within lays a sheet's card over a part of the window.
type within func() scene.Box

func (within) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (w within) Layout(objects []fyne.CanvasObject, _ fyne.Size) { w().Place(objects[0]) }

// Tapped takes the clicks that miss every control, which would else drop the focus.
func (m *Modal) Tapped(*fyne.PointEvent) {
	if m.surface.canvas.Focused() == nil && m.surface.front() == fyne.CanvasObject(m) {
		m.surface.keyboard = false
		m.surface.Focus(m.first)
	}
}

// Close closes the sheet and any above it. Closing it again does nothing.
func (m *Modal) Close() {
	s := m.surface
	index := slices.Index(s.modals, m)
	if index < 0 {
		return
	}
	closed := slices.Clone(s.modals[index:])
	s.modals = slices.Delete(s.modals, index, len(s.modals))
	s.canvas.Unfocus()
	s.canvas.Overlays().Remove(m)
	s.restoreFocus()
	s.noticed()
	if !s.SheetOpen() && s.OnSheets != nil {
		s.OnSheets(false)
	}
	for _, modal := range slices.Backward(closed) {
		releasePictures(modal)
		if modal.OnClosed != nil {
			modal.OnClosed()
		}
	}
}

// Then returns a function that closes the sheet and then acts: a button's usual job.
func (m *Modal) Then(act func()) func() {
	return func() {
		m.Close()
		act()
	}
}

// SheetOpen reports whether any sheet is open.
func (s *Surface) SheetOpen() bool { return len(s.modals) > 0 }

// CloseSheets closes every sheet.
func (s *Surface) CloseSheets() {
	if s.SheetOpen() {
		s.modals[0].Close()
	}
}

// RebuildSheets builds every open sheet again.
func (s *Surface) RebuildSheets() {
	for _, modal := range s.modals {
		modal.Rebuild()
	}
}

// Question is what a confirm sheet asks.
type Question struct {
	Title, Text string
	// Yes labels the button that goes ahead. Name the action, as in "Delete".
	Yes string
	// No labels the other button. Empty is Cancel.
	No string
	// Risky starts with the focus on Cancel.
	Risky bool
}

// ConfirmSheet returns a sheet that runs yes only if the player agrees.
func (k *Kit) ConfirmSheet(m *Modal, question Question, yes func()) Sheet {
	cancel := k.Button(cmp.Or(question.No, k.Words.T("common.cancel")), m.Close)
	sheet := Sheet{
		Title: question.Title, Body: k.Text(question.Text),
		Buttons: []fyne.CanvasObject{cancel, k.Primary(question.Yes, m.Then(yes))},
	}
	if question.Risky {
		sheet.Focus = cancel
	}
	return sheet
}

// Banner returns a strip with a notice or a warning, and any buttons after it.
func (k *Kit) Banner(text string, warning bool, buttons ...fyne.CanvasObject) *Box {
	edge, icon := k.Theme.Accent, k.Icon(theme.InfoIcon(), theme.ColorNamePrimary)
	if warning {
		edge, icon = k.Theme.Warning, k.Icon(theme.WarningIcon(), theme.ColorNameWarning)
	}
	line := k.Row(10, icon, Grow(k.TextOfSize(text, 13).Lines(4)))
	line.Add(buttons...)
	return Layers(k.Plate(k.Theme.Raised, edge).Rounded(k.Radius(), k.Px(2)), k.Pad(12, 6, line))
}
