package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Stepper shows one of many values between two arrows. A click on its left
// third goes back, and anywhere else forward.
type Stepper struct {
	control
	name    string
	onStep  func(direction int)
	well    *Plate
	content *Box
}

// Stepper returns a stepper that calls step with -1 or 1. Build it again to show the new value.
func (k *Kit) Stepper(name string, value fyne.CanvasObject, step func(direction int)) *Stepper {
	s := &Stepper{name: name, onStep: step, well: k.Plate(black, black)}
	back, next := k.Icon(theme.NavigateBackIcon(), theme.ColorNameForeground), k.Icon(theme.NavigateNextIcon(), theme.ColorNameForeground)
	s.content = k.Pad(8, 0, k.Row(0, back, Spring(), value, Spring(), next))
	s.start(k, s, func() {
		s.well.SetColours(k.Theme.Background, s.edge())
		back.Hidden, next.Hidden = s.disabled, s.disabled
	})
	return s
}

// Next returns the neighbour of a value in a ring, in a [Stepper]'s direction.
func Next[T comparable](ring []T, value T, direction int) T {
	return ring[(max(slices.Index(ring, value), 0)+direction+len(ring))%len(ring)]
}

// Name returns what the stepper chooses.
func (s *Stepper) Name() string { return s.name }

// Tapped implements [fyne.Tappable].
func (s *Stepper) Tapped(tap *fyne.PointEvent) {
	if s.disabled {
		return
	}
	s.takeFocus()
	if tap.Position.X < s.Size().Width/3 {
		s.onStep(-1)
	} else {
		s.onStep(1)
	}
}

// TypedKey implements [fyne.Focusable].
func (s *Stepper) TypedKey(key *fyne.KeyEvent) {
	switch {
	case s.activates(key) || key.Name == fyne.KeyRight:
		s.onStep(1)
	case key.Name == fyne.KeyLeft:
		s.onStep(-1)
	default:
		s.kit.Key(key)
	}
}

// NaturalWidth implements [Flexible].
func (s *Stepper) NaturalWidth() float32 { return s.content.NaturalWidth() + s.kit.Px(16) }

// HeightFor implements [Flexible].
func (s *Stepper) HeightFor(float32) float32 { return s.kit.ControlHeight() }

func (s *Stepper) parts() []fyne.CanvasObject {
	return []fyne.CanvasObject{&s.ring, s.well, s.content}
}

func (s *Stepper) arrange(size fyne.Size) {
	s.placeRing(size)
	s.well.Resize(size)
	s.content.Resize(size)
}

// Slider chooses a percentage, in steps of five.
type Slider struct {
	control
	name          string
	percent       int
	onChange      func(percent int)
	track, filled canvas.Rectangle
	knob          canvas.Circle
}

const sliderStep = 5

// Slider returns a slider.
func (k *Kit) Slider(name string, percent int, changed func(percent int)) *Slider {
	s := &Slider{name: name, percent: percent, onChange: changed}
	s.track.FillColor, s.filled.FillColor = k.Theme.Line, k.Theme.Accent
	s.track.CornerRadius, s.filled.CornerRadius = k.Px(3), k.Px(3)
	s.knob.FillColor, s.knob.StrokeColor, s.knob.StrokeWidth = k.Theme.Raised, k.Theme.Accent, k.Px(3)
	s.start(k, s, func() {})
	return s
}

// Name returns what the slider sets.
func (s *Slider) Name() string { return s.name }

func (s *Slider) set(percent int) {
	if percent = max(min(percent, 100), 0); percent != s.percent {
		s.percent = percent
		s.Refresh()
		s.kit.noticed()
		s.onChange(percent)
	}
}

// Tapped implements [fyne.Tappable].
func (s *Slider) Tapped(tap *fyne.PointEvent) {
	s.takeFocus()
	knob := s.Size().Height
	s.set(sliderStep * int(round((tap.Position.X-knob/2)/(s.Size().Width-knob)*100/sliderStep)))
}

// Dragged implements [fyne.Draggable].
func (s *Slider) Dragged(drag *fyne.DragEvent) { s.Tapped(&drag.PointEvent) }

// DragEnd implements [fyne.Draggable].
func (s *Slider) DragEnd() {}

// TypedKey implements [fyne.Focusable].
func (s *Slider) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyLeft:
		s.set(s.percent - sliderStep)
	case fyne.KeyRight:
		s.set(s.percent + sliderStep)
	default:
		s.kit.Key(key)
	}
}

// NaturalWidth implements [Flexible].
func (s *Slider) NaturalWidth() float32 { return s.kit.Px(280) }

// HeightFor implements [Flexible].
func (s *Slider) HeightFor(float32) float32 { return s.kit.Px(24) }

func (s *Slider) parts() []fyne.CanvasObject {
	return []fyne.CanvasObject{&s.ring, &s.track, &s.filled, &s.knob}
}

func (s *Slider) arrange(size fyne.Size) {
	s.placeRing(size)
	knob, thickness := size.Height, s.kit.Px(6)
	x := (size.Width - knob) * float32(s.percent) / 100
	Put(&s.track, 0, (knob-thickness)/2, size.Width, thickness)
	Put(&s.filled, 0, (knob-thickness)/2, x+knob/2, thickness)
	Put(&s.knob, x, 0, knob, knob)
}
