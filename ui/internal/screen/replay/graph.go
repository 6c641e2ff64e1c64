package replay

import (
	"image"
	"image/color"
	"sort"

	"fyne.io/fyne/v2"
	"github.com/fogleman/gg"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// graph draws each side's chances as bands that add up to the whole height.
// Each band is outlined and bears its seats' emblems, so it reads without colour.
type graph struct {
	study   *study
	kit     *kit.Kit
	bands   chart.Plot
	sprites scene.Sprites
	// flags are where the turning points' numbers were last drawn.
	flags []scene.Box
}

// draw returns the part of the box that the bands take.
func (g *graph) draw(p *scene.Painter, box scene.Box) scene.Box {
	k, v := g.kit, g.study
	sides := v.sides()
	g.drawLegend(p, &box, sides)
	strip := box.CutTop(k.Px(8)+k.Em(10), min(k.Px(16), p.Snap(box.H/8)))
	g.bands.Draw(p, box, func(dc *gg.Context) { g.paintBands(dc, sides, float64(p.Scale*k.Zoom)) })
	p.Shape(box, scene.Shape{Stroke: k.Theme.Muted, Width: 1})
	g.drawFlags(p, strip, box)
	for i := range sides {
		g.markBand(p, box, sides[:i], sides[i])
	}
	cursor := scene.Box{X: p.Snap(box.X + box.W*v.shareOf(v.at) - k.Px(1)), Y: box.Y, W: k.Px(2), H: box.H + k.Px(6)}
	p.Shape(cursor.Inset(-1), scene.Shape{Fill: k.Theme.Panel})
	p.Shape(cursor, scene.Shape{Fill: k.Theme.Text})
	return box
}

// drawLegend gives the chances of the moment, in room that it cuts from the right of a box.
func (g *graph) drawLegend(p *scene.Painter, box *scene.Box, sides []side) {
	k, chances := g.kit, chancesAt(g.study.report, g.study.at)
	columns := 1
	if box.H/float32(len(sides)) < k.Px(15) {
		columns = 2
	}
	rows := (len(sides) + columns - 1) / columns
	height := box.H / float32(rows)
	font := scene.Font{Size: min(k.Em(12), p.Snap(height/1.4)), Bold: true, Ink: k.Theme.Text, Align: fyne.TextAlignTrailing}
	emblem := p.Snap(1.3 * font.Size)
	emblems := emblem * float32(len(sides[0]))
	width := emblems + font.Width(review.Percent(k.Words.Language, 1, 0)) + k.Px(10)
	legend := box.CutRight(width*float32(columns), 0)
	for i, s := range sides {
		row := scene.Box{X: legend.X + width*float32(i/rows), Y: legend.Y + height*float32(i%rows), W: width, H: height}
		row.CutLeft(k.Px(8), 0)
		g.drawEmblems(p, scene.Around(row.CutLeft(emblems, 0).Middle(), emblems, emblem), s)
		p.Text(review.Percent(k.Words.Language, chanceOf(chances, s), 0), row, font)
	}
}

// chancesAt returns the chances after the last play that is complete at a place.
func chancesAt(report *review.Report, at int) ai.Forecast {
	next := sort.Search(len(report.Points), func(i int) bool { return report.Points[i].Steps > at })
	return report.Points[max(next-1, 0)].Chances
}

// paintBands fills each band down to the bottom, for the next to cover. Unit is the pixels in a hairline.
func (g *graph) paintBands(dc *gg.Context, sides []side, unit float64) {
	v, theme := g.study, &g.kit.Theme
	width, height, points := float64(dc.Width()), float64(dc.Height()), v.report.Points
	edge := func(above []side) {
		dc.MoveTo(0, height*chanceOf(points[0].Chances, above...))
		for _, point := range points {
			dc.LineTo(width*float64(v.shareOf(point.Steps)), height*chanceOf(point.Chances, above...))
		}
		dc.LineTo(width, height*chanceOf(points[len(points)-1].Chances, above...))
	}
	tint := func(seat engine.Seat) color.Color { return scene.Mix(theme.Seat(seat).Main, theme.Panel, 0.22) }
	for i, s := range sides {
		edge(sides[:i])
		dc.LineTo(width, height)
		dc.LineTo(0, height)
		dc.SetFillStyle(pinstripes{tint(s[0]), tint(s[len(s)-1]), int(4 * unit)})
		dc.Fill()
	}
	for i := 1; i < len(sides); i++ {
		edge(sides[:i])
	}
	dc.SetColor(theme.Text)
	dc.SetLineWidth(unit)
	dc.Stroke()
}

// markBand sets a side's emblems where its band has most room for them.
func (g *graph) markBand(p *scene.Painter, plot scene.Box, above []side, s side) {
	const stations, probes = 24, 4
	v, height := g.study, p.Snap(min(g.kit.Px(20), plot.H/4))
	width := height * float32(len(s))
	var best fyne.Position
	var most float64
	for station := 1; station < stations; station++ {
		x, top, bottom := plot.W*float32(station)/stations, 0.0, 1.0
		for probe := range probes + 1 {
			share := (x + width*(float32(probe)/probes-0.5)) / plot.W
			chances := chancesAt(v.report, int(share*float32(v.length())))
			edge := chanceOf(chances, above...)
			top, bottom = max(top, edge), min(bottom, edge+chanceOf(chances, s))
		}
		if bottom-top > most {
			most, best = bottom-top, fyne.NewPos(plot.X+x, plot.Y+plot.H*float32(top+bottom)/2)
		}
	}
	if most > 0 {
		g.drawEmblems(p, scene.Around(best, width, height).Within(plot), s)
	}
}

func (g *graph) drawEmblems(p *scene.Painter, box scene.Box, s side) {
	for _, seat := range s {
		p.Picture(g.emblem(p, seat, box.H), box.CutLeft(box.H, 0), 1)
	}
}

func (g *graph) emblem(p *scene.Painter, seat engine.Seat, size float32) *image.RGBA {
	key := scene.SpriteKey{Name: seat.String(), Pixels: p.Pixels(size)}
	return g.sprites.Get(key, func() *image.RGBA { return art.Emblem(key.Pixels, g.kit.Theme, seat) })
}
