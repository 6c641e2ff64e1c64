package art

import (
	"image"

	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
)

// HandTip is where the finger of a [Hand] points, in shares of the picture from its top left corner.
var HandTip = Point{0.42, 0.95}

// Hand paints a gloved hand that points straight down.
func Hand(px int, theme themes.Theme) *image.RGBA { return TurnedHand(px, theme, 0) }

// TurnedHand paints a [Hand] that is turned clockwise by an angle in radians, about the middle of the picture.
func TurnedHand(px int, theme themes.Theme, angle float64) *image.RGBA {
	return cutOut(px, theme, cast.Calm, func(s *sitter) { s.at(Point{}, 0.96, angle, s.glove) })
}

func (s *sitter) glove() {
	s.limb(white, 0.3, -0.36, -0.26, -0.62, 0.1)
	s.part(white, s.blob(-0.34, -0.66, 0.42, -0.66, 0.62, -0.2, 0.5, 0.12, -0.3, 0.12, -0.46, -0.25))
	for _, knuckle := range []Point{{0.54, 0.08}, {0.33, 0.17}, {0.09, 0.22}} {
		s.limb(white, 0.23, knuckle.X, -0.05, knuckle.X, knuckle.Y)
	}
	s.limb(white, 0.3, -0.18, -0.05, -0.18, 0.81)
	s.patch(white, s.blob(-0.4, -0.36, 0.5, -0.36, 0.56, -0.04, 0.1, 0, -0.33, -0.02))
	for _, x := range []float64{-0.1, 0.08, 0.26} {
		s.fine(func() { s.drawn(s.ink, 0.9, 0.8*x+0.01, -0.46, x, -0.24) })
	}
	s.part(hex(0xFFC928), func() { s.DrawRoundedRectangle(-0.46, -0.94, 1, 0.32, 0.13) })
}
