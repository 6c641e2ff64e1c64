package art

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"testing"

	"parcheesi/engine"
)

// everyLayout yields every board in every turn, with its name.
func everyLayout(yield func(string, *Layout) bool) {
	for _, board := range engine.Boards() {
		for bottom := range board.Seats().All() {
			if !yield(fmt.Sprint(board, " with ", bottom, " at the bottom"), LayoutOf(board, bottom)) {
				return
			}
		}
	}
}

type seatSquare struct {
	seat   engine.Seat
	square engine.Square
}

// squaresOf yields each square of the track and of the ramps once.
func squaresOf(l *Layout) iter.Seq2[seatSquare, Cell] {
	return func(yield func(seatSquare, Cell) bool) {
		for seat := range l.Board().Seats().All() {
			for square := range l.Board().Squares() {
				if square == engine.Goal || square.OnTrack() && seat != engine.Yellow {
					continue
				}
				if !yield(seatSquare{seat, square}, l.Cell(seat, square)) {
					return
				}
			}
		}
	}
}

// overlap reports whether two convex shapes share more than an edge.
func overlap(a, b polygon) bool {
	separates := func(edges []edge, other polygon) bool {
		return slices.ContainsFunc(edges, func(e edge) bool {
			return !slices.ContainsFunc(other, func(p Point) bool { return e.distance(p) < -hair })
		})
	}
	return !separates(a.edges(), b) && !separates(b.edges(), a)
}

func inside(d Disc, shape polygon) bool { return depth(shape.edges(), d.Centre) >= d.Size/2-hair }

func crowded(discs []Disc) bool {
	for i, a := range discs {
		for _, b := range discs[:i] {
			if a.Centre.minus(b.Centre).length() < (a.Size+b.Size)/2-hair {
				return true
			}
		}
	}
	return false
}

func TestTheBoardsForFourHaveTheirSquaresWhereTheRulesSay(t *testing.T) {
	for _, c := range []struct {
		board       engine.Board
		grid        float64
		square      engine.Square
		column, row float64
	}{
		{engine.LudoBoard, 15, 1, 13, 8}, {engine.LudoBoard, 15, 5, 9, 8}, {engine.LudoBoard, 15, 6, 8, 9}, {engine.LudoBoard, 15, 12, 7, 14},
		{engine.LudoBoard, 15, 13, 6, 14}, {engine.LudoBoard, 15, 51, 14, 7}, {engine.LudoBoard, 15, engine.RampSquare(5), 9, 7},
		{engine.MenschBoard, 11, 1, 10, 6}, {engine.MenschBoard, 11, 5, 6, 6}, {engine.MenschBoard, 11, 6, 6, 7}, {engine.MenschBoard, 11, 10, 5, 10},
		{engine.MenschBoard, 11, 40, 10, 5}, {engine.MenschBoard, 11, engine.RampSquare(4), 6, 5},
		{engine.ParcheesiBoard, 21.7, 1, 12.25, 20.7}, {engine.ParcheesiBoard, 21.7, 17, 20.7, 10.35}, {engine.ParcheesiBoard, 21.7, 34, 10.35, 0},
		{engine.ParcheesiBoard, 21.7, 68, 10.35, 20.7},
	} {
		want := inPicture(wholeField.Min.plus(Point{c.column + 0.5, c.row + 0.5}.times(wholeField.Dx() / c.grid)))
		if got := LayoutOf(c.board, engine.Yellow).Cell(engine.Yellow, c.square).Centre; got.minus(want).length() > hair {
			t.Errorf("%v: square %v is at %v, want %v", c.board, c.square, got, want)
		}
	}
}

func TestEachStepOfAPawnsWayTouchesTheNext(t *testing.T) {
	for name, l := range everyLayout {
		board := l.Board()
		for seat := range board.Seats().All() {
			for progress := engine.AtEntry; progress < board.End(); progress++ {
				from, to := l.Cell(seat, board.Square(seat, progress)), l.Cell(seat, board.Square(seat, progress+1))
				if !overlap(from.outline.inset(-1e-4), to.outline) {
					t.Errorf("%s: %v's step from %v leaves a gap", name, seat, board.Square(seat, progress))
				}
				if ahead := polar(1, from.Heading).dot(to.Centre.minus(from.Centre)); ahead <= 0 && progress != board.RampHead() {
					t.Errorf("%s: %v heads away from the next square", name, board.Square(seat, progress))
				}
			}
		}
	}
}

func TestNoSquareOverlapsAnotherOrAYardOrTheGoal(t *testing.T) {
	for _, board := range engine.Boards() {
		l, shapes := LayoutOf(board, engine.Yellow), []polygon{}
		for _, c := range squaresOf(l) {
			shapes = append(shapes, c.outline)
		}
		for seat := range board.Seats().All() {
			shapes = append(shapes, l.Cell(seat, engine.Nest).outline)
			if board.HasGoal() {
				shapes = append(shapes, l.Cell(seat, engine.Goal).outline)
			}
		}
		for i, a := range shapes {
			if slices.ContainsFunc(shapes[:i], func(b polygon) bool { return overlap(a, b) }) {
				t.Errorf("%v: %v overlaps another", board, a)
			}
		}
	}
}

