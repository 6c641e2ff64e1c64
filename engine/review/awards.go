package review

import (
	"cmp"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/resources"
)

// AwardKind names the picture on a medal.
type AwardKind uint8

// The awards.
const (
	Hunter AwardKind = iota
	Patience
	Escape
	Wall
	Comeback
	Sixes
	Traveller
	Phoenix
	Untouched
	FirstHome
	Sweep
	Kindness
	// AwardKinds is the number of awards.
	AwardKinds
)

// Award is something that the record shows a player to have done or suffered.
type Award struct {
	Kind AwardKind
	// Figure is its measure, and Best is set if nobody else did as much.
	Figure int
	Best   bool
}

// prize is an award that can be won.
type prize struct {
	kind AwardKind
	id   string
	// notable is the figure from which it is worth more than one that merely is true.
	notable int
}

// prizes has the most coveted first.
var prizes = []prize{
	{Hunter, "hunter", 2}, {Sweep, "sweep", 2}, {Patience, "patience", 6}, {Escape, "escape", escapeReach - 3},
	{Untouched, "untouched", 30}, {Wall, "wall", 3}, {Phoenix, "phoenix", 3}, {Kindness, "kindness", 1},
	{FirstHome, "first-home", 1}, {Sixes, "sixes", 3}, {Traveller, "traveller", 20},
}

// Awards gives each seat that has rolled the award that it stands out in most. Seats get different ones where they can.
func Awards(g *game.Game) map[engine.Seat]Award {
	type claim struct {
		Award
		seat  engine.Seat
		merit float64
	}
	var claims []claim
	all, seats := deedsOf(g.History()), g.Position().Seats()
	for _, p := range prizes {
		for seat := range seats.All() {
			figure, rival := all[seat][p.kind], 0
			for other := range (seats &^ engine.SeatsOf(seat)).All() {
				rival = max(rival, all[other][p.kind])
			}
			if figure == 0 {
				continue
			}
			c := claim{Award{p.kind, figure, figure > rival}, seat, float64(figure) / float64(max(figure, rival+1))}
			if figure >= p.notable {
				c.merit++
			}
			claims = append(claims, c)
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(b.merit, a.merit) })
	awards, given := map[engine.Seat]Award{}, map[AwardKind]bool{}
	for _, shared := range []bool{false, true} {
		for _, c := range claims {
			if _, has := awards[c.seat]; !has && (shared || !given[c.Kind]) {
				awards[c.seat], given[c.Kind] = c.Award, true
			}
		}
	}
	return awards
}

func (a Award) messages() string {
	return "result.award." + prizes[slices.IndexFunc(prizes, func(p prize) bool { return p.kind == a.Kind })].id
}

// Title names the award. Only the best gets a superlative.
func (a Award) Title(w resources.Translator) string {
	if id := a.messages() + ".best"; a.Best && w.Has(id) {
		return w.Text(id)
	}
	return w.Text(a.messages() + ".title")
}

// Fact words what it is given for.
func (a Award) Fact(w resources.Translator) string {
	if a.Kind == Escape {
		return w.Plural(a.messages()+".fact", escapeReach+1-a.Figure)
	}
	return w.Plural(a.messages()+".fact", a.Figure)
}
