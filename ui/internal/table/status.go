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
		winners := position.Winners()
		if winners.Len() > 1 {
			return status{seat: seat, headline: w.T("table.status.won-together", words.Args{"Names": h.narrator().Names(winners)})}
		}
		return h.of(seat, "table.status.won")
	case turn.OtherCopy:
		return h.of(seat, "table.status.read-only").with(w.T("table.detail.read-only"))
	case turn.Halted:
		learner, _ := h.turn.NearestPerson()
		return h.of(learner, "table.status.lesson")
	}
	switch {
	case h.game().Phase() == game.Moving:
		return h.forPartner(h.of(seat, "table.status.moving"), position)
	case h.turn.Lingers():
		return h.of(seat, "table.status.next")
	}
	return h.forPartner(h.of(seat, "table.status.rolling"), position)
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
	return h.forPartner(s.with(h.words().T("table.detail.type")), h.game().Position())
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
	case noneOut && rules.Dice == 2 && rules.EnterOn == engine.EnterOnFive:
		s.detail = w.T("table.detail.need-sum")
	case noneOut:
		s.detail = w.T("table.detail.need-entry", entry)
	}
	switch {
	case position.Tries() > 0:
		s.detail = w.T("table.detail.try", words.Args{"Try": position.Tries() + 1})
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
	case h.turn.Advice() != nil:
		return h.words().T("table.detail.advice")
	case c.picked:
		return h.words().T("table.detail.destination")
	case c.oneWayEach():
		return h.words().T("table.detail.one-click")
	}
	return h.words().T("table.detail.pick")
}

// during says who is making a step.
func (h herald) during(step *game.Step) status {
	if step.Kind == game.Moved {
		return h.forPartner(h.of(step.Seat, "table.status.moving"), &step.Before)
	}
	return h.forPartner(h.of(step.Seat, "table.status.rolling"), &step.Before)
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
	case step.Kind == game.Moved:
		return h.during(step)
	}
	roll := strconv.Itoa(int(step.Roll[0]))
	if step.Roll[1] != 0 {
		roll = w.T("table.and", words.Args{"First": roll, "Last": int(step.Roll[1])})
	}
	return h.forPartner(h.of(step.Seat, "table.status.rolled", words.Args{"Roll": roll}), &step.Before)
}

// setback says what a step has cost its player, and why.
func (h herald) setback(step *game.Step) status {
	setback := setbackOf(step)
	why, steps := h.narrator().Why(&step.Before, setback.Why), words.Args{"Steps": int(setback.Steps)}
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
