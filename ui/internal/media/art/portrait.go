package art

import (
	"image"

	"github.com/fogleman/gg"

	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
)

var likenesses = map[cast.Animal]func(*sitter){
	cast.Owl: owl, cast.Frog: frog, cast.Penguin: penguin, cast.Cat: cat, cast.Beaver: beaver, cast.Elephant: elephant,
	"fox": fox, "bear": bear, "rabbit": rabbit, "panda": panda, "dog": dog, "lion": lion, "pig": pig, "mouse": mouse,
	"koala": koala, "monkey": monkey, "sheep": sheep, "hedgehog": hedgehog, "tiger": tiger, "dragon": dragon, "unicorn": unicorn,
}

// Portrait paints one of the cast, or a person's face. [cast.Nobody] is the tin face of a plain computer.
func Portrait(px int, theme themes.Theme, animal cast.Animal, mood cast.Mood) *image.RGBA {
	likeness, ok := likenesses[animal]
	if !ok {
		likeness = tinToy
	}
	return cutOut(px, theme, mood, likeness)
}

// cutOut paints a figure with a dark line and a pale rim around it, so that it shows on any ground.
func cutOut(px int, theme themes.Theme, mood cast.Mood, likeness func(*sitter)) *image.RGBA {
	c := newCanvas(px, px, max(2.24, 2.04+9/float64(max(px, 1))))
	s := &sitter{canvas: c, mood: mood, pose: stances[mood], ink: of(theme.Board.Ink), relief: 0.16, pen: 0.03}
	if theme.ID == themes.Contrast {
		s.relief, s.pen = 0.06, 0.042
	}
	// However small the portrait, its outer line and its rim each cover a whole pixel.
	pixel := min(0.075, 1/c.scale)
	s.pen = max(s.pen, 0.8*pixel)
	line := max(s.pen, 1.6*pixel)
	for _, s.edge = range []cutEdge{{of(theme.Board.Rim), line + max(0.9*s.pen, 1.2*pixel)}, {s.ink, line}, {}} {
		s.cutting = s.edge.width > 0
		likeness(s)
		s.flourish()
	}
	return c.img
}

// stance is how a mood holds the body.
type stance struct {
	// tilt turns the head clockwise, and droop lowers ears from 0 to 1.
	tilt, droop float64
	// paws are where the left and the right one are.
	paws [2]Point
}

var stances = [cast.MoodCount]stance{
	cast.Calm:     {0, 0, [2]Point{{-0.3, 0.84}, {0.3, 0.84}}},
	cast.Gloating: {-0.11, 0.15, [2]Point{{-0.1, 0.8}, {0.1, 0.76}}},
	cast.Worried:  {0.04, 0.75, [2]Point{{-0.42, 0.56}, {0.42, 0.56}}},
	cast.Howling:  {0, 1, [2]Point{{-0.74, 0.6}, {0.74, 0.6}}},
	cast.Dancing:  {0.17, -0.15, [2]Point{{-0.82, 0.34}, {0.66, 0.84}}},
}

// sitter is a portrait being painted, from -1 to 1. It is gone over once for
// each edge that is cut around all its parts together, and then in colour.
type sitter struct {
	*canvas
	mood cast.Mood
	pose stance
	ink  tint
	// pen is the width of an outline, and relief the depth of the shading.
	pen, relief float64
	edge        cutEdge
	cutting     bool
}

type cutEdge struct {
	colour tint
	width  float64
}

// path adds an outline to the canvas.
type path func()

// part paints an outlined piece of the body, shaded away from the lamp. Its markings stay inside it.
func (s *sitter) part(colour tint, outline path, markings ...func()) {
	outline()
	if s.cutting {
		s.Outlined(s.edge.colour, s.edge.colour, s.edge.width)
		return
	}
	s.Outlined(colour.mix(hex(0x3A1F4D), 1.3*s.relief), s.ink, s.pen)
	outline()
	s.Clip()
	// The lamp stays at the top left in a mirrored or turned part.
	x, y := s.TransformPoint(0, 0)
	right, below := s.TransformPoint(1, 0)
	across := Point{right - x, below - y}
	right, below = s.TransformPoint(0, 1)
	shift := Point{-0.035, -0.055}.times(1 / s.Zoom())
	s.at(Point{shift.dot(across), shift.dot(Point{right - x, below - y})}, 1, 0, outline)
	s.Fill(colour)
	for _, mark := range markings {
		mark()
	}
	s.ResetClip()
}

