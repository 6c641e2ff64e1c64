// Package sound synthesises the game's sounds and mixes them for a [Device].
// It needs no cgo: the real device is in package speaker.
package sound

import (
	"hash/fnv"
	"math/rand/v2"
)

// Cue names a sound. The empty cue is silence.
type Cue string

// The sounds of play.
const (
	Shake    Cue = "shake"
	Throw    Cue = "throw"
	Step     Cue = "step"
	Enter    Cue = "enter"
	Capture  Cue = "capture"
	Blockade Cue = "blockade"
	Goal     Cue = "goal"
	Bonus    Cue = "bonus"
	Refusal  Cue = "refusal"
	YourTurn Cue = "your-turn"
	// ChildsTurn is a tune that a child can know as theirs.
	ChildsTurn Cue = "childs-turn"
	LastRound  Cue = "last-round"
	Victory    Cue = "victory"
	// Consolation takes the place of a fanfare when the computers have won.
	Consolation Cue = "consolation"
)

// The sounds of the theatre.
const (
	Howl        Cue = "howl"
	Hoot        Cue = "hoot"
	Dance       Cue = "dance"
	Catastrophe Cue = "catastrophe"
	Whisper     Cue = "whisper"
	Hex         Cue = "hex"
	Floor       Cue = "floor"
	Finale      Cue = "finale"
)

// recipe says how a cue is made.
type recipe struct {
	compose func(*track)
	// takes is how many versions are played in turn, so that a sound that comes
	// often does not drill.
	takes int
	// softer is how many decibels below the others a sound that is always there stays.
	softer float64
	// room is the share of echo.
	room float64
}

var recipes = withVoices(map[Cue]recipe{
	Shake:       {shake, 3, 3, 0.05},
	Throw:       {throw, 4, 2, 0.08},
	Step:        {step, 4, 5, 0.05},
	Enter:       {enter, 1, 0, 0.15},
	Capture:     {capture, 2, 0, 0.15},
	Blockade:    {blockade, 1, 0, 0.2},
	Goal:        {goal, 1, 0, 0.25},
	Bonus:       {bonus, 1, 0, 0.2},
	Refusal:     {refusal, 1, 2, 0.05},
	YourTurn:    {yourTurn, 1, 3, 0.2},
	ChildsTurn:  {childsTurn, 1, 0, 0.2},
	LastRound:   {lastRound, 1, 0, 0.3},
	Consolation: {consolation, 1, 2, 0.25},
	Victory:     {victory, 1, 0, 0.25},
	Howl:        {howl, 3, 0, 0.25},
	Hoot:        {hoot, 2, 0, 0.15},
	Dance:       {dance, 2, 0, 0.15},
	Catastrophe: {catastrophe, 1, 0, 0.25},
	Whisper:     {whisper, 2, 3, 0.25},
	Hex:         {hex, 1, 0, 0.35},
	Floor:       {floor, 1, 0, 0.3},
	Finale:      {finale, 1, 0, 0.25},
})

// synthesise makes one take of a cue, the same on every run.
func synthesise(cue Cue, take int) clip {
	name := fnv.New64a()
	name.Write([]byte(cue))
	recipe := recipes[cue]
	t := &track{take: take, random: rand.New(rand.NewPCG(name.Sum64(), uint64(take)))}
	recipe.compose(t)
	t.reverberate(recipe.room)
	return t.master(targetLoudness - recipe.softer)
}
