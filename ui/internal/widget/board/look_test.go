package board

import (
	"image/color"
	"strings"
	"testing"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"

	"parcheesi/engine"
	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/widget/scene"
)

// written returns the lines of text on a board.
func written(b *Board) (lines []string) {
	for _, object := range b.layer.Objects() {
		if text, is := object.(*canvas.Text); is {
			lines = append(lines, text.Text)
		}
	}
	return lines
}

func TestAPawnStandsOnAPaleGroundOnItsEntryAndOnItsTeamsBase(t *testing.T) {
	for _, text := range []string{"classic YBRG Y 0 5=Y 22=B 39=R 56=G", "extreme+seats=6+teams=friends YBRGOP Y 0 12=B 29=R 46=Y 63=G 80=O 97=P"} {
		b, _, rig := boardAt(t, text)
		for _, theme := range themes.All() {
			b.style.Theme = theme
			b.Refresh()
			rig.Await("the picture", b.Painted)
			window := software.NewCanvas()
			window.SetPadded(false)
			window.SetContent(b)
			window.Resize(b.area.Size())
			picture := window.Capture()
			for pawn := range (seated(&b.shown) &^ b.shown.On(engine.Nest)).All() {
				box := b.pawnBox(pawn)
				byHead := box.Middle().AddXY(0.3*box.W, -0.17*box.H)
				if grey := color.GrayModel.Convert(picture.At(int(byHead.X), int(byHead.Y))).(color.Gray).Y; grey < 190 {
					t.Errorf("%s in %s: beside the head of %v's pawn the ground has a lightness of %d", text, theme.ID, pawn.Seat(), grey)
				}
			}
		}
	}
}

func TestTheLongestNamesAreWrittenInFull(t *testing.T) {
	for _, text := range []string{"classic YBRG Y 0", "mensch YBRG Y 0", "extreme+seats=6 YBRGOP Y 0", "ludo+seats=6+teams=friends YBRGOP Y 0"} {
		b, _, _ := boardAt(t, text)
		b.style.TextScale = 1.3
		for _, name := range []string{"Bartholomew", "Great-Grandma Wilhelmina"} {
			var marks Marks
			for seat := range b.shown.Seats().All() {
				b.faces[seat].Animal, marks.Names[seat] = cast.Owl, name
			}
			b.SetMarks(marks)
			letters := strings.NewReplacer(" ", "").Replace
			if got := strings.Join(written(b), ""); strings.Count(letters(got), letters(name)) != b.shown.Seats().Len() || strings.Contains(got, scene.Ellipsis) {
				t.Errorf("%s: the board says %q", text, written(b))
			}
		}
	}
}

func TestOnlyOneSidesTrailIsShown(t *testing.T) {
	b, _, _ := boardAt(t, "classic YR Y 0 20=Y 50=R")
	b.SetMarks(Marks{Trace: []Route{{From: 14, To: 16}, {From: 10, To: 14}, {Pawn: engine.Red.Pawn(0), From: 9, To: 12}, {From: 5, To: 10}}})
	if len(b.marks.Trace) != 2 {
		t.Errorf("the trail is %+v", b.marks.Trace)
	}
}

func TestTheBoardIsPaintedElsewhereAndTurnsWithItsPawns(t *testing.T) {
	b, _, rig := boardAt(t, "classic YR Y 0 20=Y")
	rig.Await("the first picture", b.Painted)
	for _, change := range []func(*Style){
		func(s *Style) { s.Bottom = engine.Red }, func(s *Style) { s.Numbers = true }, func(s *Style) { s.Theme = themes.All()[1] },
	} {
		style, picture, pawn := b.style, b.surface.object.Image, b.PawnPoint(0)
		change(&style)
		turned := style.Bottom != b.style.Bottom
		b.SetStyle(style)
		if b.surface.object.Image != picture || b.PawnPoint(0) != pawn {
			t.Error("the board changed before its picture could have come")
		}
		rig.Await("the new picture", b.Painted)
		if b.surface.object.Image == picture || (b.PawnPoint(0) != pawn) != turned {
			t.Errorf("with the new picture the pawn went from %v to %v", pawn, b.PawnPoint(0))
		}
	}
}
