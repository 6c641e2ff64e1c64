package art

import (
	"image"
	"image/draw"
	"math"

	"github.com/fogleman/gg"

	"parcheesi/ui/internal/media/art/pen"
)

const (
	fullTurn    = 2 * math.Pi
	quarterTurn = math.Pi / 2
)

// canvas draws in units of the picture's own choosing, with the origin in its
// middle. Paths follow the current transform; paint and snap do not.
type canvas struct {
	pen.Pen
	img *image.RGBA
	// scale is pixels to the unit, and origin is in pixels.
	scale  float64
	origin Point
}

// newCanvas returns a clear canvas whose width measures span units.
func newCanvas(width, height int, span float64) *canvas {
	width, height = max(width, 1), max(height, 1)
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	c := &canvas{pen.Pen{Context: gg.NewContextForRGBA(img)}, img, float64(width) / span, Point{float64(width) / 2, float64(height) / 2}}
	c.Translate(c.origin.X, c.origin.Y)
	c.Scale(c.scale, c.scale)
	return c
}

// newSprite returns a square canvas that runs from -1 to 1.
func newSprite(px int) *canvas { return newCanvas(px, px, 2) }

// at draws with the origin moved to p, scaled by size and turned clockwise by angle.
func (c *canvas) at(p Point, size, angle float64, draw func()) {
	c.Push()
	c.Translate(p.X, p.Y)
	c.Rotate(angle)
	c.Scale(size, size)
	draw()
	c.Pop()
}

// spokes draws count times, turned evenly about the origin.
func (c *canvas) spokes(count int, draw func(i int)) {
	for i := range count {
		c.at(Point{}, 1, fullTurn*float64(i)/float64(count), func() { draw(i) })
	}
}

// mirrored draws as given, and again with left and right swapped.
func (c *canvas) mirrored(draw func()) {
	draw()
	c.Push()
	c.Scale(-1, 1)
	draw()
	c.Pop()
}

// trace adds a path through steps+1 points of a curve, for t from 0 to 1.
func (c *canvas) trace(steps int, curve func(t float64) Point) {
	c.NewSubPath()
	for i := range steps + 1 {
		p := curve(float64(i) / float64(steps))
		c.LineTo(p.X, p.Y)
	}
}

// circle adds a circle that stays round at sizes where gg's own shows facets.
func (c *canvas) circle(x, y, radius float64) {
	c.trace(8+int(8*math.Sqrt(math.Abs(radius)*c.Zoom())), func(t float64) Point {
		p := polar(math.Abs(radius), math.Copysign(t*fullTurn, radius))
		return Point{x + p.X, y + p.Y}
	})
}

func (c *canvas) disc(x, y, radius float64, t tint) {
	c.circle(x, y, radius)
	c.Fill(t)
}

func (c *canvas) ring(x, y, radius, width float64, t tint) {
	c.circle(x, y, radius+width/2)
	c.circle(x, y, -(radius - width/2)) // wound the other way, it cuts the hole
	c.Fill(t)
}

// cover returns how much of a pixel lies inside a shape at that signed distance.
func (c *canvas) cover(distance float64) float64 { return clamp(0.5 - distance*c.scale) }

// pixels returns a width of at least one pixel, rounded to whole ones.
func (c *canvas) pixels(width float64) float64 { return max(1, math.Round(width*c.scale)) / c.scale }

// snap moves a rectangle's edges onto pixel boundaries, where they are sharp.
func (c *canvas) snap(r Rect) Rect {
	snap := func(v, origin float64) float64 { return (math.Floor(v*c.scale+origin+0.501) - origin) / c.scale }
	return Rect{
		Point{snap(r.Min.X, c.origin.X), snap(r.Min.Y, c.origin.Y)},
		Point{snap(r.Max.X, c.origin.X), snap(r.Max.Y, c.origin.Y)},
	}
}

