package options

import (
	"fmt"
	"image"
	"image/draw"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/themes"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
)

func (s *sheet) themeTiles() fyne.CanvasObject {
	k := s.Kit()
	tiles := k.Grid(10, 100)
	for _, id := range settings.Themes() {
		name := s.Words().T("options.theme." + string(id))
		picture := k.Picture("preview "+string(id), func(width, height int) image.Image { return preview(id, width, height) })
		content := k.Column(4, k.Sized(0, 92, picture), k.TextOfSize(name, 13).Bold().Centre().Lines(1))
		tiles.Add(k.Tile(name, id == s.Settings.Get().Theme, k.Pad(7, 7, content), func() {
			s.Settings.Update(func(all *settings.Settings) { all.Theme = id })
		}))
	}
	return tiles
}

// preview paints a theme's table. The automatic theme is half light and half dark.
func preview(id themes.ID, width, height int) image.Image {
	picture := art.Preview(width, height, themes.Resolve(id, false))
	if id == themes.System {
		dark := art.Preview(width, height, themes.Resolve(id, true))
		for y := range height {
			row := image.Rect(width-width*y/height, y, width, y+1)
			draw.Draw(picture, row, dark, row.Min, draw.Src)
		}
	}
	return picture
}

// picture returns the ornament beside a page of switches.
func (s *sheet) picture() fyne.CanvasObject {
	const side = 170
	k := s.Kit()
	sprite := func(name string, paint func(px int) *image.RGBA) fyne.CanvasObject {
		return k.Sprite(name, side, paint)
	}
	switch s.page {
	case boardPage:
		shape := art.PawnShape
		if s.Settings.Get().Pieces == settings.Counters {
			shape = art.CounterShape
		}
		return sprite(fmt.Sprint("piece ", shape), func(px int) *image.RGBA { return art.Piece(px, k.Theme, engine.Red, shape, art.Upright) })
	case soundPage:
		return kit.Layers(
			sprite("burst", art.Burst),
			sprite("dancer", func(px int) *image.RGBA { return art.Pawn(px, k.Theme, engine.Blue, art.LeanRight) }),
		)
	}
	return sprite("laurel", func(px int) *image.RGBA { return art.Laurel(px, k.Theme, engine.Green) })
}
