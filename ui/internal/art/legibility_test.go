package art

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"parcheesi/engine"
	"parcheesi/themes"
)

// The sizes of things on the smallest board.
const (
	smallBoard = 530
	smallPawn  = 38
	smallDie   = 36
)

func luminance(c color.Color) (sum float64) {
	r, g, b, _ := c.RGBA()
	for i, channel := range []uint32{r, g, b} {
		v := float64(channel) / 0xFFFF
		light := v / 12.92
		if v > 0.04045 {
			light = math.Pow((v+0.055)/1.055, 2.4)
		}
		sum += [3]float64{0.2126, 0.7152, 0.0722}[i] * light
	}
	return sum
}

// contrast is the ratio of WCAG 2, which asks 3 of shapes and 4.5 of text.
func contrast(a, b color.Color) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

func laidOn(ground color.Color, sprite *image.RGBA) *image.RGBA {
	img := image.NewRGBA(sprite.Rect)
	draw.Draw(img, img.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	draw.Draw(img, img.Rect, sprite, image.Point{}, draw.Over)
	return img
}

// outlinedShare returns the share of a sprite's rows in which something stands
// out from the ground by 3 to 1, within three pixels of its left edge.
func outlinedShare(sprite *image.RGBA, ground color.Color) float64 {
	seen, rows, outlined := laidOn(ground, sprite), 0.0, 0.0
	for y := range sprite.Rect.Dy() {
		for x := range sprite.Rect.Dx() {
			if sprite.RGBAAt(x, y).A < 0x80 {
				continue
			}
			rows++
			if max(contrast(seen.At(x, y), ground), contrast(seen.At(x+1, y), ground), contrast(seen.At(x+2, y), ground)) >= 3 {
				outlined++
			}
			break
		}
	}
	return outlined / rows
}

func TestPawnsAndDiceStandOutOnEveryColourOfEveryTheme(t *testing.T) {
	for _, theme := range themes.All() {
		grounds := []color.Color{theme.Board.Square, theme.Board.Safe, theme.Board.Bench, theme.Board.Ground, theme.Background, theme.Panel, theme.Raised}
		sprites := map[string]*image.RGBA{}
		for seat := range engine.AllSeats.All() {
			grounds = append(grounds, theme.Seats[seat].Main, theme.Seats[seat].Dark, theme.Seats[seat].Light)
			sprites["pawn "+seat.String()] = Pawn(smallPawn, theme, seat, Upright)
		}
		for _, look := range DieLooks() {
			sprites["die "+string(look)] = Die(smallDie, look, 5)
		}
		for name, sprite := range sprites {
			for _, ground := range grounds {
				if share := outlinedShare(sprite, ground); share < 0.75 {
					t.Errorf("%s: only %.0f %% of the edge of %s shows on %v", theme.ID, 100*share, name, ground)
				}
			}
		}
	}
}

func TestEveryDieShowsItsNumberOfPipsClearly(t *testing.T) {
	const px = 60
	for _, look := range DieLooks() {
		blank := Die(px, look, 0)
		for face := 1; face <= 6; face++ {
			die, pips := Die(px, look, face), 0
			for i := range 9 {
				x, y := px/2+(i%3-1)*11, px/2-2+(i/3-1)*11
				if contrast(die.At(x, y), blank.At(x, y)) >= 3 {
					pips++
				}
			}
			if pips != face {
				t.Errorf("%s shows %d clear pips for a %d", look, pips, face)
			}
		}
	}
}

func TestOppositeFacesOfADieAddUpToSeven(t *testing.T) {
	for front := 1; front <= 6; front++ {
		seen := map[int]bool{}
		for _, pair := range facesAround(front) {
			seen[pair[0]], seen[pair[1]] = true, pair[0]+pair[1] == 7
		}
		for face := 1; face <= 6; face++ {
			if !seen[face] {
				t.Errorf("with %d in front, %d is missing or misplaced", front, face)
			}
		}
	}
}

// differing counts the pixels whose greys are at least a quarter of the range apart.
func differing(a, b image.Image, within image.Rectangle) (count int) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if math.Abs(math.Sqrt(luminance(a.At(x, y)))-math.Sqrt(luminance(b.At(x, y)))) > 0.25 {
				count++
			}
		}
	}
	return count
}

func TestSmallPawnsDifferByTheirEmblemAlone(t *testing.T) {
	for _, theme := range themes.All() {
		for seat := range theme.Seats {
			theme.Seats[seat] = theme.Seats[engine.Red]
		}
		for _, pose := range []Pose{Upright, Held} {
			for a := range engine.AllSeats.All() {
				for b := range a {
					one, other := Pawn(smallPawn, theme, a, pose), Pawn(smallPawn, theme, b, pose)
					if count := differing(one, other, one.Rect); count < 12 {
						t.Errorf("%s: %v and %v differ in %d pixels", theme.ID, a, b, count)
					}
				}
			}
		}
	}
}

func pixelsOf(seat engine.Seat, square engine.Square) image.Rectangle {
	r := SquareRect(seat, square)
	return image.Rect(int(r.Min.X*smallBoard), int(r.Min.Y*smallBoard), int(r.Max.X*smallBoard), int(r.Max.Y*smallBoard)).Inset(2)
}

func TestEntriesAndRampsCarryAnEmblemThatShowsWithoutColour(t *testing.T) {
	for _, theme := range themes.All() {
		board := Board(smallBoard, theme, BoardOptions{})
		for seat := range engine.AllSeats.All() {
			for _, square := range []engine.Square{seat.Entry(), engine.RampSquare(2), engine.RampSquare(7)} {
				r := pixelsOf(seat, square)
				middle := r.Min.Add(r.Max).Div(2)
				emblem := image.Rectangle{middle, middle}.Inset(-6)
				if count := differing(board, image.NewUniform(board.At(r.Min.X+1, r.Min.Y+1)), emblem); count < 20 {
					t.Errorf("%s: %v's %v has an emblem of %d pixels", theme.ID, seat, square, count)
				}
			}
		}
	}
}

func TestTheBoardMarksOnlyWhatItIsAskedTo(t *testing.T) {
	for _, theme := range themes.All() {
		plain := Board(smallBoard, theme, BoardOptions{})
		for _, options := range []BoardOptions{{Marks: SafeStars}, {Marks: DarkBenches}, {Numbers: true}} {
			board := Board(smallBoard, theme, options)
			for square := engine.Square(1); square.OnTrack(); square++ {
				changed := differing(plain, board, pixelsOf(engine.Red, square)) > 0
				if want := options.Numbers || square.Marked(); changed != want {
					t.Errorf("%s, %+v: square %v changed is %t", theme.ID, options, square, changed)
				}
			}
		}
	}
}

func TestOnlyAnEmptySeatsCornerIsSubdued(t *testing.T) {
	for _, theme := range themes.All() {
		seated := engine.SeatsOf(engine.Yellow, engine.Red)
		full, half := Board(smallBoard, theme, BoardOptions{}), Board(smallBoard, theme, BoardOptions{Seats: seated})
		for seat := range engine.AllSeats.All() {
			corner := pixelsOf(seat, engine.Nest)
			crop := func(board *image.RGBA) []byte { return laidOnBlack(board.SubImage(corner)).Pix }
			if same := bytes.Equal(crop(full), crop(half)); same != seated.Has(seat) {
				t.Errorf("%s: %v's corner unchanged is %t", theme.ID, seat, same)
			}
		}
	}
}

func laidOnBlack(part image.Image) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: part.Bounds().Size()})
	draw.Draw(img, img.Rect, part, part.Bounds().Min, draw.Over)
	return img
}
