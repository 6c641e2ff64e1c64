package sound

func howl(t *track) {
	top := []float64{520, 660, 430}[t.take]
	t.utter(0, utterance{1.15, []float64{0.62 * top, top, 0.97 * top, 0.8 * top, 0.5 * top}, [3]vowel{ah, oh, oo}, 0.06})
}

// hoot laughs in its first take, and sings the playground's taunt in its second.
func hoot(t *track) {
	if t.take == 0 {
		for i, pitch := range []float64{470, 520, 470, 410, 350} {
			t.utter(0.15*float64(i), utterance{0.125, []float64{pitch, 1.1 * pitch, 0.85 * pitch}, [3]vowel{oh, ah, ah}, 0})
		}
		return
	}
	start := 0.0
	for i, key := range []note{g4, e4, a4, g4, e4} {
		length := []float64{0.2, 0.14, 0.1, 0.22, 0.3}[i]
		t.utter(start, utterance{length, []float64{0.96 * key.pitch(), key.pitch(), key.pitch()}, [3]vowel{ee, eh, ah}, 0.01})
		start += length + 0.015
	}
}

func dance(t *track) {
	const beat = 0.115
	tune := [][]note{{c5, e5, g5, e5, a5, g5, e5, d5, c5}, {g5, e5, g5, c6, a5, f5, d5, b4, c5}}[t.take]
	t.run(0, beat, marimba, 0.1, 1, tune...)
	t.run(0, 2*beat, plucked, 0.09, 0.5, c3, g3, f3, g3, c3)
	for i := range 4 {
		t.hiss(beat*float64(2*i+1), 5200, 0.018, 0.8)
	}
}

// catastrophe is a thunderclap, pawns falling over, and a trombone in mourning.
func catastrophe(t *track) {
	t.drum(0, 70, 0.25, 0.5)
	t.strike(0, iron, 98, 0.35, 0.2)
	t.hiss(0, 3000, 0.16, 0.6)
	t.hiss(0, 200, 0.35, 2.5)
	for i := range 7 {
		t.knock(0.2+t.near(0.07, 0.15)*float64(i), t.near(900-60*float64(i), 0.1), 0.3)
	}
	for i, length := range []float64{0.3, 0.3, 0.3, 1} {
		pitch := (c4 - note(i)).pitch()
		t.utter(0.75+0.34*float64(i), utterance{length, []float64{pitch, pitch, 0.97 * pitch}, [3]vowel{oo, ah, oo}, 0.05 * length})
		t.brass(0.75+0.34*float64(i), length, c3-note(i), 0.12)
	}
}

func whisper(t *track) {
	vowels := []vowel{ah, eh, ee, oh, oo}
	pick := func() vowel { return vowels[t.random.IntN(len(vowels))] }
	for i := range 4 {
		start := 0.22 * float64(i)
		var teeth resonator
		pitch := t.near(4600, 0.2)
		t.add(start, 0.11, func(time float64) float64 {
			return 0.3 * swell(time, 0.11, 0.05, 0.05) * teeth.pass(t.noise(), pitch, 3)
		})
		t.utter(start+0.07, utterance{length: t.near(0.15, 0.2), vowels: [3]vowel{pick(), pick(), pick()}})
	}
	t.run(0.8, 0.07, chime, 0.14, 0.045, e6, g6, c6+octave)
}

// hex slides two voices a tritone apart over a tolling bell.
func hex(t *track) {
	t.strike(0, iron, 147, 0.25, 0.35)
	t.whistle(0, 1.1, 0.035, 0.5, 330, 740, 620, 260)
	t.whistle(0.05, 1.05, 0.045, 0.35, 467, 1046, 877, 368)
	t.run(0.4, 0.07, chime, 0.1, 0.2, c6+6, c6+3, c6, c6-3, c5+6)
}

// floor rolls a die to the table's edge, lets it fall, and bounces it on the boards.
func floor(t *track) {
	for i := range 3 {
		t.knock(0.06*float64(i), t.near(1700, 0.2), 0.4)
	}
	t.whistle(0.18, 0.36, 0, 0.12, 1900, 1400, 700)
	t.drum(0.56, 120, 0.04, 0.6)
	t.bounce(0.56, 0.17, 170)
}

func finale(t *track) {
	const roll, beat = 0.6, 0.14
	for i := range 15 {
		t.hiss(roll*float64(i)/15, 2400, 0.03, 0.6+0.12*float64(i))
	}
	last := t.fanfare(roll, beat, []chord{
		{2, []note{c5, g4, c4}}, {1, []note{c5, g4}}, {1, []note{e5, c5}}, {3, []note{g5, e5, c4}}, {1, []note{e5, c5}},
		{2, []note{a5, f5, f4}}, {1, []note{a5, f5}}, {1, []note{f5, c5}}, {2, []note{g5, d5, g3}}, {2, []note{b5, f5, g4}},
		{11, []note{c6, e5, g4, c4, c3}},
	})
	for i, key := range []note{c3, c3, f3, g3, c3} {
		t.drum(roll+4*beat*float64(i), key.pitch(), 0.14, 0.9)
	}
	t.hiss(last, 5500, 0.35, 1.2)
	t.run(last, 0.08, chime, 0.25, 0.3, c5, e5, g5, c6, e6, g6)
	const claps, applause = 140, 2.2
	for range claps {
		late := t.random.Float64()
		t.hiss(last+applause*late, t.near(1500, 0.45), 0.008, 2.2*(1.1-late))
	}
}
