package chart

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/fogleman/gg"

	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// trend is the chart of a rating: a dot for each game and a line for the rating after it, over a band for each standard.
type trend struct {
	Drawing
	kit    *kit.Kit
	games  []household.RatedGame
	picked int
	pick   func(index int)
	dots   Plot
	// area is where the dots were last drawn.
	area scene.Box
}

// Trend returns the chart of one or more games, with a ring round the picked one. A click on a dot calls pick.
func Trend(k *kit.Kit, games []household.RatedGame, picked int, pick func(index int)) fyne.CanvasObject {
	t := &trend{kit: k, games: games, picked: picked, pick: pick}
	t.Extend(t, k.Px(50)+k.Em(125), t.draw)
	return t
}

// heightOf returns how far up the chart a rating lies, from 0 to 1. Every
// standard gets a band of the same height, so that the narrow ones can be named.
func heightOf(rating review.Rating) float64 {
	low, high := rating.Standard.Least(), flawless
	if rating.Standard < review.LikeExpert {
		high = (rating.Standard + 1).Least()
	}
	within := min(1, float64(rating.Value-low)/float64(high-low))
	return (float64(rating.Standard-review.LikeBeginner) + within) / bands
}

const (
	bands = float64(review.LikeExpert)
	// flawless is the top of the scale of [review.Rating].
	flawless = 2000
)

// spot returns where a rating of a game lies, in shares of the plot from its top left. One that is unknown lies nowhere.
func (t *trend) spot(index int, rating review.Rating) (x, y float64, known bool) {
	if rating.Standard == review.Unknown {
		return 0, 0, false
	}
	return (float64(index) + 0.5) / float64(len(t.games)), 1 - heightOf(rating), true
}

func (t *trend) draw(p *scene.Painter) {
	k, box, font := t.kit, p.Bounds(), Label(t.kit, fyne.TextAlignTrailing)
	var widest float32
	for standard := review.LikeBeginner; standard <= review.LikeExpert; standard++ {
		widest = max(widest, font.Width(StandardName(k.Words, standard)))
	}
	scale := box.CutLeft(widest+k.Px(4), 0)
	dates, margin := box.CutBottom(font.Leading(), 0), k.Px(8)
	t.area = box.Inset(margin)
	rest := t.area
	for standard := review.LikeBeginner; standard <= review.LikeExpert; standard++ {
		band := rest.CutBottom(t.area.H/float32(bands), 0)
		if standard%2 == 0 {
			p.Shape(band, scene.Shape{Fill: scene.Mix(k.Theme.Panel, Groove(k), 0.45)})
		}
		p.Text(StandardName(k.Words, standard), scene.Box{Y: band.Y, W: scale.W, H: band.H}, font)
	}
	p.Shape(t.area, scene.Shape{Stroke: Groove(k), Width: 1})
	dates.X, dates.W = t.area.X, t.area.W
	p.Text(k.Words.Date(t.games[len(t.games)-1].Created.Local()), dates, font)
	p.Text(k.Words.Date(t.games[0].Created.Local()), dates, Label(k, fyne.TextAlignLeading))
	t.dots.Draw(p, box, func(dc *gg.Context) { t.paint(dc, float64(margin*p.Scale), float64(p.Scale*k.Zoom)) })

	if x, y, known := t.spot(t.picked, t.games[t.picked].Rating); known {
		ring := scene.Around(t.area.Pos().AddXY(float32(x)*t.area.W, float32(y)*t.area.H), k.Px(15), k.Px(15))
		p.Shape(ring, scene.Shape{Stroke: k.Theme.Text, Width: k.Px(2), Radius: scene.Round})
	}
}

// paint leaves a margin for the dots at the edge. Unit is the pixels in a hairline.
func (t *trend) paint(dc *gg.Context, margin, unit float64) {
	at := func(index int, rating review.Rating, draw func(x, y float64)) {
		if x, y, known := t.spot(index, rating); known {
			draw(margin+x*(float64(dc.Width())-2*margin), margin+y*(float64(dc.Height())-2*margin))
		}
	}
	radius := unit * max(1.2, min(4, 30/math.Sqrt(float64(len(t.games)))))
	for i, g := range t.games {
		at(i, g.Rating, func(x, y float64) { dc.DrawCircle(x, y, radius) })
	}
	dc.SetColor(scene.Faded(t.kit.Theme.Muted, 0.7))
	dc.Fill()
	for i, g := range t.games {
		at(i, g.After, dc.LineTo)
	}
	dc.SetColor(t.kit.Theme.Accent)
	dc.SetLineWidth(2.5 * unit)
	dc.Stroke()
}

func (t *trend) Cursor() desktop.Cursor { return desktop.PointerCursor }

// Tapped picks the game whose dot is nearest.
func (t *trend) Tapped(event *fyne.PointEvent) {
	nearest, least := t.picked, math.Inf(1)
	point := event.Position.Subtract(t.area.Pos())
	for i, g := range t.games {
		x, y, known := t.spot(i, g.Rating)
		if distance := math.Hypot(x*float64(t.area.W)-float64(point.X), y*float64(t.area.H)-float64(point.Y)); known && distance < least {
			nearest, least = i, distance
		}
	}
	t.pick(nearest)
}
