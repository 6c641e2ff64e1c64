package sound

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// SampleRate is in frames a second.
	SampleRate = 48000
	// targetLoudness is in LUFS, as loudnessOf measures it.
	targetLoudness = -23
	// ceiling is the highest sample of a clip, and of a mix of them.
	ceiling = 0.9
	tau     = 2 * math.Pi
)

// clip is a finished mono sound.
type clip []float32

// track is a sound being composed. Times are in seconds, and pitches in hertz.
type track struct {
	samples []float64
	take    int
	random  *rand.Rand
}

func frames(seconds float64) int { return int(seconds * SampleRate) }

// add mixes in a wave, which is asked for each of its samples in order.
func (t *track) add(start, length float64, wave func(time float64) float64) {
	first, count := frames(start), frames(length)
	t.extend(first + count)
	fade := float64(frames(0.005))
	for i := range count {
		t.samples[first+i] += wave(float64(i)/SampleRate) * min(1, float64(count-i)/fade)
	}
}

func (t *track) extend(length int) {
	if missing := length - len(t.samples); missing > 0 {
		t.samples = append(t.samples, make([]float64, missing)...)
	}
}

func (t *track) noise() float64 { return 2*t.random.Float64() - 1 }

// near returns a value that is off by up to that share.
func (t *track) near(value, share float64) float64 { return value * (1 + share*t.noise()) }

// reverberate adds the echo of a small room: four damped delay lines side by side.
func (t *track) reverberate(share float64) {
	t.extend(len(t.samples) + frames(2*share))
	echo := make([]float64, len(t.samples))
	for _, delay := range []float64{0.0233, 0.0311, 0.0379, 0.0443} {
		line, damped := make([]float64, frames(delay)), 0.0
		for i, sample := range t.samples {
			slot := &line[i%len(line)]
			echo[i] += *slot
			damped += 0.45 * (*slot - damped)
			*slot = sample + (0.35+share)*damped
		}
	}
	for i := range t.samples {
		t.samples[i] += 0.4 * share * echo[i]
	}
}

// master brings the track to a loudness, rounds off any peak that would then
// pass the ceiling, and fades both ends so that neither clicks.
func (t *track) master(loudness float64) clip {
	rumble := 0.0
	for i, sample := range t.samples {
		rumble += tau * 50 / SampleRate * (sample - rumble)
		t.samples[i] -= rumble
	}
	gain := math.Pow(10, (loudness-loudnessOf(t.samples))/20)
	finished := make(clip, len(t.samples))
	for i, sample := range t.samples {
		fade := min(1, float64(i)/float64(frames(0.0005)), float64(len(finished)-1-i)/float64(frames(0.03)))
		finished[i] = float32(fade * ceiling * math.Tanh(gain*sample/ceiling))
	}
	return finished
}

// kWeighting holds the two filters of ITU-R BS.1770 at 48 kHz, which weigh
// pitches as the ear does.
var kWeighting = [2][5]float64{
	{1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077},
	{1, -2, 1, -1.99004745, 0.99007225},
}

// loudnessOf measures the loudest fifth of a second, in LUFS.
func loudnessOf(samples []float64) float64 {
	heard := slices.Clone(samples)
	for _, k := range kWeighting {
		var x1, x2, y1, y2 float64
		for i, x := range heard {
			heard[i] = k[0]*x + k[1]*x1 + k[2]*x2 - k[3]*y1 - k[4]*y2
			x1, x2, y1, y2 = x, x1, heard[i], y1
		}
	}
	window := frames(0.2)
	var sum, loudest float64
	for i, sample := range heard {
		sum += sample * sample
		if i >= window {
			sum -= heard[i-window] * heard[i-window]
		}
		loudest = max(loudest, sum)
	}
	return -0.691 + 10*math.Log10(loudest/float64(window))
}

// resonator is a band-pass filter that can be retuned as it runs, up to about 6 kHz.
type resonator struct{ low, band float64 }

func (r *resonator) pass(sample, pitch, sharpness float64) float64 {
	rate := tau * pitch / SampleRate
	r.low += rate * r.band
	r.band += rate * (sample - r.low - r.band/sharpness)
	return r.band / sharpness
}

// swell is an envelope that rises, holds and falls within a length.
func swell(time, length, rise, fall float64) float64 {
	return max(0, min(1, time/rise, (length-time)/fall))
}

// glide follows evenly spaced values as progress runs from 0 to 1.
func glide(progress float64, values ...float64) float64 {
	place := min(1, progress) * float64(len(values)-1)
	i := min(int(place), len(values)-2)
	share := place - float64(i)
	return values[i] + (values[i+1]-values[i])*share*share*(3-2*share)
}
