package art

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/review"
	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
)

var update = flag.Bool("update", false, "write the golden images anew")

// sprites returns one of everything but the boards and the still lifes.
func sprites(px int, theme themes.Theme) []*image.RGBA {
	all := []*image.RGBA{PieceShadow(px), Halo(px, theme), CaptureMark(px, theme), Padlock(px), Burst(px), Sparkles(px, 0), Hex(px, 0), Crown(px), SpentDie(px, dice.Ivory, 3)}
	for pose := range PoseCount {
		seat := engine.Seat(pose % engine.MaxSeats)
		all = append(all, Pawn(px, theme, seat, pose), Piece(px, theme, seat, PawnShape, pose), Piece(px, theme, seat, CounterShape, pose))
	}
	for kind := range review.AwardKinds {
		all = append(all, Award(px, theme, kind))
	}
	for i, look := range dice.AllLooks() {
		all = append(all, Die(px, look, i%6+1))
	}
	for i, animal := range append(everyFace(), cast.Nobody) {
		all = append(all, Portrait(px, theme, animal, cast.Mood(i)%cast.MoodCount))
	}
	for kind := range 4 {
		all = append(all, Confetti(px, theme, kind))
	}
	for place := 1; place <= 4; place++ {
		all = append(all, PlaceMedal(px, theme, place))
	}
	return append(all, Piece(px, theme, engine.Red, PlumpShape, Upright), Hand(px, theme), Tabletop(px, px, theme), Tumble(px, dice.Ruby)[3], UnrolledDie(px, dice.Jade), Cup(px, theme, engine.Blue, 0.5), Emblem(px, theme, engine.Yellow), Laurel(px, theme, engine.Red))
}

// boxes has each game's board on four arms and on six.
var boxes = map[string]BoardOptions{
	"parcheesi":  {Board: engine.ParcheesiBoard, Marks: DarkBenches},
	"parcheesi6": {Board: engine.ParcheesiBoardForSix, Marks: SafeStars},
	"parchis":    {Board: engine.ParcheesiBoard, Spanish: true, Marks: SafeStars, Bottom: engine.Red},
	"parchis6":   {Board: engine.ParcheesiBoardForSix, Spanish: true, Marks: SafeStars, Bottom: engine.Blue},
	"ludo":       {Board: engine.LudoBoard, Marks: SafeStars},
	"ludo6":      {Board: engine.LudoBoardForSix, Marks: SafeStars, Bottom: engine.Purple},
	"mensch":     {Board: engine.MenschBoard},
}

// sampler shows every board and every sprite, small enough to keep in the repository.
func sampler(theme themes.Theme) *image.RGBA {
	const board, sprite, columns = 96, 24, 28
	sheet := image.NewRGBA(image.Rect(0, 0, len(boxes)*board, board+4*sprite))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(theme.Panel), image.Point{}, draw.Src)
	lay := func(img *image.RGBA, x, y int) {
		draw.Draw(sheet, img.Rect.Add(image.Pt(x, y)), img, image.Point{}, draw.Over)
	}
	for i, name := range slices.Sorted(maps.Keys(boxes)) {
		lay(halved(Board(2*board, theme, boxes[name])), i*board, 0)
	}
	for i, img := range sprites(sprite, theme) {
		lay(img, i%columns*sprite, board+i/columns*sprite)
	}
	return sheet
}

// compare allows for the rounding of other processors, which fuse multiplications and additions.
func compare(t *testing.T, got *image.RGBA, path string) {
	t.Helper()
	const levels, share = 12, 0.002
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	golden, err := png.Decode(bytes.NewReader(file))
	if err != nil || golden.Bounds() != got.Rect {
		t.Fatalf("%s is no picture of %v: %v", path, got.Rect, err)
	}
	off := 0
	for i, want := range laidOnBlack(golden).Pix {
		if max(want, got.Pix[i])-min(want, got.Pix[i]) > levels {
			off++
		}
	}
	if float64(off) > share*float64(len(got.Pix)) {
		t.Errorf("%d values differ from %s; if that is meant, run go generate and go test -update here", off, path)
	}
}

