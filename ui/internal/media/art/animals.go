package art

import "parcheesi/ui/internal/cast"

// owl has ear tufts, and a monocle to keep on the leader.
func owl(s *sitter) {
	plumes, dark := hex(0x9470B8), hex(0x62458A)
	s.bust(plumes, func() {
		s.patch(cream, s.oval(0, 0.86, 0.3, 0.34))
		for _, x := range []float64{-0.13, 0, 0.13} {
			s.fine(func() { s.drawn(plumes, 0.9, x-0.045, 0.72, x, 0.77, x+0.045, 0.72) })
		}
	})
	s.head(func() {
		s.mirrored(func() {
			s.at(Point{0.44, -0.48}, 1, 0.7*s.pose.droop, func() {
				s.part(dark, s.blob(-0.24, -0.06, 0, -0.28, 0.22, -0.42, 0.22, -0.42, 0.2, -0.24, 0.2, -0.24, 0.32, -0.25, 0.32, -0.25, 0.18, 0.14))
			})
		})
		s.part(plumes, s.twin(0, -0.66, 0.52, -0.56, 0.78, -0.06, 0.6, 0.44, 0, 0.6), func() {
			s.mirrored(func() { s.patch(dark, s.oval(0.31, -0.08, 0.41, 0.43)) })
			s.mirrored(func() { s.patch(cream, s.oval(0.3, -0.06, 0.37, 0.39)) })
			s.patch(cream, s.oval(0, 0.24, 0.42, 0.3))
			s.fine(func() { s.drawn(dark, 1, -0.07, -0.56, 0, -0.49, 0.07, -0.56) })
		})
		s.cheeks(0.45, 0.22)
		s.eyes(gaze{at: Point{0.3, -0.08}, radius: 0.2, iris: hex(0xFFB01F), lid: plumes.lit(0.25)})
		s.monocle()
		s.beak(0.04, 0.1, 0.24, hex(0xFFA02E))
	})
	s.arms(dark, func() { s.part(dark, s.twin(0, -0.19, 0, -0.19, 0.12, -0.02, 0.09, 0.12, 0, 0.15)) })
}

// monocle drops out in a howl.
func (s *sitter) monocle() {
	if s.cutting {
		return
	}
	at, radius := Point{0.3, -0.08}, 0.265
	if s.mood == cast.Howling {
		at, radius = Point{0.52, 0.56}, 0.13
	}
	s.fine(func() { s.drawn(gold.lit(-0.25), 0.7, at.X+0.7*radius, at.Y+0.7*radius, 0.56, 0.4, 0.36, 0.62) })
	s.ring(at.X, at.Y, radius, 0.04+0.8*s.pen, s.ink)
	s.ring(at.X, at.Y, radius, 0.04, gold.lit(0.15))
}

// frog wears an acrobat's neckerchief.
func frog(s *sitter) {
	skin, belly, scarf := hex(0x7CCB45), hex(0xEEF7B4), hex(0xF0503C)
	s.bust(skin, func() { s.patch(belly, s.oval(0, 0.9, 0.3, 0.32)) })
	s.part(scarf, s.twin(0, 0.4, 0.44, 0.46, 0.42, 0.6, 0, 0.84, 0, 0.84))
	s.head(func() {
		s.part(skin, s.twin(0, -0.42, 0.12, -0.46, 0.22, -0.7, 0.44, -0.77, 0.66, -0.64, 0.7, -0.3, 0.84, 0.08, 0.62, 0.47, 0, 0.6), func() {
			s.patch(belly, s.oval(0, 0.56, 0.72, 0.38))
			s.fine(func() {
				for _, spot := range []Disc{{Point{0, -0.29}, 0.045}, {Point{-0.1, -0.2}, 0.028}, {Point{0.09, -0.21}, 0.022}} {
					s.patch(skin.lit(-0.22), s.oval(spot.Centre.X, spot.Centre.Y, spot.Size, spot.Size))
				}
			})
		})
		s.cheeks(0.6, 0.02)
		s.eyes(gaze{at: Point{0.42, -0.43}, radius: 0.185, iris: hex(0x8A5A1C), lid: skin.lit(-0.12)})
		s.mirrored(func() { s.patch(s.ink, s.oval(0.08, -0.04, 0.022, 0.028)) })
		s.mouth(0.16, 0.46)
	})
	s.arms(skin, func() {
		for _, angle := range []float64{-0.85, 0.85, 0} {
			toe := polar(0.1, angle)
			s.part(skin, s.oval(toe.X, toe.Y, 0.055, 0.055))
		}
		s.patch(skin, s.oval(0, 0, 0.085, 0.085))
	})
}

