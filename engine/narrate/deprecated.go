package narrate

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/resources"
)

// New returns a narrator for the players of a board for four. It calls
// everyone without a name by their colour.
//
// Deprecated: use [For], which takes six seats too.
func New(language resources.Language, rules engine.Rules, players [4]game.Player) Narrator {
	n := Unnamed(language, rules)
	for seat, player := range players {
		n.players[seat].Name = player.Name
	}
	return n
}
