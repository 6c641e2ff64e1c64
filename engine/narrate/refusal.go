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
	engine.NeedsFive:        {"narrate.refusal.five", "narrate.why.five"},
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
}

// Refusal words why the seat whose turn it is may not do something, as in
// "Green is held by Red's blockade". The zero Refusal gives "".
func (n Narrator) Refusal(seat engine.Seat, refusal engine.Refusal) string {
	id := wordings[refusal.Reason].sentence
	if refusal.Reason == engine.WrongDice {
		return n.words.Plural(id, int(n.rules.Dice))
	}
	return n.explain(id, seat, refusal)
}

// because adds to a clause why a die was lost, where there is something to say.
func (n Narrator) because(what string, lost engine.Event) string {
	why := n.explain(wordings[lost.Why.Reason].short, lost.Seat, lost.Why)
	if why == "" {
		return what
	}
	return n.words.Text("narrate.because", args{"What": what, "Why": why})
}

func (n Narrator) explain(id string, seat engine.Seat, refusal engine.Refusal) string {
	if id == "" {
		return ""
	}
	return n.words.Text(id, args{
		"Name": n.Name(seat), "On": n.square("on", refusal.Square), "Blockade": n.blockade(seat, refusal.By),
	})
}
