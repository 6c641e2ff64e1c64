package sound

import (
	"fmt"
	"math"

	"parcheesi/ui/internal/cast"
)

// Voice returns what an animal utters in a mood. [cast.Nobody] is silent.
func Voice(animal cast.Animal, mood cast.Mood) Cue {
	if animal == cast.Nobody {
		return ""
	}
	return Cue(fmt.Sprint("voice-", animal, "-", mood))
}

// syllable is one call, in beats and in semitones from the throat's own pitch.
type syllable struct {
	start, length float64
	contour       []float64
	quaver        float64
}

// throat is an animal's instrument, and its manner.
type throat struct {
	// timbre returns a fresh voice, which turns a pitch into a sample some way through a syllable.
	timbre      func(t *track) func(pitch, progress float64) float64
	pitch, beat float64
	// attack is how long a syllable takes to begin.
	attack float64
	// tune is what it sings while it dances.
	tune []float64
	// teeth clack before each syllable.
	teeth bool
}

var throats = map[cast.Animal]throat{
	cast.Owl:      {timbre: hooting, pitch: 370, beat: 0.15, attack: 0.04, tune: []float64{0, 4, 7, 4, 12}},
	cast.Frog:     {timbre: croaking, pitch: 58, beat: 0.105, attack: 0.006, tune: []float64{0, 12, 0, 12, 4, 7, 12}},
	cast.Penguin:  {timbre: honking, pitch: 294, beat: 0.12, attack: 0.012, tune: []float64{7, 7, 4, 5, 5, 2, 0}},
	cast.Cat:      {timbre: mewing, pitch: 590, beat: 0.165, attack: 0.045, tune: []float64{0, 3, 5, 3, 0}},
	cast.Beaver:   {timbre: grumbling, pitch: 131, beat: 0.125, attack: 0.015, tune: []float64{0, -5, 0, -5, 0, 4}, teeth: true},
	cast.Elephant: {timbre: trumpeting, pitch: 233, beat: 0.16, attack: 0.035, tune: []float64{0, 4, 7, 7, 12}},
}

// phrase returns the syllables of a mood: a word, a laugh, a question, a wail or a song.
func (v throat) phrase(mood cast.Mood) (calls []syllable) {
	switch mood {
	case cast.Gloating:
		for i, key := range []float64{7, 6, 4} {
			calls = append(calls, syllable{float64(i), 0.75, []float64{key - 1, key + 1, key - 1}, 0})
		}
		return append(calls, syllable{3, 2, []float64{2, 5, -2}, 0.01})
	case cast.Worried:
		return []syllable{{0, 0.9, []float64{3, 3}, 0.02}, {1.4, 2.2, []float64{0, -1, 4}, 0.05}}
	case cast.Howling:
		return []syllable{{0, 0.8, []float64{0, 5}, 0}, {1, 6, []float64{3, 10, 9, 5, -3}, 0.045}}
	case cast.Dancing:
		for i, key := range v.tune {
			calls = append(calls, syllable{1.2 * float64(i), 0.95, []float64{key - 1, key, key}, 0})
		}
		calls[len(calls)-1].length = 1.8
		return calls
	default:
		return []syllable{{0, 0.9, []float64{-1, 2, 1}, 0}, {1.2, 1.7, []float64{0, 1, -2}, 0}}
	}
}

func (v throat) say(t *track, mood cast.Mood) {
	pitch := t.near(v.pitch, 0.06)
	for _, call := range v.phrase(mood) {
		start, length, voice := call.start*v.beat, call.length*v.beat, v.timbre(t)
		if v.teeth {
			t.knock(start, t.near(1500, 0.1), 0.22)
			t.knock(start+0.03, t.near(1900, 0.1), 0.15)
		}
		t.add(start, length, func(time float64) float64 {
			bent := pitch * math.Exp2(glide(time/length, call.contour...)/float64(octave)) * (1 + call.quaver*math.Sin(tau*7*time))
			return swell(time, length, v.attack, length/3) * voice(bent, time/length)
		})
	}
}

// hooting is breath over a bottle.
func hooting(t *track) func(pitch, progress float64) float64 {
	var phase float64
	var bottle resonator
	return func(pitch, _ float64) float64 {
		phase += tau * pitch / SampleRate
		return math.Sin(phase) + 0.07*math.Sin(2*phase) + 1.5*bottle.pass(t.noise(), pitch, 6)
	}
}

// croaking is clicks slow enough to be heard apart, which ring a swollen throat.
func croaking(*track) func(pitch, progress float64) float64 {
	var cords reed
	var sac, mouth resonator
	return func(pitch, progress float64) float64 {
		click, ring := cords.next(pitch), 62*math.Sqrt(pitch)*(1+0.35*progress)
		return sac.pass(click, ring, 5) + 2.2*mouth.pass(click, 3.6*ring, 9)
	}
}

// honking is a reed in a pinched nose, which skips every other beat a little.
func honking(*track) func(pitch, progress float64) float64 {
	var cords, rasp reed
	var nose, bill resonator
	return func(pitch, _ float64) float64 {
		source := cords.next(pitch) + 0.3*rasp.next(pitch/2)
		return nose.pass(source, 1250, 7) + 1.3*bill.pass(source, 2500, 9)
	}
}

// mewing opens a small mouth and shuts it again.
func mewing(*track) func(pitch, progress float64) float64 {
	var cords reed
	var jaw, lips resonator
	return func(pitch, progress float64) float64 {
		source := cords.next(pitch)
		return jaw.pass(source, glide(progress, 600, 1400, 1200, 650), 4) + 1.2*lips.pass(source, glide(progress, 3900, 3200, 2200, 1400), 5)
	}
}

// grumbling is a low, unsteady voice with its mouth full.
func grumbling(t *track) func(pitch, progress float64) float64 {
	var cords reed
	var chest, cheeks resonator
	return func(pitch, progress float64) float64 {
		source := cords.next(pitch*(1+0.4*t.noise())) + 0.25*t.noise()
		return 0.3*chest.pass(source, pitch, 2) + cheeks.pass(source, glide(progress, 300, 620, 340), 3)
	}
}

// trumpeting is two reeds that beat against each other, overblown, with fluttering lips.
func trumpeting(*track) func(pitch, progress float64) float64 {
	var first, second reed
	var flutter, soft float64
	var bell resonator
	return func(pitch, progress float64) float64 {
		flutter += tau * 31 / SampleRate
		pitch *= 1 - 0.2*math.Exp(-12*progress)
		source := first.next(pitch) + 0.6*second.next(1.012*pitch)
		soft += 0.3 * (math.Tanh(0.8*source+3*bell.pass(source, 3.2*pitch, 2)) - soft)
		return soft * (1 + 0.3*math.Sin(flutter))
	}
}

// withVoices adds a recipe for each animal in each mood.
func withVoices(all map[Cue]recipe) map[Cue]recipe {
	for animal, voice := range throats {
		for mood := range cast.MoodCount {
			all[Voice(animal, mood)] = recipe{func(t *track) { voice.say(t, mood) }, 2, 0, 0.15}
		}
	}
	return all
}
