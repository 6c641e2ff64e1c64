package art

import "parcheesi/ui/internal/cast"

// People's faces wear jumpers, which none of the cast does. Each has its own
// outline and colours, which are all that is left of it in a list.

var (
	rose     = hex(0xF9A8B8)
	charcoal = hex(0x38343F)
	hazel    = hex(0x6B3E16)
	rainbow  = []tint{hex(0xFF6B78), hex(0xFFA53D), hex(0xFFE14A), hex(0x62D67A), hex(0x55B8FF), hex(0xBC8CFF)}
)

// person paints a body in a jumper, and has head paint the head.
func (s *sitter) person(jumper, paws tint, head func()) {
	s.bust(jumper, func() { s.drawn(jumper.lit(0.65), 0.06/s.pen, -0.6, 0.7, 0, 0.79, 0.6, 0.7) })
	s.head(head)
	s.arms(jumper, s.paw(paws))
}

// ears paints a pair by the right one, which grows up from a point, leans outward by an angle, and droops with the mood.
func (s *sitter) ears(at Point, lean float64, outside, inside tint, outline path, markings ...func()) {
	s.mirrored(func() {
		s.at(at, 1, lean+0.55*s.pose.droop, func() {
			s.part(outside, outline, append([]func(){func() {
				s.at(Point{0, -0.06}, 0.6, 0, func() { s.patch(inside, outline) })
			}}, markings...)...)
		})
	})
}

// features paints the cheeks, eyes and mouth of a face whose eyes are at a point and its mirror image.
func (s *sitter) features(eye Point, iris, lid tint, mouthY float64) {
	s.cheeks(eye.X+0.17, eye.Y+0.29)
	s.eyes(gaze{at: eye, radius: 0.145, iris: iris, lid: lid})
	s.mouth(mouthY, 0.2)
}

// nose paints a shiny one that reaches w to each side.
func (s *sitter) nose(y, w float64, colour tint) {
	if s.mood == cast.Calm {
		s.drawn(s.ink, 1, 0, y, 0, y+0.2)
	}
	s.inked(colour, s.twin(0, y-0.55*w, w, y-0.3*w, 0.6*w, y+0.45*w, 0, y+0.7*w))
	s.fine(func() { s.patch(white.fade(0.6), s.oval(-0.3*w, y-0.22*w, 0.34*w, 0.14*w)) })
}

// roundHead is the outline of a plump head that reaches w to each side.
func (s *sitter) roundHead(w float64) path {
	return s.twin(0, -0.58, 0.68*w, -0.43, w, 0.08, 0.72*w, 0.49, 0, 0.61)
}

// fluff is the outline of a ball of wool or fur.
func (s *sitter) fluff(centre Point, lobes int, radius, depth float64) path {
	return func() { s.at(centre, 1, 0, func() { s.wavyPath(lobes, radius, depth) }) }
}

func fox(s *sitter) {
	fur := hex(0xE8502A)
	s.person(hex(0x2F9E6B), charcoal, func() {
		s.ears(Point{0.38, -0.32}, 0.26, fur, cream, s.twin(0, -0.6, 0, -0.6, 0.22, -0.28, 0.26, 0.08, 0, 0.14), func() { s.patch(charcoal, s.oval(0, -0.6, 0.3, 0.21)) })
		s.part(fur, s.twin(0, -0.53, 0.48, -0.41, 0.68, -0.06, 0.9, 0.18, 0.9, 0.18, 0.46, 0.46, 0, 0.64), func() {
			s.patch(white, s.twin(0, 0.16, 0, 0.16, 0.2, 0.08, 0.5, 0.02, 0.95, 0.18, 0.5, 0.6, 0, 0.7))
		})
		s.features(Point{0.3, -0.1}, hex(0xC77A12), fur.lit(0.2), 0.3)
		s.nose(0.16, 0.085, charcoal)
	})
}

func bear(s *sitter) {
	fur, muzzle := hex(0x875230), hex(0xE9C493)
	s.person(hex(0xD02A30), cream, func() {
		s.ears(Point{0.44, -0.42}, 0.6, fur, muzzle, s.oval(0, -0.16, 0.24, 0.24))
		s.part(fur, s.roundHead(0.75), func() { s.patch(muzzle, s.oval(0, 0.28, 0.35, 0.3)) })
		s.features(Point{0.31, -0.12}, hazel, fur.lit(0.2), 0.29)
		s.nose(0.13, 0.12, charcoal)
	})
}

