package art

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/themes"
)

// The sizes of things on the smallest board.
const (
	smallBoard = 530
	smallPiece = 29
	smallDie   = 36
)

// linear is the light of each level of an sRGB channel.
var linear = func() (light [256]float64) {
	for level := range light {
		v := float64(level) / 0xFF
		light[level] = v / 12.92
		if v > 0.04045 {
			light[level] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return light
}()

func luminance(c color.Color) float64 {
	r, g, b, _ := c.RGBA()
	return 0.2126*linear[r>>8] + 0.7152*linear[g>>8] + 0.0722*linear[b>>8]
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
		sprites := map[string]*image.RGBA{"halo": Halo(smallPiece, theme)}
		for seat := range engine.Seat(engine.MaxSeats) {
			grounds = append(grounds, theme.Seat(seat).Main, theme.Seat(seat).Dark, theme.Seat(seat).Light)
			sprites["pawn "+seat.String()] = Piece(smallPiece, theme, seat, PawnShape, Upright)
			sprites["counter "+seat.String()] = Piece(smallPiece, theme, seat, CounterShape, Upright)
		}
		for _, look := range dice.AllLooks() {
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
	for _, look := range dice.AllLooks() {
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

func TestADieInAListShowsPipsThatNoMarkingCouldBeTakenFor(t *testing.T) {
	for _, look := range dice.AllLooks() {
		for px := 18; px <= 32; px += 2 {
			five, blank, scale := Die(px, look, 5), Die(px, look, 0), float64(px)/dieSpan
			pixel := func(p Point) (x, y int) { return int(float64(px)/2 + p.X*scale), int(float64(px)/2 + (p.Y-0.1)*scale) }
			for _, pip := range pipsOf[5] {
				for _, place := range pipsOf[6] {
					if ratio := contrast(five.At(pixel(pip.times(pipSpread))), blank.At(pixel(place.times(pipSpread)))); ratio < 4.5 {
						t.Fatalf("%s at %d px: the pip at %v has a contrast of %.1f with the body at %v", look, px, pip, ratio, place)
					}
				}
			}
		}
	}
}

func TestTextCanBeReadAllOverTheTabletop(t *testing.T) {
	for _, theme := range themes.All() {
		table := halved(halved(Tabletop(480, 272, theme)))
		for i := range table.Rect.Dx() * table.Rect.Dy() {
			if x, y := i%table.Rect.Dx(), i/table.Rect.Dx(); contrast(table.At(x, y), theme.Text) < 3 {
				t.Fatalf("%s: the table is %v at %d, %d", theme.ID, table.At(x, y), x, y)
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

func TestSmallPiecesDifferByTheirEmblemAlone(t *testing.T) {
	for _, theme := range themes.All() {
		red := theme.Seat(engine.Red)
		theme.Seats = [...]themes.SeatColors{red, red, red, red, red, red}
		for _, shape := range []Shape{PawnShape, CounterShape, PlumpShape} {
			for _, pose := range []Pose{Upright, Held} {
				var pieces []*image.RGBA
				for seat := range engine.Seat(engine.MaxSeats) {
					piece := Piece(smallPiece, theme, seat, shape, pose)
					for other, before := range pieces {
						if count := differing(piece, before, piece.Rect); count < 12 {
							t.Errorf("%s: %v and %v differ in %d pixels", theme.ID, seat, engine.Seat(other), count)
						}
					}
					pieces = append(pieces, piece)
				}
			}
		}
	}
}

// reach returns the diameter of what a piece's sprite covers, in sizes of the piece.
func reach(sprite *image.RGBA) (most float64) {
	side := float64(sprite.Rect.Dx())
	for y := range sprite.Rect.Dy() {
		for x := range sprite.Rect.Dx() {
			if sprite.RGBAAt(x, y).A >= 0x80 {
				most = max(most, length(float64(x)+0.5-side/2, float64(y)+0.5-side/2))
			}
		}
	}
	return 2 * most / side * PieceSpan
}

func TestAPieceFillsItsDiscAndStaysInsideIt(t *testing.T) {
	for _, theme := range themes.All() {
		for _, px := range []int{smallPiece, 120} {
			for _, shape := range []Shape{PawnShape, CounterShape, PlumpShape} {
				if got := reach(Piece(px, theme, engine.Red, shape, Upright)); got < 0.95 || got > 1.002 {
					t.Errorf("%s: shape %d at %d px measures %.3f", theme.ID, shape, px, got)
				}
			}
			if got := max(reach(Halo(px, theme)), reach(CaptureMark(px, theme))); got > MarkSpan+0.002 {
				t.Errorf("%s: a mark at %d px measures %.3f", theme.ID, px, got)
			}
		}
	}
}

// middleOf returns the pixels about the middle of a disc, on the smallest board.
func middleOf(d Disc, share float64) image.Rectangle {
	r := around(d.Centre.times(smallBoard), share*d.Size*smallBoard/2)
	return image.Rect(int(r.Min.X+0.5), int(r.Min.Y+0.5), int(r.Max.X+0.5), int(r.Max.Y+0.5))
}

func TestEntriesAndRampsCarryAnEmblemThatShowsWithoutColour(t *testing.T) {
	for _, theme := range themes.All() {
		for _, board := range engine.Boards() {
			picture, l := Board(smallBoard, theme, BoardOptions{Board: board}), LayoutOf(board, engine.Yellow)
			for seat := range board.Seats().All() {
				for _, square := range []engine.Square{board.Entry(seat), engine.RampSquare(2), engine.RampSquare(board.RampSquares())} {
					emblem, ground := middleOf(l.Cell(seat, square).Slots(1)[0], 0.55), theme.Seat(seat).Main
					if !square.OnTrack() || l.plan.spots {
						ground = newBoard(1, theme, BoardOptions{Board: board}).rampColour(seat).nrgba()
					}
					if count := differing(picture, image.NewUniform(ground), emblem); count < 20 {
						t.Errorf("%s, %v: %v's %v has an emblem of %d pixels", theme.ID, board, seat, square, count)
					}
				}
			}
		}
	}
}

func TestARampIsPalerThanItsPiecesAndItsNumbersCanBeRead(t *testing.T) {
	for _, theme := range themes.All() {
		b := newBoard(1, theme, BoardOptions{Board: engine.ParcheesiBoardForSix})
		for seat := range b.allSeats() {
			ramp, piece := b.rampColour(seat).nrgba(), luminance(theme.Seat(seat).Main)
			if wayToWhite := (luminance(ramp) - piece) / (1 - piece); wayToWhite < 0.15 || contrast(ramp, theme.Board.Ink) < 4.5 {
				t.Errorf("%s: %v's ramp is %v", theme.ID, seat, ramp)
			}
		}
	}
}

func TestABoardMarksOnlyWhatItIsAskedTo(t *testing.T) {
	for i, board := range engine.Boards() {
		theme, l := themes.All()[i%len(themes.All())], LayoutOf(board, engine.Blue)
		plain := Board(smallBoard, theme, BoardOptions{Board: board, Bottom: engine.Blue})
		for _, options := range []BoardOptions{{Marks: SafeStars}, {Marks: DarkBenches}, {Numbers: true}} {
			options.Board, options.Bottom = board, engine.Blue
			picture := Board(smallBoard, theme, options)
			for at, c := range squaresOf(l) {
				if at.square == board.Entry(l.plan.gridPlaceOf(max(1, at.square.Track())).arm) {
					continue // it is marked by its colour in any case
				}
				changed := 0
				for _, slot := range append(c.Slots(2), c.Slots(1)...) {
					changed += differing(plain, picture, middleOf(slot, 0.66))
				}
				if want := options.Numbers || board.Marked(at.square); changed > 0 != want {
					t.Errorf("%s, %+v: %d pixels of square %v changed", theme.ID, options, changed, at.square)
				}
			}
		}
	}
}

func TestOnlyAnEmptySeatsNestIsSubdued(t *testing.T) {
	seated := engine.SeatsOf(engine.Yellow, engine.Red)
	for name, options := range boxes {
		theme := themes.Resolve(themes.Modern, false)
		full := Board(smallBoard, theme, options)
		options.Seats = seated
		some := Board(smallBoard, theme, options)
		for seat := range options.Board.Seats().All() {
			nest := middleOf(options.Layout().Yard(seat).Nest, 0.6)
			crop := func(board *image.RGBA) []byte { return laidOnBlack(board.SubImage(nest)).Pix }
			if same := bytes.Equal(crop(full), crop(some)); same != seated.Has(seat) {
				t.Errorf("%s: %v's nest unchanged is %t", name, seat, same)
			}
		}
	}
}

func brightness(img *image.RGBA, within image.Rectangle) (sum float64) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			sum += luminance(img.At(x, y))
		}
	}
	return sum / float64(within.Dx()*within.Dy())
}

func TestInTheContrastThemeAPawnOutshinesAnEmptyPlace(t *testing.T) {
	theme := themes.Resolve(themes.Contrast, true)
	for name, options := range boxes {
		picture := Board(smallBoard, theme, options)
		for seat := range options.Board.Seats().All() {
			pawn := Piece(smallPiece, theme, seat, PawnShape, Upright)
			empty := brightness(picture, middleOf(options.Layout().Yard(seat).Places[0], 0.8))
			if full := brightness(pawn, pawn.Rect.Inset(smallPiece/5)); full < 5*empty {
				t.Errorf("%s: %v's pawn has brightness %.3f, and its empty place %.3f", name, seat, full, empty)
			}
		}
	}
}

func laidOnBlack(part image.Image) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: part.Bounds().Size()})
	draw.Draw(img, img.Rect, part, part.Bounds().Min, draw.Over)
	return img
}
