package valuenet

import (
	"math/bits"

	"parcheesi/engine"
)

// unitRoom is more rows than a unit can have: a pawn has 15, and at most two for each other pawn.
const unitRoom = 63

// Unit is the inputs that are on for one pawn, or for one seat as a whole.
type Unit struct {
	rows  [unitRoom]Row
	count uint16
}

// Rows returns the inputs. There is at least one.
func (u *Unit) Rows() []Row { return u.rows[:u.count] }

func (u *Unit) add(row int) {
	u.rows[u.count] = Row(row)
	u.count++
}

// addEach adds a row of the block for each bit of the set. It writes three rows at a time and keeps
// those that are due: a loop that ended with the set would have the processor guess wrong each time.
func (u *Unit) addEach(block int, set stretch) {
	at := u.count
	u.count += uint16(set.count())
	for ; ; at += 3 {
		rows := (*[3]Row)(u.rows[at:])
		rows[0], set = Row(block+set.free()), set&(set-1)
		rows[1], set = Row(block+set.free()), set&(set-1)
		rows[2], set = Row(block+set.free()), set&(set-1)
		if set == 0 {
			return
		}
	}
}

// SeatInputs is what the net knows of one seat.
type SeatInputs struct {
	Whole Unit
	pawns [engine.PawnsPerSeat]Unit
	count int
}

// Pawns returns a unit for each pawn on the track.
func (s *SeatInputs) Pawns() []Unit { return s.pawns[:s.count] }

// Inputs is a position as the net sees it. Only the seats that are playing are filled in.
type Inputs struct {
	Seats   [engine.MaxSeats]SeatInputs
	Playing engine.SeatSet
	// Head is the head of the net that judges the position.
	Head      int
	table     table
	seatViews [engine.MaxSeats]seatView
}

// seatView is what all the units of one seat share.
type seatView struct {
	*side
	neighbourhood
	seat          engine.Seat
	size, waiting int
	// leadRow and rival compare sides, by the mean of their totals. rivalToGo is the least of any opponent's.
	leadRow          Row
	rival, rivalToGo int
	// partner is 0 without one, and otherwise grades how the team stands.
	partner int
}

// Read fills in the inputs of a position between rolls that is not over. The view must be of its rules.
func (in *Inputs) Read(v *View, p *engine.Position) {
	t := &in.table
	t.survey(v, p)
	in.Playing, in.Head = t.playing, v.fullHead
	if t.players == 2 && v.fullHead == fourHead {
		in.Head = duelHead
	}
	for seat := range t.playing.All() {
		o, inputs := &in.seatViews[seat], &in.Seats[seat]
		t.lookAround(seat, &o.neighbourhood)
		t.rate(seat, o)
		inputs.count = 0
		for i := range o.pawns {
			if uint(o.pawns[i].progress()-1) < uint(t.head) {
				t.describePawn(&inputs.pawns[inputs.count], o, i)
				inputs.count++
			}
		}
	}
	// Only now is every seat's shot at every pawn known.
	for seat := range t.playing.All() {
		t.describeSeat(&in.Seats[seat].Whole, &in.seatViews[seat])
	}
}

func (t *table) rate(seat engine.Seat, o *seatView) {
	partner := t.partner[seat]
	o.side, o.seat, o.size = &t.sides[seat], seat, min(t.players-2, tableSizes-1)
	o.waiting = min(o.wait, longestWait)
	if o.wait == 0 && t.streak > 0 {
		o.waiting = longestWait + t.streak
	}
	rival, toGo := 0, len(toGoSteps)-1
	for _, foe := range o.opponents[:o.count] {
		rival, toGo = max(rival, foe.teamTotal), min(toGo, foe.teamToGo)
	}
	o.rival, o.rivalToGo, o.partner = rival/2, toGo, 0
	o.leadRow = Row(rowLead + leadBand((o.teamTotal-rival)/2)*tableSizes + o.size)
	if partner != seat {
		o.partner = 1 + totalBand(t.sides[partner].total)
		if t.finished.Has(partner) {
			o.partner = partnerships - 1
		}
	}
}

func (t *table) stanceOf(s *side, code pawnCode) stance {
	square := t.squares[code.square()]
	how := stance(flag(t.safe.meets(square)))
	if s.pairs.meets(square) {
		how = paired
	}
	switch {
	case code&codeHeld != 0:
		return held
	case !s.shared.meets(square):
		return how
	case code.firstInQueue():
		return sharingFirst
	}
	return sharingLater
}

// How far a pawn looks for each kind of neighbour. The last four fill 64 bits.
const (
	partnerRange = 16
	chaserRange  = 26
	preyRange    = 20
	guardedRange = 14
	friendRange  = 14
	barredRange  = 16
)

