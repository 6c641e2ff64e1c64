package scene

import (
	"image"
	"image/draw"
	"math"

	"fyne.io/fyne/v2/canvas"
)

// cutout is a picture without its clear margins, and the canvas objects that show it.
// Software GL pays for every pixel of a texture, the clear ones too.
type cutout struct {
	pool[canvas.Image]
	part    image.Rectangle
	picture *image.RGBA
}

// crop is a picture, and how much of it is shown.
type crop struct {
	picture *image.RGBA
	shown   image.Rectangle
}

// spare holds the cutouts of released layers, textures and all, for the next
// layers to show. Like all widgets' state, it belongs to the UI thread.
var spare = map[crop][]*cutout{}

func (p *Painter) release() {
	if len(spare) > 2*plentyOfPictures {
		clear(spare)
	}
	for picture, cut := range p.pictures {
		cut.used = 0
		spare[picture] = append(spare[picture], cut)
	}
	*p = Painter{}
}

func cutoutOf(picture crop) *cutout {
	if cuts := spare[picture]; len(cuts) > 0 {
		spare[picture] = cuts[1:]
		return cuts[0]
	}
	return cutOut(picture)
}

func cutOut(v crop) *cutout {
	picture := v.picture
	const faintest = 3 // Fyne discards what is fainter
	var part image.Rectangle
	for y := v.shown.Min.Y; y < v.shown.Max.Y; y++ {
		for x := v.shown.Min.X; x < v.shown.Max.X; x++ {
			if picture.RGBAAt(x, y).A >= faintest {
				part = part.Union(image.Rect(x-1, y-1, x+2, y+2))
			}
		}
	}
	part = part.Intersect(v.shown)
	if part == picture.Rect || part.Empty() {
		return &cutout{part: part, picture: picture}
	}
	// A copy, since Fyne uploads a picture's memory without regard to its stride.
	cut := image.NewRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(cut, cut.Rect, picture, part.Min, draw.Src)
	return &cutout{part: part, picture: cut}
}

// Picture draws a picture into a box, with an opacity from 0 to 1. The picture must not change afterwards.
func (p *Painter) Picture(picture *image.RGBA, box Box, opacity float32) {
	if picture == nil || opacity <= 0 || box.W <= 0 {
		return
	}
	whole := picture.Rect
	shown := crop{picture, whole}
	if p.Clip.W > 0 {
		dx, dy := p.pixelOf(whole, box)
		x, y := p.Snap(box.X), p.Snap(box.Y)
		shown.shown = whole.Intersect(image.Rectangle{
			Min: image.Pt(int(math.Ceil(float64((p.Clip.X-x)/dx))), int(math.Ceil(float64((p.Clip.Y-y)/dy)))),
			Max: image.Pt(int((p.Clip.Right()-x)/dx), int((p.Clip.Bottom()-y)/dy)),
		}.Add(whole.Min))
	}
	p.show(shown, box, opacity)
}

// Ring is [Painter.Picture] for a thin circle, which is drawn in pieces so that its clear middle costs nothing. It ignores Clip.
func (p *Painter) Ring(picture *image.RGBA, box Box) {
	const across = 4
	size := picture.Rect.Size()
	for i := range across * across {
		x, y := i%across, i/across
		p.show(crop{picture, image.Rect(x*size.X/across, y*size.Y/across, (x+1)*size.X/across, (y+1)*size.Y/across)}, box, 1)
	}
}

// pixelOf returns the size of one pixel of a picture that fills the box.
func (p *Painter) pixelOf(picture image.Rectangle, box Box) (dx, dy float32) {
	return p.Snap(box.W) / float32(picture.Dx()), p.Snap(box.H) / float32(picture.Dy())
}

func (p *Painter) show(shown crop, box Box, opacity float32) {
	whole := shown.picture.Rect
	dx, dy := p.pixelOf(whole, box)
	cut := p.pictures[shown]
	if cut == nil {
		cut = cutoutOf(shown)
		p.pictures[shown] = cut
	}
	if cut.part.Empty() {
		return
	}
	object := cut.next()
	object.Image, object.Translucency = cut.picture, float64(1-min(opacity, 1))
	// A change of mode comes with a change of size, which makes Fyne upload the picture again.
	object.ScaleMode = canvas.ImageScaleFastest
	if p.Pixels(box.W) == whole.Dx() && p.Pixels(box.H) == whole.Dy() {
		object.ScaleMode = canvas.ImageScalePixels
	}
	offset := cut.part.Min.Sub(whole.Min)
	Box{
		X: p.Snap(box.X) + dx*float32(offset.X), Y: p.Snap(box.Y) + dy*float32(offset.Y),
		W: dx * float32(cut.part.Dx()), H: dy * float32(cut.part.Dy()),
	}.Place(object)
	p.Object(object)
}
