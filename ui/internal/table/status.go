package table

import (
	"strconv"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/words"
)

// status is what to do now, and a word on how or why.
type status struct{ headline, detail string }

func (t *Table) restingStatus() status {
	seat, w := t.game.Turn(), t.words()
	switch t.flow.await {
	case awaitRoll:
		return t.rollStatus(seat)
	case awaitTypedRoll:
		return t.typingStatus(seat)
	case awaitMove:
		return status{t.about(seat, "table.status.move", words.Args{"Hand": t.handInWords()}), t.moveDetail()}
	case awaitEndTurn:
		return status{t.about(t.lastStep().Seat, "table.status.end-turn"), w.T("table.detail.end-turn")}
	case awaitResume:
		return status{w.T("table.status.paused"), t.about(seat, "table.status.next")}
	case awaitNewGame:
		return status{headline: t.about(seat, "table.status.won")}
	case awaitOtherCopy:
		return status{w.T("table.status.read-only"), w.T("table.detail.read-only")}
	case awaitLesson:
		return status{headline: w.T("table.status.lesson")}
	}
	if t.game.Phase() == game.Moving {
		return status{headline: t.about(seat, "table.status.moving")}
	}
	if t.lingers() {
		return status{headline: t.about(seat, "table.status.next")}
	}
	return status{headline: t.about(seat, "table.status.rolling")}
}

func (t *Table) typingStatus(seat engine.Seat) status {
	s := status{t.about(seat, "table.status.type"), t.words().T("table.detail.type")}
	switch {
	case t.view.tray.typed != 0:
		s.headline = t.about(seat, "table.status.type-second")
	case t.game.Phase() == game.Opening:
		s.headline = t.about(seat, "table.status.opening")
	}
	if !t.isPerson(seat) {
		s.detail = t.words().T("table.detail.type-for-computer")
	}
	return s
}

func (t *Table) rollStatus(seat engine.Seat) status {
	w, position, last := t.words(), t.game.Position(), t.lastStep()
	s := status{t.about(seat, "table.status.roll"), w.N("table.detail.roll", int(t.rules().Dice))}
	switch {
	case t.game.Phase() == game.Opening:
		s.headline = t.about(seat, "table.status.opening")
		s.detail = w.T("table.detail.opening")
	case last.Seat == seat && last.Kind != game.OpeningRolled && last.Kind != 0:
		s.headline = t.about(seat, "table.status.roll-again")
		if position.Streak() == 2 {
			s.detail = w.N("table.detail.third", int(t.rules().Dice))
		}
	case seat.Pawns()&^position.On(engine.Nest)&^position.On(engine.Goal) == 0:
		s.detail = w.N("table.detail.need-five", int(t.rules().Dice))
	}
	// At instant speed, this is the only moment at which a lost roll's reason can be read.
	if t.instant() && !last.Player.Computer && setbackOf(last).Kind != 0 {
		s.detail = t.stepStatus(last).headline
	}
	return s
}

// handInWords lists what is left to move, as in "3, 4 and 10".
func (t *Table) handInWords() string {
	var lengths []string
	for _, steps := range t.game.Position().Hand() {
		lengths = append(lengths, strconv.Itoa(int(steps)))
	}
	last := len(lengths) - 1
	if last == 0 {
		return lengths[0]
	}
	return t.words().T("table.and", words.Args{"First": strings.Join(lengths[:last], ", "), "Last": lengths[last]})
}

func (t *Table) moveDetail() string {
	c := &t.chooser
	switch {
	case c.refused != 0:
		return t.narrator().Refusal(t.game.Turn(), c.refusal)
	case c.picked:
		return t.words().T("table.detail.destination")
	}
	return t.words().T("table.detail.pick")
}

// stepStatus says what a step has led to.
func (t *Table) stepStatus(step *game.Step) status {
	setback, w := setbackOf(step), t.words()
	why := t.narrator().Refusal(step.Seat, setback.Why)
	switch {
	case step.Kind == game.OpeningRolled && step.Opening.Decided():
		return status{t.about(step.Opening.Turn(), "table.status.starts"), w.T("table.detail.opening")}
	case step.Kind == game.OpeningRolled && step.Opening.Tied():
		return status{w.T("table.status.tie"), w.T("table.detail.tie")}
	case step.After.Playing() != step.Before.Playing() && !step.After.Over():
		return status{t.about(step.Seat, "table.status.finished"), w.T("table.detail.play-on")}
	case setback.Kind == engine.ThirdInARow:
		return status{headline: w.N("table.status.third", int(t.rules().Dice), words.Args{"Name": t.narrator().Name(step.Seat)})}
	case setback.Kind == engine.BonusLost:
		return status{t.about(step.Seat, "table.status.bonus-lost", words.Args{"Steps": int(setback.Steps)}), why}
	case setback.Kind == engine.DieLost && step.Kind == game.Moved:
		return status{t.about(step.Seat, "table.status.die-lost", words.Args{"Steps": int(setback.Steps)}), why}
	case setback.Kind == engine.DieLost:
		return status{headline: why}
	case step.Kind == game.Moved:
		return status{headline: t.about(step.Seat, "table.status.moving")}
	}
	roll := strconv.Itoa(int(step.Roll[0]))
	if step.Roll[1] != 0 {
		roll = w.T("table.and", words.Args{"First": roll, "Last": int(step.Roll[1])})
	}
	return status{headline: t.about(step.Seat, "table.status.rolled", words.Args{"Roll": roll})}
}
