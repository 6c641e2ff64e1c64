package lesson

import (
	"slices"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
)

// Verdict is how an attempt at a step stands.
type Verdict uint8

// The verdicts.
const (
	Playing Verdict = iota
	Right
	Wrong
)

// opponent always moves its leading pawn. It is a yardstick, so no later release plays a lesson differently.
var opponent = game.Player{Computer: true, Level: "racer"}

// NewGame returns the game in which the step is attempted. Its dice come from [Step.NextRoll].
func (s *Step) NewGame() (*game.Game, error) {
	start := s.Start.Position
	setup := game.Setup{Start: &start, TypedDice: true}
	for seat := range (start.Seats() &^ engine.SeatsOf(Learner)).All() {
		setup.SetPlayer(seat, opponent)
	}
	// The seed throws no dice here, but it breaks the opponents' ties.
	return game.New(setup, dice.SeedFrom("lesson"))
}

// NextRoll returns the roll that is due in an attempt that is still [Playing].
func (s *Step) NextRoll(g *game.Game) engine.Roll {
	return slices.Concat(s.Rolls, s.Replies)[len(rollsOf(g))].Roll
}

// Judge returns [Playing] until all the step's rolls are played or the game is
// won, and then whether the learner's turn ended as the step wants.
func (s *Step) Judge(g *game.Game) Verdict {
	rolls := rollsOf(g)
	if g.Phase() == game.Moving || g.Phase() == game.Rolling && len(rolls) < len(s.Rolls)+len(s.Replies) {
		return Playing
	}
	end := g.Position()
	if len(rolls) > len(s.Rolls) {
		end = &rolls[len(s.Rolls)].Before
	}
	if slices.Contains(s.Want, Places(end)) {
		return Right
	}
	return Wrong
}

// Places returns the part of a position's text that says where the pawns stand.
func Places(p *engine.Position) string {
	const headingFields = 4
	return strings.Join(strings.Fields(p.String())[headingFields:], " ")
}

func rollsOf(g *game.Game) []game.Step {
	return slices.DeleteFunc(slices.Clone(g.History()), func(step game.Step) bool { return step.Kind != game.Rolled })
}
