package desktop

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
)

func TestTheWindowShrinksToTheWorkAreaAndTheScaleOnlyIfItMust(t *testing.T) {
	wanted, least := fyne.NewSize(1180, 720), fyne.NewSize(900, 560)
	for name, c := range map[string]struct {
		room   room
		scale  float32
		size   fyne.Size
		corner image.Point
	}{
		"1080p":                {room{image.Rect(0, 30, 1920, 1040), 1}, 1, wanted, image.Pt(100, 100)},
		"1366x768":             {room{image.Rect(0, 30, 1366, 728), 1}, 1, fyne.NewSize(1180, 698), image.Pt(100, 30)},
		"1080p at 150 %":       {room{image.Rect(0, 45, 1920, 1008), 1.5}, 1.5, fyne.NewSize(1180, 642), image.Pt(100, 45)},
		"1080p at 175 %":       {room{image.Rect(0, 52, 1920, 996), 1.8}, 1.6, fyne.NewSize(1180, 590), image.Pt(32, 52)},
		"800x480, to the left": {room{image.Rect(-800, 20, 0, 480), 1}, 0.8, fyne.NewSize(1000, 575), image.Pt(-800, 20)},
	} {
		scale, size := c.room.fit(wanted, least)
		if corner := (room{c.room.area, scale}).place(image.Pt(100, 100), size); scale != c.scale || size != c.size || corner != c.corner {
			t.Errorf("%s: got %v at %v, with scale %v", name, size, corner, scale)
		}
	}
}
