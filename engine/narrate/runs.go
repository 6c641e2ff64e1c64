package narrate

import (
	"slices"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/game"
)

// Runs is [Narrator.Log], except that one pawn's moves by the dice of one roll
// are told as one move, on one line.
func (n Narrator) Runs(history []game.Step) []Line {
	lines := make([]Line, 0, len(history))
	for first := 0; first < len(history); {
		run, next := history[first], first+1
		for ; next < len(history) && continues(&run, &history[next]); next++ {
			run = joined(run, history[next])
		}
		n.players[run.Seat] = run.Player
		for _, line := range n.Step(run) {
			line.Step, line.Steps = first, next-first
			lines = append(lines, line)
		}
		first = next
	}
	return lines
}

// Offer words what one pawn's legal moves in a row would do: "33 to 45, captures Red on 39, opens a blockade".
func (n Narrator) Offer(from engine.Position, moves []engine.Move) string {
	var steps []game.Step
	for _, move := range moves {
		after, events, _ := from.Play(move)
		steps = append(steps, game.Step{Kind: game.Moved, Seat: from.Turn(), Player: n.players[from.Turn()], Move: move, Before: from, After: after, Events: events})
		from = after
	}
	var texts []string
	for _, line := range n.Brief().Runs(steps) {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts, ". ")
}

func continues(run, step *game.Step) bool {
	return run.Kind == game.Moved && step.Kind == game.Moved && run.Move.Pawn == step.Move.Pawn &&
		!run.Move.Steps.Bonus() && !step.Move.Steps.Bonus()
}

// joined returns two moves of one pawn as one, without the halt between them.
func joined(run, step game.Step) game.Step {
	halt := step.Events[0].From
	events := slices.DeleteFunc(slices.Concat(run.Events, step.Events), func(e engine.Event) bool {
		return e.Kind == engine.BlockadeFormed && e.To == halt || e.Kind == engine.BlockadeOpened && e.From == halt
	})
	stepped := func(e engine.Event) bool { return e.Kind == engine.Stepped }
	if first, second := slices.IndexFunc(events, stepped), slices.Index(events, step.Events[0]); first < second {
		events[first].To = events[second].To
		events = slices.Delete(events, second, second+1)
	}
	run.Events, run.After = events, step.After
	return run
}
