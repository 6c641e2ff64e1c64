package table

import (
	"strconv"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/words"
)

// status is what to do now, and a word on how or why. It is shown in the colour of the seat that it names.
type status struct {
	seat             engine.Seat
	headline, detail string
}

// herald words the banner.
type herald struct{ sitting }

func (h herald) of(seat engine.Seat, id string, args ...words.Args) status {
	return status{seat: seat, headline: h.about(seat, id, args...)}
}

func (s status) with(detail string) status {
	s.detail = detail
	return s
}

// resting says what the game waits for, or why a pawn was clicked in vain.
func (h herald) resting(c *chooser) status {
	s := h.awaiting(c)
	if c.refused.pawn != 0 {
		s.detail = c.refused.text
	}
	return s
}

func (h herald) awaiting(c *chooser) status {
	seat, w, position := h.game().Turn(), h.words(), h.game().Position()
	switch h.turn.Awaited() {
	case turn.Roll:
		return h.toRoll(seat)
	case turn.TypedRoll:
		return h.toType(seat)
	case turn.Move:
		return h.forPartner(h.of(seat, "table.status.move", words.Args{"Hand": h.handInWords()}).with(h.howToMove(c)), position)
	case turn.EndTurn:
		return h.of(h.turn.LastStep().Seat, "table.status.end-turn").with(w.T("table.detail.end-turn"))
	case turn.Resume:
		return h.of(seat, "table.status.paused").with(h.about(seat, "table.status.next"))
	case turn.Over:
		return h.won()
	case turn.OtherCopy:
		return h.of(seat, "table.status.read-only").with(w.T("table.detail.read-only"))
	case turn.Halted:
		learner, _ := h.turn.NearestPerson()
		return h.of(learner, "table.status.lesson")
	}
	switch {
	case h.game().Phase() == game.Moving:
		return h.after(h.turn.LastStep())
	case h.turn.Lingers():
		return h.of(seat, "table.status.next")
	}
	return h.rolling(seat, position)
}

func (h herald) won() status {
	seat := h.game().Turn()
	if winners := h.game().Position().Winners(); winners.Len() > 1 {
		return status{seat: seat, headline: h.words().T("table.status.won-together", words.Args{"Names": h.narrator().Names(winners)})}
	}
	return h.of(seat, "table.status.won")
}

func (h herald) rolling(seat engine.Seat, position *engine.Position) status {
	return h.forPartner(h.of(seat, "table.status.rolling").with(h.try(position)), position)
}

// try says which of three tries the next roll is, if it is not the first.
func (h herald) try(position *engine.Position) string {
	if position.Tries() == 0 {
		return ""
	}
	return h.words().T("table.detail.try", words.Args{"Try": position.Tries() + 1})
}

// hasTries reports whether a roll that enters nothing would be followed by another try.
func hasTries(position *engine.Position) bool {
	low := engine.Roll{2}
	if position.Rules().Dice == 2 {
		low[1] = 4
	}
	after, _, err := position.Roll(low)
	return err == nil && after.Tries() > 0
}

func (h herald) toType(seat engine.Seat) status {
	s := h.of(seat, "table.status.type")
	switch {
	case h.turn.Typed() != 0:
		s = h.of(seat, "table.status.type-second")
	case h.game().Phase() == game.Opening:
		s = h.of(seat, "table.status.opening")
	}
	if !h.turn.IsPerson(seat) {
		return s.with(h.words().T("table.detail.type-for-computer"))
	}
	position := h.game().Position()
	return h.forPartner(s.with(strings.TrimSpace(h.try(position)+" "+h.words().T("table.detail.type"))), position)
}

func (h herald) toRoll(seat engine.Seat) status {
	w, position, last, rules := h.words(), h.game().Position(), h.turn.LastStep(), h.rules()
	if h.game().Phase() == game.Opening {
		return h.of(seat, "table.status.opening").with(w.T("table.detail.opening"))
	}
	const fatalStreak = 3
	dice, entry := int(rules.Dice), words.Args{"Roll": h.narrator().EntryRoll()}
	again := last.Seat == seat && (last.Kind == game.Rolled || last.Kind == game.Moved) || position.Streak() > 0 || position.Tries() > 0
	pawns := position.Owner().Pawns()
	nested := position.On(engine.Nest) & pawns
	noneOut := nested != 0 && pawns&^nested&^position.Home() == 0
	s := h.of(seat, "table.status.roll").with(w.N("table.detail.roll", dice))
	switch {
	case again && (noneOut || nested != 0 && position.Streak() >= fatalStreak):
		s = h.of(seat, "table.status.try-again", entry).with(s.detail)
	case again:
		s = h.of(seat, "table.status.roll-again").with(s.detail)
	case hasTries(position):
		s.detail = w.T("table.detail.three-tries", entry)
	case noneOut && rules.Dice == 2 && rules.EnterOn == engine.EnterOnFive:
		s.detail = w.T("table.detail.need-sum")
	case noneOut:
		s.detail = w.T("table.detail.need-entry", entry)
	}
	switch {
	case position.Tries() > 0:
		s.detail = h.try(position)
	case position.Streak() == fatalStreak-1 && rules.Third == engine.ThirdEndsTurn:
		s.detail = w.N("table.detail.third-ends", dice)
	case position.Streak() == fatalStreak-1 && rules.Third != engine.ThirdIsFree:
		s.detail = w.N("table.detail.third", dice)
	}
	return h.forPartner(s, position)
}

// forPartner adds whose pawns a finished player is playing.
func (h herald) forPartner(s status, position *engine.Position) status {
	if owner := position.Owner(); owner != s.seat && position.Turn() == s.seat {
		s.detail = strings.TrimSpace(h.about(owner, "table.detail.partner") + " " + s.detail)
	}
	return s
}

