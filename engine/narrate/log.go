package narrate

import (
	"slices"
	"strconv"

	"parcheesi/engine"
	"parcheesi/engine/game"
)

// mostTries is what [engine.Rules.ThreeTries] gives.
const mostTries = 3

// Line is one line of a log.
type Line struct {
	// Seat is whom the line is about, and Step its place in the history.
	Seat engine.Seat
	Step int
	Text string
	// Steps is how many steps of the history it tells of.
	Steps int
}

// Log words a whole history, with the names that the players had at each step.
// Make the narrator with the players of the game's setup.
func (n Narrator) Log(history []game.Step) []Line {
	lines := make([]Line, 0, len(history))
	for i, step := range history {
		n.players[step.Seat] = step.Player
		for _, line := range n.Step(step) {
			line.Step, line.Steps = i, 1
			lines = append(lines, line)
		}
	}
	return lines
}

// Step words one step in a line, such as "Ann moves from 12 to 17, captures Red
// on 17 and earns 20", and seldom in more. The lines' Step and Steps are 0.
func (n Narrator) Step(step game.Step) []Line {
	t := telling{Narrator: n, step: &step}
	switch step.Kind {
	case game.OpeningRolled:
		t.opening()
	case game.Rolled, game.Moved:
		for i, event := range step.Events {
			if !slices.ContainsFunc(step.Events[:i], func(earlier engine.Event) bool { return alike(earlier, event) }) {
				t.event(event)
			}
		}
	case game.SeatChanged:
		t.seatChange()
	case game.DieSwapped:
		t.add(n.words.Plural("narrate.clause.swaps", int(n.rules.Dice)))
	case game.HelpChanged:
		t.helpChange()
	case game.AidUsed:
		t.add(n.words.Text("narrate.clause." + string(step.Aid)))
	case game.LastRoundCalled:
		t.say(step.Seat, n.words.Text("narrate.step.last_round"))
	case game.PlayedOn:
		t.add(n.words.Text("narrate.clause.plays_on"))
	}
	t.endLine(step.Seat)
	return t.lines
}

// alike reports whether one clause tells of both events.
func alike(a, b engine.Event) bool {
	switch {
	case a.Kind != b.Kind:
		return false
	case a.Kind == engine.Captured || a.Kind == engine.Spared:
		return a.Other == b.Other && a.From == b.From
	case a.Kind == engine.BonusEarned || a.Kind == engine.BonusLost:
		return a.Steps == b.Steps
	}
	return a.Kind == engine.SentBack || a.Kind == engine.DieLost || a.Kind == engine.Stopped
}

// telling is one step being worded.
type telling struct {
	Narrator
	step    *game.Step
	clauses []string
	lines   []Line
}

func (t *telling) add(clause string) { t.clauses = append(t.clauses, clause) }

func (t *telling) say(seat engine.Seat, text string) {
	t.lines = append(t.lines, Line{Seat: seat, Text: text})
}

func (t *telling) endLine(seat engine.Seat) {
	if len(t.clauses) > 0 {
		id, owner := "narrate.line", t.step.Before.Owner()
		// The first line of a move says whose pawn it is, if that is the partner's. By ear, the roll has named the player.
		switch first := t.step.Kind == game.Moved && len(t.lines) == 0; {
		case first && owner != seat:
			id = "narrate.line_for"
		case first && t.words.Brief:
			id = "brief.line"
		}
		t.say(seat, t.words.Text(id, args{"Name": t.Name(seat), "Other": t.Name(owner), "Clauses": t.list(t.clauses)}))
		t.clauses = nil
	}
}

func (t *telling) opening() {
	t.add(t.words.Text("narrate.clause.opens", args{"Roll": t.step.Roll}))
	t.endLine(t.step.Seat)
	if opening := t.step.Opening; opening.Decided() {
		t.add(t.words.Text("narrate.clause.starts"))
		t.endLine(opening.Turn())
	} else if opening.Tied() {
		t.say(opening.Turn(), t.words.Text("narrate.step.tie"))
	}
}

func (t *telling) helpChange() {
	hands := t.Help(t.step.Player.Help)
	if hands == "" {
		t.add(t.words.Text("narrate.help.none"))
		return
	}
	t.add(t.words.Text("narrate.help.some", args{"Help": hands}))
}

// Help words the helping hands that are on, as in "automatic rolls and a good move pointed out", or "" for none.
func (n Narrator) Help(help game.Help) string {
	var hands []string
	for _, hand := range []struct {
		on bool
		id string
	}{{help.AutoRoll, "narrate.help.auto_roll"}, {help.AutoForced, "narrate.help.auto_forced"}, {help.GoodMove, "narrate.help.good_move"}} {
		if hand.on {
			hands = append(hands, n.words.Text(hand.id))
		}
	}
	if hands == nil {
		return ""
	}
	return n.list(hands)
}

func (t *telling) seatChange() {
	seat, player := t.step.Seat, t.step.Player
	level := Printable(player.Level)
	if id := "common.level." + player.Level; t.words.Has(id) {
		level = t.words.Text(id)
	}
	id := "narrate.step.person"
	if player.Computer {
		id = "narrate.step.computer"
	} else if player.Name != "" {
		id = "narrate.step.named"
	}
	t.say(seat, t.words.Text(id, args{"Colour": t.Colour(seat), "Name": Printable(player.Name), "Level": level}))
}

