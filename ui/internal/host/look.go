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

func (h *Host) wantedLook() look {
	chosen := h.Settings.Get()
	return look{themes.Resolve(chosen.Theme, h.Dark), chosen.Language, chosen.TextSize.Scale(), h.zoom}
}

func (h *Host) adopt(wanted look) {
	h.look = wanted
	h.kit = &kit.Kit{
		Stage: h.stage, Theme: wanted.theme, Words: words.In(wanted.language),
		Zoom: wanted.zoom, TextScale: wanted.textScale,
	}
	h.App.Settings().SetTheme(stockTheme{wanted.theme.Fyne(wanted.zoom * wanted.textScale), wanted.theme.Palette, wanted.zoom})
}

// Restyle builds everything again if the look has changed. The host calls it
// for a change of settings or size.
func (h *Host) Restyle() {
	wanted := h.wantedLook()
	if wanted == h.look {
		return
	}
	h.adopt(wanted)
	// The menu bar grows with the text. Fyne then moves the content, and leaves its size alone.
	h.root.Resize(h.Window.Canvas().Size().Subtract(h.root.Position()))
	h.content.Rebuild()
	h.showNotices()
	h.stage.RebuildSheets()
	h.ActionsChanged()
}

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

// frame lays out the window: the screen, with the banners floating over its top.
type frame struct{ *Host }

// MinSize is fixed, so that no content can push the window off a small display.
// It leaves room for the menu bar within the smallest window.
func (frame) MinSize([]fyne.CanvasObject) fyne.Size {
	const menuBar = 40
	return fyne.NewSize(settings.MinWidth, settings.MinHeight-menuBar)
}

func (f frame) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	f.content.Resize(size)
	margin := f.kit.Px(8)
	width := min(size.Width-2*margin, f.kit.Em(720))
	kit.Put(f.banners, (size.Width-width)/2, margin, width, f.banners.HeightFor(width))
	f.resized()
}
