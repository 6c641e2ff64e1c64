package engine

import "slices"

// The sizes of the table and the board, which hold for [ParcheesiBoard] alone.
const (
	// Deprecated: use [MaxSeats] to size an array, and [Board.Seats] for a board's own.
	SeatCount = 4
	// Deprecated: use [MaxPawns] to size an array, and [SeatSet.Pawns] for a game's own.
	PawnCount = SeatCount * PawnsPerSeat
	// Deprecated: use [Board.Seats].
	AllSeats SeatSet = 1<<SeatCount - 1
	// Deprecated: use [Board.TrackSquares].
	TrackSquares = 68
	// Deprecated: use [Board.RampSquares].
	RampSquares = 7
	// Deprecated: use [Board.RampHead].
	AtRampHead Progress = 64
	// Deprecated: use [Board.End].
	AtGoal Progress = AtRampHead + RampSquares + 1
)

// EntrySteps is what entering costs under [EnterOnFive].
//
// Deprecated: take an entering move from [Position.Moves], and see [Rules.EntryFaces].
const EntrySteps = five

// NeedsFive is the refusal of a roll that enters no pawn.
//
// Deprecated: use [DoesNotEnter], which is the same value.
const NeedsFive = DoesNotEnter

// Marked reports whether the square is marked on [ParcheesiBoard].
//
// Deprecated: use [Board.Marked].
func (s Square) Marked() bool { return ParcheesiBoard.Marked(s) }

// Entry returns the seat's entry square on [ParcheesiBoard].
//
// Deprecated: use [Board.Entry].
func (s Seat) Entry() Square { return ParcheesiBoard.Entry(s % SeatCount) }

// Square returns where a pawn of the seat stands on [ParcheesiBoard] after that much progress.
//
// Deprecated: use [Board.Square].
func (s Seat) Square(progress Progress) Square { return ParcheesiBoard.Square(s%SeatCount, progress) }

// Progress returns how far a pawn of the seat has come on a square of [ParcheesiBoard].
//
// Deprecated: use [Board.Progress].
func (s Seat) Progress(square Square) Progress { return ParcheesiBoard.Progress(s%SeatCount, square) }

// Presets returns the presets that are played on [ParcheesiBoard].
//
// Deprecated: use [AllPresets].
func Presets() []Preset { return []Preset{Classic, Extreme, American, Parchis} }

// Switches returns the switches that keep a game on [ParcheesiBoard], entering
// on a five, with everyone playing for themselves.
//
// Deprecated: use [AllSwitches].
func Switches() []Switch {
	all := AllSwitches()
	return all[slices.Index(all, "dice") : slices.Index(all, "play-on")+1]
}

// Find lists every end of the play that p is in, however many there are.
//
// Deprecated: use [Plays.List]. Under some house rules the ends outgrow any memory.
func (l *Plays) Find(p *Position) { l.List(p, noLimit) }
