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
func Leveller(s *Scene, end *engine.Position) Fit {
	captured := s.victims(end).Has(s.leader)
	shown := captured || s.stalked(end) > s.stalked(s.before)
	return Fit{Shown: shown, Liking: Showing.when(shown) + leaderCaptured.when(captured)}
}

// stalked counts the leader's pawns that have one of the mover's close behind.
func (s *Scene) stalked(p *engine.Position) int {
	count := 0
	for prey := range s.leader.Pawns().All() {
		count += count1(s.followed(p, p.Square(prey), oneDie))
	}
	return count
}

// Hopper shows when a pawn leaves one shelter and a pawn arrives in another
// further on. It likes that the more when it opens a blockade.
func Hopper(s *Scene, end *engine.Position) Fit {
	left, opened := engine.AtGoal, false
	for square, pawns := range s.eachSquare(s.before) {
		if s.shelters(square, pawns) && s.own(end, square) < pawns {
			left, opened = min(left, s.seat.Progress(square)), opened || pawns > 1
		}
	}
	hopped := false
	for square, pawns := range s.eachSquare(end) {
		hopped = hopped || s.shelters(square, pawns) && pawns > s.own(s.before, square) && s.seat.Progress(square) > left
	}
	return Fit{Shown: hopped, Liking: Showing.when(hopped) + hopOpening.when(hopped && opened)}
}

// shelters reports whether the square is a marked one or, where marks mean
// nothing, whether its pawns keep each other safe.
func (s *Scene) shelters(square engine.Square, pawns int) bool {
	if s.rules.Marks == engine.MarksPlain {
		return pawns > 1
	}
	return square.Marked()
}

// Buddy shows when a pawn joins another on the track, past the entry square.
// In between it likes to keep two pawns within a stretch of each other.
func Buddy(s *Scene, end *engine.Position) Fit {
	joined, together := false, 0
	for square, pawns := range s.eachSquare(end) {
		joined = joined || pawns > max(s.own(s.before, square), 1) && square != s.seat.Entry()
		together += count1(pawns > 1 || s.followed(end, square, stretch))
	}
	return Fit{Shown: joined, Liking: Showing.when(joined) + buddyFollowed.times(together)}
}

// Ambusher shows when it moves something else while a pawn lies in wait on its
// own entry square, with an opponent about to come by. It likes to wait on the
// other marked squares too, and to spring from them.
func Ambusher(s *Scene, end *engine.Position) Fit {
	atEntry, elsewhere := false, false
	for square := range s.eachSquare(end) {
		waits := s.own(s.before, square) > 0 && s.coming(end, square, stretch) > 0
		if square == s.seat.Entry() {
			atEntry = waits
		} else if waits && s.rules.Marks != engine.MarksPlain && square.Marked() {
			elsewhere = true
		}
	}
	return Fit{Shown: atEntry, Liking: Showing.when(atEntry) + ambushElsewhere.when(elsewhere) + ambushSprung.when(s.victims(end) != 0)}
}

// Blockader shows when it keeps a blockade standing with two or more opposing pawns piled up in it or behind it.
func Blockader(s *Scene, end *engine.Position) Fit {
	standing, blockades := s.before.Blockades()&s.seat.Pawns(), end.Blockades()&s.seat.Pawns()
	held := false
	for square := range s.eachSquare(end) {
		held = held || end.On(square)&blockades != 0 && s.before.On(square)&standing != 0 && s.piledUp(end, square) > 1
	}
	return Fit{Shown: held, Liking: Showing.when(held)}
}

// piledUp counts the opponents' pawns that are held in a blockade or are a long roll behind it at most.
func (s *Scene) piledUp(p *engine.Position, blockade engine.Square) int {
	return s.coming(p, blockade, longRoll) + (p.On(blockade) & p.Held() &^ s.seat.Pawns()).Len()
}

// Reciprocator shows when it passes up a capture of someone that it bears no
// grudge. It is keener to spare those who have spared it, and keen on revenge.
func Reciprocator(s *Scene, end *engine.Position) Fit {
	if s.capturable == 0 {
		return Fit{}
	}
	if s.memory == nil {
		s.memory = remember(s.before, s.past)
	}
	victims := s.victims(end)
	spared := s.capturable &^ victims &^ s.memory.enemies
	avenged := victims&s.memory.enemies != 0
	shown := spared != 0 && victims == 0
	return Fit{Shown: shown, Liking: Showing.when(shown) + friendSpared.when(spared&s.memory.friends != 0) + revenge.when(avenged)}
}