// patch paints flat colour with no outline.
func (s *sitter) patch(colour tint, outline path) {
	if !s.cutting {
		outline()
		s.Fill(colour)
	}
}

// inked paints flat colour with a thin outline.
func (s *sitter) inked(colour tint, outline path) {
	if !s.cutting {
		outline()
		s.Outlined(colour, s.ink, 0.75*s.pen)
	}
}

// drawn draws a line through points, that many pens wide.
func (s *sitter) drawn(colour tint, pens float64, coordinates ...float64) {
	if !s.cutting {
		s.Spline(pairs(coordinates), false)
		s.Stroke(colour, pens*s.pen)
	}
}

// limb paints a tube through points, such as an arm or a trunk.
func (s *sitter) limb(colour tint, width float64, coordinates ...float64) {
	pass := func(t tint, swell float64) {
		s.Spline(pairs(coordinates), false)
		s.Stroke(t, width+2*swell)
	}
	if s.cutting {
		pass(s.edge.colour, s.edge.width)
		return
	}
	pass(s.ink, s.pen)
	pass(colour, 0)
}

// fine draws what would only be dirt on a small portrait.
func (s *sitter) fine(draw func()) {
	if s.Width() >= 56 {
		draw()
	}
}

// head draws with the mood's tilt, about the middle of the face.
func (s *sitter) head(draw func()) { s.at(Point{}, 1, s.pose.tilt, draw) }

// bust paints the shoulders.
func (s *sitter) bust(colour tint, markings ...func()) {
	s.part(colour, s.twin(0, 0.3, 0.4, 0.45, 0.56, 0.8, 0.46, 0.95, 0, 0.97), markings...)
}

// arms paints both arms, and has paw paint the end of each, pointing up from the origin.
func (s *sitter) arms(colour tint, paw func()) {
	for i, at := range s.pose.paws {
		shoulder := Point{0.44 * float64(2*i-1), 0.74}
		if s.mood == cast.Worried {
			shoulder.Y = 0.84
		}
		s.limb(colour, 0.17, shoulder.X, shoulder.Y, at.X, at.Y)
		s.at(at, 1, at.minus(shoulder).bearing(), paw)
	}
}

// paw paints a round paw with toes.
func (s *sitter) paw(colour tint) func() {
	return func() {
		s.part(colour, s.oval(0, 0, 0.125, 0.125))
		s.fine(func() { s.mirrored(func() { s.drawn(s.ink, 0.7, 0.04, -0.12, 0.036, -0.05) }) })
	}
}

func (s *sitter) oval(x, y, rx, ry float64) path {
	return func() {
		s.trace(40, func(t float64) Point {
			p := polar(1, t*fullTurn)
			return Point{x + rx*p.X, y + ry*p.Y}
		})
	}
}

// blob is a smooth outline through points. A point given twice is a corner.
func (s *sitter) blob(coordinates ...float64) path {
	return func() { s.Spline(pairs(coordinates), true) }
}

// twin is a blob by its right half, which starts and ends on the middle line.
func (s *sitter) twin(coordinates ...float64) path {
	points := pairs(coordinates)
	for i := len(points) - 2; i > 0; i-- {
		if points[i].X != 0 {
			points = append(points, gg.Point{X: -points[i].X, Y: points[i].Y})
		}
	}
	return func() { s.Spline(points, true) }
}

func pairs(coordinates []float64) []gg.Point {
	points := make([]gg.Point, len(coordinates)/2)
	for i := range points {
		points[i] = gg.Point{X: coordinates[2*i], Y: coordinates[2*i+1]}
	}
	return points
}
