package theatre

import (
	"slices"
	"sync"
	"time"

	"parcheesi/engine"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/settings"
)

const (
	// ReactionLength is how long a face shows a [Reaction].
	ReactionLength = 3500 * time.Millisecond
	// ownShare is how often an animal prefers a line of its own, while it has a fresh one.
	ownShare = 0.75
	// The greetings follow each other at greetingGap, and there are at most mostGreetings.
	greetingGap, mostGreetings = 1800 * time.Millisecond, 3
)

// Reaction is what shows on a face for a moment, whether or not it speaks.
type Reaction struct {
	Seat engine.Seat
	Mood cast.Mood
}

var gestureFeelings = map[Gesture]cast.Mood{
	Howl: cast.Howling, Catastrophe: cast.Howling, Hoot: cast.Gloating, Dance: cast.Dancing, Finale: cast.Dancing,
}

// stillFeelings are those of situations without a gesture.
var stillFeelings = map[situation]cast.Mood{
	waiting: cast.Worried, blocked: cast.Worried, overshoot: cast.Worried, spared: cast.Worried, floor: cast.Worried, hexed: cast.Worried,
	blockade: cast.Gloating, sparing: cast.Gloating, freed: cast.Dancing, lose: cast.Howling,
}

func (s situation) feeling() cast.Mood {
	if mood, found := gestureFeelings[stagings[s].gesture]; found {
		return mood
	}
	return stillFeelings[s]
}

// reactions returns each seat's answer to its weightiest moment.
func reactions(moments []moment) (all []Reaction) {
	for _, m := range moments {
		reacted := slices.ContainsFunc(all, func(r Reaction) bool { return r.Seat == m.seat })
		if m.feeling() != cast.Calm && !reacted {
			all = append(all, Reaction{m.seat, m.feeling()})
		}
	}
	return all
}

// Resting returns a seat's face between reactions: the end of a game shows on
// it, and so does anyone's last pawn on the way.
func (m Mood) Resting(position *engine.Position, seat engine.Seat) cast.Mood {
	if _, on := tempers[m.Level]; !on {
		return cast.Calm
	}
	rules := position.Rules()
	nearlyThere := func(side engine.SeatSet) bool {
		return side&position.Finished() != side && (position.Home()&side.Pawns()).Len()+1 >= side.Len()*int(rules.PawnsToWin)
	}
	switch {
	case position.Winners().Has(seat):
		return cast.Dancing
	case position.Over() && m.Level == settings.MelodramaFull:
		return cast.Howling
	case position.Over(), position.Finished().Has(seat):
		return cast.Calm
	case nearlyThere(rules.Side(seat)):
		return cast.Gloating
	}
	for other := range position.Seats().All() {
		if nearlyThere(rules.Side(other)) {
			return cast.Worried
		}
	}
	return cast.Calm
}

// soundFor returns what is heard of a situation. An animal has its own voice for all but the set pieces.
func soundFor(s situation, animal cast.Animal) sound.Cue {
	if gesture := stagings[s].gesture; animal == cast.Nobody || gesture == Catastrophe || gesture == Finale {
		return soundOf[gesture]
	}
	return sound.Voice(animal, s.feeling())
}

// ownLines holds the ids of each animal's lines.
var ownLines = sync.OnceValue(func() map[cast.Animal]map[situation][]string {
	all := map[cast.Animal]map[situation][]string{}
	for _, animal := range cast.All() {
		all[animal] = map[situation][]string{}
		for s := range stagings {
			all[animal][s] = cast.Lines(animal.Table() + string(s) + ".")
		}
	}
	return all
})

// Meeting is a person at the table, and how each animal there has done against them.
type Meeting struct {
	Seat engine.Seat
	// Guest is set for a person without a name, whom nobody can remember.
	Guest  bool
	Scores [engine.MaxSeats]cast.Score
}

// Greet returns the cues with which the animals open a game, taking the people
// in turn, from one game to the next too. There are none with melodrama off.
func (d *Director) Greet(people []Meeting, mood Mood) (cues []Cue) {
	if _, on := tempers[mood.Level]; !on || len(people) == 0 {
		return nil
	}
	var met []cast.Animal
	first := 0 // the most games that anyone here has had with an animal
	for _, person := range people {
		for _, score := range person.Scores {
			first = max(first, score.Games)
		}
	}
	for _, i := range d.antics.random.Perm(engine.MaxSeats) {
		animal := mood.Cast[i]
		if animal == cast.Nobody || slices.Contains(met, animal) || len(cues) == mostGreetings {
			continue
		}
		person := people[(first+len(cues))%len(people)]
		score := person.Scores[i]
		face := map[cast.Lead]cast.Mood{cast.Ahead: cast.Gloating, cast.Behind: cast.Worried}[score.Lead()]
		line, openers := animal.GreetingID(score), ownLines()[animal][start]
		switch {
		case person.Guest: // every game would be a first meeting
			line = append([]string{line}, openers...)[d.antics.random.IntN(1+len(openers))]
		case score.Games > 0 && score.Won+score.Lost == 0: // there is no score to speak of
			line = openers[score.Games%len(openers)]
		}
		if _, said := d.saidAt[line]; said {
			continue
		}
		d.saidAt[line] = d.memory.rolls
		cues = append(cues, Cue{
			Delay: time.Duration(len(cues)) * greetingGap, Seat: engine.Seat(i), Other: person.Seat,
			Line: line, Score: score, Face: face, Sound: sound.Voice(animal, face),
		})
		met = append(met, animal)
	}
	return cues
}
