package theatre

import (
	"math/rand/v2"
	"slices"

	"parcheesi/engine"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sound"
)

// antics deals lines for what people do at will, which is no part of the history.
type antics struct {
	random *rand.Rand
	decks  map[situation][]string
}

// deal goes through all of a situation's lines before any comes again.
func (a *antics) deal(s situation, level settings.Melodrama) string {
	lines := linesOf(s, level)
	deck := slices.DeleteFunc(a.decks[s], func(line string) bool { return !slices.Contains(lines, line) })
	if len(deck) == 0 {
		deck = slices.Clone(lines)
		a.random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	}
	if len(deck) == 0 {
		a.decks[s] = nil
		return ""
	}
	a.decks[s] = deck[1:]
	return deck[0]
}

// Emote returns the cues of a person's own [Hoot], [Howl] or [Dance]. There are
// none for another gesture, or with melodrama off.
func (d *Director) Emote(seat engine.Seat, gesture Gesture, level settings.Melodrama) []Cue {
	line := d.antics.deal(map[Gesture]situation{Hoot: hooting, Howl: howling, Dance: dancing}[gesture], level)
	if line == "" {
		return nil
	}
	return []Cue{{Seat: seat, Other: seat, Line: line, Sound: soundOf[gesture], Gesture: gesture, Pawns: seat.Pawns()}}
}

// Whisper returns the cues of a charm over a seat's own dice. With melodrama
// off it is heard, and has no words.
func (d *Director) Whisper(seat engine.Seat, level settings.Melodrama) []Cue {
	return []Cue{{Seat: seat, Other: seat, Line: d.antics.deal(whispering, level), Sound: sound.Whisper}}
}

// Hex returns the cues of a curse on another's dice, which is now and then
// answered. With melodrama off it is heard, and has no words.
func (d *Director) Hex(witch, victim engine.Seat, level settings.Melodrama) []Cue {
	cues := []Cue{{Seat: witch, Other: victim, Line: d.antics.deal(hexing, level), Sound: sound.Hex}}
	if cues[0].Line != "" && d.antics.random.IntN(2) == 0 {
		cues = append(cues, Cue{Delay: replyDelay, Seat: victim, Other: witch, Line: d.antics.deal(hexed, level)})
	}
	return cues
}
