package valuenet

import "parcheesi/engine"

// Row is one input of the net, and the row of first-layer weights that it adds.
type Row uint16

// How finely the inputs tell things apart.
const (
	trackPlaces    = 64
	goal           = 72
	places         = goal + 1 // nest to goal
	stages         = 8        // of the track
	ranks          = 5        // the four pawns that must reach the goal, the leader first, and one that need not
	stances        = 6
	totals         = 19
	leads          = 17
	slacks         = 8
	risks          = 13
	longestWait    = 3
	waits          = 7 // turns to wait, or for the seat to roll its streak
	tableSizes     = 3
	wallRange      = 21 // held, 1 to 19 squares, and further
	wallBands      = 5
	builders       = 3                           // the seat itself, a foe that moves before it, a foe that moves after it
	nestSizes      = 3                           // none, one, more
	nestRows       = trackPlaces * nestSizes * 2 // for each of the three nearest
	crowds         = 7
	longestRun     = 13
	entryStates    = 4
	pawnCounts     = 5
	blockadeCounts = 3
	foeCounts      = 13
	partnerships   = totals + 2          // no partner, the partner's total, and a partner that has finished
	turnStates     = engine.MaxSeats + 2 // turns to wait, or the tries used
	toGos          = 24
	// These three have room to spare: for every number that the engine can give a board, for the
	// longest way that its two windows allow, and for more than the values of all switches.
	boards     = 8
	longestWay = 117
	settings   = 128
)

// The inputs of a pawn on the track, each a block with one row for each combination of its factors.
const (
	rowPlace      = 0
	rowRank       = rowPlace + trackPlaces*stances
	rowLead       = rowRank + ranks*totals
	rowWait       = rowLead + leads*tableSizes
	rowPatience   = rowWait + waits*stances*2
	rowFoeNest    = rowPatience + slacks*stances*2
	rowRiskNow    = rowFoeNest + 3*nestRows
	rowRiskLater  = rowRiskNow + risks*stages
	rowCrowd      = rowRiskLater + risks*stages
	rowChasers    = rowCrowd + crowds*crowds
	rowNeighbours = rowChasers + 2*64
	rowWall       = rowNeighbours + 64
	rowWallSlack  = rowWall + wallRange*builders
	pawnRowsEnd   = rowWallSlack + wallBands*builders*slacks
)

// The inputs of a seat as a whole.
const (
	rowSeatPawn  = pawnRowsEnd
	rowSeatWait  = rowSeatPawn + ranks*places
	rowSeatTotal = rowSeatWait + waits*tableSizes
	rowSeatRival = rowSeatTotal + totals*pawnCounts
	rowSeatRun   = rowSeatRival + totals*tableSizes
	rowSeatSlack = rowSeatRun + longestRun*2
	rowSeatEntry = rowSeatSlack + slacks*blockadeCounts
	rowSeatShots = rowSeatEntry + pawnCounts*(entryStates+slacks)
	rowSeatFoes  = rowSeatShots + risks*(longestWait+1)

	// CommonRows is the number of inputs that say nothing of the board, the rules or partners.
	CommonRows = rowSeatFoes + foeCounts*pawnCounts
)

// The further inputs of a pawn, and then of a seat.
const (
	rowStep          = CommonRows
	rowPartner       = rowStep + boards*longestWay
	rowPartnerBehind = rowPartner + partnerships
	rowPawnRule      = rowPartnerBehind + 2*partnerRange

	rowSeatStep      = rowPawnRule + settings
	rowSeatTurn      = rowSeatStep + boards*longestWay
	rowSeatToGo      = rowSeatTurn + (engine.MaxSeats-1)*turnStates
	rowSeatRivalToGo = rowSeatToGo + engine.PawnsPerSeat*toGos
	rowSeatPartner   = rowSeatRivalToGo + engine.PawnsPerSeat*toGos
	rowSeatRule      = rowSeatPartner + partnerships*2

	// RowCount is the number of inputs.
	RowCount = rowSeatRule + settings
)

// stance is how a pawn stands on its square.
type stance int

const (
	exposed stance = iota
	sheltered
	paired
	held
	sharingFirst
	sharingLater
)

// steps returns a table of how many of the thresholds each value reaches.
func steps(thresholds ...int) (table [256]uint8) {
	for value := range table {
		for _, threshold := range thresholds {
			table[value] += uint8(flag(value >= threshold))
		}
	}
	return table
}

var (
	slackSteps = steps(1, 5, 10, 18, 30, 48, 75)
	riskSteps  = steps(1, 3, 5, 7, 10, 13, 16, 19, 24, 30, 36, 48)
	wallSteps  = steps(1, 4, 8, 15)
	toGoSteps  = steps(2, 3, 4, 5, 6, 7, 9, 11, 14, 17, 21, 25, 30, 36, 43, 51, 60, 72, 86, 104, 128, 160, 200)
)

func slackBand(slack int) int { return int(slackSteps[uint8(min(slack, 255))]) }

// riskBand takes a number of rolls out of 36, added up over at most five opponents.
func riskBand(rolls int) int { return int(riskSteps[uint8(rolls)]) }

func totalBand(total int) int { return total >> 4 }

func leadBand(lead int) int { return min(max((lead+10)+20*(leads/2), 0)/20, leads-1) }

func toGoBand(steps int) int { return int(toGoSteps[uint8(min(steps, 255))]) }