// penguin wears a bow tie with polka dots, and carries her chick on her head.
func penguin(s *sitter) {
	coat, bill, bow := hex(0x34446B), hex(0xFF9A26), hex(0xF0417E)
	s.bust(coat, func() { s.patch(white, s.oval(0, 0.84, 0.34, 0.4)) })
	s.head(func() {
		s.at(Point{0.12, -0.69}, 1, 0.1-s.pose.tilt, func() { s.chick(bill) })
		s.part(coat, s.twin(0, -0.56, 0.5, -0.42, 0.73, 0.08, 0.54, 0.5, 0, 0.62), func() {
			s.patch(white, s.twin(0, -0.16, 0, -0.16, 0.13, -0.34, 0.36, -0.36, 0.57, -0.08, 0.6, 0.28, 0.4, 0.54, 0, 0.64))
		})
		s.cheeks(0.44, 0.22)
		s.eyes(gaze{at: Point{0.28, -0.02}, radius: 0.14, iris: hex(0x3A5FA8), lid: hex(0xC5D0E6)})
		s.beak(0.08, 0.16, 0.19, bill)
	})
	s.arms(coat, func() { s.part(coat, s.twin(0, -0.18, 0.09, -0.06, 0.085, 0.1, 0, 0.14)) })
	s.at(Point{0, 0.68}, 1, 0, func() {
		s.mirrored(func() {
			s.part(bow, s.blob(0, 0, 0, 0, 0.22, -0.11, 0.27, 0, 0.22, 0.11), func() {
				s.fine(func() {
					for _, dot := range []Point{{0.12, 0}, {0.2, -0.055}, {0.21, 0.05}} {
						s.patch(white, s.oval(dot.X, dot.Y, 0.022, 0.022))
					}
				})
			})
		})
		s.inked(bow, s.oval(0, 0, 0.045, 0.055))
	})
}

// chick feels whatever its mother does.
func (s *sitter) chick(bill tint) {
	down := hex(0xC3CAD8)
	s.mirrored(func() { s.limb(down, 0.07, 0.16, 0.06, 0.29, 0.12*s.pose.droop-0.02) })
	s.part(down, s.oval(0, 0, 0.22, 0.23), func() { s.mirrored(func() { s.patch(white, s.oval(0.07, -0.02, 0.11, 0.12)) }) })
	s.mirrored(func() {
		if s.mood == cast.Howling || s.mood == cast.Dancing {
			s.drawn(s.ink, 0.8, 0.05, -0.04, 0.09, -0.07, 0.13, -0.04)
		} else {
			s.patch(s.ink, s.oval(0.09, -0.05, 0.032, 0.038))
		}
	})
	if s.mood == cast.Howling {
		s.patch(gullet, s.oval(0, 0.06, 0.045, 0.055))
	}
	s.patch(bill, s.twin(0, -0.02, 0.05, 0, 0, 0.06, 0, 0.06))
}

