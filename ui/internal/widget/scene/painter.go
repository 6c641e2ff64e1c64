package scene

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Painter lists what a layer shows, from back to front.
type Painter struct {
	// Size is the layer's size, and Scale the device pixels in one unit of it.
	Size  fyne.Size
	Scale float32
	// Clip, unless it is empty, cuts off the parts of pictures that lie outside it.
	Clip Box

	objects  []fyne.CanvasObject
	pictures map[crop]*cutout
	shapes   pool[canvas.Rectangle]
	lines    pool[canvas.Line]
	texts    pool[canvas.Text]
	layer    *Layer
}

// pool hands out the same objects for each picture in turn.
type pool[T canvas.Image | canvas.Rectangle | canvas.Line | canvas.Text] struct {
	items []*T
	used  int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

func (p *Painter) begin(size fyne.Size, scale float32) {
	p.Size, p.Scale, p.Clip = size, scale, Box{}
	// A new slice, since Fyne may be walking the old one.
	p.objects = make([]fyne.CanvasObject, 0, len(p.objects))
	p.shapes.used, p.lines.used, p.texts.used = 0, 0, 0
	if p.pictures == nil {
		p.pictures = map[crop]*cutout{}
	}
	for _, images := range p.pictures {
		images.used = 0
	}
}

// plentyOfPictures is more than a game needs. Resizing leaves more behind.
const plentyOfPictures = 256

// end lets go of unused pictures once there are plenty.
func (p *Painter) end() {
	if len(p.pictures) < plentyOfPictures {
		return
	}
	for picture, images := range p.pictures {
		if images.used == 0 {
			delete(p.pictures, picture)
		}
	}
}

// Bounds returns the whole layer.
func (p *Painter) Bounds() Box { return Box{W: p.Size.Width, H: p.Size.Height} }

// Pixels returns a length in whole device pixels, at least one.
func (p *Painter) Pixels(length float32) int { return max(1, int(length*p.Scale+0.5)) }

// Snap returns the nearest length that is a whole number of device pixels.
func (p *Painter) Snap(length float32) float32 {
	return float32(math.Round(float64(length*p.Scale))) / p.Scale
}

// Object adds a canvas object that the caller keeps and places.
func (p *Painter) Object(object fyne.CanvasObject) { p.objects = append(p.objects, object) }

// Shape is how a rectangle is drawn. Nil colours are left out.
type Shape struct {
	Fill, Stroke color.Color
	Width        float32
	Radius       float32
}

// Round is the Radius of a circle or a pill.
const Round = math.MaxFloat32

// Shape draws a rectangle, a pill or a circle.
func (p *Painter) Shape(box Box, shape Shape) {
	// Software GL is three times slower on a rounded shape, so a large opaque one is rounded only at its two ends.
	const large = 5000
	end := p.Snap(min(shape.Radius, box.W/2, box.H/2) + shape.Width + 1)
	if shape.Fill == nil || shape.Radius == 0 || box.W*box.H < large || max(box.W, box.H) < 6*end || !opaque(shape.Fill) {
		p.rectangle(box, shape)
		return
	}
	type cut = func(*Box, float32, float32) Box
	ends, sides := [2]cut{(*Box).CutLeft, (*Box).CutRight}, [2]cut{(*Box).CutTop, (*Box).CutBottom}
	if box.H > box.W {
		ends, sides = sides, ends
	}
	for _, cutEnd := range ends {
		p.rectangle(cutEnd(&box, 2*end, -end), shape)
	}
	if shape.Stroke != nil {
		for _, cutSide := range sides {
			p.rectangle(cutSide(&box, p.Snap(shape.Width), 0), Shape{Fill: shape.Stroke})
		}
	}
	p.rectangle(box, Shape{Fill: shape.Fill})
}

func opaque(c color.Color) bool {
	_, _, _, alpha := c.RGBA()
	return alpha == 0xFFFF
}

func (p *Painter) rectangle(box Box, shape Shape) {
	object := p.shapes.next()
	object.FillColor, object.StrokeColor, object.StrokeWidth = shape.Fill, shape.Stroke, shape.Width
	object.CornerRadius = min(shape.Radius, box.W/2, box.H/2)
	box.Place(object)
	p.Object(object)
}

// Line draws a straight line.
func (p *Painter) Line(from, to fyne.Position, ink color.Color, width float32) {
	object := p.lines.next()
	object.Position1, object.Position2, object.StrokeColor, object.StrokeWidth = from, to, ink, width
	p.Object(object)
}

// Bar draws a line with square ends. One that is upright or level has sharp edges.
func (p *Painter) Bar(from, to fyne.Position, ink color.Color, width float32) {
	const level = 0.01
	box := Around(from, 0, 0).Union(Around(to, 0, 0))
	switch {
	case box.H < level:
		box = Around(box.Middle(), box.W, width)
	case box.W < level:
		box = Around(box.Middle(), width, box.H)
	default:
		p.Line(from, to, ink, width)
		return
	}
	p.rectangle(box, Shape{Fill: ink})
}

// Faded returns the colour with an opacity from 0 to 1.
func Faded(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(float32(c.A) * max(0, min(opacity, 1)))
	return c
}

// Mix returns the opaque colour a share of the way from one to another.
func Mix(from, to color.NRGBA, share float32) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 0xFF}
}
