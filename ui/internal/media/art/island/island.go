package island

import (
	"cmp"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"

	"github.com/fogleman/gg"

	"parcheesi/themes"
	"parcheesi/ui/internal/media/art/pen"
)

const (
	sea   paint = 0x58B4D8
	water paint = 0x6CC6E4
	sand  paint = 0xF6E3B0
)

var shore = []Point{
	{.05, .87}, {.05, .76}, {.085, .675}, {.05, .57}, {.045, .42}, {.075, .28}, {.16, .185}, {.29, .15}, {.41, .175}, {.50, .195},
	{.58, .13}, {.69, .085}, {.82, .075}, {.92, .13}, {.945, .26}, {.905, .39}, {.93, .50}, {.965, .63}, {.965, .79},
	{.93, .91}, {.83, .95}, {.69, .94}, {.54, .96}, {.39, .94}, {.24, .955}, {.11, .94},
}

// grounds lie over the meadow, the last on top, and are cut off at the shore.
var grounds = []struct {
	paint paint
	edge  []Point
}{
	{0x6FBF7E, []Point{{.36, .70}, {.53, .62}, {.72, .68}, {.73, .86}, {.70, 1.05}, {.36, 1.05}, {.365, .86}}},
	{0xCBD56A, []Point{{.72, .66}, {.85, .55}, {1.05, .55}, {1.05, 1.05}, {.72, 1.05}, {.71, .85}}},
	{0x8DBE52, []Point{{.47, .42}, {.70, .36}, {1.02, .36}, {1, .55}, {.85, .585}, {.74, .665}, {.60, .675}, {.48, .655}}},
	{0xEFB56B, []Point{{-.05, .44}, {.25, .42}, {.47, .42}, {.485, .55}, {.46, .665}, {.33, .705}, {.18, .675}, {-.05, .68}}},
	{0x8E7F92, []Point{{-.05, .05}, {.52, .05}, {.52, .30}, {.47, .425}, {.33, .445}, {.19, .49}, {-.05, .48}}},
	{0xE6F1F8, []Point{{.53, 0}, {1.05, 0}, {1.05, .37}, {.86, .405}, {.72, .395}, {.58, .425}, {.505, .36}, {.50, .20}}},
}

var (
	lake  = []Point{{.385, .82}, {.43, .745}, {.53, .705}, {.64, .735}, {.69, .82}, {.655, .905}, {.54, .93}, {.42, .905}}
	river = []Point{{.525, .24}, {.495, .31}, {.50, .39}, {.48, .47}, {.487, .55}, {.475, .64}, {.50, .73}}
)

// placedProp is a prop in its place.
type placedProp struct {
	at   Point
	size float64
	draw func(*painter)
}

func each(draw func(*painter), size float64, places ...Point) (all []placedProp) {
	for _, at := range places {
		all = append(all, placedProp{at, size, draw})
	}
	return all
}

var scenery = slices.Concat(
	each(tree, 7, Point{.125, .745}, Point{.30, .765}, Point{.345, .745}, Point{.085, .775}),
	each(tree, 5.5, Point{.36, .925}, Point{.705, .735}),
	each(flower(0xF2607A), 2.2, Point{.165, .725}, Point{.15, .935}, Point{.275, .935}, Point{.26, .73}),
	each(flower(0xFFFFFF), 2.2, Point{.07, .83}, Point{.30, .94}, Point{.185, .71}, Point{.365, .79}),
	each(lily, 2.6, Point{.475, .895}, Point{.60, .90}, Point{.605, .755}, Point{.462, .765}),
	each(reeds, 4.5, Point{.395, .775}, Point{.665, .765}, Point{.68, .915}, Point{.405, .925}, Point{.575, .715}),
	each(house(0xD1493F), 6, Point{.845, .925}, Point{.94, .735}),
	each(house(0x4C79B8), 5.2, Point{.90, .905}, Point{.735, .775}),
	each(windmill, 10, Point{.925, .585}),
	each(orangeTree, 6, Point{.735, .485}, Point{.79, .47}, Point{.845, .49}, Point{.885, .465}, Point{.835, .55}, Point{.605, .68}, Point{.715, .53}),
	each(dam, 6, Point{.482, .48}),
	each(mesa, 8.5, Point{.225, .535}),
	each(mesa, 6, Point{.375, .68}),
	each(cactus, 5.5, Point{.085, .56}, Point{.205, .665}, Point{.44, .505}, Point{.435, .665}, Point{.135, .675}),
	each(volcano, 22, Point{.275, .295}),
	each(boulder, 3.5, Point{.11, .31}, Point{.15, .265}, Point{.31, .425}, Point{.075, .365}, Point{.455, .41}),
	each(mountain, 15, Point{.585, .245}),
	each(mountain, 10, Point{.895, .255}),
	each(mountain, 20, Point{.665, .215}),
	each(castle, 14, Point{.80, .20}),
	each(fir, 6, Point{.70, .385}, Point{.745, .395}, Point{.87, .345}, Point{.545, .295}, Point{.90, .31}, Point{.835, .385}),
	each(boat, 8, Point{.075, .135}),
	each(whale, 6, Point{.465, .085}),
)

