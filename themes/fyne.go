package themes

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Fyne returns the theme for Fyne's stock widgets, with text and icons at
// textScale times their usual size. It ignores Fyne's light or dark variant:
// choose the Theme with [Resolve].
func (t Theme) Fyne(textScale float32) fyne.Theme {
	if !(textScale > 0) {
		textScale = 1
	}
	return &widgetTheme{Theme: theme.DefaultTheme(), look: t, colors: t.widgetColors(), textScale: textScale}
}

type widgetTheme struct {
	fyne.Theme
	look      Theme
	colors    map[fyne.ThemeColorName]color.NRGBA
	textScale float32
}

func (t Theme) widgetColors() map[fyne.ThemeColorName]color.NRGBA {
	shadow, success := color.NRGBA{A: 0x48}, rgb(0x1E663A)
	if t.Dark {
		shadow, success = color.NRGBA{A: 0x99}, rgb(0x70D292)
	}
	return map[fyne.ThemeColorName]color.NRGBA{
		theme.ColorNameBackground:          t.Background,
		theme.ColorNameButton:              t.Raised,
		theme.ColorNameDisabledButton:      t.Panel,
		theme.ColorNameDisabled:            t.Muted,
		theme.ColorNameError:               t.Warning,
		theme.ColorNameFocus:               veil(t.Focus, 0x55),
		theme.ColorNameForeground:          t.Text,
		theme.ColorNameForegroundOnError:   t.OnAccent,
		theme.ColorNameForegroundOnPrimary: t.OnAccent,
		theme.ColorNameForegroundOnSuccess: t.OnAccent,
		theme.ColorNameForegroundOnWarning: t.OnAccent,
		theme.ColorNameHeaderBackground:    t.Panel,
		theme.ColorNameHover:               veil(t.Text, 0x1A),
		theme.ColorNameHyperlink:           t.Accent,
		theme.ColorNameInputBackground:     t.Raised,
		theme.ColorNameInputBorder:         t.Line,
		theme.ColorNameMenuBackground:      t.Panel,
		theme.ColorNameOverlayBackground:   t.Panel,
		theme.ColorNamePlaceHolder:         t.Muted,
		theme.ColorNamePressed:             veil(t.Text, 0x33),
		theme.ColorNamePrimary:             t.Accent,
		theme.ColorNameScrollBar:           veil(t.Text, 0x80),
		theme.ColorNameScrollBarBackground: veil(t.Text, 0x14),
		theme.ColorNameSelection:           veil(t.Accent, 0x38),
		theme.ColorNameSeparator:           t.Line,
		theme.ColorNameShadow:              shadow,
		theme.ColorNameSuccess:             success,
		theme.ColorNameWarning:             t.Warning,
	}
}

func (w *widgetTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if own, ok := w.colors[name]; ok {
		return own
	}
	if w.look.Dark {
		return w.Theme.Color(name, theme.VariantDark)
	}
	return w.Theme.Color(name, theme.VariantLight)
}

func (w *widgetTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText, theme.SizeNameCaptionText, theme.SizeNameHeadingText,
		theme.SizeNameSubHeadingText, theme.SizeNameInlineIcon:
		return w.Theme.Size(name) * w.textScale
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return cornerRadius[w.look.ID]
	}
	return w.Theme.Size(name)
}

var cornerRadius = map[ID]float32{Vintage: 5, Wood: 6, Modern: 9, Contrast: 3}

func veil(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}
