package art

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"parcheesi/engine"
	"parcheesi/themes"
)

var update = flag.Bool("update", false, "write the golden images anew")

// sprites returns one of everything but the board and the scenes.
func sprites(px int, theme themes.Theme) []*image.RGBA {
	all := []*image.RGBA{Shadow(px), Glow(px, theme), Burst(px), Sparkles(px, 0), Hex(px, 0), Crown(px), SpentDie(px, Ivory, 3)}
	for pose := range PoseCount {
		all = append(all, Pawn(px, theme, engine.Seat(pose%engine.SeatCount), pose))
	}
	for i, look := range DieLooks() {
		all = append(all, Die(px, look, i%6+1))
	}
	for _, id := range []CharacterID{Leveller, Hopper, Buddy, Ambusher, Blockader, Reciprocator, ""} {
		all = append(all, Character(px, theme, id))
	}
	for kind := range 4 {
		all = append(all, Confetti(px, theme, kind))
	}
	return append(all, Tumble(px, Ruby)[3], Gate(px, theme, engine.Red, false), Gate(px, theme, engine.Blue, true),
		Target(px, theme, engine.Green), Emblem(px, theme, engine.Yellow), BareEmblem(px, theme, engine.Blue), Laurel(px, theme, engine.Red))
}

func sampler(theme themes.Theme) *image.RGBA {
	const board, sprite, rows = 224, 32, 7
	sheet := image.NewRGBA(image.Rect(0, 0, 2*board, board))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(theme.Panel), image.Point{}, draw.Src)
	draw.Draw(sheet, sheet.Rect, Board(board, theme, BoardOptions{Marks: DarkBenches}), image.Point{}, draw.Over)
	for i, img := range sprites(sprite, theme) {
		draw.Draw(sheet, img.Rect.Add(image.Pt(board+i/rows*sprite, i%rows*sprite)), img, image.Point{}, draw.Over)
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
	compare(t, Icon(512), "../../../resources/icon.png")
}

func TestNoPoseTumbleOrTitleIsCutOffAtItsEdge(t *testing.T) {
	theme := themes.Resolve(themes.Contrast, false)
	pictures := append(Tumble(96, Ivory), Die(96, Ivory, 6), Glow(96, theme), Shadow(96), Laurel(96, theme, engine.Red), Title(300, 200, theme), Title(200, 300, theme), Title(400, 150, theme))
	for pose := range PoseCount {
		pictures = append(pictures, Pawn(96, theme, engine.Red, pose))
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
		head := pawn.spot.Y + footDrop + 1.5*headY*PawnWidth
		got := preview.At(int(margin+board*pawn.spot.X), int(margin+board*head))
		if contrast(got, theme.Seats[pawn.seat].Main) > 2 {
			t.Errorf("%v's pawn is %v", pawn.seat, got)
		}
	}
}

func TestAWindowNotYetLaidOutGetsTinyPicturesAndNoPanic(t *testing.T) {
	for _, theme := range themes.All() {
		for px := -1; px <= 3; px++ {
			pictures := append(sprites(px, theme), Board(px, theme, BoardOptions{Numbers: true}), Title(px, px, theme), Preview(px, px, theme), Icon(px))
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
			b.Run(fmt.Sprint(theme.ID, "/", px), func(b *testing.B) {
				for b.Loop() {
					Board(px, theme, BoardOptions{Marks: DarkBenches, Numbers: true})
				}
			})
		}
	}
}

func BenchmarkTitle(b *testing.B) {
	for b.Loop() {
		Title(750, 500, themes.Resolve(themes.Wood, true))
	}
}

func BenchmarkPawn(b *testing.B) {
	for b.Loop() {
		Pawn(58, themes.Resolve(themes.Wood, true), engine.Red, Upright)
	}
}

func BenchmarkTumble(b *testing.B) {
	for b.Loop() {
		Tumble(90, Jade)
	}
}