func TestEachThemeLooksLikeItsGoldenImage(t *testing.T) {
	for _, theme := range themes.All() {
		sheet, path := sampler(theme), filepath.Join("testdata", string(theme.ID)+".png")
		if *update {
			var file bytes.Buffer
			if err := png.Encode(&file, sheet); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		compare(t, sheet, path)
	}
}

func TestTheShippedIconIsTheOneThatIsPainted(t *testing.T) {
	compare(t, Icon(512), "../../../../resources/icon.png")
}

func TestNoPoseTumbleOrTitleIsCutOffAtItsEdge(t *testing.T) {
	theme := themes.Resolve(themes.Contrast, false)
	pictures := append(Tumble(96, dice.Ivory), Die(96, dice.Ivory, 6), Halo(96, theme), PieceShadow(96), Padlock(96), Hand(96, theme), TurnedHand(96, theme, quarterTurn/2), TurnedHand(96, theme, 1.5*quarterTurn), PlaceMedal(96, theme, 1), Cup(96, theme, engine.Red, 0.7), Award(96, theme, review.Sweep), Laurel(96, theme, engine.Red), Title(300, 200, theme), Title(200, 300, theme), Title(400, 150, theme))
	for pose := range PoseCount {
		pictures = append(pictures, Pawn(96, theme, engine.Red, pose), Piece(96, theme, engine.Red, PawnShape, pose), Piece(96, theme, engine.Red, CounterShape, pose))
	}
	for _, animal := range everyFace() {
		for mood := range cast.MoodCount {
			pictures = append(pictures, Portrait(96, theme, animal, mood))
		}
	}
	for i, img := range pictures {
		strongest, inside := uint8(0), img.Rect.Inset(1)
		for y := range img.Rect.Dy() {
			for x := range img.Rect.Dx() {
				if !image.Pt(x, y).In(inside) {
					strongest = max(strongest, img.RGBAAt(x, y).A)
				}
			}
		}
		if strongest > 0x20 {
			t.Errorf("picture %d has alpha %d at its edge", i, strongest)
		}
	}
}

func TestAThumbnailsPawnsKeepTheirColour(t *testing.T) {
	const width, height, board, margin = 240, 160, 147, 6.4
	theme := themes.Resolve(themes.Modern, false)
	preview := Preview(width, height, theme)
	for _, pawn := range stagedGame() {
		belowHighlight := pawn.spot.plus(Point{0.05, stout.headY + 0.05}.times(2.2 * unit))
		got := preview.At(int(margin+board*belowHighlight.X), int(margin+board*belowHighlight.Y))
		if contrast(got, theme.Seat(pawn.seat).Main) > 2 {
			t.Errorf("%v's pawn is %v", pawn.seat, got)
		}
	}
}

func TestAWindowNotYetLaidOutGetsTinyPicturesAndNoPanic(t *testing.T) {
	for _, theme := range themes.All() {
		for _, px := range []int{-1, 0, 1, 3, 24} {
			pictures := append(sprites(px, theme), Title(px, px, theme), Preview(px, px, theme), Icon(px))
			for _, options := range boxes {
				pictures = append(pictures, Board(px, theme, options))
			}
			for i, img := range pictures {
				if size := img.Rect.Size(); max(size.X, size.Y) != max(px, 1) {
					t.Errorf("picture %d at %d px measures %v", i, px, size)
				}
			}
		}
	}
}

func BenchmarkBoard(b *testing.B) {
	for _, theme := range themes.All() {
		for _, px := range []int{800, 2100} {
			for _, name := range slices.Sorted(maps.Keys(boxes)) {
				options := boxes[name]
				options.Numbers = true
				b.Run(fmt.Sprint(theme.ID, "/", px, "/", name), func(b *testing.B) {
					for b.Loop() {
						Board(px, theme, options)
					}
				})
			}
		}
	}
}

func BenchmarkTitle(b *testing.B) {
	for b.Loop() {
		Title(750, 500, themes.Resolve(themes.Wood, true))
	}
}

func BenchmarkPiece(b *testing.B) {
	for b.Loop() {
		Piece(58, themes.Resolve(themes.Wood, true), engine.Red, PawnShape, Upright)
	}
}

func BenchmarkPortrait(b *testing.B) {
	for b.Loop() {
		Portrait(96, themes.Resolve(themes.Wood, true), cast.Beaver, cast.Dancing)
	}
}

func BenchmarkTumble(b *testing.B) {
	for b.Loop() {
		Tumble(90, dice.Jade)
	}
}

func BenchmarkTabletop(b *testing.B) {
	for _, theme := range themes.All() {
		b.Run(string(theme.ID), func(b *testing.B) {
			for b.Loop() {
				Tabletop(3840, 2160, theme)
			}
		})
	}
}
