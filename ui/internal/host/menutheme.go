package host

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/themes"
	"parcheesi/ui/internal/kit"
)

// menuTheme makes Fyne's menus legible: disabled items fade, and shortcuts do not.
type menuTheme struct {
	fyne.Theme
	palette themes.Palette
}

// almostOpaque works around the way that Fyne dims a shortcut: it keeps the low
// byte of 95 % of the text's 16-bit alpha, which is 50 for an opaque colour and 252 for this.
const almostOpaque = 0xFFC6

func (m menuTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameDisabled:
		return kit.Mix(m.palette.Muted, m.palette.Panel, 0.35)
	case theme.ColorNameForeground:
		wide := func(channel uint8) uint16 { return uint16(min(channel, 0xFE)) * 0x101 }
		text := m.palette.Text
		return color.RGBA64{R: wide(text.R), G: wide(text.G), B: wide(text.B), A: almostOpaque}
	}
	return m.Theme.Color(name, variant)
}