func (t *telling) event(e engine.Event) {
	switch e.Kind {
	case engine.DieLost, engine.BonusLost:
		t.add(t.because(t.loss(e), e))
		// A reason ends its sentence.
		t.endLine(e.Seat)
	case engine.Finished:
		t.endLine(e.Seat)
		if partner := t.rules.Side(e.Seat) &^ engine.SeatsOf(e.Seat); partner != 0 {
			t.add(t.words.Text("narrate.clause.wins_with", args{"Other": t.Names(partner)}))
		} else {
			t.add(t.words.Text("narrate.clause.place" + strconv.Itoa(int(e.Place))))
		}
	case engine.JoinsPartner:
		t.endLine(e.Seat)
		t.add(t.words.Text("narrate.clause.joins", args{"Other": t.Name(e.Other)}))
		t.endLine(e.Seat)
	case engine.Won:
		// A win by the rules has been told as its player finished.
		if after := &t.step.After; len(after.Placings()) < after.Seats().Len() && (after.Rules().PlayOn || len(after.Placings()) == 0) {
			t.endLine(t.step.Seat)
			t.stepsToGo(after)
		}
	case engine.TriesAgain:
		t.add(t.words.Plural("narrate.clause.tries", mostTries-t.step.After.Tries()))
	default:
		if clause := t.clause(e); clause != "" {
			t.add(clause)
		}
	}
}

// stepsToGo tells how the last round ended.
func (t *telling) stepsToGo(end *engine.Position) {
	winners := end.Winners()
	t.say(end.Turn(), t.words.Plural("narrate.step.stopped", winners.Len(), args{"Names": t.Names(winners)}))
	var told engine.SeatSet
	for seat := range end.Playing().All() {
		if side := t.rules.Side(seat); !told.Has(seat) {
			told |= side
			t.say(seat, t.words.Plural("narrate.step.to_go", end.StepsToGo(seat), args{"Names": t.Names(side)}))
		}
	}
}

// clause words an event, or gives "" for one that goes without saying.
func (t *telling) clause(e engine.Event) string {
	words := t.words
	switch e.Kind {
	case engine.Rolled:
		return words.Text("narrate.clause.rolls", args{"Roll": e.Roll})
	case engine.Entered:
		return words.Text("narrate.clause.enters", args{"On": t.square("on", e.To)})
	case engine.Stepped:
		if e.To == engine.Goal {
			return words.Text("narrate.clause.goal", args{"From": t.square("from", e.From)})
		}
		return words.Text("narrate.clause.moves", args{"From": t.square("from", e.From), "To": t.square("to", e.To)})
	case engine.Captured:
		return words.Plural("narrate.clause.captures", len(t.like(e)), args{"Other": t.Name(e.Other), "On": t.square("on", e.From)})
	case engine.Spared:
		return words.Plural("narrate.clause.spares", len(t.like(e)), args{"Other": t.Name(e.Other), "On": t.square("on", e.From)})
	case engine.Stopped:
		return words.Text("narrate.clause.stopped", args{"Blockade": t.stoppers(e)})
	case engine.Held:
		if e.Pawn == t.step.Move.Pawn && t.step.Kind == game.Moved && len(t.like(engine.Event{Kind: engine.Stopped})) == 0 {
			return words.Text("narrate.clause.held", args{"Blockade": t.stoppers(e)})
		}
	case engine.BonusEarned:
		// A bonus that is lost at once is only told as lost.
		if len(t.like(engine.Event{Kind: engine.BonusLost, Steps: e.Steps})) == 0 {
			return words.Plural("narrate.clause.earns", len(t.like(e)), args{"Steps": e.Steps})
		}
	case engine.RollsAgain:
		// After a six or a double it goes without saying.
		if t.step.Kind == game.Moved && t.earnsRoll() {
			return words.Text("narrate.clause.again")
		}
	case engine.BlockadeFormed:
		return words.Text("narrate.clause.blockades")
	case engine.BlockadeOpened:
		if t.step.Kind == game.Moved {
			return words.Text("narrate.clause.opens_blockade")
		}
	case engine.ThirdInARow:
		if t.rules.Third == engine.ThirdEndsTurn {
			return words.Text("narrate.clause.ends_on_" + t.rules.Value("roll-again"))
		}
		return words.Text("narrate.clause.third_" + t.rules.Value("roll-again"))
	case engine.SentBack:
		// After a move it is no penalty: a player who has finished clears the board.
		if t.step.Kind != game.Moved {
			return words.Plural("narrate.clause.sent_back", len(t.like(e)), args{"On": t.square("on", e.From)})
		}
	case engine.RollForfeited:
		return words.Text("narrate.clause.forfeits")
	}
	return ""
}

// stoppers words every blockade that holds a pawn where it has just been stopped or has landed.
func (t *telling) stoppers(e engine.Event) string {
	if holders := t.step.After.Holders(e.Pawn); len(holders) > 0 {
		return t.blockades(e.Seat, holders)
	}
	return t.blockade(e.Seat, e.Other)
}

// earnsRoll reports whether the step has an event that the rules reward with another roll.
func (t *telling) earnsRoll() bool {
	return slices.ContainsFunc(t.step.Events, func(e engine.Event) bool {
		return e.Kind == engine.Captured && t.rules.CaptureAgain || e.Kind == engine.ReachedGoal && t.rules.GoalAgain
	})
}

func (t *telling) loss(e engine.Event) string {
	if e.Kind == engine.BonusLost {
		return t.words.Text("narrate.clause.bonus_lost", args{"Steps": e.Steps})
	}
	if t.step.Kind == game.Rolled {
		return t.words.Text("narrate.clause.cannot_move")
	}
	var lengths []string
	for _, lost := range t.like(e) {
		lengths = append(lengths, strconv.Itoa(int(lost.Steps)))
	}
	return t.words.Text("narrate.clause.cannot_use", args{"Steps": t.list(lengths)})
}

// like returns the step's events that share e's clause.
func (t *telling) like(e engine.Event) []engine.Event {
	return slices.DeleteFunc(slices.Clone(t.step.Events), func(other engine.Event) bool { return !alike(e, other) })
}
