package replay

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
)

// drawFlags numbers the turning points in a strip over the plot. Their leaders
// run under the numbers and keep their order, so none crosses another or a number.
func (g *graph) drawFlags(p *scene.Painter, strip, plot scene.Box) {
	k, v, size := g.kit, g.study, strip.H
	var places []float32
	for _, index := range v.report.TurningPoints {
		places = append(places, plot.X+plot.W*v.shareOf(v.report.Points[index].Steps))
	}
	g.flags = g.flags[:0]
	for i, x := range spread(places, size+k.Px(4), strip.X+size/2, strip.Right()-size/2) {
		flag, foot := scene.Around(fyne.NewPos(p.Snap(x), strip.Y+size/2), size, size), fyne.NewPos(places[i], plot.Y)
		g.flags = append(g.flags, flag)
		p.Line(fyne.NewPos(flag.Middle().X, flag.Bottom()), foot, k.Theme.Accent, k.Px(1))
		p.Shape(scene.Around(foot, k.Px(6), k.Px(6)), scene.Shape{Fill: k.Theme.Accent, Stroke: k.Theme.Panel, Width: 1, Radius: scene.Round})
		drawNumber(p, k, flag, i+1, v.report.Points[v.report.TurningPoints[i]].Steps == v.at)
	}
}

func drawNumber(p *scene.Painter, k *kit.Kit, box scene.Box, number int, chosen bool) {
	fill, ink := k.Theme.Raised, k.Theme.Accent
	if chosen {
		fill, ink = k.Theme.Accent, k.Theme.OnAccent
	}
	p.Shape(box, scene.Shape{Fill: fill, Stroke: k.Theme.Accent, Width: k.Px(1.5), Radius: scene.Round})
	p.Text(strconv.Itoa(number), box, scene.Font{Size: p.Snap(0.6 * box.H), Bold: true, Ink: ink, Align: fyne.TextAlignCenter})
}

// spread moves sorted places apart until a gap lies between them, within two
// limits. A crowd fans out evenly to both sides of where it stood.
func spread(places []float32, gap, low, high float32) []float32 {
	rightward, leftward := slices.Clone(places), slices.Clone(places)
	for i, last := 1, len(places)-1; i <= last; i++ {
		rightward[i] = max(rightward[i], rightward[i-1]+gap)
		leftward[last-i] = min(leftward[last-i], leftward[last-i+1]-gap)
	}
	spaced := make([]float32, len(places))
	for i := range spaced {
		spaced[i] = max((rightward[i]+leftward[i])/2, low)
		low = spaced[i] + gap
	}
	for i := range slices.Backward(spaced) {
		spaced[i] = min(spaced[i], high)
		high = spaced[i] - gap
	}
	return spaced
}

// flagAt returns the place of the turning point whose number is under a point.
func (g *graph) flagAt(point fyne.Position) (at int, found bool) {
	for i, flag := range g.flags {
		if report := g.study.report; flag.Inset(-1).Contains(point) {
			return report.Points[report.TurningPoints[i]].Steps, true
		}
	}
	return 0, false
}
