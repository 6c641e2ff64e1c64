package options

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/themes"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/settings"
)

func (s *sheet) themeTiles() fyne.CanvasObject {
	k := s.Kit()
	tiles := k.Grid(10, 100)
	for _, id := range settings.Themes() {
		name := s.Words().T("options.theme." + string(id))
		picture := k.Picture("preview "+string(id), func(width, height int) image.Image { return preview(id, width, height) })
		content := k.Column(4, k.Sized(0, 116, picture), k.TextOfSize(name, 13).Bold().Centre().Lines(1))
		tiles.Add(k.Tile(name, id == s.Settings.Get().Theme, k.Pad(7, 7, content), func() {
			s.Settings.Update(func(all *settings.Settings) { all.Theme = id })
		}))
	}
	return tiles
}

// preview paints a theme's board. The automatic theme is half light and half dark.
func preview(id themes.ID, width, height int) image.Image {
	picture := corner(themes.Resolve(id, false), width, height)
	if id == themes.System {
		dark := corner(themes.Resolve(id, true), width, height)
		for y := range height {
			row := image.Rect(width-width*y/height, y, width, y+1)
			draw.Draw(picture, row, dark, row.Min, draw.Src)
		}
	}
	return picture
}

// corner paints the top left of the board, close enough to show what it is made of.
func corner(theme themes.Theme, width, height int) *image.RGBA {
	const shown = 0.64
	side := float64(max(width, height)) / shown
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, art.Board(int(side), theme, art.BoardOptions{Marks: art.SafeStars}), image.Point{}, draw.Src)
	pawn := art.Pawn(int(side*art.PawnSprite), theme, engine.Red, art.Upright)
	for index := range engine.PawnsPerSeat {
		box := art.PawnBox(art.NestSpot(engine.Red, index))
		draw.Draw(picture, pawn.Rect.Add(image.Pt(int(box.Min.X*side), int(box.Min.Y*side))), pawn, image.Point{}, draw.Over)
	}
	return picture
}