func rabbit(s *sitter) {
	fur := hex(0xFFFDF8)
	s.person(hex(0x3F8FE8), fur, func() {
		s.mirrored(func() {
			s.at(Point{0.22, -0.26}, 1, 0.16+1.05*s.pose.droop, func() {
				s.part(fur, s.twin(0, -0.71, 0.15, -0.55, 0.16, -0.25, 0, 0.1), func() { s.patch(rose, s.oval(0, -0.34, 0.075, 0.27)) })
			})
		})
		s.part(fur, s.twin(0, -0.38, 0.42, -0.27, 0.66, 0.22, 0.48, 0.55, 0, 0.65))
		s.features(Point{0.26, 0.03}, hex(0x3A7FD0), rose.lit(0.5), 0.34)
		s.mirrored(func() { s.inked(white, func() { s.DrawRoundedRectangle(0.006, 0.41, 0.055, 0.09, 0.02) }) })
		s.nose(0.21, 0.065, tongue)
	})
}

func panda(s *sitter) {
	s.person(hex(0x7CC943), charcoal, func() {
		s.ears(Point{0.46, -0.4}, 0.65, charcoal, charcoal, s.oval(0, -0.16, 0.24, 0.24))
		s.part(white, s.roundHead(0.78), func() {
			// Shut eyes are only a line of ink, which needs a paler patch to show on.
			patch := charcoal
			if s.mood == cast.Howling || s.mood == cast.Dancing {
				patch = hex(0x85808F)
			}
			s.mirrored(func() { s.at(Point{0.34, -0.04}, 1, -0.55, func() { s.patch(patch, s.oval(0, 0, 0.22, 0.28)) }) })
		})
		s.features(Point{0.31, -0.07}, hazel, hex(0x85808F), 0.3)
		s.nose(0.16, 0.095, charcoal)
	})
}

func dog(s *sitter) {
	fur, patch := hex(0xFBEBCF), hex(0xC9803A)
	s.person(hex(0x2B55C0), fur, func() {
		s.part(fur, s.twin(0, -0.64, 0.44, -0.5, 0.62, 0.06, 0.5, 0.48, 0, 0.62), func() {
			s.patch(patch, s.oval(0.36, -0.22, 0.28, 0.37))
			s.patch(white, s.oval(0, 0.32, 0.34, 0.28))
		})
		s.mirrored(func() {
			s.at(Point{0.44, -0.56}, 1, 0.22*s.pose.droop-0.34, func() {
				s.part(hex(0x6B3E22), s.blob(-0.08, -0.05, 0.16, -0.02, 0.27, 0.4, 0.2, 0.76, 0, 0.74, -0.03, 0.36))
			})
		})
		if s.mood == cast.Calm {
			s.inked(tongue, s.twin(0, 0.35, 0.085, 0.36, 0.085, 0.48, 0, 0.54))
		}
		s.features(Point{0.26, -0.14}, hazel, patch.lit(0.4), 0.28)
		s.nose(0.12, 0.125, charcoal)
	})
}

func lion(s *sitter) {
	fur := hex(0xFFCB4D)
	s.person(hex(0x8049C9), cream, func() {
		s.part(hex(0xB9501C), s.fluff(Point{0, -0.1}, 13, 0.86, 0.13))
		s.ears(Point{0.36, -0.4}, 0.65, fur, hex(0xD98A2B), s.oval(0, -0.1, 0.15, 0.15))
		s.part(fur, s.twin(0, -0.54, 0.42, -0.42, 0.59, 0.04, 0.44, 0.46, 0, 0.6), func() { s.patch(cream, s.oval(0, 0.32, 0.3, 0.26)) })
		s.features(Point{0.25, -0.12}, hex(0x4E9A3A), fur.lit(-0.1), 0.27)
		s.nose(0.12, 0.105, hex(0x7A3418))
	})
}

func pig(s *sitter) {
	skin, snout := hex(0xFFB3C1), hex(0xF77F9B)
	s.person(hex(0x18A8A0), snout, func() {
		s.ears(Point{0.44, -0.38}, 0.6, skin, snout, s.twin(0, -0.44, 0, -0.44, 0.21, -0.22, 0.2, 0.08, 0, 0.12))
		s.part(skin, s.roundHead(0.76))
		s.features(Point{0.33, -0.16}, hex(0x3A7FD0), snout.lit(0.2), 0.33)
		s.inked(snout, s.oval(0, 0.11, 0.22, 0.15))
		s.mirrored(func() { s.patch(gullet, s.oval(0.08, 0.11, 0.038, 0.062)) })
	})
}

