package art

import "parcheesi/ui/internal/cast"

// All the cast make the same faces, so that a mood learnt on one is known on the others.

var (
	tearBlue = hex(0x6FD0FF)
	gullet   = hex(0x5E1428)
	tongue   = hex(0xF2748A)
	blush    = hex(0xFF6F7D)
	cream    = hex(0xFFF3DC)
)

// gaze is a pair of eyes, by the right one.
type gaze struct {
	at        Point
	radius    float64
	iris, lid tint
	// sleepy eyes are half shut when calm.
	sleepy bool
}

func (s *sitter) eyes(g gaze) {
	if s.cutting {
		return
	}
	for _, side := range []float64{-1, 1} {
		s.at(Point{side * g.at.X, g.at.Y}, 1, 0, func() { s.eye(g, side) })
	}
}

// eye draws one about the origin. Side is -1 on the left, and 1 on the right.
func (s *sitter) eye(g gaze, side float64) {
	r := g.radius
	out := side * r
	switch s.mood {
	case cast.Howling:
		s.Line(0.8*out, -0.6*r, -0.7*out, 0.1*r, 0.85*out, 0.45*r)
		s.Stroke(s.ink, 1.2*s.pen+0.02)
		s.inked(tearBlue, s.blob(0.75*out, 0.62*r, 0.75*out, 0.62*r, out+side*0.16, 0.62*r+0.05, out+side*0.27, 0.62*r+0.26, out+side*0.17, 0.62*r+0.34, out+side*0.08, 0.62*r+0.2))
	case cast.Dancing:
		s.drawn(s.ink, 1.2+0.02/s.pen, -0.85*r, 0.3*r, -0.45*r, -0.3*r, 0.45*r, -0.3*r, 0.85*r, 0.3*r)
	case cast.Worried:
		s.eyeball(g, Point{-0.12 * out, 0}, 0.42, -2, 0)
		s.drawn(s.ink, 1.5, -0.75*out, -r-0.13, 0.1*out, -r-0.06, 0.95*out, -r-0.01)
	case cast.Gloating:
		s.eyeball(g, Point{0.3 * r, 0.2 * r}, 0.66, -0.12, -0.22*side)
		s.drawn(s.ink, 1.5, -0.8*out, -r+0.01-0.03*side, 0.2*out, -r-0.06-0.05*side, 0.95*out, -r-0.06-0.02*side)
	default:
		lid := -2.0
		if g.sleepy {
			lid = -0.25
		}
		s.eyeball(g, Point{-0.1 * out, 0.04 * r}, 0.84, lid, 0)
	}
}

// eyeball draws an open eye. The size of its iris and the height and slope of its lid are in radii.
func (s *sitter) eyeball(g gaze, look Point, iris, lid, slope float64) {
	r := g.radius
	ball := s.oval(0, 0, r, 1.08*r)
	s.inked(white, ball)
	ball()
	s.Clip()
	s.disc(look.X, look.Y, iris*r, g.iris)
	s.disc(look.X, look.Y, 0.72*iris*r, s.ink)
	s.disc(look.X-0.3*iris*r, look.Y-0.32*iris*r, 0.3*iris*r, white)
	s.fine(func() { s.disc(look.X+0.3*iris*r, look.Y+0.34*iris*r, 0.13*iris*r, white) })
	s.Polygon(-2*r, (lid-2*slope)*r, 2*r, (lid+2*slope)*r, 2*r, -3*r, -2*r, -3*r)
	s.Outlined(g.lid, s.ink, s.pen)
	s.ResetClip()
}

// cheeks blush, most of all in a dance.
func (s *sitter) cheeks(x, y float64) {
	strength := 0.45
	if s.mood == cast.Dancing {
		strength = 0.7
	}
	s.mirrored(func() { s.patch(blush.fade(strength), s.oval(x, y, 0.105, 0.07)) })
}

// mouth draws one whose upper lip is at y, and that reaches w to each side.
func (s *sitter) mouth(y, w float64) {
	if s.cutting {
		return
	}
	open := func(outline path, depth float64) {
		s.inked(gullet, outline)
		outline()
		s.Clip()
		s.patch(tongue, s.oval(0, y+depth, 0.6*min(w, 0.3), 0.42*depth))
		s.ResetClip()
	}
	switch s.mood {
	case cast.Gloating:
		s.inked(white, s.blob(-0.85*w, y+0.01, -0.85*w, y+0.01, 0.15*w, y+0.02, 1.15*w, y-0.09, 1.15*w, y-0.09, 0.75*w, y+0.09, 0, y+0.14))
		s.fine(func() {
			s.drawn(s.ink, 0.6, 0.05*w, y+0.02, 0.07*w, y+0.14)
			s.drawn(s.ink, 0.6, 0.58*w, y-0.02, 0.6*w, y+0.1)
		})
	case cast.Worried:
		s.drawn(s.ink, 1.3, -0.8*w, y+0.12, -0.42*w, y+0.055, 0, y+0.095, 0.42*w, y+0.055, 0.8*w, y+0.12)
	case cast.Howling:
		open(s.twin(0, y-0.04, 0.62*w, y+0.02, 0.92*w, y+0.24, 0.6*w, y+0.33, 0, y+0.32), 0.33)
	case cast.Dancing:
		open(s.twin(0, y+0.01, w, y-0.04, w, y-0.04, 0.68*w, y+0.17, 0, y+0.25), 0.24)
	default:
		s.drawn(s.ink, 1.3, -w, y-0.01, -0.5*w, y+0.075, 0.5*w, y+0.075, w, y-0.01)
	}
}

// beak draws one from y down, that reaches w to each side and is that long. A mouth shows below it.
func (s *sitter) beak(y, w, long float64, colour tint) {
	if s.mood != cast.Calm {
		s.mouth(y+0.72*long, 0.2)
	} else {
		s.inked(colour.lit(-0.18), s.oval(0, y+0.72*long, 0.62*w, 0.45*long))
	}
	s.inked(colour, s.twin(0, y, 0.7*w, y+0.12*long, w, y+0.42*long, 0, y+long, 0, y+long))
	s.fine(func() { s.patch(white.fade(0.55), s.oval(-0.25*w, y+0.28*long, 0.26*w, 0.1*long)) })
}

// flourish draws what hangs in the air about a mood.
func (s *sitter) flourish() {
	switch s.mood {
	case cast.Gloating:
		s.at(Point{0.8, 0.52}, 1, 0, func() {
			s.part(hex(0xFFE14A), func() { s.at(Point{}, 0.17, 0, func() { s.starPath(4, 0.4) }) })
		})
	case cast.Worried:
		s.part(tearBlue, s.blob(0.74, -0.68, 0.74, -0.68, 0.86, -0.44, 0.76, -0.32, 0.64, -0.42), func() {
			s.patch(white, s.oval(0.72, -0.44, 0.025, 0.04))
		})
	case cast.Dancing:
		s.quaver(Point{-0.84, -0.62}, -0.2, hex(0xFF5FA2))
		s.quaver(Point{0.78, 0.52}, 0.15, hex(0x3FD0E8))
	default:
	}
}

func (s *sitter) quaver(at Point, angle float64, colour tint) {
	s.at(at, 1, angle, func() {
		s.limb(colour, 0.045, 0.05, 0, 0.05, -0.26, 0.05, -0.26, 0.13, -0.19)
		s.part(colour, s.oval(-0.01, 0.01, 0.085, 0.07))
	})
}
