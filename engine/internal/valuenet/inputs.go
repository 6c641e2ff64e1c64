package valuenet

import (
	"math/bits"

	"parcheesi/engine"
)

// unitRoom is more rows than a unit can have: a pawn has 13 and one for each pawn near it.
const unitRoom = 63

// Unit is the inputs that are on for one pawn, or for one seat as a whole.
type Unit struct {
	rows  [unitRoom]Row
	count uint16
}

// Rows returns the inputs. There is at least one.
func (u *Unit) Rows() []Row { return u.rows[:u.count] }

// SeatInputs is all that the net knows when it scores one seat.
type SeatInputs struct {
	Whole Unit
	pawns [engine.PawnsPerSeat]Unit
	count int
}

// Pawns returns a unit for each pawn on the track.
func (s *SeatInputs) Pawns() []Unit { return s.pawns[:s.count] }

// Inputs is a position as the net sees it. Only the seats that are playing are filled in.
type Inputs struct {
	Seats   [engine.SeatCount]SeatInputs
	Playing engine.SeatSet
	table   table
}

// outlook is what all the units of one seat share.
type outlook struct {
	*side
	seat               int
	size, waiting      int
	rival, foesOnTrack int
}

// Read fills in the inputs of a position between rolls that is not over.
func (in *Inputs) Read(p *engine.Position) {
	t := &in.table
	t.survey(p)
	in.Playing = t.playing
	var outlooks [engine.SeatCount]outlook
	for seat := range t.playing.All() {
		o, inputs := &outlooks[seat], &in.Seats[seat]
		t.look(int(seat), o)
		inputs.count = 0
		for i, code := range o.pawns {
			if laneAt(code.progress()) != 0 {
				t.describePawn(&inputs.pawns[inputs.count], o, i)
				inputs.count++
			}
		}
	}
	// Only now is every seat's shot at every pawn known.
	for seat := range t.playing.All() {
		t.describeSeat(&in.Seats[seat].Whole, &outlooks[seat])
	}
}

func (t *table) look(seat int, o *outlook) {
	o.side, o.seat, o.size = t.foe(seat, 0), seat, t.players-2
	o.waiting = o.wait
	if o.wait == 0 && t.streak > 0 {
		o.waiting = engine.SeatCount - 1 + t.streak
	}
	o.rival = max(t.foe(seat, 1).total, t.foe(seat, 2).total, t.foe(seat, 3).total)
	o.foesOnTrack = o.foes.count()
}

func (t *table) stanceOf(s *side, code pawnCode) stance {
	progress := code.progress()
	switch {
	case code&codeHeld != 0:
		return held
	case s.pairs.bit(progress) != 0:
		return paired
	case s.foes.bit(progress) == 0:
		return stance(t.safe.bit(progress))
	case code.firstInQueue():
		return sharingFirst
	}
	return sharingLater
}

// How far a pawn looks for each kind of neighbour. The last four fill 64 bits.
const (
	chaserRange  = 26
	preyRange    = 20
	guardedRange = 14
	friendRange  = 14
	barredRange  = 16
)

// threats is who could come at one pawn.
type threats struct {
	// chasers and rolls are of the foes that move after the pawn's owner, then of those that move before.
	chasers [2]lane
	rolls   [2]int
	// barred are the chasers that are held, or behind a blockade.
	barred lane
	far    int
}

// findThreats also writes a row for each foe's nest, and credits each foe with its shots.
func (t *table) findThreats(o *outlook, progress int, how stance, open bool, nests *[3]Row, found *threats) {
	for arms := 1; arms < engine.SeatCount; arms++ {
		foe := t.foe(o.seat, arms)
		before := flag(foe.wait < o.wait) & flag(foe.total+foe.nested != 0)
		nests[arms-1] = Row(rowFoeNest + (((arms-1)*laneSquares+progress-1)*nestSizes+min(foe.nested, nestSizes-1))*2 + before)
		at := progress - arms*armSquares
		at += engine.TrackSquares * flag(at < 1)
		if at > laneSquares {
			continue
		}
		all := foe.own.behind(at)
		upToWall := ^(^lane(0) >> 1 >> uint(bits.LeadingZeros64(uint64(foe.walls.behind(at)))))
		chasers := foe.free.behind(at) & upToWall
		found.chasers[before] |= chasers
		found.barred |= all &^ chasers
		found.far += (all << chaserRange).count()
		rolls := foe.reach.from(chasers) * rollSet(flag(open))
		if at == 1 && foe.nested > 0 && t.fallsToEntry(how) {
			rolls = entryRolls(&t.rules)
		}
		foe.shots |= rolls
		found.rolls[before] += bits.OnesCount64(uint64(rolls))
	}
}

func (t *table) fallsToEntry(how stance) bool {
	switch t.rules.Marks {
	case engine.MarksShared:
		return false
	case engine.MarksTwoPawns:
		return how >= sharingFirst
	}
	return how != paired
}

