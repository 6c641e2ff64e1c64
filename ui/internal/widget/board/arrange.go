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
	// alone holds the pawns that have a square to themselves, and their full size.
	alone engine.PawnSet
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
	// onPawn is set where the pawn that would be captured fills the square, and is the target itself.
	onPawn bool
}

const (
	// crowd is the number of pawns from which a square shows their count.
	crowd = 3
	// evenShares is the most things that share a square equally. Past it, the count and the targets stay large.
	evenShares = 6
	// hair is more than any rounding error, and less than can be seen.
	hair = 1e-9
	// usualPawn is the size of a pawn in lengths of a square, on the boards that have room for it.
	usualPawn = 1.14
)

// PlacesOf returns where each pawn of a position stands. One that is not in the game has no size.
func PlacesOf(l *art.Layout, p *engine.Position) [engine.MaxPawns]art.Disc {
	return arrange(l, p, &Marks{}, &Style{}).pawns
}

// pawnSize returns the size of every pawn that has a square to itself.
func pawnSize(l *art.Layout, style *Style) float64 {
	if style.Big || style.TextScale > 1 {
		return l.LargestPawn()
	}
	return min(l.LargestPawn(), usualPawn*l.PieceSize())
}

// arrange first stands the pawns that are alone, which all have one size. It shares out each other square among
// what is on it, the pawns in the order of their arrival. Last, counts and targets grow into the room around them.
func arrange(l *art.Layout, p *engine.Position, marks *Marks, style *Style) arrangement {
	var a arrangement
	var spots, shared []Spot
	for pawn := range seated(p).All() {
		spots = append(spots, spotOf(pawn.Seat(), p.Square(pawn)))
	}
	for _, route := range marks.destinations() {
		if end := route.end(p.Board()); a.targetOf(p.Board(), route) == nil {
			a.targets, spots = append(a.targets, target{spot: end, label: route.Label}), append(spots, end)
		}
	}
	for i, spot := range spots {
		if !slices.Contains(spots[:i], spot) && !a.stand(l, spot, companyOf(p, spot), marks, pawnSize(l, style)) {
			shared = append(shared, spot)
		}
	}
	a.stagger(l, p)
	for _, spot := range shared {
		a.fill(l, spot, companyOf(p, spot))
	}
	a.grow(1.18*float64(max(1, style.TextScale)), l.Field())
	return a
}

// stand gives a pawn its full size if it is alone on a square, and leaves room for its target or note. It reports whether it did.
func (a *arrangement) stand(l *art.Layout, spot Spot, company []engine.Pawn, marks *Marks, size float64) bool {
	targets := a.targetsOn(spot)
	if len(company) != 1 || len(targets) > 1 || spot.Square == engine.Nest || spot.Square == engine.Goal {
		return false
	}
	pawn, cell := company[0], l.Cell(spot.Seat, spot.Square)
	place := art.Disc{Centre: cell.Centre, Size: size}
	switch {
	case len(targets) == 0:
		if marks.Notes[pawn] != "" && oblong(cell) {
			place, a.notes[pawn] = cell.Split(size)
		}
	case oblong(cell):
		place, targets[0].Disc = cell.Split(size)
	case marks.victims().Has(pawn):
		targets[0].Disc, targets[0].onPawn = place, true
	default:
		return false
	}
	a.pawns[pawn], a.alone = place, a.alone|engine.PawnsOf(pawn)
	return true
}

// stagger moves the pawns that would touch a neighbour to the ends of their squares.
func (a *arrangement) stagger(l *art.Layout, p *engine.Position) {
	cell := func(pawn engine.Pawn) art.Cell { return l.Cell(pawn.Seat(), p.Square(pawn)) }
	for pawn := range a.alone.All() {
		own, size := cell(pawn), a.pawns[pawn].Size
		for other := range a.alone.All() {
			if other != pawn && apart(own.Centre, cell(other).Centre) < size-hair {
				a.pawns[pawn], _ = own.Split(size)
			}
		}
	}
}

func (a *arrangement) targetsOn(spot Spot) (targets []*target) {
	for i := range a.targets {
		if a.targets[i].spot == spot {
			targets = append(targets, &a.targets[i])
		}
	}
	return targets
}

func (a *arrangement) targetOf(on engine.Board, route Route) *target {
	for i := range a.targets {
		if t := &a.targets[i]; t.spot == route.end(on) && t.label == route.Label {
			return t
		}
	}
	return nil
}

// fill shares out a nest, a goal or a square with more than one thing on it.
func (a *arrangement) fill(l *art.Layout, spot Spot, company []engine.Pawn) {
	var extras []*art.Disc
	for _, t := range a.targetsOn(spot) {
		extras = append(extras, &t.Disc)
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
		slots = share(cell, len(company), len(extras))
		for pawn := range a.alone.All() {
			// A pawn on the next square reaches a little way into this one.
			if neighbour := a.pawns[pawn]; slices.ContainsFunc(slots, func(slot art.Disc) bool { return gap(slot, neighbour) < -hair }) {
				cell.Along -= neighbour.Size - cell.Along
				slots = share(cell, len(company), len(extras))
				break
			}
		}
	}
	for i, pawn := range company {
		a.pawns[pawn] = slots[i]
	}
	for i, extra := range extras {
		*extra = slots[min(len(company)+i, len(slots)-1)]
	}
}

func gap(a, b art.Disc) float64 { return apart(a.Centre, b.Centre) - (a.Size+b.Size)/2 }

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

// signs returns the discs of the notes, the counts and the targets.
func (a *arrangement) signs() []*art.Disc {
	var discs []*art.Disc
	for i := range a.notes {
		discs = append(discs, &a.notes[i])
	}
	for i := range a.counts {
		discs = append(discs, &a.counts[i].Disc)
	}
	for i := range a.targets {
		if !a.targets[i].onPawn {
			discs = append(discs, &a.targets[i].Disc)
		}
	}
	return slices.DeleteFunc(discs, func(d *art.Disc) bool { return d.Size == 0 })
}

// discs returns all that has been given room.
func (a *arrangement) discs() []*art.Disc {
	discs := a.signs()
	for i := range a.pawns {
		if a.pawns[i].Size > 0 {
			discs = append(discs, &a.pawns[i])
		}
	}
	return discs
}

// grow lets each sign take up to half of the gap to each other disc. One at the
// edge of the field moves inward as it grows, and so takes less.
func (a *arrangement) grow(factor float64, field art.Rect) {
	signs, all := a.signs(), a.discs()
	grown := make([]art.Disc, len(signs))
	for i, d := range signs {
		reach := math.Inf(1)
		for _, other := range all {
			if other != d {
				reach = min(reach, gap(*d, *other)/2)
			}
		}
		gain := max(0, min(reach, d.Size*(factor-1)/2))
		grown[i] = art.Disc{Centre: d.Centre, Size: d.Size + 2*gain}
		if inside(grown[i], field) != grown[i] {
			grown[i] = inside(art.Disc{Centre: d.Centre, Size: d.Size + 2*max(0, min(gain, reach/(1+math.Sqrt2)))}, field)
		}
	}
	for i, d := range signs {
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