// cat is a ginger tabby who keeps her eyes half shut.
func cat(s *sitter) {
	fur, stripe, pink := hex(0xF7A13D), hex(0xC9621B), hex(0xF79AA6)
	s.bust(fur, func() { s.patch(cream, s.oval(0, 0.86, 0.26, 0.34)) })
	s.limb(hex(0x18A8A0), 0.09, -0.36, 0.55, 0, 0.65, 0.36, 0.55)
	s.head(func() {
		s.mirrored(func() {
			s.at(Point{0.42, -0.38}, 1, 0.28+0.75*s.pose.droop, func() {
				s.part(fur, s.twin(0, -0.52, 0, -0.52, 0.2, -0.24, 0.25, 0.1, 0, 0.15), func() {
					s.patch(pink, s.twin(0, -0.37, 0, -0.37, 0.11, -0.18, 0.13, 0.05, 0, 0.1))
				})
			})
		})
		s.part(fur, s.twin(0, -0.56, 0.48, -0.45, 0.7, -0.06, 0.82, 0.14, 0.82, 0.14, 0.72, 0.2, 0.72, 0.2, 0.77, 0.32, 0.77, 0.32, 0.45, 0.51, 0, 0.59), func() {
			s.patch(cream, s.twin(0, -0.02, 0.14, 0.1, 0.38, 0.24, 0.36, 0.52, 0, 0.64))
			s.patch(stripe, s.twin(0, -0.62, 0.055, -0.55, 0, -0.27, 0, -0.27))
			s.mirrored(func() {
				s.patch(stripe, s.blob(0.13, -0.58, 0.24, -0.56, 0.16, -0.35, 0.16, -0.35))
				s.patch(stripe, s.blob(0.76, -0.12, 0.78, 0, 0.55, -0.01, 0.55, -0.01))
			})
		})
		s.cheeks(0.47, 0.19)
		s.eyes(gaze{at: Point{0.31, -0.07}, radius: 0.16, iris: hex(0x58C24A), lid: fur.lit(-0.1), sleepy: true})
		s.fine(func() {
			s.mirrored(func() {
				s.drawn(s.ink, 0.5, 0.4, 0.25, 0.62, 0.22, 0.8, 0.235)
				s.drawn(s.ink, 0.5, 0.4, 0.31, 0.56, 0.34, 0.7, 0.4)
			})
		})
		if s.mood == cast.Calm {
			s.mirrored(func() { s.drawn(s.ink, 1.1, 0, 0.2, 0.03, 0.3, 0.12, 0.33, 0.2, 0.26) })
		} else {
			s.mouth(0.27, 0.22)
		}
		s.inked(tongue, s.twin(0, 0.11, 0.07, 0.125, 0, 0.2, 0, 0.2))
	})
	s.arms(fur, s.paw(cream))
}

// beaver is dressed for roadworks.
func beaver(s *sitter) {
	fur, muzzle, hat := hex(0xA8693B), hex(0xF0CFA0), hex(0xFFD02B)
	s.bust(hex(0xFF7A21), func() {
		s.patch(cream, s.oval(0, 0.84, 0.7, 0.045))
		s.patch(fur, s.oval(0, 0.7, 0.16, 0.4))
	})
	s.head(func() {
		s.mirrored(func() {
			y := -0.24 + 0.1*s.pose.droop
			s.part(fur, s.oval(0.67, y, 0.14, 0.14), func() { s.patch(fur.lit(-0.45), s.oval(0.68, y, 0.07, 0.07)) })
		})
		s.part(fur, s.twin(0, -0.6, 0.5, -0.46, 0.66, -0.04, 0.75, 0.28, 0.5, 0.55, 0, 0.63), func() {
			s.patch(muzzle, s.twin(0, 0.02, 0.26, 0.07, 0.42, 0.28, 0.3, 0.55, 0, 0.64))
		})
		s.cheeks(0.54, 0.22)
		s.eyes(gaze{at: Point{0.3, -0.1}, radius: 0.135, iris: hex(0x5A3414), lid: fur.lit(0.15)})
		s.mouth(0.27, 0.26)
		s.mirrored(func() {
			s.inked(white, func() { s.DrawRoundedRectangle(0.008, 0.31, 0.085, 0.17, 0.025) })
		})
		s.mirrored(func() { s.patch(muzzle, s.oval(0.09, 0.24, 0.13, 0.08)) })
		s.mirrored(func() { s.drawn(s.ink, 0.9, 0, 0.18, 0.01, 0.28, 0.1, 0.32, 0.19, 0.29) })
		s.inked(hex(0x40241A), s.twin(0, 0.05, 0.12, 0.08, 0.08, 0.17, 0, 0.19))
		s.fine(func() { s.patch(white.fade(0.6), s.oval(-0.035, 0.09, 0.04, 0.017)) })
		// The hat jumps at bad news.
		s.at(Point{0, -0.44 - 0.05*s.pose.droop}, 1, -0.14*s.pose.droop*s.pose.droop, func() {
			s.part(hat, s.twin(0, -0.42, 0.36, -0.32, 0.52, 0, 0.52, 0, 0, 0))
			s.part(hat.lit(0.3), func() { s.DrawRoundedRectangle(-0.08, -0.46, 0.16, 0.42, 0.06) })
			s.part(hat, s.twin(0, -0.08, 0.5, -0.04, 0.63, 0.04, 0.5, 0.07, 0, 0.04))
		})
	})
	s.arms(fur, s.paw(fur.lit(-0.2)))
}

