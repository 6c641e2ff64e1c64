package theatre

import (
	"math/rand/v2"
	"slices"

	"parcheesi/engine"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/settings"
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

// Threat returns the script in which a person says the catchphrase to the pawns that they have captured.
func (d *Director) Threat(seat engine.Seat, victims engine.PawnSet) Script {
	cue := Cue{Seat: seat, Other: seat, Sound: soundOf[Hoot], Gesture: Hoot, Pawns: seat.Pawns()}
	h := Highlight{Kind: Catchphrase, Seat: seat, Pawns: victims, Cue: cue}
	h.Cue.Line = d.antics.deal(catchphrase, settings.MelodramaFull)
	return Script{Cues: []Cue{cue}, Highlight: h}
}

// Emote returns the script of a person's own [Hoot], [Howl] or [Dance]. It is empty for another
// gesture, or with melodrama off.
func (d *Director) Emote(seat engine.Seat, gesture Gesture, mood Mood) Script {
	cue := Cue{Seat: seat, Other: seat, Face: gestureFeelings[gesture], Sound: soundOf[gesture], Gesture: gesture, Pawns: seat.Pawns()}
	cue.Line = d.antics.deal(map[Gesture]situation{Hoot: hooting, Howl: howling, Dance: dancing}[gesture], mood.Level)
	if cue.Line == "" {
		return Script{}
	}
	return Script{Cues: []Cue{cue}}
}

// Whisper returns the cues of a charm over a seat's own dice. With melodrama
// off it is heard, and has no words.
func (d *Director) Whisper(seat engine.Seat, mood Mood) []Cue {
	return []Cue{{Seat: seat, Other: seat, Line: d.antics.deal(whispering, mood.Level), Sound: sound.Whisper}}
}

// Hex returns the cues of a curse on another's dice, which a computer now
// and then answers. With melodrama off it is heard, and has no words.
func (d *Director) Hex(witch, victim engine.Seat, mood Mood) []Cue {
	cues := []Cue{{Seat: witch, Other: victim, Line: d.antics.deal(hexing, mood.Level), Sound: sound.Hex}}
	if cues[0].Line != "" && mood.Computers.Has(victim) && d.antics.random.IntN(2) == 0 {
		animal := mood.Cast[victim]
		reply := Cue{Delay: replyDelay, Seat: victim, Other: witch, Line: d.antics.deal(hexed, mood.Level), Face: hexed.feeling(), Sound: soundFor(hexed, animal)}
		if own := ownLines()[animal][hexed]; animal != cast.Nobody && d.antics.random.IntN(3) == 0 {
			reply.Line = own[d.antics.random.IntN(len(own))]
		}
		cues = append(cues, reply)
	}
	return cues
}
