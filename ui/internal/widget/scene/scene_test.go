package scene

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func painted(t *testing.T, draw func(*Painter)) *Layer {
	t.Helper()
	test.NewTempApp(t)
	owner := canvas.NewRectangle(nil)
	owner.Resize(fyne.NewSquareSize(100))
	layer := NewLayer(owner, draw)
	layer.Redraw()
	return layer
}

func TestAPictureKeepsItsObjectAndLosesItsClearMargins(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 40, 40))
	picture.Set(10, 20, color.White)
	x := float32(5)
	layer := painted(t, func(p *Painter) { p.Picture(picture, Box{x, 0, 40, 40}, 1) })
	first := layer.Objects()[1]
	x = 30
	layer.Redraw()
	if got := layer.Objects()[1]; got != first || got.Position() != fyne.NewPos(39, 19) || got.Size() != fyne.NewSquareSize(3) {
		t.Errorf("the picture is at %v with size %v", got.Position(), got.Size())
	}
}

func TestALargePlateIsRoundedOnlyAtItsEnds(t *testing.T) {
	for plate, want := range map[Box][]Box{
		{0, 0, 500, 50}: {{0, 0, 20, 50}, {480, 0, 20, 50}, {10, 0, 480, 1}, {10, 49, 480, 1}, {10, 1, 480, 48}},
		{0, 0, 50, 500}: {{0, 0, 50, 20}, {0, 480, 50, 20}, {0, 10, 1, 480}, {49, 10, 1, 480}, {1, 10, 48, 480}},
		{0, 0, 90, 30}:  {{0, 0, 90, 30}},
	} {
		var got []Box
		for _, part := range painted(t, func(p *Painter) {
			p.Shape(plate, Shape{Fill: color.White, Stroke: color.Black, Width: 1, Radius: 8})
		}).Objects()[1:] {
			got = append(got, Box{part.Position().X, part.Position().Y, part.Size().Width, part.Size().Height})
		}
		if !slices.Equal(got, want) {
			t.Errorf("%v is drawn as %v", plate, got)
		}
	}
}

func TestAReleasedLayerHandsItsPicturesToOneOther(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 40, 40))
	picture.Set(10, 20, color.White)
	draw := func(p *Painter) { p.Picture(picture, Box{0, 0, 40, 40}, 1) }
	old := painted(t, draw)
	object := old.Objects()[1]
	old.Release()
	if heir, other := painted(t, draw), painted(t, draw); heir.Objects()[1] != object || other.Objects()[1] == object || len(old.Objects()) != 0 {
		t.Error("the picture's object did not pass to exactly one new layer")
	}
}

func TestTextIsWrappedAtSpacesAndShortenedBetweenCharacters(t *testing.T) {
	test.NewTempApp(t)
	font := Font{Size: 14}
	if got := font.Wrap("one two three", font.Width("one two")+4); !slices.Equal(got, []string{"one two", "three"}) {
		t.Errorf("wrapped as %q", got)
	}
	const accented = "e\u0301"
	name := strings.Repeat(accented, 20)
	if got := font.Wrap(name, 60); strings.Join(got, "") != name || !strings.HasSuffix(got[0], accented) || font.Width(got[0]) > 60 {
		t.Errorf("a long word is wrapped as %q", got)
	}
	got := font.ruler().Elide(name, 60)
	if !strings.HasSuffix(got, accented+"…") || font.Width(got) > 60 {
		t.Errorf("shortened to %q", got)
	}
}

func TestOnlyTextThatNeedsAFallbackTakesAStyle(t *testing.T) {
	if style, font := Bold.For("¡Zoë wins…!"); style.Bold || font == nil {
		t.Error("Latin text takes a style")
	}
	if style, font := Bold.For("Ann 🎲"); !style.Bold || font != nil {
		t.Error("an emoji would have no fallback")
	}
}

func TestProseAddedUpByItsLettersIsAsWideAsFyneDrawsIt(t *testing.T) {
	test.NewTempApp(t)
	for _, face := range []Face{Regular, Bold, Mono} {
		for _, text := range []string{"A captured Man goes back Home, and needs a 5 again.", "Würfle selbst. Tippe AVATAR, l’été à Çelik… 1 à 6"} {
			for _, size := range []float32{11.5, 14, 33} {
				added, drawn := Ruler{face, size}.Width(text), face.Measure(text, size).Width
				if added < drawn-1 || added > 1.03*drawn {
					t.Errorf("at %v, %q adds up to %v, and is drawn %v wide", size, text, added, drawn)
				}
			}
		}
	}
}

func TestASlowSpriteIsPaintedLaterWhileAnotherSizeStandsIn(t *testing.T) {
	test.NewTempApp(t)
	var sprites Sprites
	var shown *image.RGBA
	queue, owner, key := make(chan func(), 2), &canvas.Rectangle{}, SpriteKey{Name: "face", Pixels: 20}
	owner.Resize(fyne.NewSize(20, 20))
	sprites.Put(SpriteKey{Name: "face", Pixels: 10}, image.NewRGBA(image.Rect(0, 0, 10, 10)))
	NewLayer(owner, func(p *Painter) {
		shown = sprites.Soon(p, key, func() *image.RGBA { return image.NewRGBA(image.Rect(0, 0, 20, 20)) })
	}).InBackground(func(run func()) { queue <- run }).Redraw()
	first := shown.Rect.Dx()
	(<-queue)()
	(<-queue)()
	if first != 10 || shown.Rect.Dx() != 20 {
		t.Errorf("%d pixels are shown, and then %v", first, shown.Rect)
	}
}
