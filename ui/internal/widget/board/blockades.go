package board

import (
	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/scene"
)

// drawBlockades fills each blockaded square with the stripes of a road barrier, in the colours that hold it.
func (ps *pawns) drawBlockades(p *scene.Painter) {
	for left := ps.blockades(); left != 0; {
		spot := ps.spotOf(first(left))
		var owners []engine.Seat
		for _, pawn := range companyOf(&ps.shown, spot) {
			if left.Has(pawn) {
				owners, left = append(owners, pawn.Seat()), left&^engine.PawnsOf(pawn)
			}
		}
		ps.drawBarrier(p, ps.cell(spot), owners)
	}
}

// blockades returns the pawns of the blockades that the move being shown has not just opened.
func (ps *pawns) blockades() engine.PawnSet {
	standing := ps.shown.Blockades()
	for pawn := range standing.All() {
		if ps.figures[pawn].moving {
			standing &^= engine.PawnsOf(pawn)
		}
	}
	for pawn := range standing.All() {
		if (standing & ps.shown.On(ps.shown.Square(pawn))).Len() < 2 {
			standing &^= engine.PawnsOf(pawn)
		}
	}
	return standing
}

func (ps *pawns) drawBarrier(p *scene.Painter, cell art.Cell, owners []engine.Seat) {
	theme := &ps.style.Theme
	ps.fillCell(p, cell, 0, scene.Mix(theme.Board.Rim, theme.Seat(owners[0]).Main, 0.15))
	if cell.Round {
		ps.outlineCell(p, cell, ps.pieces(0.14), theme.Seat(owners[0]).Main)
		return
	}
	const stripes = 5
	depth := 0.13 * cell.Along
	for _, edge := range []float64{-1, 1} {
		along := edge * (cell.Along - depth) / 2
		at := func(stripe int) art.Point { return onCell(cell, cell.Across*(float64(stripe)/stripes-0.5), along) }
		p.Bar(ps.point(at(0)), ps.point(at(stripes)), theme.Board.Ink, ps.length(depth))
		for i := 0; i < stripes; i += 2 {
			p.Bar(ps.point(at(i)), ps.point(at(i+1)), theme.Seat(owners[i*len(owners)/stripes]).Main, ps.length(depth))
		}
	}
}