func (t *table) describePawn(u *Unit, o *outlook, index int) {
	code := o.pawns[index]
	progress := code.progress()
	how, stage := t.stanceOf(o.side, code), (progress-1)/(laneSquares/stages)
	open := (t.safe | o.blockades).bit(progress) == 0
	var found threats
	t.findThreats(o, progress, how, open, (*[3]Row)(u.rows[:]), &found)

	othersSlack := o.slack - o.runs[index]*(1-o.blockades.bit(progress))
	u.rows[3] = Row(rowPlace + (progress-1)*stances + int(how))
	u.rows[4] = Row(rowRank + min(index+t.extra, ranks-1)*totals + totalBand(o.total))
	u.rows[5] = Row(rowLead + leadBand(o.total-o.rival)*tableSizes + o.size)
	u.rows[6] = Row(rowWait + (o.waiting*stances+int(how))*2 + int(code&codeLastMoved))
	u.rows[7] = Row(rowPatience + (slackBand(othersSlack)*stances+int(how))*2 + flag(o.nested > 0))
	u.rows[8] = Row(rowRiskNow + riskBand(found.rolls[1])*stages + stage)
	u.rows[9] = Row(rowRiskLater + riskBand(found.rolls[0])*stages + stage)
	u.rows[10] = Row(rowCrowd + min(found.far, crowds-1)*crowds + min(o.foes.ahead(progress).count(), crowds-1))
	u.count = 11

	const near = 64 - chaserRange
	u.addEach(rowChasers+64*flag(open), found.chasers[0]>>near|found.chasers[1]>>near<<32)
	u.addEach(rowNeighbours, o.prey.ahead(progress)&(1<<preyRange-1)|
		(o.foes&^o.prey).ahead(progress)&(1<<guardedRange-1)<<preyRange|
		o.own.ahead(progress)&(1<<friendRange-1)<<(preyRange+guardedRange)|
		found.barred&^(1<<(64-barredRange)-1))
	if walls := o.walls.ahead(progress); walls != 0 || how == held {
		t.describeWall(u, o, progress, (bits.TrailingZeros64(uint64(walls))+1)*flag(how != held))
	}
}

// describeWall tells how far off the next blockade is, whose it is, and how long its builder can keep it.
func (t *table) describeWall(u *Unit, o *outlook, progress, distance int) {
	builder := t.builder(o.seat, progress+distance)
	whose := flag(builder != o.side) + flag(builder.wait > o.wait)
	u.rows[u.count] = Row(rowWall + min(distance, wallRange-1)*builders + whose)
	u.rows[u.count+1] = Row(rowWallSlack + (int(wallSteps[uint8(distance)])*builders+whose)*slacks + slackBand(builder.slack))
	u.count += 2
}

// addEach adds a row of the block for each bit of the set.
func (u *Unit) addEach(block int, set lane) {
	count := u.count
	for ; set != 0; set &= set - 1 {
		u.rows[count] = Row(block + bits.TrailingZeros64(uint64(set)))
		count++
	}
	u.count = count
}

func (t *table) describeSeat(u *Unit, o *outlook) {
	for i, code := range o.pawns {
		u.rows[i] = Row(rowSeatPawn + min(i+t.extra, ranks-1)*places + code.progress())
	}
	run := max(o.runs[0], o.runs[1], o.runs[2], o.runs[3])
	u.rows[4] = Row(rowSeatWait + o.waiting*tableSizes + o.size)
	u.rows[5] = Row(rowSeatTotal + totalBand(o.total)*pawnCounts + o.nested)
	u.rows[6] = Row(rowSeatRival + totalBand(o.rival)*tableSizes + o.size)
	u.rows[7] = Row(rowSeatRun + min(run, longestRun-1)*2 + flag(o.nested > 0))
	u.rows[8] = Row(rowSeatSlack + slackBand(o.slack)*3 + o.blockades.count())
	u.rows[9] = Row(rowSeatEntry + o.nested*(entryStates+slacks) + t.entryState(o))
	u.rows[10] = Row(rowSeatShots + riskBand(bits.OnesCount64(uint64(o.shots)))*4 + o.wait)
	u.rows[11] = Row(rowSeatFoes + o.foesOnTrack*pawnCounts + o.nested)
	u.count = 12
	// A short game is scored as a full one with the pawns that it spares already home.
	for rank := range t.extra {
		u.rows[u.count] = Row(rowSeatPawn + rank*places + goal)
		u.count++
	}
}

// entryState tells what stands on the seat's entry square, and of a foe's blockade how long it can stay.
func (t *table) entryState(o *outlook) int {
	const entry = int(engine.AtEntry)
	switch {
	case o.foes.bit(entry) == 0:
		return o.own.bit(entry) + o.pairs.bit(entry)
	case o.walls.bit(entry) == 0:
		return entryStates - 1
	}
	return entryStates + slackBand(t.builder(o.seat, entry).slack)
}