// handInWords lists what is left to move, as in "3, 4 and 10".
func (h herald) handInWords() string {
	var lengths []string
	for _, steps := range h.game().Position().Hand() {
		lengths = append(lengths, strconv.Itoa(int(steps)))
	}
	last := len(lengths) - 1
	if last == 0 {
		return lengths[0]
	}
	return h.words().T("table.and", words.Args{"First": strings.Join(lengths[:last], ", "), "Last": lengths[last]})
}

func (h herald) howToMove(c *chooser) string {
	switch {
	case c.guided() || c.pending:
		return h.words().T("table.detail.advice")
	case c.picked:
		return h.words().T("table.detail.destination")
	case c.oneWayEach():
		return h.words().T("table.detail.one-click")
	}
	return h.words().T("table.detail.pick")
}

// during says who is making one of the newest steps. A computer's roll stays
// up while it is played, since words that change twice a second cannot be read.
func (h herald) during(step *game.Step) status {
	s := h.of(step.Seat, "table.status.moving")
	switch {
	case step.Kind != game.Moved:
		return h.rolling(step.Seat, &step.Before)
	case step.Move.Steps.Bonus():
		s = h.of(step.Seat, "table.status.bonus", words.Args{"Steps": int(step.Move.Steps)})
	case step.Player.Computer:
		s = h.rolled(step.Seat, lastRollOf(h.game().History(), step.Seat))
	}
	return h.forPartner(s, &step.Before)
}

func (h herald) rolled(seat engine.Seat, roll engine.Roll) status {
	faces := strconv.Itoa(int(roll[0]))
	if roll[1] != 0 {
		faces = h.words().T("table.and", words.Args{"First": faces, "Last": int(roll[1])})
	}
	return h.of(seat, "table.status.rolled", words.Args{"Roll": faces})
}

// feat words a step's captures, or else its pawn that got home. Any other step gives "".
func (h herald) feat(step *game.Step) string {
	var victims engine.SeatSet
	for _, event := range step.Events {
		if event.Kind == engine.Captured {
			victims |= engine.SeatsOf(event.Other)
		}
	}
	switch {
	case victims != 0:
		return h.about(step.Seat, "table.status.captures", words.Args{"Victims": h.narrator().Names(victims)})
	case tells(step, engine.ReachedGoal):
		return h.about(step.Seat, "table.status.home")
	}
	return ""
}

// after says what a step has led to.
func (h herald) after(step *game.Step) status {
	w := h.words()
	switch {
	case step.Kind == game.OpeningRolled && step.Opening.Decided():
		return h.of(step.Opening.Turn(), "table.status.starts").with(w.T("table.detail.opening"))
	case step.Kind == game.OpeningRolled && step.Opening.Tied():
		return h.of(step.Seat, "table.status.tie").with(w.T("table.detail.tie"))
	case step.After.Playing() != step.Before.Playing() && !step.After.Over():
		return h.of(step.Seat, "table.status.finished").with(w.T("table.detail.play-on"))
	case tells(step, engine.JoinsPartner):
		partner := step.After.Board().Opposite(step.Seat)
		return h.of(step.Seat, "table.status.finished").with(h.about(partner, "table.detail.joins"))
	case setbackOf(step).Kind != 0:
		return h.setback(step)
	case h.feat(step) != "":
		return h.forPartner(status{seat: step.Seat, headline: h.feat(step)}, &step.Before)
	case step.Kind == game.Moved:
		return h.during(step)
	}
	return h.forPartner(h.rolled(step.Seat, step.Roll), &step.Before)
}

// setback says what a step has cost its player, and why.
func (h herald) setback(step *game.Step) status {
	setback := setbackOf(step)
	why, steps := h.why(&step.Before, setback.Why), words.Args{"Steps": int(setback.Steps)}
	switch {
	case setback.Kind == engine.ThirdInARow:
		id, name := "table.status.third", words.Args{"Name": h.narrator().Name(step.Seat)}
		if h.rules().Third == engine.ThirdEndsTurn {
			id = "table.status.third-ends"
		}
		return status{seat: step.Seat, headline: h.words().N(id, int(h.rules().Dice), name)}
	case setback.Kind == engine.BonusLost:
		return h.of(step.Seat, "table.status.bonus-lost", steps).with(why)
	case step.Kind == game.Moved:
		return h.of(step.Seat, "table.status.die-lost", steps).with(why)
	}
	return h.of(step.Seat, "table.status.dead").with(why)
}

// remark returns what went wrong with a seat's last roll, or "" if nothing did.
func (h herald) remark(history []game.Step, seat engine.Seat) string {
	for i := len(history) - 1; i >= 0; i-- {
		step := &history[i]
		if step.Seat != seat {
			continue
		}
		if setbackOf(step).Kind != 0 {
			s := h.setback(step)
			if s.detail == "" || setbackOf(step).Kind == engine.BonusLost {
				return s.headline
			}
			return s.detail
		}
		if step.Roll[0] != 0 {
			break
		}
	}
	return ""
}

// lastFeat returns the latest feat of a seat's last turn, or "".
func (h herald) lastFeat(history []game.Step, seat engine.Seat) string {
	inTurn := false
	for i := len(history) - 1; i >= 0; i-- {
		switch step := &history[i]; {
		case step.Kind != game.Rolled && step.Kind != game.Moved:
		case step.Seat != seat && inTurn:
			return ""
		case step.Seat == seat && h.feat(step) != "":
			return h.feat(step)
		default:
			inTurn = step.Seat == seat
		}
	}
	return ""
}