func mouse(s *sitter) {
	fur := hex(0xCFC2DC)
	s.person(hex(0xFFC928), rose, func() {
		s.ears(Point{0.42, -0.3}, 0.5, fur, rose, s.oval(0, -0.24, 0.36, 0.36))
		s.part(fur, s.twin(0, -0.44, 0.42, -0.3, 0.59, 0.14, 0.36, 0.5, 0, 0.65), func() { s.patch(cream, s.oval(0, 0.44, 0.33, 0.27)) })
		s.fine(func() {
			s.mirrored(func() {
				s.drawn(s.ink, 0.5, 0.3, 0.31, 0.54, 0.27, 0.76, 0.29)
				s.drawn(s.ink, 0.5, 0.3, 0.36, 0.5, 0.38, 0.68, 0.45)
			})
		})
		s.features(Point{0.24, -0.03}, hazel, fur.lit(-0.1), 0.34)
		s.nose(0.2, 0.075, tongue)
	})
}

func koala(s *sitter) {
	fur := hex(0x979DA3)
	s.person(hex(0xFF8A2B), fur, func() {
		s.ears(Point{0.46, -0.22}, 0.95, fur, white, s.fluff(Point{0, -0.22}, 9, 0.33, 0.06))
		s.part(fur, s.roundHead(0.7), func() { s.patch(fur.lit(0.7), s.oval(0, 0.52, 0.36, 0.26)) })
		s.features(Point{0.35, -0.1}, hazel, fur.lit(0.25), 0.35)
		s.inked(charcoal, s.twin(0, -0.16, 0.11, -0.09, 0.15, 0.15, 0, 0.25))
		s.fine(func() { s.patch(white.fade(0.45), s.oval(-0.05, -0.03, 0.028, 0.07)) })
	})
}

func monkey(s *sitter) {
	fur, skin := hex(0x5F3A26), hex(0xFFD2A1)
	s.person(hex(0xF0559A), skin, func() {
		s.ears(Point{0.56, -0.02}, 1.4, skin, hex(0xE59A6B), s.oval(0, -0.12, 0.24, 0.2))
		s.part(fur, s.blob(-0.26, -0.5, -0.16, -0.9, -0.16, -0.9, 0, -0.74, 0, -0.74, 0.18, -0.86, 0.18, -0.86, 0.24, -0.5))
		s.part(fur, s.twin(0, -0.64, 0.47, -0.48, 0.65, 0.04, 0.5, 0.48, 0, 0.62), func() {
			s.mirrored(func() { s.patch(skin, s.oval(0.22, -0.12, 0.28, 0.31)) })
			s.patch(skin, s.oval(0, 0.27, 0.52, 0.31))
		})
		s.features(Point{0.23, -0.1}, hazel, skin.lit(-0.12), 0.28)
		s.mirrored(func() { s.patch(s.ink, s.oval(0.05, 0.14, 0.024, 0.032)) })
	})
}

func sheep(s *sitter) {
	wool, skin := hex(0xFFFDF4), hex(0xB79C8E)
	s.person(hex(0x9A6BDD), charcoal, func() {
		s.part(wool, s.fluff(Point{0, -0.1}, 11, 0.78, 0.11))
		s.ears(Point{0.42, -0.14}, 1.65, skin, rose, s.oval(0, -0.26, 0.13, 0.26))
		s.part(skin, s.twin(0, -0.48, 0.4, -0.36, 0.52, 0.1, 0.37, 0.5, 0, 0.63))
		s.part(wool, func() { s.at(Point{0, -0.5}, 1, 0, func() { s.Scale(1.6, 0.85); s.wavyPath(7, 0.26, 0.07) }) })
		s.features(Point{0.23, -0.02}, hazel, skin.lit(0.25), 0.34)
		s.nose(0.2, 0.07, tongue)
	})
}

func hedgehog(s *sitter) {
	spines, skin := hex(0x5E4234), hex(0xFBDDB0)
	s.person(hex(0x56C4F0), skin, func() {
		s.part(spines, func() { s.at(Point{0, -0.1}, 0.88, 0, func() { s.starPath(18, 0.84) }) }, func() {
			s.patch(spines.lit(0.25), func() { s.at(Point{0, -0.08}, 0.72, fullTurn/36, func() { s.starPath(18, 0.72) }) })
		})
		s.ears(Point{0.43, -0.22}, 0.9, skin, rose, s.oval(0, -0.09, 0.12, 0.12))
		s.part(skin, s.twin(0, -0.24, 0, -0.24, 0.24, -0.41, 0.5, -0.22, 0.59, 0.2, 0.38, 0.53, 0, 0.65))
		s.features(Point{0.25, -0.02}, hazel, skin.lit(-0.12), 0.34)
		s.nose(0.2, 0.085, charcoal)
	})
}

