package stats

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"github.com/fogleman/gg"

	"parcheesi/engine/review"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/scene"
	"parcheesi/ui/internal/words"
)

func (s *screen) buildErrorRate(k *kit.Kit, games []review.RatedGame) fyne.CanvasObject {
	w := k.Words
	title := k.Section(w.T("stats.errors.title"))
	if len(games) == 0 {
		return k.Panel(k.Column(8, title, k.Text(w.T("stats.errors.none"))))
	}
	picked := slices.IndexFunc(games, func(g review.RatedGame) bool { return g.Path == s.picked })
	if picked < 0 {
		picked = len(games) - 1
	}
	pick := func(index int) {
		s.picked = games[min(max(index, 0), len(games)-1)].Path
		s.view.career.Rebuild()
	}
	game := games[picked]
	about := w.N("stats.errors.game", game.Decisions, words.Args{
		"Date": w.Date(game.Created.Local()), "Rate": review.Percent(w.Language, game.ErrorRate, 2),
	})
	tools := k.Row(6,
		k.IconButton(theme.NavigateBackIcon(), w.T("stats.errors.earlier"), func() { pick(picked - 1) }).Raised(),
		k.IconButton(theme.NavigateNextIcon(), w.T("stats.errors.later"), func() { pick(picked + 1) }).Raised(),
		kit.Grow(k.Pad(6, 0, k.TextOfSize(about, 13))),
	)
	if s.host.Go.Review != nil {
		tools.Add(k.Button(w.T("stats.errors.review"), func() { s.host.Go.Review(game.Path) }))
	}
	legend := w.T("stats.errors.legend", words.Args{"Games": window(len(games))})
	return k.Panel(k.Column(6, title, k.Note(legend), newTrend(k, games, picked, pick), tools))
}

// window returns how many games the line averages.
func window(games int) int { return max(10, games/20) }

// runningMean returns, for each game, the mean error of a decision in the games of the window that ends with it.
func runningMean(games []review.RatedGame) []float64 {
	means, span := make([]float64, len(games)), window(len(games))
	var lost, decisions float64
	count := func(g review.RatedGame, sign float64) {
		lost += sign * g.ErrorRate * float64(g.Decisions)
		decisions += sign * float64(g.Decisions)
	}
	for i, g := range games {
		if count(g, 1); i >= span {
			count(games[i-span], -1)
		}
		means[i] = lost / decisions
	}
	return means
}

// trend is the chart of the error rate: a dot for each game, and their running mean.
type trend struct {
	chart.Drawing
	kit    *kit.Kit
	games  []review.RatedGame
	picked int
	pick   func(index int)
	// top is the rate at the top of the scale.
	top  float64
	dots chart.Plot
	// area is where the dots were last drawn.
	area scene.Box
}

const gridLines = 4

func newTrend(k *kit.Kit, games []review.RatedGame, picked int, pick func(int)) *trend {
	t := &trend{kit: k, games: games, picked: picked, pick: pick}
	var worst float64
	for _, g := range games {
		worst = max(worst, g.ErrorRate)
	}
	// Grid lines fall on tenths of a point.
	const tenth = 0.001
	t.top = gridLines * tenth * max(1, math.Ceil(worst/gridLines/tenth))
	t.Extend(t, k.Px(170), t.draw)
	return t
}

// spot returns where a rate of a game lies, in shares of the plot from its top left.
func (t *trend) spot(index int, rate float64) (x, y float64) {
	return (float64(index) + 0.5) / float64(len(t.games)), 1 - rate/t.top
}

func (t *trend) draw(p *scene.Painter) {
	k, box, font := t.kit, p.Bounds(), chart.Label(t.kit, fyne.TextAlignTrailing)
	percent := func(rate float64) string { return review.Percent(k.Words.Language, rate, 1) }
	scale := box.CutLeft(font.Width(percent(t.top))+k.Px(4), 0)
	dates, margin := box.CutBottom(font.Leading(), 0), k.Px(8)
	t.area = box.Inset(margin)
	for line := range gridLines + 1 {
		y := p.Snap(t.area.Bottom() - t.area.H*float32(line)/gridLines)
		p.Shape(scene.Box{X: t.area.X, Y: y, W: t.area.W, H: 1}, scene.Shape{Fill: chart.Groove(k)})
		p.Text(percent(t.top*float64(line)/gridLines), scene.Box{Y: y - margin, W: scale.W, H: 2 * margin}, font)
	}
	dates.X, dates.W = t.area.X, t.area.W
	p.Text(k.Words.Date(t.games[len(t.games)-1].Created.Local()), dates, font)
	p.Text(k.Words.Date(t.games[0].Created.Local()), dates, chart.Label(k, fyne.TextAlignLeading))
	t.dots.Draw(p, box, func(dc *gg.Context) { t.paint(dc, float64(margin*p.Scale), float64(p.Scale*k.Zoom)) })

	x, y := t.spot(t.picked, t.games[t.picked].ErrorRate)
	ring := scene.Around(t.area.Pos().AddXY(float32(x)*t.area.W, float32(y)*t.area.H), k.Px(15), k.Px(15))
	p.Shape(ring, scene.Shape{Stroke: k.Theme.Text, Width: k.Px(2), Radius: scene.Round})
}

// paint leaves a margin for the dots at the edge. Unit is the pixels in a hairline.
func (t *trend) paint(dc *gg.Context, margin, unit float64) {
	at := func(index int, rate float64) (float64, float64) {
		x, y := t.spot(index, rate)
		return margin + x*(float64(dc.Width())-2*margin), margin + y*(float64(dc.Height())-2*margin)
	}
	radius := unit * max(1.2, min(4, 30/math.Sqrt(float64(len(t.games)))))
	for i, g := range t.games {
		x, y := at(i, g.ErrorRate)
		dc.DrawCircle(x, y, radius)
	}
	dc.SetColor(scene.Faded(t.kit.Theme.Muted, 0.6))
	dc.Fill()
	// In a long series the first few means, of hardly any games, would be a spike.
	means := runningMean(t.games)
	for i := len(means) / 100; i < len(means); i++ {
		dc.LineTo(at(i, means[i]))
	}
	dc.SetColor(t.kit.Theme.Accent)
	dc.SetLineWidth(2.5 * unit)
	dc.Stroke()
}

func (t *trend) Cursor() desktop.Cursor { return desktop.PointerCursor }

// Tapped picks the game whose dot is nearest.
func (t *trend) Tapped(event *fyne.PointEvent) {
	nearest, least := 0, math.Inf(1)
	point := event.Position.Subtract(t.area.Pos())
	for i, g := range t.games {
		x, y := t.spot(i, g.ErrorRate)
		if distance := math.Hypot(x*float64(t.area.W)-float64(point.X), y*float64(t.area.H)-float64(point.Y)); distance < least {
			nearest, least = i, distance
		}
	}
	t.pick(nearest)
}