func TestPiecesStayApartAndInsideTheirSquareWithTheirMarksInsideTheFrame(t *testing.T) {
	for name, l := range everyLayout {
		for at, c := range squaresOf(l) {
			for _, count := range []int{1, 2, 3, 4, 7} {
				slots := c.Slots(count)
				if len(slots) != count || crowded(slots) {
					t.Fatalf("%s: %d pieces on %v are at %v", name, count, at, slots)
				}
				for _, slot := range slots {
					if !inside(slot, c.outline) || !inside(Disc{slot.Centre, MarkSpan * slot.Size}, l.Field().inset(-1e-3).corners()) {
						t.Fatalf("%s: one of %d pieces hangs over %v", name, count, at)
					}
				}
			}
			if lone := c.Slots(1)[0].Size; math.Abs(lone-l.PieceSize()) > hair || lone*smallBoard < 22 {
				t.Fatalf("%s: a lone piece on %v has %.1f pixels", name, at, lone*smallBoard)
			}
		}
	}
}

func TestPlacesLieApartInTheirOwnNestAndWedge(t *testing.T) {
	for name, l := range everyLayout {
		for seat := range l.Board().Seats().All() {
			nest, goal := l.Yard(seat).Places, l.GoalPlaces(seat)
			if crowded(nest[:]) || crowded(goal[:]) {
				t.Errorf("%s: %v's places crowd each other", name, seat)
			}
			for i := range engine.PawnsPerSeat {
				if !inside(nest[i], l.Cell(seat, engine.Nest).outline) || l.Board().HasGoal() && !inside(goal[i], l.Cell(seat, engine.Goal).outline) {
					t.Errorf("%s: %v's place %d is outside", name, seat, i)
				}
			}
		}
	}
}

func TestDiceAndNamesCoverNoSquareAndNoWaitingPawn(t *testing.T) {
	for name, l := range everyLayout {
		areas, covers := []Rect{}, []Rect{}
		for seat := range l.Board().Seats().All() {
			y := l.Yard(seat)
			if size := y.Dice.Pack(2)[0].Size; size < 1.0/16 {
				t.Errorf("%s: %v's two dice measure %.3f", name, seat, size)
			}
			areas, covers = append(areas, y.Dice, y.Name), append(covers, y.Bounds)
		}
		for i, area := range slices.Concat(areas, covers) {
			if !l.Field().Contains(area.Min) || !l.Field().Contains(area.Max) {
				t.Errorf("%s: %v lies over the frame", name, area)
			}
			for at, c := range squaresOf(l) {
				if overlap(area.corners(), c.outline) {
					t.Errorf("%s: area %d covers %v", name, i, at)
				}
			}
		}
		for seat := range l.Board().Seats().All() {
			for _, place := range l.Yard(seat).Places {
				if slices.ContainsFunc(areas, func(r Rect) bool { return boxDistance(r, 0, place.Centre.X, place.Centre.Y) < place.Size/2 }) {
					t.Errorf("%s: an area covers a pawn in %v's nest", name, seat)
				}
			}
		}
	}
}

func TestAFaceCoversNoSquareAndNoWaitingPawn(t *testing.T) {
	for name, l := range everyLayout {
		for seat := range l.Board().Seats().All() {
			yard := l.Yard(seat)
			if !inside(yard.Face, l.Field().corners()) || crowded(append(yard.Places[:], yard.Face)) {
				t.Errorf("%s: %v's face lies over the frame or a pawn", name, seat)
			}
			if boxDistance(yard.Dice, 0, yard.Face.Centre.X, yard.Face.Centre.Y) < yard.Face.Size/2-hair {
				t.Errorf("%s: %v's dice lie on its face", name, seat)
			}
			for at, c := range squaresOf(l) {
				if c.Contains(yard.Face.Centre) || c.outline.gap(yard.Face.Centre) < yard.Face.Size/2 {
					t.Errorf("%s: %v's face covers %v", name, seat, at)
				}
			}
		}
	}
}

func TestTheChosenSeatSitsAtTheBottom(t *testing.T) {
	for name, l := range everyLayout {
		if got, want := l.Yard(l.Bottom()).Nest.Centre, LayoutOf(l.Board(), engine.Yellow).Yard(engine.Yellow).Nest.Centre; got.minus(want).length() > hair || got.Y < 0.75 {
			t.Errorf("%s: its nest is at %v", name, got)
		}
	}
	if LayoutOf(engine.LudoBoard, engine.Purple).Bottom() != engine.Yellow {
		t.Error("a seat that the board lacks turned it")
	}
}