// lights are what the themes lay over the island.
var lights = map[themes.ID]color.Color{
	themes.Vintage:  paint(0xE9D5A8).thinned(0.2),
	themes.Wood:     paint(0x1C1420).thinned(0.36),
	themes.Contrast: paint(0x000000).thinned(0.66),
}

// Paint paints the island, without its stages. Its corners are clear, by a radius in pixels.
func Paint(width, height int, corner float64, theme themes.Theme) image.Image {
	width, height = max(width, 1), max(height, 1)
	unit := Unit(float64(width), float64(height))
	p := &painter{pen.Pen{Context: gg.NewContext(width, height)}, unit}
	cover := func(colour color.Color) {
		p.DrawRoundedRectangle(0, 0, float64(width)/unit, float64(height)/unit, corner/unit)
		p.Fill(colour)
	}
	p.Scale(unit, unit)
	cover(sea)
	paintWaves(p)
	paintGround(p)
	paintRoad(p)
	for _, s := range slices.SortedStableFunc(slices.Values(scenery), func(a, b placedProp) int { return cmp.Compare(a.at.Y, b.at.Y) }) {
		p.prop(s.at, s.size, s.draw)
	}
	if light, tinted := lights[theme.ID]; tinted {
		cover(light)
	}
	if theme.ID == themes.Contrast {
		paintRoad(p) // in full light
	}
	return p.Image()
}

func paintWaves(p *painter) {
	const rows, columns = 16, 14
	for row := range rows {
		for column := range columns {
			at := Point{(float64(column) + 0.35 + 0.4*float64(row%2)) / columns, (float64(row) + 0.5) / rows}
			p.prop(at, 1.1, func(p *painter) {
				p.MoveTo(-1.5, 0)
				p.QuadraticTo(-0.6, 0.7, 0, -0.2)
				p.QuadraticTo(0.6, 0.7, 1.5, 0)
				p.Stroke(white.thinned(0.4), 0.25)
			})
		}
	}
}

func paintGround(p *painter) {
	for _, ring := range []struct {
		paint paint
		width float64
	}{{0x74C8E2, 5.6}, {0xDDF4F8, 3.2}, {sand, 2.5}} {
		p.curve(shore, true)
		p.Stroke(ring.paint, ring.width)
	}
	p.curve(shore, true)
	p.ClipPreserve()
	p.Fill(paint(0x9BD36A))
	for _, ground := range grounds {
		p.curve(ground.edge, true)
		p.Stroke(ink.thinned(0.1), 0.9)
		p.curve(ground.edge, true)
		p.Fill(ground.paint)
	}
	scatter := rand.New(rand.NewPCG(1, 2))
	for range 420 {
		p.prop(Point{scatter.Float64(), scatter.Float64()}, 0.3+0.4*scatter.Float64(), func(p *painter) {
			p.DrawEllipse(0, 0, 1, 0.4)
			p.Fill(ink.thinned(0.07))
		})
	}
	p.curve(shore, true)
	p.Stroke(ink.thinned(0.18), 0.8)
	p.ResetClip()

	p.curve(river, false)
	p.Stroke(sand, 3)
	p.curve(lake, true)
	p.Stroke(sand, 1.3)
	p.curve(river, false)
	p.Stroke(water, 2)
	p.curve(lake, true)
	p.Fill(water)
}

func paintRoad(p *painter) {
	p.curve(stops, false)
	p.Stroke(paint(0x6B4A2B), 3.5)
	p.curve(stops, false)
	p.Stroke(paint(0xFFF1CC), 2.8)
	p.curve(stops, false)
	p.SetDash(0.7*p.unit, 1.3*p.unit)
	p.Stroke(paint(0xC29A5B), 0.5)
	p.SetDash()
}