// elephant wears pearls and a forget-me-not, and says most with her trunk.
func elephant(s *sitter) {
	hide, pink := hex(0x9DB1CF), hex(0xF7B3C2)
	s.bust(hide)
	for _, x := range []float64{-0.36, 0.36, -0.22, 0.22, -0.075, 0.075} {
		s.inked(white, s.oval(x, 0.7-0.9*x*x, 0.055, 0.055))
	}
	s.head(func() {
		s.mirrored(func() {
			s.at(Point{0.42, -0.12}, 0.94, 0.35*s.pose.droop, func() {
				s.part(hide, s.blob(-0.1, -0.3, 0.2, -0.52, 0.48, -0.38, 0.52, 0.02, 0.34, 0.42, 0.06, 0.4), func() {
					s.patch(pink, s.blob(0, -0.2, 0.22, -0.38, 0.39, -0.27, 0.41, 0.02, 0.28, 0.29, 0.05, 0.26))
				})
			})
		})
		s.part(hide, s.twin(0, -0.66, 0.42, -0.53, 0.57, -0.08, 0.5, 0.38, 0, 0.58))
		s.fine(func() {
			s.drawn(s.ink, 0.7, -0.02, -0.66, -0.08, -0.78)
			s.drawn(s.ink, 0.7, 0.02, -0.66, 0.06, -0.8)
		})
		s.cheeks(0.39, 0.12)
		s.eyes(gaze{at: Point{0.27, -0.16}, radius: 0.135, iris: hex(0x6A4A9A), lid: hex(0xB79BD8)})
		s.at(Point{-0.12, 0}, 1, 0, func() { s.mouth(0.26, 0.22) })
		s.trunk(hide)
		s.at(Point{-0.4, -0.57}, 1, 0, func() {
			s.part(hex(0x4FA8FF), func() { s.wavyPath(5, 0.17, 0.08) })
			s.patch(hex(0xFFE14A), s.oval(0, 0, 0.05, 0.05))
		})
	})
	s.arms(hide, s.paw(hide))
}

func (s *sitter) trunk(hide tint) {
	way := [cast.MoodCount][]float64{
		cast.Calm:     {0, 0.02, 0.05, 0.2, 0.2, 0.36, 0.38, 0.36, 0.45, 0.26},
		cast.Gloating: {0, 0.02, 0.08, 0.17, 0.28, 0.29, 0.5, 0.26, 0.57, 0.13},
		cast.Worried:  {0, 0.02, 0.07, 0.2, 0.16, 0.4, 0.15, 0.6, 0.08, 0.72},
		cast.Howling:  {0, 0, 0.14, 0.1, 0.42, 0.14, 0.66, -0.08, 0.74, -0.5},
		cast.Dancing:  {0, 0, 0.12, 0.15, 0.38, 0.24, 0.66, 0.14, 0.78, -0.06},
	}[s.mood]
	s.limb(hide.lit(0.1), 0.19, way...)
	s.patch(hide, s.oval(-0.005, -0.05, 0.125, 0.11))
	tip := Point{way[8], way[9]}
	s.at(tip, 1, tip.minus(Point{way[6], way[7]}).bearing(), func() {
		s.patch(hex(0xD9829A), s.oval(0, -0.035, 0.06, 0.035))
	})
}

// tinToy is a plain computer, which has the same face whatever happens.
func tinToy(s *sitter) {
	tin := hex(0xAEB8C4)
	s.mood = cast.Calm
	s.bust(tin.lit(-0.2))
	s.limb(tin, 0.05, 0, -0.5, 0, -0.76)
	s.part(hex(0xF0503C), s.oval(0, -0.8, 0.1, 0.1))
	s.mirrored(func() { s.part(tin.lit(-0.2), s.oval(0.68, 0.02, 0.12, 0.2)) })
	s.part(tin, func() { s.DrawRoundedRectangle(-0.66, -0.54, 1.32, 1.12, 0.26) })
	s.inked(hex(0x1F3440), func() { s.DrawRoundedRectangle(-0.48, -0.36, 0.96, 0.74, 0.16) })
	glow := hex(0x7FF0E0)
	s.mirrored(func() { s.patch(glow, s.oval(0.21, -0.08, 0.08, 0.12)) })
	s.drawn(glow, 1.5, -0.15, 0.18, 0, 0.23, 0.15, 0.18)
}
