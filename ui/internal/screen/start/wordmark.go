package start

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2/theme"
	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"parcheesi/engine"
	"parcheesi/resources/identity"
	"parcheesi/themes"
	"parcheesi/ui/internal/widget/scene"
)

// Letters are measured in units of which the font's size has this many.
const em = 1000

type letter struct {
	outline sfnt.Segments
	centre  float64
	width   float64
}

func lettersOf(word string) (letters []letter, width float64) {
	const spacing = 34
	face, err := sfnt.Parse(theme.DefaultTextBoldFont().Content())
	if err != nil {
		return nil, em
	}
	for _, character := range word {
		index, _ := face.GlyphIndex(nil, character)
		outline, _ := face.LoadGlyph(nil, index, fixed.I(em), nil)
		advance, _ := face.GlyphAdvance(nil, index, fixed.I(em), font.HintingNone)
		own := float64(advance.Round())
		letters = append(letters, letter{outline, width + own/2, own})
		width += own + spacing
	}
	return letters, width - spacing
}

// Wordmark paints the game's name in the seats' colours on a gentle arch, as large as fits.
func Wordmark(width, height int, look themes.Theme) image.Image {
	letters, span := lettersOf(identity.Get().Name)
	scale := min(float64(width)/(span+0.5*em), float64(height)/(1.3*em))
	dc := gg.NewContext(width, height)
	dc.SetLineJoinRound()
	baseline := float64(height)/2 + 0.26*em*scale
	// layer traces every letter, lowered by drop, and has it painted.
	layer := func(drop, thickness float64, paint func(shades themes.SeatColors)) {
		order := []engine.Seat{engine.Red, engine.Yellow, engine.Green, engine.Blue}
		for i, l := range letters {
			side := 2*l.centre/span - 1
			dc.Identity()
			dc.Translate(float64(width)/2+side*span/2*scale, baseline+(drop+130*side*side)*scale)
			dc.Rotate(0.1 * side)
			dc.Scale(scale, scale)
			dc.Translate(-l.width/2, 0)
			trace(dc, l.outline)
			dc.SetLineWidth(thickness * scale)
			paint(look.Seat(order[i%len(order)]))
			dc.FillPreserve()
			dc.Stroke()
		}
	}
	flat := func(c color.Color) func(themes.SeatColors) { return func(themes.SeatColors) { dc.SetColor(c) } }
	layer(60, 250, flat(scene.Mix(look.Board.Ink, look.Board.Trim, 0.3)))
	layer(20, 250, flat(look.Board.Trim))
	layer(20, 190, flat(look.Board.Ink))
	layer(36, 52, func(shades themes.SeatColors) { dc.SetColor(shades.Dark) })
	layer(-10, 52, func(shades themes.SeatColors) { dc.SetColor(shades.Light) })
	layer(2, 44, func(shades themes.SeatColors) {
		sheen := gg.NewLinearGradient(0, baseline-0.75*em*scale, 0, baseline-0.1*em*scale)
		sheen.AddColorStop(0, scene.Mix(shades.Main, shades.Light, 0.55))
		sheen.AddColorStop(1, shades.Main)
		dc.SetFillStyle(sheen)
		dc.SetStrokeStyle(sheen)
	})
	return dc.Image()
}

func trace(dc *gg.Context, outline sfnt.Segments) {
	for _, segment := range outline {
		x := func(i int) float64 { return float64(segment.Args[i].X) / 64 }
		y := func(i int) float64 { return float64(segment.Args[i].Y) / 64 }
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			dc.MoveTo(x(0), y(0))
		case sfnt.SegmentOpLineTo:
			dc.LineTo(x(0), y(0))
		case sfnt.SegmentOpQuadTo:
			dc.QuadraticTo(x(0), y(0), x(1), y(1))
		case sfnt.SegmentOpCubeTo:
			dc.CubicTo(x(0), y(0), x(1), y(1), x(2), y(2))
		}
	}
}

// backdrop paints soft rays of lamplight behind the board. It is small, since
// stretching only softens it.
func backdrop(look themes.Theme) image.Image {
	const width, height, rays = 400, 250, 18
	light, shade := look.Raised, scene.Mix(look.Background, look.Line, 0.55)
	if look.Dark {
		light, shade = scene.Mix(look.Raised, look.Accent, 0.16), look.Background
	}
	if look.ID == themes.Contrast {
		light = shade
	}
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			dx, dy := float64(x)-0.37*width, 1.2*(float64(y)-0.55*height)
			glow := math.Exp(-(dx*dx + dy*dy) / (0.22 * width * width))
			ray := max(-1, min(1, 5*math.Sin(rays*math.Atan2(dy, dx))))
			picture.SetNRGBA(x, y, scene.Mix(shade, light, float32(glow*(0.92+0.08*ray))))
		}
	}
	return picture
}
