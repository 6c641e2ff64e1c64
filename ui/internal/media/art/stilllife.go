package art

import (
	"image"
	"math"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/themes"
)

// TitleAspect is the width over the height of what [Title] shows.
const TitleAspect = 1.5

// camera looks down at a board that lies askew on the table. Board points run
// from -1 to 1 here.
type camera struct{ sin, cos float64 }

const (
	cameraDistance = 4.6
	cameraPitch    = 0.66
	cameraLift     = 0.26
)

// see returns where a point of the board shows, and how much it is magnified.
func (k camera) see(p Point) (Point, float64) {
	x, y := p.X*k.cos-p.Y*k.sin, p.X*k.sin+p.Y*k.cos
	zoom := cameraDistance / (cameraDistance - y)
	return Point{x * zoom, y*zoom*cameraPitch - cameraLift}, zoom
}

// find is the inverse of see.
func (k camera) find(x, y float64) Point {
	y = (y + cameraLift) / cameraPitch
	zoom := (cameraDistance + y) / cameraDistance
	x, y = x/zoom, y/zoom
	return Point{x*k.cos + y*k.sin, y*k.cos - x*k.sin}
}

// Title paints a game in progress, seen from a chair, on a clear ground. The
// scene is centred, and as large as fits.
func Title(width, height int, theme themes.Theme) *image.RGBA {
	const span = 3.2
	c := newCanvas(width, height, span*max(1, float64(width)/float64(max(height, 1))/TitleAspect))
	var view camera
	view.sin, view.cos = math.Sincos(0.42)
	c.layBoard(view, theme)
	c.setPawns(view, theme)
	c.throwDie(Point{1.06, 0.6}, 0.5, dice.Ivory, faceOn.turned(vec{0, 0, 1}, 0.55).turned(vec{1, 0, 0}, 0.72))
	c.throwDie(Point{1.33, 0.28}, 0.44, dice.Ruby, faceOn.turned(vec{0, 1, 0}, quarterTurn).turned(vec{0, 0, 1}, -0.6).turned(vec{1, 0, 0}, 0.72))
	return c.img
}

func (c *canvas) layBoard(view camera, theme themes.Theme) {
	const thickness = 0.055
	// Enough pixels for the near edge, and few enough that four samples cover the far one.
	flat := Board(int(2.3*c.scale), theme, BoardOptions{Marks: SafeStars})
	edge, outline, quarter := of(theme.Board.Frame).lit(0.06), around(Point{}, 1), 0.25/c.scale
	distance := func(x, y float64) float64 {
		p := view.find(x, y)
		return boxDistance(outline, 0.05, p.X, p.Y)
	}
	c.paint(Rect{Point{-1.6, -1}, Point{1.6, 1.1}}, func(x, y float64) tint {
		top := distance(x, y)
		var below tint
		if top > -0.03 {
			below = black.fade(0.4 * ease(0.09, -0.06, distance(x-0.02, y-thickness-0.01)))
			side := min(top+1/c.scale, distance(x, y-thickness/2), distance(x, y-thickness))
			below = edge.times(0.62 - 0.12*x).fade(c.cover(side)).over(below)
		}
		if top > 0.02 {
			return below
		}
		var sum tint
		for _, d := range [4]Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			s := sample(flat, view.find(x+d.X*quarter, y+d.Y*quarter))
			sum = tint{sum.r + s.r, sum.g + s.g, sum.b + s.b, sum.a + s.a}
		}
		if sum.a == 0 {
			return below
		}
		return tint{sum.r / sum.a, sum.g / sum.a, sum.b / sum.a, sum.a / 4}.over(below)
	})
}

// sample reads a square picture that runs from -1 to 1, between its pixels.
// Alpha stays multiplied in.
func sample(img *image.RGBA, p Point) tint {
	half := float64(img.Rect.Dx()) / 2
	x, y := (p.X+1)*half-0.5, (p.Y+1)*half-0.5
	left, top := math.Floor(x), math.Floor(y)
	at := func(dx, dy int) tint {
		v := img.RGBAAt(int(left)+dx, int(top)+dy)
		return tint{float64(v.R) / 255, float64(v.G) / 255, float64(v.B) / 255, float64(v.A) / 255}
	}
	return at(0, 0).mix(at(1, 0), x-left).mix(at(0, 1).mix(at(1, 1), x-left), y-top)
}

// stagedPawn is a pawn in a staged game.
type stagedPawn struct {
	seat engine.Seat
	spot Point
}

