package result

import (
	"cmp"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/words"
)

// Award is something that the record shows a player to have done or suffered.
type Award struct {
	Kind art.AwardKind
	// Figure is its measure, and Best is set if nobody else did as much.
	Figure int
	Best   bool
}

// prize is an award that can be won.
type prize struct {
	kind art.AwardKind
	id   string
	// notable is the figure from which it is worth more than one that merely is true.
	notable int
}

// prizes has the most coveted first.
var prizes = []prize{
	{art.Hunter, "hunter", 2}, {art.Sweep, "sweep", 2}, {art.Patience, "patience", 6}, {art.Escape, "escape", reach - 3},
	{art.Untouched, "untouched", 30}, {art.Wall, "wall", 3}, {art.Phoenix, "phoenix", 3}, {art.Kindness, "kindness", 1},
	{art.FirstHome, "first-home", 1}, {art.Sixes, "sixes", 3}, {art.Traveller, "traveller", 20},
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
	awards, given := map[engine.Seat]Award{}, map[art.AwardKind]bool{}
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
func (a Award) Title(w words.Words) string {
	if id := a.messages() + ".best"; a.Best && w.Has(id) {
		return w.T(id)
	}
	return w.T(a.messages() + ".title")
}

// Fact words what it is given for.
func (a Award) Fact(w words.Words) string {
	if a.Kind == art.Escape {
		return w.N(a.messages()+".fact", reach+1-a.Figure)
	}
	return w.N(a.messages()+".fact", a.Figure)
}
