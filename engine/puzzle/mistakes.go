package puzzle

import (
	"fmt"
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/household"
	"parcheesi/engine/review"
)

// Mistake is one of a person's worst decisions in a game.
type Mistake struct {
	review.Example
	// Key is the game's id and the decision's step, as in "10542d6a1d613cd1:87".
	Key    string
	Played time.Time
}

// Text returns the mistake's position and roll, for [From].
func (m Mistake) Text() string { return m.Position + " roll=" + m.Roll.String() }

// Mistakes returns a player's mistakes that are not yet mended: the latest game's first, and of those the worst.
// One of the six games has those of all its variants, and house rules have only their own.
func (b Book) Mistakes(ledger *household.Ledger, player household.ID, rules engine.Rules) (mistakes []Mistake) {
	mended := map[string]bool{}
	for _, key := range b.Mended {
		mended[key] = true
	}
	for _, g := range slices.Backward(ledger.Games) {
		if g.Rules != rules && g.Rules.Base.Rules() != rules {
			continue
		}
		for _, seat := range g.Seats {
			if g.Who[seat.Seat].Person != player || seat.Play == nil {
				continue
			}
			for _, example := range seat.Play.Worst {
				if key := fmt.Sprint(g.ID, ":", example.Steps); !mended[key] {
					mistakes = append(mistakes, Mistake{example, key, g.Created})
				}
			}
		}
	}
	return mistakes
}

// NoteRetry notes the first answer to a mistake. A wrong one gives the answer away,
// so the next right one may be mere memory, and only the one after it mends the mistake.
func (b *Book) NoteRetry(mistake Mistake, right bool) {
	shown := slices.Contains(b.Shown, mistake.Key)
	b.Shown = slices.DeleteFunc(slices.Clone(b.Shown), func(key string) bool { return key == mistake.Key })
	if !right {
		b.Shown = append(b.Shown, mistake.Key)
	} else if !shown {
		b.Mend(mistake)
	}
}

// Mend keeps a mistake from coming back.
func (b *Book) Mend(mistake Mistake) { b.Mended = append(b.Mended, mistake.Key) }
