package themes

import (
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
)

// The contrast ratios that WCAG 2 asks for.
const (
	forShapes   = 3
	forText     = 4.5
	forEnhanced = 7
)

func linear(c color.Color) (light [3]float64) {
	r, g, b, _ := c.RGBA()
	for i, channel := range []uint32{r, g, b} {
		v := float64(channel) / 0xFFFF
		light[i] = v / 12.92
		if v > 0.04045 {
			light[i] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return light
}

func ratio(a, b color.Color) float64 {
	luminance := func(l [3]float64) float64 { return 0.2126*l[0] + 0.7152*l[1] + 0.0722*l[2] + 0.05 }
	x, y := luminance(linear(a)), luminance(linear(b))
	return max(x, y) / min(x, y)
}

func TestTextCanBeReadOnEverySurface(t *testing.T) {
	for _, look := range All() {
		least := forText
		if look.ID == Contrast {
			least = forEnhanced
		}
		inks := map[string]color.NRGBA{"text": look.Text, "muted": look.Muted, "accent": look.Accent, "warning": look.Warning, "focus": look.Focus}
		for seat := range engine.Seat(engine.MaxSeats) {
			inks["seat "+seat.String()] = look.Seat(seat).Text
		}
		for name, ink := range inks {
			want := least
			if name == "focus" {
				want = forShapes
			}
			for _, surface := range []color.NRGBA{look.Background, look.Panel, look.Raised} {
				if got := ratio(ink, surface); got < want {
					t.Errorf("%s: %s on %v has contrast %.2f, want %.1f", look.ID, name, surface, got, want)
				}
			}
		}
	}
}

func TestLetteringCanBeReadOnEveryColour(t *testing.T) {
	for _, look := range All() {
		pairs := [][2]color.NRGBA{
			{look.OnAccent, look.Accent}, {look.OnAccent, look.Warning},
			{look.Board.Ink, look.Board.Square}, {look.Board.Ink, look.Board.Safe}, {look.Board.Rim, look.Board.Bench},
		}
		for _, seat := range look.Seats {
			pairs = append(pairs, [2]color.NRGBA{seat.OnMain, seat.Main}, [2]color.NRGBA{look.Board.Ink, seat.Light})
		}
		for _, pair := range pairs {
			if got := ratio(pair[0], pair[1]); got < forText {
				t.Errorf("%s: %v on %v has contrast %.2f", look.ID, pair[0], pair[1], got)
			}
		}
	}
}

func TestTheEdgeOfPawnsAndDiceShowsOnEveryColour(t *testing.T) {
	for _, look := range All() {
		board := look.Board
		grounds := []color.NRGBA{board.Square, board.Safe, board.Bench, board.Ground, board.Frame, look.Background, look.Panel, look.Raised}
		for _, seat := range look.Seats {
			grounds = append(grounds, seat.Main, seat.Dark, seat.Light)
		}
		for _, ground := range grounds {
			if got := max(ratio(board.Ink, ground), ratio(board.Rim, ground)); got < forShapes {
				t.Errorf("%s: the edge has contrast %.2f on %v", look.ID, got, ground)
			}
		}
	}
}

func TestTheContrastSeatsStayApartForColourBlindPlayers(t *testing.T) {
	// Full dichromacy in linear RGB, after Machado, Oliveira and Fernandes (2009).
	visions := map[string][3][3]float64{
		"protanopia":   {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
		"deuteranopia": {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
		"tritanopia":   {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
	}
	const leastDistance = 0.3 // in gamma-encoded RGB, where black to white is 1.73
	for name, matrix := range visions {
		seen := func(c color.NRGBA, channel int) float64 {
			l, row := linear(c), matrix[channel]
			return math.Pow(min(1, max(0, row[0]*l[0]+row[1]*l[1]+row[2]*l[2])), 1/2.2)
		}
		all := contrast.Seats
		for i, a := range all {
			for j, b := range all[:i] {
				distance := 0.0
				for channel := range 3 {
					distance = math.Hypot(distance, seen(a.Main, channel)-seen(b.Main, channel))
				}
				if distance < leastDistance {
					t.Errorf("%s: seats %v and %v are %.2f apart", name, engine.Seat(i), engine.Seat(j), distance)
				}
			}
		}
	}
}

func TestAllSixSeatsStayApartInGreyscale(t *testing.T) {
	// lightness is CIE L*, from 0 to 100, in which 2 can just be seen.
	lightness := func(c color.NRGBA) float64 {
		l := linear(c)
		return 116*math.Cbrt(0.2126*l[0]+0.7152*l[1]+0.0722*l[2]) - 16
	}
	for _, look := range All() {
		least := 6.0
		if look.ID == Contrast {
			least = 10
		}
		all := look.Seats
		for i, a := range all {
			for j, b := range all[:i] {
				if apart := math.Abs(lightness(a.Main) - lightness(b.Main)); apart < least {
					t.Errorf("%s: seats %v and %v are %.1f apart, want %.0f", look.ID, engine.Seat(i), engine.Seat(j), apart, least)
				}
			}
		}
	}
}

func TestResolveFollowsTheDesktopUnlessAThemeIsChosen(t *testing.T) {
	for _, id := range []ID{System, "unknown"} {
		if light, dark := Resolve(id, false), Resolve(id, true); light.ID != Vintage || dark.ID != Wood {
			t.Errorf("%q gives %s and %s", id, light.ID, dark.ID)
		}
	}
	for _, look := range All() {
		if Resolve(look.ID, !look.Dark) != look {
			t.Errorf("%s gave way to the desktop", look.ID)
		}
	}
}

func TestStockWidgetsCanBeReadEvenWhenDisabled(t *testing.T) {
	for _, look := range All() {
		widgets := look.Fyne(1)
		for _, ink := range []fyne.ThemeColorName{theme.ColorNameForeground, theme.ColorNameDisabled, theme.ColorNamePlaceHolder} {
			for _, surface := range []fyne.ThemeColorName{theme.ColorNameBackground, theme.ColorNameButton, theme.ColorNameDisabledButton, theme.ColorNameMenuBackground} {
				if got := ratio(widgets.Color(ink, theme.VariantDark), widgets.Color(surface, theme.VariantLight)); got < forText {
					t.Errorf("%s: %s on %s has contrast %.2f", look.ID, ink, surface, got)
				}
			}
		}
	}
}

func TestTheTextScaleGrowsTextButNotPadding(t *testing.T) {
	usual, large := vintage.Fyne(0), vintage.Fyne(1.5)
	if got, want := large.Size(theme.SizeNameText), 1.5*usual.Size(theme.SizeNameText); got != want {
		t.Errorf("text is %v, want %v", got, want)
	}
	if large.Size(theme.SizeNamePadding) != usual.Size(theme.SizeNamePadding) {
		t.Error("padding grew")
	}
}
