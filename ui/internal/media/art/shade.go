package art

import "math"

// shade lays a shader over a polygon whose corners are rounded by that radius.
func (c *canvas) shade(shape polygon, radius float64, colourAt shader) {
	c.sweep(shape, radius, colourAt, func(row, from, to int) { c.paintRow(row, from, to, colourAt) })
}

// sweep paints the edge of a rounded polygon, and leaves each run of pixels that it wholly covers to solid.
func (c *canvas) sweep(shape polygon, radius float64, colourAt shader, solid func(row, from, to int)) {
	core, pixel := shape.inset(radius), 1/c.scale
	edges := core.edges()
	atEdge := func(x, y float64) tint {
		distance := -depth(edges, Point{x, y})
		if distance > 0 && radius > 0 {
			distance = core.gap(Point{x, y})
		}
		if cover := c.cover(distance - radius); cover > 0 {
			return colourAt(x, y).fade(cover)
		}
		return tint{}
	}
	bounds := c.pixelBounds(shape.bounds().inset(-pixel))
	for row := bounds.Min.Y; row < bounds.Max.Y; row++ {
		from, to := c.span(edges, radius+pixel/2, row, bounds.Min.X, bounds.Max.X)
		solidFrom, solidTo := c.span(edges, min(0, radius-pixel/2), row, from, to)
		c.paintRow(row, from, solidFrom, atEdge)
		solid(row, solidFrom, solidTo)
		c.paintRow(row, solidTo, to, atEdge)
	}
}

// span narrows a run of pixels to those that lie at most margin beyond every edge.
func (c *canvas) span(edges []edge, margin float64, row, from, to int) (int, int) {
	y, left, right := (float64(row)+0.5-c.origin.Y)/c.scale, float64(from), float64(to)
	for _, e := range edges {
		room := e.offset + margin - e.normal.Y*y
		switch limit := room/e.normal.X*c.scale + c.origin.X - 0.5; {
		case e.normal.X > hair:
			right = min(right, math.Floor(limit)+1)
		case e.normal.X < -hair:
			left = max(left, math.Ceil(limit))
		case room < 0:
			return from, from
		}
	}
	if !(left < right) {
		return from, from
	}
	return int(left), int(right)
}

// flood fills a polygon whose corners are rounded by that radius.
func (c *canvas) flood(shape polygon, radius float64, t tint) {
	if radius == 0 && shape.upright() {
		c.block(shape.bounds(), t)
		return
	}
	c.sweep(shape, radius, func(_, _ float64) tint { return t }, func(row, from, to int) { c.fillRow(row, from, to, t) })
}

// bevel draws a line just inside a polygon. Each side is coloured by how far
// it faces the lamp, from -1 to 1.
func (c *canvas) bevel(shape polygon, width float64, colour func(lamp float64) tint) {
	if shape.upright() {
		for i, side := range sides(c.snap(shape.bounds()), c.pixels(width)) {
			c.block(side, colour([4]float64{0.8, 0.6, -0.8, -0.6}[i]))
		}
		return
	}
	inner := shape.inset(c.pixels(width))
	for i, e := range shape.edges() {
		next := (i + 1) % len(shape)
		c.flood(polygon{shape[i], shape[next], inner[next], inner[i]}, 0, colour(facing(e.normal.X, e.normal.Y, 1)))
	}
}

// border draws a line just inside a polygon, sharp where it can be.
func (c *canvas) border(shape polygon, width float64, t tint) {
	c.bevel(shape, width, func(float64) tint { return t })
}

// gapped returns a polygon less its share of the gaps around it, on whole pixels if it is upright.
func (c *canvas) gapped(shape polygon, gap float64) polygon {
	if shape.upright() {
		return c.snap(c.snap(shape.bounds()).inset(c.pixels(gap) / 2)).corners()
	}
	return shape.inset(max(gap, 1/c.scale) / 2)
}

// plaque is a square with rounded corners, which is a disc if they are round enough.
type plaque struct {
	Disc
	// corner is the corners' radius.
	corner float64
}

func roundPlaque(d Disc) plaque { return plaque{d, d.Size / 2} }

// emboss paints a plaque, and as far around it as margin. The shader also gets
// the signed distance from the edge, and how far the nearest part of the edge faces the lamp.
func (c *canvas) emboss(p plaque, margin float64, colourAt func(x, y, distance, lamp float64) tint) {
	straight := p.Size/2 - p.corner
	shaded := func(x, y float64) tint {
		u, v := x-p.Centre.X, y-p.Centre.Y
		dx, dy := math.Abs(u)-straight, math.Abs(v)-straight
		out, normal := dy, Point{0, 1}
		switch {
		case dx > 0 && dy > 0:
			out = length(dx, dy)
			normal = Point{dx / out, dy / out}
		case dx > dy:
			out, normal = dx, Point{1, 0}
		}
		return colourAt(x, y, out-p.corner, facing(math.Copysign(normal.X, u), math.Copysign(normal.Y, v), 1))
	}
	bounds := c.pixelBounds(p.Bounds().inset(-margin - 1/c.scale))
	for row := bounds.Min.Y; row < bounds.Max.Y; row++ {
		from, to := c.chord(p, margin+1/c.scale, row)
		c.paintRow(row, from, to, shaded)
	}
}

// rings paints a plaque in nested colours: each but the last is a line of that width.
func (c *canvas) rings(p plaque, widths []float64, colours ...tint) {
	for i, colour := range colours {
		c.lay(p, colour)
		if i < len(widths) {
			p.Size, p.corner = p.Size-2*widths[i], max(0, p.corner-widths[i])
		}
	}
}

// lay fills a plaque with one colour.
func (c *canvas) lay(p plaque, t tint) {
	box, pixel := p.Bounds(), 1/c.scale
	atEdge := func(x, y float64) tint { return t.fade(c.cover(boxDistance(box, p.corner, x, y))) }
	bounds := c.pixelBounds(box.inset(-pixel))
	for row := bounds.Min.Y; row < bounds.Max.Y; row++ {
		from, to := c.chord(p, pixel, row)
		solidFrom, solidTo := c.chord(p, -pixel, row)
		c.paintRow(row, from, solidFrom, atEdge)
		c.fillRow(row, solidFrom, solidTo, t)
		c.paintRow(row, solidTo, to, atEdge)
	}
}

// chord returns the pixels of a row that lie at most margin beyond a plaque. It is empty at the plaque's middle if none do.
func (c *canvas) chord(p plaque, margin float64, row int) (from, to int) {
	straight, radius, half := p.Size/2-p.corner, p.corner+margin, 0.0
	if dy := math.Abs((float64(row)+0.5-c.origin.Y)/c.scale-p.Centre.Y) - straight; dy < radius {
		dy = max(0, dy)
		half = max(0, straight+min(radius, math.Sqrt(max(0, radius*radius-dy*dy))))
	}
	column := func(x float64) int { return min(max(int(math.Round(x*c.scale+c.origin.X)), 0), c.img.Rect.Max.X) }
	return column(p.Centre.X - half), column(p.Centre.X + half)
}
