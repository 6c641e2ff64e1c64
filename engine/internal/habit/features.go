package habit

import "parcheesi/engine"

// Feature is something about a position that bears on whether a habit will get its chance soon.
type Feature uint16

// post is the kind of place that a pawn holds on the track.
type post int

const (
	inTheOpen post = iota
	onMark
	onEntry
	inBlockade
	inEntryBlockade
	posts = iota
)

// How finely the features tell things apart.
const (
	// sight is how many steps away a pawn still matters.
	sight = 26
	// bearings are the steps from sight behind to sight ahead, and ranges those from none to out of sight.
	bearings   = 2*sight + 1
	ranges     = sight + 2
	tallies    = engine.PawnsPerSeat + 1
	foeTallies = 16
	// lastPlace is the goal, with every board scaled to the same length.
	lastPlace = 72
)

// The features, in blocks with one feature for each combination of the block's factors.
const (
	featureTurn    = 0
	featureNest    = featureTurn + 2
	featurePlace   = featureNest + tallies
	featureFoe     = featurePlace + (lastPlace+1)*2
	featureMate    = featureFoe + posts*bearings
	featureFree    = featureMate + ranges
	featureFoesOut = featureFree + tallies*2*2*2
	fieldFeatures  = featureFoesOut + foeTallies

	// No character reads both the hunt and the walls, so their features share the numbers after the field's.
	featureLeader  = fieldFeatures
	featureChaser  = featureLeader + posts*bearings
	featureWaiter  = featureChaser + ranges*2*2
	featureStalked = featureWaiter + ranges*2*2*2
	featurePounces = featureStalked + tallies
	huntFeatures   = featurePounces + (oneDie+1)*2

	featureCrowd  = fieldFeatures
	featureLeeway = featureCrowd + crowds*crowds*2*2
	wallFeatures  = featureLeeway + crowds*leeways*few*few

	// FeatureCount is the number of different features.
	FeatureCount = max(huntFeatures, wallFeatures)
)

// Reader appends the features of an end. A feature that is there twice counts twice.
type Reader func(d *Decision, end *engine.Position, features []Feature) []Feature

// readField notes where the mover's pawns stand, among each other and among all the opponents'.
func readField(d *Decision, end *engine.Position, features []Feature) []Feature {
	again := d.rollsAgain(end)
	features = append(features, Feature(featureTurn+again), Feature(featureNest+d.own(end, engine.Nest)))
	free, anyPair := 0, false
	for pawn := range d.seat.Pawns().All() {
		square := end.Square(pawn)
		paired := square.OnTrack() && d.own(end, square) > 1
		free, anyPair = free+count1(square.OnTrack() && !paired), anyPair || paired
		features = append(features, Feature(featurePlace+int(end.Progress(pawn))*lastPlace/int(d.board.End())*2+count1(paired)))
		for mate := range d.seat.Pawns().All() {
			if near(end, mate, square, sight) {
				features = append(features, Feature(featureMate+gap(end, mate, square)))
			}
		}
	}
	var foes engine.PawnSet
	for foe := range d.foes.All() {
		foes |= onTrack(end, foe)
	}
	posted := count1(d.own(end, d.board.Entry(d.seat)) > 0)
	features = append(features, Feature(featureFree+((free*2+count1(anyPair))*2+posted)*2+again), Feature(featureFoesOut+min(foes.Len(), foeTallies-1)))
	return d.readBearings(end, foes, featureFoe, features)
}

// readHunt notes the field, and how each pawn of the leader's stands to the nearest of the mover's.
func readHunt(d *Decision, end *engine.Position, features []Feature) []Feature {
	quarry, hunters := onTrack(end, d.leaderIn(end)), onTrack(end, d.seat)
	features = d.readBearings(end, quarry, featureLeader, readField(d, end, features))
	again, stalked := d.rollsAgain(end), 0
	var pounces [oneDie + 1]bool
	for prey := range quarry.All() {
		square, chaser, waiter := end.Square(prey), sight+1, sight+1
		for hunter := range hunters.All() {
			if near(end, hunter, square, chaser) {
				chaser = gap(end, hunter, square)
			}
			if near(end, prey, end.Square(hunter), waiter) {
				waiter = gap(end, prey, end.Square(hunter))
			}
		}
		for face := 1; face <= oneDie; face++ {
			pounces[face] = pounces[face] || chaser > oneDie && chaser-face <= oneDie || chaser == face && !d.board.Marked(square)
		}
		stalked += count1(chaser <= oneDie)
		setting := again*2 + count1(d.board.Marked(square))
		features = append(features, Feature(featureChaser+setting*ranges+chaser), Feature(featureWaiter+(setting*2+count1(chaser <= oneDie))*ranges+waiter))
	}
	faces := 0
	for _, pounce := range pounces {
		faces += count1(pounce)
	}
	return append(features, Feature(featureStalked+stalked), Feature(featurePounces+faces*2+again))
}

// readBearings notes how far behind or ahead of each of the mover's squares each of some pawns is.
func (d *Decision) readBearings(end *engine.Position, others engine.PawnSet, block int, features []Feature) []Feature {
	for square := range d.eachSquare(end) {
		level := block + int(d.postOn(end, square))*bearings + sight
		for other := range others.All() {
			ahead := int(d.board.Progress(d.seat, end.Square(other))) - int(d.board.Progress(d.seat, square))
			if near(end, other, square, sight) {
				features = append(features, Feature(level-gap(end, other, square)))
			} else if ahead >= 0 && ahead <= sight {
				features = append(features, Feature(level+ahead))
			}
		}
	}
	return features
}

func (d *Decision) postOn(p *engine.Position, square engine.Square) post {
	blocks, entry := p.On(square)&d.walls(p) != 0, square == d.board.Entry(d.seat)
	switch {
	case blocks && entry:
		return inEntryBlockade
	case blocks:
		return inBlockade
	case entry:
		return onEntry
	case d.board.Marked(square) && d.rules.Marks != engine.MarksPlain:
		return onMark
	}
	return inTheOpen
}

func onTrack(p *engine.Position, seat engine.Seat) engine.PawnSet {
	var pawns engine.PawnSet
	for pawn := range seat.Pawns().All() {
		if p.Square(pawn).OnTrack() {
			pawns |= engine.PawnsOf(pawn)
		}
	}
	return pawns
}
