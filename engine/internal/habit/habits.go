package habit

import "parcheesi/engine"

const (
	// oneDie and longRoll are how far a pawn is likely to go, and how far it well may.
	oneDie   = 6
	longRoll = 12
	// stretch is the longest way between two marked squares.
	stretch = 7
)

// Leveller shows when it captures a pawn of the opponent who is furthest
// ahead, or gets more of that opponent's pawns within one die of its own.
func Leveller(d *Decision, end *engine.Position) Fit {
	captured := d.victims(end).Has(d.leader)
	shown := captured || d.stalked(end) > d.stalked(d.before)
	return Fit{Shown: shown, Liking: FullLiking.when(shown) + leaderCaptured.when(captured)}
}

// stalked counts the leader's pawns that have one of the mover's close behind.
func (d *Decision) stalked(p *engine.Position) int {
	count := 0
	for prey := range d.leader.Pawns().All() {
		count += count1(d.followed(p, p.Square(prey), oneDie))
	}
	return count
}

// Hopper shows when a pawn leaves one shelter and a pawn arrives in another
// further on. It likes that the more when it opens a blockade.
func Hopper(d *Decision, end *engine.Position) Fit {
	left, opened := d.board.End(), false
	for square, pawns := range d.eachSquare(d.before) {
		if d.shelters(square, pawns) && d.own(end, square) < pawns {
			left, opened = min(left, d.board.Progress(d.seat, square)), opened || pawns > 1
		}
	}
	hopped := false
	for square, pawns := range d.eachSquare(end) {
		hopped = hopped || d.shelters(square, pawns) && pawns > d.own(d.before, square) && d.board.Progress(d.seat, square) > left
	}
	return Fit{Shown: hopped, Liking: FullLiking.when(hopped) + hopOpening.when(hopped && opened)}
}

// shelters reports whether the square is a marked one or, where marks mean
// nothing, whether its pawns keep each other safe.
func (d *Decision) shelters(square engine.Square, pawns int) bool {
	if d.rules.Marks == engine.MarksPlain {
		return pawns > 1
	}
	return d.board.Marked(square)
}

// Buddy shows when a pawn joins another on the track, past the entry square.
// In between it likes to keep two pawns within a stretch of each other.
func Buddy(d *Decision, end *engine.Position) Fit {
	joined, together := false, 0
	for square, pawns := range d.eachSquare(end) {
		joined = joined || pawns > max(d.own(d.before, square), 1) && square != d.board.Entry(d.seat)
		together += count1(pawns > 1 || d.followed(end, square, stretch))
	}
	return Fit{Shown: joined, Liking: FullLiking.when(joined) + buddyFollowed.times(together)}
}

// Ambusher shows when it moves something else while a pawn lies in wait on its
// own entry square, with an opponent about to come by. It likes to wait on the
// other marked squares too, and to spring from them.
func Ambusher(d *Decision, end *engine.Position) Fit {
	atEntry, elsewhere := false, false
	for square := range d.eachSquare(end) {
		waits := d.own(d.before, square) > 0 && d.coming(end, square, stretch) > 0
		if square == d.board.Entry(d.seat) {
			atEntry = waits
		} else if waits && d.rules.Marks != engine.MarksPlain && d.board.Marked(square) {
			elsewhere = true
		}
	}
	return Fit{Shown: atEntry, Liking: FullLiking.when(atEntry) + ambushElsewhere.when(elsewhere) + ambushSprung.when(d.victims(end) != 0)}
}

// Blockader shows when it keeps a blockade or a safe pair standing with two or more opposing pawns piled up in it or behind it.
func Blockader(d *Decision, end *engine.Position) Fit {
	standing, blockades := d.walls(d.before), d.walls(end)
	held := false
	for square := range d.eachSquare(end) {
		held = held || end.On(square)&blockades != 0 && d.before.On(square)&standing != 0 && d.piledUp(end, square) > 1
	}
	return Fit{Shown: held, Liking: FullLiking.when(held)}
}

// piledUp counts the opponents' pawns that are held in a blockade or are a long roll behind it at most.
func (d *Decision) piledUp(p *engine.Position, blockade engine.Square) int {
	return d.coming(p, blockade, longRoll) + (p.On(blockade) & p.Held() & d.foes.Pawns()).Len()
}

// Reciprocator shows when it passes up a capture of someone that it bears no
// grudge. It is keener to spare those who have spared it, and keen on revenge.
func Reciprocator(d *Decision, end *engine.Position) Fit {
	if d.capturable == 0 {
		return Fit{}
	}
	if d.memory == nil {
		d.memory = remember(d.before, d.past)
	}
	victims := d.victims(end)
	spared := d.capturable &^ victims &^ d.memory.enemies
	avenged := victims&d.memory.enemies != 0
	shown := spared != 0 && victims == 0
	return Fit{Shown: shown, Liking: FullLiking.when(shown) + friendSpared.when(spared&d.memory.friends != 0) + revenge.when(avenged)}
}
