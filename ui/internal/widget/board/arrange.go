package board

import (
	"cmp"
	"math"
	"slices"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
)

// arrangement gives every pawn, count and target a disc of its own. No two overlap.
type arrangement struct {
	pawns   [engine.MaxPawns]art.Disc
	counts  []count
	targets []target
	// notes has a disc for the pawns whose squares have room for one beside them.
	notes [engine.MaxPawns]art.Disc
}

// count says how many pawns stand on a square.
type count struct {
	art.Disc
	spot  Spot
	pawns int
}

// target is a destination. Routes that end on one square with one label share it.
type target struct {
	art.Disc
	spot  Spot
	label string
}

const (
	// crowd is the number of pawns from which a square shows their count.
	crowd = 3
	// evenShares is the most things that share a square equally. Past it, the count and the targets stay large.
	evenShares = 6
)

// PlacesOf returns where each pawn of a position stands. One that is not in the game has no size.
func PlacesOf(l *art.Layout, p *engine.Position) [engine.MaxPawns]art.Disc {
	return arrange(l, p, &Marks{}, 1).pawns
}

// arrange shares out each square among what is on it, the pawns in the order of
// their arrival. Then each thing outside the nests grows by up to a factor, into the room around it.
func arrange(l *art.Layout, p *engine.Position, marks *Marks, growth float32) arrangement {
	var a arrangement
	var spots []Spot
	for pawn := range seated(p).All() {
		spots = append(spots, spotOf(pawn.Seat(), p.Square(pawn)))
	}
	for _, route := range slices.Concat(marks.Offers, marks.Advice) {
		if end := route.end(p.Board()); a.targetOf(p.Board(), route) == nil {
			a.targets, spots = append(a.targets, target{spot: end, label: route.Label}), append(spots, end)
		}
	}
	for i, spot := range spots {
		if !slices.Contains(spots[:i], spot) {
			a.fill(l, spot, companyOf(p, spot), marks)
		}
	}
	if growth > 1 {
		nested := a.pawns
		grow(a.discs(), float64(growth), l.Field())
		for pawn := range (p.On(engine.Nest) & seated(p)).All() {
			a.pawns[pawn] = nested[pawn] // the dice lie right beside them
		}
	}
	return a
}

func (a *arrangement) targetOf(on engine.Board, route Route) *target {
	for i := range a.targets {
		if t := &a.targets[i]; t.spot == route.end(on) && t.label == route.Label {
			return t
		}
	}
	return nil
}

func (a *arrangement) fill(l *art.Layout, spot Spot, company []engine.Pawn, marks *Marks) {
	var extras []*art.Disc
	for i := range a.targets {
		if a.targets[i].spot == spot {
			extras = append(extras, &a.targets[i].Disc)
		}
	}
	var slots []art.Disc
	switch cell := l.Cell(spot.Seat, spot.Square); spot.Square {
	case engine.Nest:
		for _, pawn := range company {
			slots = append(slots, l.Yard(spot.Seat).Places[pawn.Index()])
		}
	case engine.Goal:
		places := l.GoalPlaces(spot.Seat)
		next := places[min(len(company), len(places)-1)]
		slots = append(places[:len(company)], art.Cell{Centre: next.Centre, Along: next.Size, Across: next.Size, Round: true}.Slots(max(1, len(extras)))...)
	default:
		if len(company) >= crowd {
			a.counts = append(a.counts, count{spot: spot, pawns: len(company)})
			extras = append(extras, &a.counts[len(a.counts)-1].Disc)
		}
		if len(company) == 1 && extras == nil && marks.Notes[company[0]] != "" && oblong(cell) {
			extras = append(extras, &a.notes[company[0]])
		}
		slots = share(cell, len(company), len(extras))
	}
	for i, pawn := range company {
		a.pawns[pawn] = slots[i]
	}
	for i, extra := range extras {
		*extra = slots[min(len(company)+i, len(slots)-1)]
	}
}

func oblong(cell art.Cell) bool { return cell.Across >= 1.5*cell.Along }

// share returns discs for a square's pawns, and after them for the rest.
func share(cell art.Cell, pawns, extras int) []art.Disc {
	cell.Round = false // pieces that share a spot may use the corners around it
	if pawns+extras <= evenShares || pawns == 0 {
		return cell.Slots(pawns + extras)
	}
	part := func(from, to float64) art.Cell {
		piece := cell
		piece.Centre, piece.Across = onCell(cell, cell.Across*((from+to)/2-0.5), 0), cell.Across*(to-from)
		return piece
	}
	const forPawns = 0.58
	return append(part(0, forPawns).Slots(pawns), part(forPawns, 1).Slots(extras)...)
}

// onCell returns the point that lies across and along a cell from its middle.
func onCell(cell art.Cell, across, along float64) art.Point {
	sin, cos := math.Sincos(cell.Angle)
	return art.Point{X: cell.Centre.X + across*cos + along*sin, Y: cell.Centre.Y + across*sin - along*cos}
}

// discs returns all that has been given room.
func (a *arrangement) discs() []*art.Disc {
	var discs []*art.Disc
	for i := range a.pawns {
		discs = append(discs, &a.pawns[i], &a.notes[i])
	}
	for i := range a.counts {
		discs = append(discs, &a.counts[i].Disc)
	}
	for i := range a.targets {
		discs = append(discs, &a.targets[i].Disc)
	}
	return slices.DeleteFunc(discs, func(d *art.Disc) bool { return d.Size == 0 })
}

// grow lets each disc take up to half of the gap to each other one. One at the
// edge of the field moves inward as it grows, and so takes less.
func grow(discs []*art.Disc, factor float64, field art.Rect) {
	grown := make([]art.Disc, len(discs))
	for i, d := range discs {
		reach := math.Inf(1)
		for _, other := range discs {
			if other != d {
				reach = min(reach, (apart(d.Centre, other.Centre)-(d.Size+other.Size)/2)/2)
			}
		}
		gain := max(0, min(reach, d.Size*(factor-1)/2))
		if grown[i] = (art.Disc{Centre: d.Centre, Size: d.Size + 2*gain}); inside(grown[i], field) != grown[i] {
			grown[i] = inside(art.Disc{Centre: d.Centre, Size: d.Size + 2*max(0, min(gain, reach/(1+math.Sqrt2)))}, field)
		}
	}
	for i, d := range discs {
		*d = grown[i]
	}
}

// inside returns a disc moved as little as it takes to lie in a rectangle.
func inside(d art.Disc, r art.Rect) art.Disc {
	d.Centre.X = max(r.Min.X+d.Size/2, min(d.Centre.X, r.Max.X-d.Size/2))
	d.Centre.Y = max(r.Min.Y+d.Size/2, min(d.Centre.Y, r.Max.Y-d.Size/2))
	return d
}

func seated(p *engine.Position) engine.PawnSet { return p.Seats().Pawns() }

// companyOf returns the pawns on a spot, the earliest arrival first.
func companyOf(p *engine.Position, spot Spot) []engine.Pawn {
	pawns := p.On(spot.Square) & seated(p)
	if !spot.Square.OnTrack() {
		pawns &= spot.Seat.Pawns()
	}
	return slices.SortedStableFunc(pawns.All(), func(a, b engine.Pawn) int { return cmp.Compare(p.Rank(a), p.Rank(b)) })
}
