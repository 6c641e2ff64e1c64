package theatre

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/settings"
)

const (
	// forgottenAfter is how many rolls pass before a line may be said again.
	// A game on a board for six is over twice as long.
	forgottenAfter, forgottenAmongSix = 900, 2000
	// replyDelay lets the first of two speakers finish.
	replyDelay = 1200 * time.Millisecond
	// A die falls about once in fallOdds rolls, and never twice within fallGap.
	fallOdds, fallGap = 80, 30
)

// temper is how much a level of melodrama makes of things.
type temper struct {
	// quietRolls pass between one everyday remark and the next.
	quietRolls int
	// reply is the chance that a remark is answered, and voiced that a gesture
	// without words is heard.
	reply, voiced float64
}

var tempers = map[settings.Melodrama]temper{
	settings.MelodramaFamily: {quietRolls: 9, reply: 0.2, voiced: 0.3},
	settings.MelodramaFull:   {quietRolls: 5, reply: 0.35, voiced: 1},
}

// Mood is how much theatre is wanted, and of whom.
type Mood struct {
	// Level is the one in force, from [settings.Melodrama.For].
	Level settings.Melodrama
	// Computers talk by themselves. The other seats speak only when they press something.
	Computers engine.SeatSet
	// Cast has the animals among them, by seat.
	Cast [engine.MaxSeats]cast.Animal
}

// Director stages one game. It is not for concurrent use.
type Director struct {
	id       game.ID
	realDice bool
	memory   memory
	random   *rand.Rand
	// saidAt holds the roll at which each line was last said.
	saidAt               map[string]int
	quietUntil, lastFall int
	// recall is for how many rolls a line is remembered.
	recall int
	antics antics
}

// New returns the director of a game that has not begun. Real dice, which the
// table types in, neither fall nor get swapped.
func New(id game.ID, realDice bool) *Director {
	d := &Director{id: id, realDice: realDice, antics: antics{random: generator(id, "antics"), decks: map[situation][]string{}}}
	d.CatchUp(nil, Mood{})
	return d
}

// generator depends on the game's id, which has nothing to do with the seed of its dice.
func generator(id game.ID, purpose string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(purpose + " " + string(id)))))
}

// CatchUp starts again from a history, in silence: after loading a game, or a take-back.
func (d *Director) CatchUp(history []game.Step, mood Mood) {
	*d = Director{id: d.id, realDice: d.realDice, antics: d.antics, random: generator(d.id, "scenes"), saidAt: map[string]int{}}
	for i := range history {
		d.Watch(&history[i], mood)
	}
}

// Watch takes in the game's next step and returns its script. It must see every
// step once, in order, whatever the mood. With melodrama off there are no
// cues and no highlight, though dice still fall.
func (d *Director) Watch(step *game.Step, mood Mood) Script {
	d.recall = forgottenAfter
	if step.After.Board().Seats().Len() == engine.MaxSeats {
		d.recall = forgottenAmongSix
	}
	moments := d.memory.observe(step)
	script := Script{Fallen: d.falls(step)}
	if script.Fallen && !slices.ContainsFunc(moments, func(m moment) bool { return stagings[m.situation].mimed }) {
		moments = []moment{{floor, step.Seat, step.Seat, 0}}
	}
	if _, on := tempers[mood.Level]; on {
		script.Cues, script.Reactions = d.cuesFor(moments, mood), reactions(moments)
		script.highlight(step)
	}
	if mood.Level == settings.MelodramaFull && !mood.Computers.Has(step.Seat) && !step.After.Over() {
		script.Prey = pawnsIn(step, engine.Captured)
	}
	return script
}

func (d *Director) falls(step *game.Step) bool {
	if step.Kind != game.Rolled || step.Given || d.realDice || d.memory.rolls < d.lastFall+fallGap || d.random.IntN(fallOdds) != 0 {
		return false
	}
	d.lastFall = d.memory.rolls
	return true
}

// cuesFor turns moments into cues: one for a seat, two lines at most, and one sound at a time.
func (d *Director) cuesFor(moments []moment, mood Mood) (cues []Cue) {
	level, lines, sounds := mood.Level, 0, 0
	for _, m := range moments {
		if slices.ContainsFunc(cues, func(c Cue) bool { return c.Seat == m.seat }) {
			continue
		}
		how, animal := stagings[m.situation], mood.Cast[m.seat]
		cue := Cue{Seat: m.seat, Other: m.other, Face: m.feeling(), Gesture: how.gesture, Pawns: m.pawns}
		if mood.Computers.Has(m.seat) || m.situation == swap {
			cue.Line = d.remark(m.situation, animal, lines, level)
		}
		if cue.Line == "" && !how.mimed {
			continue
		}
		heard := cue.Line != "" || how.chance == certain || d.random.Float64() < tempers[level].voiced
		if effect := soundFor(m.situation, animal); effect != "" && heard && sounds < 2 && !slices.ContainsFunc(cues, func(c Cue) bool { return c.Sound == effect }) {
			cue.Sound = effect
		}
		if cue.Sound != "" && sounds > 0 || cue.Line != "" && lines > 0 {
			cue.Delay = max(replyDelay, cues[0].Gesture.Length())
		}
		if cue.Sound != "" {
			sounds++
		}
		if cue.Line != "" {
			lines++
			d.quietUntil = d.memory.rolls + tempers[level].quietRolls
		}
		cues = append(cues, cue)
	}
	return cues
}

// remark returns a line for a situation, or "" if the seat holds its tongue.
// Earlier is how many lines the script has already.
func (d *Director) remark(s situation, animal cast.Animal, earlier int, level settings.Melodrama) string {
	chance := stagings[s].chance
	switch {
	case earlier > 1:
		return ""
	case chance == certain:
		return d.lineFor(s, animal, level, true)
	case earlier == 1:
		chance = tempers[level].reply
	case d.memory.rolls < d.quietUntil:
		return ""
	}
	if d.random.Float64() >= chance {
		return ""
	}
	if (s == capture || s == revenge) && d.random.Float64() < stagings[catchphrase].chance {
		if line := d.freshLine(linesOf(catchphrase, level), true); line != "" {
			return line
		}
	}
	return d.lineFor(s, animal, level, false)
}

// lineFor picks one of an animal's own lines, or else one that anybody may say.
func (d *Director) lineFor(s situation, animal cast.Animal, level settings.Melodrama, insist bool) string {
	if own := ownLines()[animal][s]; own != nil && d.random.Float64() < ownShare {
		if line := d.freshLine(own, true); line != "" {
			return line
		}
	}
	return d.freshLine(linesOf(s, level), insist)
}

// freshLine picks a line that has not been heard lately. Unless it insists, it
// gives up after two tries: a situation that keeps coming is then remarked on
// less and less, and its lines last the game.
func (d *Director) freshLine(lines []string, insist bool) string {
	for try, i := range d.random.Perm(len(lines)) {
		if try == 2 && !insist {
			break
		}
		if at, said := d.saidAt[lines[i]]; !said || d.memory.rolls >= at+d.recall {
			d.saidAt[lines[i]] = d.memory.rolls
			return lines[i]
		}
	}
	return ""
}

func linesOf(s situation, level settings.Melodrama) []string {
	switch level {
	case settings.MelodramaFull:
		return repertoires()[s].full
	case settings.MelodramaFamily:
		return repertoires()[s].family
	}
	return nil
}