func (t *table) describePawn(u *Unit, o *seatView, index int) {
	code := o.pawns[index]
	progress, square := code.progress(), t.squares[code.square()]
	at := &t.posts[progress]
	how, open := int(t.stanceOf(o.side, code)), flag(o.open.meets(square))
	found := o.threatsAt(uint8(progress), -engine.RollSet(open))
	if at.entryOf != 0 && t.entryTakes[how] {
		found.rolls += t.entryThreat(o, int(at.entryOf))
	}

	foes, prey := o.foes.ahead(progress), o.prey.ahead(progress)
	othersSlack := o.slack - o.runs[index]*flag(!o.blockades.meets(square))
	nests := (*[3]Row)(o.nests[at.firstNest:])
	u.rows[0] = at.nest + nests[0]
	u.rows[1] = at.nest + nests[1] + nestRows
	u.rows[2] = at.nest + nests[2] + 2*nestRows
	u.rows[3] = at.place + Row(how)
	u.rows[4] = Row(rowRank + min(index+t.spare, ranks-1)*totals + totalBand(o.total))
	u.rows[5] = o.leadRow
	u.rows[6] = Row(rowWait + (o.waiting*stances+how)*2 + int(code&codeLastMoved))
	u.rows[7] = Row(rowPatience + (slackBand(othersSlack)*stances+how)*2 + flag(o.nested > 0))
	u.rows[8] = Row(rowRiskNow+riskBand(found.rollsOf(beforeSeat))*stages) + at.stage
	u.rows[9] = Row(rowRiskLater+riskBand(found.rollsOf(afterSeat))*stages) + at.stage
	u.rows[10] = Row(rowCrowd + min(found.far, crowds-1)*crowds + min(foes.count(), crowds-1))
	u.rows[11] = Row(rowStep + t.boardRows + progress)
	u.count = 12

	u.addEach(rowChasers+64*open, found.chasers)
	u.addEach(rowNeighbours, prey&(1<<preyRange-1)|
		foes&^prey&(1<<guardedRange-1)<<preyRange|
		o.friends.ahead(progress)&(1<<friendRange-1)<<(preyRange+guardedRange)|
		found.barred&^(1<<(64-barredRange)-1))
	if walls := o.walls.ahead(progress); walls != 0 || stance(how) == held {
		t.describeWall(u, o, progress, (walls.free()+1)*flag(stance(how) != held))
	}
	if o.partner != 0 {
		behind := t.sides[t.partner[o.seat]].own.before(t.passed[t.seats/2][progress])
		u.add(rowPartner + o.partner)
		u.addEach(rowPartnerBehind+partnerRange*open*flag(t.ally[o.seat] == o.seat), behind>>(64-partnerRange))
	}
}

// describeWall tells how far off the next blockade is, whose it is, and how long its builder can keep it.
func (t *table) describeWall(u *Unit, o *seatView, progress, distance int) {
	builder := t.builder(o.seat, progress+distance)
	whose := flag(builder != o.side) + flag(builder.wait > o.wait)
	u.add(rowWall + min(distance, wallRange-1)*builders + whose)
	u.add(rowWallSlack + (int(wallSteps[uint8(distance)])*builders+whose)*slacks + slackBand(builder.slack))
}

func (t *table) describeSeat(u *Unit, o *seatView) {
	for i := range o.pawns {
		progress := o.pawns[i].progress()
		u.rows[i] = Row(rowSeatPawn + min(i+t.spare, ranks-1)*places + int(t.places[progress]))
		u.rows[4+i] = Row(rowSeatStep + t.boardRows + progress)
	}
	run := max(o.runs[0], o.runs[1], o.runs[2], o.runs[3])
	u.rows[8] = Row(rowSeatWait + o.waiting*tableSizes + o.size)
	u.rows[9] = Row(rowSeatTotal + totalBand(o.total)*pawnCounts + o.nested)
	u.rows[10] = Row(rowSeatRival + totalBand(o.rival)*tableSizes + o.size)
	u.rows[11] = Row(rowSeatRun + min(run, longestRun-1)*2 + flag(o.nested > 0))
	u.rows[12] = Row(rowSeatSlack + slackBand(o.slack)*blockadeCounts + min(o.blockades.and(o.squares).count(), blockadeCounts-1))
	u.rows[13] = Row(rowSeatEntry + o.nested*(entryStates+slacks) + t.entryState(o))
	u.rows[14] = Row(rowSeatShots + riskBand(bits.OnesCount64(uint64(o.shots)))*(longestWait+1) + min(o.wait, longestWait))
	u.rows[15] = Row(rowSeatFoes + min(o.foes.count(), foeCounts-1)*pawnCounts + o.nested)
	u.rows[16] = Row(rowSeatTurn + (t.players-2)*turnStates + o.wait + (engine.MaxSeats-1+t.tries)*flag(o.wait == 0 && t.tries > 0))
	u.rows[17] = Row(rowSeatToGo + t.spare*toGos + toGoBand(o.toGo))
	u.rows[18] = Row(rowSeatRivalToGo + t.spare*toGos + toGoBand(o.rivalToGo))
	u.count = 19
	if o.partner != 0 {
		u.add(rowSeatPartner + o.partner*2 + flag(t.finished.Has(o.seat)))
	}
	// A short game is scored as a full one with the pawns that it spares already home.
	for rank := range t.spare {
		u.add(rowSeatPawn + rank*places + goal)
	}
}

// entryState tells what stands on the seat's entry square, and of another colour's blockade how long it can stay.
func (t *table) entryState(o *seatView) int {
	entry, square := t.steps[engine.AtEntry], t.squares[t.rules.Board.Entry(o.seat)]
	switch {
	case !o.foes.meets(entry):
		return flag(o.friends.meets(entry)) + flag(o.pairs.meets(square))
	case !o.walls.meets(entry):
		return entryStates - 1
	}
	return entryStates + slackBand(t.builder(o.seat, int(engine.AtEntry)).slack)
}
