// Package theatre decides what the table says and does about a game: speech
// bubbles, howls, dances and the superstitions of dice. It only reads the
// game's steps, has a generator of its own, and knows no widgets.
package theatre

import (
	"slices"
	"strconv"
	"time"

	"parcheesi/engine"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/words"
)

// Gesture is what pawns do on the spot.
type Gesture uint8

// The gestures.
const (
	Still Gesture = iota
	Howl
	Dance
	Hoot
	Catastrophe
	Finale
)

// Length returns how long the gesture should last to match its sound.
func (g Gesture) Length() time.Duration {
	return [...]time.Duration{Still: 0, Howl: 1200, Dance: 1100, Hoot: 900, Catastrophe: 2600, Finale: 4500}[g] * time.Millisecond
}

// Cue is one seat's part in a script. Any of its line, sound and gesture may be empty.
type Cue struct {
	// Delay is how long after the start of the script it comes. Play does not wait for it.
	Delay time.Duration
	// Seat speaks, and Other is whom the line is about.
	Seat, Other engine.Seat
	// Line is the id of a message: see [Cue.Text].
	Line string
	// Score is what a greeting speaks of.
	Score cast.Score
	// Face is how the speaker looks.
	Face    cast.Mood
	Sound   sound.Cue
	Gesture Gesture
	// Pawns make the gesture.
	Pawns engine.PawnSet
}

// Text returns what goes in the bubble, or "" for no bubble.
func (c Cue) Text(w words.Words, rules engine.Rules, nameOf func(engine.Seat) string) string {
	if c.Line == "" {
		return ""
	}
	face := w.T("theatre.face." + strconv.Itoa(int(slices.Max(rules.EntryFaces()))))
	return w.T(c.Line, c.Score.Args(nameOf(c.Other)), words.Args{"Face": face})
}

// Script is the table's answer to one step of the game, or to a person's gesture.
type Script struct {
	// Fallen says that a die of this roll goes off the table. Its face is the
	// roll's own, and [sound.Floor] is heard in place of the throw.
	Fallen bool
	// Cues start once the step has been shown.
	Cues      []Cue
	Reactions []Reaction
	Highlight Highlight
	// Prey is what a person has captured, if they are to be offered a [Director.Threat].
	Prey engine.PawnSet
}
