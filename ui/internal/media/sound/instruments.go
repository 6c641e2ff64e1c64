package sound

import "math"

// note is a key of the piano, in semitones from middle C.
type note int

const (
	c4 note = iota
	_
	d4
	_
	e4
	f4
	_
	g4
	_
	a4
	_
	b4
	octave

	c5, d5, e5, f5, g5, a5, b5 = c4 + octave, d4 + octave, e4 + octave, f4 + octave, g4 + octave, a4 + octave, b4 + octave
	c6, e6, g6                 = c5 + octave, e5 + octave, g5 + octave
	c3, f3, g3                 = c4 - octave, f4 - octave, g4 - octave
)

func (n note) pitch() float64 { return 440 * math.Exp2(float64(n-a4)/float64(octave)) }

// overtone is one way in which a struck thing rings, relative to its lowest.
type overtone struct{ ratio, gain, life float64 }

var (
	woodBlock = []overtone{{1, 1, 1}, {1.58, 0.6, 0.7}, {2.43, 0.4, 0.5}, {3.9, 0.2, 0.3}}
	marimba   = []overtone{{1, 1, 1}, {4, 0.3, 0.25}, {9.8, 0.06, 0.08}}
	chime     = []overtone{{1, 1, 1}, {2, 0.25, 0.6}, {2.76, 0.18, 0.35}, {5.4, 0.06, 0.15}}
	iron      = []overtone{{1, 1, 1}, {1.47, 0.8, 0.9}, {2.09, 0.7, 0.7}, {2.56, 0.5, 0.6}, {3.7, 0.4, 0.4}, {5.2, 0.25, 0.25}}
	plucked   = []overtone{{1, 1, 1}, {2, 0.7, 0.7}, {3, 0.45, 0.5}, {4, 0.25, 0.35}, {5, 0.15, 0.25}}
)

// strike rings a body, whose lowest tone falls to about a third in life seconds.
func (t *track) strike(start float64, body []overtone, pitch, life, gain float64) {
	for _, tone := range body {
		if pitch*tone.ratio > SampleRate/3 {
			continue
		}
		// A complex number that turns and shrinks is a dying sine, for one multiplication a sample.
		sin, cos := math.Sincos(tau * pitch * tone.ratio / SampleRate)
		decay := math.Exp(-1 / (life * tone.life * SampleRate))
		state, turn := complex(gain*tone.gain, 0), complex(decay*cos, decay*sin)
		t.add(start, 6*life*tone.life, func(float64) float64 {
			state *= turn
			return imag(state)
		})
	}
}

// hiss is a burst of noise around a pitch.
func (t *track) hiss(start, pitch, life, gain float64) {
	var filter resonator
	t.add(start, 6*life, func(time float64) float64 {
		return gain * math.Exp(-time/life) * filter.pass(t.noise(), pitch, 1.2)
	})
}

// knock is one hard thing meeting another.
func (t *track) knock(start, pitch, gain float64) {
	t.strike(start, woodBlock, pitch, 0.005+7/pitch, gain)
	t.hiss(start, 3200, 0.003, gain)
}

// drum is a skin whose pitch sags as it dies.
func (t *track) drum(start, pitch, life, gain float64) {
	phase := 0.0
	t.add(start, 6*life, func(time float64) float64 {
		phase += tau * pitch * (1 + 0.8*math.Exp(-time/0.025)) / SampleRate
		return gain * math.Exp(-time/life) * (math.Sin(phase) + 0.4*math.Sin(2.3*phase))
	})
	t.hiss(start, 700, life/4, gain)
}

// whistle is a pure tone that slides through pitches, with a quaver of that depth.
func (t *track) whistle(start, length, quaver, gain float64, pitches ...float64) {
	phase := 0.0
	t.add(start, length, func(time float64) float64 {
		phase += tau * glide(time/length, pitches...) * (1 + quaver*math.Sin(tau*7*time)) / SampleRate
		return gain * swell(time, length, length/8, length/3) * math.Sin(phase)
	})
}

// reed is a sawtooth with its jump rounded, which keeps it from aliasing.
type reed struct{ phase float64 }

func (r *reed) next(pitch float64) float64 {
	step := pitch / SampleRate
	r.phase += step
	if r.phase >= 1 {
		r.phase--
	}
	sample := 2*r.phase - 1
	if since := 1 - r.phase/step; since > 0 {
		sample += since * since
	} else if until := 1 - (1-r.phase)/step; until > 0 {
		sample -= until * until
	}
	return sample
}

// brass blows a note that brightens as it swells.
func (t *track) brass(start, length float64, key note, gain float64) {
	var first, second reed
	var soft, softer float64
	pitch := key.pitch()
	t.add(start, length, func(time float64) float64 {
		breath := swell(time, length, 0.025, min(0.3, length/3))
		bent := pitch * (1 + 0.005*min(1, 2*time)*math.Sin(tau*5.5*time))
		openness := min(0.6, tau*pitch*(1+4*breath)/SampleRate)
		soft += openness * (first.next(bent) + 0.5*second.next(bent*1.004) - soft)
		softer += openness * (soft - softer)
		return gain * breath * softer
	})
}

// vowel holds the two lowest resonances of a mouth.
type vowel [2]float64

var (
	ah = vowel{800, 1250}
	eh = vowel{620, 1850}
	ee = vowel{320, 2400}
	oh = vowel{500, 880}
	oo = vowel{340, 760}
)

// utterance is one syllable. Without pitches it is whispered.
type utterance struct {
	length  float64
	pitches []float64
	// The mouth opens from the first vowel to the second, and closes on the third.
	vowels [3]vowel
	quaver float64
}

func (t *track) utter(start float64, u utterance) {
	var cords reed
	var mouth [3]resonator
	t.add(start, u.length, func(time float64) float64 {
		progress, source := time/u.length, t.noise()
		if u.pitches != nil {
			// The voice sets in after the breath, which makes an h.
			voice := cords.next(glide(progress, u.pitches...) * (1 + u.quaver*progress*math.Sin(tau*6*time)))
			source = 0.12*source + voice*min(1, time/0.04)
		}
		sample := 0.2 * mouth[2].pass(source, 2800, 8)
		for i, weight := range [2]float64{1, 0.6} {
			sample += weight * mouth[i].pass(source, glide(progress, u.vowels[0][i], u.vowels[1][i], u.vowels[1][i], u.vowels[2][i]), 5)
		}
		return swell(time, u.length, 0.03, u.length/3) * sample
	})
}
