package habit

import "parcheesi/engine"

const (
	// crowds tells none, one, two and more opposing pawns apart, and few tells none, one and more.
	crowds = 4
	few    = 3
	// leeways is the number of grades of [Decision.leeway].
	leeways = len(leewayGrades) + 1
)

// leewayGrades are the steps at which each grade of leeway begins, after the lowest.
var leewayGrades = [...]int{1, 5, 10, 16, 25, 40, 60}

// readWalls notes the field, the crowd behind the mover's busiest blockade, and how long it can afford to keep that one.
func readWalls(d *Decision, end *engine.Position, features []Feature) []Feature {
	features = readField(d, end, features)
	blockades := d.walls(end)
	if blockades == 0 {
		return features
	}
	var busiest engine.Square
	piled, following, walls := -1, 0, 0
	for square := range d.eachSquare(end) {
		if end.On(square)&blockades == 0 {
			continue
		}
		walls++
		behind, further := d.piledUp(end, square), d.coming(end, square, 2*longRoll)-d.coming(end, square, longRoll)
		if behind > piled || behind == piled && further > following {
			busiest, piled, following = square, behind, further
		}
	}
	piled, following = min(piled, crowds-1), min(following, crowds-1)
	nested, free := min(d.own(end, engine.Nest), few-1), min((onTrack(end, d.seat)&^blockades).Len(), few-1)
	return append(features,
		Feature(featureCrowd+((piled*crowds+following)*2+d.rollsAgain(end))*2+count1(walls > 1)),
		Feature(featureLeeway+((piled*leeways+d.leeway(end, busiest))*few+nested)*few+free))
}

// leeway grades the steps that the mover's other pawns can take, up to the next blockade or the goal, while it keeps a square.
func (d *Decision) leeway(p *engine.Position, kept engine.Square) (grade int) {
	// farthest keeps one pawn's long way from counting for more than two pawns' fair ones.
	const farthest = 40
	steps := 0
	for pawn := range (d.seat.Pawns() &^ p.On(kept) &^ p.On(engine.Nest)).All() {
		way := min(int(d.board.End()-p.Progress(pawn)), farthest)
		for builder := range p.Blockades().All() {
			if near(p, pawn, p.Square(builder), way) {
				way = gap(p, pawn, p.Square(builder)) - 1
			}
		}
		steps += way
	}
	for _, least := range leewayGrades {
		grade += count1(steps >= least)
	}
	return grade
}
