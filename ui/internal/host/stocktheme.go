package host

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/themes"
	"parcheesi/ui/internal/widget/scene"
)

// stockTheme fits Fyne's own menus, entries and scroll bars to the kit: their
// spacing follows the zoom, disabled items fade, and shortcuts do not.
type stockTheme struct {
	fyne.Theme
	palette themes.Palette
	zoom    float32
}

func (m stockTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNamePadding, theme.SizeNameInnerPadding, theme.SizeNameInputBorder, theme.SizeNameInputRadius,
		theme.SizeNameScrollBar, theme.SizeNameScrollBarSmall:
		return m.Theme.Size(name) * m.zoom
	}
	return m.Theme.Size(name)
}

// almostOpaque works around the way that Fyne dims a shortcut: it keeps the low
// byte of 95 % of the text's 16-bit alpha, which is 50 for an opaque colour and 252 for this.
const almostOpaque = 0xFFC6

func (m stockTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameDisabled:
		return scene.Mix(m.palette.Muted, m.palette.Panel, 0.35)
	case theme.ColorNameForeground:
		wide := func(channel uint8) uint16 { return uint16(min(channel, 0xFE)) * 0x101 }
		text := m.palette.Text
		return color.RGBA64{R: wide(text.R), G: wide(text.G), B: wide(text.B), A: almostOpaque}
	}
	return m.Theme.Color(name, variant)
}
