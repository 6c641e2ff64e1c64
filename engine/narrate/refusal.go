package narrate

import "parcheesi/engine"

// wordings holds each reason's sentence and, for those that can cost a die, the
// short form that follows "cannot move".
var wordings = map[engine.Reason]struct{ sentence, short string }{
	engine.GameIsOver:       {"narrate.refusal.over", ""},
	engine.MustRoll:         {"narrate.refusal.roll", ""},
	engine.MustMove:         {"narrate.refusal.move", ""},
	engine.WrongDice:        {"narrate.refusal.dice", ""},
	engine.NotYourPawn:      {"narrate.refusal.not_yours", ""},
	engine.NoSuchDie:        {"narrate.refusal.no_die", ""},
	engine.AlreadyInGoal:    {"narrate.refusal.in_goal", ""},
	engine.DoesNotEnter:     {"narrate.refusal.needs", "narrate.why.needs"},
	engine.EntryBlocked:     {"narrate.refusal.entry", "narrate.why.blocked"},
	engine.HeldByBlockade:   {"narrate.refusal.held", "narrate.why.held"},
	engine.Overshoots:       {"narrate.refusal.exact", "narrate.why.exact"},
	engine.Blocked:          {"narrate.refusal.blocked", "narrate.why.blocked"},
	engine.SafeSquareTaken:  {"narrate.refusal.taken", "narrate.why.taken"},
	engine.PairRejoins:      {"narrate.refusal.pair", "narrate.why.pair"},
	engine.BonusComesFirst:  {"narrate.refusal.bonus", ""},
	engine.MustEnter:        {"narrate.refusal.enter", ""},
	engine.MustOpenBlockade: {"narrate.refusal.open", ""},
	engine.MustUseBothDice:  {"narrate.refusal.both", ""},
	engine.MustUseHigherDie: {"narrate.refusal.higher", ""},
	engine.AllOrNothing:     {"narrate.refusal.whole", "narrate.why.whole"},
	engine.CannotSpare:      {"narrate.refusal.spare", ""},
	engine.OwnPawnThere:     {"narrate.refusal.own", "narrate.why.own"},
	engine.CannotPassOnRamp: {"narrate.refusal.no_passing", "narrate.why.no_passing"},
	engine.MustClearEntry:   {"narrate.refusal.clear", ""},
}

// Refusal words why the seat whose turn it is may not do something, as in
// "Green is held by Red's blockade". It names one blockade, where
// [Narrator.Why] names all. The zero Refusal gives "".
func (n Narrator) Refusal(seat engine.Seat, refusal engine.Refusal) string {
	return n.explain(wordings[refusal.Reason].sentence, seat, refusal, nil)
}

// Why is [Narrator.Refusal] for the player whose turn it is in p, with every
// blockade that is behind it. For a lost die, give the position before the roll.
func (n Narrator) Why(p *engine.Position, refusal engine.Refusal) string {
	return n.explain(wordings[refusal.Reason].sentence, p.Turn(), refusal, blockadesOn(p, p.Owner(), refusal))
}

// because adds to a clause why a die was lost, where there is something to say.
func (t *telling) because(what string, lost engine.Event) string {
	why := t.explain(wordings[lost.Why.Reason].short, lost.Seat, lost.Why, blockadesOn(&t.step.After, t.step.Before.Owner(), lost.Why))
	// By ear, only a reason that is news is worth the time.
	if why == "" || t.words.Brief && (t.step.Player.Computer || lost.Why.Reason == engine.DoesNotEnter) {
		return what
	}
	return t.words.Text("narrate.because", args{"What": what, "Why": why})
}

func (n Narrator) explain(id string, seat engine.Seat, refusal engine.Refusal, blockades []engine.PawnSet) string {
	if id == "" {
		return ""
	}
	facts := args{"Name": n.Name(seat), "On": n.square("on", refusal.Square), "Blockade": n.blockade(seat, refusal.By), "Roll": n.EntryRoll()}
	if n.unnumbered {
		facts["On"] = n.words.Text("narrate.square.on_that")
	}
	if len(blockades) > 0 {
		facts["Blockade"] = n.blockades(seat, blockades)
	}
	switch {
	case refusal.Reason == engine.WrongDice:
		return n.words.Plural(id, int(n.rules.Dice))
	case refusal.Reason == engine.HeldByBlockade:
		return n.words.Plural(id, max(len(blockades), 1), facts)
	case refusal.Reason == engine.Overshoots && !n.rules.Board.HasGoal():
		id += "_row"
	}
	return n.words.Text(id, facts)
}
