package engine

// traits are what the move generator asks of the rules at every step, worked out once.
type traits uint8

const (
	// queues: the order of arrival on a marked square is kept.
	queues traits = 1 << iota
	// obliges: some moves are compulsory.
	obliges
	// farsighted: a move is judged by how the play can go on.
	farsighted
	// unobstructed: no pawn is ever in another's way, and only landing captures.
	unobstructed
	// fourColours: four seats, each a colour of its own on the track.
	fourColours
	// crampedRamp: pawns on a ramp can be in each other's way without being a blockade.
	crampedRamp
)

func (r *Rules) traits() traits {
	cramped := r.OnePawnASquare || r.NoRampPassing || !r.Board.HasGoal()
	closes := r.Marks == MarksOneColour || r.Marks == MarksTwoPawns
	return queues.when(r.Marks == MarksShared || r.Marks == MarksTwoPawns) |
		obliges.when(r.BonusAtOnce || r.MustEnter || r.ClearEntry || r.SixOpensBlockade) |
		farsighted.when(r.BothDice || r.HigherDie) |
		unobstructed.when(r.Blockade == NoBlockades && !closes && !cramped && r.Capture == ByLanding) |
		fourColours.when(r.Board&forSix == 0 && r.Teams != TeamFriends) |
		crampedRamp.when(cramped)
}

func (t traits) when(holds bool) traits {
	if holds {
		return t
	}
	return 0
}
