package sound

func shake(t *track) {
	for swing := range 4 {
		for range 4 {
			t.knock(0.105*float64(swing)+0.055*t.random.Float64(), t.near(2100, 0.3), t.near(0.6, 0.5))
		}
		t.strike(0.105*float64(swing), woodBlock, t.near(420, 0.08), 0.015, 0.35)
	}
}

// bounce drops a die, whose hops come ever sooner and softer.
func (t *track) bounce(start, gap, surface float64) {
	for gain := 1.0; gain > 0.12; gain *= 0.72 {
		t.knock(start, t.near(1700, 0.22), 0.7*gain)
		t.strike(start, woodBlock, t.near(surface, 0.06), 0.022, 0.6*gain)
		start += t.near(gap, 0.2)
		gap *= 0.76
	}
}

func throw(t *track) { t.bounce(0, 0.095, 290) }

func step(t *track) {
	t.knock(0, 640+25*float64(t.take), 1)
	t.strike(0, woodBlock, 250, 0.022, 0.5)
}

// run strikes notes one after another.
func (t *track) run(start, gap float64, body []overtone, life, gain float64, keys ...note) {
	for i, key := range keys {
		t.strike(start+gap*float64(i), body, key.pitch(), life, gain)
	}
}

func enter(t *track) {
	t.knock(0, 620, 0.7)
	t.run(0.01, 0.075, marimba, 0.11, 1, g4, c5, e5)
}

func capture(t *track) {
	t.knock(0, t.near(950, 0.1), 1.2)
	t.drum(0, 130, 0.06, 1)
	t.hiss(0, 2200, 0.035, 1.4)
	t.whistle(0.06, 0.4, 0.01, 0.22, t.near(1500, 0.1), 900, 380)
}

func blockade(t *track) {
	t.knock(0, 480, 0.6)
	t.drum(0.09, 105, 0.07, 0.9)
	t.strike(0.09, iron, 233, 0.14, 0.5)
	t.hiss(0.09, 2600, 0.012, 1)
}

func goal(t *track) {
	t.run(0, 0.085, chime, 0.24, 1, c5, e5, g5, c6)
	t.run(0.255, 0, marimba, 0.22, 0.6, c4, g4)
}

func bonus(t *track) { t.run(0, 0.06, chime, 0.12, 1, g5, c6, e6, g6) }

func refusal(t *track) { t.run(0, 0.12, plucked, 0.05, 1, c4-2, g3-1) }

func yourTurn(t *track) { t.run(0, 0.13, marimba, 0.16, 1, e5, a5) }

func childsTurn(t *track) { t.run(0, 0.11, marimba, 0.16, 1, g5, e5, g5, c6) }

func lastRound(t *track) { t.run(0, 0.32, chime, 0.4, 1, g5, g5, g5) }

func consolation(t *track) {
	t.run(0, 0.22, marimba, 0.25, 1, g5, e5, f5, d5)
	t.run(0.88, 0.03, marimba, 0.4, 0.8, c4, g4, e5)
}

// chord is notes held together for some beats. The first is the tune.
type chord struct {
	beats float64
	keys  []note
}

// fanfare blows chords in a row, and returns when the last begins.
func (t *track) fanfare(start, beat float64, chords []chord) (last float64) {
	for _, held := range chords {
		for i, key := range held.keys {
			t.brass(start, 0.94*beat*held.beats, key, 1/(1+0.6*float64(i)))
		}
		last, start = start, start+beat*held.beats
	}
	return last
}

func victory(t *track) {
	last := t.fanfare(0, 0.13, []chord{
		{1, []note{g4}}, {1, []note{c5, g4}}, {1, []note{e5, c5}}, {2, []note{g5, e5, c4}},
		{1, []note{f5, d5}}, {1, []note{d5, b4, g3}}, {8, []note{c6, e5, g4, c4}},
	})
	t.drum(last, c3.pitch(), 0.18, 1)
	t.run(last, 0.07, chime, 0.25, 0.3, c6, e6, g6)
}
