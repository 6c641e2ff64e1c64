// Package themes holds the game's looks: the colours of the window, the seats
// and the board, and the Fyne theme that goes with each.
package themes

import (
	"image/color"

	"parcheesi/engine"
)

// ID names a theme in settings and on the command line.
type ID string

// The themes. System is not one itself: [Resolve] turns it into one.
const (
	System   ID = "system"
	Vintage  ID = "vintage"
	Wood     ID = "wood"
	Modern   ID = "modern"
	Contrast ID = "contrast"
)

// Theme is one whole look. It is comparable, so it can key a cache of pictures.
// All its colours are opaque.
type Theme struct {
	ID   ID
	Dark bool
	Palette
	// Seats is indexed by [engine.Seat].
	Seats [engine.MaxSeats]SeatColors
	Board Materials
}

// Seat returns the shades of a seat.
func (t Theme) Seat(seat engine.Seat) SeatColors { return t.Seats[seat] }

// Palette holds the colours of the window. Text, Muted, Accent and Warning can
// be read on Background, Panel and Raised.
type Palette struct {
	Background color.NRGBA
	Panel      color.NRGBA
	Raised     color.NRGBA
	Line       color.NRGBA
	Text       color.NRGBA
	Muted      color.NRGBA
	Accent     color.NRGBA
	OnAccent   color.NRGBA
	Warning    color.NRGBA
	Focus      color.NRGBA
}

// SeatColors holds the shades of one seat.
type SeatColors struct {
	Main, Dark, Light color.NRGBA
	// OnMain can be read on Main.
	OnMain color.NRGBA
	// Text stands for the seat and can be read wherever [Palette.Text] can.
	Text color.NRGBA
}

// Materials holds the colours that the board is made of.
type Materials struct {
	Frame color.NRGBA
	// Ground lies around the nests.
	Ground color.NRGBA
	Square color.NRGBA
	// Ink draws on a Square, and outlines pawns and dice.
	Ink color.NRGBA
	// Trim is the gilding or metal of the ornaments.
	Trim color.NRGBA
	// Safe and Bench fill the marked squares.
	Safe, Bench color.NRGBA
	// Rim is the pale edge around the outline of pawns and dice, which sets
	// them off from dark squares as Ink does from light ones.
	Rim color.NRGBA
}

// All returns the themes in the order in which to offer them.
func All() []Theme { return []Theme{vintage, wood, modern, contrast} }

// Lookup returns the theme of that id. There is none for [System].
func Lookup(id ID) (Theme, bool) {
	for _, theme := range All() {
		if theme.ID == id {
			return theme, true
		}
	}
	return Theme{}, false
}

// Resolve returns the theme of that id. [System], like an unknown id, gives
// the default for a light or a dark desktop.
func Resolve(id ID, systemDark bool) Theme {
	if theme, ok := Lookup(id); ok {
		return theme
	}
	if systemDark {
		return wood
	}
	return vintage
}
