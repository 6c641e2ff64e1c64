package board

import (
	"image/color"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

// fillCell covers a square, but for a margin.
func (v *view) fillCell(p *scene.Painter, cell art.Cell, margin float64, ink color.NRGBA) {
	if cell.Round {
		p.Shape(v.disc(cell.Centre, cell.Along-2*margin), scene.Shape{Fill: ink, Radius: scene.Round})
		return
	}
	half := cell.Across/2 - margin
	p.Bar(v.point(onCell(cell, -half, 0)), v.point(onCell(cell, half, 0)), ink, v.length(cell.Along-2*margin))
}

// outlineCell draws a line around a square, on the inside of its edge.
func (v *view) outlineCell(p *scene.Painter, cell art.Cell, width float32, ink color.NRGBA) {
	if cell.Round {
		p.Shape(v.disc(cell.Centre, cell.Along), scene.Shape{Stroke: ink, Width: width, Radius: scene.Round})
		return
	}
	corners, middle := cell.Outline(), v.point(cell.Centre)
	for i, corner := range corners {
		from, to := v.point(corner), v.point(corners[(i+1)%len(corners)])
		if length := distance(from, to); length > 0 {
			dx, dy := (from.Y-to.Y)/length*width/2, (to.X-from.X)/length*width/2
			if dx*(middle.X-from.X)+dy*(middle.Y-from.Y) < 0 {
				dx, dy = -dx, -dy
			}
			p.Bar(from.AddXY(dx, dy), to.AddXY(dx, dy), ink, width)
		}
	}
}

// ringCell draws a line around a square, on the outside of its edge and short of the frame.
func (v *view) ringCell(p *scene.Painter, cell art.Cell, width float32, ink color.NRGBA) {
	if cell.Round {
		p.Shape(v.disc(cell.Centre, cell.Along).Inset(-width).Within(v.field()), scene.Shape{Stroke: ink, Width: width, Radius: scene.Round})
		return
	}
	out := float64(width / v.area.W)
	across, along := (cell.Across+out)/2, (cell.Along+out)/2
	at := func(x, y float64) fyne.Position {
		return v.point(inside(art.Disc{Centre: onCell(cell, x, y), Size: out}, v.layout.Field()).Centre)
	}
	for _, side := range []float64{-1, 1} {
		p.Bar(at(-across-out/2, side*along), at(across+out/2, side*along), ink, width)
		p.Bar(at(side*across, -along), at(side*across, along), ink, width)
	}
}
