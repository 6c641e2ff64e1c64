package board

import (
	"math"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/motion"
	"parcheesi/ui/internal/widget/scene"
)

// view is what every part of a board reads: what is shown, how it looks and where it lies.
// Its methods measure, and draw what several parts need. Only the [Board] changes what it shows.
type view struct {
	layer    *scene.Layer
	animator *motion.Animator
	// dispatch runs a function on the UI thread, later.
	dispatch func(func())
	// slow holds the sprites that another goroutine is painting.
	slow map[scene.SpriteKey]*job.Job

	style  Style
	shown  engine.Position
	marks  Marks
	faces  cast.Faces
	layout *art.Layout
	places arrangement
	// area is where the board's picture lies in the widget.
	area scene.Box
}

// length converts from the units of the board picture to the widget's.
func (v *view) length(units float64) float32 { return float32(units) * v.area.W }

func (v *view) point(at art.Point) fyne.Position {
	return fyne.NewPos(v.area.X+v.length(at.X), v.area.Y+v.length(at.Y))
}

// inPicture converts a point of the widget to the units of the board picture.
func (v *view) inPicture(at fyne.Position) art.Point {
	return art.Point{X: float64((at.X - v.area.X) / v.area.W), Y: float64((at.Y - v.area.Y) / v.area.W)}
}

func (v *view) box(rect art.Rect) scene.Box {
	corner := v.point(rect.Min)
	return scene.Box{X: corner.X, Y: corner.Y, W: v.length(rect.Dx()), H: v.length(rect.Dy())}
}

func (v *view) disc(at art.Point, diameter float64) scene.Box {
	return scene.Around(v.point(at), v.length(diameter), v.length(diameter))
}

// field is all that lies inside the frame.
func (v *view) field() scene.Box { return v.box(v.layout.Field()) }

// pieces returns a number of piece sizes in the widget's units. Marks are measured in them, and grow with the text.
func (v *view) pieces(share float32) float32 {
	return share * v.length(min(v.layout.PieceSize(), 0.055)) * max(1, v.style.TextScale)
}

func (v *view) pawnSize() float64 { return pawnSize(v.layout, &v.style) }

// textSize returns a font size that grows with the board and with the player's setting.
func (v *view) textSize(p *scene.Painter, share float64) float32 {
	return p.Snap(max(11, v.length(share)) * max(1, v.style.TextScale))
}

func (v *view) cell(spot Spot) art.Cell { return v.layout.Cell(spot.Seat, spot.Square) }

// waypoint returns where a pawn would stand alone after that much progress.
func (v *view) waypoint(pawn engine.Pawn, progress engine.Progress) art.Disc {
	seat := pawn.Seat()
	switch square := v.shown.Board().Square(seat, progress); square {
	case engine.Nest:
		return v.layout.Yard(seat).Places[pawn.Index()]
	case engine.Goal:
		places := v.layout.GoalPlaces(seat)
		return between(places[0], places[1], 0.5)
	default:
		return art.Disc{Centre: v.layout.Cell(seat, square).Centre, Size: v.pawnSize()}
	}
}

func between(from, to art.Disc, t float32) art.Disc {
	mix := func(a, b float64) float64 { return a + (b-a)*float64(t) }
	return art.Disc{Centre: art.Point{X: mix(from.Centre.X, to.Centre.X), Y: mix(from.Centre.Y, to.Centre.Y)}, Size: mix(from.Size, to.Size)}
}

func apart(a, b art.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

// moving returns a clip's Frame, which a still board goes without.
func (v *view) moving(frame func(float32)) func(float32) {
	if v.style.Still {
		return nil
	}
	return func(t float32) {
		frame(t)
		v.layer.Redraw()
	}
}

func (v *view) spotOf(pawn engine.Pawn) Spot { return spotOf(pawn.Seat(), v.shown.Square(pawn)) }

// faceBox returns where a seat's portrait goes, and whether it has one.
func (v *view) faceBox(seat engine.Seat) (box scene.Box, seated bool) {
	place := v.layout.Yard(seat).Face
	return v.disc(place.Centre, place.Size), v.faces[seat].Animal != cast.Nobody
}

func (v *view) targetBox(route Route) scene.Box {
	t := v.places.targetOf(v.shown.Board(), route)
	return v.disc(t.Centre, t.Size)
}
