package ai

import (
	"parcheesi/engine"
	"parcheesi/engine/internal/habit"
	"parcheesi/engine/internal/search"
	"parcheesi/engine/internal/valuenet"
)

// taste is a character at one level, under one set of rules.
type taste struct {
	habit.Nature
	foresight  *habit.Foresight
	usualPrice valuenet.Chance
}

// tasteOf takes a player that has a character.
func tasteOf(player Player, rules engine.Rules) taste {
	id, net := player.Character.String(), valuenet.Nearest(rules)
	return taste{habit.Named[id], habit.Foresights(id)[net], prices[player.Level][player.Character][net] * hundredth}
}

// priceAt returns what it pays for a showing when it has that winning chance.
func (t *taste) priceAt(chance valuenet.Chance) valuenet.Chance {
	return habit.Indulgence(t.usualPrice, chance)
}

// favour adds its likings to the ranking of a scene's plays.
func (t *taste) favour(s *search.Searcher, scene *habit.Scene, price, reach valuenet.Chance) {
	s.Favour(reach, func(end *engine.Position) valuenet.Chance { return t.Worth(scene, end, t.foresight, price) })
}