// stagedGame returns the pawns of a game that is half played, two of each colour still at home.
func stagedGame() (pawns []stagedPawn) {
	layout, away := LayoutOf(engine.ParcheesiBoard, engine.Yellow), [...][2]engine.Square{
		engine.Yellow: {12, engine.RampSquare(3)}, engine.Blue: {29, 63},
		engine.Red: {46, 3}, engine.Green: {56, 20},
	}
	for seat := range layout.Board().Seats().All() {
		places := layout.Yard(seat).Places
		pawns = append(pawns, stagedPawn{seat, places[1].Centre}, stagedPawn{seat, places[2].Centre})
		for _, square := range away[seat] {
			pawns = append(pawns, stagedPawn{seat, layout.Cell(seat, square).Centre})
		}
	}
	return pawns
}

func (c *canvas) setPawns(view camera, theme themes.Theme) {
	see := func(pawn stagedPawn) (Point, float64) { return view.see(Point{2*pawn.spot.X - 1, 2*pawn.spot.Y - 1}) }
	pawns := stagedGame()
	slices.SortFunc(pawns, func(a, b stagedPawn) int {
		far, _ := see(a)
		near, _ := see(b)
		return int(math.Copysign(1, far.Y-near.Y))
	})
	for _, pawn := range pawns {
		foot, zoom := see(pawn)
		c.standPawn(foot, 0.235*zoom, theme, pawn.seat)
	}
}

// standPawn puts down a pawn with its shadow, in a sprite of that size.
func (c *canvas) standPawn(foot Point, size float64, theme themes.Theme, seat engine.Seat) {
	px, corner := int(size*c.scale+0.5), Point{foot.X - size/2, foot.Y - size*pawnFoot}
	c.stamp(Shadow(px), corner)
	c.stamp(Pawn(px, theme, seat, Upright), corner)
}

func (c *canvas) throwDie(centre Point, size float64, look dice.Look, pose attitude) {
	c.paint(around(centre, size), func(x, y float64) tint {
		return black.fade(0.45 * ease(0.5, 0.15, length(x-centre.X-0.06*size, 1.6*(y-centre.Y-0.22*size))/size))
	})
	c.stamp(cube(int(size*c.scale+0.5), dieSpan*TumbleScale, materialOf(look), 5, pose), Point{centre.X - size/2, centre.Y - size/2})
}

// Preview paints a thumbnail of a theme: its board with some pawns, beside a
// panel of players' cards. It looks best at 3 by 2.
func Preview(width, height int, theme themes.Theme) *image.RGBA {
	c := newCanvas(2*max(width, 1), 2*max(height, 1), 3)
	whole := c.whole()
	c.slab(whole, 0.08, of(theme.Background))
	side := min(whole.Dy(), 2) - 0.16
	corner := Point{whole.Min.X + 0.08, -side / 2}
	c.stamp(Board(int(side*c.scale), theme, BoardOptions{Marks: DarkBenches}), corner)
	for _, pawn := range stagedGame() {
		box := PieceBox(Disc{corner.plus(pawn.spot.times(side)), 2.2 * unit * side})
		c.stamp(Piece(int(box.Dx()*c.scale+0.5), theme, pawn.seat, PawnShape, Upright), box.Min)
	}
	panel := Rect{Point{corner.X + side + 0.08, corner.Y}, Point{whole.Max.X - 0.08, -corner.Y}}
	c.slab(panel, 0.06, of(theme.Panel))
	const cards = 4
	row := (side - 0.06) / (cards + 1)
	for i := range cards + 1 {
		top := panel.Min.Y + 0.06 + row*float64(i)
		card := Rect{Point{panel.Min.X + 0.06, top}, Point{panel.Max.X - 0.06, top + row - 0.06}}
		text := Rect{Point{card.Min.X + row - 0.02, card.Centre().Y - 0.025}, Point{card.Max.X - 0.12, card.Centre().Y + 0.025}}
		if i == cards {
			text.Min.X = card.Min.X + 0.12
			c.slab(card, 0.05, of(theme.Accent))
			c.slab(text, 0.025, of(theme.OnAccent))
			break
		}
		c.slab(card, 0.05, of(theme.Raised))
		c.slab(text, 0.025, of(theme.Muted))
		c.stamp(Emblem(int((row-0.13)*c.scale), theme, engine.Seat(i)), Point{card.Min.X + 0.035, card.Min.Y + 0.035})
	}
	return halved(c.img)
}

// halved returns a picture at half its size, which keeps lines finer than a pixel.
func halved(img *image.RGBA) *image.RGBA {
	small := image.NewRGBA(image.Rect(0, 0, img.Rect.Dx()/2, img.Rect.Dy()/2))
	for y := range small.Rect.Dy() {
		for i := range small.Stride {
			above := img.PixOffset(i/4*2, 2*y) + i%4
			below := above + img.Stride
			sum := int(img.Pix[above]) + int(img.Pix[above+4]) + int(img.Pix[below]) + int(img.Pix[below+4])
			small.Pix[y*small.Stride+i] = uint8((sum + 2) / 4)
		}
	}
	return small
}