func tiger(s *sitter) {
	fur := hex(0xFF8A1E)
	s.person(hex(0x233A7A), white, func() {
		s.ears(Point{0.46, -0.42}, 0.6, charcoal, white, s.oval(0, -0.13, 0.21, 0.21))
		s.part(white, func() { s.at(Point{0, 0.14}, 1, 0, func() { s.Scale(0.9, 0.52); s.starPath(14, 0.84) }) })
		s.part(fur, s.roundHead(0.73), func() {
			s.patch(white, s.oval(0, 0.36, 0.38, 0.3))
			s.mirrored(func() {
				for _, stripe := range []Disc{{Point{0, -0.5}, 0.3}, {Point{0, -0.35}, 0.17}, {Point{0.76, -0.1}, 0.27}, {Point{0.76, 0.09}, 0.25}, {Point{0.68, 0.32}, 0.22}} {
					x, y := stripe.Centre.X, stripe.Centre.Y
					s.patch(s.ink, func() { s.Polygon(x-stripe.Size, y+0.02, x, y-0.06, x+stripe.Size, y+0.02, x, y+0.05) })
				}
			})
		})
		s.features(Point{0.29, -0.09}, hex(0x2FA8C9), fur.lit(0.3), 0.29)
		s.nose(0.14, 0.1, tongue)
	})
}

func dragon(s *sitter) {
	scales, horn, wing := hex(0x35CDBB), hex(0xFFD95C), hex(0xF0559A)
	s.mirrored(func() {
		s.at(Point{0.4, 0.6}, 1-0.3*s.pose.droop, 0.5*s.pose.droop, func() {
			s.part(wing, func() { s.Polygon(0, 0.1, 0.2, -0.5, 0.58, -0.64, 0.5, -0.36, 0.57, -0.16, 0.42, -0.1, 0.4, 0.12) })
		})
	})
	s.person(hex(0x6A3FB5), scales, func() {
		s.mirrored(func() {
			s.part(horn, s.blob(0.22, -0.46, 0.42, -0.66, 0.46, -0.9, 0.46, -0.9, 0.62, -0.64, 0.5, -0.32))
		})
		s.part(wing, s.twin(0, -0.84, 0, -0.84, 0.16, -0.52, 0, -0.4))
		s.part(scales, s.twin(0, -0.58, 0.46, -0.46, 0.62, -0.04, 0.66, 0.3, 0.44, 0.56, 0, 0.63), func() {
			s.patch(hex(0xE4FBD8), s.twin(0, 0.04, 0.42, 0, 0.64, 0.22, 0.36, 0.6, 0, 0.66))
		})
		s.features(Point{0.29, -0.17}, hex(0xFF9A26), scales.lit(0.25), 0.3)
		s.mirrored(func() {
			s.patch(s.ink, s.oval(0.13, 0.16, 0.04, 0.03))
			if s.mood == cast.Calm {
				s.inked(white, func() { s.Polygon(0.08, 0.39, 0.16, 0.36, 0.135, 0.46) })
			}
		})
	})
}

func unicorn(s *sitter) {
	coat := hex(0xFFFBFF)
	s.person(hex(0xFF8FC7), hex(0xBC8CFF), func() {
		for i, colour := range rainbow {
			lock := polar(0.6, 0.25+0.38*float64(i))
			s.part(colour, s.oval(lock.X, lock.Y, 0.23, 0.23))
			s.part(colour, s.oval(-lock.X, lock.Y, 0.2, 0.2))
		}
		s.ears(Point{0.36, -0.4}, 0.5, coat, rose, s.twin(0, -0.42, 0, -0.42, 0.14, -0.18, 0.12, 0.08, 0, 0.1))
		s.part(coat, s.twin(0, -0.54, 0.42, -0.41, 0.56, 0.04, 0.44, 0.5, 0, 0.65), func() { s.patch(hex(0xFFD6E6), s.oval(0, 0.44, 0.44, 0.29)) })
		s.part(hex(0xFFD23F), s.twin(0, -1, 0, -1, 0.13, -0.42, 0, -0.36), func() {
			for _, y := range []float64{-0.5, -0.64, -0.78} {
				s.drawn(hex(0xC98A12), 0.9, -0.14, y+0.04, 0.14, y-0.04)
			}
		})
		s.features(Point{0.26, -0.09}, hex(0x9B59E0), hex(0xDCC4F4), 0.35)
		s.mirrored(func() { s.patch(hex(0xC9608A), s.oval(0.11, 0.25, 0.03, 0.024)) })
	})
}
