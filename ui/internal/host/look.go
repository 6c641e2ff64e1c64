package host

import (
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/themes"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// look is all that screens have to be built again for.
type look struct {
	theme           themes.Theme
	language        string
	textScale, zoom float32
}

// Magnified is a screen that may need the largest text, whatever the settings say. It calls [Host.Restyle] when that changes.
type Magnified interface{ BigAndClear() bool }

func (h *Host) wantedLook() look {
	chosen := h.Settings.Get()
	if screen, ok := h.screen.(Magnified); ok && screen.BigAndClear() {
		chosen.TextSize = settings.LargestText
	}
	return look{themes.Resolve(chosen.Theme, h.Dark), chosen.Language, chosen.TextSize.Scale(), h.zoom}
}

func (h *Host) adopt(wanted look) {
	h.look = wanted
	h.kit = &kit.Kit{
		Surface: h.surface, Theme: wanted.theme, Words: words.In(wanted.language),
		Zoom: wanted.zoom, TextScale: wanted.textScale,
	}
	h.App.Settings().SetTheme(stockTheme{wanted.theme.Fyne(wanted.zoom * wanted.textScale), wanted.theme.Palette, wanted.zoom})
}

// Restyle builds everything again if the look has changed. The host calls it
// for a change of settings or size.
func (h *Host) Restyle() {
	if !h.adoptWantedLook() {
		return
	}
	h.content.Rebuild()
	h.showNotices()
	h.surface.RebuildSheets()
	h.ActionsChanged()
}

// adoptWantedLook reports whether that is another than before.
func (h *Host) adoptWantedLook() bool {
	wanted := h.wantedLook()
	if wanted == h.look {
		return false
	}
	h.adopt(wanted)
	h.FitContent()
	return true
}

// FitContent gives the screen what the menu bar leaves. When that grows, comes or goes, Fyne only moves the content.
func (h *Host) FitContent() { h.root.Resize(h.Window.Canvas().Size().Subtract(h.root.Position())) }

// zoomFor keeps a large window from showing small things. It goes by eighths,
// so that dragging a corner seldom rebuilds anything.
func zoomFor(window fyne.Size) float32 {
	const steps = 8
	return max(1, float32(int(steps*min(window.Width/1280, window.Height/740)))/steps)
}

// zoomDelay lets a resize come to rest.
const zoomDelay = 120 * time.Millisecond

func (h *Host) resized() {
	if h.cancelZoom != nil {
		h.cancelZoom()
		h.cancelZoom = nil
	}
	if zoom := zoomFor(h.Window.Canvas().Size()); zoom != h.zoom {
		h.cancelZoom = h.Clock.After(zoomDelay, func() {
			h.zoom = zoom
			h.Restyle()
		})
	}
}

// frame lays out the window: the screen, with the notices floating over it.
type frame struct{ *Host }

// MinSize is fixed, so that no content can push the window off a small display.
// It leaves room for the menu bar within the smallest window.
func (frame) MinSize([]fyne.CanvasObject) fyne.Size {
	const menuBar = 40
	return fyne.NewSize(settings.MinWidth, settings.MinHeight-menuBar)
}

func (f frame) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	f.content.Resize(size)
	f.PlaceNotices()
	f.resized()
}
