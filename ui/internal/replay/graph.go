package replay

import (
	"image"
	"slices"
	"sort"

	"fyne.io/fyne/v2"
	"github.com/fogleman/gg"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/scene"
)

// graph draws everyone's chances as bands that add up to the whole height.
// Each band is outlined and bears its seat's emblem, so it reads without colour.
type graph struct {
	viewer  *viewer
	kit     *kit.Kit
	bands   chart.Plot
	sprites scene.Sprites
	// flags are where the turning points' numbers were last drawn.
	flags []scene.Box
}

// draw returns the part of the box that the bands take.
func (g *graph) draw(p *scene.Painter, box scene.Box) scene.Box {
	k, v := g.kit, g.viewer
	figures := scene.Font{Size: min(k.Em(12), p.Snap(box.H/7)), Bold: true, Ink: k.Theme.Text, Align: fyne.TextAlignTrailing}
	strip := box.CutTop(k.Px(8)+k.Em(10), min(k.Px(16), p.Snap(box.H/8)))
	legend := box.CutRight(figures.Width(review.Percent(k.Words.Language, 1, 0))+1.8*figures.Size, k.Px(8))
	g.bands.Draw(p, box, func(dc *gg.Context) { g.paintBands(dc, float64(p.Scale*k.Zoom)) })
	p.Shape(box, scene.Shape{Stroke: k.Theme.Muted, Width: 1})
	g.drawFlags(p, strip, box)
	for seat := range v.game.Setup().Seats.All() {
		g.drawEmblem(p, box, seat)
	}
	cursor := scene.Box{X: p.Snap(box.X + box.W*v.shareOf(v.at) - k.Px(1)), Y: box.Y, W: k.Px(2), H: box.H + k.Px(6)}
	p.Shape(cursor.Inset(-1), scene.Shape{Fill: k.Theme.Panel})
	p.Shape(cursor, scene.Shape{Fill: k.Theme.Text})

	seats, odds := v.game.Setup().Seats, oddsAt(v.report, v.at)
	height := legend.H / float32(seats.Len())
	for seat := range seats.All() {
		row, side := legend.CutTop(height, 0), p.Snap(1.4*figures.Size)
		p.Picture(g.emblem(p, seat, side), scene.Around(row.CutLeft(side, 0).Middle(), side, side), 1)
		p.Text(review.Percent(k.Words.Language, odds[seat], 0), row, figures)
	}
	return box
}

// oddsAt returns the chances after the last play that is complete at a place.
func oddsAt(report *review.Report, at int) ai.Odds {
	next := sort.Search(len(report.Points), func(i int) bool { return report.Points[i].Steps > at })
	return report.Points[max(next-1, 0)].Odds
}

// above returns the share of the height that lies over a seat's band.
func above(odds ai.Odds, seat engine.Seat) (share float64) {
	for _, chance := range odds[:seat] {
		share += chance
	}
	return share
}

// paintBands fills each band down to the bottom, for the next to cover. Unit is the pixels in a hairline.
func (g *graph) paintBands(dc *gg.Context, unit float64) {
	v, theme := g.viewer, &g.kit.Theme
	width, height, points := float64(dc.Width()), float64(dc.Height()), v.report.Points
	edge := func(seat engine.Seat) {
		dc.MoveTo(0, height*above(points[0].Odds, seat))
		for _, point := range points {
			dc.LineTo(width*float64(v.shareOf(point.Steps)), height*above(point.Odds, seat))
		}
		dc.LineTo(width, height*above(points[len(points)-1].Odds, seat))
	}
	seats := slices.Collect(v.game.Setup().Seats.All())
	for _, seat := range seats {
		edge(seat)
		dc.LineTo(width, height)
		dc.LineTo(0, height)
		dc.SetColor(scene.Mix(theme.Seats[seat].Main, theme.Panel, 0.22))
		dc.Fill()
	}
	for _, seat := range seats[1:] {
		edge(seat)
	}
	dc.SetColor(theme.Text)
	dc.SetLineWidth(unit)
	dc.Stroke()
}

// drawEmblem sets a seat's emblem where its band has most room for it.
func (g *graph) drawEmblem(p *scene.Painter, plot scene.Box, seat engine.Seat) {
	const stations, probes = 24, 4
	v, side := g.viewer, p.Snap(min(g.kit.Px(20), plot.H/5))
	var best fyne.Position
	var most float64
	for station := 1; station < stations; station++ {
		x, top, bottom := plot.W*float32(station)/stations, 0.0, 1.0
		for probe := range probes + 1 {
			share := (x + side*(float32(probe)/probes-0.5)) / plot.W
			odds := oddsAt(v.report, int(share*float32(v.length())))
			top, bottom = max(top, above(odds, seat)), min(bottom, above(odds, seat)+odds[seat])
		}
		if bottom-top > most {
			most, best = bottom-top, fyne.NewPos(plot.X+x, plot.Y+plot.H*float32(top+bottom)/2)
		}
	}
	if most > 0 {
		p.Picture(g.emblem(p, seat, side), scene.Around(best, side, side).Within(plot), 1)
	}
}

func (g *graph) emblem(p *scene.Painter, seat engine.Seat, side float32) *image.RGBA {
	key := scene.SpriteKey{Name: seat.String(), Pixels: p.Pixels(side)}
	return g.sprites.Get(key, func() *image.RGBA { return art.Emblem(key.Pixels, g.kit.Theme, seat) })
}
