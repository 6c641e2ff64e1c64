package narrate

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/resources"
)

// New returns a narrator for the players of a board for four.
//
// Deprecated: use [For], which takes six seats too.
func New(language resources.Language, rules engine.Rules, players [4]game.Player) Narrator {
	n := Unnamed(language, rules)
	copy(n.players[:], players[:])
	return n
}
