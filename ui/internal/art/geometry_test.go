package art

import (
	"math"
	"testing"

	"parcheesi/engine"
)

const slack = 1e-9

func overlap(a, b Rect) (x, y float64) {
	return min(a.Max.X, b.Max.X) - max(a.Min.X, b.Min.X), min(a.Max.Y, b.Max.Y) - max(a.Min.Y, b.Min.Y)
}

func TestEachStepOfAPawnsWayTouchesTheNext(t *testing.T) {
	for seat := range engine.AllSeats.All() {
		for progress := range engine.AtGoal {
			from, to := seat.Square(progress), seat.Square(progress+1)
			if x, y := overlap(SquareRect(seat, from), SquareRect(seat, to)); math.Abs(min(x, y)) > slack {
				t.Errorf("%v: %v and %v overlap by %.3f, %.3f", seat, from, to, x, y)
			}
		}
	}
}

func TestTheSquaresNestsAndGoalTileTheField(t *testing.T) {
	places := map[Rect]bool{}
	for seat := range engine.AllSeats.All() {
		for square := range engine.Goal + 1 {
			places[SquareRect(seat, square)] = true
		}
	}
	area := 0.0
	for a := range places {
		area += a.Dx() * a.Dy()
		for b := range places {
			if x, y := overlap(a, b); a != b && min(x, y) > slack {
				t.Fatalf("%v overlaps %v", a, b)
			}
		}
	}
	if field := 1 - 2*FrameWidth; math.Abs(area-field*field) > slack {
		t.Errorf("they cover %f of a field of %f", area, field*field)
	}
}

func TestYellowStartsAtTheBottomRightAndGoesCounterclockwise(t *testing.T) {
	edge := FrameWidth + SquareShort/2
	for square, want := range map[engine.Square]Point{
		1: {0.5 + SquareLong, 1 - edge}, 17: {1 - edge, 0.5}, 34: {0.5, edge}, 51: {edge, 0.5}, 68: {0.5, 1 - edge},
	} {
		if got := SquareRect(engine.Yellow, square).Centre(); length(got.X-want.X, got.Y-want.Y) > slack {
			t.Errorf("square %v is at %v, want %v", square, got, want)
		}
	}
}

func TestSpotsLieApartInTheirOwnNestAndWedge(t *testing.T) {
	for seat := range engine.AllSeats.All() {
		for i := range engine.PawnsPerSeat {
			nest, centre, goal := NestSpot(seat, i), NestCentre(seat), GoalSpot(seat, i)
			if length(nest.X-centre.X, nest.Y-centre.Y) > NestRadius-PawnWidth {
				t.Errorf("%v: nest spot %d is outside", seat, i)
			}
			if owner, _ := wedgeAt(goal.X-0.5, goal.Y-0.5); owner != seat || !SquareRect(seat, engine.Goal).Contains(goal) {
				t.Errorf("%v: goal spot %d is outside", seat, i)
			}
			for j := range i {
				a, b := NestSpot(seat, j), GoalSpot(seat, j)
				if min(length(a.X-nest.X, a.Y-nest.Y), length(b.X-goal.X, b.Y-goal.Y)) < PawnWidth-slack {
					t.Errorf("%v: spots %d and %d crowd each other", seat, i, j)
				}
			}
		}
	}
}

func TestAPawnOnAnySquareStaysInThePicture(t *testing.T) {
	for square := engine.Square(1); square.OnTrack(); square++ {
		if body := PawnBody(SquareRect(engine.Red, square).Centre()); min(body.Min.X, body.Min.Y) < 0 || max(body.Max.X, body.Max.Y) > 1 {
			t.Errorf("on %v it covers %v", square, body)
		}
	}
}