func (c *canvas) pixelBounds(r Rect) image.Rectangle {
	pixel := func(v, origin float64) int { return int(math.Floor(v*c.scale + origin + 0.501)) }
	return image.Rect(pixel(r.Min.X, c.origin.X), pixel(r.Min.Y, c.origin.Y), pixel(r.Max.X, c.origin.X), pixel(r.Max.Y, c.origin.Y)).Intersect(c.img.Rect)
}

// whole returns the bounds of the picture.
func (c *canvas) whole() Rect {
	corner := Point{-c.origin.X / c.scale, -c.origin.Y / c.scale}
	return Rect{corner, Point{corner.X + float64(c.Width())/c.scale, corner.Y + float64(c.Height())/c.scale}}
}

// shader gives the colour at a point.
type shader func(x, y float64) tint

// paint lays a shader over every pixel of a rectangle.
func (c *canvas) paint(r Rect, colourAt shader) {
	bounds := c.pixelBounds(r)
	for row := bounds.Min.Y; row < bounds.Max.Y; row++ {
		c.paintRow(row, bounds.Min.X, bounds.Max.X, colourAt)
	}
}

func (c *canvas) paintRow(row, from, to int, colourAt shader) {
	if from >= to {
		return
	}
	step, pix := 1/c.scale, c.img.Pix[c.img.PixOffset(from, row):]
	y := (float64(row) + 0.5 - c.origin.Y) * step
	for i := range to - from {
		t := colourAt((float64(from+i)+0.5-c.origin.X)*step, y)
		if t.a <= 0 {
			continue
		}
		alpha, p := clamp(t.a), pix[4*i:4*i+4:4*i+4]
		if alpha == 1 {
			p[0], p[1], p[2], p[3] = uint8(clamp(t.r)*255+0.5), uint8(clamp(t.g)*255+0.5), uint8(clamp(t.b)*255+0.5), 255
			continue
		}
		gain, keep := 255*alpha, 1-alpha
		p[0] = uint8(clamp(t.r)*gain + float64(p[0])*keep + 0.5)
		p[1] = uint8(clamp(t.g)*gain + float64(p[1])*keep + 0.5)
		p[2] = uint8(clamp(t.b)*gain + float64(p[2])*keep + 0.5)
		p[3] = uint8(gain + float64(p[3])*keep + 0.5)
	}
}

// fillRow is paintRow for one colour.
func (c *canvas) fillRow(row, from, to int, t tint) {
	if t.a < 1 {
		c.paintRow(row, from, to, func(_, _ float64) tint { return t })
		return
	}
	colour := t.nrgba()
	for x := from; x < to; x++ {
		*(*[4]uint8)(c.img.Pix[c.img.PixOffset(x, row):]) = [4]uint8{colour.R, colour.G, colour.B, colour.A}
	}
}

// block fills a rectangle with sharp edges.
func (c *canvas) block(r Rect, t tint) {
	draw.Draw(c.img, c.pixelBounds(r), image.NewUniform(t.nrgba()), image.Point{}, draw.Over)
}

// sides returns the four strips of that width just inside a rectangle.
func sides(r Rect, width float64) [4]Rect {
	in := r.inset(width)
	return [4]Rect{
		{r.Min, Point{r.Max.X, in.Min.Y}},
		{Point{r.Min.X, in.Min.Y}, Point{in.Min.X, in.Max.Y}},
		{Point{r.Min.X, in.Max.Y}, r.Max},
		{Point{in.Max.X, in.Min.Y}, Point{r.Max.X, in.Max.Y}},
	}
}

// slab fills a rectangle with round corners.
func (c *canvas) slab(r Rect, radius float64, t tint) {
	c.paint(r.inset(-1/c.scale), func(x, y float64) tint { return t.fade(c.cover(boxDistance(r, radius, x, y))) })
}

// stamp lays a picture down with its top left corner at p.
func (c *canvas) stamp(img *image.RGBA, p Point) {
	corner := image.Pt(int(math.Round(p.X*c.scale+c.origin.X)), int(math.Round(p.Y*c.scale+c.origin.Y)))
	draw.Draw(c.img, img.Rect.Add(corner), img, image.Point{}, draw.Over)
}
