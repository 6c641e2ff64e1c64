package board

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/ui/internal/media/art"
)

func TestAPawnIsTheSameSizeOnItsOwnAsAmongNeighbours(t *testing.T) {
	for _, name := range everyBoard {
		hemmed := 0
		eachChoice(t, name, func(n int, p *engine.Position, marks Marks, _ engine.Move) {
			style, layout := Style{Big: n%2 == 0}, art.LayoutOf(p.Board(), engine.Yellow)
			places, want := arrange(layout, p, &marks, &style), pawnSize(layout, &style)
			for pawn := range seated(p).All() {
				spot := spotOf(pawn.Seat(), p.Square(pawn))
				targets := len(places.targetsOn(spot))
				sharing := len(companyOf(p, spot)) > 1 || targets > 1 || targets == 1 && !marks.victims().Has(pawn)
				if sharing || spot.Square == engine.Nest || spot.Square == engine.Goal {
					continue
				}
				if got := places.pawns[pawn].Size; got != want || got < layout.PieceSize()-hair {
					t.Fatalf("in %v pawn %d measures %.4f, and on its own %.4f", p, pawn, got, want)
				}
				if at := spot.Square.Track(); at > 1 && at < p.Board().TrackSquares() && p.On(engine.TrackSquare(at-1)) != 0 && p.On(engine.TrackSquare(at+1)) != 0 {
					hemmed++
				}
			}
		})
		if hemmed == 0 {
			t.Errorf("%s: no pawn had neighbours on both sides", name)
		}
	}
}

func TestTheLargestPawnsFitOnAllSquaresAtOnce(t *testing.T) {
	for _, board := range engine.Boards() {
		layout, places := art.LayoutOf(board, engine.Yellow), map[Spot]art.Disc{}
		for seat := range board.Seats().All() {
			for square := range board.Squares() {
				if square != engine.Goal {
					places[spotOf(seat, square)], _ = layout.Cell(seat, square).Split(layout.LargestPawn())
				}
			}
		}
		for spot, place := range places {
			for other, next := range places {
				if other != spot && gap(place, next) < -hair {
					t.Fatalf("%v: the pawns on %v and %v overlap", board, spot, other)
				}
			}
		}
	}
}
