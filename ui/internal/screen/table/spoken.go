package table

import (
	"context"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/media/survey"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/words"
)

// voice says the game aloud while speech is on: each step, what is awaited, and the selected move.
type voice struct {
	sitting
	chooser *chooser
	// preface, if not nil, gives a text that is said before the prompt whenever it has changed.
	preface func() string

	said prompt
	// told has the instructions of the present prompt, and followed those that need not be said again.
	told, followed []string
	due            bool
	risk           *job.Job
	survey         survey.Survey
}

// prompt is what has been said of a game at rest. The zero value is nothing.
type prompt struct {
	preface, headline string
	steps             int
	advice            *review.Advice
	option            int
	refusal           string
	// rolled is set from the telling of a roll until the next prompt.
	rolled bool
}

// saySteps says the steps that have just been made.
func (v *voice) saySteps(steps []game.Step) {
	if !v.host.Speaking() {
		return
	}
	v.risk.Stop()
	v.survey.Stop()
	if v.said.headline != "" {
		v.host.Hush() // the player has answered the prompt
		v.followed, v.told = append(v.followed, v.told...), nil
	}
	v.said = prompt{preface: v.said.preface, rolled: steps[len(steps)-1].Kind == game.Rolled}
	for _, line := range v.narrator().Brief().Runs(steps) {
		v.host.Say(line.Text)
	}
}

// forget has the prompt said anew, after something else has been heard.
func (v *voice) forget() {
	v.risk.Stop()
	v.survey.Stop()
	v.said, v.told = prompt{}, nil
}

// sayChanges says what is new of the game at rest, once the event in hand is over.
func (v *voice) sayChanges() {
	if !v.host.Speaking() {
		v.forget()
	} else if !v.due {
		v.due = true
		v.host.Do(v.catchUp)
	}
}

func (v *voice) catchUp() {
	v.due = false
	if awaited := v.turn.Awaited(); awaited == turn.Nothing || awaited == turn.Over || v.host.SheetOpen() {
		return
	}
	herald := herald{v.byEar()}
	status, was := herald.awaiting(v.chooser), v.said
	now := prompt{headline: status.headline, steps: v.plays(), advice: v.turn.Advice(), option: v.chooser.current, refusal: v.chooser.refused.text}
	if v.preface != nil {
		now.preface = v.preface()
	}
	v.said = now
	if now == was {
		return
	}
	if now.preface != was.preface {
		v.host.Say(now.preface)
	}
	moving := v.turn.Awaited() == turn.Move
	fresh := now.headline != was.headline || now.steps != was.steps
	switch {
	case fresh && moving:
		v.askForMove(status.headline, was.rolled)
	case fresh && v.turn.Awaited() == turn.Roll:
		v.host.Say(v.callFor(status), v.instruct(status.detail), v.instruct(herald.words().N("table.detail.roll", int(v.rules().Dice))))
	case fresh && v.turn.Awaited() != turn.Halted:
		v.host.Say(status.headline, v.instruct(status.detail))
	case now.refusal != was.refusal && now.refusal != "":
		v.host.Answer(now.refusal)
		return
	case now.preface == was.preface:
		v.host.Answer()
	}
	if now.advice != nil && now.advice != was.advice {
		play := v.narrator().Play(*v.game().Position(), now.advice.Options[0].Moves)
		v.host.Say(v.words().T("speech.table.hint", words.Args{"Play": play}))
	}
	if moving {
		v.sayOption(fresh)
	}
}

// instruct gives an instruction to say, or "" once it has been followed.
func (v *voice) instruct(instruction string) string {
	if slices.Contains(v.followed, instruction) {
		return ""
	}
	v.told = append(v.told, instruction)
	return instruction
}

// callFor words the call for a roll. The only person at the table needs no name.
func (v *voice) callFor(roll status) string {
	if v.company().persons.Len() == 1 && roll.headline == v.about(roll.seat, "table.status.roll") {
		return v.words().T("table.button.roll")
	}
	return roll.headline
}

// askForMove leaves out what there is to move, if the roll has just been heard.
func (v *voice) askForMove(headline string, rolled bool) {
	if !rolled {
		v.host.Say(headline)
	}
	if choices := len(v.chooser.distinct()); choices > 1 {
		v.host.Say(v.words().T("speech.table.choices", words.Args{"Count": choices}))
	}
}

// plays counts the rolls and moves, and not the notes that a hint or a change of seat adds.
func (v *voice) plays() (count int) {
	history := v.game().History()
	for i := range history {
		if history[i].Roll[0] != 0 || history[i].Kind == game.Moved {
			count++
		}
	}
	return count
}

// sayOption offers the selected move as a question, and then says what it risks, which takes a moment to work out.
// The first one offered needs no number, and an only one no risk.
func (v *voice) sayOption(first bool) {
	w, before := v.words(), *v.game().Position()
	chosen, distinct := v.chooser.options[v.chooser.current], v.chooser.distinct()
	after, pawn := before, chosen.route.Pawn
	for _, move := range chosen.moves {
		after.PlayUnchecked(move)
	}
	offer := v.narrator().Offer(before, chosen.moves) + "?"
	if !first {
		offer = w.T("speech.table.option", words.Args{"Place": max(slices.Index(distinct, v.chooser.current), 0) + 1, "Play": offer})
	}
	var inQueue, safe, keys string
	if v.chooser.hasTwin() {
		inQueue = w.T("speech.table.in_queue", words.Args{"Place": slices.Index(before.Queue(before.Square(pawn)), pawn) + 1})
	}
	if len(distinct) > 1 && after.Rules().Safe(after.Square(pawn)) {
		safe = w.T("speech.table.safe")
	}
	switch {
	case len(distinct) == 1:
		keys = v.instruct(w.T("speech.table.enter_plays"))
	case first:
		keys = v.instruct(w.T("speech.table.arrows_choose"))
	}
	v.host.Say(offer, inQueue, safe, keys)
	v.risk.Stop()
	if v.childsTurn() || len(distinct) == 1 {
		return
	}
	v.risk = job.Start(v.host.Do, job.Task[[2]float64]{
		Work: func(context.Context, job.Progress) ([2]float64, error) {
			return [2]float64{review.DangerIn(before).Of(pawn), review.DangerIn(after).Of(pawn)}, nil
		},
		Finished: func(risk [2]float64, _ error) {
			switch chances := (words.Args{"Now": v.percent(risk[0]), "Then": v.percent(risk[1])}); {
			case risk[0] > 0:
				v.host.Say(w.T("speech.table.risk", chances))
			case risk[1] > 0:
				v.host.Say(w.T("speech.table.new_risk", chances))
			}
		},
	})
}

func (v *voice) percent(chance float64) string { return review.Percent(v.words().Language, chance, 0) }

// subject is the game as the nearest person asks about it. Whatever was about to be said gives way.
func (v *voice) subject() survey.Subject {
	v.risk.Stop()
	p := v.game().Position()
	subject := survey.Subject{Position: *p, Narrator: v.narrator(), LastRound: v.game().RoundsLeft() > 0}
	subject.Listener, _ = v.turn.NearestPerson()
	if theirTurn := p.WithTurn(subject.Listener); theirTurn.Turn() == subject.Listener {
		subject.Listener = theirTurn.Owner()
	}
	if v.chooser.position == *p && len(v.chooser.options) > 0 {
		route := v.chooser.options[v.chooser.current].route
		subject.Near = []engine.Square{p.Board().Square(route.Pawn.Seat(), route.To)}
		if from := p.Square(route.Pawn); p.On(from).Len() > 1 {
			subject.Near = append(subject.Near, from)
		}
	}
	return subject
}
